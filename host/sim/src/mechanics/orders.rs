//! Replacing and ending a unit's order. `systems::orders` checks new ones.

use ability_api::{Activity, End, Millis, Player, Rawcode, Relation, Unit};
use smallvec::SmallVec;

use crate::Sim;
use crate::events::{CastPhase, GameEvent};
use crate::world::{Aim, CastStage, Casting, Order, Route, UnitIx};

impl Sim {
    pub(crate) fn activity(&self, ix: UnitIx) -> Activity {
        let orders = &self.world.units.orders[ix];
        match orders.order {
            Order::Cast(_) => Activity::Casting,
            _ if orders.foe.is_some_and(|foe| self.world.units.find_living(foe).is_some()) => {
                Activity::Fighting
            }
            Order::Idle | Order::Hold => Activity::Idle,
            _ => Activity::Moving,
        }
    }

    /// Goes on to the next order in the queue, which first acts in the unit's next turn.
    pub(crate) fn finish_order(&mut self, ix: UnitIx) {
        let queue = &mut self.world.units.orders[ix].queue;
        // Standing still never ends, so it gives way to whatever waits behind it.
        while queue.len() > 1 && matches!(queue[0], Order::Idle | Order::Hold) {
            queue.pop_front();
        }
        let next = queue.pop_front();
        self.set_order(ix, next.unwrap_or_default());
    }

    pub(crate) fn set_order(&mut self, ix: UnitIx, order: Order) {
        let previous = self.replace_order(ix, order);
        self.order_ended(ix, previous, End::Interrupted);
    }

    /// The first half of [`set_order`](Self::set_order). What it gives must go to [`order_ended`](Self::order_ended).
    pub(crate) fn replace_order(&mut self, ix: UnitIx, order: Order) -> Order {
        let orders = &mut self.world.units.orders[ix];
        let previous = std::mem::replace(&mut orders.order, order);
        let foe = if let Order::Attack(foe) = order { Some(foe) } else { None };
        if foe.is_none() || foe != orders.foe {
            orders.swing = None;
        }
        (orders.foe, orders.scan_at, orders.route) = (foe, self.world.now, Route::default());
        self.stage.played.remove(&self.world.units.handle(ix));
        previous
    }

    /// Ends the cast and the channel of an order that a unit no longer has.
    #[inline]
    pub(crate) fn order_ended(&mut self, ix: UnitIx, order: Order, why: End) {
        let Order::Cast(Casting { alias, aim, stage, .. }) = order else { return };
        let is_complete = match stage {
            CastStage::Approach => return,
            CastStage::WindUp { .. } => false,
            CastStage::Channel(task) => {
                self.world.instances.get(task).is_none_or(|task| task.ended)
            }
            CastStage::Backswing { .. } => true,
        };
        self.announce_cast_end(ix, alias, aim, is_complete);
        if let Some(task) = order.channel() {
            self.end_instance(task, why);
        }
    }

    pub(crate) fn announce_cast_end(
        &mut self,
        ix: UnitIx,
        alias: Rawcode,
        aim: Aim,
        is_complete: bool,
    ) {
        let (caster, target) = (self.world.units.handle(ix), aim.place());
        if is_complete {
            self.emit(GameEvent::CastProgress { phase: CastPhase::Finish, caster, alias, target });
        }
        self.emit(GameEvent::CastProgress { phase: CastPhase::End, caster, alias, target });
    }

    /// Tells a unit's statuses what it is starting to do.
    #[inline]
    pub(crate) fn announce_act(&mut self, ix: UnitIx, activity: Activity) {
        self.offer(&mut GameEvent::Acting { unit: self.world.units.handle(ix), activity });
    }

    /// Ends a cast that has got past its approach.
    pub(crate) fn interrupt_cast(&mut self, ix: UnitIx) {
        if let Order::Cast(casting) = self.world.units.orders[ix].order
            && casting.stage != CastStage::Approach
        {
            self.finish_order(ix);
        }
    }

    /// Turns an idle victim, and idle friends near it, on an attacker that they had not noticed.
    pub(super) fn call_for_help(&mut self, victim: UnitIx, attacker: Unit) {
        let units = &self.world.units;
        let Some(attacker_ix) = units.find_living(attacker) else { return };
        let (owner, at) = (units.bodies[victim].owner, units.bodies[victim].at);
        let is_hostile =
            self.world.players.relation(owner, units.bodies[attacker_ix].owner) == Relation::Enemy;
        let orders = &units.orders[victim];
        let called_lately =
            orders.fought_at != Millis::ZERO && self.world.now - orders.fought_at < Millis::SECOND;
        if !is_hostile || orders.order != Order::Idle || orders.foe.is_some() || called_lately {
            return;
        }
        self.world.units.orders[victim].fought_at = self.world.now;
        let mut near = SmallVec::<[UnitIx; 32]>::new();
        let is_creep = owner == Player::NEUTRAL_HOSTILE;
        let range =
            if is_creep { self.rules.number("CreepCallForHelp") } else { self.rules.call_for_help };
        self.space.each_within(&self.world, at, range.max(0.0), |ix, _| near.push(ix));
        let units = &mut self.world.units;
        for ix in near {
            let is_ready = units.is_alive(ix)
                && units.stats[ix].acquisition > 0.0
                && units.stats[ix].can_move();
            let (body, orders) = (&units.bodies[ix], &mut units.orders[ix]);
            if body.owner != owner || orders.order != Order::Idle || orders.foe.is_some() {
                continue;
            }
            if is_ready {
                (orders.foe, orders.fought_at) = (Some(attacker), self.world.now);
            } else if body.at == at && ix != victim {
                // Its own call would reach the same units, so a pile calls once. Zero would mean that it never has.
                orders.fought_at = self.world.now.max(Millis(1));
            }
        }
    }
}
