//! What most functions need.

pub(crate) use ability_api::diablo::prelude::*;
use ability_api::{Context, Millis};
pub(crate) use ability_api::{Traits, Unit};

pub(crate) const FRAME: Millis = Millis(40);

/// No function fills more ground than this many cells each way, or makes more missiles at once than its
/// square, whatever a cell asks for.
pub(crate) const MOST: i32 = 64;
/// One unit of `Vel`, as a launch's velocity.
pub(crate) const VEL: i32 = 256;

/// `value`, unless it is 0 or less.
pub(crate) fn either(value: i32, otherwise: i32) -> i32 {
    if value > 0 { value } else { otherwise }
}

/// Whether a count of frames is a multiple of a period, which is at least 1.
pub(crate) fn due(frames: i32, period: i32) -> bool {
    frames % period.max(1) == 0
}

/// The square of a step's true length.
pub(crate) fn square(step: Cell) -> i64 {
    i64::from(step.x).pow(2).saturating_add(i64::from(step.y).pow(2))
}

pub(crate) fn percent_of(value: i32, percent: i32) -> i32 {
    (i64::from(value) * i64::from(percent) / 100).clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// The skill's `aurafilter`, or `usual` if that is blank.
pub(crate) fn filter_or(cx: &Context, usual: AuraFilter) -> AuraFilter {
    Some(cx.skill().aura_filter()).filter(|filter| !filter.is_empty()).unwrap_or(usual)
}

/// Of those in a circle who pass a filter, the one whose handle follows `last`, wrapping round.
pub(crate) fn next_foe(
    cx: &Context,
    centre: Cell,
    radius: i32,
    filter: AuraFilter,
    last: Option<Unit>,
) -> Option<Unit> {
    cx.units_passing(centre, radius, filter).min_by_key(|&foe| (Some(foe) <= last, foe))
}

/// How long a missile takes over that many cells.
pub(crate) fn frames_to_fly<S: Side>(shot: &Shot<S>, cells: i32) -> i32 {
    (cells.saturating_mul(4096) / shot.speed().max(1)).max(1)
}

pub(crate) trait Helpers {
    /// The sub-missile of that number, ready to be adjusted.
    fn sub(&self, number: u32) -> Launch;
    /// The row of that name, which the game has in its code.
    fn named(&self, name: &str) -> Launch;
    /// The cell of a living unit, or else its own.
    fn place_of(&self, unit: Option<Unit>) -> Cell;
    /// A random step of up to `reach` on each axis.
    fn jitter(&mut self, reach: i32) -> Cell;
    /// Launches a missile in a random cell up to `reach` away on each axis.
    fn drop_near(&mut self, launch: Launch, reach: i32);
    /// Lobs one at such a cell.
    fn lob_near(&mut self, launch: Launch, reach: i32);
    /// A skill's pair of parameters as a first value and a step for each later level.
    fn skill_linear(&self, first: u32) -> i32;
    /// Whether a unit counts as a player, and not as a monster.
    fn is_player(&self, unit: Unit) -> bool;
}

impl<S: Side> Helpers for Shot<S> {
    fn sub(&self, number: u32) -> Launch {
        Launch::new(self.child(number))
    }

    fn named(&self, name: &str) -> Launch {
        Launch::new(self.missile_row(name))
    }

    fn place_of(&self, unit: Option<Unit>) -> Cell {
        unit.and_then(|unit| self.cell_of(unit)).unwrap_or(self.cell())
    }

    fn jitter(&mut self, reach: i32) -> Cell {
        let reach = reach.max(0);
        let mut side = || self.random_below(2 * reach + 1) - reach;
        Cell::new(side(), side())
    }

    fn drop_near(&mut self, launch: Launch, reach: i32) {
        let cell = self.cell() + self.jitter(reach);
        self.launch_child(launch.starting_at(cell));
    }

    fn lob_near(&mut self, launch: Launch, reach: i32) {
        let aim = self.jitter(reach);
        self.launch_child(launch.along(aim).path(Path::Lob));
    }

    fn skill_linear(&self, first: u32) -> i32 {
        self.skill_param(first) + (self.missile_level() - 1) * self.skill_param(first + 1)
    }

    fn is_player(&self, unit: Unit) -> bool {
        self.is(unit, Traits::HERO)
    }
}
