//! Projectiles, and the missiles of Diablo II.

use glam::{Vec2, Vec3Swizzles};
use hotcast_assets::Canvas;
use hotcast_frame::{Blend, Essence, Projectile, Sprite};

use super::casting::Casting;
use super::land::Land;
use super::sprays::{Emitter, Sprays};
use super::{Context, actors};
use crate::art::{Habit, Look, Role};
use crate::color::Color;
use crate::dice::Dice;
use crate::wardrobe::Found;

/// A missile slower than this is standing still.
const CREEP: f32 = 20.0;
/// The share of an animation that plays once over which its stand fades out.
const FADE: f32 = 0.25;
/// The seconds over which a flame or a cloud fades in.
const KINDLING: f32 = 0.2;
/// How bright a row's light is. They come in swarms, so each is dim.
const LIGHT: f32 = 0.3;

pub(super) fn gather(
    cx: &Context,
    casting: &mut Casting,
    sprays: &mut Sprays,
    land: &mut Land,
    canvas: &mut Canvas,
) {
    for missile in &cx.frame.missiles {
        match missile.art.filter(|_| missile.sprite.is_none()).map(|art| casting.model(cx, art)) {
            Some(Found::Ready(model)) => {
                actors::missile(cx, missile, model, canvas);
                continue;
            }
            Some(Found::Awaited) => continue,
            Some(Found::Missing) | None => {}
        }
        let mut emitter = Emitter::new(missile.at, missile.age, Dice::new(missile.id.0));
        emitter.velocity = missile.velocity;
        emitter.facing = missile.velocity.xy().normalize_or(Vec2::X);

        let role = match missile.sprite {
            None => Role::Missile,
            Some(sprite) => {
                if !sprite.repeats {
                    emitter.standing = ((1.0 - sprite.progress) / FADE).clamp(0.0, 1.0);
                }
                if let Some(light) = sprite.light {
                    let color = Color::bytes(light.color).0 * (LIGHT * emitter.standing);
                    land.shine(&cx.view, missile.at.xy(), light.radius, color);
                }
                if missile.art.is_none() {
                    continue;
                }
                let habit = habit(missile, sprite);
                if habit == Habit::Patch {
                    emitter.standing = (0.3 + missile.age / KINDLING).min(1.0);
                }
                Role::Cel(Some(sprite.essence), habit)
            }
        };
        let (look, stand_in) = casting.look(cx, missile.art, role);
        emitter.tint = stand_in.unwrap_or(Color::WHITE).0;
        if let Some(sprite) = missile.sprite {
            dress(&mut emitter, sprite, look);
        }
        if cx.sees(missile.at, emitter.reach(&look.as_missile)) {
            sprays.emit(&look.as_missile, &emitter);
        }
    }
}

fn habit(missile: &Projectile, sprite: Sprite) -> Habit {
    match (missile.velocity.length_squared() > CREEP * CREEP, sprite.repeats) {
        (true, _) => Habit::Bolt,
        (false, true) => Habit::Patch,
        (false, false) => Habit::Burst,
    }
}

/// Fits a look to what a row says of its missile.
fn dress(emitter: &mut Emitter, sprite: Sprite, look: &Look) {
    let color = Color::hex(match sprite.essence {
        Essence::Matter => 0xb8a888,
        Essence::Fire => 0xff7a1e,
        Essence::Lightning => 0x8ca4ff,
        Essence::Cold => 0x6cc8ff,
        Essence::Poison => 0x7cd82c,
        Essence::Magic => 0xc084ff,
        Essence::Blood => 0xb01418,
    });
    (emitter.tint, emitter.cover) = match sprite.blend {
        Blend::Black => (color.0, 0.0),
        Blend::Opaque => (color.0, 0.9),
        Blend::White => (color.0 * 0.2, 1.0),
    };
    emitter.facing = sprite.facing.normalize_or(emitter.facing);
    if look.radius > 0.0 && sprite.radius > 0.0 {
        emitter.spread = (sprite.radius / look.radius).clamp(0.6, 4.0);
        emitter.scale = emitter.spread.sqrt();
    }
    if !sprite.repeats {
        emitter.birth = sprite.progress * look.as_missile.birth;
    }
}
