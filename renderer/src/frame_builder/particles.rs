//! Particles. The CPU only lists them: `particle_motion.wgsl` works out where each is from its layer and its emitter.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use hotcast_frame::Frame;

use crate::Quality;
use crate::art::{LayerGroup, Medium, Phase};
use crate::figures::Prop;
use crate::rng::KeyedRng;
use crate::vertex::Attributes;

/// Effects and missiles beyond these many in one picture are left out.
pub(crate) const MOST_EMITTERS: usize = 1 << 17;
const MOST_PARTICLES: usize = 1 << 20;
/// A decal up to this radius is flat enough as one quad.
const NARROW: f32 = 130.0;
/// In plain quality, the stride grows by one for every this many effects and missiles.
const THINNING_CROWD: usize = 250;
const MOST_THINNING: usize = 4;
const WHITE: f32 = 0xff_ffff as f32;

/// One effect or missile at one moment: seven texels of a texture.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Emitter {
    /// With z counted from the ground.
    pub(super) anchor: Vec3,
    /// How high the feet of its figure are.
    pub(super) feet: f32,
    pub(super) velocity: Vec3,
    /// The seconds since its stand phase began.
    pub(super) age: f32,
    pub(super) facing: Vec2,
    /// Scales the particles' sizes.
    pub(super) scale: f32,
    /// Scales distances along the ground.
    pub(super) spread: f32,
    pub(super) tint: Vec3,
    /// The least `cover` of its tinted layers.
    pub(super) cover: f32,
    /// The seconds since its birth and its death phases began. `death` is negative until then.
    pub(super) birth: f32,
    pub(super) death: f32,
    /// The opacity of its stand, and of its birth and death.
    pub(super) standing: f32,
    pub(super) remaining: f32,
    /// Half the size of the rectangle that its particles are strewn over.
    pub(super) tile: Vec2,
    pub(super) seed: f32,
    /// The share of each layer's particles that it has.
    pub(super) density: f32,
    /// Its pitch and roll, in radians.
    pub(super) tilt: Vec2,
    /// Red, green and blue that multiply all of its layers, as the digits of a whole number in base 256.
    wash: f32,
    unused: f32,
}

impl Emitter {
    pub(super) fn new(anchor: Vec3, age: f32, mut rng: KeyedRng) -> Self {
        Self {
            anchor,
            feet: anchor.z,
            velocity: Vec3::ZERO,
            age,
            facing: Vec2::X,
            scale: 1.0,
            spread: 1.0,
            tint: Vec3::ONE,
            cover: 0.0,
            birth: age,
            death: -1.0,
            standing: 1.0,
            remaining: 1.0,
            tile: Vec2::ZERO,
            seed: rng.unit() * (1 << 24) as f32,
            density: 1.0,
            tilt: Vec2::ZERO,
            wash: WHITE,
            unused: 0.0,
        }
    }

    /// Multiplies all of its layers by a red, green, blue and opacity.
    pub(super) fn wash(&mut self, [red, green, blue, alpha]: [u8; 4]) {
        self.wash = u32::from_be_bytes([0, red, green, blue]) as f32;
        let opacity = f32::from(alpha) / 255.0;
        self.standing *= opacity;
        self.remaining *= opacity;
    }

    /// How far from its anchor it shows.
    pub(super) fn reach(&self, group: &LayerGroup) -> f32 {
        let strewn = self.tile.element_sum();
        group.reach * self.scale.max(self.spread) + group.trail * self.velocity.length() + strewn
    }
}

/// Identifies one particle, for the shader to place.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct ParticleId {
    emitter: u32,
    layer: u16,
    index: u16,
}

impl Attributes for ParticleId {
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![0 => Uint32, 1 => Uint16x2];
}

#[derive(Debug, Default)]
pub(super) struct Particles {
    pub(super) emitters: Vec<Emitter>,
    pub(super) air: Vec<ParticleId>,
    pub(super) wide_decals: Vec<ParticleId>,
    pub(super) narrow_decals: Vec<ParticleId>,
    pub(super) lights: Vec<ParticleId>,
    pub(super) props: [Vec<ParticleId>; Prop::ALL.len()],
    /// The number of particles in all those lists.
    pub(super) total: usize,
    /// Layers that may be thinned draw one particle in every `stride`.
    stride: u16,
}

impl Particles {
    pub(super) fn begin(&mut self, frame: &Frame, quality: Quality) {
        let lists =
            [&mut self.air, &mut self.wide_decals, &mut self.narrow_decals, &mut self.lights];
        lists.into_iter().chain(&mut self.props).for_each(Vec::clear);
        self.emitters.clear();
        self.total = 0;
        let crowd = frame.effects.len() + frame.missiles.len();
        self.stride = match quality {
            Quality::Plain => (1 + crowd / THINNING_CROWD).min(MOST_THINNING) as u16,
            Quality::Full => 1,
        };
    }

    /// Lists the particles of the layers that are playing.
    pub(super) fn emit(&mut self, group: &LayerGroup, emitter: &Emitter) {
        if self.emitters.len() == MOST_EMITTERS || self.total > MOST_PARTICLES {
            return;
        }
        let place = self.emitters.len() as u32;
        self.emitters.push(*emitter);
        for run in &group.runs {
            let (clock, opacity) = match run.phase {
                Phase::Birth => (emitter.birth, emitter.remaining),
                Phase::Stand => (emitter.age, emitter.standing),
                Phase::Death => (emitter.death, emitter.remaining),
            };
            if opacity <= 0.0 || !(run.times[0]..run.times[1]).contains(&clock) {
                continue;
            }
            let list = match run.medium {
                Medium::Air => &mut self.air,
                Medium::Ground(size) if size * emitter.spread > NARROW => &mut self.wide_decals,
                Medium::Ground(_) => &mut self.narrow_decals,
                Medium::Light => &mut self.lights,
                Medium::Solid(prop) => &mut self.props[prop as usize],
            };
            let stride = if run.thins { self.stride } else { 1 };
            let count = ((f32::from(run.count) * emitter.density + 0.5) as u16).div_ceil(stride);
            let id = |nth| ParticleId { emitter: place, layer: run.row, index: nth * stride };
            list.extend((0..count).map(id));
            self.total += usize::from(count);
        }
    }
}
