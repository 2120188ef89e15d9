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
use crate::patterns::{direction, disc};

/// No function covers the ground further than this many cells each way.
const WIDEST: i32 = 20;

/// A period that shrinks evenly from `first` to `last` over a missile's life.
fn quickening(shot: &Shot<Client>, first: i32, last: i32) -> bool {
    let [age, left] = [shot.age(), shot.frames_left()].map(i64::from);
    due(shot.age(), first - (i64::from(first - last) * age / (age + left).max(1)) as i32)
}

fn any_direction(shot: &mut Shot<Client>) -> Cell {
    direction(shot.random_below(64))
}

/// Launches a missile in a random direction, from a random cell within `reach`.
fn fling(shot: &mut Shot<Client>, launch: Launch, reach: i32) {
    let aim = any_direction(shot);
    shot.drop_near(launch.along(aim), reach);
}

/// One of the first `count` sub-missiles. If the server's function in that column makes one of them, it is that one,
/// since the real missile is drawn in any case.
fn any_child(shot: &mut Shot<Client>, count: i32, server: Moment) -> Option<MissileRow> {
    let is_choice =
        |&row: &MissileRow| (1..=count as u32).any(|number| shot.child(number) == Some(row));
    let real = shot.child_in(server, 1).filter(is_choice);
    let number = 1 + shot.random_below(count) as u32;
    real.or(shot.child(number)).or(shot.child(1))
}

/// Offers each cell within `radius` a missile, and stops at the first that is not made.
fn cover(
    shot: &mut Shot<Client>,
    radius: i32,
    mut offer: impl FnMut(&mut Shot<Client>) -> Option<Launch>,
) {
    for step in disc(radius.min(WIDEST)) {
        if offer(shot)
            .is_some_and(|launch| !shot.launch_child(launch.starting_at(shot.cell() + step)))
        {
            return;
        }
    }
}

/// One of the rows with these names.
fn any_named(shot: &mut Shot<Client>, names: &[&str]) -> Launch {
    let name = names[shot.random_below(names.len() as i32) as usize];
    shot.named(name)
}

/// The cell of the owner, or the missile's own if that is dead.
fn owners_cell(shot: &Shot<Client>) -> Cell {
    shot.place_of(Some(shot.caster()))
}
