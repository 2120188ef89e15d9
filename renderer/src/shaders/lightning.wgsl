// The strands of lightning: a white core in a coloured haze.

struct Strand {
    @location(0) near_end: vec3f,
    @location(1) far_end: vec3f,
    @location(2) near_side: vec3f,
    @location(3) far_side: vec3f,
    @location(4) color: vec4f,
}

struct Spark {
    @builtin(position) position: vec4f,
    // From -1 to 1.
    @location(0) across: f32,
    @location(1) @interpolate(flat, either) color: vec4f,
}

@vertex
fn strand_vertex(@builtin(vertex_index) index: u32, strand: Strand) -> Spark {
    let at = quad_corner(index);
    let end = select(strand.near_end, strand.far_end, at.y > 0.0);
    let side = select(strand.near_side, strand.far_side, at.y > 0.0);
    return Spark(to_clip(end + side * at.x), at.x, strand.color);
}

@fragment
fn strand_fragment(in: Spark) -> @location(0) vec4f {
    let haze = soft(in.across, 1.0);
    let core = ease(0.2, 0.05, abs(in.across));
    let hue = in.color.rgb * in.color.rgb;
    return vec4f(hue * haze * 1.5 + (in.color.rgb * 0.8 + 0.45) * core, haze * 0.7) * in.color.a;
}
