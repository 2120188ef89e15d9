// Lights the meshes of figures and of solid particles.

// `Paint` in `sculpt.rs`.
const METAL = 1u;
const TEAM = 2u;
const LIGHT = 3u;

struct Vertex {
    @location(8) position: vec3f,
    @location(9) normal: vec3f,
    @location(10) joint: vec3f,
    @location(11) color: vec4f,
    @location(12) limb_and_finish: vec2u,
}

struct Point {
    at: vec3f,
    normal: vec3f,
}

// Turns a point about an axis through `joint`. About +y, a positive angle tips a head forwards and swings
// a foot back.
fn turned(point: Point, joint: vec3f, axis: vec3f, angle: f32) -> Point {
    let v = axis * sin(angle / 2.0);
    let w = cos(angle / 2.0);
    let arm = point.at - joint;
    return Point(
        point.at + 2.0 * cross(v, cross(v, arm) + w * arm),
        point.normal + 2.0 * cross(v, cross(v, point.normal) + w * point.normal),
    );
}

struct Surface {
    paint: vec3f,
    // How much it gleams, and how much of its paint shows with no light.
    polish: f32,
    emission: f32,
}

fn surface(vertex: Vertex, team: vec3f) -> Surface {
    let finish = vertex.limb_and_finish.y;
    let paint = vertex.color.rgb * select(vec3f(1.0), team, finish == TEAM);
    return Surface(paint, f32(finish == METAL), f32(finish == LIGHT) * 1.3);
}

struct Lit {
    @builtin(position) position: vec4f,
    // Its colour in shadow, and what the sun adds.
    @location(0) shaded: vec3f,
    @location(1) sunlit: vec3f,
    @location(2) probe: vec3f,
    @location(3) @interpolate(flat, either) solid: f32,
}

fn lit(point: Point, aloft: f32, skin: Surface, solid: f32) -> Lit {
    let to_eye = normalize(globals.eye - point.at);
    let gleam = pow(saturate(dot(point.normal, normalize(SUN + to_eye))), 10.0) * skin.polish;
    let edge = 1.0 - saturate(dot(point.normal, to_eye));
    let glow = glow_on(point.at, point.normal);
    let paint = skin.paint * saturate(1.0 - skin.emission);

    let sky = skylight(point.normal.z) * (paint * (1.12 + globals.night * 0.45) + edge * edge * edge * 0.14);
    let shaded = sky + glow.rgb * (paint * 0.8 + 0.08) + skin.paint * skin.emission;
    let sunlit = sunlight() * (paint * max(dot(point.normal, SUN), 0.0) + gleam * 0.3);
    let clip = to_clip(point.at);
    let dim = vignette(clip);
    let probe = shadow_probe(caster(point.at, aloft), point.normal);
    return Lit(clip, fogged(shaded, glow.a) * dim, fogged(sunlit, glow.a) * dim, probe, solid);
}

@fragment
fn solid_fragment(in: Lit) -> @location(0) vec4f {
    // A veiled figure leaves out every other pixel, which needs no sorting.
    let pixel = vec2u(in.position.xy);
    if in.solid < 0.5 && (pixel.x + pixel.y) % 2u == 0u {
        discard;
    }
    return vec4f(in.shaded + in.sunlit * figure_sunshine(in.probe), 1.0);
}
