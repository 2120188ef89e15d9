//! Whom a unit fights when it has not been told.

use ability_api::{Conditions, Millis, Player, Unit};
use glam::Vec2;

use crate::Sim;
use crate::space::Search;
use crate::world::{Gait, Order, Players, Refusal, TOLERANCE, UnitIx};

/// How often a unit without a foe in reach looks for one.
const SCAN_PERIOD: Millis = Millis(300);
/// When more units than this look in one tick, the rest are spread over the beats of the period.
const SCANS_AT_ONCE: u32 = 256;
const BEATS: u32 = 6;
/// Nearness is measured from this far ahead of a unit's centre and to one side. So of equally near enemies it takes
/// the one that it faces, whatever their slots and despite rounding.
const EYE: Vec2 = Vec2::new(0.25, 0.0625);

impl Sim {
    pub(crate) fn attack_order(&self, ix: UnitIx, foe: Unit) -> Result<Order, Refusal> {
        let world = &self.world;
        let target = world.units.find(foe).ok_or(Refusal::TargetGone)?;
        let weapon = world.units.stats[ix].main_weapon().ok_or(Refusal::CannotAttack)?;
        if target == ix {
            return Err(Refusal::TargetsItself);
        }
        self.check_aim(ix, target)?;
        match self.reach_against(ix, foe) {
            Some(_) => Ok(Order::Attack(foe)),
            None if world.units.stats[target].conditions.contains(Conditions::ETHEREAL) => {
                Err(Refusal::TargetEthereal)
            }
            None => Err((world.check_mask(weapon.targets, world.viewpoint(ix), target).err())
                .unwrap_or(Refusal::TargetDead)),
        }
    }

    /// Looks for the nearest enemy, if it is time to or the last one is dead.
    #[inline]
    pub(super) fn choose_foe(&mut self, ix: UnitIx, may_chase: bool) {
        let (now, units) = (self.world.now, &self.world.units);
        let orders = &units.orders[ix];
        let current =
            orders.foe.and_then(|foe| units.find_living(foe)).filter(|&foe| !self.is_ignored(foe));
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
        let foe = self.nearest_enemy(ix, may_chase, current).or(kept).map(|foe| units.handle(foe));

        let scan_at = self.next_scan(ix);
        let orders = &mut self.world.units.orders[ix];
        orders.scan_at = scan_at;
        if orders.foe != foe {
            (orders.foe, orders.swing) = (foe, None);
        }
    }

    #[inline]
    fn is_ignored(&self, ix: UnitIx) -> bool {
        self.world.units.stats[ix].conditions.contains(Conditions::IGNORED)
    }

    /// When a unit that has just looked for a foe is to look again.
    #[inline]
    fn next_scan(&mut self, ix: UnitIx) -> Millis {
        let now = self.world.now;
        self.turns.scans_made += 1;
        if self.turns.scans_made <= SCANS_AT_ONCE {
            return now + SCAN_PERIOD;
        }
        let beat = (ix.0 + self.world.lot.below(BEATS)) % BEATS * (SCAN_PERIOD.0 / BEATS);
        now + (SCAN_PERIOD - Millis((now.0 % SCAN_PERIOD.0 + beat) % SCAN_PERIOD.0))
    }

    /// Units come before structures, however much nearer those are.
    fn nearest_enemy(
        &self,
        ix: UnitIx,
        may_chase: bool,
        current: Option<UnitIx>,
    ) -> Option<UnitIx> {
        let units = &self.world.units;
        let (body, stats) = (&units.bodies[ix], &units.stats[ix]);
        let enemies = self.world.players[body.owner].enemies;
        let may_chase = may_chase && stats.can_move();
        let is_target = |other| {
            let gap = units.gap(ix, other);
            gap <= stats.acquisition + TOLERANCE
                && !self.is_ignored(other)
                && self.weapon_against(ix, other).is_some_and(|(_, reach)| {
                    let is_too_near = reach.min_range > 0.0 && gap < reach.min_range;
                    !is_too_near && (may_chase || gap <= reach.range + TOLERANCE)
                })
        };
        let eye = body.at + body.facing.rotate(EYE * Vec2::new(1.0, self.world.lot.hand()));
        let search = Search {
            centre: eye,
            range: stats.acquisition + TOLERANCE + EYE.element_sum(),
            margin: stats.radius + stats.footprint.element_sum(),
            players: enemies,
        };
        let measure = |other| units.gap_from(eye, ix, other);
        let lot = || self.world.tick_lot().of(ix.0);
        let [mobile, fixed] = self.space.grids(&self.world);
        // Its present foe bounds the search, if that would still do.
        let is_still_a_match = |&foe: &UnitIx| {
            let is_enemy = enemies & Players::bit(units.bodies[foe].owner) != 0;
            is_enemy && !units.stats[foe].is_fixed() && is_target(foe)
        };
        if !mobile.has_nobody_for(search) {
            let range = current.filter(is_still_a_match).map_or(search.range, measure);
            if let found @ Some(_) =
                mobile.nearest(Search { range, ..search }, measure, is_target, lot)
            {
                return found;
            }
        }
        if fixed.has_nobody_for(search) {
            None
        } else {
            fixed.nearest(search, measure, is_target, lot)
        }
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
