// Draws each `Form` of `layer.rs` into its cell of the atlas. A form that is laid along a strip starts at
// the bottom.

const ORB = 1u;
const STAR = 2u;
const RING = 3u;
const HALO = 4u;
const PUFF = 5u;
const FLAME = 6u;
const BEAM = 7u;
const BAND = 8u;
const STREAK = 9u;
const ARC = 10u;
const RAYS = 11u;
const SWIRL = 12u;
const RUNES = 13u;
const SIGIL = 14u;
const NET = 15u;
const CRACKS = 16u;
const SPLAT = 17u;
const FLAKE = 18u;
const BUBBLE = 19u;
const CROSS = 20u;
const SKULL = 21u;
const EYE = 22u;
const SNORE = 23u;

struct Cell {
    @builtin(position) position: vec4f,
    @location(0) at: vec2f,
    @location(1) @interpolate(flat, either) form: u32,
}

@vertex
fn form_vertex(@builtin(vertex_index) index: u32) -> Cell {
    return Cell(vec4f(quad_corner(index), 0.0, 1.0), quad_corner(index), index / 4u);
}

fn billows(at: vec2f) -> f32 {
    return noise(at).x * 0.54 + noise(ASKEW * at * 2.1 + 5.0).x * 0.3 + noise(at * 4.3 + 9.0).x * 0.16;
}

// A point folded into the first of so many equal wedges, which lies along +x.
fn folded(p: vec2f, wedges: f32) -> vec2f {
    return bearing((0.5 - zigzag(atan2(p.y, p.x) / TAU * wedges) * 0.5) / wedges) * length(p);
}

// How far a point is from the nearest border between scattered cells.
fn fissure(at: vec2f) -> f32 {
    var nearest = vec2f(9.0);
    for (var place = 0u; place < 9u; place++) {
        let cell = floor(at) + grid_cell(place, 3u) - 1.0;
        let away = distance(at, cell + corner_hashes(cell * 2.0).xy);
        nearest = vec2f(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
    }
    return nearest.y - nearest.x;
}

// How solid the form is at a point, and how far its colour goes towards white (or, below 0, black).
fn shape(form: u32, p: vec2f, pixel: f32) -> vec2f {
    let r = length(p);
    let turn = atan2(p.y, p.x) / TAU;
    let spoke = p / max(r, 1e-4);
    let rise = p.y * 0.5 + 0.5;
    switch form {
        case ORB: { return vec2f(soft(r, 1.0) * 1.8, ease(0.4, 0.05, r)); }
        case STAR: { return vec2f(soft(p.x * p.y, 0.08) * saturate(1.0 - r) * 1.7 + soft(r, 0.6), ease(0.35, 0.0, r)); }
        case RING: {
            let ragged = 0.7 + 0.5 * billows(spoke * 5.0 + 20.0);
            return vec2f(soft(r - 0.86, select(0.13, 0.45 * ragged, r < 0.86)) * ragged, soft(r - 0.86, 0.06) * 0.45);
        }
        case HALO: { return vec2f(stroke(r - 0.84, 0.025, pixel) + soft(r - 0.84, 0.16) * 0.6, soft(r - 0.84, 0.05) * 0.6); }
        case PUFF: {
            let lumps = billows(p * 2.2 + 3.0);
            return vec2f(ease(0.95, 0.25, r + (0.6 - lumps) * 0.6) * ease(1.0, 0.85, r), (lumps - 0.75) * 0.6);
        }
        case FLAME: {
            let across = p.x + sin(rise * 6.5) * rise * 0.2;
            let licks = billows(vec2f(across * 5.0, p.y * 1.3) + 12.0) - 0.5;
            let width = sqrt(rise) * (1.0 - rise * 0.85) * 1.7 + 1e-3;
            let body = (1.0 - abs(across) / width + licks * (0.4 + rise * 2.2) - rise * 0.3) * ease(0.0, 0.25, rise);
            let solid = ease(0.0, 0.7, body) * ease(1.0, 0.85, max(rise, abs(p.x)));
            return vec2f(solid, ease(0.5, 1.1, body) * ease(0.7, 0.2, rise) * 0.4);
        }
        case BEAM: {
            let along = ease(0.0, 0.05, rise) * ease(1.0, 0.1, rise);
            let grain = 0.75 + 0.5 * noise(vec2f(p.x * 7.0, p.y * 0.6) + 4.0).x;
            return vec2f(soft(p.x, 1.0) * along * grain * 1.4, soft(p.x, 0.4) * along * 0.7);
        }
        case BAND: { return vec2f(soft(p.x, 1.0) * 1.7, soft(p.x, 0.4) * (0.7 - rise * 0.6)); }
        case STREAK: { return vec2f(soft(p.x, 1.001 - rise * 0.8) * ease(0.0, 0.12, rise) * (1.0 - rise) * 2.4, soft(p.x, 0.5) * ease(0.6, 0.1, rise)); }
        case ARC: {
            let kinks = (zigzag(p.y * 1.1 + 0.2) - 0.5) * 0.5 + (zigzag(p.y * 2.7) - 0.5) * 0.3 + (zigzag(p.y * 6.3) - 0.5) * 0.1;
            let off = p.x - kinks * (1.0 - p.y * p.y);
            let core = stroke(off, 0.035, pixel);
            return vec2f((core + soft(off, 0.3) * 0.7) * ease(1.0, 0.7, r), core * 0.85);
        }
        case RAYS: {
            let reach = 0.35 + 0.65 * ease(0.3, 0.9, noise(spoke * 4.5 + 14.0).x);
            return vec2f(soft(r, reach) * 1.9, ease(0.3, 0.0, r));
        }
        case SWIRL: {
            let blade = fract(turn * 2.0);
            let body = soft(r - 0.58 - blade * 0.22, 0.05 + blade * 0.15) * blade * ease(1.0, 0.9, blade);
            return vec2f(body * 2.2, body * 0.5);
        }
        case RUNES, SIGIL, NET, CRACKS, SPLAT: { return pattern(form, p, r, turn, pixel); }
        case FLAKE, BUBBLE, CROSS, SKULL, EYE, SNORE: { return emblem(form, p, r, pixel); }
        default: { return vec2f(ease(1.0, 0.0, r), 0.0); }
    }
}

// The forms that are mostly laid on the ground.
fn pattern(form: u32, p: vec2f, r: f32, turn: f32, pixel: f32) -> vec2f {
    switch form {
        case RUNES: {
            // Each sign is a stem with some of three strokes.
            let sign = vec2f((fract(turn * 16.0) - 0.5) * 0.31, r - 0.79);
            let random = corner_hashes(vec2f(floor(turn * 16.0) * 2.0, 6.0));
            let slant = stroke(sign.y - abs(sign.x) * select(-1.0, 1.0, random.x > 0.5) + (random.y - 0.5) * 0.08, 0.016, pixel);
            let bar = stroke(sign.y - (random.z - 0.5) * 0.14, 0.012, pixel) * f32(random.w > 0.5);
            let strokes = max(stroke(sign.x - (random.w - 0.5) * 0.08, 0.012, pixel), max(slant, bar));
            let signs = strokes * stroke(sign.x, 0.065, pixel) * stroke(sign.y, 0.08, pixel);
            let lines = max(signs, max(stroke(r - 0.93, 0.016, pixel), stroke(r - 0.65, 0.011, pixel)));
            return vec2f(lines + soft(r - 0.77, 0.23) * 0.3, lines * 0.25);
        }
        case SIGIL: {
            let star = stroke(dot(folded(p, 5.0), bearing(0.2)) - 0.26, 0.016, pixel) * stroke(r, 0.84, pixel);
            let lines = max(star, max(stroke(r - 0.85, 0.018, pixel), stroke(r - 0.94, 0.008, pixel)));
            return vec2f(lines + soft(r - 0.8, 0.2) * 0.35, lines * 0.25);
        }
        case NET: {
            let spokes = stroke(folded(p, 10.0).y, 0.018, pixel);
            let hoops = stroke(zigzag(r * 3.9 + sqrt(1.0 - zigzag(turn * 10.0)) * r * 0.3) * 0.13, 0.016, pixel);
            return vec2f(max(spokes * stroke(r, 0.97, pixel), hoops * stroke(r, 0.9, pixel)), 0.0);
        }
        case CRACKS: {
            let bent = p * (4.4 - r * 1.7) + vec2f(billows(p * 5.0 + 2.0), billows(p * 5.0 + 8.0)) * 0.5;
            let width = 0.2 * saturate(1.0 - r - (billows(p * 2.5 + 30.0) - 0.3) * 0.5);
            // Its lips are black, and only the depths of a wide crack have the colour.
            let across = fissure(bent + 11.0);
            return vec2f(stroke(across, width, pixel * 4.0) * ease(1.0, 0.9, r), ease(0.03, 0.13, width - across) - 1.0);
        }
        default: {
            let lumps = billows(p * 3.4 + 17.0);
            return vec2f(ease(0.78, 0.5, r + (0.5 - lumps) * 0.75) * ease(1.0, 0.9, r), (lumps - 0.8) * 0.4);
        }
    }
}

// The forms that are small pictures.
fn emblem(form: u32, p: vec2f, r: f32, pixel: f32) -> vec2f {
    let mirrored = vec2f(abs(p.x), p.y);
    switch form {
        case FLAKE: {
            let arm = folded(p, 6.0);
            let barbs = stroke(abs(arm.x - arm.y * 0.7 - 0.48) - 0.13, 0.04, pixel) * stroke(arm.y, 0.19, pixel);
            let ice = max(stroke(arm.y, 0.045, pixel), barbs) * stroke(r, 0.9, pixel);
            return vec2f(ice + soft(r, 1.0) * 0.6, ice * 0.5);
        }
        case BUBBLE: {
            let glint = soft(distance(p, vec2f(-0.34, 0.42)), 0.3);
            return vec2f((0.1 + pow(r / 0.92, 5.0)) * stroke(r, 0.92, pixel) + glint, glint + soft(r - 0.92, 0.1) * 0.4);
        }
        case CROSS: {
            let cross = stroke(min(abs(p.x), abs(p.y)), 0.17, pixel) * stroke(max(abs(p.x), abs(p.y)), 0.58, pixel);
            return vec2f(cross + soft(r, 1.0) * 0.8, cross * 0.35);
        }
        case SKULL: {
            let dome = stroke(distance(p, vec2f(0.0, 0.18)), 0.6, pixel);
            let jaw = stroke(p.x, 0.33, pixel) * stroke(p.y + 0.48, 0.24, pixel);
            let gaps = stroke(mirrored.x - 0.11, 0.025, pixel) * f32(p.y < -0.48);
            let nose = stroke(mirrored.x * 1.6 + abs(p.y + 0.26), 0.13, pixel);
            let holes = max(stroke(distance(mirrored, vec2f(0.25, 0.06)), 0.17, pixel), max(nose, gaps));
            return vec2f(max(dome, jaw) + soft(r, 1.0), mix(0.25 * max(dome, jaw), -0.92, holes));
        }
        case EYE: {
            let lid = distance(abs(p), vec2f(0.0, -0.62)) - 1.06;
            let lines = max(stroke(lid, 0.04, pixel), stroke(r - 0.25, 0.1, pixel));
            return vec2f(lines + f32(lid < 0.0) * 0.3 + soft(r, 1.0) * 0.4, lines * 0.5);
        }
        default: {
            let bars = max(stroke(abs(p.y) - 0.62, 0.14, pixel), stroke(p.x - p.y * 0.8, 0.19, pixel));
            return vec2f(bars * stroke(p.x, 0.66, pixel) * stroke(p.y, 0.76, pixel), 0.0);
        }
    }
}

@fragment
fn form_fragment(in: Cell) -> @location(0) vec4f {
    let found = shape(in.form, in.at, fwidth(in.at.x) * 1.2);
    let tone = clamp(found.y, -1.0, 1.0);
    return vec4f(1.0 - abs(tone), max(tone, 0.0), 0.0, 1.0) * saturate(found.x);
}
