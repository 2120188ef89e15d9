//! Choosing what to cast automatically.

use ability_api::host::{Hook, TargetKind};
use ability_api::{Millis, Place};

use super::UsableAbility;
use crate::Sim;
use crate::packs::Request;
use crate::timers::Timer;
use crate::world::{Aim, Casting, Order, TOLERANCE, UnitIx, to_vec};

/// How often a unit with autocast on looks for a target.
const AUTOCAST_PERIOD: Millis = Millis(250);

impl Sim {
    fn autocasts(&self, ix: UnitIx, position: usize) -> Option<UsableAbility> {
        let learned = self.world.units.states[ix].abilities.get(position)?;
        self.is_autocasting(learned).then(|| self.usable(ix, learned.alias).ok())?
    }

    /// A unit's autocast timer has fired. Whatever it casts, its order resumes afterwards.
    pub(crate) fn consider_autocasts(&mut self, ix: UnitIx) {
        let again = self.has_autocasts(ix).then_some(self.world.now + AUTOCAST_PERIOD);
        self.world.units.states[ix].autocast_at = again;
        self.arm_unit(ix, Timer::Autocast);

        let orders = &self.world.units.orders[ix];
        let (resumed, is_swinging) = (orders.order, orders.swing.is_some());
        let is_free = matches!(
            resumed,
            Order::Idle
                | Order::Hold
                | Order::Attack(_)
                | Order::AttackMove { .. }
                | Order::Patrol { .. }
        );
        if again.is_none() || !is_free || is_swinging || !self.world.units.stats[ix].can_act() {
            return;
        }
        for position in 0..self.world.units.states[ix].abilities.len() {
            if let Some(casting) = self.choose_autocast(ix, position, resumed == Order::Hold) {
                if resumed != Order::Idle {
                    self.world.units.orders[ix].queue.push_front(resumed);
                }
                return self.begin_order(ix, Order::Cast(casting));
            }
        }
    }

    fn choose_autocast(&mut self, ix: UnitIx, position: usize, stays_put: bool) -> Option<Casting> {
        let ability = self.autocasts(ix, position)?;
        self.check_means(ix, ability).ok()?;
        let chosen =
            self.call(Request::new(ability.handler, Hook::Autocast, ability.origin))?.chosen?;
        let aim = match (ability.target, Place::from(chosen)) {
            (TargetKind::None, _) => Aim::None,
            (_, Place::Unit(unit)) => Aim::Unit(unit),
            (_, Place::Point(point)) => Aim::Point(self.world.clamp(to_vec(point))),
        };
        self.check_cast(ix, ability, aim).ok()?;
        let must_be_near = stays_put || !self.world.units.stats[ix].can_move();
        if must_be_near && self.bearing(ix, aim).0 > self.range(ability) + TOLERANCE {
            return None;
        }
        Some(Casting::new(ability.origin.alias, aim, self.world.now))
    }
}
