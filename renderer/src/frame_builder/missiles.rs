//! Projectiles, and the missiles of Diablo II.

use glam::{Vec2, Vec3Swizzles};
use hotcast_assets::Canvas;
use hotcast_frame::{Blend, MissileMaterial, Projectile, Sprite};

use super::charts::ChartInstances;
use super::look_cache::LookCache;
use super::particles::{Emitter, Particles};
use super::{Context, game_models};
use crate::art::{Look, MissileKind, Role};
use crate::color::Color;
use crate::model_cache::LoadState;
use crate::rng::KeyedRng;

/// A missile slower than this is standing still.
const CREEP: f32 = 20.0;
/// The last fraction of a one-shot animation, during which it fades out.
const FADE: f32 = 0.25;
/// The seconds over which a flame or a cloud fades in.
const KINDLING: f32 = 0.2;
/// The brightness of a missile's light. It is low because missiles come in large numbers.
const LIGHT: f32 = 0.3;

pub(super) fn gather(
    cx: &Context,
    look_cache: &mut LookCache,
    particles: &mut Particles,
    charts: &mut ChartInstances,
    canvas: &mut Canvas,
) {
    for missile in &cx.frame.missiles {
        match missile.art.filter(|_| missile.sprite.is_none()).map(|art| look_cache.model(cx, art))
        {
            Some(LoadState::Ready(model)) => {
                game_models::missile(cx, missile, model, canvas);
                continue;
            }
            Some(LoadState::Loading) => continue,
            Some(LoadState::Missing) | None => {}
        }
        let mut emitter = Emitter::new(missile.at, missile.age, KeyedRng::new(missile.id.0));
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
                    charts.add_light(&cx.view, missile.at.xy(), light.radius, color);
                }
                if missile.art.is_none() {
                    continue;
                }
                let kind = kind(missile, sprite);
                if kind == MissileKind::Patch {
                    emitter.standing = (0.3 + missile.age / KINDLING).min(1.0);
                }
                Role::Cel(Some(sprite.material), kind)
            }
        };
        let (look, stand_in) = look_cache.look(cx, missile.art, role);
        emitter.tint = stand_in.unwrap_or(Color::WHITE).0;
        if let Some(sprite) = missile.sprite {
            fit_to_row(&mut emitter, sprite, look);
        }
        if cx.sees(missile.at, emitter.reach(&look.as_missile)) {
            particles.emit(&look.as_missile, &emitter);
        }
    }
}

fn kind(missile: &Projectile, sprite: Sprite) -> MissileKind {
    match (missile.velocity.length_squared() > CREEP * CREEP, sprite.repeats) {
        (true, _) => MissileKind::Bolt,
        (false, true) => MissileKind::Patch,
        (false, false) => MissileKind::Burst,
    }
}

/// Fits a look to what a row says of its missile.
fn fit_to_row(emitter: &mut Emitter, sprite: Sprite, look: &Look) {
    let color = Color::hex(match sprite.material {
        MissileMaterial::Matter => 0xb8a888,
        MissileMaterial::Fire => 0xff7a1e,
        MissileMaterial::Lightning => 0x8ca4ff,
        MissileMaterial::Cold => 0x6cc8ff,
        MissileMaterial::Poison => 0x7cd82c,
        MissileMaterial::Magic => 0xc084ff,
        MissileMaterial::Blood => 0xb01418,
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
