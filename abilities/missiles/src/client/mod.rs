//! Functions that only the client's columns have. The guide gives few of their numbers, so counts, heights and
//! periods that no cell holds are this pack's own.

pub(crate) mod bosses;
pub(crate) mod falls;
pub(crate) mod impacts;
pub(crate) mod motions;
pub(crate) mod quests;
pub(crate) mod shatters;
pub(crate) mod wakes;

use crate::common::*;
use crate::patterns::direction;

/// A period that shrinks evenly from `first` to `last` over a missile's life.
fn quickening(shot: &Shot<Client>, first: i32, last: i32) -> bool {
    let [age, left] = [shot.age(), shot.left()].map(i64::from);
    due(shot.age(), first - (i64::from(first - last) * age / (age + left).max(1)) as i32)
}

fn any_direction(shot: &mut Shot<Client>) -> Cell {
    direction(shot.below(64))
}

/// Launches a missile in a random direction, from a random cell within `reach`.
fn fling(shot: &mut Shot<Client>, launch: Launch, reach: i32) {
    let aim = any_direction(shot);
    shot.drop_near(launch.along(aim), reach);
}

/// One of the rows with these names.
fn any_named(shot: &mut Shot<Client>, names: &[&str]) -> Launch {
    let name = names[shot.below(names.len() as i32) as usize];
    shot.named(name)
}

/// The cell of the owner, or the missile's own if that is dead.
fn owners_cell(shot: &Shot<Client>) -> Cell {
    shot.cell_of(shot.caster()).unwrap_or(shot.cell())
}
