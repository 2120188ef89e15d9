//! The map's script, as a listener. The language is another crate's, which implements [`Language`] and
//! [`Interpreter`] and acts through a [`ScriptApi`].

use std::collections::VecDeque;

use hotcast_model::Script;

use super::happening::Happening;
use crate::Sim;
use crate::setup::snapshot::Encoding;
use crate::world::EditorPlacements;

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

/// A running script. Each call must take every [happening](ScriptApi::next_happening) before it returns.
pub trait Interpreter {
    /// Runs it from the top, at time zero. Destructables and a TOML map's own units are in place.
    fn begin(&mut self, api: &mut ScriptApi<'_>);

    /// Runs whatever is due in this tick.
    fn tick(&mut self, api: &mut ScriptApi<'_>);

    /// Acts on what has happened.
    fn hear(&mut self, api: &mut ScriptApi<'_>);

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
    pub(crate) happenings: VecDeque<Happening>,
    /// What the script may yet claim of the editor's placements, while the map begins.
    pub(crate) opening: Option<EditorPlacements>,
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
        self.direct(|interpreter, api| interpreter.tick(api));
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
            self.direct(|interpreter, api| interpreter.hear(api));
        }
    }

    pub(crate) fn direct(&mut self, run: impl FnOnce(&mut dyn Interpreter, &mut ScriptApi<'_>)) {
        if let Some(mut interpreter) = self.scripting.interpreter.take() {
            run(interpreter.as_mut(), &mut ScriptApi(self));
            self.scripting.interpreter = Some(interpreter);
        }
    }
}

/// A script's hold on the world. Handles that are stale and numbers that are not finite do nothing, and
/// each action is complete, with its packs' hooks, when it returns.
pub struct ScriptApi<'a>(pub(crate) &'a mut Sim);
