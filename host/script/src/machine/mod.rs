//! Runs a program on its state, against the world.
//!
//! A [`Machine`] lasts for one call from the simulation. Threads that a native starts run inside that
//! native, as they do in the game, so a thread is in the state only while it sleeps.

mod collection;
mod execution;
mod faults;
mod happenings;
mod lookups;
mod operators;
mod timing;
mod triggers;
mod watches;

use ability_api::Player;
use hotcast_sim::script::ScriptApi;

pub(crate) use faults::Fault;
pub(crate) use happenings::event;

use crate::natives::{self, Binding, USER};
use crate::program::{Program, Site};
use crate::state::{Context, Micros, State};
use crate::value::Text;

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

pub(crate) struct Machine<'a, 'w> {
    pub(crate) program: &'a Program,
    bindings: &'a [Binding],
    pub(crate) state: &'a mut State,
    pub(crate) world: &'a mut ScriptApi<'w>,

    /// The running thread's.
    pub(crate) context: Context,
    /// The line of the map's own script that led to the running native.
    pub(crate) site: Site,
    /// What the running native wants of its thread.
    interruption: Option<Interruption>,
    /// The time at which the running thread was due, if the agenda started it.
    due: Option<Micros>,
    nesting: u32,
    /// Whether threads have nested too deep, and are being ended.
    is_unwinding: bool,
    budget: u32,
    /// The last text that was shown, and to whom.
    pub(crate) last_shown: Option<(Text, Vec<Player>)>,
}

enum Interruption {
    Sleep(Micros),
    Fault(Fault),
}

impl<'a, 'w> Machine<'a, 'w> {
    pub(crate) fn new(
        linked: &'a Linked,
        state: &'a mut State,
        world: &'a mut ScriptApi<'w>,
    ) -> Self {
        Self {
            program: &linked.program,
            bindings: &linked.bindings,
            state,
            world,
            context: Context::default(),
            site: Site::default(),
            interruption: None,
            due: None,
            nesting: 0,
            is_unwinding: false,
            budget: SHARED_BUDGET,
            last_shown: None,
        }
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
        self.hear();
    }

    pub(crate) fn tick(&mut self) {
        self.hear();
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
