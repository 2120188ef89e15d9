//! Particles. The CPU only lists them: `motes.wgsl` works out where each is from its layer and its emitter.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use hotcast_frame::Frame;

use crate::Quality;
use crate::art::{Act, Medium, Phase};
use crate::dice::Dice;
use crate::figures::Prop;
use crate::vertex::Attributes;

/// Effects and missiles beyond these many in one picture are left out.
pub(crate) const MOST_EMITTERS: usize = 1 << 17;
const MOST_PARTICLES: usize = 1 << 20;
/// A decal up to this radius is flat enough as one quad.
const NARROW: f32 = 130.0;
/// In plain quality, layers thin out by one more step for each so many effects and missiles.
const THINNING_CROWD: usize = 250;
const MOST_THINNING: usize = 4;

/// One effect or missile at one moment: six texels of a texture.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Emitter {
    /// With z counted from the ground.
    pub(super) anchor: Vec3,
    /// How high the feet of its figure are.
    pub(super) feet: f32,
    pub(super) velocity: Vec3,
    /// The clock of its stand.
    pub(super) age: f32,
    pub(super) facing: Vec2,
    /// The multiple of particles' sizes.
    pub(super) scale: f32,
    /// The multiple of distances along the ground.
    pub(super) spread: f32,
    pub(super) tint: Vec3,
    /// The least `cover` of its tinted layers.
    pub(super) cover: f32,
    /// The clocks of its birth, and of its death, which is negative until then.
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
}

impl Emitter {
    pub(super) fn new(anchor: Vec3, age: f32, mut dice: Dice) -> Self {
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
            seed: dice.unit() * (1 << 24) as f32,
            density: 1.0,
        }
    }

    /// How far from its anchor it shows.
    pub(super) fn reach(&self, act: &Act) -> f32 {
        let strewn = self.tile.element_sum();
        act.reach * self.scale.max(self.spread) + act.trail * self.velocity.length() + strewn
    }
}

/// One particle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Mote {
    emitter: u32,
    layer: u16,
    index: u16,
}

impl Attributes for Mote {
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![0 => Uint32, 1 => Uint16x2];
}

#[derive(Debug, Default)]
pub(super) struct Sprays {
    pub(super) emitters: Vec<Emitter>,
    pub(super) air: Vec<Mote>,
    pub(super) wide_decals: Vec<Mote>,
    pub(super) narrow_decals: Vec<Mote>,
    pub(super) lights: Vec<Mote>,
    pub(super) props: [Vec<Mote>; Prop::ALL.len()],
    /// In all those lists.
    pub(super) particles: usize,
    /// A layer that thins has one in every so many of its particles.
    stride: u16,
}

impl Sprays {
    pub(super) fn begin(&mut self, frame: &Frame, quality: Quality) {
        let lists =
            [&mut self.air, &mut self.wide_decals, &mut self.narrow_decals, &mut self.lights];
        lists.into_iter().chain(&mut self.props).for_each(Vec::clear);
        self.emitters.clear();
        self.particles = 0;
        let crowd = frame.effects.len() + frame.missiles.len();
        self.stride = match quality {
            Quality::Plain => (1 + crowd / THINNING_CROWD).min(MOST_THINNING) as u16,
            Quality::Full => 1,
        };
    }

    /// Lists the particles of the layers that are playing.
    pub(super) fn emit(&mut self, act: &Act, emitter: &Emitter) {
        if self.emitters.len() == MOST_EMITTERS || self.particles > MOST_PARTICLES {
            return;
        }
        let place = self.emitters.len() as u32;
        self.emitters.push(*emitter);
        for run in &act.runs {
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
            let mote = |nth| Mote { emitter: place, layer: run.row, index: nth * stride };
            list.extend((0..count).map(mote));
            self.particles += usize::from(count);
        }
    }
}
