//! The hooks that wait until the calls in progress have returned.

use ability_api::End;
use ability_api::host::Hook;

use super::DEPTH_LIMIT;
use crate::Sim;
use crate::events::GameEvent;
use crate::world::InstanceId;

pub(crate) enum Notification {
    Apply(InstanceId),
    End(InstanceId, End),
    Event(InstanceId, Hook, GameEvent),
}

impl Notification {
    fn instance(&self) -> InstanceId {
        let (Self::Apply(id) | Self::End(id, _) | Self::Event(id, ..)) = *self;
        id
    }
}

impl Sim {
    pub(crate) fn notify(&mut self, notification: Notification) {
        self.calls.queue.push_back((self.calls.chain + 1, notification));
    }

    /// Delivers the queued notifications, and then tells the script. Every step of a tick that can reach a pack ends
    /// with this, and so does each action of the script's.
    #[inline]
    pub(crate) fn settle(&mut self) {
        let depth = self.calls.depth();
        if depth >= DEPTH_LIMIT {
            return;
        }
        if !self.calls.queue.is_empty() {
            self.deliver_queued();
        }
        if depth == 0 {
            (self.calls.made, self.calls.muted) = (0, false);
        }
        self.tell_script();
    }

    fn deliver_queued(&mut self) {
        let (outer_chain, mut position) = (self.calls.chain, self.calls.script.waiting);
        while let Some((_, next)) = self.calls.queue.get(position) {
            if self.world.instances.get(next.instance()).is_some_and(|instance| instance.in_call) {
                position += 1;
            } else if let Some((chain, notification)) = self.calls.queue.remove(position) {
                self.calls.chain = chain;
                self.deliver(notification);
            }
        }
        self.calls.chain = outer_chain;
    }

    fn deliver(&mut self, notification: Notification) {
        match notification {
            Notification::Apply(id) => self.run_apply(id),
            Notification::Event(id, hook, mut event) => self.call_listener(id, hook, &mut event),
            Notification::End(id, why) => {
                let instance = &self.world.instances[id];
                let handler = self.packs.handler_of(instance.kind);
                if handler.is_some_and(|handler| self.packs.may_have(handler, Hook::End)) {
                    self.call_instance(id, Hook::End, |request| request.detailed(why.code()));
                }
                self.discard_instance(id);
            }
        }
    }

    /// Ends an instance whose code is gone, so without its hook.
    pub(crate) fn drop_instance(&mut self, id: InstanceId) {
        self.calls.muted = true;
        self.end_instance(id, End::Removed);
        self.settle();
    }
}
