//! Each unit's turn: carry out its order for one tick.

mod steering;
mod turning;

use ability_api::{Activity, Conditions, Millis, Unit};
use glam::Vec2;

use crate::Sim;
use crate::world::{
    Aim, CastStage, Casting, Gait, MELEE_RANGE, Order, Refusal, TOLERANCE, UnitIx, Units,
};
use steering::Progress;

/// A walker counts as next to a footprint from this far, since paths end at cells' centres.
const NEXT_TO_FOOTPRINT: f32 = 64.0;
/// A unit that gets no nearer for this long, this close to its goal, has arrived as well as it can.
const PATIENCE: (Millis, f32) = (Millis(3000), 400.0);

/// How going after something went.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pursuit {
    InRange,
    Closing,
    /// The unit can never get there.
    Hopeless,
}

impl Sim {
    pub(crate) fn run_movement(&mut self) {
        self.space.tighten();
        self.engaged.clear();
        self.plans_made = 0;
        let mut casters = std::mem::take(&mut self.casters);
        for ix in self.world.units.indices() {
            let units = &mut self.world.units;
            if units.is_alive(ix) && !is_idle(units, ix, self.world.now) {
                let is_stunned = units.stats[ix].conditions.contains(Conditions::STUNNED);
                let gait =
                    if is_stunned { Gait::Standing } else { self.take_turn(ix, &mut casters) };
                let units = &mut self.world.units;
                let was_standing = matches!(
                    std::mem::replace(&mut units.bodies[ix].gait, gait),
                    Gait::Standing | Gait::Fighting
                );
                if was_standing && gait == Gait::Walking && !units.states[ix].attached.is_empty() {
                    self.setting_off.push(units.handle(ix));
                }
            }
        }
        // Packs are called only once everyone has moved, since they can change anything.
        let mut setting_off = std::mem::take(&mut self.setting_off);
        for walker in setting_off.drain(..) {
            if let Some(ix) = self.world.units.find_living(walker) {
                self.announce_act(ix, Activity::Moving);
                self.settle();
            }
        }
        self.setting_off = setting_off;
        for caster in casters.drain(..) {
            if let Some(ix) = self.world.units.find_living(caster) {
                self.act_on_order(ix);
                self.settle();
            }
        }
        self.casters = casters;
    }

    /// Readies the ground for the walkers that a map begins with, so that the first order costs no more than any.
    pub(crate) fn prepare_ground(&mut self) {
        for ix in self.world.units.indices() {
            let stats = self.world.units.stats[ix];
            if stats.speed > 0.0 {
                let medium = self.medium(ix);
                self.space.ground_mut(&self.world, medium).prepare_for(stats.radius);
            }
        }
    }

    #[inline]
    fn take_turn(&mut self, ix: UnitIx, casters: &mut Vec<Unit>) -> Gait {
        match self.world.units.orders[ix].order {
            Order::Idle => self.defend_ground(ix, true).unwrap_or_else(|| self.stand_idle(ix)),
            Order::Hold => self.defend_ground(ix, false).unwrap_or(Gait::Standing),
            Order::Move { to, slack } => self.travel(ix, to, slack),
            Order::AttackMove { to, slack } => {
                self.defend_ground(ix, true).unwrap_or_else(|| self.travel(ix, to, slack))
            }
            Order::Follow(leader) => self.follow(ix, leader),
            Order::Attack(_) => self.fight(ix, true).unwrap_or_else(|| {
                self.finish_order(ix);
                Gait::Standing
            }),
            Order::Cast(casting @ Casting { stage: CastStage::Approach, .. }) => {
                self.close_to_cast(ix, casting, casters)
            }
            Order::Cast(_) => Gait::Standing,
            order @ (Order::PickUp(_) | Order::Drop(..)) => {
                self.walk_to_item_order(ix, order, casters)
            }
        }
    }

    fn stand_idle(&mut self, ix: UnitIx) -> Gait {
        if self.world.units.bodies[ix].gait != Gait::Standing {
            self.return_to_post(ix);
        }
        Gait::Standing
    }

    /// Fights whoever comes near. `None` if nobody has.
    #[inline]
    fn defend_ground(&mut self, ix: UnitIx, may_chase: bool) -> Option<Gait> {
        let stats = &self.world.units.stats[ix];
        if stats.acquisition == 0.0 || stats.conditions.contains(Conditions::HOLDS_FIRE) {
            return None;
        }
        self.choose_foe(ix, may_chase);
        self.fight(ix, may_chase)
    }

    /// Closes with the unit's foe, and hands it to this tick's attacks once in reach. `None`, and no
    /// foe, if it has none that it can get at.
    #[inline]
    fn fight(&mut self, ix: UnitIx, may_chase: bool) -> Option<Gait> {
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
                self.engaged.push(ix);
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
        let is_melee = stats.weapons[0].is_some_and(|weapon| weapon.range <= MELEE_RANGE);
        let goal = self.world.units.bodies[ix].at + toward;
        let is_closing =
            is_melee && stats.can_move() && self.walk(ix, goal, gap) == Progress::Moved;
        self.world.units.orders[ix].route.is_pressed = is_closing;
    }

    fn follow(&mut self, ix: UnitIx, leader: Unit) -> Gait {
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

    fn close_to_cast(&mut self, ix: UnitIx, casting: Casting, casters: &mut Vec<Unit>) -> Gait {
        let pursued =
            self.range_of_cast(ix, casting).map(|range| self.pursue(ix, casting.aim, range));
        match pursued {
            Ok((Pursuit::InRange, _)) => casters.push(self.world.units.handle(ix)),
            Ok((Pursuit::Closing, gait)) => return gait,
            Ok((Pursuit::Hopeless, _)) => self.abandon_cast(ix, casting, Refusal::TargetOutOfReach),
            Err(reason) => self.abandon_cast(ix, casting, reason),
        }
        Gait::Standing
    }

    fn walk_to_item_order(&mut self, ix: UnitIx, order: Order, arrivals: &mut Vec<Unit>) -> Gait {
        match self.item_order_goal(ix, order).map(|(aim, range)| self.pursue(ix, aim, range)) {
            Ok((Pursuit::InRange, _)) => arrivals.push(self.world.units.handle(ix)),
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

    /// The distance from a unit's edge to what it is aimed at, and the step from its centre to there.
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

    #[inline]
    fn travel(&mut self, ix: UnitIx, to: Vec2, slack: f32) -> Gait {
        if !self.world.units.stats[ix].can_move() {
            return Gait::Standing;
        }
        let distance = self.world.units.bodies[ix].at.distance(to);
        let (gait, blocker) = match self.walk(ix, to, distance) {
            Progress::Moved => return Gait::Walking,
            Progress::Arrived | Progress::DeadEnd => {
                self.finish_order(ix);
                return Gait::Standing;
            }
            Progress::Deflected { by } => (Gait::Walking, by),
            Progress::Stuck { by } => (Gait::Waiting, by),
        };
        let Some(blocker) = blocker else { return gait };
        let distance = self.way_left(ix, to);
        if distance <= slack + PATIENCE.1 && self.is_near_enough(ix, distance, slack, blocker) {
            self.finish_order(ix);
            return Gait::Standing;
        }
        gait
    }

    /// Whether a unit that is held up, `distance` from the centre of its group's circle, has arrived.
    fn is_near_enough(&mut self, ix: UnitIx, distance: f32, slack: f32, blocker: UnitIx) -> bool {
        let (now, units, short) = (self.world.now, &mut self.world.units, distance - slack);
        if units.bodies[blocker].gait == Gait::Fighting {
            return false;
        }
        let is_parked = matches!(units.orders[blocker].order, Order::Idle | Order::Hold);
        let contact = units.stats[ix].radius + units.stats[blocker].radius;
        let is_there = short <= units.gap(ix, blocker).max(0.0) + 2.0 * contact;
        let is_companion = is_there && units.orders[blocker].order == units.orders[ix].order;
        // Two who keep each other off the very point have both arrived.
        if (is_there && is_parked) || (is_companion && distance <= 2.0 * contact) {
            return true;
        }
        let closest = &mut units.orders[ix].route.closest;
        match *closest {
            Some((least, since)) if short > least - 1.0 => {
                (is_parked || is_companion) && now - since >= PATIENCE.0
            }
            _ => {
                *closest = Some((short, now));
                false
            }
        }
    }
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
