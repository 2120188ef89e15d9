//! Scripts as the simulation sees them: made, run, saved and hashed.

use std::cell::RefCell;
use std::rc::Rc;

use hotcast_model::Script;
use hotcast_sim::Encoding;
use hotcast_sim::script::{GameEvent, Interpreter, Language, ScriptApi};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::compile::compile;
use crate::machine::{Linked, Machine, Parked};
use crate::program::Program;
use crate::state::State;

/// The language, for [`Sim::set_language`](hotcast_sim::Sim::set_language). It keeps the last program, so a
/// restart or a rewind neither compiles nor decodes it again.
#[derive(Default)]
pub struct Jass {
    last: Option<(Option<Script>, Rc<Loaded>)>,
}

struct Loaded {
    linked: Linked,
    /// The program as every snapshot holds it.
    bytes: Vec<u8>,
}

struct Running {
    program: Rc<Loaded>,
    parked: RefCell<Parked>,
}

#[derive(Serialize, Deserialize)]
struct Saved<'a, S> {
    #[serde(with = "serde_bytes")]
    program: &'a [u8],
    state: S,
}

impl Language for Jass {
    fn compile(&mut self, script: &Script) -> Result<Rc<dyn Interpreter>, String> {
        let program = match &self.last {
            Some((Some(source), loaded)) if source == script => Rc::clone(loaded),
            _ => {
                let (program, _) = compile(script).map_err(|error| error.to_string())?;
                let bytes = rmp_serde::to_vec_named(&program).expect("plain data serialises");
                self.keep(Some(script.clone()), program, bytes)
            }
        };
        let state = State::new(&program.linked.program);
        Ok(Rc::new(Running { program, parked: Parked::new(state) }))
    }

    fn restore(&mut self, bytes: &[u8], encoding: Encoding) -> Result<Rc<dyn Interpreter>, String> {
        let damaged = |cause: &dyn std::error::Error| format!("its script is damaged: {cause}");
        let Saved { program, state } = match encoding {
            Encoding::Compact => postcard::from_bytes(bytes).map_err(|error| damaged(&error))?,
            Encoding::Durable => rmp_serde::from_slice(bytes).map_err(|error| damaged(&error))?,
        };
        let program = match &self.last {
            Some((_, loaded)) if loaded.bytes == program => Rc::clone(loaded),
            _ => {
                let decoded = rmp_serde::from_slice(program).map_err(|error| damaged(&error))?;
                self.keep(None, decoded, program.to_vec())
            }
        };
        Ok(Rc::new(Running { program, parked: Parked::new(state) }))
    }
}

impl Jass {
    fn keep(&mut self, source: Option<Script>, program: Program, bytes: Vec<u8>) -> Rc<Loaded> {
        let loaded = Rc::new(Loaded { linked: Linked::new(program), bytes });
        self.last = Some((source, Rc::clone(&loaded)));
        loaded
    }
}

impl Interpreter for Running {
    fn begin(&self, api: &mut ScriptApi<'_>) {
        Machine::with(&self.program.linked, &self.parked, api, |machine| machine.begin());
    }

    fn tick(&self, api: &mut ScriptApi<'_>) {
        Machine::with(&self.program.linked, &self.parked, api, |machine| machine.tick());
    }

    fn hears(&self, event: &GameEvent) -> bool {
        self.parked.borrow().state.awaits(event)
    }

    fn offer(&self, api: &mut ScriptApi<'_>, event: &mut GameEvent) {
        Machine::with(&self.program.linked, &self.parked, api, |machine| machine.answer(event));
    }

    fn hear(&self, api: &mut ScriptApi<'_>) {
        Machine::with(&self.program.linked, &self.parked, api, |machine| machine.hear());
    }

    fn save(&self, encoding: Encoding) -> Vec<u8> {
        let parked = self.parked.borrow();
        let saved = Saved { program: &self.program.bytes, state: &parked.state };
        match encoding {
            Encoding::Compact => postcard::to_stdvec(&saved).expect("plain data serialises"),
            Encoding::Durable => rmp_serde::to_vec_named(&saved).expect("plain data serialises"),
        }
    }

    /// The program is left out: like a pack's code, it shows in what it does. It also holds file names.
    fn hash(&self) -> u64 {
        xxh3_64(&postcard::to_stdvec(&self.parked.borrow().state).expect("plain data serialises"))
    }
}
