//! A script that does whatever a test hands it, and so can do all that a map's script can.

use std::cell::Cell;
use std::rc::Rc;

use hotcast_model::Script;
use hotcast_sim::script::{GameEvent, Interpreter, Language, ScriptActions, ScriptApi};
use hotcast_sim::{Encoding, Sim};

type Job = Box<dyn FnOnce(&mut ScriptActions<'_>)>;

#[derive(Clone, Default)]
pub(super) struct Puppeteer(Rc<Cell<Option<Job>>>);

impl Puppeteer {
    /// Runs a tick, with `job` as the script's part of it.
    pub(super) fn tick_with(
        &self,
        sim: &mut Sim,
        job: impl FnOnce(&mut ScriptActions<'_>) + 'static,
    ) {
        self.0.set(Some(Box::new(job)));
        sim.tick(&[]);
    }
}

impl Language for Puppeteer {
    fn compile(&mut self, _: &Script) -> Result<Rc<dyn Interpreter>, String> {
        Ok(Rc::new(self.clone()))
    }

    fn restore(&mut self, _: &[u8], _: Encoding) -> Result<Rc<dyn Interpreter>, String> {
        Ok(Rc::new(self.clone()))
    }
}

impl Interpreter for Puppeteer {
    fn begin(&self, _: &mut ScriptApi<'_>) {}

    fn tick(&self, api: &mut ScriptApi<'_>) {
        if let Some(job) = self.0.take() {
            job(&mut api.actions());
        }
    }

    fn hears(&self, _: &GameEvent) -> bool {
        true
    }

    fn offer(&self, _: &mut ScriptApi<'_>, _: &mut GameEvent) {}

    fn hear(&self, api: &mut ScriptApi<'_>) {
        api.take_events();
    }

    fn save(&self, _: Encoding) -> Vec<u8> {
        Vec::new()
    }

    fn hash(&self) -> u64 {
        0
    }
}
