// The ground: a meadow with worn patches, paving and water, which goes dark beyond the map's edge. It has a
// vertex for each texel of the charts, and all that changes slowly is worked out there.

// `Cover` and `BLOCK_SIDE` in `ground.rs`.
override PAVED: bool = true;
override WET: bool = true;
const BLOCK_SIDE = 8u;

const LUSH = vec3f(0.18, 0.34, 0.19);
const DRY = vec3f(0.40, 0.48, 0.21);
const EARTH = vec3f(0.44, 0.375, 0.255);
const CLIFF = vec3f(0.40, 0.39, 0.37);
const SAND = vec3f(0.60, 0.54, 0.38);
const FLAGSTONE = vec3f(0.49, 0.47, 0.43);
const SHALLOWS = vec3f(0.22, 0.50, 0.50);
const DEEPS = vec3f(0.10, 0.30, 0.44);
const KERB = vec3f(0.50, 0.47, 0.38);
const BEYOND = vec3f(0.045, 0.06, 0.08);

// Slopes are shaded as this much steeper than they are, so that gentle hills can be read from above.
const RELIEF = 2.1;
// Earth shows where wear is above this.
const BARE = 0.73;

// How far a point is outside a rectangle; negative inside.
fn beyond(at: vec2f, low: vec2f, high: vec2f) -> f32 {
    let outside = max(low - at, at - high);
    return max(outside.x, outside.y);
}

// The same for the map.
fn beyond_edge(at: vec2f) -> f32 {
    return beyond(at, globals.bounds.xy, globals.bounds.zw);
}

// A vertex's column and row in its block.
fn block_corner(index: u32) -> vec2f {
    return grid_cell(index, BLOCK_SIDE + 1u);
}

// How much grain shows where a pixel covers so much ground. It fades out before it is finer than the pixels.
fn detail_at(pixel: f32) -> f32 {
    return ease(26.0, 8.0, pixel);
}

struct Site {
    world: vec3f,
    normal: vec3f,
    grass: vec3f,
    wear: f32,
    zones: vec3f,
    glow: vec4f,
    // The share of the sun that falls on it, shadows aside.
    sun: f32,
}

fn site(at: vec2f) -> Site {
    let relief = relief_at(at);
    let broad = noise(ASKEW * at / 640.0).x;
    let middle = noise(at / 170.0 + 31.0);
    // A shore wanders a little from its zone's straight edge.
    var zones = zones_at(at);
    zones.y += (middle.x - 0.5) * saturate(zones.y) * saturate(1.0 - zones.y) * 1.3;
    let cloud = noise((at * ASKEW + globals.time * vec2f(22.0, 9.0)) / 900.0).x;

    let slope = relief.yz * RELIEF + middle.yz * 0.05;
    let normal = normalize(vec3f(-slope * (1.0 - ease(0.3, 0.5, zones.y)), 1.0));
    // Hollows are lush, and tops are dry.
    let rise = (relief.x - globals.levels.x + 1.0) / (globals.levels.y - globals.levels.x + 2.0);
    let grass = mix(LUSH, DRY, saturate(broad * 0.5 + middle.x * 0.3 + rise * 0.7 - 0.3));
    let wear = broad * 0.66 + middle.x * 0.24 + min(relief.w, 1.0) * 0.3 + (zones.x + zones.z) * 0.8;
    let sun = max(dot(normal, SUN), 0.0) * (1.0 - 0.22 * ease(0.5, 0.85, cloud)) * (1.0 - zones.z * 0.7);
    return Site(vec3f(at, relief.x), normal, grass, wear, zones, glow_at(at), sun);
}

struct Ground {
    @builtin(position) position: vec4f,
    @location(0) at: vec2f,
    @location(1) probe: vec3f,
    // With the wear.
    @location(2) grass: vec4f,
    // Town, water, steepness and the vignette.
    @location(3) zones: vec4f,
    @location(4) glow: vec4f,
    @location(5) sun: vec3f,
    @location(6) sky: vec3f,
}

@vertex
fn ground_vertex(@builtin(vertex_index) index: u32, @location(0) block: vec2u) -> Ground {
    let cell = vec2f(block * BLOCK_SIDE) + block_corner(index) + 0.5;
    let here = site(globals.chart.xy + cell / globals.cells * globals.chart.zw);
    let clip = to_clip(here.world);
    return Ground(
        clip,
        here.world.xy,
        on_shadow_map(here.world + ZENITH),
        vec4f(here.grass, here.wear),
        vec4f(here.zones.xy, ease(0.6, 0.42, here.normal.z), vignette(clip)),
        here.glow,
        sunlight() * here.sun,
        skylight(here.normal.z) * (1.0 - here.zones.z * 0.55),
    );
}

// Flagstones in staggered rows, and a number from 0 to 1 for the stone at this point.
fn paving(at: vec2f, grain: f32, pixel: f32) -> vec4f {
    const STONE = vec2f(62.0, 44.0);
    let row = floor(at.y / STONE.y);
    let place = at / STONE + vec2f(fract(row * 0.618) + grain * 0.05, 0.0);
    let random = corner_hashes(floor(place) * 2.0);
    let inside = (0.5 - abs(fract(place) - 0.5)) * STONE;
    let joint = stroke(min(inside.x, inside.y), 1.0 + grain * 1.2, pixel);
    let bevel = ease(7.0, 1.0, inside.y) * (0.5 - fract(place.y)) * 0.16;
    let stone = FLAGSTONE * (0.84 + random.x * 0.2 + grain * 0.1 + bevel) + vec3f(0.03, 0.01, -0.02) * random.y;
    return vec4f(mix(stone, vec3f(0.25, 0.26, 0.19), joint), random.z);
}

// `depth` is from 0 at the shore to 1.
fn water(at: vec2f, depth: f32, detail: f32, shallows: vec3f, deeps: vec3f) -> vec3f {
    let t = globals.time;
    let swell = noise(at / vec2f(90.0, 56.0) + t * vec2f(0.22, 0.13));
    let ripple = noise(ASKEW * at / 36.0 + swell.yz * 0.35 - t * vec2f(0.3, 0.42));
    let crest = soft(ripple.x * 0.6 + swell.x * 0.4 - 0.56, 0.06) * swell.x * detail;
    let surf = ease(0.13, 0.04, depth + (ripple.x - 0.5) * 0.12 + sin(t * 1.4 + swell.x * 5.0) * 0.025);
    let body = mix(shallows, deeps, ease(0.0, 1.0, depth)) * (0.94 + swell.z * 0.06 + ripple.z * 0.03 * detail);
    return mix(body + vec3f(0.18, 0.24, 0.24) * crest, vec3f(0.74, 0.82, 0.80), surf * 0.7);
}

// Lays a town's paving and a pond over the ground's own paint. `coarse` and `fine` are its grain.
fn zoned(ground: vec3f, at: vec2f, zones: vec2f, coarse: f32, fine: f32, pixel: f32) -> vec3f {
    var paint = ground;
    if PAVED && zones.x > 0.3 {
        let stone = paving(at, coarse, pixel);
        paint = mix(paint, stone.rgb * (0.97 + fine * 0.06), ease(0.0, 0.04, zones.x - 0.42 - stone.a * 0.1));
    }
    if WET && zones.y > 0.05 {
        let wet = zones.y + (coarse - 0.5) * 0.09;
        paint = mix(paint, SAND * (0.94 + fine * 0.1 - ease(0.36, 0.5, wet) * 0.25), ease(0.1, 0.3, wet + (fine - 0.5) * 0.1));
        paint = mix(paint, water(at, wet * 2.0 - 1.0, detail_at(pixel), SHALLOWS, DEEPS), ease(0.48, 0.5, wet));
    }
    return paint;
}

@fragment
fn ground_fragment(in: Ground) -> @location(0) vec4f {
    let pixel = fwidth(in.at.y);
    let coarse = mix(0.5, noise(in.at * ASKEW / 36.0).x, detail_at(pixel));
    var fine = 0.5;
    if FULL {
        fine = mix(0.5, noise(ASKEW * (in.at / vec2f(5.0, 9.0)) + coarse * 1.5).x, ease(6.0, 1.5, pixel));
    }

    let wear = in.grass.w + coarse * 0.09 + (fine - 0.5) * 0.035;
    let grass = in.grass.rgb * (0.88 + coarse * 0.12 + fine * 0.13 - 0.12 * soft(wear - BARE, 0.05));
    let earth = mix(EARTH, CLIFF, in.zones.z) * (0.88 + coarse * 0.14 + fine * 0.07);
    var paint = mix(grass, earth, max(ease(BARE - 0.01, BARE + 0.03, wear), in.zones.z));
    paint = zoned(paint, in.at, in.zones.xy, coarse, fine, pixel);

    let outside = beyond_edge(in.at);
    paint = mix(paint, BEYOND, ease(0.0, pixel, outside) * (0.55 + 0.38 * ease(0.0, 500.0, outside)));
    paint = mix(paint, KERB, stroke(outside, 5.0, pixel) * 0.7);
    return vec4f(ground_color(paint, in.sky + in.sun * sunshine(in.probe), in.glow) * in.zones.w, 1.0);
}
