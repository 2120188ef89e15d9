//! Who owns a unit, and how players regard each other.

use ability_api::{Player, Relation};

use crate::Sim;
use crate::events::GameEvent;
use crate::world::{Order, Players, UnitIx};

impl Sim {
    /// Gives a unit to another player for good. While a status controls it, that shows only afterwards.
    pub(crate) fn set_owner(&mut self, ix: UnitIx, to: Player) {
        match &mut self.world.units.states[ix].own_owner {
            Some(own) => *own = to,
            None => self.hand_to(ix, to),
        }
    }

    /// Has a unit obey another player, and drops its orders.
    pub(super) fn hand_to(&mut self, ix: UnitIx, to: Player) {
        let world = &mut self.world;
        let from = std::mem::replace(&mut world.units.bodies[ix].owner, to);
        if from == to {
            return;
        }
        (world.players[to].has_played, world.auras_changed) = (true, true);
        world.units.states[ix].post =
            Some(world.units.bodies[ix].at).filter(|_| to == Player::NEUTRAL_HOSTILE);
        world.units.orders[ix].queue.clear();
        self.set_order(ix, Order::Idle);
        self.space.displaced(&self.world, ix);
        if self.world.players[from].handicaps.life != self.world.players[to].handicaps.life {
            self.update_stats(ix);
        }
        self.update_abilities(ix);
        self.emit(GameEvent::OwnerChanged { unit: self.world.units.handle(ix), from, to });
    }

    /// Changes how `from` regards the units of `to`, one way only. A player stays its own.
    pub(crate) fn set_relation(&mut self, from: Player, to: Player, relation: Relation) {
        if from != to {
            let (side, bit) = (&mut self.world.players[from], Players::bit(to));
            side.allies = side.allies & !bit | if relation.is_friend() { bit } else { 0 };
            side.enemies = side.enemies & !bit | if relation == Relation::Enemy { bit } else { 0 };
            self.world.auras_changed = true;
        }
    }
}
