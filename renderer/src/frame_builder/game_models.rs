//! Draws the figures, effects and missiles that use the game's own models.

use std::sync::Arc;

use glam::{Affine3A, Vec3, Vec4};
use hotcast_assets::{Canvas, Model, ModelInstance, placement};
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
    let skin = figure.texture.and_then(|art| cx.figure_models.texture(art));
    let mut instance =
        ModelInstance::figure(model, cx.frame, figure, cx.view.projection.terrain.lift(figure.at));
    let [red, green, blue, strength] = dye;
    let dye =
        Vec3::ONE.lerp(Color::bytes([red, green, blue]).0, f32::from(strength) / 255.0 * DYED);
    instance.tint *= Vec4::from((dye, if figure.veiled { VEILED } else { 1.0 }));
    (instance.team, instance.skin) = (team_color(figure.color.unwrap_or(figure.team)), skin);
    canvas.draw(&instance);
}

/// The world transform of an attachment point such as `hand,left`, if the figure uses one of the game's
/// models.
pub(super) fn attachment(cx: &Context, figure: &Figure, tokens: &str) -> Option<Affine3A> {
    let (model, feet) =
        (cx.figure_models.game_model(figure)?, cx.view.projection.terrain.lift(figure.at));
    Some(ModelInstance::figure(model, cx.frame, figure, feet).attachment(tokens))
}

pub(super) fn effect(cx: &Context, effect: &Effect, model: &Arc<Model>, canvas: &mut Canvas) {
    let bearer = effect.on.and_then(|id| cx.figure(id));
    let (scale, height) = bearer.map_or((1.0, 0.0), |(_, it, metrics)| (it.scale, metrics.height));
    let stretch = effect.style.map_or(1.0, |style| style.scale.abs().max_element());
    if !cx.sees(effect.at, model.reach() * scale * stretch + height * 1.5) {
        return;
    }
    let tokens = effect.attachment.map_or("", |art| cx.frame.art_name(art));
    let feet = cx.view.projection.terrain.lift(effect.at);
    let placed = match bearer {
        None => placement(feet, effect.facing, 1.0),
        Some((_, figure, metrics)) => attachment(cx, figure, tokens).unwrap_or_else(|| {
            let offset =
                Attachment::named(tokens).unwrap_or_default().offset(metrics, figure.facing);
            placement(feet + offset, figure.facing, scale)
        }),
    };
    let mut instance = ModelInstance::styled_effect(model, cx.frame, effect, placed);
    instance.team = effect.team.map_or(instance.team, team_color);
    if let Some((_, figure, _)) = bearer {
        instance.velocity = (figure.facing * figure.speed).extend(0.0);
    }
    canvas.draw(&instance);
}

pub(super) fn missile(cx: &Context, missile: &Projectile, model: &Arc<Model>, canvas: &mut Canvas) {
    // Its trail of particles is at most one second of flight long.
    if cx.sees(missile.at, model.reach() + missile.velocity.length()) {
        canvas.draw(&ModelInstance::missile(
            model,
            missile,
            cx.view.projection.terrain.lift(missile.at),
        ));
    }
}
