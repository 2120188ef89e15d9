//! The lifetime that statuses and tasks share: starting, waking and ending.

use ability_api::host::Hook;
use ability_api::{Conditions, End, Millis};

use crate::Sim;
use crate::packs::{Handler, Notification};
use crate::world::{Instance, InstanceId, Origin, Role, StateBytes, Tie};

impl Sim {
    pub(super) fn add_instance(&mut self, instance: Instance) -> InstanceId {
        let (serial, began) = (self.world.next_serial(), self.world.now);
        self.world.instances.insert(Instance { serial, began, first_began: began, ..instance })
    }

    /// Starts a task, as the caster's channel if it is given a length.
    pub(crate) fn start_task(
        &mut self,
        handler: Handler,
        state: &[u8],
        origin: Origin,
        delay: Millis,
        channel: Option<Millis>,
    ) {
        let kind = self.packs.kind_of(handler, &mut self.world.kinds);
        let id = self.add_instance(Instance {
            kind,
            role: Role::Task,
            tie: if channel.is_some() { Tie::Channel } else { Tie::None },
            origin,
            holder: origin.caster,
            state: StateBytes(state.to_vec()),
            expires: channel.map_or(Millis::FOREVER, |length| self.deadline(length)),
            tick_at: Some(self.deadline(delay)),
            ..Instance::default()
        });
        self.arm_instance(id);
        if channel.is_some() && !self.begin_channel(origin, id) {
            self.end_instance(id, End::Interrupted);
        }
        if self.is_listening(id, Hook::Start) {
            self.call_instance(id, Hook::Start, |request| request);
        }
    }

    /// An instance's timer has fired. A tick at the instant of expiry comes first.
    pub(crate) fn wake(&mut self, id: InstanceId, deadline: Millis) {
        let instance = &mut self.world.instances[id];
        if instance.tick_at != Some(deadline) {
            return self.end_instance(id, End::Expired);
        }
        // A status's next tick is planned first, so that its hook can plan another instead.
        let role = instance.role;
        instance.tick_at = Some(deadline + instance.period)
            .filter(|&next| role == Role::Status && next != Millis::FOREVER);
        let units = &self.world.units;
        let is_absent = |ix| units.stats[ix].conditions.contains(Conditions::ABSENT);
        if instance.tie == Tie::Passive
            && instance.tick_at.is_some()
            && units.find(instance.holder).is_some_and(is_absent)
        {
            return self.arm_instance(id);
        }
        let next_tick = self.deadline(Millis::ZERO);
        match (
            role,
            self.call_instance(id, Hook::Tick, |request| request).map(|answer| answer.again),
        ) {
            (Role::Status, Some(_)) => {}
            (Role::Task, Some(Some(Millis::ZERO))) => {
                self.world.instances[id].tick_at = Some(next_tick)
            }
            (Role::Task, Some(Some(delay))) => {
                self.world.instances[id].tick_at = Some(deadline + delay)
            }
            (Role::Task, Some(None)) => return self.end_instance(id, End::Stopped),
            _ => return self.end_instance(id, End::Removed),
        }
        self.arm_instance(id);
    }

    /// Ends an instance at once as far as the world can tell. Its hook runs, and its slot is freed, once
    /// the calls in progress have returned.
    pub(crate) fn end_instance(&mut self, id: InstanceId, why: End) {
        let Some(instance) = self.world.instances.get_mut(id).filter(|instance| !instance.ended)
        else {
            return;
        };
        instance.ended = true;
        let (role, tie, caster) = (instance.role, instance.tie, instance.origin.caster);
        let dependents = std::mem::take(&mut instance.dependents);
        self.notify(Notification::End(id, why));
        for dependent in dependents {
            if self
                .world
                .instances
                .get(dependent)
                .is_some_and(|status| status.tie == Tie::Caller(id))
            {
                self.end_instance(dependent, End::Removed);
            }
        }
        match role {
            Role::Status => self.detach(id),
            Role::Task if tie == Tie::Channel => self.channel_ended(caster, id),
            Role::Task => {}
        }
    }

    pub(super) fn end_reveals(&mut self, id: InstanceId) {
        if std::mem::take(&mut self.world.instances[id].has_revealed) {
            self.world
                .reveals
                .values_mut()
                .for_each(|reveals| reveals.retain(|reveal| reveal.owner != id));
        }
    }

    /// Frees an instance that has ended, with all that it owned.
    pub(crate) fn discard_instance(&mut self, id: InstanceId) {
        for effect in std::mem::take(&mut self.world.instances[id].effects) {
            self.stage.end_effect(effect, &self.world);
        }
        self.end_reveals(id);
        self.stage.animations.remove(&(self.world.instances[id].holder, id));
        self.world.instances.remove(id);
    }
}
