// Reads the charts and the shadow map, and lights a surface by them.

// Whether the quality is full.
override FULL: bool = true;

@group(1) @binding(0) var relief_chart: texture_2d<f32>;
@group(1) @binding(1) var zone_chart: texture_2d<f32>;
@group(1) @binding(2) var light_chart: texture_2d<f32>;
@group(1) @binding(3) var chart_sampler: sampler;
@group(2) @binding(0) var shadow_map: texture_depth_2d;
@group(2) @binding(1) var shadow_sampler: sampler_comparison;

// Towards the sun or the moon: in the south-west, so that it lights the sides that the camera sees.
const SUN = vec3f(-0.60, -0.28, 0.75);
// How far a shadow falls for each unit of height.
const SLANT = -SUN.xy / SUN.z;

fn relief_at(at: vec2f) -> vec4f {
    return textureSampleLevel(relief_chart, chart_sampler, on_chart(at), 0.0);
}

fn ground_at(at: vec2f) -> f32 {
    if REAL_MAP {
        return terrain_height(at) + relief_at(at).x;
    }
    return relief_at(at).x;
}

// Where in the world a point is whose z counts from the ground.
fn lifted(point: vec3f) -> vec3f {
    return vec3f(point.xy, point.z + ground_at(point.xy));
}

fn zones_at(at: vec2f) -> vec3f {
    return textureSampleLevel(zone_chart, chart_sampler, on_chart(at), 0.0).xyz;
}

// The light of missiles and effects at a point, and how far out of the fog it is.
fn glow_at(at: vec2f) -> vec4f {
    let found = textureSampleLevel(light_chart, chart_sampler, on_chart(at), 0.0);
    let sight = max(found.a, globals.seen);
    return vec4f(found.rgb * mix(0.8, 1.4, globals.night) * sight, sight);
}

// The same on a surface. Reading the chart ahead of it makes the side towards a light the brighter.
fn glow_on(world: vec3f, normal: vec3f) -> vec4f {
    return glow_at(world.xy + normal.xy * 36.0);
}

fn sunlight() -> vec3f {
    let dusk = globals.night * (1.0 - globals.night) * 4.0;
    return mix(vec3f(0.84, 0.73, 0.51), vec3f(0.27, 0.34, 0.44), globals.night) + vec3f(0.2, 0.0, -0.12) * dusk;
}

// The light from all round on a surface whose normal rises by `rise`.
fn skylight(rise: f32) -> vec3f {
    let day = mix(vec3f(0.40, 0.39, 0.36), vec3f(0.49, 0.56, 0.70), rise * 0.5 + 0.5);
    return day * mix(vec3f(1.0), vec3f(0.54, 0.58, 0.74), globals.night);
}

// Coloured light shows its own hue, rather than that of the grass that it falls on.
fn lamplit(paint: vec3f, light: vec3f) -> vec3f {
    return light * (paint * 0.5 + luminance(paint) * 1.1 + 0.12);
}

fn fogged(color: vec3f, sight: f32) -> vec3f {
    return mix(mix(color, vec3f(0.8, 0.92, 1.2) * luminance(color), 0.6) * 0.5, color, sight);
}

// Ground, grass or water, in some daylight and in what `glow_at` gives.
fn ground_color(paint: vec3f, daylight: vec3f, glow: vec4f) -> vec3f {
    return fogged(paint * daylight + lamplit(paint, glow.rgb), glow.a);
}

// Dims the corners of the picture.
fn vignette(clip: vec4f) -> f32 {
    let offset = clip.xy / clip.w;
    return 1.0 - 0.15 * min(dot(offset, offset), 2.0);
}

// Where a point is in the shadow map, which is the chart as the sun's rays slant through it.
fn on_shadow_map(world: vec3f) -> vec3f {
    let height = world.z - (globals.levels.x + globals.levels.y) / 2.0;
    return vec3f(on_chart(world.xy + SLANT * height), 0.5 - height / 32768.0);
}

fn to_shadow_clip(world: vec3f) -> vec4f {
    let at = on_shadow_map(world);
    return target_to_clip(at.xy, at.z);
}

// Where a point casts its shadow from. What is `aloft` keeps its shadow beneath it, to show where it is.
fn caster(world: vec3f, aloft: f32) -> vec3f {
    return world - vec3f(SLANT * aloft, 0.0);
}

// Where to look for a surface's shadow: a little above it, so that it does not shade itself.
fn shadow_probe(world: vec3f, normal: vec3f) -> vec3f {
    let texel = max(globals.chart.z, globals.chart.w) / globals.shadow_side;
    return on_shadow_map(world + (normal * 2.0 + SUN) * texel);
}

fn shadow_tap(probe: vec3f) -> f32 {
    return textureSampleCompareLevel(shadow_map, shadow_sampler, probe.xy, probe.z);
}

// How much of the sun reaches a probe.
fn sunshine(probe: vec3f) -> f32 {
    if !FULL {
        return shadow_tap(probe);
    }
    var sum = 0.0;
    for (var tap = 0u; tap < 4u; tap++) {
        let offset = ASKEW * quad_corner(tap) * 0.9 / globals.shadow_side;
        sum += shadow_tap(vec3f(probe.xy + offset, probe.z));
    }
    return sum / 4.0;
}

// The same for a figure, which keeps its shape in shadow.
fn figure_sunshine(probe: vec3f) -> f32 {
    return mix(0.2, 1.0, sunshine(probe));
}
