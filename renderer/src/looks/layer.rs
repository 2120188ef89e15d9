//! One layer of a look: a set of like particles, each placed from its age alone.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, Vec3};
use serde::Deserialize;

use crate::Lens;
use crate::color::Color;
use crate::dice::Dice;
use crate::sprites::{Form, Ink, Sprite, Sprites};

/// How far sprites are brought towards the camera, so that they show on the figure that
/// they surround rather than inside it.
const NUDGE: f32 = 22.0;

/// The head of `art/looks.toml` explains each field.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Layer {
    form: Form,
    lie: Lie,
    count: u32,
    life: Option<f32>,
    once: bool,
    color: Ramp<Color>,
    opacity: f32,
    cover: f32,
    size: Ramp<f32>,
    length: f32,
    radius: Ramp<f32>,
    height: Ramp<f32>,
    arc: f32,
    scatter: f32,
    orbit: f32,
    spin: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            form: Form::Glow,
            lie: Lie::Facing,
            count: 1,
            life: None,
            once: false,
            color: Ramp::Steady(Color::WHITE),
            opacity: 1.0,
            cover: 0.25,
            size: Ramp::Steady(20.0),
            length: 0.0,
            radius: Ramp::Steady(0.0),
            height: Ramp::Steady(0.0),
            arc: 0.0,
            scatter: 0.0,
            orbit: 0.0,
            spin: 0.0,
        }
    }
}

/// Which way a particle's quad lies.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Lie {
    Facing,
    Level,
    Ground,
    Upright,
    Outward,
    Trailing,
}

/// A value that holds, or goes from one thing to another over a particle's life.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged)]
enum Ramp<T> {
    Steady(T),
    Changing([T; 2]),
}

impl Ramp<f32> {
    fn at(self, progress: f32) -> f32 {
        match self {
            Self::Steady(value) => value,
            Self::Changing([from, to]) => from.lerp(to, progress),
        }
    }
}

impl Ramp<Color> {
    fn at(self, progress: f32) -> Color {
        match self {
            Self::Steady(color) => color,
            Self::Changing([from, to]) => Color(from.0.lerp(to.0, progress)),
        }
    }
}

/// One effect or projectile at one moment.
#[derive(Debug)]
pub(super) struct Emitter {
    pub(super) anchor: Vec3,
    pub(super) feet: Vec3,
    pub(super) velocity: Vec3,
    pub(super) scale: f32,
    pub(super) age: f32,
    pub(super) opacity: f32,
    pub(super) tint: Color,
    pub(super) dice: Dice,
}

/// Where one particle is in its life.
#[derive(Debug, PartialEq)]
struct Moment {
    /// How many times it has been born before.
    generation: u64,
    /// The seconds since it last was.
    age: f32,
    /// From 0 to 1.
    progress: f32,
    opacity: f32,
}

impl Layer {
    /// `None` before the particle's birth, and after its only life.
    fn moment(&self, particle: u32, effect_age: f32) -> Option<Moment> {
        let Some(life) = self.life else {
            return Some(Moment { generation: 0, age: 0.0, progress: 0.0, opacity: 1.0 });
        };
        let delay = if self.once { 0.0 } else { particle as f32 / self.count as f32 };
        let lives = effect_age / life - delay;
        if lives < 0.0 || (self.once && lives >= 1.0) {
            return None;
        }
        let progress = lives.fract();
        let rise = if self.once { 1.0 } else { progress / 0.12 };
        let opacity = rise.min((1.0 - progress) / 0.55).min(1.0);
        Some(Moment { generation: lives as u64, age: progress * life, progress, opacity })
    }
}

impl Emitter {
    pub(super) fn draw(&self, layers: &[Layer], lens: &Lens, out: &mut Sprites) {
        if self.opacity <= 0.0 {
            return;
        }
        for (key, layer) in (0..).zip(layers) {
            let dice = self.dice.with(key);
            for particle in 0..layer.count {
                let Some(moment) = layer.moment(particle, self.age) else { continue };
                let sprite = self.particle(layer, particle, &moment, dice, lens);
                match layer.lie {
                    Lie::Ground => out.ground.push(sprite),
                    _ => out.air.push(sprite),
                }
            }
        }
    }

    fn particle(&self, layer: &Layer, index: u32, now: &Moment, dice: Dice, lens: &Lens) -> Sprite {
        let mut dice = dice.with(index.into()).with(now.generation);
        let mut vary = || 1.0 - layer.scatter * dice.unit();
        // A burst starts fast and slows; a stream flows evenly.
        let t = now.progress;
        let travel = if layer.once { t * (2.0 - t) } else { t };

        let bearing = index as f32 / layer.count as f32 + vary() * 2.0 + layer.orbit * self.age;
        let outward = Vec2::from_angle(bearing * TAU) * layer.radius.at(travel) * vary();
        let height = (layer.height.at(travel) + layer.arc * 4.0 * t * (1.0 - t)) * vary();
        let offset = outward.extend(height) * self.scale;
        let left_behind = self.velocity * now.age;
        let at = self.anchor + offset - left_behind;

        let size = layer.size.at(travel) * self.scale * vary().midpoint(1.0);
        let length = layer.length * self.scale * vary().midpoint(1.0);
        let angle = if layer.spin == 0.0 { 0.0 } else { (layer.spin * self.age + vary()) * TAU };
        let ink = Ink {
            form: layer.form,
            color: Color(layer.color.at(t).0 * self.tint.0),
            opacity: layer.opacity * now.opacity * self.opacity,
            cover: layer.cover,
        };
        let near = |point| lens.nearer(point, NUDGE * self.scale);
        let strip = |from: Vec3, along: Vec3| {
            let to = from + along.normalize_or(Vec3::Z) * length;
            Sprite::strip(lens, [from, to], size, ink)
        };
        match layer.lie {
            Lie::Facing => Sprite::facing(lens, near(at), size, angle, ink),
            Lie::Level => Sprite::level(at, size, angle, ink),
            Lie::Ground => Sprite::level(at.with_z(0.0), size, angle, ink),
            Lie::Upright => strip(near(self.feet + offset), Vec3::Z),
            Lie::Outward => strip(near(at), offset),
            Lie::Trailing => strip(at, -self.velocity),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn showing(layer: &Layer, age: f32) -> usize {
        (0..layer.count).filter_map(|particle| layer.moment(particle, age)).count()
    }

    #[test]
    fn a_burst_is_born_together_and_lives_once() {
        let burst = Layer { count: 8, life: Some(0.5), once: true, ..Layer::default() };
        assert_eq!([0.0, 0.4, 0.5, 3.0].map(|age| showing(&burst, age)), [8, 8, 0, 0]);
    }

    #[test]
    fn a_stream_builds_up_over_one_life_and_then_holds() {
        let stream = Layer { count: 8, life: Some(1.0), ..Layer::default() };
        assert_eq!([0.0, 0.45, 1.0, 30.0].map(|age| showing(&stream, age)), [1, 4, 8, 8]);
    }
}
