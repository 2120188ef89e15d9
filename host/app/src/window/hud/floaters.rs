//! The numbers that rise from units as they are hurt and healed.

use egui::text::LayoutJob;
use egui::{Align2, Context, FontId, LayerId, Pos2, Rect, vec2};
use glam::Vec3;
use hotcast_model::Floater;

use super::{texts, theme};
use crate::window::controller::Controller;

/// How far above a unit's feet one starts, in world units.
const HEIGHT: f32 = 130.0;
/// How many points it rises.
const RISE: f32 = 42.0;
const DRIFT: f32 = 22.0;
/// More could not be read, so only the newest are shown.
const MOST: usize = 150;

/// Which are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum FloaterFilter {
    None,
    /// All but those of weapons.
    #[default]
    Spells,
    All,
}

pub(super) fn show(
    context: &Context,
    world: Rect,
    controller: &Controller,
    numbers: FloaterFilter,
    time: f32,
) {
    let (painter, projection) =
        (context.layer_painter(LayerId::background()), controller.projection());
    let is_wanted = |floater: &&Floater| match numbers {
        FloaterFilter::None => false,
        FloaterFilter::Spells => !floater.is_attack,
        FloaterFilter::All => true,
    };
    let newest_first = controller
        .view()
        .floaters
        .iter()
        .rev()
        .filter(is_wanted)
        .filter(|it| it.amount.abs() >= 0.5);
    let in_sight = newest_first.filter_map(|floater| {
        let share = (time - floater.time.seconds()) / Floater::LIFE.seconds();
        let start = Pos2::from(projection.project(floater.at + Vec3::Z * HEIGHT)?.to_array());
        ((0.0..1.0).contains(&share) && world.contains(start)).then_some((floater, share, start))
    });
    let mut taken = Vec::new();
    for (floater, share, start) in in_sight.take(MOST) {
        let (text, color) = match floater.amount {
            healed if healed > 0.0 => (format!("+{healed:.0}"), theme::GOOD),
            lost => (
                format!("{:.0}", -lost),
                if floater.is_attack { theme::TEXT } else { theme::ACCENT },
            ),
        };
        let growth = if floater.is_attack {
            0.0
        } else {
            floater.amount.abs().sqrt().min(20.0).round() * 0.6
        };
        let job = LayoutJob::simple_singleline(text, FontId::proportional(13.0 + growth), color);
        // Gains are to one side and losses to the other.
        let foot = start - vec2(floater.amount.signum() * DRIFT, RISE * share.sqrt());
        let place = lifted_clear(
            Align2::CENTER_BOTTOM.anchor_size(foot, painter.layout_job(job.clone()).size()),
            &taken,
        );
        taken.push(place);
        texts::paint_outlined(&painter, place.left_bottom(), job, (3.0 * (1.0 - share)).min(1.0));
    }
}

/// An older number makes way upwards for the newer ones.
fn lifted_clear(mut place: Rect, taken: &[Rect]) -> Rect {
    while let Some(other) = taken.iter().find(|other| other.shrink(0.5).intersects(place)) {
        place = place.translate(vec2(0.0, other.top() - place.bottom()));
    }
    place
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_on_one_spot_are_stacked() {
        let (spot, mut taken) =
            (Rect::from_min_size(Pos2::new(0.0, 100.0), vec2(30.0, 15.0)), Vec::new());
        (0..3).for_each(|_| taken.push(lifted_clear(spot, &taken)));
        assert_eq!(Vec::from_iter(taken.iter().map(Rect::top)), [100.0, 85.0, 70.0]);
    }
}
