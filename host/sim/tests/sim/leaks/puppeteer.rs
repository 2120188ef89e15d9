//! A script that does whatever a test hands it, and so can do all that a map's script can.

use std::cell::Cell;
use std::rc::Rc;

use hotcast_model::Script;
use hotcast_sim::script::{Interpreter, Language, ScriptApi};
use hotcast_sim::{Encoding, Sim};

type Job = Box<dyn FnOnce(&mut ScriptApi<'_>)>;

#[derive(Clone, Default)]
pub(super) struct Puppeteer(Rc<Cell<Option<Job>>>);

impl Puppeteer {
    /// Runs a tick, with `job` as the script's part of it.
    pub(super) fn tick_with(&self, sim: &mut Sim, job: impl FnOnce(&mut ScriptApi<'_>) + 'static) {
        self.0.set(Some(Box::new(job)));
        sim.tick(&[]);
    }
}

impl Language for Puppeteer {
    fn compile(&mut self, _: &Script) -> Result<Box<dyn Interpreter>, String> {
        Ok(Box::new(self.clone()))
    }

    fn restore(&mut self, _: &[u8], _: Encoding) -> Result<Box<dyn Interpreter>, String> {
        Ok(Box::new(self.clone()))
    }
}

impl Interpreter for Puppeteer {
    fn begin(&mut self, api: &mut ScriptApi<'_>) {
        self.hear(api);
    }

    fn tick(&mut self, api: &mut ScriptApi<'_>) {
        if let Some(job) = self.0.take() {
            job(api);
        }
        self.hear(api);
    }

    fn hear(&mut self, api: &mut ScriptApi<'_>) {
        while api.next_happening().is_some() {}
    }

    fn save(&self, _: Encoding) -> Vec<u8> {
        Vec::new()
    }

    fn hash(&self) -> u64 {
        0
    }
}
