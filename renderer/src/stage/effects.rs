//! Spell and buff art, through its birth, stand and death.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hotcast_assets::Canvas;
use hotcast_frame::{Effect, Figure};

use super::casting::Casting;
use super::crowd::Crowd;
use super::sprays::{Emitter, Sprays};
use super::{Context, actors};
use crate::art::Role;
use crate::color::Color;
use crate::dice::Dice;
use crate::figures::{Attachment, Stature};
use crate::team_color;
use crate::wardrobe::Found;

/// The seconds over which a stand fades in.
const FADE_IN: f32 = 0.12;
/// The seconds over which a one-shot's stand fades out, at the end of its second.
const ONE_SHOT_FADE: f32 = 0.45;
/// A lasting effect's stand goes this quickly, so that it does not seem to outstay its status.
const LASTING_FADE: f32 = 0.3;
/// The least radius of an effect whose look is weather.
const LEAST_SHOWER: f32 = 150.0;

pub(super) fn gather(
    cx: &Context,
    casting: &mut Casting,
    sprays: &mut Sprays,
    crowd: &mut Crowd,
    canvas: &mut Canvas,
) {
    for effect in &cx.frame.afterglow {
        if let Found::Ready(model) = casting.model(cx, effect.art) {
            actors::effect(cx, effect, model, canvas);
        }
    }
    for effect in &cx.frame.effects {
        match casting.model(cx, effect.art) {
            Found::Ready(model) => {
                actors::effect(cx, effect, model, canvas);
                continue;
            }
            Found::Awaited => continue,
            Found::Missing => {}
        }
        let (look, stand_in) = casting.look(cx, Some(effect.art), Role::Effect);
        let bearer = effect.on.and_then(|id| cx.figure(id));
        let (stature, facing) = match bearer {
            Some((_, figure, stature)) => (stature, figure.facing),
            None => (Stature::USUAL, effect.facing),
        };
        let asked = effect.attachment.and_then(|art| casting.attachment(cx, art));
        let attachment = asked.unwrap_or(look.attach);
        let worn = bearer.and_then(|(_, figure, _)| on_model(cx, figure, attachment));
        let anchor = worn.unwrap_or_else(|| effect.at + attachment.offset(stature, facing));

        let mut emitter = Emitter::new(anchor, effect.age, Dice::new(effect.id.0));
        emitter.feet = effect.at.z;
        emitter.facing = effect.facing.normalize_or(Vec2::X);
        if look.is_weather() {
            // The square has the area of the effect's circle.
            emitter.tile = Vec2::splat(effect.radius.max(LEAST_SHOWER) * PI.sqrt() / 2.0);
        } else if effect.radius > 0.0 && look.radius > 0.0 {
            emitter.spread = effect.radius / look.radius;
            emitter.scale = emitter.spread.sqrt().min(2.0);
        } else {
            emitter.scale = (stature.girth / Stature::USUAL.girth).sqrt();
            emitter.spread = emitter.scale;
        }
        let team = || effect.team.map(|team| Color::bytes(team_color(team)));
        emitter.tint = stand_in.or_else(team).unwrap_or(Color::WHITE).0;
        live(&mut emitter, effect);

        if let Some((place, ..)) = bearer {
            crowd.afflict(place, look, emitter.standing);
        }
        if cx.sees(anchor, emitter.reach(&look.as_effect)) {
            sprays.emit(&look.as_effect, &emitter);
        }
    }
}

/// Where in the frame a look goes on a figure that has a model of the game's.
#[inline]
fn on_model(cx: &Context, figure: &Figure, attachment: Attachment) -> Option<Vec3> {
    cx.cast.worn(figure).filter(|_| attachment != Attachment::default())?;
    let at = Vec3::from(actors::attachment(cx, figure, &attachment.tokens())?.translation);
    Some(at - Vec3::Z * cx.view.lens.terrain.height_at(at.xy()))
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
