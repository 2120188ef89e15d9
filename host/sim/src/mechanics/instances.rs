//! The lifetime that statuses and tasks share: starting, waking and ending.

use ability_api::host::Hook;
use ability_api::{Conditions, End, Millis};

use crate::Sim;
use crate::packs::{Handler, Notification};
use crate::world::{Instance, InstanceId, Length, Origin, Role, StateBytes, Tie};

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
        delay: Length,
        channel: Option<Length>,
    ) {
        let kind = self.packs.kind_of(handler, &mut self.world.kinds);
        let id = self.add_instance(Instance {
            kind,
            role: Role::Task,
            tie: if channel.is_some() { Tie::Channel } else { Tie::None },
            origin,
            holder: origin.caster,
            state: StateBytes(state.to_vec()),
            expires: channel.map_or(Millis::FOREVER, |length| self.deadline(length.time())),
            lifetime: channel.and_then(Length::source),
            tick_at: Some(self.deadline(delay.time())),
            delay: delay.source(),
            ..Instance::default()
        });
        self.arm_instance(id);
        if channel.is_some() && !self.begin_channel(origin, id) {
            self.end_instance(id, End::Interrupted);
        }
        if self.is_listening(id, Hook::Modify) {
            self.call_instance(id, Hook::Modify, |request| request);
        }
        self.run_first_hook(id);
    }

    /// Runs a status's `apply` or a task's `start`, and notes whether its code has one.
    pub(crate) fn run_first_hook(&mut self, id: InstanceId) {
        let Instance { role, kind, .. } = self.world.instances[id];
        let hook = role.first_hook();
        // A status's call also asks for its modifiers, so it is made regardless.
        if role == Role::Status || self.is_listening(id, hook) {
            self.call_instance(id, hook, |request| request);
        }
        let handler = self.packs.handler_of(kind);
        self.world.instances[id].lacks_first_hook =
            handler.is_some_and(|handler| !self.packs.may_have(handler, hook));
    }

    /// An instance's timer has fired. A tick at the instant of expiry comes first.
    pub(crate) fn wake(&mut self, id: InstanceId, deadline: Millis) {
        let instance = &mut self.world.instances[id];
        if instance.tick_at != Some(deadline) {
            if !self.resume_weaker(id, deadline) {
                self.end_instance(id, End::Expired);
            }
            return;
        }
        // A status's next tick is planned first, so that its hook can plan another instead.
        let role = instance.role;
        instance.tick_at = Some(deadline + instance.period())
            .filter(|&next| role == Role::Status && next != Millis::FOREVER);
        instance.delay = None;
        if instance.declared_period.is_some() {
            instance.period = Millis::ZERO;
        }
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
            (Role::Task, Some(Some(delay))) => {
                let task = &mut self.world.instances[id];
                let is_at_once = delay.time() == Millis::ZERO;
                task.tick_at = Some(if is_at_once { next_tick } else { deadline + delay.time() });
                task.delay = delay.source();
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
        self.end_tied(dependents, Tie::Caller(id));
        match role {
            Role::Status => self.detach(id),
            Role::Task if tie == Tie::Channel => self.channel_ended(caster, id),
            Role::Task => {}
        }
    }

    /// Ends those of these statuses that still have the tie, oldest first.
    pub(super) fn end_tied(&mut self, ids: impl IntoIterator<Item = InstanceId>, tie: Tie) {
        let age = |id| Some((self.world.instances.get(id).filter(|it| it.tie == tie)?.serial, id));
        let mut tied = Vec::from_iter(ids.into_iter().filter_map(age));
        tied.sort_unstable();
        tied.into_iter().for_each(|(_, id)| self.end_instance(id, End::Removed));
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
        self.world.watchers.remove(&id);
        self.world.held_hours.retain(|&(owner, _)| owner != id);
        self.stage.animations.remove(&(self.world.instances[id].holder, id));
        self.world.instances.remove(id);
    }
}
