// Circles on the ground, with lines of the same width in pixels however large they are.

struct Ring {
    @builtin(position) position: vec4f,
    // In radii from its centre.
    @location(0) at: vec2f,
    @location(1) @interpolate(flat, either) color: vec4f,
    @location(2) @interpolate(flat, either) dashed: f32,
}

// `circle` is its centre, its radius, and 1 if it is dashed.
@vertex
fn circle_vertex(@builtin(vertex_index) index: u32, @location(0) circle: vec4f, @location(1) color: vec4f) -> Ring {
    let at = drape_corner(index);
    return Ring(to_clip(lifted(vec3f(circle.xy + at * circle.z, 0.0))), at, color, circle.w);
}

@fragment
fn circle_fragment(in: Ring) -> @location(0) vec4f {
    let pixel = max(fwidth(in.at.x), fwidth(in.at.y));
    let width = pixel * max(globals.size.y / 900.0, 1.0);
    let r = length(in.at);
    let rim = stroke(r - 1.0 + width * 1.6, width, pixel);
    let fill = f32(r < 1.0 - width) * (0.05 + 0.16 * r * r * r * r);
    let dash = f32(zigzag(atan2(in.at.y, in.at.x) / TAU * 72.0) > 0.35);
    return vec4f(in.color.rgb, 1.0) * saturate(mix(rim + fill, rim * dash, in.dashed)) * in.color.a;
}
