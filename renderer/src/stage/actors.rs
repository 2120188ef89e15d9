//! Puts figures, effects and missiles that have models of the game's on a canvas.

use std::sync::Arc;

use glam::{Affine3A, Vec3, Vec4};
use hotcast_assets::{Actor, Canvas, Model, placement};
use hotcast_frame::{Effect, Figure, Projectile};

use super::Context;
use crate::color::Color;
use crate::figures::Attachment;
use crate::team_color;

/// The opacity of a veiled figure.
const VEILED: f32 = 0.45;
/// How much of a figure's colour a look's dye can take.
const DYED: f32 = 0.75;

/// `dye` is a colour, and how strong it is.
pub(super) fn figure(
    cx: &Context,
    figure: &Figure,
    model: &Arc<Model>,
    dye: [u8; 4],
    canvas: &mut Canvas,
) {
    let skin = figure.texture.and_then(|art| cx.cast.texture(art));
    let mut actor = Actor::figure(model, cx.frame, figure, cx.view.lens.terrain.lift(figure.at));
    let [red, green, blue, strength] = dye;
    let dye =
        Vec3::ONE.lerp(Color::bytes([red, green, blue]).0, f32::from(strength) / 255.0 * DYED);
    actor.tint *= Vec4::from((dye, if figure.veiled { VEILED } else { 1.0 }));
    (actor.team, actor.skin) = (team_color(figure.team), skin);
    canvas.draw(&actor);
}

/// Where in the world some tokens are on a figure, if it has a model of the game's.
pub(super) fn attachment(cx: &Context, figure: &Figure, tokens: &str) -> Option<Affine3A> {
    let (model, feet) = (cx.cast.worn(figure)?, cx.view.lens.terrain.lift(figure.at));
    Some(Actor::figure(model, cx.frame, figure, feet).attachment(tokens))
}

pub(super) fn effect(cx: &Context, effect: &Effect, model: &Arc<Model>, canvas: &mut Canvas) {
    let bearer = effect.on.and_then(|id| cx.figure(id));
    let (scale, height) = bearer.map_or((1.0, 0.0), |(_, it, stature)| (it.scale, stature.height));
    if !cx.sees(effect.at, model.reach() * scale + height * 1.5) {
        return;
    }
    let tokens = effect.attachment.map_or("", |art| cx.frame.art_name(art));
    let feet = cx.view.lens.terrain.lift(effect.at);
    let placed = match bearer {
        None => placement(feet, effect.facing, 1.0),
        Some((_, figure, stature)) => attachment(cx, figure, tokens).unwrap_or_else(|| {
            let offset =
                Attachment::named(tokens).unwrap_or_default().offset(stature, figure.facing);
            placement(feet + offset, figure.facing, scale)
        }),
    };
    let mut actor = Actor::effect(model, effect, placed);
    actor.team = effect.team.map_or(actor.team, team_color);
    if let Some((_, figure, _)) = bearer {
        actor.velocity = (figure.facing * figure.speed).extend(0.0);
    }
    canvas.draw(&actor);
}

pub(super) fn missile(cx: &Context, missile: &Projectile, model: &Arc<Model>, canvas: &mut Canvas) {
    // It leaves a second's particles behind it, at most.
    if cx.sees(missile.at, model.reach() + missile.velocity.length()) {
        canvas.draw(&Actor::missile(model, missile, cx.view.lens.terrain.lift(missile.at)));
    }
}
