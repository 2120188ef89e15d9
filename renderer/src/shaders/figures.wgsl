// Poses figures.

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

// `Build` in `model.rs`.
const UPRIGHT = 0u;
const ANIMAL = 1u;
const TREE = 2u;

// In seconds.
const STRIDE = 0.55;
const FALL = 0.55;
const ROT = 8.0;

struct Instance {
    @location(0) at: vec3f,
    @location(1) scale: vec3f,
    @location(2) facing: vec2f,
    @location(3) pose_time: f32,
    @location(4) quirk: f32,
    @location(5) team: vec4f,
    @location(6) dye: vec4f,
    @location(13) tint: vec4f,
    @location(7) pose_and_build: vec2u,
}

// How much of each movement a figure is making.
struct Motion {
    // Its own clock, which stops when it dies or is held still.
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
    let pose = figure.pose_and_build.x;
    let t = figure.pose_time;
    let begun = ease(0.0, 0.15, t);

    var m: Motion;
    m.clock = select(globals.time + figure.quirk * 40.0, 0.0, pose >= DEATH || figure.quirk < 0.0);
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
    let build = figure.pose_and_build.y;
    let topple = select(0.0, -1.5 * m.fallen, build <= TREE);
    let rolls = (build == ANIMAL || build == TREE) && m.fallen > 0.0;
    let axis = select(vec3f(0.0, 1.0, 0.0), vec3f(1.0, 0.0, 0.0), rolls);
    point = turned(point, vec3f(0.0), axis, lean * is_flesh + topple);
    let bob = abs(m.step) * 3.5 + sin(m.clock * 2.2) * 0.7;
    point.at += vec3f(m.strike * 7.0 + m.fallen * 30.0 * f32(build == UPRIGHT), 0.0, bob) * is_flesh;

    // The dead settle: a body a little, and a ruin to a heap.
    let settled = m.fallen * select(0.75, 0.2, build <= TREE);
    point.at.z = (point.at.z - topple * 7.0) * (1.0 - settled) * (1.0 - 0.7 * m.rotten);

    let f = figure.facing;
    let heading = mat3x3f(f.x, f.y, 0.0, -f.y, f.x, 0.0, 0.0, 0.0, 1.0);
    let offset = heading * (point.at * figure.scale);
    // What has fallen lies along the slope.
    let ground = ground_at(figure.at.xy + offset.xy * m.fallen);
    return Point(figure.at + offset + ZENITH * ground, heading * point.normal);
}

@vertex
fn figure_vertex(figure: Instance, vertex: Vertex) -> Lit {
    let m = motion(figure);
    var skin = surface(vertex, figure.team.rgb);
    skin.paint *= figure.tint.rgb;
    skin.paint *= 0.74 + 0.26 * saturate(vertex.position.z / 45.0 + figure.at.z + skin.emission);
    skin.paint = mix(skin.paint, figure.dye.rgb * (0.45 + luminance(skin.paint) * 0.8), figure.dye.a * 0.62);
    let ashes = vec3f(0.42, 0.39, 0.34) * luminance(skin.paint) + 0.09;
    skin.paint = mix(skin.paint, ashes, m.fallen * 0.55 + m.rotten * 0.35);
    skin.emission *= 1.0 - m.fallen;
    return lit(posed(figure, vertex, m), figure.at.z, skin, figure.team.a);
}

// A veiled figure casts no shadow.
@vertex
fn figure_shadow_vertex(figure: Instance, vertex: Vertex) -> @builtin(position) vec4f {
    let at = posed(figure, vertex, motion(figure)).at;
    return to_shadow_clip(caster(at, figure.at.z) * figure.team.a);
}
