// What every shader of the world starts with.

struct Globals {
    clip_from_world: mat4x4f,
    eye: vec3f,
    time: f32,
    forward: vec3f,
    night: f32,
    up: vec3f,
    // In pixels.
    focal_length: f32,
    // The map's west, south, east and north.
    bounds: vec4f,
    // The charts' south-west corner, and their size.
    chart: vec4f,
    // The picture's size in pixels, and the charts' in texels.
    size: vec2f,
    cells: vec2f,
    // The origin of the terrain's heights, their spacing, and 1 if they repeat.
    terrain: vec4f,
    // Its least and greatest height.
    levels: vec2f,
    // The columns and rows of grass.
    tufts: vec2u,
    tuft_spacing: f32,
    tuft_size: f32,
    // In texels.
    shadow_side: f32,
    // 1 if there is no fog.
    seen: f32,
    // The colour of a real map's deep water, and the place of its cliffs' swatch.
    water: vec3f,
    cliff: f32,
}

// Whether the ground is a real map's. Its heights are then too sharp for the relief chart, which holds only
// what pulses add to them.
override REAL_MAP: bool = false;

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var heights: texture_2d<f32>;
@group(0) @binding(2) var layers: texture_2d<f32>;
@group(0) @binding(3) var emitters: texture_2d<f32>;
@group(0) @binding(4) var corners: texture_2d<f32>;
@group(0) @binding(5) var atlas: texture_2d<f32>;
@group(0) @binding(6) var atlas_sampler: sampler;

const TAU = 6.2831853;
const RIGHT = vec3f(1.0, 0.0, 0.0);
const ZENITH = vec3f(0.0, 0.0, 1.0);
// Turns an octave of noise, which hides the grid that it is built on.
const ASKEW = mat2x2f(0.8, 0.6, -0.6, 0.8);

const TILE = 128.0;
const ATLAS_COLUMNS = 8u;
const DRAPE_SIDE = 13u;

fn to_clip(world: vec3f) -> vec4f {
    return globals.clip_from_world * vec4f(world, 1.0);
}

// The point `distance` nearer the camera that the same pixel shows.
fn nearer(world: vec3f, distance: f32) -> vec3f {
    let way = globals.eye - world;
    return world + way * min(distance / length(way), 0.7);
}

// Where to draw a vertex of a drape that reaches `radius`. The ground bulges between its vertices, but must
// not come through it.
fn clear_of_ground(world: vec3f, radius: f32) -> vec3f {
    return nearer(world, 50.0 + radius * 0.2);
}

// Where a point is on the charts, from 0 to 1.
fn on_chart(at: vec2f) -> vec2f {
    return (at - globals.chart.xy) / globals.chart.zw;
}

// `at` is from 0 to 1 across a target, from its top left.
fn target_to_clip(at: vec2f, depth: f32) -> vec4f {
    return vec4f((at - 0.5) * vec2f(2.0, -2.0), depth, 1.0);
}

fn to_chart_clip(at: vec2f) -> vec4f {
    return target_to_clip(on_chart(at), 0.0);
}

// The nearest point that is on the charts.
fn within_chart(at: vec2f) -> vec2f {
    return clamp(at, globals.chart.xy, globals.chart.xy + globals.chart.zw);
}

// The longer side of a chart's texel.
fn chart_grain() -> f32 {
    let cell = globals.chart.zw / globals.cells;
    return max(cell.x, cell.y);
}

fn terrain_sample(cell: vec2i) -> f32 {
    let last = vec2i(textureDimensions(heights)) - 1;
    return textureLoad(heights, select(clamp(cell, vec2i(0), last), cell & last, globals.terrain.w > 0.0), 0).x;
}

// The twin of `Terrain::height_at`.
fn terrain_height(at: vec2f) -> f32 {
    let place = (at - globals.terrain.xy) / globals.terrain.z;
    let cell = vec2i(floor(place));
    let part = fract(place);
    let south = mix(terrain_sample(cell), terrain_sample(cell + vec2i(1, 0)), part.x);
    let north = mix(terrain_sample(cell + vec2i(0, 1)), terrain_sample(cell + 1), part.x);
    return mix(south, north, part.y);
}

// `MapTerrain::corners`.
fn corner_sample(cell: vec2i) -> vec4f {
    return textureLoad(corners, clamp(cell, vec2i(0), vec2i(textureDimensions(corners)) - 1), 0);
}

// The column and row of a place in a grid that is numbered row by row.
fn grid_cell(index: u32, columns: u32) -> vec2f {
    return vec2f(vec2u(index % columns, index / columns));
}

// A corner of a strip of four, from (-1, -1) to (1, 1).
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32((index >> 1u) & 1u)) * 2.0 - 1.0;
}

// A vertex of a square that is draped over the ground, from (-1, -1) to (1, 1).
fn drape_corner(index: u32) -> vec2f {
    return grid_cell(index, DRAPE_SIDE) / f32(DRAPE_SIDE - 1u) * 2.0 - 1.0;
}

// The unit vector `turns` of the way round.
fn bearing(turns: f32) -> vec2f {
    let angle = fract(turns) * TAU;
    return vec2f(cos(angle), sin(angle));
}

fn rotated(at: vec2f, by: vec2f) -> vec2f {
    return by * at.x + vec2f(-by.y, by.x) * at.y;
}

// 0 at `start`, 1 at `end`, and smooth between. Unlike `smoothstep`, it may run downwards.
fn ease(start: f32, end: f32, value: f32) -> f32 {
    let t = saturate((value - start) / (end - start));
    return t * t * (3.0 - 2.0 * t);
}

// 1 where `distance` is 0, falling softly to 0 at `width`.
fn soft(distance: f32, width: f32) -> f32 {
    let near = saturate(1.0 - abs(distance) / width);
    return near * near;
}

// A line `width` to either side of where `distance` is 0, blurred over one `pixel`.
fn stroke(distance: f32, width: f32, pixel: f32) -> f32 {
    return saturate((width - abs(distance)) / pixel + 0.5) * min(width * 2.0 / pixel, 1.0);
}

// A triangle wave from 1 to 0 and back, once for each whole number.
fn zigzag(x: f32) -> f32 {
    return abs(fract(x) * 2.0 - 1.0);
}

fn luminance(color: vec3f) -> f32 {
    return dot(color, vec3f(0.3, 0.55, 0.15));
}

// Four numbers from 0 to 1, one for each key.
fn hashes(keys: vec4u) -> vec4f {
    var bits = (keys ^ (keys >> vec4u(15u))) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> vec4u(13u))) * 0x297a2d39u;
    return vec4f(vec4i(bits >> vec4u(8u))) / 16777216.0;
}

// Four numbers from 0 to 1, for the four corners of a cell.
fn corner_hashes(cell: vec2f) -> vec4f {
    let c = bitcast<vec2u>(vec2i(cell));
    return hashes((c.x + vec4u(0u, 1u, 0u, 1u)) * 0x9e3779b1u ^ (c.y + vec4u(0u, 0u, 1u, 1u)) * 0x85ebca77u);
}

// Value noise from 0 to 1, and its slope.
fn noise(at: vec2f) -> vec3f {
    let h = corner_hashes(floor(at));
    let f = fract(at);
    let t = f * f * (3.0 - 2.0 * f);
    let twist = h.x - h.y - h.z + h.w;
    let slope = (h.yz - h.x + twist * t.yx) * 6.0 * f * (1.0 - f);
    return vec3f(mix(mix(h.x, h.y, t.x), mix(h.z, h.w, t.x), t.y), slope);
}

// A light, on its way to the chart.
struct LightQuad {
    @builtin(position) position: vec4f,
    // In radii from its centre.
    @location(0) at: vec2f,
    @location(1) @interpolate(flat, either) color: vec3f,
}

fn light_quad(index: u32, at: vec2f, radius: f32, color: vec3f) -> LightQuad {
    // A light narrower than a texel would twinkle as it moved, so it is spread and dimmed instead.
    let reach = max(radius, chart_grain() * 1.5);
    let share = radius / reach;
    let corner = quad_corner(index);
    return LightQuad(to_chart_clip(at + corner * reach), corner, color * share * share);
}

@fragment
fn ground_light_fragment(in: LightQuad) -> @location(0) vec4f {
    let r = length(in.at);
    return vec4f(saturate(in.color * soft(r, 1.0) * (1.0 + r)), 0.0);
}
