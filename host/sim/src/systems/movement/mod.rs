//! Each unit's turn: carrying out its order for one tick.
//!
//! Turns are simultaneous as far as they can be. Every unit chooses its foe and measures its range by where the
//! others stood when the tick began, and the steps take effect together afterwards. Only the ground cannot be
//! shared: it goes to whoever steps on it first, so the order of turns is drawn by lot.

mod pursuit;
mod steering;
mod travel;
mod turning;

use ability_api::{Activity, Millis};
use glam::Vec2;

use crate::Sim;
use crate::world::{CastStage, Casting, Gait, Lot, Order, UnitIx, Units};

/// What the turns of one tick leave to be done. Between ticks it is kept only for its capacity.
#[derive(Default)]
pub(crate) struct Turns {
    /// Where each unit that moved has got to.
    steps: Vec<(UnitIx, Vec2)>,
    /// The units that have begun to walk, and have statuses to tell.
    setting_off: Vec<UnitIx>,
    /// The units that have come within range of what they are to cast at, pick up or drop.
    arrivals: Vec<UnitIx>,
    /// The units that are within reach of their foes.
    pub(super) engaged: Vec<UnitIx>,
    /// How many paths have been planned.
    plans_made: u32,
    /// How many units have looked for a foe.
    pub(super) scans_made: u32,
}

impl Sim {
    pub(crate) fn run_movement(&mut self) {
        self.space.tighten();
        self.turns.engaged.clear();
        (self.turns.plans_made, self.turns.scans_made) = (0, 0);
        // A column walks more smoothly while its order of turns holds, so that changes only once a second.
        let lot = self.world.lot.of(self.world.now.0 / Millis::SECOND.0);
        for mut run in turn_order(self.world.units.slots.len() as u32, lot) {
            while let Some(ix) = next_to_act(&self.world.units, &mut run, self.world.now) {
                self.take_turn(ix);
            }
        }
        for (ix, at) in self.turns.steps.drain(..) {
            self.world.units.bodies[ix].at = at;
        }
        // Packs are called only once everyone has moved, since they can change anything.
        self.follow_up(
            |turns| &mut turns.setting_off,
            |sim, ix| sim.announce_act(ix, Activity::Moving),
        );
        self.follow_up(|turns| &mut turns.arrivals, Self::act_on_order);
    }

    /// Empties one of the lists of [`Turns`], and acts for each unit in it that is still alive.
    fn follow_up(&mut self, list: fn(&mut Turns) -> &mut Vec<UnitIx>, act: fn(&mut Self, UnitIx)) {
        let mut units = std::mem::take(list(&mut self.turns));
        self.world.sort_by_precedence(&mut units);
        for ix in units.drain(..) {
            if self.world.units.is_alive(ix) {
                act(self, ix);
                self.settle();
            }
        }
        *list(&mut self.turns) = units;
    }

    /// Prepares pathfinding for the walkers that a map begins with, so that the first order is no slower than others.
    pub(crate) fn prepare_ground(&mut self) {
        for ix in self.world.units.indices() {
            let stats = self.world.units.stats[ix];
            if stats.speed > 0.0 {
                let medium = self.medium(ix);
                self.space.ground_mut(&self.world, medium).prepare_for(stats.radius);
            }
        }
    }

    /// Leaves the unit's body where it was, for the later turns to see. Only the grid has its new place at once.
    #[inline]
    fn take_turn(&mut self, ix: UnitIx) {
        let units = &self.world.units;
        let start = units.bodies[ix].at;
        let gait =
            if units.stats[ix].can_act() { self.carry_out_order(ix) } else { Gait::Standing };

        let units = &mut self.world.units;
        let body = &mut units.bodies[ix];
        if body.at != start {
            self.turns.steps.push((ix, std::mem::replace(&mut body.at, start)));
        }
        let was_standing =
            matches!(std::mem::replace(&mut body.gait, gait), Gait::Standing | Gait::Fighting);
        if was_standing && gait == Gait::Walking && !units.states[ix].attached.is_empty() {
            self.turns.setting_off.push(ix);
        }
    }

    #[inline]
    fn carry_out_order(&mut self, ix: UnitIx) -> Gait {
        match self.world.units.orders[ix].order {
            Order::Idle => self.defend_ground(ix, true).unwrap_or_else(|| self.stand_idle(ix)),
            Order::Hold => self.defend_ground(ix, false).unwrap_or(Gait::Standing),
            Order::Move { to, slack } => self.travel(ix, to, slack),
            Order::AttackMove { to, slack } => {
                self.defend_ground(ix, true).unwrap_or_else(|| self.travel(ix, to, slack))
            }
            Order::Patrol { to, from, slack } => {
                self.defend_ground(ix, true).unwrap_or_else(|| {
                    let gait = self.travel(ix, to, slack);
                    if self.world.units.orders[ix].order == Order::Idle {
                        self.set_order(ix, Order::Patrol { to: from, from: to, slack });
                    }
                    gait
                })
            }
            Order::Follow(leader) => self.follow(ix, leader),
            Order::Attack(_) => self.fight(ix, true).unwrap_or_else(|| {
                self.finish_order(ix);
                Gait::Standing
            }),
            Order::Cast(casting @ Casting { stage: CastStage::Approach, .. }) => {
                self.close_to_cast(ix, casting)
            }
            Order::Cast(_) => Gait::Standing,
            order @ (Order::PickUp(_) | Order::Drop(..)) => self.walk_to_item_order(ix, order),
        }
    }

    fn stand_idle(&mut self, ix: UnitIx) -> Gait {
        if self.world.units.bodies[ix].gait != Gait::Standing {
            self.return_to_post(ix);
        }
        Gait::Standing
    }
}

/// Every slot once, in two runs: from one drawn by lot round to the one before it, upwards or downwards. So either
/// of any two slots is as likely to come first, and memory is still read in sequence.
#[inline]
fn turn_order(slots: u32, lot: Lot) -> [impl Iterator<Item = UnitIx>; 2] {
    let split = lot.below(slots);
    // Flipping every bit of a counter makes it count down.
    let (flip, runs) =
        if lot.is_heads() { (0, [split..slots, 0..split]) } else { (!0, [0..split, split..slots]) };
    runs.map(|run| {
        let first = if flip == 0 { run.start } else { run.end };
        (0..run.len() as u32).map(move |count| UnitIx(first.wrapping_add(count ^ flip)))
    })
}

/// A loop of its own, in which nothing is written, passes over a resting army faster.
#[inline]
fn next_to_act(
    units: &Units,
    run: &mut impl Iterator<Item = UnitIx>,
    now: Millis,
) -> Option<UnitIx> {
    run.find(|&ix| units.is_alive(ix) && !is_idle(units, ix, now))
}

/// Whether a unit's turn would change nothing: it stands with no order and no foe, and is not due to look for one.
#[inline]
fn is_idle(units: &Units, ix: UnitIx, now: Millis) -> bool {
    let orders = &units.orders[ix];
    units.bodies[ix].gait == Gait::Standing
        && matches!(orders.order, Order::Idle | Order::Hold)
        && orders.foe.is_none()
        && orders.scan_at > now
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_slot_has_one_turn_and_none_tends_to_come_before_another() {
        const SLOTS: u32 = 5;
        let mut leads = [[0; SLOTS as usize]; SLOTS as usize];
        for tick in 0..1000 {
            let runs = turn_order(SLOTS, Lot::default().of(tick));
            let mut order = Vec::from_iter(runs.into_iter().flatten().map(|ix| ix.0 as usize));
            for (place, &earlier) in order.iter().enumerate() {
                order[place + 1..].iter().for_each(|&later| leads[earlier][later] += 1);
            }
            order.sort_unstable();
            assert_eq!(order, [0, 1, 2, 3, 4]);
        }
        for (slot, leads) in leads.iter().enumerate() {
            assert!(leads[..slot].iter().all(|lead| (440..=560).contains(lead)), "{leads:?}");
        }
    }
}
