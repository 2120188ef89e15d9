// The game's models, with their particles, ribbons and splats.

struct Paint {
    // The numbers of `Paint::blend` in `hotcast-assets` are below.
    blend: u32,
    // 1 if it is lit.
    lit: f32,
    // 1 if it writes depth.
    solid: f32,
    unused: f32,
}

const OPAQUE = 0u;
const CUTOUT = 1u;
const ADD = 3u;
const MODULATE = 4u;

@group(3) @binding(0) var<uniform> paint: Paint;
@group(3) @binding(1) var joints: texture_2d<f32>;
@group(3) @binding(2) var skin: texture_2d<f32>;
@group(3) @binding(3) var skin_sampler: sampler;

// As in `gpu_models.rs`.
const JOINTS_PER_ROW = 256u;
// A cutout keeps the texels that are this opaque.
const CUT = 0.75;

struct Part {
    @location(0) x: vec4f,
    @location(1) y: vec4f,
    @location(2) z: vec4f,
    @location(3) color: vec4f,
    @location(4) uv_axes: vec4f,
    @location(5) uv_offset: vec2f,
    @location(6) first_joint: u32,
}

struct Vertex {
    @location(8) position: vec3f,
    @location(9) normal: vec3f,
    @location(10) uv: vec2f,
    @location(11) joints: vec4u,
    @location(12) weights: vec4f,
}

// A row vector times this is the vector as the joint moves it.
fn joint(place: u32) -> mat3x4f {
    let at = vec2u(place % JOINTS_PER_ROW * 3u, place / JOINTS_PER_ROW);
    return mat3x4f(textureLoad(joints, at, 0), textureLoad(joints, at + vec2u(1u, 0u), 0), textureLoad(joints, at + vec2u(2u, 0u), 0));
}

struct Posed {
    at: vec3f,
    normal: vec3f,
    uv: vec2f,
    // How high it is, and how high its model is, over the ground under the model.
    height: f32,
    aloft: f32,
}

fn posed(part: Part, vertex: Vertex) -> Posed {
    var bend = joint(part.first_joint + vertex.joints.x) * vertex.weights.x;
    for (var nth = 1; nth < 4 && vertex.weights.x < 1.0; nth++) {
        bend += joint(part.first_joint + vertex.joints[nth]) * vertex.weights[nth];
    }
    let placement = mat3x4f(part.x, part.y, part.z);
    let at = vec4f(vec4f(vertex.position, 1.0) * bend, 1.0) * placement;
    let normal = vec4f(vec4f(vertex.normal, 0.0) * bend, 0.0) * placement;

    // Models are placed on the terrain, and ride on what pulses do to it.
    let under = vec2f(part.x.w, part.y.w);
    let level = terrain_height(under);
    let uv = mat2x2f(part.uv_axes.xy, part.uv_axes.zw) * vertex.uv + part.uv_offset;
    let heaved = at + ZENITH * (ground_at(under) - level);
    return Posed(heaved, normal / max(length(normal), 1e-6), uv, at.z - level, max(part.z.w - level, 0.0));
}

struct Painted {
    @builtin(position) @invariant position: vec4f,
    @location(0) uv: vec2f,
    // Its colour in shadow, with its opacity; and what the sun adds, with how far out of the fog it is.
    @location(1) shaded: vec4f,
    @location(2) sunlit: vec4f,
    @location(3) probe: vec3f,
}

// `lit` is 1 if the light of the world falls on it.
fn painted(world: vec3f, normal: vec3f, uv: vec2f, color: vec4f, lit: f32) -> Painted {
    let clip = to_clip(world);
    let glow = glow_on(world, normal);
    let dim = select(vignette(clip), 1.0, paint.blend >= MODULATE);
    // The game's textures have shading painted in, so they get more light from all round and less sun.
    let sky = skylight(normal.z) * (1.55 + globals.night * 0.3 - dot(normal, globals.forward) * 0.3) + glow.rgb;
    let sun = sunlight() * max(dot(normal, SUN), 0.0) * 0.7 * lit;
    let shaded = color.rgb * mix(vec3f(1.0), sky, lit) * dim;
    return Painted(clip, uv, vec4f(shaded, color.a), vec4f(color.rgb * sun * dim, glow.a), shadow_probe(world, normal));
}

@vertex
fn part_vertex(part: Part, vertex: Vertex) -> Painted {
    let point = posed(part, vertex);
    var out = painted(point.at, point.normal, point.uv, part.color, paint.lit);
    out.probe = shadow_probe(caster(point.at, point.aloft), point.normal);
    // A glow that lies at a model's feet must not sink into a slope.
    if paint.solid == 0.0 && paint.blend == ADD {
        out.position = select(out.position, to_clip(nearer(point.at, 16.0)), point.height < 16.0);
    }
    return out;
}

struct Quad {
    @location(0) top_left: vec3f,
    @location(1) bottom_left: vec3f,
    @location(2) bottom_right: vec3f,
    @location(3) top_right: vec3f,
    @location(4) uv: vec4f,
    @location(5) color: vec4f,
}

@vertex
fn quad_vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Painted {
    let corner = quad_corner(index) > vec2f(0.0);
    let top = select(quad.top_left, quad.top_right, corner.x);
    let at = select(top, select(quad.bottom_left, quad.bottom_right, corner.x), corner.y);
    // Far enough towards the camera that the ground seldom cuts it.
    let nudge = min(distance(quad.top_left, quad.bottom_right) * 0.35, 90.0);
    var out = painted(at, ZENITH, select(quad.uv.xy, quad.uv.zw, corner), quad.color, paint.lit);
    out.position = to_clip(nearer(at, nudge));
    return out;
}

// `place` is its middle, and the way from there to its top edge.
@vertex
fn splat_vertex(@builtin(vertex_index) index: u32, @location(0) place: vec4f, @location(1) uv: vec4f, @location(2) color: vec4f) -> Painted {
    let corner = drape_corner(index);
    let at = lifted(vec3f(place.xy + rotated(-corner.yx, place.zw), 0.0));
    // It is lit like the ground, which is less than a model is.
    let lit = f32(paint.blend < ADD);
    let shade = vec4f(vec3f(1.0 - 0.22 * lit), 1.0);
    var out = painted(at, ZENITH, mix(uv.xy, uv.zw, corner * 0.5 + 0.5), color * shade, lit);
    out.position = to_clip(clear_of_ground(at, length(place.zw)));
    return out;
}

// Colours come out multiplied by their opacity. What modulates is halved, since blending doubles it.
@fragment
fn paint_fragment(in: Painted) -> @location(0) vec4f {
    let texel = textureSample(skin, skin_sampler, in.uv);
    let opacity = in.shaded.a * select(texel.a, 1.0, paint.blend <= CUTOUT);
    if paint.blend == CUTOUT && texel.a < CUT {
        discard;
    }
    if paint.blend >= MODULATE {
        let color = texel.rgb * in.shaded.rgb * select(1.0, 0.5, paint.blend == MODULATE);
        return vec4f(mix(vec3f(0.5), color, in.shaded.a), 0.5);
    }
    var light = in.shaded.rgb;
    if paint.lit > 0.0 || any(in.sunlit.rgb > vec3f(0.0)) {
        light += in.sunlit.rgb * figure_sunshine(in.probe);
    }
    return vec4f(fogged(texel.rgb * light, in.sunlit.a), f32(paint.blend != ADD)) * opacity;
}

struct Shade {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

// What has mostly faded casts no shadow.
@vertex
fn part_shadow_vertex(part: Part, vertex: Vertex) -> Shade {
    let point = posed(part, vertex);
    let at = caster(point.at, point.aloft) * f32(part.color.a > 0.5);
    return Shade(to_shadow_clip(at), point.uv);
}

@fragment
fn part_shadow_fragment(in: Shade) {
    if textureSample(skin, skin_sampler, in.uv).a < CUT && paint.blend == CUTOUT {
        discard;
    }
}
