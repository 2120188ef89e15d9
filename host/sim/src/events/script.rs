//! The map's script, as a listener. The language is another crate's, which implements [`Language`] and
//! [`Interpreter`] and acts through a [`ScriptApi`].

use std::collections::VecDeque;
use std::rc::Rc;

use ability_api::Unit;
use hotcast_model::Script;

use super::GameEvent;
use crate::Sim;

use crate::world::{EditorPlacements, Encoding};

/// Events past this many unheard ones are dropped.
const BACKLOG: usize = 1_000_000;

/// Makes running scripts. An error is a whole message, with its file and line.
pub trait Language {
    /// A script that has yet to begin.
    fn compile(&mut self, script: &Script) -> Result<Rc<dyn Interpreter>, String>;

    /// A script as it was when it was [saved](Interpreter::save). The bytes may be damaged.
    fn restore(&mut self, bytes: &[u8], encoding: Encoding) -> Result<Rc<dyn Interpreter>, String>;
}

/// A running script.
///
/// It must be re-entrant: while it is in one of its [actions](ScriptApi::actions), it is asked about, offered and told
/// the events that the action raises.
pub trait Interpreter {
    /// Runs it from the top, at time zero. Destructables and a TOML map's own units are in place.
    fn begin(&self, api: &mut ScriptApi<'_>);

    /// Runs whatever is due in this tick.
    fn tick(&self, api: &mut ScriptApi<'_>);

    /// Whether it may have a use for an event. It is neither offered nor told any other.
    fn hears(&self, event: &GameEvent) -> bool;

    /// Acts on what is about to happen, and may change the damage and the labels of a hit.
    fn offer(&self, api: &mut ScriptApi<'_>, event: &mut GameEvent);

    /// Acts on what has happened. It must [take](ScriptApi::take_events) all of that.
    fn hear(&self, api: &mut ScriptApi<'_>);

    /// All of its state, and its code.
    fn save(&self, encoding: Encoding) -> Vec<u8>;

    /// A hash of its state.
    fn hash(&self) -> u64;
}

/// A script's view of the world. Nothing that it does through this can raise an event.
pub struct ScriptApi<'a>(pub(crate) &'a mut Sim);

#[derive(Default)]
pub(crate) struct Scripting {
    pub(crate) language: Option<Box<dyn Language>>,
    pub(crate) interpreter: Option<Rc<dyn Interpreter>>,
    /// Whether the map has a script, and is beginning or in a tick.
    pub(crate) is_listening: bool,
    pub(crate) unheard: VecDeque<GameEvent>,
    /// What the script may yet claim of the editor's placements, while the map begins.
    pub(crate) opening: Option<EditorPlacements>,
}

impl Sim {
    /// Lets maps have scripts.
    pub fn set_language(&mut self, language: Box<dyn Language>) {
        self.scripting.language = Some(language);
    }

    /// Opens a stretch of the run in which the script hears events.
    pub(crate) fn start_listening(&mut self) {
        self.scripting.is_listening = self.scripting.interpreter.is_some();
    }

    pub(crate) fn stop_listening(&mut self) {
        self.tell_script();
        self.scripting.is_listening = false;
        self.scripting.unheard.clear();
    }

    pub(crate) fn begin_script(&mut self) {
        self.start_listening();
        self.enter_script(false, |interpreter, api| interpreter.begin(api));
        self.stop_listening();
    }

    pub(crate) fn run_script(&mut self) {
        self.tell_script();
        self.enter_script(false, |interpreter, api| interpreter.tick(api));
    }

    pub(super) fn script_hears(&self, event: &GameEvent) -> bool {
        let Scripting { is_listening, interpreter, .. } = &self.scripting;
        *is_listening && interpreter.as_ref().is_some_and(|interpreter| interpreter.hears(event))
    }

    /// Offers an event that statuses have no business with. Says whether the script heard it.
    #[inline]
    pub(crate) fn offer_only_to_script(&mut self, event: &mut GameEvent) -> bool {
        let is_heard = self.script_hears(event);
        if is_heard {
            self.offer_to_script(event);
        }
        is_heard
    }

    pub(super) fn queue_for_script(&mut self, event: GameEvent) {
        if self.scripting.unheard.len() < BACKLOG {
            self.scripting.unheard.push_back(event);
        }
    }

    /// It first hears what happened earlier, so that events reach it in their order.
    pub(super) fn offer_to_script(&mut self, event: &mut GameEvent) {
        if self.calls.admit_script() {
            let amount = event.amount();
            self.enter_script(true, |interpreter, api| {
                if !api.0.scripting.unheard.is_empty() {
                    interpreter.hear(api);
                }
                interpreter.offer(api, event);
            });
            self.note_listeners_change(event, amount, Unit::default(), "script");
        }
    }

    #[inline]
    pub(crate) fn tell_script(&mut self) {
        if !self.scripting.unheard.is_empty() {
            self.enter_script(false, |interpreter, api| interpreter.hear(api));
        }
    }

    fn enter_script(
        &mut self,
        is_offer: bool,
        run: impl FnOnce(&dyn Interpreter, &mut ScriptApi<'_>),
    ) {
        if let Some(interpreter) = self.scripting.interpreter.clone() {
            let outer = self.calls.enter_script(is_offer);
            run(interpreter.as_ref(), &mut ScriptApi(self));
            self.calls.leave_script(outer);
        }
    }
}
