//! Spell and buff art, through its birth, stand and death.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hotcast_assets::Canvas;
use hotcast_frame::{Art, Effect, EffectStyle, Figure, Pose};

use super::figure_instances::FigureInstances;
use super::look_cache::LookCache;
use super::particles::{Emitter, Particles};
use super::{Context, game_models};
use crate::art::Role;
use crate::color::Color;
use crate::figures::{Attachment, FigureMetrics, is_alive};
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
/// The most that a look is scaled by.
const LARGEST: f32 = 50.0;
/// A time by which any look's birth is over.
const LONG_AGO: f32 = 1e4;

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
        } else if bearer.is_some_and(|(_, it, _)| cx.figure_models.is_bodiless(it, metrics)) {
            emitter.scale = bearer.map_or(1.0, |(_, it, _)| it.scale.clamp(0.0, LARGEST));
            emitter.spread = emitter.scale;
        } else {
            emitter.scale = (metrics.girth / FigureMetrics::USUAL.girth).sqrt();
            emitter.spread = emitter.scale;
        }
        let team = || effect.team.map(|team| Color::bytes(team_color(team)));
        emitter.tint = stand_in.or_else(team).unwrap_or(Color::WHITE).0;
        live(&mut emitter, effect);
        if let Some(style) = effect.style {
            restyle(&mut emitter, style, style.names.map(|names| cx.frame.art_name(names)));
        }

        if let Some((place, ..)) = bearer {
            figure_instances.apply_look(place, look, emitter.standing);
        }
        if cx.sees(anchor, emitter.reach(&look.as_effect)) {
            particles.emit(&look.as_effect, &emitter);
        }
    }
    for (figure, art) in cx.figure_models.spells(cx.frame) {
        dummy(cx, figure, art, look_cache, particles);
    }
}

/// Draws a unit that a map uses as a missile or an effect.
fn dummy(
    cx: &Context,
    figure: &Figure,
    art: Art,
    look_cache: &mut LookCache,
    particles: &mut Particles,
) {
    if figure.pose == Pose::Decay || matches!(look_cache.model(cx, art), LoadState::Loading) {
        return;
    }
    let is_missile = cx.frame.art_name(art).to_ascii_lowercase().contains("missile");
    let role = if is_missile { Role::Missile } else { Role::Effect };
    let (look, stand_in) = look_cache.look(cx, Some(art), role);
    let layers = if is_missile { &look.as_missile } else { &look.as_effect };

    let mut emitter = Emitter::new(figure.at, cx.frame.time, KeyedRng::new(figure.id.0));
    emitter.facing = figure.facing.normalize_or(Vec2::X);
    emitter.velocity = (figure.facing * figure.speed).extend(0.0);
    emitter.scale = figure.scale.clamp(0.0, LARGEST);
    emitter.spread = emitter.scale;
    emitter.tint = stand_in.unwrap_or(Color::WHITE).0;
    // A frame does not say how old a unit is, so a look's birth plays over and over.
    emitter.birth = cx.frame.time.fract();
    if !is_alive(figure) {
        (emitter.birth, emitter.death) = (LONG_AGO, figure.pose_time);
        emitter.standing = (1.0 - figure.pose_time / LASTING_FADE).clamp(0.0, 1.0);
    }
    emitter.wash(figure.tint);
    if cx.sees(figure.at, emitter.reach(layers)) {
        particles.emit(layers, &emitter);
    }
}

/// Gives a look what a script has asked of its effect. `names` are those of the sequence that it was told to play.
fn restyle(emitter: &mut Emitter, style: EffectStyle, names: Option<&str>) {
    let scale = style.scale.abs().min(Vec3::splat(LARGEST));
    emitter.scale *= scale.z;
    emitter.spread *= (scale.x * scale.y).sqrt();
    emitter.tilt = Vec2::new(style.pitch, style.roll);
    emitter.age = style.time;
    emitter.birth = style.time;
    match names.and_then(|names| names.split(' ').next()) {
        None | Some("birth") => {}
        Some("death") => {
            (emitter.birth, emitter.death, emitter.standing) = (LONG_AGO, style.time, 0.0)
        }
        Some(_) => emitter.birth = LONG_AGO,
    }
    emitter.wash(style.tint);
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
