//! Orders to pick up, drop and give items.

use ability_api::{ItemLimits, Rawcode};
use hotcast_model::Action;

use crate::Sim;
use crate::world::{Aim, ItemId, Order, Refusal, TOLERANCE, UnitIx, Whereabouts};

impl Sim {
    /// Takes an item from the ground, or uses it there if it is a powerup.
    pub(crate) fn pick_up(&mut self, ix: UnitIx, id: ItemId) -> Result<(), Refusal> {
        if self.is_used_on_pickup(id) {
            return self.use_powerup(ix, id);
        }
        self.take_item(ix, id);
        Ok(())
    }

    /// Hands an item to a unit from wherever it is, as if the unit had picked it up.
    pub(crate) fn hand_item(&mut self, ix: UnitIx, id: ItemId) -> Result<(), Refusal> {
        if self.carries(ix, id) {
            return Ok(());
        }
        let at = self.world.item_position(id).ok_or(Refusal::ItemGone)?;
        self.check_room(ix, id)?;
        if self.world.units.states[ix].is_paused && self.is_used_on_pickup(id) {
            return Ok(());
        }
        self.put_item(id, at);
        self.pick_up(ix, id)
    }

    /// Where a unit must go for an order about an item, and how near; or why it cannot be carried out.
    pub(super) fn item_order_goal(&self, ix: UnitIx, order: Order) -> Result<(Aim, f32), Refusal> {
        let is_limited =
            |ix: UnitIx, limit| self.world.units.states[ix].item_limits.contains(limit);
        match order {
            _ if self.world.units.stats[ix].is_illusion() => Err(Refusal::Illusion),
            Order::PickUp(_) if is_limited(ix, ItemLimits::NO_TAKING) => {
                Err(Refusal::CannotTakeItems)
            }
            Order::Drop(..) if is_limited(ix, ItemLimits::NO_DROPPING) => {
                Err(Refusal::CannotDropItems)
            }
            Order::PickUp(id) => {
                let Some(Whereabouts::Ground(at)) =
                    self.world.items.get(id).filter(|it| !it.is_hidden).map(|it| it.whereabouts)
                else {
                    return Err(Refusal::ItemNotOnGround);
                };
                self.check_room(ix, id)?;
                Ok((Aim::Point(at), self.rules.item_ranges.pick_up))
            }
            Order::Drop(id, _) if !self.carries(ix, id) => Err(Refusal::ItemNotCarried),
            Order::Drop(id, _) if !self.rules.item(&self.world, id).droppable => {
                Err(Refusal::ItemNotDroppable)
            }
            Order::Drop(_, aim @ Aim::Unit(unit)) => {
                let units = &self.world.units;
                let other = units
                    .find_living(unit)
                    .filter(|&other| other != ix)
                    .ok_or(Refusal::NoRecipient)?;
                self.check_aim(ix, other)?;
                if !self
                    .world
                    .players
                    .relation(units.bodies[ix].owner, units.bodies[other].owner)
                    .is_friend()
                {
                    return Err(Refusal::TargetNotFriend);
                } else if self.free_slots(other) == 0 || is_limited(other, ItemLimits::NO_TAKING) {
                    return Err(Refusal::RecipientFull);
                }
                Ok((aim, self.rules.item_ranges.give))
            }
            Order::Drop(_, aim) => Ok((aim, self.rules.item_ranges.drop)),
            _ => Err(Refusal::NotAnItemOrder),
        }
    }

    /// Carries out a unit's order about an item, if it has one and is near enough.
    pub(super) fn attempt_item_order(&mut self, ix: UnitIx) {
        let order = self.world.units.orders[ix].order;
        let (Order::PickUp(id) | Order::Drop(id, _)) = order else { return };
        let (aim, range) = match self.item_order_goal(ix, order) {
            Ok(item_order_goal) => item_order_goal,
            Err(reason) => return self.abandon_item_order(ix, reason),
        };
        if !self.world.units.stats[ix].can_act()
            || self.chase_bearing(ix, aim).0 > range + TOLERANCE
        {
            return;
        }
        self.finish_order(ix);
        match (order, aim) {
            (Order::PickUp(_), _) => {
                if let Err(reason) = self.pick_up(ix, id) {
                    self.refuse(ix, &Action::PickUp, reason);
                }
            }

            (_, Aim::Point(at)) => self.drop_item(ix, id, at),
            (_, aim) => {
                self.drop_item(ix, id, self.world.units.bodies[ix].at);
                if let Aim::Unit(unit) = aim
                    && let Some(other) = self.world.units.find_living(unit)
                {
                    self.take_item(other, id);
                }
            }
        }
    }

    pub(super) fn abandon_item_order(&mut self, ix: UnitIx, reason: Refusal) {
        let action = match self.world.units.orders[ix].order {
            Order::Drop(..) => Action::Drop(Rawcode::default()),
            _ => Action::PickUp,
        };
        self.refuse(ix, &action, reason);
        self.finish_order(ix);
    }
}
