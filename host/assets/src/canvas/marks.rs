//! What an instance's events have left behind.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Canvas, Decal};
use crate::model::parts::EventAction;
use crate::{Blend, ModelInstance, Paint};

/// A moving instance's past positions are estimated, so its marks fade within this many seconds.
const TRAIL: f32 = 1.5;

impl Canvas {
    pub(super) fn marks(&mut self, instance: &ModelInstance<'_>) {
        let trail = if instance.velocity == Vec3::ZERO { f32::INFINITY } else { TRAIL };
        for event in instance.model.parts.events.iter().enumerate() {
            match &event.1.action {
                EventAction::Sound(_) => {}
                EventAction::Splat(splat) => {
                    for (hit, place) in instance.event_hits(event, splat.life().min(trail)) {
                        if !self.spend_effort() || self.decals.len() == Self::MOST_DECALS {
                            return;
                        }
                        let (mut color, cell) = splat.at(hit.age);
                        color.w *= (2.0 - 2.0 * hit.age / trail).min(1.0);
                        let paint = Paint::sprite(Arc::clone(&splat.texture), splat.blend);
                        self.decals.push(Decal {
                            paint: Paint { lit: splat.blend == Blend::Alpha, ..paint },
                            at: place.translation.xy(),
                            facing: place.matrix3.x_axis.xy().normalize_or(Vec2::X),
                            radius: splat.radius * instance.placement.matrix3.x_axis.length(),
                            uv: splat.sheet.bounds(cell),
                            color,
                        });
                    }
                }
                EventAction::Spawn(child) => {
                    for happened in instance.event_hits(event, child.lingers().min(trail)) {
                        // A spawned model costs as much of the budget as this many particles.
                        self.effort += 64;
                        if !self.spend_effort() {
                            return;
                        }
                        self.draw(&instance.child(child, &happened));
                    }
                }
            }
        }
    }
}
