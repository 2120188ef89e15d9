//! One layer of a look: a set of like particles, which `particle_motion.wgsl` places from their age alone.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use serde::Deserialize;

use super::values::{Count, Distance, Ramp, Seconds, Share, Size, Turns, Within};
use crate::color::Color;
use crate::figures::Prop;

/// The cells of the atlas that are kept for forms. Textures come after them.
pub(crate) const FORM_CELLS: u32 = 24;

/// A built-in picture for a particle. `forms.wgsl` draws them, and numbers them in this order.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Form {
    #[default]
    Glow,
    Orb,
    Star,
    Ring,
    Halo,
    Puff,
    Flame,
    Beam,
    Band,
    Streak,
    Arc,
    Rays,
    Swirl,
    Runes,
    Sigil,
    Net,
    Cracks,
    Splat,
    Flake,
    Bubble,
    Cross,
    Skull,
    Eye,
    Snore,
}

/// Which way a particle lies. `particle_motion.wgsl` numbers these in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Orientation {
    #[default]
    Facing,
    Level,
    Ground,
    Upright,
    Streak,
    Trailing,
    Ribbon,
    Light,
}

/// The part of an effect's life that a layer plays in. `particle_motion.wgsl` numbers these in the same order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Birth,
    Stand,
    Death,
}

/// A layer as it is written. `docs/reference/art.md` explains each key.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Layer {
    form: Option<Form>,
    texture: Option<String>,
    mesh: Option<Prop>,
    lie: Orientation,
    count: Option<Count>,
    life: Seconds,
    delay: Seconds,
    color: Option<Ramp<Color>>,
    tinted: bool,
    opacity: Option<Share>,
    cover: Option<Share>,
    glow: Option<Within<0, 8>>,
    flicker: Share,
    size: Option<Ramp<Size>>,
    length: Size,
    radius: Ramp<Distance>,
    height: Ramp<Distance>,
    offset: [Distance; 3],
    arc: Distance,
    scatter: Share,
    fill: bool,
    fan: Option<Share>,
    orbit: Turns,
    twist: Turns,
    spin: Turns,
}

/// A layer as `particle_motion.wgsl` reads it: one row of a texture.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct LayerRow([[f32; 4]; 9]);

/// What draws a layer's particles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Medium {
    Air,
    /// With the largest radius of a decal.
    Ground(f32),
    Light,
    Solid(Prop),
}

/// What the CPU needs to know of a layer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Run {
    pub(crate) row: u16,
    pub(crate) count: u16,
    pub(crate) phase: Phase,
    /// When it starts and stops, in seconds from the start of its phase.
    pub(crate) times: [f32; 2],
    pub(crate) medium: Medium,
    /// Whether some of its particles may be skipped to save time.
    pub(crate) thins: bool,
    /// How far from its anchor it shows.
    pub(crate) reach: f32,
    /// The seconds of a missile's flight that it trails over.
    pub(crate) trail: f32,
}

impl Layer {
    /// Checks the keys against each other. `texture` finds a texture's place by its name.
    pub(super) fn compile(
        &self,
        phase: Phase,
        row: u16,
        texture: impl Fn(&str) -> Result<u32, String>,
    ) -> Result<(Run, LayerRow), String> {
        let cell = match (self.form, &self.texture, self.mesh) {
            (None, Some(name), None) => FORM_CELLS + texture(name)?,
            (form, None, None) | (form @ None, None, _) => form.unwrap_or_default() as u32,
            _ => return Err("a layer takes only one of `form`, `texture` and `mesh`".into()),
        };
        self.check(phase)?;

        let (life, delay) = (self.life.0, self.delay.0);
        let count = self.count.map_or(1, |count| count.0);
        let size = self.size.unwrap_or(Ramp([Within(20.0); 2]));
        let offset = Vec3::from(self.offset.map(|along| along.0));
        let travel = self.radius.furthest() + self.height.furthest() + self.arc.0.abs();
        let run = Run {
            row,
            count,
            phase,
            times: [delay, if phase == Phase::Stand { f32::INFINITY } else { delay + life }],
            medium: match (self.mesh, self.lie) {
                (Some(prop), _) => Medium::Solid(prop),
                (None, Orientation::Ground) => Medium::Ground(size.furthest()),
                (None, Orientation::Light) => Medium::Light,
                (None, _) => Medium::Air,
            },
            thins: count > 4 && self.lie != Orientation::Ribbon,
            reach: offset.length() + travel + size.furthest() + self.length.0,
            trail: life,
        };

        let [young, old] = self.color.map_or([Color::WHITE; 2], |ramp| ramp.0);
        let ([size_0, size_1], [out_0, out_1]) = (size.ends(), self.radius.ends());
        let [up_0, up_1] = self.height.ends();
        let or = |share: Option<Share>, usual| share.map_or(usual, |share| share.0);
        let row = LayerRow([
            young.0.extend(or(self.opacity, 1.0)).into(),
            old.0.extend(or(self.cover, 0.5)).into(),
            [size_0, size_1, out_0, out_1],
            [up_0, up_1, self.arc.0, self.length.0],
            [count.into(), life, delay, f32::from(phase as u8)],
            [self.scatter.0, self.fill.into(), or(self.fan, 1.0), self.orbit.0],
            [self.spin.0, self.twist.0, self.glow.map_or(1.0, |glow| glow.0), self.flicker.0],
            offset.extend(self.tinted.into()).into(),
            [f32::from(self.lie as u8), cell as f32, 0.0, 0.0],
        ]);
        Ok((run, row))
    }

    fn check(&self, phase: Phase) -> Result<(), &'static str> {
        let is_strip =
            matches!(self.lie, Orientation::Upright | Orientation::Streak | Orientation::Trailing);
        if self.mesh.is_some()
            && matches!(self.lie, Orientation::Ground | Orientation::Ribbon | Orientation::Light)
        {
            Err("a mesh cannot lie as `ground`, `ribbon` or `light`")
        } else if self.mesh.is_none() && is_strip && self.length.0 == 0.0 {
            Err("a layer that lies as `upright`, `streak` or `trailing` needs a `length`")
        } else if self.life.0 == 0.0 && phase != Phase::Stand {
            Err("a layer of `birth` or `death` plays once, so it needs a `life`")
        } else if self.life.0 == 0.0
            && matches!(self.lie, Orientation::Ribbon | Orientation::Streak)
        {
            Err("a `ribbon` or a `streak` follows a particle's path, so it needs a `life`")
        } else if phase == Phase::Death && self.delay.0 + self.life.0 > 1.001 {
            Err("a death lasts one second, so `delay` and `life` must add up to 1 at most")
        } else {
            Ok(())
        }
    }
}
