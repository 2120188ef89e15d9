// What every shader starts with.

struct Globals {
    clip_from_world: mat4x4f,
    eye: vec3f,
    time: f32,
    // West, south, east and north.
    bounds: vec4f,
    // The picture's size in pixels.
    size: vec2f,
    focus: vec2f,
}

@group(0) @binding(0) var<uniform> globals: Globals;

const TAU = 6.2831853;

// Towards the sun: high in the south-west, so that it lights the sides that the camera sees.
const SUN = vec3f(-0.52, -0.30, 0.80);
const SUNLIGHT = vec3f(0.68, 0.60, 0.46);
const SKYLIGHT = vec3f(0.52, 0.57, 0.68);
const BOUNCE = vec3f(0.36, 0.37, 0.36);

fn to_clip(world: vec3f) -> vec4f {
    return globals.clip_from_world * vec4f(world, 1.0);
}

// The light on a surface that faces along `normal`.
fn daylight(normal: vec3f) -> vec3f {
    return mix(BOUNCE, SKYLIGHT, normal.z * 0.5 + 0.5) + SUNLIGHT * max(dot(normal, SUN), 0.0);
}

// Dims the corners of the picture.
fn vignette(clip: vec4f) -> f32 {
    let offset = clip.xy / clip.w;
    return 1.0 - 0.17 * min(dot(offset, offset), 2.0);
}

// A corner of a strip of four, from (-1, -1) to (1, 1).
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}

// 0 at `start`, 1 at `end`, and smooth between. Unlike `smoothstep`, it may run downwards.
fn ease(start: f32, end: f32, value: f32) -> f32 {
    let t = saturate((value - start) / (end - start));
    return t * t * (3.0 - 2.0 * t);
}
