//! Statuses: putting them on units, stacking and dispelling.

use ability_api::host::{Hook, Lasting, RawModifier, RawTerms};
use ability_api::{Conditions, End, Millis, Rawcode, Relation, Stacking, Traits, Unit};

use crate::Sim;
use crate::events::GameEvent;
use crate::packs::{Handler, Notification};
use crate::world::{Instance, InstanceId, KindId, Origin, StateBytes, Tie, UnitIx};

impl Sim {
    /// Applies or refreshes a status on a living unit. Says whether it took.
    pub(crate) fn apply_status(
        &mut self,
        handler: Handler,
        state: &[u8],
        origin: Origin,
        ix: UnitIx,
        terms: RawTerms,
        caller: Option<InstanceId>,
    ) -> bool {
        let Some((buff, length, tie)) = self.read_terms(origin, ix, terms, caller) else {
            return false;
        };
        let kind = self.packs.kind_of(handler, &mut self.world.kinds);
        let stacking = self.packs.export(handler).stacking;
        let rival = self.world.units.states[ix].attached.iter().copied().find(|&id| {
            let other = &self.world.instances[id];
            // One that is tied to a caller belongs to that caller alone, and never replaces the caller itself.
            let is_tied = |tie| matches!(tie, Tie::Caller(_));
            let has_other_owner = (is_tied(tie) || is_tied(other.tie)) && other.tie != tie;
            let is_alike = !has_other_owner
                && !matches!(other.tie, Tie::Passive | Tie::Aura)
                && other.buff == buff
                && (buff.is_some() || other.kind == kind);
            is_alike
                && self
                    .packs
                    .handler_of(other.kind)
                    .is_some_and(|other| self.packs.export(other).stacking != Stacking::Separate)
                && match stacking {
                    Stacking::Separate => false,
                    Stacking::PerCaster => other.origin.caster == origin.caster,
                    _ => true,
                }
        });

        let id = match rival.filter(|&id| self.world.instances[id].kind == kind) {
            Some(id) => id,
            None => {
                let id = self.attach(ix, Instance { kind, buff, ..Instance::default() });
                // Another behaviour's status with the same buff gives way.
                rival.into_iter().for_each(|rival| self.end_instance(rival, End::Removed));
                id
            }
        };
        let status = &mut self.world.instances[id];
        let wake_before = status.wake_at();
        (status.origin, status.tie, status.dispellable) = (origin, tie, terms.dispellable);
        status.began = status.clock(self.world.now);
        status.expires = status.began + length;
        status.stacks = status.stacks.saturating_add(1);
        status.superseded = status.in_call;
        StateBytes::set(&mut status.state, state);
        if status.wake_at() != wake_before {
            self.arm_instance(id);
        }
        if let Some(caster) = self.world.units.find(origin.caster).filter(|_| tie == Tie::Switch) {
            let instances = &self.world.instances;
            let switched = &mut self.world.units.states[caster].switched;
            switched.retain(|&other| other != id && instances.get(other).is_some());
            switched.push(id);
        }
        if let Tie::Caller(caller) = tie {
            let mut dependents = std::mem::take(&mut self.world.instances[caller].dependents);
            dependents.retain(|&other| other != id && self.world.instances.get(other).is_some());
            dependents.push(id);
            self.world.instances[caller].dependents = dependents;
        }
        self.run_apply(id);
        true
    }

    /// Gives a unit an aura's status, or hands the one that it has over to another source.
    pub(crate) fn feel_aura(
        &mut self,
        ix: UnitIx,
        kind: KindId,
        origin: Origin,
        felt: Option<InstanceId>,
    ) {
        let buff = self.rules.level(origin).and_then(|row| row.buffs.first().copied());
        let id = felt.filter(|&id| self.world.instances[id].buff == buff).unwrap_or_else(|| {
            felt.into_iter().for_each(|other| self.end_instance(other, End::Removed));
            self.attach(ix, Instance { kind, buff, tie: Tie::Aura, ..Instance::default() })
        });
        self.world.instances[id].origin = origin;
        self.run_apply(id);
    }

    /// Puts a status on a unit for good, without running any hook.
    pub(super) fn attach(&mut self, ix: UnitIx, status: Instance) -> InstanceId {
        let (holder, buff) = (self.world.units.handle(ix), status.buff);
        let paused_at = self.world.units.states[ix].is_paused.then_some(self.world.now);
        self.packs.note_status(ix, status.kind);
        let id =
            self.add_instance(Instance { holder, expires: Millis::FOREVER, paused_at, ..status });
        self.announce_buff(ix, buff, |unit, buff| GameEvent::BuffGained { unit, buff });
        self.world.units.states[ix].attached.push(id);
        id
    }

    /// The buff, length and tie that the terms come to; `None` if the status would not last at all.
    fn read_terms(
        &self,
        origin: Origin,
        ix: UnitIx,
        terms: RawTerms,
        caller: Option<InstanceId>,
    ) -> Option<(Option<Rawcode>, Millis, Tie)> {
        let (row, units) = (self.rules.level(origin)?, &self.world.units);
        let buff = terms
            .buff
            .into_option()
            .and_then(|index| row.buffs.get(index as usize).or(row.buffs.last()));
        let (length, tie) = match Lasting::from_code(terms.lasting) {
            Lasting::Row => {
                (row.duration_on(units.stats[ix].traits.contains(Traits::HERO)), Tie::None)
            }
            Lasting::WhileOn => {
                units.states[units.find_living(origin.caster)?]
                    .learned(origin.alias)
                    .filter(|learned| learned.on)?;
                (Millis::FOREVER, Tie::Switch)
            }
            Lasting::WhileCaller => (
                Millis::FOREVER,
                Tie::Caller(caller.filter(|&id| !self.world.instances[id].ended)?),
            ),
            _ => (terms.length, Tie::None),
        };
        (length > Millis::ZERO).then_some((buff.copied(), length, tie))
    }

    /// Runs `apply` now, or after the instance's own call if that is where we are.
    pub(crate) fn run_apply(&mut self, id: InstanceId) {
        match self.world.instances.get(id) {
            Some(status) if status.ended => {}
            Some(status) if status.in_call => self.notify(Notification::Apply(id)),
            Some(_) => {
                // `apply` asks for its art and reveals again, so those of the last time go without a trace.
                for effect in std::mem::take(&mut self.world.instances[id].effects) {
                    self.stage.lasting.remove(&effect);
                }
                self.end_reveals(id);
                self.call_instance(id, Hook::Apply, |request| request);
            }
            None => {}
        }
    }

    /// Takes a status that has ended off its holder.
    pub(super) fn detach(&mut self, id: InstanceId) {
        let status = &self.world.instances[id];
        let (buff, was_felt) =
            (status.buff, !status.modifiers.is_empty() || !status.conditions.is_empty());
        self.world.auras_changed |= status.aura.is_some();
        let Some(ix) = self.world.units.find(status.holder) else { return };
        self.world.units.states[ix].attached.retain(|other| *other != id);
        self.announce_buff(ix, buff, |unit, buff| GameEvent::BuffLost { unit, buff });
        if was_felt {
            self.update_stats(ix);
        }
    }

    /// Raises the event of a buff's coming or going, unless something else on the unit shows it anyway.
    pub(super) fn announce_buff(
        &mut self,
        ix: UnitIx,
        buff: Option<Rawcode>,
        event: fn(Unit, Rawcode) -> GameEvent,
    ) {
        if let Some(buff) = buff.filter(|&buff| !self.has_buff(ix, buff)) {
            self.emit(event(self.world.units.handle(ix), buff));
        }
    }

    pub(crate) fn has_buff(&self, ix: UnitIx, buff: Rawcode) -> bool {
        self.world.statuses(ix).any(|status| status.buff == Some(buff))
            || self.world.units.states[ix].timed_life.is_some_and(|life| life.buff == Some(buff))
    }

    /// Ends whatever shows a buff on a unit, and says whether anything did.
    pub(crate) fn remove_buff(&mut self, ix: UnitIx, buff: Rawcode) -> bool {
        let ended = self.end_statuses(ix, End::Removed, |_, status| {
            status.buff == Some(buff) && status.tie != Tie::Passive
        });
        self.remove_timed_life(ix, buff) || ended > 0
    }

    /// Ends the statuses on a unit that can be dispelled, and counts them.
    pub(crate) fn dispel(&mut self, ix: UnitIx) -> u32 {
        self.end_statuses(ix, End::Dispelled, |_, status| status.dispellable)
    }

    /// Ends the chosen statuses on a unit, and counts them.
    pub(crate) fn end_statuses(
        &mut self,
        ix: UnitIx,
        why: End,
        chosen: impl Fn(&Self, &Instance) -> bool,
    ) -> u32 {
        let mut ended = 0;
        for id in self.world.units.states[ix].attached.clone() {
            let status = &self.world.instances[id];
            if !status.ended && !self.world.is_dormant(status.kind) && chosen(self, status) {
                self.end_instance(id, why);
                ended += 1;
            }
        }
        ended
    }

    pub(crate) fn set_modifiers(
        &mut self,
        id: InstanceId,
        modifiers: &[RawModifier],
        conditions: Conditions,
    ) {
        let status = &mut self.world.instances[id];
        let usable = || modifiers.iter().filter(|modifier| modifier.value.is_finite());
        if status.ended || (status.conditions == conditions && status.modifiers.iter().eq(usable()))
        {
            return;
        }
        status.conditions = conditions;
        status.modifiers.clear();
        status.modifiers.extend(usable());
        if let Some(ix) = self.world.units.find(status.holder) {
            self.update_stats(ix);
        }
    }

    pub(crate) fn set_aura(&mut self, id: InstanceId, aura: Option<(KindId, f32)>) {
        let status = &mut self.world.instances[id];
        self.world.auras_changed |= std::mem::replace(&mut status.aura, aura) != aura;
    }

    pub(crate) fn tick_after(&mut self, id: InstanceId, delay: Millis) {
        let delay = self.deadline(delay) - self.world.now;
        let status = &mut self.world.instances[id];
        let deadline = status.clock(self.world.now) + delay;
        (status.tick_at, status.period) = (Some(deadline), Millis::FOREVER);
        self.arm_instance(id);
    }

    pub(crate) fn tick_every(&mut self, id: InstanceId, period: Millis) {
        let period = if period == Millis::ZERO { self.world.step } else { period };
        let status = &mut self.world.instances[id];
        let was_repeating = std::mem::replace(&mut status.period, period) != Millis::FOREVER;
        if status.tick_at.is_none() || !was_repeating {
            status.tick_at = Some(status.clock(self.world.now) + period);
            self.arm_instance(id);
        }
    }

    /// Whether a status on an enemy blocks a spell that is about to take effect on it.
    pub(crate) fn is_blocked(&mut self, spell: Origin, target: Unit) -> bool {
        let world = &self.world;
        let is_foe = |ix: UnitIx| {
            world.players.relation(spell.player, world.units.bodies[ix].owner) == Relation::Enemy
        };
        let mut event = GameEvent::SpellLanding { target, is_stopped: false };
        world.units.find_living(target).is_some_and(is_foe)
            && self.offer(&mut event)
            && matches!(event, GameEvent::SpellLanding { is_stopped: true, .. })
    }

    /// Whether the instance is running, is not in a call already, and may have that hook.
    pub(crate) fn is_listening(&self, id: InstanceId, hook: Hook) -> bool {
        self.world.instances.get(id).is_some_and(|instance| {
            let handler = self.packs.handler_of(instance.kind);
            !(instance.ended || instance.in_call)
                && handler.is_some_and(|handler| self.packs.may_have(handler, hook))
        })
    }
}
