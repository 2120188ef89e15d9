//! Where a map's script meets the world. The language is another crate's, which implements [`Language`]
//! and [`Interpreter`] and acts through a [`Director`].
//!
//! A script runs as the map begins, after the orders of each tick, and whenever a step of the tick has left
//! [`Happening`]s and no pack's call is in progress. So it is told of a thing just after that has happened,
//! and never runs inside a pack's hook.

mod actor;
mod happening;
mod items;
mod land;
mod opening;
mod props;
mod sides;
mod units;

use std::collections::VecDeque;

use ability_api::Millis;
use hotcast_model::{EventKind, Script, Tables};

pub use actor::Actor;
pub use happening::{Happening, SpellPhase, Target};
pub use items::ItemFacts;
pub use props::{Animate, EffectArt, Prop};
pub use sides::FogState;
pub use units::Switchable;

use crate::{Encoding, Sim};

/// Happenings past this many untold ones are dropped.
const BACKLOG: usize = 1_000_000;

/// Makes running scripts. An error is a whole message, with its file and line.
pub trait Language {
    /// A script that has yet to begin.
    fn compile(&mut self, script: &Script) -> Result<Box<dyn Interpreter>, String>;

    /// A script as it was when it was [saved](Interpreter::save). The bytes may be damaged.
    fn restore(&mut self, bytes: &[u8], encoding: Encoding)
    -> Result<Box<dyn Interpreter>, String>;
}

/// A running script. Each call must take every [happening](Director::next_happening) before it returns.
pub trait Interpreter {
    /// Runs it from the top, at time zero. Destructables and a TOML map's own units are in place.
    fn begin(&mut self, director: &mut Director<'_>);

    /// Runs whatever is due in this tick.
    fn tick(&mut self, director: &mut Director<'_>);

    /// Acts on what has happened.
    fn hear(&mut self, director: &mut Director<'_>);

    /// All of its state, and its code.
    fn save(&self, encoding: Encoding) -> Vec<u8>;

    /// A hash of its state.
    fn hash(&self) -> u64;
}

#[derive(Default)]
pub(crate) struct Scripting {
    pub(crate) language: Option<Box<dyn Language>>,
    /// `None` also while it runs.
    pub(crate) interpreter: Option<Box<dyn Interpreter>>,
    /// Whether the map has a script, and is beginning or in a tick.
    is_listening: bool,
    happenings: VecDeque<Happening>,
    /// What the script may yet claim of the editor's placements, while the map begins.
    opening: Option<opening::Opening>,
}

/// A script's hold on the world. Handles that are stale and numbers that are not finite do nothing, and
/// each action is complete, with its packs' hooks, when it returns.
pub struct Director<'a>(&'a mut Sim);

impl Director<'_> {
    /// The time of this tick.
    pub fn now(&self) -> Millis {
        self.0.world.now
    }

    /// The time from one tick to the next.
    pub fn step(&self) -> Millis {
        self.0.world.step
    }

    /// The data that the map runs on.
    pub fn tables(&self) -> &Tables {
        &self.0.rules.tables
    }

    /// The next 32 of the world's random bits.
    pub fn random(&mut self) -> u32 {
        self.0.world.random.bits()
    }

    /// The oldest thing that the script has not been told. Its own actions add to these.
    pub fn next_happening(&mut self) -> Option<Happening> {
        self.0.scripting.happenings.pop_front()
    }

    /// Says something to the user.
    pub fn log(&mut self, message: String) {
        self.0.notice(|_| EventKind::Log { message });
    }

    /// Says that something is missing or has gone wrong. The user is given each message once.
    pub fn warn(&mut self, message: String) {
        self.0.notice(|_| EventKind::Warning { message });
    }
}

impl Sim {
    /// Lets maps have scripts.
    pub fn set_language(&mut self, language: Box<dyn Language>) {
        self.scripting.language = Some(language);
    }

    /// Opens a stretch of the run in which the script is told what happens.
    pub(crate) fn start_listening(&mut self) {
        self.scripting.is_listening = self.scripting.interpreter.is_some();
    }

    pub(crate) fn stop_listening(&mut self) {
        self.tell_script();
        self.scripting.is_listening = false;
        self.scripting.happenings.clear();
    }

    pub(crate) fn run_script(&mut self) {
        self.direct(|interpreter, director| interpreter.tick(director));
    }

    #[inline]
    pub(crate) fn happen(&mut self, happening: impl FnOnce(&Self) -> Happening) {
        if self.scripting.is_listening && self.scripting.happenings.len() < BACKLOG {
            let happening = happening(self);
            self.scripting.happenings.push_back(happening);
        }
    }

    /// Notes what `act` is about to do ahead of all that follows from it, unless it fails.
    pub(crate) fn happen_unless_refused<E>(
        &mut self,
        happening: impl FnOnce(&Self) -> Happening,
        act: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let position = self.scripting.happenings.len();
        let happening = self.scripting.is_listening.then(|| happening(self));
        act(self)?;
        let happenings = &mut self.scripting.happenings;
        happening
            .into_iter()
            .for_each(|noted| happenings.insert(position.min(happenings.len()), noted));
        Ok(())
    }

    /// No pack's call may be in progress.
    #[inline]
    pub(crate) fn tell_script(&mut self) {
        if !self.scripting.happenings.is_empty() {
            self.direct(|interpreter, director| interpreter.hear(director));
        }
    }

    fn direct(&mut self, run: impl FnOnce(&mut dyn Interpreter, &mut Director<'_>)) {
        if let Some(mut interpreter) = self.scripting.interpreter.take() {
            run(interpreter.as_mut(), &mut Director(self));
            self.scripting.interpreter = Some(interpreter);
            self.space.refresh(&self.world);
        }
    }
}
