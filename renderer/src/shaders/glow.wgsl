// Blurs what is brighter than white, adds it back, and brings the picture into the display's range.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;
@group(1) @binding(0) var blurred: texture_2d<f32>;
@group(1) @binding(1) var blurred_sampler: sampler;

// Colours start to glow here, and to be compressed here.
const THRESHOLD = 0.9;
const SHOULDER = 0.75;
const STRENGTH = 0.34;

struct Pixel {
    @builtin(position) position: vec4f,
    @location(0) at: vec2f,
}

@vertex
fn screen_vertex(@builtin(vertex_index) index: u32) -> Pixel {
    let at = vec2f(f32(index & 1u), f32(index >> 1u));
    return Pixel(vec4f((at - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0), at);
}

fn peak(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}

fn read(at: vec2f) -> vec3f {
    return textureSampleLevel(source, source_sampler, at, 0.0).rgb;
}

// The mean of four samples, each a texel away along both axes.
fn blur(at: vec2f) -> vec3f {
    let step = vec2f(1.0) / vec2f(textureDimensions(source));
    let across = step * vec2f(1.0, -1.0);
    return (read(at + step) + read(at - step) + read(at + across) + read(at - across)) / 4.0;
}

@fragment
fn sift_fragment(in: Pixel) -> @location(0) vec4f {
    let color = clamp(read(in.at), vec3f(0.0), vec3f(64.0));
    let excess = max(peak(color) - THRESHOLD, 0.0);
    // Squaring the hue makes a halo richer than its source.
    let hue = color / max(peak(color), 1e-3);
    return vec4f(hue * hue * excess / (1.0 + excess * 0.6), 1.0);
}

@fragment
fn shrink_fragment(in: Pixel) -> @location(0) vec4f {
    return vec4f(blur(in.at), 1.0);
}

@fragment
fn spread_fragment(in: Pixel) -> @location(0) vec4f {
    return vec4f(blur(in.at) * 0.95, 0.0);
}

// Each channel levels off by itself, so that what is too bright burns through yellow or cyan to white.
@fragment
fn finish_fragment(in: Pixel) -> @location(0) vec4f {
    let color = read(in.at) + textureSampleLevel(blurred, blurred_sampler, in.at, 0.0).rgb * STRENGTH;
    let room = 1.0 - SHOULDER;
    let over = max(color - SHOULDER, vec3f(0.0));
    return vec4f(color - over + room * (1.0 - exp(-over / room)), 1.0);
}
