//! Raising events, and the order in which they are heard: the trace, and then statuses by priority and age. The
//! script hears an offered event before the late statuses, and an emitted one after them all.

use ability_api::host::Hook;
use ability_api::{Conditions, Place, Priority, Unit};
use smallvec::SmallVec;

use super::{GameEvent, HitStage};
use crate::Sim;
use crate::packs::Notification;
use crate::world::{Instance, InstanceId, ItemId, Origin, Tie, UnitIx};

/// One hook of one status. They sort into the order in which they are called.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Listener {
    priority: Priority,
    serial: u64,
    hook: Hook,
    status: InstanceId,
}

type Listeners = SmallVec<[Listener; 4]>;

impl Sim {
    /// Raises an event that is heard at once, and that its listeners may alter. Says whether any heard it, in which
    /// case anything may have changed.
    #[inline(always)]
    pub(crate) fn offer(&mut self, event: &mut GameEvent) -> bool {
        self.may_be_heard(event) && self.offer_to_listeners(event)
    }

    /// Raises an event that is heard once the calls in progress have returned.
    #[inline(always)]
    pub(crate) fn emit(&mut self, event: GameEvent) {
        if self.may_be_heard(&event) {
            self.queue_for_listeners(event);
        }
    }

    /// Whether the script, or a status of this unit with that hook, may be listening. It is for events that are dear
    /// to make.
    #[inline(always)]
    pub(crate) fn may_listen_to(&self, unit: Unit, hook: Hook) -> bool {
        self.scripting.is_listening
            || self.world.units.find(unit).is_some_and(|ix| self.packs.unit_may_have(ix, hook))
    }

    #[inline(always)]
    fn may_be_heard(&self, event: &GameEvent) -> bool {
        let mut may_be_heard = self.trace.wants_events() || self.scripting.is_listening;
        event.each_hook(|unit, hook| may_be_heard |= self.may_listen_to(unit, hook));
        may_be_heard |= event.nearby_hook().is_some() && self.space.bounds.earshot.is_some();
        may_be_heard
    }

    fn offer_to_listeners(&mut self, event: &mut GameEvent) -> bool {
        self.trace_event(event);
        let listeners = self.listeners(event);
        let (first, late) =
            listeners.split_at(listeners.partition_point(|it| it.priority < Priority::Late));
        self.offer_to_statuses(first, event);
        let is_heard_by_script = self.script_hears(event) && !self.is_settled(event);
        if is_heard_by_script {
            self.offer_to_script(event);
        }
        self.offer_to_statuses(late, event);
        is_heard_by_script || !listeners.is_empty()
    }

    fn offer_to_statuses(&mut self, listeners: &[Listener], event: &mut GameEvent) {
        for &Listener { status, hook, .. } in listeners {
            if !self.is_settled(event) {
                self.call_listener(status, hook, event);
            }
        }
    }

    /// Whether an earlier listener has left nothing to ask a later one.
    fn is_settled(&self, event: &GameEvent) -> bool {
        match *event {
            GameEvent::Hitting { stage: HitStage::Dying, hit, .. } => !self.world.is_fatal(hit),
            GameEvent::Hitting { is_stopped, .. }
            | GameEvent::SpellLanding { is_stopped, .. }
            | GameEvent::Killing { is_refused: is_stopped, .. }
            | GameEvent::StatusIncoming { is_refused: is_stopped, .. } => is_stopped,
            _ => false,
        }
    }

    fn queue_for_listeners(&mut self, event: GameEvent) {
        self.trace_event(&event);
        for Listener { status, hook, .. } in self.listeners(&event) {
            self.notify(Notification::Event(status, hook, event.clone()));
        }
        if self.script_hears(&event) {
            self.queue_for_script(event);
        }
    }

    fn listeners(&mut self, event: &GameEvent) -> Listeners {
        let mut listeners = Listeners::new();
        event.each_hook(|unit, hook| {
            if let Some(ix) = self.world.units.find(unit) {
                self.add_listeners(ix, hook, &mut listeners);
            }
        });
        if let Some((unit, hook)) = event.nearby_hook() {
            self.add_listeners_near(unit, hook, &mut listeners);
        }
        listeners.sort_unstable();
        listeners
    }

    /// Whether any status on a unit has that hook, as far as is known.
    pub(crate) fn has_listeners(&mut self, ix: UnitIx, hook: Hook) -> bool {
        let mut listeners = Listeners::new();
        self.add_listeners(ix, hook, &mut listeners);
        !listeners.is_empty()
    }

    #[inline]
    fn add_listeners(&mut self, ix: UnitIx, hook: Hook, listeners: &mut Listeners) {
        let (world, packs) = (&self.world, &self.packs);
        if !packs.unit_may_have(ix, hook) {
            return;
        }
        let may_hear = |kind| packs.handler_of(kind).is_some_and(|it| packs.may_have(it, hook));
        let statuses = world.statuses_of_kinds(ix, may_hear);
        let is_broken =
            world.units.stats[ix].conditions.contains(Conditions::DEFENSIVE_PASSIVES_OFF)
                && matches!(
                    hook,
                    Hook::Attacked | Hook::Evade | Hook::Defend | Hook::Absorb | Hook::Damaged
                );
        listeners.extend(statuses.iter().filter_map(|&status| {
            let instance = Some(&world.instances[status])
                .filter(|it| !(is_broken && it.tie == Tie::Passive))?;
            let priority = packs.export(packs.handler_of(instance.kind)?).priority;
            Some(Listener { priority, serial: instance.serial, hook, status })
        }));
        if statuses.is_empty() {
            self.packs.note_unit_lacks(ix, hook);
        }
    }

    fn add_listeners_near(&mut self, unit: Unit, hook: Hook, listeners: &mut Listeners) {
        let Some((centre, furthest)) = self.world.units.find(unit).zip(self.space.bounds.earshot)
        else {
            return;
        };
        let mut near = SmallVec::<[(UnitIx, f32); 16]>::new();
        self.space.each_within(
            &self.world,
            self.world.units.bodies[centre].at,
            furthest,
            |ix, squared| {
                if ix != centre
                    && self.packs.unit_may_have(ix, hook)
                    && self.world.units.is_somewhere(ix)
                {
                    near.push((ix, squared));
                }
            },
        );
        for (ix, squared) in near {
            let mut found = Listeners::new();
            self.add_listeners(ix, hook, &mut found);
            listeners.extend(found.into_iter().filter(|listener| {
                let earshot = self.world.instances[listener.status].declared().earshot;
                earshot.is_some_and(|radius| squared <= radius * radius)
            }));
        }
    }

    /// Runs a status's hook on an event, unless the status has ended or is in a call already.
    pub(crate) fn call_listener(&mut self, status: InstanceId, hook: Hook, event: &mut GameEvent) {
        if !self.is_listening(status, hook) {
            return;
        }
        let Instance { holder, origin: Origin { alias, .. }, .. } = self.world.instances[status];
        let (amount, critical) = (event.amount(), event.critical());
        self.calls.events.push(event.clone());
        let answer = self.call_instance(status, hook, |request| match *event {
            GameEvent::Acting { activity, .. } => request.detailed(activity.code()),
            GameEvent::ItemUsed { item, .. } => request.using(Some(ItemId::of(item))),
            GameEvent::PushEnded { unit, why } => {
                request.aimed(Place::Unit(unit).into()).detailed(why.code())
            }
            _ => request.about_event(),
        });
        *event = self.calls.events.pop().expect("calls nest");
        self.note_listeners_change(event, amount, holder, alias);
        match event {
            GameEvent::Hitting { is_stopped, .. } | GameEvent::SpellLanding { is_stopped, .. } => {
                *is_stopped = answer.is_some_and(|answer| answer.refusal.is_some());
                self.calls.stopped_by = is_stopped.then_some(alias);
            }
            GameEvent::Striking { multiplier: factor, bonus, critical_by, .. }
                if critical != Some((*factor, *bonus)) =>
            {
                *critical_by = Some(alias);
            }
            _ => {}
        }
    }
}
