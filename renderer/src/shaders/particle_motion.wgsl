// Works out where a particle is from its layer, its emitter and its number. `docs/reference/art.md` explains a layer's
// keys, and `Emitter` in `particles.rs` an emitter's.

// `Lie` in `layer.rs`.
const FACING = 0u;
const LEVEL = 1u;
const GROUND = 2u;
const UPRIGHT = 3u;
const STREAK = 4u;
const TRAILING = 5u;
const RIBBON = 6u;

// `Phase` in `layer.rs`.
const BIRTH = 0.0;
const STAND = 1.0;

const EMITTERS_PER_ROW = 256u;
// The share of a turn between one particle of a stream and the next, which never makes a pattern.
const GOLDEN = 0.381966;

struct ParticleId {
    @location(0) emitter: u32,
    @location(1) layer_and_index: vec2u,
}

struct Layer {
    young: vec3f, opacity: f32,
    old: vec3f, cover: f32,
    size: vec2f, radius: vec2f,
    height: vec2f, arc: f32, length: f32,
    count: f32, life: f32, delay: f32, phase: f32,
    scatter: f32, fill: f32, fan: f32, orbit: f32,
    spin: f32, twist: f32, glow: f32, flicker: f32,
    offset: vec3f, tinted: f32,
    lie: u32, cell: u32,
}

struct Emitter {
    anchor: vec3f, feet: f32,
    velocity: vec3f, age: f32,
    facing: vec2f, scale: f32, spread: f32,
    tint: vec3f, cover: f32,
    birth: f32, death: f32, standing: f32, remaining: f32,
    tile: vec2f, seed: f32, density: f32,
    tilt: vec2f, wash: f32,
}

fn layer_texel(column: u32, row: u32) -> vec4f {
    return textureLoad(layers, vec2u(column, row), 0);
}

fn layer_of(row: u32) -> Layer {
    let a = layer_texel(0u, row);
    let b = layer_texel(1u, row);
    let c = layer_texel(2u, row);
    let d = layer_texel(3u, row);
    let e = layer_texel(4u, row);
    let f = layer_texel(5u, row);
    let g = layer_texel(6u, row);
    let h = layer_texel(7u, row);
    let i = layer_texel(8u, row);
    return Layer(
        a.xyz, a.w, b.xyz, b.w, c.xy, c.zw, d.xy, d.z, d.w, e.x, e.y, e.z, e.w,
        f.x, f.y, f.z, f.w, g.x, g.y, g.z, g.w, h.xyz, h.w, u32(i.x), u32(i.y),
    );
}

fn emitter_texel(column: u32, place: u32) -> vec4f {
    return textureLoad(emitters, vec2u(place % EMITTERS_PER_ROW * 7u + column, place / EMITTERS_PER_ROW), 0);
}

fn emitter_of(place: u32) -> Emitter {
    let a = emitter_texel(0u, place);
    let b = emitter_texel(1u, place);
    let c = emitter_texel(2u, place);
    let d = emitter_texel(3u, place);
    let e = emitter_texel(4u, place);
    let f = emitter_texel(5u, place);
    let g = emitter_texel(6u, place);
    return Emitter(a.xyz, a.w, b.xyz, b.w, c.xy, c.z, c.w, d.xyz, d.w, e.x, e.y, e.z, e.w, f.xy, f.z, f.w, g.xy, g.z);
}

// A particle at one moment.
struct Particle {
    layer: Layer,
    emitter: Emitter,
    // Its number, and eight numbers from 0 to 1 that are its own until it is born again.
    index: f32,
    random: vec4f,
    spare: vec4f,
    // The seconds that its layer has been playing.
    clock: f32,
    // How far it is through its life, and whether it is in it.
    progress: f32,
    alive: f32,
    // The opacity of its emitter.
    presence: f32,
}

// `end` is 0 or 1: the end of a length of ribbon. A ribbon is one particle's whole path, drawn at once.
fn particle(id: ParticleId, end: f32) -> Particle {
    var p: Particle;
    p.layer = layer_of(id.layer_and_index.x);
    p.emitter = emitter_of(id.emitter);
    p.index = f32(id.layer_and_index.y);
    let stands = p.layer.phase == STAND;
    let once = select(p.emitter.death, p.emitter.birth, p.layer.phase == BIRTH);
    p.clock = select(once, p.emitter.age, stands) - p.layer.delay;
    p.presence = select(p.emitter.remaining, p.emitter.standing, stands);

    // A stream's particles are born in turn, and again as they die. A burst's are born together.
    let is_ribbon = p.layer.lie == RIBBON;
    let count = max(round(p.layer.count * p.emitter.density), 1.0);
    let lives = select(0.0, p.clock / p.layer.life - f32(stands) * p.index / count, p.layer.life > 0.0);
    let generation = select(u32(lives + 1.0) * 512u + id.layer_and_index.y, 0u, is_ribbon);
    // A layer is told from the others by its values, so that adding a look does not reshuffle the rest.
    let layer_key = bitcast<u32>(p.layer.size.x + p.layer.life * 7.0 + p.layer.count * 131.0 + p.layer.opacity);
    let key = (u32(p.emitter.seed) + layer_key) * 0x9e3779b1u + generation * 0x85ebca77u;
    p.random = hashes(key + vec4u(0u, 1u, 2u, 3u) * 0x632be5abu);
    p.spare = hashes(key + vec4u(4u, 5u, 6u, 7u) * 0x632be5abu);

    p.progress = select(lives / (1.0 - p.layer.scatter * 0.3 * p.spare.w), fract(lives), stands);
    // A stream is whole from the start, unless it would then trail from before its missile was fired.
    let is_born = lives >= 0.0 || all(p.emitter.velocity == vec3f(0.0));
    p.alive = f32(is_born && p.progress < 1.0);
    if is_ribbon {
        p.progress = min((p.index + end) / count, p.clock / p.layer.life);
        p.alive = select(saturate((1.0 - lives) * 3.0), 1.0, stands);
        p.index = 0.0;
    }
    return p;
}

// A burst starts fast and slows; a stream flows evenly.
fn travel(p: Particle, progress: f32) -> f32 {
    return select(progress * (2.0 - progress), progress, p.layer.phase == STAND);
}

// A multiple from 1 down to what `scatter` allows.
fn varied(p: Particle, die: f32) -> f32 {
    return 1.0 - p.layer.scatter * die;
}

// The way from the anchor that a particle lies along, at some point of its life.
fn heading(p: Particle, progress: f32) -> vec2f {
    let l = p.layer;
    let is_stream = l.phase == STAND && l.life > 0.0;
    let place = select(p.index / l.count + f32(l.fan < 1.0) * (0.5 / l.count + 0.5), p.index * GOLDEN, is_stream);
    let stray = select(l.scatter * 1.5 / l.count, max(l.scatter, l.fill), is_stream);
    let spoke = fract(place + (p.random.x - 0.5) * stray + 0.5) - 0.5;
    return rotated(bearing(spoke * l.fan + l.orbit * p.clock + l.twist * progress), p.emitter.facing);
}

// An offset from an emitter's anchor, rolled about the way that it faces and then pitched.
fn tilted(e: Emitter, offset: vec3f) -> vec3f {
    if all(e.tilt == vec2f(0.0)) {
        return offset;
    }
    let left = vec2f(-e.facing.y, e.facing.x);
    let aside_and_up = rotated(vec2f(dot(offset.xy, left), offset.z), bearing(e.tilt.y / TAU));
    let up_and_ahead = rotated(vec2f(aside_and_up.y, dot(offset.xy, e.facing)), bearing(e.tilt.x / TAU));
    return vec3f(e.facing * up_and_ahead.y + left * aside_and_up.x, up_and_ahead.x);
}

// Where a particle is at some point of its life, with z counted from the ground.
fn whereabouts(p: Particle, progress: f32) -> vec3f {
    let l = p.layer;
    let e = p.emitter;
    let t = travel(p, progress);
    let out = mix(l.radius.x, l.radius.y, t) * select(varied(p, p.random.y), sqrt(p.random.y), l.fill > 0.0);
    let up = (mix(l.height.x, l.height.y, t) + l.arc * 4.0 * progress * (1.0 - progress)) * varied(p, p.random.z);
    let level = heading(p, progress) * out + rotated(l.offset.xy, e.facing);
    let strewn = (p.spare.xy * 2.0 - 1.0) * e.tile;
    let left_behind = e.velocity * (progress * l.life * f32(l.phase == STAND));
    return e.anchor + tilted(e, vec3f(level * e.spread + strewn, (up + l.offset.z) * e.scale)) - left_behind;
}

// What lies on the ground or alone in a plane grows with the area that its effect marks.
fn size_of(p: Particle) -> f32 {
    let covers_area = p.layer.lie == GROUND || p.layer.lie > RIBBON || p.layer.lie == LEVEL;
    let size = mix(p.layer.size.x, p.layer.size.y, travel(p, p.progress)) * varied(p, p.random.w * 0.5);
    return size * select(p.emitter.scale, p.emitter.spread, covers_area);
}

fn length_of(p: Particle) -> f32 {
    return p.layer.length * p.emitter.scale * varied(p, p.random.w * 0.6);
}

// How far it has turned on the spot.
fn turns_of(p: Particle) -> f32 {
    return select(p.layer.spin * p.clock + p.spare.z * saturate(p.layer.scatter * 4.0), 0.0, p.layer.spin == 0.0);
}

fn color_of(p: Particle) -> vec3f {
    let wash = vec3f((vec3u(u32(p.emitter.wash)) >> vec3u(16u, 8u, 0u)) & vec3u(255u)) / 255.0;
    return mix(p.layer.young, p.layer.old, p.progress) * mix(vec3f(1.0), p.emitter.tint, p.layer.tinted) * wash;
}

// From 0 to 1 and back over its life, with `fall` of that life spent going.
fn vigour(p: Particle, fall: f32) -> f32 {
    let is_sudden = p.layer.phase != STAND || p.layer.lie == RIBBON;
    let envelope = min(select(p.progress / 0.12, 1.0, is_sudden), (1.0 - p.progress) / fall);
    return select(1.0, saturate(envelope), p.layer.life > 0.0) * p.alive * p.presence;
}

fn opacity_of(p: Particle) -> f32 {
    let flutter = noise(vec2f(p.clock * 16.0, p.spare.z * 97.0)).x;
    return p.layer.opacity * vigour(p, 0.55) * (1.0 - p.layer.flicker * flutter);
}

// The way that a particle is going, or failing that the way that its emitter faces.
fn course(p: Particle) -> vec3f {
    var way = p.emitter.velocity;
    if p.layer.lie != TRAILING {
        way = whereabouts(p, p.progress) - whereabouts(p, p.progress - 0.02);
    }
    return normalize(way + vec3f(p.emitter.facing, 0.0) * 1e-3);
}
