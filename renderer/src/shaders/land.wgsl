// A real map's ground and water. Their vertices keep to the map's own grid, so that cliffs hold still.

@group(3) @binding(0) var shading: texture_2d<f32>;
@group(3) @binding(1) var tiles: texture_2d<f32>;
@group(3) @binding(2) var swatches: texture_2d_array<f32>;
@group(3) @binding(3) var swatch_sampler: sampler;

// As in `samples.rs`.
const STEEPEST = 3.0;
// The ground that a swatch covers.
const SWATCH = 512.0;
// Water this deep is at its darkest.
const FATHOM = 110.0;

// `chunk` is a block's south-west corner, and the distance between its vertices.
fn chunk_vertex(index: u32, chunk: vec3f) -> vec2f {
    return chunk.xy + block_corner(index) * chunk.z;
}

fn corner_at(at: vec2f) -> vec4f {
    let place = (at - globals.terrain.xy) / TILE;
    let cell = vec2i(floor(place));
    let south = mix(corner_sample(cell), corner_sample(cell + vec2i(1, 0)), fract(place.x));
    let north = mix(corner_sample(cell + vec2i(0, 1)), corner_sample(cell + 1), fract(place.x));
    return mix(south, north, fract(place.y));
}

// How much light is left to ground that is boundary, or off the map.
fn in_play(at: vec2f) -> f32 {
    let outside = beyond(at, globals.terrain.xy, globals.terrain.xy + vec2f(textureDimensions(corners) - 1u) * TILE);
    let dark = max(corner_at(at - TILE / 2.0).z, ease(0.0, TILE, beyond_edge(at)));
    return (1.0 - 0.55 * dark) * ease(TILE, -TILE * 2.0, outside);
}

fn shading_at(at: vec2f) -> vec4f {
    let place = (at - globals.terrain.xy) / globals.terrain.z + 0.5;
    return textureSampleLevel(shading, chart_sampler, place / vec2f(textureDimensions(shading)), 0.0);
}

struct Field {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    @location(1) probe: vec3f,
    // What pulses add to its slope, how torn it is, and how much light is left to it.
    @location(2) heave: vec4f,
    @location(3) glow: vec4f,
    // Town, water, and the shade that keeps a swatch from seeming to repeat.
    @location(4) zones: vec3f,
}

@vertex
fn land_vertex(@builtin(vertex_index) index: u32, @location(0) chunk: vec3f) -> Field {
    let at = chunk_vertex(index, chunk);
    let heave = relief_at(at);
    let world = vec3f(at, terrain_height(at) + heave.x);
    let clip = to_clip(world);
    let left = in_play(at) * vignette(clip);
    let shade = 0.86 + noise(ASKEW * at / 700.0).x * 0.18 + noise(at / 230.0).x * 0.1;
    return Field(clip, world, on_shadow_map(world + ZENITH), vec4f(heave.yzw, left), glow_at(at), vec3f(zones_at(at).xy, shade));
}

// The two grounds that have most of a point, and the second one's share. `grain` frays their edges.
fn grounds_at(at: vec2f, grain: f32, pixel: f32) -> vec3f {
    let place = max((at - globals.terrain.xy) / TILE, vec2f(0.0));
    let kinds = round(textureLoad(tiles, min(vec2u(place), textureDimensions(tiles) - 1u), 0) * 255.0);
    let t = fract(place);
    let own = vec4f(1.0 - t.x, t.x, 1.0 - t.x, t.x) * vec4f(1.0 - t.yy, t.yy);
    let shares = vec4f(
        dot(own, vec4f(kinds == kinds.xxxx)), dot(own, vec4f(kinds == kinds.yyyy)),
        dot(own, vec4f(kinds == kinds.zzzz)), dot(own, vec4f(kinds == kinds.wwww)),
    );
    // The kind rides in the fraction of its claim, so that the greatest claim names it.
    let claims = floor(shares * (1.0 + (grain - 0.5) * sin(kinds * 2.4 + 1.0) * 1.5) * 256.0) + kinds / 128.0;
    let first = max(max(claims.x, claims.y), max(claims.z, claims.w));
    let others = select(claims, vec4f(fract(first)), fract(claims) == vec4f(fract(first)));
    let second = max(max(others.x, others.y), max(others.z, others.w));
    let lead = (first - second) / (first + second + 1.0);
    return vec3f(fract(vec2f(first, second)) * 128.0, ease(0.3 + pixel / TILE, -0.3 - pixel / TILE, lead));
}

@fragment
fn land_fragment(in: Field) -> @location(0) vec4f {
    let at = in.world.xy;
    let pixel = fwidth(at.y);
    let detail = detail_at(pixel);
    let grain = mix(0.5, noise(at * ASKEW / 30.0).x, detail);
    let lie = shading_at(at);
    let grounds = grounds_at(at, grain, pixel);
    let first = textureSample(swatches, swatch_sampler, at / SWATCH, i32(grounds.x + 0.5)).rgb;
    let second = textureSample(swatches, swatch_sampler, at / SWATCH, i32(grounds.y + 0.5)).rgb;
    var paint = mix(first, second, grounds.z) * in.zones.z;
    if FULL {
        paint *= 1.0 + (noise(ASKEW * (at / vec2f(3.0, 5.0))).x - 0.5) * 0.14 * ease(4.0, 1.0, pixel);
    }
    paint = mix(paint, EARTH * 0.8, saturate(in.heave.z * grain) * 0.7);
    paint = zoned(paint, at, in.zones.xy, grain, 0.5, pixel);

    // A cliff is laid in beds, and darkens the ground at its lip and its foot.
    let face = (at * 1.3 + vec2f(0.2, 0.9) * in.world.z) / SWATCH;
    let beds = 0.84 + 0.3 * zigzag(in.world.z / 43.0 + grain * 0.5) * detail;
    let rock = textureSample(swatches, swatch_sampler, face, i32(globals.cliff)).rgb * beds;
    let bareness = lie.z + (grain - 0.5) * 0.3;
    paint = mix(paint * (1.0 - 0.3 * ease(0.15, 0.5, bareness)), rock, ease(0.46, 0.54, bareness));

    let slope = (lie.xy * 255.0 - 128.0) / 127.0 * STEEPEST * 1.3 + in.heave.xy * RELIEF;
    let normal = normalize(vec3f(-slope, 1.0));
    let sun = max(dot(normal, SUN), 0.0) * lie.w * sunshine(in.probe);
    return vec4f(ground_color(paint, skylight(normal.z) + sunlight() * sun, in.glow) * in.heave.w, 1.0);
}

struct Lake {
    @builtin(position) position: vec4f,
    @location(0) at: vec2f,
    @location(1) probe: vec3f,
    // Its depth, how much water there is, and how much light is left to it.
    @location(2) state: vec3f,
    @location(3) glow: vec4f,
}

@vertex
fn lake_vertex(@builtin(vertex_index) index: u32, @location(0) chunk: vec3f) -> Lake {
    let at = chunk_vertex(index, chunk);
    let corner = corner_at(at);
    let world = vec3f(at, corner.x);
    let clip = to_clip(world);
    let state = vec3f(corner.x - terrain_height(at), corner.y, in_play(at) * vignette(clip));
    return Lake(clip, at, on_shadow_map(world), state, glow_at(at));
}

@fragment
fn lake_fragment(in: Lake) -> @location(0) vec4f {
    let depth = in.state.x / FATHOM;
    let shallows = globals.water * 1.2 + vec3f(0.08, 0.16, 0.06);
    let paint = water(in.at, depth * 1.6 + 0.04, detail_at(fwidth(in.at.y)), shallows, globals.water);
    let opacity = mix(0.5, 0.93, ease(0.1, 1.1, depth)) * ease(0.0, 0.04, depth) * ease(0.0, 0.1, in.state.y);
    let daylight = skylight(1.0) + sunlight() * SUN.z * mix(0.5, 1.0, sunshine(in.probe));
    return vec4f(ground_color(paint, daylight, in.glow) * in.state.z, 1.0) * opacity;
}
