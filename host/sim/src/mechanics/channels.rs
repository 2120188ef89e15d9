//! Channels: the tasks that keep their casters busy.

use ability_api::{Conditions, Rawcode, Unit};

use crate::Sim;
use crate::world::{Aim, CastStage, Casting, InstanceId, Order, Origin, UnitIx};

impl Sim {
    /// Makes a task what its caster is busy with. Says whether the caster is fit to be.
    pub(super) fn begin_channel(&mut self, origin: Origin, task: InstanceId) -> bool {
        let units = &self.world.units;
        let is_fit = |&ix: &UnitIx| {
            !units.stats[ix].conditions.intersects(Conditions::STUNNED | Conditions::SILENCED)
        };
        let Some(ix) = units.find_living(origin.caster).filter(is_fit) else { return false };
        // A cast goes on as its channel, and is not over.
        let order = &mut self.world.units.orders[ix].order;
        if let Order::Cast(Casting { alias, stage: CastStage::Backswing { .. }, .. }) = *order
            && alias == origin.alias
        {
            *order = Order::Idle;
        }
        let casting = Casting::new(origin.alias, Aim::None, self.world.now);
        self.set_order(ix, Order::Cast(Casting { stage: CastStage::Channel(task), ..casting }));
        true
    }

    pub(crate) fn is_channelling(&self, ix: UnitIx, alias: Rawcode) -> bool {
        let order = self.world.units.orders[ix].order;
        order.channel().is_some() && matches!(order, Order::Cast(casting) if casting.alias == alias)
    }

    /// Frees the caster of a channel that has ended.
    pub(super) fn channel_ended(&mut self, caster: Unit, task: InstanceId) {
        if let Some(ix) = self.world.units.find(caster)
            && self.world.units.orders[ix].order.channel() == Some(task)
        {
            self.finish_order(ix);
        }
    }

    /// The conditions whose coming ends a unit's cast. A stun does not end a paused channel until the pause is over.
    pub(super) fn interruptions(&self, ix: UnitIx) -> Conditions {
        let task = self.world.units.orders[ix].order.channel();
        match task.and_then(|task| self.world.instances.get(task)?.paused_at) {
            Some(_) => Conditions::SILENCED | Conditions::ABSENT,
            None => Conditions::SILENCED | Conditions::STUNNED,
        }
    }
}
