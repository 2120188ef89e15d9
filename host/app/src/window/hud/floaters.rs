//! The numbers that rise from units as they are hurt and healed.

use egui::{Align2, Color32, Context, FontId, LayerId, Pos2, vec2};
use glam::Vec3;
use hotcast_model::Floater;

use super::theme;
use crate::window::controller::Controller;

/// How far above a unit's feet one starts, in world units.
const HEIGHT: f32 = 130.0;
/// How many points it rises.
const RISE: f32 = 42.0;
const DRIFT: f32 = 22.0;

/// Which are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum FloaterFilter {
    None,
    /// All but those of weapons.
    #[default]
    Spells,
    All,
}

pub(super) fn show(context: &Context, controller: &Controller, numbers: FloaterFilter, time: f32) {
    let (painter, projection) =
        (context.layer_painter(LayerId::background()), controller.projection());
    let is_wanted = |floater: &&Floater| match numbers {
        FloaterFilter::None => false,
        FloaterFilter::Spells => !floater.is_attack,
        FloaterFilter::All => true,
    };
    for floater in
        controller.view().floaters.iter().filter(is_wanted).filter(|it| it.amount.abs() >= 0.5)
    {
        let share = (time - floater.time.seconds()) / Floater::LIFE.seconds();
        let start = projection
            .project(floater.at + Vec3::Z * HEIGHT)
            .filter(|_| (0.0..1.0).contains(&share));
        let Some(start) = start else { continue };
        let (text, color) = match floater.amount {
            healed if healed > 0.0 => (format!("+{healed:.0}"), theme::GOOD),
            lost => (
                format!("{:.0}", -lost),
                if floater.is_attack { theme::TEXT } else { theme::ACCENT },
            ),
        };
        let size = if floater.is_attack {
            13.0
        } else {
            13.0 + floater.amount.abs().sqrt().min(20.0).round() * 0.6
        };
        // Gains are to one side and losses to the other, so that both can be read.
        let at = Pos2::from(start.to_array())
            - vec2(floater.amount.signum() * DRIFT, RISE * share.sqrt());
        let opacity = (3.0 * (1.0 - share)).min(1.0);
        let outline = [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.5)]
            .map(|by| (by, Color32::BLACK));
        for (offset, color) in outline.into_iter().chain([(vec2(0.0, 0.0), color); 2]) {
            painter.text(
                at + offset,
                Align2::CENTER_BOTTOM,
                &text,
                FontId::proportional(size),
                color.gamma_multiply(opacity),
            );
        }
    }
}
