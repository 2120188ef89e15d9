// Draws the charts of the ground in view. The relief holds height, slope and how much the ground is torn;
// the zones hold how much town, water and wall there is; and the light holds colour and sight.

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

struct Survey {
    @builtin(position) position: vec4f,
    @location(0) at: vec2f,
    @location(1) @interpolate(flat, either) shape: vec4f,
    @location(2) @interpolate(flat, either) detail: vec3f,
}

@vertex
fn relief_vertex(@builtin(vertex_index) index: u32) -> Survey {
    let at = globals.chart.xy + (quad_corner(index) * 0.5 + 0.5) * globals.chart.zw;
    return Survey(to_chart_clip(at), at, vec4f(), vec3f());
}

@fragment
fn relief_fragment(in: Survey) -> @location(0) vec4f {
    let reach = vec2f(max(globals.terrain.z * 0.5, chart_grain()), 0.0);
    let east = terrain_height(in.at + reach.xy) - terrain_height(in.at - reach.xy);
    let north = terrain_height(in.at + reach.yx) - terrain_height(in.at - reach.yx);
    return vec4f(terrain_height(in.at), vec2f(east, north) / (reach.x * 2.0), 0.0);
}

// The distance between the swells of a pulse.
const SWELL = 120.0;

// `circle` is its centre, radius and height.
@vertex
fn heave_vertex(@builtin(vertex_index) index: u32, @location(0) circle: vec4f, @location(1) shape: f32) -> Survey {
    let at = circle.xy + quad_corner(index) * circle.z;
    return Survey(to_chart_clip(at), at, circle, vec3f(shape));
}

@fragment
fn heave_fragment(in: Survey) -> @location(0) vec4f {
    let offset = in.at - in.shape.xy;
    let number = floor(in.detail.x);
    let before = noise(offset / SWELL + number * vec2f(7.3, 3.7));
    let after = noise(offset / SWELL + (number + 1.0) * vec2f(7.3, 3.7));
    let swell = mix(before, after, ease(0.0, 1.0, fract(in.detail.x)));
    let height = in.shape.w * ease(1.0, 0.5, length(offset) / in.shape.z);
    return vec4f(swell.x * 2.0 - 1.0, swell.yz * 2.0 / SWELL, 1.0 / 48.0) * vec4f(vec3f(height), abs(height));
}

const ZONE_BLUR = 56.0;

fn zone_blur(bounds: vec4f) -> vec2f {
    return max(min(vec2f(ZONE_BLUR), (bounds.zw - bounds.xy) * 0.6), vec2f(chart_grain()));
}

@vertex
fn plot_vertex(@builtin(vertex_index) index: u32, @location(0) bounds: vec4f, @location(1) channels: vec3f) -> Survey {
    let blur = zone_blur(bounds);
    let corner = select(bounds.xy - blur, bounds.zw + blur, quad_corner(index) > vec2f(0.0));
    let at = clamp(corner, globals.chart.xy, globals.chart.xy + globals.chart.zw);
    return Survey(to_chart_clip(at), at, bounds, channels);
}

// A blurred rectangle, which is a half on its edge. Two that abut add up to one with no seam.
@fragment
fn plot_fragment(in: Survey) -> @location(0) vec4f {
    let width = zone_blur(in.shape) * 2.0;
    let share = saturate((in.at - in.shape.xy) / width + 0.5) - saturate((in.at - in.shape.zw) / width + 0.5);
    return vec4f(in.detail * share.x * share.y, 0.0);
}

@vertex
fn lamp_vertex(@builtin(vertex_index) index: u32, @location(0) circle: vec3f, @location(1) color: vec4f) -> Beacon {
    return beacon(index, circle.xy, circle.z, color);
}
