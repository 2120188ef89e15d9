//! Runs a program on its state, against the world.
//!
//! A [`Machine`] lasts for one call from the simulation. Threads that a native starts run inside that
//! native, as they do in the game, so a thread is in the state only while it sleeps.
//!
//! A native that [acts](Machine::act) on the world can raise events, for which the simulation calls again. So the
//! machine parks its state for the length of the action, and a second machine takes it up.

mod chat;
mod collection;
mod events;
mod execution;
mod faults;
mod hits;
mod limits;
mod lookups;
mod operators;
mod regions;
mod shortcuts;
mod timing;
mod triggers;
mod variables;
mod watches;

use std::cell::RefCell;
use std::mem;

use ability_api::{Player, Unit};
use hotcast_sim::script::{ScriptActions, ScriptApi};

pub(crate) use events::event;
pub(crate) use faults::Fault;
pub(crate) use hits::OfferedHit;

pub(crate) use shortcuts::Shortcut;

use crate::natives::{self, Binding, USER};
use crate::program::{Program, Site};
use crate::state::{Context, Micros, State};
use crate::value::{Handle, Text};

/// The operations that one thread may run without sleeping.
const THREAD_BUDGET: u32 = 3_000_000;
/// The operations that all threads together may run in one call from the simulation.
const SHARED_BUDGET: u32 = 30_000_000;
/// How deep functions may call each other, and threads start each other.
const DEEPEST_CALL: usize = 4096;
const DEEPEST_THREAD: u32 = 64;
/// The most objects, the most things on the agenda, and the most cells in one table.
pub(crate) const CAPACITY: usize = 1_000_000;

/// A program with its natives found.
pub(crate) struct Linked {
    pub(crate) program: Program,
    bindings: Vec<Binding>,
}

impl Linked {
    pub(crate) fn new(program: Program) -> Self {
        Self { bindings: program.natives.iter().map(natives::link).collect(), program }
    }
}

/// A script's state while no machine is using it.
pub(crate) struct Parked {
    pub(crate) state: State,
    /// That of the machine which is in the middle of an action, if any is.
    progress: Option<Progress>,
}

impl Parked {
    pub(crate) fn new(state: State) -> RefCell<Self> {
        RefCell::new(Self { state, progress: None })
    }
}

/// What a machine shares with those that run inside its actions.
#[derive(Clone, Copy)]
struct Progress {
    /// The time at which the running thread was due, if the agenda started it.
    due: Option<Micros>,
    nesting: u32,
    /// Whether threads have nested too deep, and are being ended.
    is_unwinding: bool,
    /// Whether that has yet to be reported.
    has_overflowed: bool,
    budget: u32,
}

impl Progress {
    const FRESH: Self = Self {
        due: None,
        nesting: 0,
        is_unwinding: false,
        has_overflowed: false,
        budget: SHARED_BUDGET,
    };
}

pub(crate) struct Machine<'a, 'w> {
    pub(crate) program: &'a Program,
    bindings: &'a [Binding],
    pub(crate) state: State,
    parked: &'a RefCell<Parked>,
    pub(crate) world: &'a mut ScriptApi<'w>,

    /// The running thread's.
    pub(crate) context: Context,
    /// The line of the map's own script that led to the running native.
    pub(crate) site: Site,
    /// What the running native wants of its thread.
    interruption: Option<Interruption>,
    progress: Progress,
    /// The hit that is being offered, which triggers can change.
    pub(crate) offered: Option<OfferedHit>,
    /// The last text that was shown, and to whom.
    pub(crate) last_shown: Option<(Text, Vec<Player>)>,
}

enum Interruption {
    Sleep(Micros),
    Fault(Fault),
}

impl<'a, 'w> Machine<'a, 'w> {
    /// Takes up the parked state, runs, and parks it again.
    pub(crate) fn with(
        linked: &'a Linked,
        parked: &'a RefCell<Parked>,
        world: &'a mut ScriptApi<'w>,
        run: impl FnOnce(&mut Self),
    ) {
        let outer = parked.borrow().progress;
        let mut machine = Self {
            program: &linked.program,
            bindings: &linked.bindings,
            state: mem::take(&mut parked.borrow_mut().state),
            parked,
            world,
            context: Context::default(),
            site: Site::default(),
            interruption: None,
            progress: outer.unwrap_or(Progress::FRESH),
            offered: None,
            last_shown: None,
        };
        run(&mut machine);
        *parked.borrow_mut() =
            Parked { state: machine.state, progress: outer.and(Some(machine.progress)) };
    }

    /// Acts on the world. The triggers for what that causes have run when this returns.
    pub(crate) fn act<T>(&mut self, act: impl FnOnce(&mut ScriptActions<'_>) -> T) -> T {
        self.swap_parked(Some(self.progress));
        let result = act(&mut self.world.actions());
        self.progress = self.swap_parked(None).unwrap_or(self.progress);
        if self.world.take_overflow() && !mem::replace(&mut self.progress.is_unwinding, true) {
            self.fail(Fault::DeepEvents);
        }
        result
    }

    /// The same on a unit or a destructable; `None` if the handle is no such thing.
    pub(crate) fn act_on<T>(
        &mut self,
        widget: Handle,
        act: impl FnOnce(&mut ScriptActions<'_>, Unit) -> T,
    ) -> Option<T> {
        let unit = self.unit(widget)?;
        Some(self.act(|world| act(world, unit)))
    }

    fn swap_parked(&mut self, progress: Option<Progress>) -> Option<Progress> {
        let mut parked = self.parked.borrow_mut();
        mem::swap(&mut self.state, &mut parked.state);
        mem::replace(&mut parked.progress, progress)
    }

    pub(crate) fn begin(&mut self) {
        if !self.program.has_config {
            let owners = self.world.actors().map(|actor| actor.owner()).chain([Player::default()]);
            for player in owners.filter(|player| *player < Player::NEUTRAL_HOSTILE) {
                self.state.sides.entry(player).or_default().controller = Some(USER);
            }
        }
        for &entry in &self.program.entries {
            self.start(vec![entry], Context::default());
        }
    }

    pub(crate) fn tick(&mut self) {
        self.uncover_mines();
        self.keep_appointments();
        self.check_watches();
        if self.state.has_run && self.world.now() >= self.state.next_collection {
            self.collect();
        }
    }

    /// Ends the running thread when its native returns.
    pub(crate) fn fail(&mut self, fault: Fault) {
        self.interruption = Some(Interruption::Fault(fault));
    }

    /// Puts the running thread to sleep when its native returns.
    pub(crate) fn sleep(&mut self, time: Micros) {
        self.interruption = Some(Interruption::Sleep(time));
    }
}
