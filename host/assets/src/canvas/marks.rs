//! What an actor's events have left behind.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Canvas, Decal};
use crate::model::parts::Happening;
use crate::{Actor, Blend, Paint};

/// Where a moving actor was is only a guess, so what it left fades within this many seconds.
const TRAIL: f32 = 1.5;

impl Canvas {
    pub(super) fn marks(&mut self, actor: &Actor<'_>) {
        let trail = if actor.velocity == Vec3::ZERO { f32::INFINITY } else { TRAIL };
        for event in actor.model.parts.events.iter().enumerate() {
            match &event.1.happening {
                Happening::Sound(_) => {}
                Happening::Splat(splat) => {
                    for (strike, place) in actor.happenings(event, splat.life().min(trail)) {
                        if !self.strive() || self.decals.len() == Self::MOST_DECALS {
                            return;
                        }
                        let (mut color, cell) = splat.at(strike.age);
                        color.w *= (2.0 - 2.0 * strike.age / trail).min(1.0);
                        let paint = Paint::sprite(Arc::clone(&splat.texture), splat.blend);
                        self.decals.push(Decal {
                            paint: Paint { lit: splat.blend == Blend::Alpha, ..paint },
                            at: place.translation.xy(),
                            facing: place.matrix3.x_axis.xy().normalize_or(Vec2::X),
                            radius: splat.radius * actor.placement.matrix3.x_axis.length(),
                            uv: splat.sheet.bounds(cell),
                            color,
                        });
                    }
                }
                Happening::Spawn(child) => {
                    for happened in actor.happenings(event, child.lingers().min(trail)) {
                        // A model costs as much to look at as many particles do.
                        self.effort += 64;
                        if !self.strive() {
                            return;
                        }
                        self.draw(&actor.child(child, &happened));
                    }
                }
            }
        }
    }
}
