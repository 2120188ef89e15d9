//! Statuses: putting them on units, stacking and dispelling.

use std::collections::BTreeSet;

use ability_api::host::{Column, Hook, Lasting, RawLength, RawModifier, RawTerms};
use ability_api::{Conditions, End, Millis, Rawcode, Relation, Stacking, Unit};

use super::incoming::Incoming;
use super::lengths::Measured;
use crate::Sim;
use crate::events::GameEvent;
use crate::packs::{Handler, Notification};
use crate::world::{
    Application, Instance, InstanceId, KindId, Length, Origin, Overlay, StackKey, StateBytes, Tie,
    UnitIx, Viewpoint,
};

/// The status that an aura gives, and the buff that it shows. A unit feels one aura of each family.
pub(crate) type AuraFamily = (KindId, Option<Rawcode>);

/// A pack's `Terms`.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub(crate) raw: RawTerms,
    /// For `Lasting::Given`, how long.
    pub(crate) length: RawLength,
    /// The status or task that applies it.
    pub(crate) caller: Option<InstanceId>,
}

impl Sim {
    /// Applies or refreshes a status on a living unit. Says whether it took.
    pub(crate) fn apply_status(
        &mut self,
        handler: Handler,
        state: &[u8],
        origin: Origin,
        ix: UnitIx,
        terms: Terms,
    ) -> bool {
        if self.check_class(origin, ix).is_err() {
            return false;
        }
        let Some((buff, length, tie)) = self.read_terms(origin, ix, terms) else { return false };
        let incoming = Incoming { handler, state, origin, buff };
        let Some((length, strength)) = self.admit_status(ix, incoming, length) else {
            return false;
        };
        // Listeners may have ended whatever it is tied to.
        if tie != Tie::None && self.read_terms(origin, ix, terms).is_none() {
            return false;
        }
        let (kind, stacking) = (
            self.packs.kind_of(handler, &mut self.world.kinds),
            self.packs.export(handler).stacking,
        );
        let key = StackKey { kind, buff, caller: tie.caller(), caster: Some(origin.caster) };
        let rival = self.find_rival(ix, key, stacking, origin.alias);
        let outlasts = |id| self.world.instances[id].remaining(self.world.now) >= length.time();
        if stacking == Stacking::Longest && rival.is_some_and(outlasts) {
            return true;
        }
        let running = rival.filter(|&id| self.world.instances[id].kind == kind);
        let id = running.unwrap_or_else(|| {
            let id = self.attach(ix, Instance { kind, buff, ..Instance::default() });
            // Another behaviour's status with the same buff gives way.
            rival.into_iter().for_each(|rival| self.end_instance(rival, End::Removed));
            id
        });

        let status = &self.world.instances[id];
        let is_weaker = running.is_some()
            && [tie, status.tie] == [Tie::None; 2]
            && match stacking {
                Stacking::Longest => false,
                Stacking::Strongest => {
                    strength < status.declared().strength.unwrap_or(status.origin.level as f32)
                }
                _ => origin.level < status.origin.level,
            };
        let began = status.clock(self.world.now);
        let application = Application {
            origin,
            state: StateBytes(state.to_vec()),
            began,
            expires: began + length.time(),
            lifetime: length.source(),
            dispellable: terms.raw.dispellable && self.allows_dispel(origin),
            strength,
        };
        self.world.edit_status(id, |status| status.stacks = status.stacks.saturating_add(1));
        if is_weaker {
            let waiting = &mut self.world.instances[id].weaker;
            waiting.retain(|other| other.origin.level != origin.level && other.expires > began);
            waiting.push(application);
        } else {
            self.refresh(id, application, tie);
        }
        true
    }

    /// Has a status that lasts by itself go on on another unit, as `mover`'s. Says whether it took there.
    pub(crate) fn move_status(&mut self, id: InstanceId, to: UnitIx, mover: Viewpoint) -> bool {
        let status = &self.world.instances[id];
        let is_free = status.tie == Tie::None
            && !status.in_call
            && status.holder != self.world.units.handle(to);
        let Some(handler) = self.packs.handler_of(status.kind).filter(|_| is_free) else {
            return false;
        };
        let origin = Origin { caster: mover.unit, player: mover.player, ..status.origin };
        let buff = status.buff.map(Rawcode::to_u32);
        let (length, state) = (status.remaining(self.world.now), status.state.0.clone());
        let raw = RawTerms {
            buff: buff.into(),
            lasting: Lasting::Given.code(),
            length,
            dispellable: status.dispellable,
        };
        let terms = Terms { raw, length: RawLength::fixed(length), caller: None };
        let took = self.apply_status(handler, &state, origin, to, terms);
        if took {
            self.end_instance(id, End::Removed);
        }
        took
    }

    /// The status that a new one refreshes, or else the one of another ability's that it replaces.
    fn find_rival(
        &self,
        ix: UnitIx,
        key: StackKey,
        stacking: Stacking,
        alias: Rawcode,
    ) -> Option<InstanceId> {
        let key = match stacking {
            Stacking::Separate => return None,
            Stacking::PerCaster => key,
            _ => StackKey { caster: None, ..key },
        };
        self.world.find_rival(ix, key, |kind| kind == key.kind).or_else(|| {
            let other = self.world.find_rival(ix, key, |kind| {
                let stacking = self.packs.handler_of(kind).map(|it| self.packs.export(it).stacking);
                key.buff.is_some()
                    && stacking.is_some_and(|stacking| stacking != Stacking::Separate)
            });
            other.filter(|&id| self.world.instances[id].origin.alias != alias)
        })
    }

    /// Has a status go on as this application says.
    fn refresh(&mut self, id: InstanceId, application: Application, tie: Tie) {
        let Application { origin, state, began, expires, lifetime, dispellable, .. } = application;
        let wake_before = self.world.instances[id].wake_at();
        self.tied_with(id).into_iter().for_each(|tied| _ = tied.remove(&id));
        self.world.edit_status(id, |status| {
            (status.origin, status.tie, status.dispellable) = (origin, tie, dispellable);
            (status.began, status.expires, status.lifetime) = (began, expires, lifetime);
            (status.state, status.superseded) = (state, status.in_call);
        });
        self.tied_with(id).into_iter().for_each(|tied| _ = tied.insert(id));
        if self.world.instances[id].wake_at() != wake_before {
            self.arm_instance(id);
        }
        self.run_apply(id);
    }

    /// Where the switch or the caller that a status is tied to lists its statuses.
    fn tied_with(&mut self, id: InstanceId) -> Option<&mut BTreeSet<InstanceId>> {
        let Instance { tie, origin, .. } = self.world.instances[id];
        match tie {
            Tie::Switch => {
                let caster = self.world.units.find(origin.caster)?;
                Some(&mut self.world.units.states[caster].switched)
            }
            _ => Some(&mut self.world.instances.get_mut(tie.caller()?)?.dependents),
        }
    }

    /// Hands a status that has run out to the strongest application that outlasts it. Says whether there was one.
    pub(super) fn resume_weaker(&mut self, id: InstanceId, deadline: Millis) -> bool {
        let waiting = &mut self.world.instances[id].weaker;
        waiting.retain(|weaker| weaker.expires > deadline);
        waiting.sort_by(|one, other| one.strength.total_cmp(&other.strength));
        waiting.pop().map(|next| self.refresh(id, next, Tie::None)).is_some()
    }

    /// Gives a unit an aura's status, or hands the one that it has over to another source.
    pub(crate) fn feel_aura(
        &mut self,
        ix: UnitIx,
        (kind, buff): AuraFamily,
        origin: Origin,
        felt: Option<InstanceId>,
    ) {
        let id = felt.unwrap_or_else(|| {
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
        self.world.attach(ix, id);
        id
    }

    /// The buff, length and tie that the terms come to; `None` if the status would not last at all.
    fn read_terms(
        &mut self,
        origin: Origin,
        ix: UnitIx,
        Terms { raw: terms, length, caller }: Terms,
    ) -> Option<(Option<Rawcode>, Length, Tie)> {
        let (row, units) = (self.rules.level(origin)?, &self.world.units);
        let buff = terms.buff.into_option().and_then(|which| {
            let id = Some(Rawcode::from_u32(which))
                .filter(|&id| row.buffs.contains(&id) || self.rules.tables.buffs.get(id).is_some());
            row.buffs.get(which as usize).copied().or(id).or(row.buffs.last().copied())
        });
        let endless = RawLength::fixed(Millis::FOREVER);
        let (length, tie) = match Lasting::from_code(terms.lasting) {
            Lasting::Row => {
                let column = if self.takes_hero_duration(ix) {
                    Column::HeroDuration
                } else {
                    Column::Duration
                };
                (RawLength::cell(column.code()), Tie::None)
            }
            Lasting::WhileOn => {
                units.states[units.find_living(origin.caster)?]
                    .learned(origin.alias)
                    .filter(|learned| learned.on)?;
                (endless, Tie::Switch)
            }
            Lasting::WhileCaller => {
                (endless, Tie::Caller(caller.filter(|&id| !self.world.instances[id].ended)?))
            }
            _ => (length, Tie::None),
        };
        let length = self.read_length(origin, length, Measured::Status);
        (length.time() > Millis::ZERO).then_some((buff, length, tie))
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
                    self.stage.lasting_bolts.remove(&effect);
                }
                self.end_reveals(id);
                self.run_first_hook(id);
            }
            None => {}
        }
    }

    /// Takes a status that has ended off its holder.
    pub(super) fn detach(&mut self, id: InstanceId) {
        self.tied_with(id).into_iter().for_each(|tied| _ = tied.remove(&id));
        let status = &self.world.instances[id];
        let (buff, was_felt) =
            (status.buff, !status.modifiers.is_empty() || !status.conditions.is_empty());
        let had_overlay = status.declared().overlay != Overlay::NONE;
        self.world.auras_changed |= status.aura.is_some();
        let Some(ix) = self.world.units.find(status.holder) else { return };
        self.world.detach(ix, id);
        self.announce_buff(ix, buff, |unit, buff| GameEvent::BuffLost { unit, buff });
        if was_felt {
            self.update_stats(ix);
        }
        if had_overlay {
            self.update_overlays(ix);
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
        self.world.shows_buff(ix, buff)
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

    /// Sets how long a status has left, unless it lasts as long as something else.
    pub(crate) fn set_remaining(&mut self, id: InstanceId, time: Millis) {
        if self.world.instances[id].tie == Tie::None {
            self.expire_in(id, time);
        }
    }

    /// The same whatever it is tied to.
    pub(crate) fn expire_in(&mut self, id: InstanceId, time: Millis) {
        let (now, time) = (self.world.now, self.deadline(time) - self.world.now);
        let time = if now + time == Millis::FOREVER { Millis::FOREVER } else { time };
        let status = &mut self.world.instances[id];
        (status.expires, status.lifetime) = (status.clock(now) + time, None);
        self.arm_instance(id);
    }

    /// Ends a status as a pack asks, and says whether it could. An aura's cannot be ended, nor can every one be dispelled.
    pub(crate) fn end_status(&mut self, id: InstanceId, is_dispel: bool) -> bool {
        let status = &self.world.instances[id];
        let can_end =
            !matches!(status.tie, Tie::Passive | Tie::Aura) && (status.dispellable || !is_dispel);
        if can_end {
            self.end_instance(id, if is_dispel { End::Dispelled } else { End::Removed });
        }
        can_end
    }

    /// Replaces the state of a status that is not in a call, and asks again what it does. Says whether it could.
    pub(crate) fn set_status_state(&mut self, id: InstanceId, state: &[u8]) -> bool {
        if self.world.instances[id].in_call {
            return false;
        }
        self.world.instances[id].state.set(state);
        if self.is_listening(id, Hook::Modify) {
            self.call_instance(id, Hook::Modify, |request| request);
        }
        true
    }

    /// Ends the chosen statuses on a unit, and counts them.
    pub(crate) fn end_statuses(
        &mut self,
        ix: UnitIx,
        why: End,
        chosen: impl Fn(&Self, &Instance) -> bool,
    ) -> u32 {
        let mut ended = 0;
        for id in self.world.units.states[ix].attached.ids() {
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
        let status = &self.world.instances[id];
        let usable = || modifiers.iter().filter(|modifier| modifier.value.is_finite());
        if status.ended || (status.conditions == conditions && status.modifiers.iter().eq(usable()))
        {
            return;
        }
        let holder = status.holder;
        self.world.edit_status(id, |status| {
            status.conditions = conditions;
            status.modifiers.clear();
            status.modifiers.extend(usable());
        });
        if let Some(ix) = self.world.units.find(holder) {
            self.update_stats(ix);
            self.update_status_pause(ix, id);
        }
    }

    pub(crate) fn set_aura(&mut self, id: InstanceId, aura: Option<(KindId, f32)>) {
        let status = &mut self.world.instances[id];
        self.world.auras_changed |= std::mem::replace(&mut status.aura, aura) != aura;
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
