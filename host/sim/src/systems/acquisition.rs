//! Whom a unit fights when it has not been told.

use ability_api::{Millis, Player, Unit};

use crate::Sim;
use crate::world::{Gait, Order, Reach, Refusal, TOLERANCE, UnitIx};

/// How often a unit without a foe in reach looks for one.
const SCAN_PERIOD: Millis = Millis(300);

impl Sim {
    pub(crate) fn attack_order(&self, ix: UnitIx, foe: Unit) -> Result<Order, Refusal> {
        let world = &self.world;
        let target = world.units.find(foe).ok_or(Refusal::TargetGone)?;
        let weapon = world.units.stats[ix].weapons[0].ok_or(Refusal::CannotAttack)?;
        if target == ix {
            return Err(Refusal::TargetsItself);
        }
        self.check_aim(ix, target)?;
        match self.reach_against(ix, foe) {
            Some(_) => Ok(Order::Attack(foe)),
            None => Err((world.check_mask(weapon.targets, world.viewpoint(ix), target).err())
                .unwrap_or(Refusal::TargetDead)),
        }
    }

    /// The foe's slot, and the first weapon that can hit it.
    #[inline]
    pub(super) fn reach_against(&self, ix: UnitIx, foe: Unit) -> Option<(UnitIx, u8, Reach)> {
        let foe = self.world.units.find_living(foe)?;
        let (index, reach) = self.weapon_against(ix, foe)?;
        Some((foe, index, reach))
    }

    #[inline]
    fn weapon_against(&self, ix: UnitIx, foe: UnitIx) -> Option<(u8, Reach)> {
        let from = self.world.viewpoint(ix);
        let weapon = (0..).zip(&self.world.units.stats[ix].weapons).find_map(|(index, reach)| {
            reach
                .filter(|reach| self.world.accepts(reach.targets, from, foe))
                .map(|reach| (index, reach))
        });
        weapon.filter(|_| self.check_aim(ix, foe).is_ok())
    }

    /// Looks for the nearest enemy, if it is time to or the last one is dead.
    #[inline]
    pub(super) fn choose_foe(&mut self, ix: UnitIx, may_chase: bool) {
        let (now, units) = (self.world.now, &self.world.units);
        let orders = &units.orders[ix];
        let current = orders.foe.and_then(|foe| units.find_living(foe));
        let is_busy = current.is_some() && units.bodies[ix].gait == Gait::Fighting;
        if is_busy || (orders.scan_at > now && orders.foe.is_some() == current.is_some()) {
            return;
        }
        let is_idle = orders.order == Order::Idle;
        if is_idle && self.has_strayed(ix) {
            return self.return_to_post(ix);
        }
        // An idle unit that was drawn out keeps after its foe for as long as it could see it.
        let kept = current
            .filter(|&foe| is_idle && units.gap(ix, foe) <= self.rules.row(&self.world, ix).sight);
        let foe = self.nearest_enemy(ix, may_chase).or(kept).map(|foe| units.handle(foe));

        // Each unit scans on its own beat, which spreads the work over the ticks.
        let beat = (now.0 % SCAN_PERIOD.0 + ix.0 % SCAN_PERIOD.0 * 50) % SCAN_PERIOD.0;
        let orders = &mut self.world.units.orders[ix];
        orders.scan_at = now + (SCAN_PERIOD - Millis(beat));
        if orders.foe != foe {
            (orders.foe, orders.swing) = (foe, None);
        }
    }

    /// Units come before structures, however much nearer those are.
    fn nearest_enemy(&self, ix: UnitIx, may_chase: bool) -> Option<UnitIx> {
        let units = &self.world.units;
        let (body, stats) = (&units.bodies[ix], &units.stats[ix]);
        let enemies = self.world.players[body.owner].enemies;
        let may_chase = may_chase && stats.can_move();
        let measure = |other| {
            let (_, reach) = self.weapon_against(ix, other)?;
            let gap = units.gap(ix, other);
            let is_too_near = reach.min_range > 0.0 && gap < reach.min_range;
            (!is_too_near && (may_chase || gap <= reach.range + TOLERANCE)).then_some(gap)
        };
        let margin = stats.radius + stats.footprint.element_sum();
        self.space.grids(&self.world).into_iter().find_map(|grid| {
            grid.nearest(body.at, stats.acquisition + TOLERANCE, margin, enemies, measure)
        })
    }

    /// Whether a creep has chased too far, or for too long without a blow.
    fn has_strayed(&self, ix: UnitIx) -> bool {
        let (units, guard) = (&self.world.units, &self.rules.guard);
        if units.bodies[ix].owner != Player::NEUTRAL_HOSTILE {
            return false;
        }
        let distance = units.states[ix].post.map_or(0.0, |post| post.distance(units.bodies[ix].at));
        let is_bored = self.world.now - units.orders[ix].fought_at >= guard.patience;
        distance > guard.max_distance || (distance > guard.distance && is_bored)
    }

    /// Sends a creep back to where it was placed or last told to go.
    pub(super) fn return_to_post(&mut self, ix: UnitIx) {
        if let Some(to) = self.world.units.states[ix].post {
            self.begin_order(ix, Order::Move { to, slack: 0.0 });
        }
    }
}
