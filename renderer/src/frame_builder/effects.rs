//! Spell and buff art, through its birth, stand and death.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hotcast_assets::Canvas;
use hotcast_frame::{Effect, Figure};

use super::figure_instances::FigureInstances;
use super::look_cache::LookCache;
use super::particles::{Emitter, Particles};
use super::{Context, game_models};
use crate::art::Role;
use crate::color::Color;
use crate::figures::{Attachment, FigureMetrics};
use crate::model_cache::LoadState;
use crate::rng::KeyedRng;
use crate::team_color;

/// The seconds over which a stand fades in.
const FADE_IN: f32 = 0.12;
/// The seconds over which a one-shot's stand fades out, at the end of its second.
const ONE_SHOT_FADE: f32 = 0.45;
/// The seconds over which a lasting effect fades out. It is short, so that the effect ends with its status.
const LASTING_FADE: f32 = 0.3;
/// The least radius of an effect whose look is weather.
const LEAST_SHOWER: f32 = 150.0;

pub(super) fn gather(
    cx: &Context,
    look_cache: &mut LookCache,
    particles: &mut Particles,
    figure_instances: &mut FigureInstances,
    canvas: &mut Canvas,
) {
    for effect in &cx.frame.afterglow {
        if let LoadState::Ready(model) = look_cache.model(cx, effect.art) {
            game_models::effect(cx, effect, model, canvas);
        }
    }
    for effect in &cx.frame.effects {
        match look_cache.model(cx, effect.art) {
            LoadState::Ready(model) => {
                game_models::effect(cx, effect, model, canvas);
                continue;
            }
            LoadState::Loading => continue,
            LoadState::Missing => {}
        }
        let (look, stand_in) = look_cache.look(cx, Some(effect.art), Role::Effect);
        let bearer = effect.on.and_then(|id| cx.figure(id));
        let (metrics, facing) = match bearer {
            Some((_, figure, metrics)) => (metrics, figure.facing),
            None => (FigureMetrics::USUAL, effect.facing),
        };
        let asked = effect.attachment.and_then(|art| look_cache.attachment(cx, art));
        let attachment = asked.unwrap_or(look.attach);
        let game_model = bearer.and_then(|(_, figure, _)| on_model(cx, figure, attachment));
        let anchor = game_model.unwrap_or_else(|| effect.at + attachment.offset(metrics, facing));

        let mut emitter = Emitter::new(anchor, effect.age, KeyedRng::new(effect.id.0));
        emitter.feet = effect.at.z;
        emitter.facing = effect.facing.normalize_or(Vec2::X);
        if look.is_weather() {
            // The square has the area of the effect's circle.
            emitter.tile = Vec2::splat(effect.radius.max(LEAST_SHOWER) * PI.sqrt() / 2.0);
        } else if effect.radius > 0.0 && look.radius > 0.0 {
            emitter.spread = effect.radius / look.radius;
            emitter.scale = emitter.spread.sqrt().min(2.0);
        } else {
            emitter.scale = (metrics.girth / FigureMetrics::USUAL.girth).sqrt();
            emitter.spread = emitter.scale;
        }
        let team = || effect.team.map(|team| Color::bytes(team_color(team)));
        emitter.tint = stand_in.or_else(team).unwrap_or(Color::WHITE).0;
        live(&mut emitter, effect);

        if let Some((place, ..)) = bearer {
            figure_instances.apply_look(place, look, emitter.standing);
        }
        if cx.sees(anchor, emitter.reach(&look.as_effect)) {
            particles.emit(&look.as_effect, &emitter);
        }
    }
}

/// The position of an effect on a figure that is drawn with one of the game's models.
#[inline]
fn on_model(cx: &Context, figure: &Figure, attachment: Attachment) -> Option<Vec3> {
    cx.figure_models.game_model(figure).filter(|_| attachment != Attachment::default())?;
    let at = Vec3::from(game_models::attachment(cx, figure, &attachment.tokens())?.translation);
    Some(at - Vec3::Z * cx.view.projection.terrain.height_at(at.xy()))
}

/// Sets how far through its life an emitter is. A one-shot has no death.
fn live(emitter: &mut Emitter, effect: &Effect) {
    let left = match effect.ending {
        None => 1.0,
        Some(ending) if effect.is_one_shot() => (1.0 - ending) / ONE_SHOT_FADE,
        Some(ending) => {
            emitter.death = ending;
            1.0 - ending / LASTING_FADE
        }
    };
    emitter.standing = left.min(0.3 + effect.age / FADE_IN).clamp(0.0, 1.0);
    emitter.remaining = ((1.0 - effect.ending.unwrap_or(0.0)) * 8.0).clamp(0.0, 1.0);
}
