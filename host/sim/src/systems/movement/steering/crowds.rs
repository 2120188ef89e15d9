//! What a walker does about whoever is in its way. In order of preference, it
//!
//! 1. sidesteps, if that still gains ground;
//! 2. changes places with someone who is stuck coming the other way;
//! 3. queues for a while behind someone who is on the move;
//! 4. makes a detour, along the edge of all that stands still.
//!
//! A detour that goes on too long is given up. The next comes later, takes the other side and may go twice
//! as far, so a way round is found if there is one, and a unit that has none spends its time waiting.

use ability_api::Millis;
use glam::Vec2;

use super::compass::Direction;
use super::surroundings::{Neighbours, Stride};
use crate::Sim;
use crate::world::{Detour, Gait, UnitIx};

// Turns, in sixteenths of a circle.
/// The widest that still gains ground.
const SIDESTEP: u8 = 3;
/// The widest for getting past another walker.
const DODGE: u8 = 4;
const ABOUT_FACE: u8 = 8;
/// The widest that a detour may come to.
const DOUBLE_BACK: u8 = 12;
/// How long a unit queues before it goes round, and how much longer for each detour that it gave up.
const PATIENCE: Millis = Millis(1500);
/// How far a first detour may go.
const FIRST_DETOUR: f32 = 1024.0;
/// A detour round ground alone is given up this many times sooner, since the path already allowed for the ground.
const GROUND_PENALTY: f32 = 4.0;
const MOST_SETBACKS: u8 = 5;
/// A unit with this many directions free is on a crowd's edge. Those further in stay where they are.
const ELBOW_ROOM: u32 = 5;
/// The cosine of the angle within which one unit is heading for, or against, another.
const HEAD_ON: f32 = 0.5;

pub(crate) enum Choice {
    /// A stride that gains ground, or goes on with a detour.
    Advance(Direction),
    /// The first stride out of its way.
    Evade(Direction),
    ChangePlaces(UnitIx),
    Wait,
}

impl Sim {
    #[inline]
    pub(crate) fn choose(&mut self, stride: Stride, around: &Neighbours) -> Choice {
        if let Some(detour) = self.world.units.orders[stride.walker].route.detour.take()
            && let Some(choice) = self.continue_detour(stride, around, detour)
        {
            choice
        } else if self.is_free(stride, around, Direction::AHEAD) {
            Choice::Advance(Direction::AHEAD)
        } else {
            self.get_past(stride, around)
        }
    }

    fn get_past(&mut self, stride: Stride, around: &Neighbours) -> Choice {
        let (units, now) = (&self.world.units, self.world.now);
        let blocker = around.ahead.map(|other| &units.bodies[other]);
        // It tries the side away from the blocker first.
        let offset = blocker.map_or(Vec2::ZERO, |other| other.at - stride.from);
        let away = !self.world.lot.is_left(stride.forward, offset);
        let mut turns = (1..=ABOUT_FACE).flat_map(|turn| [(away, turn), (!away, turn)]);
        let freest =
            turns.find(|&(left, turn)| self.is_free(stride, around, Direction::turned(left, turn)));

        let gait = blocker.map_or(Gait::Standing, |other| other.gait);
        let is_oncoming = blocker.is_some_and(|other| other.facing.dot(stride.forward) < -HEAD_ON);
        match (freest, around.ahead) {
            (Some((left, turn)), _) if turn <= SIDESTEP => {
                return Choice::Advance(Direction::turned(left, turn));
            }
            (Some((left, DODGE)), _) if gait == Gait::Walking && is_oncoming => {
                return Choice::Evade(Direction::turned(left, DODGE));
            }
            (_, Some(other)) if is_oncoming && self.can_change_places(stride.walker, other) => {
                return Choice::ChangePlaces(other);
            }
            _ => {}
        }

        // Two units that block each other would queue for ever, so one of them has to back off.
        let is_standoff = gait == Gait::Waiting
            && blocker.is_some_and(|other| {
                other.facing.dot((stride.from - other.at).normalize_or_zero()) > HEAD_ON
            });
        let is_queue = matches!(gait, Gait::Walking | Gait::Waiting) && !is_standoff;
        let route = &mut self.world.units.orders[stride.walker].route;
        let patience = Millis(PATIENCE.0 * (u32::from(route.setbacks) + u32::from(is_queue)));
        let is_patient = route.held_since.map_or(Millis::ZERO, |since| now - since) < patience;
        let is_hemmed_in = is_queue && around.closed.missing() < ELBOW_ROOM;
        let Some((nearer_side, turn)) = freest.filter(|_| !is_patient && !is_hemmed_in) else {
            return Choice::Wait;
        };
        let leftwards = if route.setbacks == 0 { nearer_side } else { !route.went_left };
        let heading = Direction::turned(leftwards, turn).of(stride.forward);
        let left = FIRST_DETOUR * f32::from(1_u8 << route.setbacks.min(MOST_SETBACKS));
        route.went_left = leftwards;
        let Some(Choice::Advance(way)) =
            self.continue_detour(stride, around, Detour { heading, left })
        else {
            return Choice::Wait;
        };
        // Wake the other, so that it moves into the freed room before this one returns.
        if let Some(other) = around.ahead.filter(|_| is_standoff) {
            let route = &mut self.world.units.orders[other].route;
            route.rests_until = route.held_since.map_or(route.rests_until, |_| now);
        }
        Choice::Evade(way)
    }

    /// Turns back towards the goal as far as the obstacle's edge allows. `None` if that ends the detour.
    fn continue_detour(
        &mut self,
        stride: Stride,
        around: &Neighbours,
        detour: Detour,
    ) -> Option<Choice> {
        let route = &mut self.world.units.orders[stride.walker].route;
        if detour.left <= 0.0 {
            route.setbacks = route.setbacks.saturating_add(1).min(MOST_SETBACKS);
            return None;
        }
        let leftwards = route.went_left;
        let side = |turn| Direction::turned(leftwards, turn);
        let current = Direction::turn_between(stride.forward, detour.heading, leftwards);
        let first = if current > DOUBLE_BACK { 0 } else { current.saturating_sub(SIDESTEP) };
        // Only what stands still counts as the edge. Otherwise two walkers could circle each other for ever.
        let edge = (first..=DOUBLE_BACK)
            .find(|&turn| {
                !around.walled.contains(side(turn)) && self.has_footing(stride, side(turn))
            })
            .filter(|&turn| turn > 0)?;
        let step = (edge..=edge + DODGE).map(side).find(|&way| self.is_free(stride, around, way));

        let rate = if around.closed.is_empty() { GROUND_PENALTY } else { 1.0 };
        let (heading, left) = (side(edge).of(stride.forward), detour.left - rate * stride.length);
        self.world.units.orders[stride.walker].route.detour = Some(Detour { heading, left });
        Some(step.map_or(Choice::Wait, Choice::Advance))
    }

    /// Both must be stuck, and of one size so that each fits where the other stands.
    fn can_change_places(&self, walker: UnitIx, other: UnitIx) -> bool {
        let units = &self.world.units;
        units.bodies[other].gait == Gait::Waiting
            && units.orders[other].route.held_since.is_some()
            && units.stats[other].can_move()
            && units.stats[other].radius == units.stats[walker].radius
    }

    #[inline]
    fn is_free(&self, stride: Stride, around: &Neighbours, direction: Direction) -> bool {
        !around.closed.contains(direction) && self.has_footing(stride, direction)
    }
}
