//! A model, placed and animated as something in a frame.

mod attachment;
mod playback;
mod playback_builder;

use std::sync::Arc;

use glam::{Affine3A, Mat3, Vec2, Vec3, Vec4};
use hotcast_frame::{Effect, Figure, Frame, Projectile};

pub(crate) use playback::KeyHit;

use crate::model::parts::{Event, Sequence};
use crate::seed::Seed;
use crate::{Model, Texture};
use attachment::AttachPoint;
use playback::Playback;
use playback_builder::PlaybackBuilder;

/// A model, where it is, and what it has been playing.
#[derive(Clone, Debug)]
pub struct ModelInstance<'a> {
    /// From its own space to the world.
    pub placement: Affine3A,
    /// Its velocity. Its trail is drawn as if that had never changed.
    pub velocity: Vec3,
    /// Its team's red, green and blue.
    pub team: [u8; 3],
    /// Red, green, blue and opacity, which multiply its body's.
    pub tint: Vec4,
    /// What fills its replaceable textures, other than the team's.
    pub skin: Option<&'a Arc<Texture>>,
    pub(crate) model: &'a Arc<Model>,
    pub(crate) playback: Playback<'a>,
    pub(crate) seed: Seed,
}

/// Stands a model at a place, facing along a unit vector.
pub fn placement(at: Vec3, facing: Vec2, scale: f32) -> Affine3A {
    let axes = Mat3::from_cols(facing.extend(0.0), facing.perp().extend(0.0), Vec3::Z);
    Affine3A::from_mat3_translation(axes * scale, at)
}

impl<'a> ModelInstance<'a> {
    /// A figure of `frame`, with its `feet` at a place in the world.
    pub fn figure(model: &'a Arc<Model>, frame: &Frame, figure: &Figure, feet: Vec3) -> Self {
        let placement = placement(feet, figure.facing, figure.scale);
        let build = |builder: PlaybackBuilder<'a>| builder.figure(frame, figure);
        Self {
            velocity: (figure.facing * figure.speed).extend(0.0),
            tint: Vec4::from(figure.tint.map(f32::from)) / 255.0,
            ..Self::new(model, placement, Seed(figure.id.0), figure.animation.time, build)
        }
    }

    /// An effect, or the afterglow of one.
    pub fn effect(model: &'a Arc<Model>, effect: &Effect, placement: Affine3A) -> Self {
        let seed = Seed(effect.id.0).with(1);
        Self::new(model, placement, seed, effect.age, |builder| builder.effect(effect))
    }

    /// The same for one of `frame` that may have a [style](Effect::style).
    pub fn styled_effect(
        model: &'a Arc<Model>,
        frame: &Frame,
        effect: &Effect,
        placement: Affine3A,
    ) -> Self {
        let Some(style) = effect.style else { return Self::effect(model, effect, placement) };
        let placement = placement * Affine3A::from_mat3(style.axes());
        let names = style.names.map(|names| frame.art_name(names));
        let build = |builder: PlaybackBuilder<'a>| builder.scripted(names, style.ended_at);
        Self {
            tint: Vec4::from(style.tint.map(f32::from)) / 255.0,
            ..Self::new(model, placement, Seed(effect.id.0).with(1), style.time, build)
        }
    }

    /// A missile `at` a place in the world, which points the way that it goes.
    pub fn missile(model: &'a Arc<Model>, missile: &Projectile, at: Vec3) -> Self {
        let resting = missile.sprite.map_or(Vec2::X, |sprite| sprite.facing);
        let ahead = missile.velocity.normalize_or(resting.extend(0.0));
        let left = Vec3::Z.cross(ahead).normalize_or(Vec3::Y);
        let axes = Mat3::from_cols(ahead, left, ahead.cross(left));
        let (placement, seed) = (Affine3A::from_mat3_translation(axes, at), Seed(missile.id.0));
        Self {
            velocity: missile.velocity,
            ..Self::new(model, placement, seed.with(2), missile.age, PlaybackBuilder::missile)
        }
    }

    /// A doodad, at a frame's `time`. `seed` varies its animation from that of others.
    pub fn scenery(model: &'a Arc<Model>, placement: Affine3A, time: f32, seed: u64) -> Self {
        Self::new(model, placement, Seed(seed).with(3), time, PlaybackBuilder::scenery)
    }

    fn new(
        model: &'a Arc<Model>,
        placement: Affine3A,
        seed: Seed,
        age: f32,
        build: impl FnOnce(PlaybackBuilder<'a>) -> Playback<'a>,
    ) -> Self {
        let playback = build(PlaybackBuilder::new(model, seed, age));
        let (velocity, team, tint) = (Vec3::ZERO, [u8::MAX; 3], Vec4::ONE);
        Self { placement, velocity, team, tint, skin: None, model, playback, seed }
    }

    /// The sequence that it is playing, and the frame that it has reached; `None` once its body is gone.
    pub fn playing(&self) -> Option<(&'a Sequence, f64)> {
        let (run, moment) = self.playback.present()?;
        Some((&self.model.sequences()[run.sequence], moment.frame))
    }

    /// The placement for an effect at one of its places, such as `origin`, `overhead` or `hand,left`. If
    /// it has none such, it is the nearest kind that it has, or else a guess from its height.
    pub fn attachment(&self, tokens: &str) -> Affine3A {
        let parts = &self.model.parts;
        let own = match (attachment::find(parts, tokens), self.playback.present()) {
            (AttachPoint::Node(node), Some((_, moment))) => parts.place_of(node, &moment, None),
            (AttachPoint::Node(node), None) => Affine3A::from_translation(parts.nodes[node].pivot),
            (AttachPoint::Upright(share), _) => {
                Affine3A::from_translation(Vec3::Z * share * self.model.height())
            }
        };
        self.placement * own
    }

    /// Its placement at an earlier time of its playback.
    pub(crate) fn placement_at(&self, time: f64) -> Affine3A {
        let gone = self.velocity * (self.playback.now - time.max(0.0)) as f32;
        Affine3A::from_translation(-gone) * self.placement
    }

    /// The times that an event fired in the last `seconds`, each with its place in the world.
    pub(crate) fn event_hits<'e>(
        &self,
        (number, event): (usize, &'e Event),
        seconds: f32,
    ) -> impl Iterator<Item = (KeyHit<'e, i32>, Affine3A)> {
        let hits = self.playback.hits((&event.frames, |frame| *frame), event.period, seconds);
        hits.map(move |hit| {
            let place = self.model.parts.place_of(event.node, &hit.moment, None);
            let place = self.placement_at(hit.time) * place;
            let seed = self.seed.with(hit.seed.0).with(number as u64);
            (KeyHit { seed, ..hit }, place)
        })
    }

    /// A model that one of its events has spawned.
    pub(crate) fn child<'c>(
        &self,
        model: &'c Arc<Model>,
        (hit, place): &(KeyHit<'_, i32>, Affine3A),
    ) -> ModelInstance<'c> {
        let child = ModelInstance::new(model, *place, hit.seed, hit.age, PlaybackBuilder::one_shot);
        ModelInstance { team: self.team, ..child }
    }
}
