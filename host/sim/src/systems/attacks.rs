//! Swings: who begins or completes one in a tick, and in which order.

use std::cmp::Reverse;

use ability_api::{Activity, Millis};

use crate::Sim;
use crate::events::GameEvent;
use crate::mechanics::strikes::{Release, RolledAttack};
use crate::world::{Aim, Lot, Swing, TOLERANCE, UnitIx};

/// Kept only for its capacity.
#[derive(Default)]
pub(crate) struct AttackScratch {
    due: Vec<(Initiative, Lot, UnitIx)>,
    blows: Vec<RolledAttack>,
}

/// Of the attacks in one tick, the lower of these comes first: the one that was due earlier, and then that of the
/// attacker with more life. Equal ones are simultaneous.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Initiative {
    due_at: Millis,
    /// The bits of a positive float sort as it does.
    life: Reverse<u32>,
}

impl Sim {
    pub(crate) fn run_attacks(&mut self) {
        let AttackScratch { mut due, mut blows } = std::mem::take(&mut self.attacks);
        due.extend(self.turns.engaged.iter().filter_map(|&ix| {
            let initiative = self.initiative(ix)?;
            Some((initiative, self.world.precedence(self.world.units.bodies[ix].owner), ix))
        }));
        due.sort_unstable();
        // Simultaneous blows are all struck before any is dealt, so two units can kill each other.
        for together in due.chunk_by(|one, other| one.0 == other.0) {
            for &(.., ix) in together {
                blows.extend(self.attack(ix));
                self.settle();
            }
            for blow in blows.drain(..) {
                self.land_blow(blow);
                self.settle();
            }
        }
        due.clear();
        self.attacks = AttackScratch { due, blows };
    }

    /// `None` if the unit has no swing to begin or to land in this tick.
    #[inline]
    fn initiative(&self, ix: UnitIx) -> Option<Initiative> {
        let units = &self.world.units;
        let due_at =
            units.orders[ix].swing.map_or_else(|| self.swing_start(ix), |swing| swing.lands_at);
        (due_at <= self.world.now)
            .then(|| Initiative { due_at, life: Reverse(units.vitals[ix].life.to_bits()) })
    }

    /// When a unit's next swing begins. An unbroken run of swings counts from each deadline, so that it does not drift.
    #[inline]
    fn swing_start(&self, ix: UnitIx) -> Millis {
        let (now, ready_at) = (self.world.now, self.world.units.orders[ix].ready_at);
        if now < ready_at + self.world.step { ready_at } else { now }
    }

    /// Begins a swing, or completes one. Anything may have changed since movement, so all is checked again.
    fn attack(&mut self, ix: UnitIx) -> Option<RolledAttack> {
        let units = &self.world.units;
        let is_able = units.is_alive(ix) && units.stats[ix].can_act();
        let foe = units.orders[ix].foe.filter(|_| is_able);
        let (foe, index, reach) = self.reach_against(ix, foe?)?;
        let (gap, _) = self.chase_bearing(ix, Aim::Unit(units.handle(foe)));
        let swing = match units.orders[ix].swing {
            Some(swing) => swing,
            None if gap <= reach.range + TOLERANCE => self.begin_swing(ix, index),
            None => return None,
        };
        if self.world.units.orders[ix].swing.replace(swing).is_none() {
            self.announce_act(ix, Activity::Fighting);
            let [attacker, target] = [ix, foe].map(|ix| self.world.units.handle(ix));
            self.offer(&mut GameEvent::Attacked { attacker, target });
        }
        // The hooks may have called the swing off.
        let now = self.world.now;
        self.world.units.orders[ix].swing.take_if(|swing| swing.lands_at <= now)?;
        self.release(ix, foe, swing.weapon, Release::Swing { beyond_range: gap - reach.range })
    }

    fn begin_swing(&mut self, ix: UnitIx, index: u8) -> Swing {
        let (now, start) = (self.world.now, self.swing_start(ix));
        let row = self.rules.row(&self.world, ix);
        let weapon =
            crate::mechanics::stats::weapon(row, &self.world.units.states[ix], index.into())
                .expect("it has a reach");
        let pace = self.world.units.stats[ix].attack_speed.recip();
        let orders = &mut self.world.units.orders[ix];
        orders.ready_at = start + weapon.cooldown * pace;
        orders.fought_at = now;
        Swing { weapon: index, lands_at: start + weapon.damage_point * pace }
    }
}
