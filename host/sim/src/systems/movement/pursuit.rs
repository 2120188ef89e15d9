//! Going after a foe, a leader, a spell's target or an item, until it is in range.

use ability_api::{Conditions, Unit};
use glam::Vec2;

use super::steering::Progress;
use crate::Sim;
use crate::world::{Aim, Casting, Gait, MELEE_RANGE, Order, Refusal, TOLERANCE, UnitIx};

/// A walker counts as next to a footprint from this far, since paths end at cells' centres.
const NEXT_TO_FOOTPRINT: f32 = 64.0;

/// The outcome of one tick's pursuit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pursuit {
    InRange,
    Closing,
    /// The unit can never get there.
    Hopeless,
}

impl Sim {
    /// Fights whoever comes near. `None` if nobody has.
    #[inline]
    pub(super) fn defend_ground(&mut self, ix: UnitIx, may_chase: bool) -> Option<Gait> {
        let stats = &self.world.units.stats[ix];
        if stats.acquisition == 0.0 || stats.conditions.contains(Conditions::HOLDS_FIRE) {
            return None;
        }
        self.choose_foe(ix, may_chase);
        self.fight(ix, may_chase)
    }

    /// Walks towards the unit's foe, and lists the unit for this tick's attacks once it is in reach. If it cannot
    /// get at the foe, it forgets it and gives `None`.
    #[inline]
    pub(super) fn fight(&mut self, ix: UnitIx, may_chase: bool) -> Option<Gait> {
        let foe = self.world.units.orders[ix].foe?;
        let outcome = self.reach_against(ix, foe).and_then(|(foe_ix, _, reach)| {
            let gap = self.world.units.gap(ix, foe_ix);
            if self.world.units.orders[ix].swing.is_some() {
                Some((Pursuit::InRange, Gait::Fighting))
            } else if (gap > reach.range + TOLERANCE && !may_chase)
                || (reach.min_range > 0.0 && gap < reach.min_range)
            {
                None
            } else {
                Some(self.pursue(ix, Aim::Unit(foe), reach.range))
            }
        });
        match outcome {
            Some((Pursuit::InRange, _)) => {
                if may_chase && self.world.units.orders[ix].route.is_pressed {
                    self.close_up(ix, foe);
                }
                self.turns.engaged.push(ix);
                Some(Gait::Fighting)
            }
            Some((Pursuit::Closing, gait)) => Some(gait),
            Some((Pursuit::Hopeless, _)) | None => {
                let orders = &mut self.world.units.orders[ix];
                (orders.foe, orders.swing) = (None, None);
                None
            }
        }
    }

    /// Steps nearer to its foe than it needs to, so that the rank behind can reach too.
    fn close_up(&mut self, ix: UnitIx, foe: Unit) {
        let (gap, toward) = self.bearing(ix, Aim::Unit(foe));
        let stats = &self.world.units.stats[ix];
        let is_melee = stats.main_weapon().is_some_and(|weapon| weapon.range <= MELEE_RANGE);
        let goal = self.world.units.bodies[ix].at + toward;
        let is_closing =
            is_melee && stats.can_move() && self.walk(ix, goal, gap) == Progress::Moved;
        self.world.units.orders[ix].route.is_pressed = is_closing;
    }

    pub(super) fn follow(&mut self, ix: UnitIx, leader: Unit) -> Gait {
        let owner = self.world.units.bodies[ix].owner;
        if !self
            .world
            .units
            .find_living(leader)
            .is_some_and(|leader| self.can_see(owner, leader, Some(ix)))
        {
            self.finish_order(ix);
            return Gait::Standing;
        }
        // With orders waiting, following ends on catching up.
        let (pursuit, gait) =
            self.pursue(ix, Aim::Unit(leader), self.rules.follow_range.max(0.0) / 3.0);
        if pursuit != Pursuit::Closing && !self.world.units.orders[ix].queue.is_empty() {
            self.finish_order(ix);
        }
        gait
    }

    pub(super) fn close_to_cast(&mut self, ix: UnitIx, casting: Casting) -> Gait {
        let pursued =
            self.range_of_cast(ix, casting).map(|range| self.pursue(ix, casting.aim, range));
        match pursued {
            Ok((Pursuit::InRange, _)) => self.turns.arrivals.push(ix),
            Ok((Pursuit::Closing, gait)) => return gait,
            Ok((Pursuit::Hopeless, _)) => self.abandon_cast(ix, casting, Refusal::TargetOutOfReach),
            Err(reason) => self.abandon_cast(ix, casting, reason),
        }
        Gait::Standing
    }

    pub(super) fn walk_to_item_order(&mut self, ix: UnitIx, order: Order) -> Gait {
        match self.item_order_goal(ix, order).map(|(aim, range)| self.pursue(ix, aim, range)) {
            Ok((Pursuit::InRange, _)) => self.turns.arrivals.push(ix),
            Ok((Pursuit::Closing, gait)) => return gait,
            Ok((Pursuit::Hopeless, _)) => self.abandon_item_order(ix, Refusal::ItemOutOfReach),
            Err(reason) => self.abandon_item_order(ix, reason),
        }
        Gait::Standing
    }

    /// Walks until within `range` of the aim, and turns to face it.
    #[inline]
    fn pursue(&mut self, ix: UnitIx, aim: Aim, range: f32) -> (Pursuit, Gait) {
        let (gap, toward) = self.bearing(ix, aim);
        if gap <= range + TOLERANCE {
            let is_facing = self.turn(ix, toward, self.rules.facing_tolerance);
            return (if is_facing { Pursuit::InRange } else { Pursuit::Closing }, Gait::Standing);
        }
        if !self.world.units.stats[ix].can_move() {
            return (
                if self.is_built_to_move(ix) { Pursuit::Closing } else { Pursuit::Hopeless },
                Gait::Standing,
            );
        }
        let goal = self.world.units.bodies[ix].at + toward;
        match self.walk(ix, goal, gap - range) {
            Progress::Arrived => match self.bearing(ix, aim) {
                (gap, toward) if gap <= range + TOLERANCE && self.face_at_once(ix, toward) => {
                    (Pursuit::InRange, Gait::Walking)
                }
                _ => (Pursuit::Closing, Gait::Walking),
            },
            Progress::DeadEnd => (Pursuit::Hopeless, Gait::Standing),
            Progress::Moved | Progress::Deflected { .. } => (Pursuit::Closing, Gait::Walking),
            Progress::Stuck { by } => {
                let units = &mut self.world.units;
                let is_fighting_friend = |&other: &UnitIx| {
                    units.bodies[other].gait == Gait::Fighting
                        && units.bodies[other].owner == units.bodies[ix].owner
                };
                if let Some(friend) = by.filter(is_fighting_friend) {
                    units.orders[friend].route.is_pressed = true;
                }
                (Pursuit::Closing, Gait::Waiting)
            }
        }
    }

    /// The distance from a unit's edge to what it is aimed at, and the vector from its centre to there.
    #[inline]
    pub(crate) fn bearing(&self, ix: UnitIx, aim: Aim) -> (f32, Vec2) {
        let units = &self.world.units;
        let at = units.bodies[ix].at;
        match aim {
            Aim::None => (0.0, Vec2::ZERO),
            Aim::Point(point) => (units.gap_to_point(ix, point), point - at),
            Aim::Unit(unit) => units.find(unit).map_or((f32::INFINITY, Vec2::ZERO), |target| {
                let gap = units.gap(ix, target);
                let is_next_to_it = units.stats[target].is_fixed() && gap <= NEXT_TO_FOOTPRINT;
                (if is_next_to_it { 0.0 } else { gap }, units.nearest_point(target, at) - at)
            }),
        }
    }

    /// The [`bearing`](Self::bearing) by which a unit begins to act on its aim. It went for where the aim stood
    /// when the tick began, so one that is walking counts as a tick's walk nearer. Otherwise nobody would ever be caught.
    #[inline]
    pub(crate) fn chase_bearing(&self, ix: UnitIx, aim: Aim) -> (f32, Vec2) {
        let (units, (gap, toward)) = (&self.world.units, self.bearing(ix, aim));
        let target = if let Aim::Unit(unit) = aim { units.find(unit) } else { None };
        let walker = target.filter(|&target| units.bodies[target].gait == Gait::Walking);
        let speed = walker.map_or(0.0, |walker| units.stats[walker].speed);
        (gap - speed * self.world.step.seconds(), toward)
    }
}
