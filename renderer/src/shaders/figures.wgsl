// Poses and lights figures, and lays their shadows on the ground.

// `Pose` in `hotcast-frame`.
const WALK = 1u;
const ATTACK = 2u;
const SPELL = 3u;
const CHANNEL = 4u;
const DEATH = 5u;
const DECAY = 6u;

// `Limb` in `sculpt.rs`.
const FIXED = 0u;
const LEFT_LEG = 2u;
const RIGHT_LEG = 3u;
const WEAPON_ARM = 4u;
const OFF_ARM = 5u;
const BOW_ARM = 6u;
const CAPE = 7u;
const WING = 8u;
const WHEEL = 9u;
const SLING = 10u;
const CHARM = 11u;
const LEAVES = 12u;

// `Paint` in `sculpt.rs`.
const METAL = 1u;
const TEAM = 2u;
const LIGHT = 3u;

// `Fall` in `figures/mod.rs`.
const BACKWARDS = 0u;
const SIDEWAYS = 1u;

// In seconds.
const STRIDE = 0.55;
const FALL = 0.55;
const ROT = 8.0;

struct Instance {
    @location(0) at: vec3f,
    @location(1) scale: f32,
    @location(2) facing: vec2f,
    @location(3) pose_time: f32,
    @location(4) quirk: f32,
    @location(5) team: vec4f,
    @location(6) pose_and_fall: vec2u,
}

struct Vertex {
    @location(7) position: vec3f,
    @location(8) normal: vec3f,
    @location(9) joint: vec3f,
    @location(10) color: vec4f,
    @location(11) limb_and_finish: vec2u,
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

// How much of each movement a figure is making.
struct Motion {
    // Its own clock, which stops when it dies.
    clock: f32,
    walking: f32,
    // From -1 to 1 and back over a stride.
    step: f32,
    aiming: f32,
    // Drawing back for a blow.
    wind_up: f32,
    // Landing it.
    strike: f32,
    // Arms in the air.
    casting: f32,
    fallen: f32,
    rotten: f32,
}

fn motion(figure: Instance) -> Motion {
    let pose = figure.pose_and_fall.x;
    let t = figure.pose_time;
    let begun = ease(0.0, 0.15, t);

    var m: Motion;
    m.clock = select(globals.time + figure.quirk * 40.0, 0.0, pose >= DEATH);
    m.walking = f32(pose == WALK);
    m.step = m.walking * sin(m.clock / STRIDE * TAU);
    // `pose_time` starts again with each swing.
    m.aiming = f32(pose == ATTACK);
    m.wind_up = m.aiming * ease(0.0, 0.28, t) * ease(0.42, 0.30, t);
    m.strike = m.aiming * ease(0.30, 0.42, t) * ease(0.95, 0.55, t);
    m.casting = begun * (f32(pose == SPELL) + f32(pose == CHANNEL) * (0.7 + 0.15 * sin(t * 6.0)));
    let drop = saturate(t / FALL);
    m.fallen = f32(pose == DEATH) * drop * drop + f32(pose == DECAY);
    m.rotten = f32(pose == DECAY) * saturate(t / ROT);
    return m;
}

// The axis of a limb's joint, and its angle.
fn bend(limb: u32, joint: vec3f, m: Motion) -> vec4f {
    let y = vec3f(0.0, 1.0, 0.0);
    let breath = sin(m.clock * 2.2);
    switch limb {
        case LEFT_LEG: { return vec4f(y, m.step * 0.75 - m.strike * 0.5); }
        case RIGHT_LEG: { return vec4f(y, m.step * -0.75 + m.strike * 0.2); }
        case WEAPON_ARM: {
            let blow = m.strike * 0.85 - m.wind_up * 1.7;
            return vec4f(y, m.step * 0.35 + breath * 0.04 + blow - m.casting * 0.9);
        }
        case OFF_ARM: {
            return vec4f(y, m.step * -0.35 - m.wind_up * 0.5 - m.casting * 2.0 - m.fallen);
        }
        case BOW_ARM: { return vec4f(y, 0.55 - m.aiming * 0.6 - m.wind_up * 0.3 - m.casting); }
        case CAPE: { return vec4f(y, m.walking * 0.45 + m.step * 0.1 + breath * 0.06 - m.fallen * 0.3); }
        case WING: { return vec4f(sign(joint.y), 0.0, 0.0, sin(m.clock * 7.0) * 0.55 + 0.1); }
        case WHEEL: { return vec4f(y, m.walking * m.clock * 7.0); }
        case SLING: { return vec4f(y, m.strike * 1.1 - m.wind_up * 0.25); }
        case CHARM: { return vec4f(0.0, 0.0, 1.0, m.clock * 2.0); }
        case LEAVES: { return vec4f(y, sin(m.clock * 1.1) * 0.022); }
        default: { return vec4f(y, 0.0); }
    }
}

// A vertex in the world.
fn posed(figure: Instance, vertex: Vertex, m: Motion) -> Point {
    let limb = vertex.limb_and_finish.x;
    let joint = bend(limb, vertex.joint, m);
    var point = turned(Point(vertex.position, vertex.normal), vertex.joint, joint.xyz, joint.w);

    let is_flesh = f32(limb != FIXED && limb < WHEEL);
    let lean = m.walking * 0.1 + m.strike * 0.25 - m.wind_up * 0.12 - m.casting * 0.1;
    let fall = figure.pose_and_fall.y;
    let topple = select(0.0, -1.5 * m.fallen, fall <= SIDEWAYS);
    let rolls = fall == SIDEWAYS && m.fallen > 0.0;
    let axis = select(vec3f(0.0, 1.0, 0.0), vec3f(1.0, 0.0, 0.0), rolls);
    point = turned(point, vec3f(0.0), axis, lean * is_flesh + topple);
    let bob = abs(m.step) * 3.5 + sin(m.clock * 2.2) * 0.7;
    point.at += vec3f(m.strike * 7.0 + m.fallen * 30.0 * f32(fall == BACKWARDS), 0.0, bob) * is_flesh;

    // The dead settle: a body a little, and a ruin to a heap.
    let settled = m.fallen * select(0.75, 0.2, fall <= SIDEWAYS);
    point.at.z = (point.at.z - topple * 7.0) * (1.0 - settled) * (1.0 - 0.7 * m.rotten);

    let f = figure.facing;
    let heading = mat3x3f(f.x, f.y, 0.0, -f.y, f.x, 0.0, 0.0, 0.0, 1.0);
    return Point(figure.at + heading * point.at * figure.scale, heading * point.normal);
}

struct Lit {
    @builtin(position) position: vec4f,
    @location(0) color: vec3f,
    @location(1) @interpolate(flat) solid: f32,
}

@vertex
fn figure_vertex(figure: Instance, vertex: Vertex) -> Lit {
    let m = motion(figure);
    let point = posed(figure, vertex, m);
    let finish = vertex.limb_and_finish.y;
    let to_eye = normalize(globals.eye - point.at);

    let paint = vertex.color.rgb * select(vec3f(1.0), figure.team.rgb, finish == TEAM);
    let occlusion = 0.72 + 0.28 * saturate(vertex.position.z / 45.0);
    let gleam = pow(saturate(dot(point.normal, normalize(SUN + to_eye))), 10.0);
    let rim = pow(1.0 - saturate(dot(point.normal, to_eye)), 3.0);
    var color = paint * daylight(point.normal) * occlusion * 1.08;
    color += SUNLIGHT * gleam * f32(finish == METAL) * 0.3 + SKYLIGHT * rim * 0.12;
    color = select(color, paint, finish == LIGHT);

    let ashes = vec3f(0.55, 0.52, 0.45) * dot(color, vec3f(0.25)) + 0.09;
    color = mix(color, ashes, m.fallen * 0.55 + m.rotten * 0.35);
    let clip = to_clip(point.at);
    return Lit(clip, color * vignette(clip), figure.team.a);
}

@fragment
fn figure_fragment(in: Lit) -> @location(0) vec4f {
    // A veiled figure leaves out every other pixel, which needs no sorting.
    let pixel = vec2u(in.position.xy);
    if in.solid < 0.5 && (pixel.x + pixel.y) % 2u == 0u {
        discard;
    }
    return vec4f(in.color, 1.0);
}

// The figure, flattened along the sun's rays. A flyer's shadow stays beneath it, to show where it is.
@vertex
fn shadow_vertex(figure: Instance, vertex: Vertex) -> @builtin(position) vec4f {
    let at = posed(figure, vertex, motion(figure)).at;
    return to_clip(vec3f(at.xy - SUN.xy / SUN.z * (at.z - figure.at.z), 0.0));
}

struct Shade {
    @location(0) color: vec4f,
    @builtin(frag_depth) depth: f32,
}

// All shadows share one depth, behind everything else, so overlaps darken the ground only once.
@fragment
fn shadow_fragment() -> Shade {
    return Shade(vec4f(0.0, 0.01, 0.035, 0.34), 0.9999);
}
