// Draws each `Form` of `sprites.rs` from its distance field, so there are no textures to load.

const ORB = 1u;
const STAR = 2u;
const RING = 3u;
const PUFF = 4u;
const BEAM = 5u;
const RIBBON = 6u;
const CHUNK = 7u;
const RUNES = 8u;
const NET = 9u;
const SNORE = 10u;
const SWIRL = 11u;
const ARROW = 12u;
const CIRCLE = 13u;
const DASHES = 14u;

struct Sprite {
    @location(0) near_end: vec3f,
    @location(1) far_end: vec3f,
    @location(2) near_side: vec3f,
    @location(3) far_side: vec3f,
    @location(4) color: vec4f,
    @location(5) cover: f32,
    @location(6) form: u32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // From -1 to 1: x across, and y from the near end to the far.
    @location(0) at: vec2f,
    @location(1) @interpolate(flat, either) color: vec4f,
    @location(2) @interpolate(flat, either) cover: f32,
    @location(3) @interpolate(flat, either) form: u32,
}

@vertex
fn sprite_vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Fragment {
    let at = quad_corner(index);
    let end = select(sprite.near_end, sprite.far_end, at.y > 0.0);
    let side = select(sprite.near_side, sprite.far_side, at.y > 0.0);
    return Fragment(to_clip(end + side * at.x), at, sprite.color, sprite.cover, sprite.form);
}

// 1 where `distance` is 0, falling softly to 0 at `width`.
fn soft(distance: f32, width: f32) -> f32 {
    let near = saturate(1.0 - abs(distance) / width);
    return near * near;
}

// A line `width` to either side of where `distance` is 0, blurred over one `pixel`.
fn stroke(distance: f32, width: f32, pixel: f32) -> f32 {
    return saturate((width - abs(distance)) / pixel + 0.5);
}

// A triangle wave from 0 to 1 and back, once for each whole number.
fn zigzag(x: f32) -> f32 {
    return abs(fract(x) * 2.0 - 1.0);
}

// How solid the form is at a point, and how far its colour goes towards white (or, below 0, black).
fn shape(form: u32, p: vec2f, pixel: f32) -> vec2f {
    let r = length(p);
    switch form {
        case ORB: { return vec2f(soft(r, 1.0) * 1.6, ease(0.42, 0.08, r)); }
        case STAR: {
            let rays = soft(p.x * p.y, 0.09) * saturate(1.0 - r);
            return vec2f(rays * 1.6 + soft(r, 0.7), ease(0.35, 0.0, r));
        }
        case RING: { return vec2f(soft(r - 0.8, select(0.2, 0.45, r < 0.8)), soft(r - 0.8, 0.08) * 0.5); }
        case BEAM: {
            let along = ease(-1.0, -0.9, p.y) * ease(1.0, -0.8, p.y);
            return vec2f(soft(p.x, 1.0) * along * 1.4, soft(p.x, 0.45) * along);
        }
        case RIBBON: { return vec2f(soft(p.x, 1.0) * 1.5, ease(0.2, 0.05, abs(p.x))); }
        case CIRCLE: {
            let rim = stroke(r - 1.0 + pixel * 1.6, pixel, pixel);
            return vec2f(rim + f32(r < 1.0 - pixel) * (0.05 + 0.16 * r * r * r * r), 0.0);
        }
        case PUFF, CHUNK, RUNES, NET, SWIRL, DASHES: { return radial_shape(form, p, r, pixel); }
        case SNORE: {
            let bars = max(stroke(abs(p.y) - 0.62, 0.14, pixel), stroke(p.x - p.y * 0.8, 0.19, pixel));
            return vec2f(bars * stroke(p.x, 0.66, pixel) * stroke(p.y, 0.76, pixel), 0.0);
        }
        case ARROW: {
            let head = select(0.0, (p.y + 1.0) * 2.2, p.y < -0.6);
            let feathers = select(0.0, 0.75, p.y > 0.6);
            let width = max(max(head, feathers), 0.26);
            return vec2f(stroke(p.x, width, pixel), select(0.0, 0.75, width > 0.26));
        }
        default: { return vec2f(ease(1.0, 0.0, r), 0.0); }
    }
}

// The forms that vary round their centre.
fn radial_shape(form: u32, p: vec2f, r: f32, pixel: f32) -> vec2f {
    let turn = atan2(p.y, p.x) / TAU;
    switch form {
        case PUFF: {
            let edge = 0.8 + 0.12 * zigzag(turn * 3.0) + 0.08 * zigzag(turn * 5.0 + 0.3);
            return vec2f(ease(edge, 0.15, r), 0.0);
        }
        case CHUNK: {
            let facet = (floor(turn * 6.0) + 0.5) / 6.0 * TAU;
            let reach = dot(p, vec2f(cos(facet), sin(facet)));
            return vec2f(stroke(reach, 0.8, pixel), select(sin(facet) * 0.2 - 0.2, 0.08, reach < 0.42));
        }
        case RUNES: {
            let rings = max(stroke(r - 0.92, 0.022, pixel), stroke(r - 0.64, 0.014, pixel));
            let signs = stroke(r - 0.68 - zigzag(turn * 8.0) * 0.2, 0.025, pixel);
            return vec2f(max(rings, signs) * 0.8 + soft(r - 0.74, 0.26) * 0.4, 0.15);
        }
        case NET: {
            let spokes = stroke(zigzag(turn * 10.0) * r * 0.31, 0.02, pixel);
            let hoops = stroke(zigzag(r * 3.4 + zigzag(turn * 10.0) * 0.14) * 0.15, 0.02, pixel);
            return vec2f(max(spokes, hoops) * stroke(r, 0.92, pixel), 0.0);
        }
        case SWIRL: {
            let blade = fract(turn * 2.0);
            let body = soft(r - 0.6 - blade * 0.2, 0.05 + blade * 0.15) * blade * ease(1.0, 0.9, blade);
            return vec2f(body * 2.0, body * 0.5);
        }
        default: {
            let dash = f32(zigzag(turn * 72.0) > 0.35);
            return vec2f(stroke(r - 1.0 + pixel * 1.6, pixel, pixel) * dash, 0.0);
        }
    }
}

@fragment
fn sprite_fragment(in: Fragment) -> @location(0) vec4f {
    let pixel = max(fwidth(in.at.x), fwidth(in.at.y));
    let found = shape(in.form, in.at, pixel);
    let color = mix(in.color.rgb, vec3f(step(0.0, found.y)), abs(found.y));
    return vec4f(color, in.cover) * saturate(found.x) * in.color.a;
}
