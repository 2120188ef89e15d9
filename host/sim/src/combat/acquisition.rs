//! Whom a unit fights when it has not been told.

use ability_api::{Millis, Player, Relation, Unit};

use crate::Sim;
use crate::movement::TOLERANCE;
use crate::world::{Gait, Order, Reach, UnitIx};

/// How often a unit without a foe in reach looks for one.
const SCAN_PERIOD: Millis = Millis(300);

impl Sim {
    pub(crate) fn attack_order(&self, ix: UnitIx, foe: Unit) -> Result<Order, String> {
        let world = &self.world;
        let target = world.units.find(foe).ok_or("the target is gone")?;
        let weapon = world.units.stats[ix].weapons[0].ok_or("it cannot attack")?;
        if target == ix {
            return Err("cannot target itself".into());
        }
        self.check_aim(ix, target)?;
        match self.reach_against(ix, foe) {
            Some(_) => Ok(Order::Attack(foe)),
            None => Err((world.check_mask(weapon.targets, world.viewpoint(ix), target).err())
                .unwrap_or_else(|| "the target is dead".into())),
        }
    }

    /// The foe's slot, and the first weapon that can hit it. The grids must be fresh.
    #[inline]
    pub(crate) fn reach_against(&self, ix: UnitIx, foe: Unit) -> Option<(UnitIx, u8, Reach)> {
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
    pub(crate) fn choose_foe(&mut self, ix: UnitIx, may_chase: bool) {
        let (now, units) = (self.world.now, &self.world.units);
        let mind = &units.minds[ix];
        let current = mind.foe.and_then(|foe| units.find_living(foe));
        let is_busy = current.is_some() && units.bodies[ix].gait == Gait::Fighting;
        if is_busy || (mind.scan_at > now && mind.foe.is_some() == current.is_some()) {
            return;
        }
        let is_idle = mind.order == Order::Idle;
        if is_idle && self.has_strayed(ix) {
            return self.return_to_post(ix);
        }
        // An idle unit that was drawn out keeps after its foe for as long as it could see it.
        let kept = current
            .filter(|&foe| is_idle && units.gap(ix, foe) <= self.rules.row(&self.world, ix).sight);
        let foe = self.nearest_enemy(ix, may_chase).or(kept).map(|foe| units.handle(foe));

        // Each unit scans on its own beat, which spreads the work over the ticks.
        let beat = (now.0 % SCAN_PERIOD.0 + ix.0 % SCAN_PERIOD.0 * 50) % SCAN_PERIOD.0;
        let mind = &mut self.world.units.minds[ix];
        mind.scan_at = now + (SCAN_PERIOD - Millis(beat));
        if mind.foe != foe {
            (mind.foe, mind.swing) = (foe, None);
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
        [&self.space.mobile, &self.space.fixed].into_iter().find_map(|grid| {
            grid.nearest(body.at, stats.acquisition + TOLERANCE, margin, enemies, measure)
        })
    }

    /// Turns an idle victim, and idle friends near it, on an attacker that they had not noticed.
    pub(crate) fn call_for_help(&mut self, victim: UnitIx, attacker: Unit) {
        let units = &self.world.units;
        let Some(attacker_ix) = units.find_living(attacker) else { return };
        let (owner, at) = (units.bodies[victim].owner, units.bodies[victim].at);
        let is_hostile =
            self.world.players.relation(owner, units.bodies[attacker_ix].owner) == Relation::Enemy;
        let mind = &units.minds[victim];
        let called_lately =
            mind.fought_at != Millis::ZERO && self.world.now - mind.fought_at < Millis::SECOND;
        if !is_hostile || mind.order != Order::Idle || mind.foe.is_some() || called_lately {
            return;
        }
        self.world.units.minds[victim].fought_at = self.world.now;
        self.space.refresh(&self.world);
        let units = &mut self.world.units;
        self.space.each_within(at, self.rules.call_for_help.max(0.0), |ix, _| {
            let is_ready = units.is_alive(ix)
                && units.stats[ix].acquisition > 0.0
                && units.stats[ix].can_move();
            let mind = &mut units.minds[ix];
            if is_ready
                && units.bodies[ix].owner == owner
                && mind.order == Order::Idle
                && mind.foe.is_none()
            {
                (mind.foe, mind.fought_at) = (Some(attacker), self.world.now);
            }
        });
    }

    /// Whether a creep has chased too far, or for too long without a blow.
    fn has_strayed(&self, ix: UnitIx) -> bool {
        let (units, guard) = (&self.world.units, &self.rules.guard);
        if units.bodies[ix].owner != Player::NEUTRAL_HOSTILE {
            return false;
        }
        let distance = units.sheets[ix].post.map_or(0.0, |post| post.distance(units.bodies[ix].at));
        let is_bored = self.world.now - units.minds[ix].fought_at >= guard.patience;
        distance > guard.max_distance || (distance > guard.distance && is_bored)
    }

    /// Sends a creep back to where it was placed or last told to go.
    pub(crate) fn return_to_post(&mut self, ix: UnitIx) {
        if let Some(to) = self.world.units.sheets[ix].post {
            self.begin_order(ix, Order::Move { to, slack: 0.0 });
        }
    }
}
