//! Calling into packs.
//!
//! A hook that can alter an outcome runs at once, nested in whatever caused it. A notification waits in a
//! queue until no call is in progress. Both have limits, so that effects which trigger each other without
//! end become a fault and not a hang.
//!
//! The script can run inside a call too, when it is offered an event. Each of its actions then delivers the
//! notifications that it caused, and leaves those that were waiting already.

mod notifications;

use std::collections::VecDeque;

use ability_api::host::{ExportKind, Hook, RawCall, RawPlace, Reply};
use ability_api::{Conditions, End, Item, Millis, Rawcode};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub(crate) use self::notifications::Notification;
use super::Handler;
use super::missing_cells::MissingCells;
use crate::Sim;
use crate::events::GameEvent;
use crate::world::diablo::FunctionCall;
use crate::world::{Declared, InstanceId, ItemId, Length, Origin, UnitIx};

/// How deep calls, and the script's answers to offered events, may nest.
pub const DEPTH_LIMIT: usize = 32;
/// How long a chain of notifications, each caused by the one before, may be.
const CHAIN_LIMIT: u32 = 1_000;
/// How many calls one order, timer, attack or missile may lead to.
const CALL_LIMIT: u64 = 1_000_000;

/// Which code a call runs, and for which ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CallSite {
    /// The pack's position among those that the simulation was given.
    pub pack: u32,
    /// The behaviour's position among the pack's exports.
    pub export: u32,
    /// The hook.
    pub hook: Hook,
    /// The alias that was cast. For a missile's function, its row's position.
    pub alias: Rawcode,
    /// Its base code, or the function's key.
    pub code: Rawcode,
}

/// Something that went wrong in a pack's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// Where.
    pub site: CallSite,
    /// What, with the source line if there is one.
    pub cause: String,
}

/// Is told which pack code is running.
pub trait Observer {
    /// Control has passed to this call, or with `None` back to the host's own tick. A call with
    /// [`Hook::Unknown`] is a new build reading an earlier one's state.
    fn running(&mut self, site: Option<CallSite>);
}

#[derive(Default)]
pub(crate) struct Calls {
    /// The calls in progress, outermost first.
    stack: Vec<CallSite>,
    /// Each with the length of the chain that led to it.
    queue: VecDeque<(u32, Notification)>,
    chain: u32,
    script: ScriptFrame,
    /// Whether the script has run into the limit of depth, and has yet to learn of it.
    pub(crate) script_went_too_deep: bool,
    /// The events that the calls in progress are about, outermost first.
    pub(crate) events: Vec<GameEvent>,
    /// The alias whose status stopped the latest hit or spell that one was asked about.
    pub(crate) stopped_by: Option<Rawcode>,
    /// Calls since the queue was last empty with none in progress.
    made: u64,
    /// Set when a limit is hit: no more code runs until the queue has emptied.
    muted: bool,
    /// What a pack's last search found.
    pub(crate) found: Vec<(f32, UnitIx)>,
    pub(crate) fault: Option<Fault>,
    pub(crate) observer: Option<Box<dyn Observer>>,
    /// The base code whose hooks are passed over, to find out whether a test notices.
    pub(crate) emptied: Option<Rawcode>,
}

/// Where the script stands among the calls in progress.
#[derive(Clone, Copy, Default)]
pub(crate) struct ScriptFrame {
    /// How many times over it is running inside an offer or a call.
    depth: usize,
    /// How many notifications were waiting when it was last entered.
    waiting: usize,
}

impl Calls {
    #[inline]
    fn depth(&self) -> usize {
        self.stack.len() + self.script.depth
    }

    /// Whether the script may be offered one more event.
    pub(crate) fn admit_script(&mut self) -> bool {
        let is_too_deep = self.depth() >= DEPTH_LIMIT;
        self.script_went_too_deep |= is_too_deep && self.script.depth > 0;
        !is_too_deep
    }

    /// Gives what [`leave_script`](Self::leave_script) takes.
    pub(crate) fn enter_script(&mut self, is_offer: bool) -> ScriptFrame {
        let depth = self.script.depth + usize::from(is_offer || !self.stack.is_empty());
        std::mem::replace(&mut self.script, ScriptFrame { depth, waiting: self.queue.len() })
    }

    pub(crate) fn leave_script(&mut self, outer: ScriptFrame) {
        self.script = outer;
    }

    pub(crate) fn reset(&mut self) {
        *self = Self { observer: self.observer.take(), emptied: self.emptied, ..Self::default() };
    }

    pub(crate) fn report(&mut self, site: CallSite, cause: String) {
        self.fault.get_or_insert(Fault { site, cause });
    }

    /// Tells the observer that pack code is about to run outside any hook, or has returned.
    pub(crate) fn announce(&mut self, site: Option<CallSite>) {
        if let Some(observer) = &mut self.observer {
            observer.running(site);
        }
    }
}

/// A call to make.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub(crate) handler: Handler,
    pub(crate) hook: Hook,
    pub(crate) origin: Origin,
    pub(crate) instance: Option<InstanceId>,
    /// Whether it is about the last of [`Calls::events`].
    pub(crate) has_event: bool,
    pub(crate) item: Option<ItemId>,
    pub(crate) turn: Option<FunctionCall>,
    /// Whether a skill's level is that of `origin` as it stands, with no bonus of its caster's.
    pub(crate) has_exact_level: bool,
    /// What is blamed for a fault: the base code, or a function's key.
    code: Rawcode,
    target: RawPlace,
    detail: u32,
}

impl Request {
    pub(crate) fn new(handler: Handler, hook: Hook, origin: Origin) -> Self {
        Self {
            handler,
            hook,
            origin,
            instance: None,
            has_event: false,
            item: None,
            turn: None,
            has_exact_level: false,
            code: origin.code,
            target: RawPlace::default(),
            detail: 0,
        }
    }

    pub(crate) fn aimed(self, target: RawPlace) -> Self {
        Self { target, ..self }
    }

    pub(crate) fn about_event(self) -> Self {
        Self { has_event: true, ..self }
    }

    pub(crate) fn using(self, item: Option<ItemId>) -> Self {
        Self { item, ..self }
    }

    pub(crate) fn on_shot(self, turn: FunctionCall) -> Self {
        Self { turn: Some(turn), ..self }
    }

    pub(crate) fn of_function(self, key: Rawcode) -> Self {
        Self { code: key, ..self }
    }

    pub(crate) fn at_exact_level(self) -> Self {
        Self { has_exact_level: true, ..self }
    }

    pub(crate) fn detailed(self, detail: u32) -> Self {
        Self { detail, ..self }
    }

    pub(crate) fn site(&self) -> CallSite {
        let (Handler { pack, export }, alias) = (self.handler, self.origin.alias);
        CallSite { pack, export, hook: self.hook, alias, code: self.code }
    }
}

/// What a call said, beyond what it did.
#[derive(Default)]
pub(crate) struct Answer {
    pub(crate) refusal: Option<String>,
    pub(crate) chosen: Option<RawPlace>,
    pub(crate) again: Option<Length>,
    /// The period that goes with the modifiers that it sets next.
    pub(crate) period: Option<Millis>,
    /// What else goes with them.
    pub(crate) declared: Option<Box<Declared>>,
    /// The conditions among them, if it set them with no instance to give them to. `declared` is then final.
    pub(crate) conditions: Option<Conditions>,
    /// A missile's changed state, or what a skill's function hands back.
    pub(crate) state: Option<Box<[u8]>>,
    /// The code of a missile function's `Step` or `Verdict`.
    pub(crate) conclusion: u32,
    pub(crate) stop: bool,
}

impl Sim {
    /// Calls a behaviour that has no state. `None` if it faulted.
    pub(crate) fn call(&mut self, request: Request) -> Option<Answer> {
        self.call_with(request, &[])
    }

    /// Calls a status or task, with its state checked out for the call.
    pub(crate) fn call_instance(
        &mut self,
        id: InstanceId,
        hook: Hook,
        complete: impl FnOnce(Request) -> Request,
    ) -> Option<Answer> {
        let instance = &mut self.world.instances[id];
        let handler = self.packs.handler_of(instance.kind)?;
        let state: SmallVec<[u8; 256]> = SmallVec::from_slice(&instance.state.0);
        let request =
            Request { instance: Some(id), ..Request::new(handler, hook, instance.origin) };
        instance.in_call = true;
        let answer = self.call_with(complete(request), &state);
        let instance = &mut self.world.instances[id];
        (instance.in_call, instance.superseded) = (false, false);
        if answer.as_ref().is_some_and(|answer| answer.stop) {
            self.end_instance(id, End::Stopped);
        }
        answer
    }

    pub(crate) fn call_with(&mut self, request: Request, state: &[u8]) -> Option<Answer> {
        self.call_reading(request, state, |answer| answer)
    }

    /// Gives only what `read` takes from the answer. A request and an answer are both large, and copying them
    /// would cost a missile's function more than the rest of its call.
    #[inline(always)]
    pub(crate) fn call_reading<T>(
        &mut self,
        request: Request,
        state: &[u8],
        read: impl FnOnce(Answer) -> T,
    ) -> Option<T> {
        let site = request.site();
        if !self.admit(site) {
            return None;
        } else if self.calls.emptied == Some(site.code) {
            return Some(read(Answer::default()));
        }
        let Request { handler, origin, .. } = request;
        let raw = RawCall {
            export: handler.export,
            hook: request.hook.code(),
            detail: request.detail,
            alias: origin.alias,
            level: origin.level,
            player: origin.player,
            caster: origin.caster,
            holder: request.instance.map_or(origin.caster, |id| self.world.instances[id].holder),
            target: request.target,
            item: request.item.map_or_else(Item::default, ItemId::handle),
        };
        let module = self.packs.pack(handler.pack).module;
        self.trace.tally.calls += 1;
        self.calls.stack.push(site);
        self.calls.announce(Some(site));
        let mut call = Call::new(self, request);
        let reply = module.call(raw, state, &mut call);
        call.report_missing_cells();
        let answer = read(call.answer);
        self.calls.stack.pop();
        self.calls.announce(self.calls.stack.last().copied());

        match reply {
            Ok(Reply::Unsubscribed) if self.packs.export(handler).kind != ExportKind::Ability => {
                self.packs.unsubscribe(handler, request.hook);
            }
            Ok(_) => {}
            Err(fault) => {
                self.calls.report(site, fault.to_string());
                return None;
            }
        }
        Some(answer)
    }

    /// Whether one more call is within the limits.
    #[inline]
    fn admit(&mut self, site: CallSite) -> bool {
        let calls = &mut self.calls;
        calls.made += 1;
        let limit = if calls.muted {
            return false;
        } else if calls.depth() >= DEPTH_LIMIT && calls.script.depth > 1 {
            // The script is part of the circle, and a pack that it leads to is not to blame.
            calls.script_went_too_deep = true;
            return false;
        } else if calls.depth() >= DEPTH_LIMIT {
            format!("hooks may nest {DEPTH_LIMIT} deep")
        } else if calls.chain > CHAIN_LIMIT {
            format!("a chain of notifications may be {CHAIN_LIMIT} long")
        } else if calls.made > CALL_LIMIT {
            format!("one action may lead to {CALL_LIMIT} calls")
        } else {
            return true;
        };
        calls.muted = true;
        calls.report(site, format!("effects trigger each other without end (the limit: {limit})"));
        false
    }
}

pub(crate) struct Call<'a> {
    pub(crate) sim: &'a mut Sim,
    pub(crate) request: Request,
    /// The alias's position in the table of abilities.
    pub(crate) row: Option<usize>,
    pub(crate) answer: Answer,
    pub(crate) missing: MissingCells,
}

impl<'a> Call<'a> {
    #[inline(always)]
    pub(crate) fn new(sim: &'a mut Sim, request: Request) -> Self {
        let row = request
            .turn
            .is_none()
            .then(|| sim.rules.tables.abilities.position(request.origin.alias))
            .flatten();
        Self { sim, request, row, answer: Answer::default(), missing: MissingCells::default() }
    }
}
