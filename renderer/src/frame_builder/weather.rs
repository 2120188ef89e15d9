//! Rain and the like: the game's own, or else a look that is repeated over tiles of the ground in view.

use hotcast_assets::Canvas;

use super::Context;
use super::look_cache::LookCache;
use super::particles::{Emitter, Particles};
use crate::art::Role;
use crate::color::Color;
use crate::model_cache::LoadState;
use crate::rng::KeyedRng;

/// A look's particle counts apply to a square with this side.
const TILE: f32 = 512.0;
const MOST_TILES_ACROSS: f32 = 12.0;

pub(super) fn gather(
    cx: &Context,
    look_cache: &mut LookCache,
    particles: &mut Particles,
    canvas: &mut Canvas,
) {
    for weather in &cx.frame.weather {
        match cx.model_cache.weather(cx.frame.art_name(weather.art)) {
            LoadState::Ready(fall) => {
                if let Some(bounds) = cx.view.clip(weather.bounds) {
                    let ground = |at| cx.view.projection.terrain.height_at(at);
                    canvas.weather(&fall, bounds, cx.frame.time, ground);
                }
                continue;
            }
            LoadState::Loading => continue,
            LoadState::Missing => {}
        }
        let (look, stand_in) = look_cache.look(cx, Some(weather.art), Role::Weather);
        for (tile, centre, size) in cx.view.tiles(weather.bounds, TILE, MOST_TILES_ACROSS) {
            let rng = KeyedRng::new(tile.x.into()).with(tile.y.into());
            let mut emitter = Emitter::new(centre.extend(0.0), cx.frame.time, rng);
            let share = size.element_product() / (TILE * TILE);
            emitter.tile = size / 2.0;
            emitter.density = share.min(1.0);
            // From afar, a few large particles stand for many small ones.
            emitter.scale = share.max(1.0).powf(0.25);
            emitter.tint = stand_in.unwrap_or(Color::WHITE).0;
            if cx.sees(emitter.anchor, emitter.reach(&look.as_effect)) {
                particles.emit(&look.as_effect, &emitter);
            }
        }
    }
}
