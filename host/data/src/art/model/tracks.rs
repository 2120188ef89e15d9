//! Animated values.

use glam::{Quat, Vec3, Vec4};
use hotcast_assets::parts::{Interpolation, Key, Motion, Track};
use wc3::model::animation::{self as file, Animatable, TrackValue};

use super::{Fault, Reader, at_most};

const MOST_KEYS: usize = 1 << 16;

impl Reader<'_> {
    /// The length of a global sequence.
    pub(super) fn period(&self, id: Option<u32>) -> Result<Option<i32>, Fault> {
        let length = |id: u32| {
            let count = self.periods.len();
            let length = self.periods.get(id as usize).ok_or_else(|| {
                format!("it refers to global sequence {id}, but the model has only {count}")
            })?;
            Ok(i32::try_from(*length).unwrap_or(i32::MAX))
        };
        id.map(length).transpose()
    }

    pub(super) fn track<F: TrackValue, T: Copy>(
        &self,
        track: Option<&file::Track<F>>,
        rest: T,
        convert: impl Fn(F) -> T,
    ) -> Result<Track<T>, Fault> {
        let Some(track) = track else { return Ok(rest.into()) };
        let plain = track.step_keys().or(track.linear_keys()).unwrap_or_default();
        let curved = track.hermite_keys().or(track.bezier_keys()).unwrap_or_default();
        at_most("key", plain.len() + curved.len(), MOST_KEYS)?;
        let plain = plain.iter().map(|key| (key.frame, [key.value; 3]));
        let curved = curved.iter().map(|it| (it.frame, [it.value, it.in_tangent, it.out_tangent]));
        let mut keys = Vec::from_iter(plain.chain(curved).map(|(frame, values)| {
            let [value, tangents @ ..] = values.map(&convert);
            Key { frame, value, tangents }
        }));
        keys.sort_by_key(|key| key.frame);
        let interpolation = match track.interpolation() {
            file::Interpolation::Step => Interpolation::Step,
            file::Interpolation::Linear => Interpolation::Linear,
            file::Interpolation::Hermite => Interpolation::Hermite,
            file::Interpolation::Bezier => Interpolation::Bezier,
        };
        Ok(Track { rest, keys, interpolation, period: self.period(track.global_sequence_id())? })
    }

    /// A number that is `usual` at rest unless the file says otherwise.
    pub(super) fn number(&self, number: &Animatable<f32>, usual: f32) -> Result<Track<f32>, Fault> {
        self.track(number.track(), number.value().copied().unwrap_or(usual), |it| it)
    }

    /// A position in a list. One that is animated often has no real value at rest.
    pub(super) fn position(&self, position: &Animatable<u32>) -> Result<Track<u32>, Fault> {
        let track =
            self.track(position.track(), position.value().copied().unwrap_or(0), |it| it)?;
        Ok(Track { rest: track.keys.first().map_or(track.rest, |key| key.value), ..track })
    }

    pub(super) fn visibility(&self, track: &Option<file::Track<f32>>) -> Result<Track<f32>, Fault> {
        self.track(track.as_ref(), 1.0, |it| it)
    }

    /// Keys always have blue first. `at_rest` puts the other value in order.
    pub(super) fn color(
        &self,
        color: &Animatable<[f32; 3]>,
        at_rest: impl Fn([f32; 3]) -> Vec3,
    ) -> Result<Track<Vec3>, Fault> {
        self.track(color.track(), color.value().copied().map_or(Vec3::ONE, at_rest), blue_first)
    }

    /// A fixed colour of an emitter's or a ribbon's, which has blue first only in text.
    pub(super) fn fixed_color(&self, color: [f32; 3]) -> Vec3 {
        if self.is_text { blue_first(color) } else { color.into() }
    }

    pub(super) fn motion(
        &self,
        translation: &Option<file::Track<[f32; 3]>>,
        rotation: &Option<file::Track<[f32; 4]>>,
        scale: &Option<file::Track<[f32; 3]>>,
    ) -> Result<Motion, Fault> {
        // Exporters round rotations, and write zeros for tangents that they do not have.
        let unit = |it: [f32; 4]| Quat::from_vec4(Vec4::from(it).normalize_or(Vec4::W));
        Ok(Motion {
            translation: self.track(translation.as_ref(), Vec3::ZERO, Vec3::from)?,
            rotation: self.track(rotation.as_ref(), Quat::IDENTITY, unit)?,
            scale: self.track(scale.as_ref(), Vec3::ONE, Vec3::from)?,
        })
    }
}

pub(super) fn blue_first([blue, green, red]: [f32; 3]) -> Vec3 {
    Vec3::new(red, green, blue)
}
