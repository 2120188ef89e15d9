// The ground: a meadow with worn patches and tufts of grass, which goes dark beyond the map's edge.

const LUSH = vec3f(0.17, 0.31, 0.19);
const DRY = vec3f(0.33, 0.42, 0.20);
const EARTH = vec3f(0.41, 0.375, 0.26);
const KERB = vec3f(0.62, 0.58, 0.46);
const BEYOND = vec3f(0.045, 0.06, 0.08);

// Four numbers from 0 to 1, for the four corners of a cell.
fn corner_hashes(cell: vec2f) -> vec4f {
    let c = bitcast<vec2u>(vec2i(cell));
    var bits = (c.x + vec4u(0u, 1u, 0u, 1u)) * 0x9e3779b1u ^ (c.y + vec4u(0u, 0u, 1u, 1u)) * 0x85ebca77u;
    bits = (bits ^ (bits >> vec4u(15u))) * 0x2c1b3c6du;
    return vec4f(vec4i(bits >> vec4u(8u))) / 16777216.0;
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

// How far a point is outside the map; negative inside.
fn beyond_edge(at: vec2f) -> f32 {
    let outside = max(globals.bounds.xy - at, at - globals.bounds.zw);
    return max(outside.x, outside.y);
}

struct Turf {
    color: vec3f,
    // 1 on bare earth.
    wear: f32,
}

fn turf(at: vec2f) -> Turf {
    // Each octave is turned, which hides the grid that it is built on.
    let turn = mat2x2f(0.8, 0.6, -0.6, 0.8);
    let broad = noise(turn * at / 620.0);
    let middle = noise(at / 170.0 + 31.0);
    let fine = noise(at * turn / 34.0).x;

    let wear = ease(0.71, 0.76, broad.x * 0.70 + middle.x * 0.24 + fine * 0.09);
    let grass = mix(LUSH, DRY, saturate(broad.x * 0.85 + middle.x * 0.35 + fine * 0.16 - 0.18));
    let normal = normalize(vec3f(broad.yz * turn * 0.10 + middle.yz * 0.05, 1.0));
    return Turf(mix(grass, EARTH * (0.93 + fine * 0.14), wear) * daylight(normal), wear);
}

struct Ground {
    @builtin(position) position: vec4f,
    @location(0) at: vec2f,
    @location(1) clip: vec4f,
}

// One quad that reaches past all that the camera sees.
@vertex
fn ground_vertex(@builtin(vertex_index) index: u32) -> Ground {
    let corner = quad_corner(index % 3u + index / 3u);
    let reach = globals.eye.z * vec2f(1.0 + globals.size.x / globals.size.y, 1.0);
    let at = globals.focus + corner * reach;
    let clip = to_clip(vec3f(at, 0.0));
    return Ground(clip, at, clip);
}

@fragment
fn ground_fragment(in: Ground) -> @location(0) vec4f {
    let outside = beyond_edge(in.at);
    let blur = fwidth(outside);
    var color = turf(in.at).color;
    color = mix(color, BEYOND, ease(0.0, blur, outside) * (0.6 + 0.34 * ease(0.0, 500.0, outside)));
    color = mix(color, KERB, ease(5.0 + blur, 5.0 - blur, abs(outside)) * 0.7);
    return vec4f(color * vignette(in.clip), 1.0);
}

// A tuft of three blades for each cell of a grid that follows the camera. `renderer.rs` draws this many.
const TUFTS = vec2u(56u, 44u);
const TUFT_SPACING = 72.0;

struct Blade {
    @builtin(position) position: vec4f,
    @location(0) color: vec3f,
}

@vertex
fn grass_vertex(@builtin(vertex_index) index: u32) -> Blade {
    let tuft = index / 9u;
    let blade = f32(index / 3u % 3u) - 1.0;
    let is_tip = index % 3u == 2u;
    let offset = vec2f(vec2u(tuft % TUFTS.x, tuft / TUFTS.x)) - vec2f(TUFTS / 2u);
    let cell = floor(globals.focus / TUFT_SPACING) + offset;
    let dice = corner_hashes(cell * 2.0);
    let root = (cell + dice.xy) * TUFT_SPACING;
    let soil = turf(root);

    // Tufts shrink away towards the grid's rim, and as the camera draws back.
    let rim = abs(root - globals.focus) / (vec2f(TUFTS / 2u) * TUFT_SPACING);
    let shown = ease(0.95, 0.75, max(rim.x, rim.y)) * ease(3050.0, 2400.0, globals.eye.z);
    let grows = soil.wear < 0.3 && dice.z > 0.35 && beyond_edge(root) < -16.0;
    let size = select(0.0, shown * (0.5 + 0.6 * dice.z), grows);

    let wind = sin(globals.time * 1.7 + root.x * 0.011 + root.y * 0.007) * 2.5;
    let base = vec3f(blade * 4.0 + f32(index % 3u) * 6.0 - 3.0, 0.0, 0.0);
    let tip = vec3f(blade * 11.0 + wind, 0.0, 24.0 - abs(blade) * 7.0);
    let clip = to_clip(vec3f(root, 0.0) + select(base, tip, is_tip) * size);

    let flowers = select(vec3f(0.95, 0.85, 0.45), vec3f(0.85, 0.80, 0.95), dice.x > 0.5);
    let crown = select(soil.color * vec3f(1.5, 1.45, 1.2), flowers, dice.w > 0.93);
    return Blade(clip, select(soil.color * 0.82, crown, is_tip) * vignette(clip));
}

@fragment
fn grass_fragment(in: Blade) -> @location(0) vec4f {
    return vec4f(in.color, 1.0);
}
