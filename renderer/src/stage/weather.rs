//! Rain and the like: the game's own, or else a look that is repeated over tiles of the ground in view.

use hotcast_assets::Canvas;

use super::Context;
use super::casting::Casting;
use super::sprays::{Emitter, Sprays};
use crate::art::Role;
use crate::color::Color;
use crate::dice::Dice;
use crate::wardrobe::Found;

/// The side of the square that a look's particles are counted for.
const TILE: f32 = 512.0;
const MOST_TILES_ACROSS: f32 = 12.0;

pub(super) fn gather(
    cx: &Context,
    casting: &mut Casting,
    sprays: &mut Sprays,
    canvas: &mut Canvas,
) {
    for weather in &cx.frame.weather {
        match cx.wardrobe.weather(cx.frame.art_name(weather.art)) {
            Found::Ready(fall) => {
                if let Some(bounds) = cx.view.clip(weather.bounds) {
                    let ground = |at| cx.view.lens.terrain.height_at(at);
                    canvas.weather(&fall, bounds, cx.frame.time, ground);
                }
                continue;
            }
            Found::Awaited => continue,
            Found::Missing => {}
        }
        let (look, stand_in) = casting.look(cx, Some(weather.art), Role::Weather);
        for (tile, centre, size) in cx.view.tiles(weather.bounds, TILE, MOST_TILES_ACROSS) {
            let dice = Dice::new(tile.x.into()).with(tile.y.into());
            let mut emitter = Emitter::new(centre.extend(0.0), cx.frame.time, dice);
            let share = size.element_product() / (TILE * TILE);
            emitter.tile = size / 2.0;
            emitter.density = share.min(1.0);
            // From afar, a few large particles stand for many small ones.
            emitter.scale = share.max(1.0).powf(0.25);
            emitter.tint = stand_in.unwrap_or(Color::WHITE).0;
            if cx.sees(emitter.anchor, emitter.reach(&look.as_effect)) {
                sprays.emit(&look.as_effect, &emitter);
            }
        }
    }
}
