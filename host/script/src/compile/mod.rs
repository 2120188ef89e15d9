//! Checks a script's types and turns it into a [`Program`], in one pass over each file's tree.
//!
//! A name is looked for in the script's files, then in the library, then among the natives and constants
//! that are built in. One that is nowhere becomes an import that reports itself, so the map still runs.

mod assembly;
mod declarations;
mod events;
mod expressions;
mod findings;
mod names;
mod reach;
mod statements;
mod types;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use hotcast_diagnostic::{FileError, LineIndex};
use hotcast_model::{Script, ScriptRole};

use crate::program::{Import, Program};
use crate::syntax::{self, SourceText};
use crate::value::{Code, Text};
use crate::{Findings, library};
use assembly::{Assembly, Literal};
use events::Events;
use names::{Callable, Variable};
use types::Types;

/// Where a name was defined. One of the script's may replace one of Hotcast's, but no other.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Origin {
    #[default]
    Hotcast,
    Script,
}

struct Compiler<'a> {
    program: Program,
    types: Types<'a>,
    globals: BTreeMap<&'a str, Variable>,
    callables: BTreeMap<&'a str, Rc<Callable>>,
    literals: BTreeMap<Literal, usize>,
    imports: BTreeMap<Import, usize>,
    events: Events<'a>,

    /// These are of the file that is being compiled.
    origin: Origin,
    lines: LineIndex,
    defined_later: BTreeSet<&'a str>,

    /// The function that is being compiled.
    body: Assembly<'a>,
}

pub(crate) fn compile(script: &Script) -> Result<(Program, Findings), FileError> {
    let strings = script.strings.iter().map(|(number, text)| (*number, Text::new(text))).collect();
    let player_slots = if script.has_twelve_players { 12 } else { 24 };
    let has_library = script.files.iter().any(|file| file.role == ScriptRole::Blizzard);
    let library = library::FILES.iter().filter(|_| !has_library);
    let library =
        Vec::from_iter(library.map(|(name, text)| (name, SourceText::new(text.as_bytes()))));
    let sources = Vec::from_iter(script.files.iter().map(|file| SourceText::new(&file.text)));
    let types = Types::new();
    let mut compiler = Compiler {
        program: Program { strings, player_slots, ..Program::default() },
        events: Events::new(&types),
        types,
        globals: BTreeMap::new(),
        callables: BTreeMap::new(),
        literals: BTreeMap::new(),
        imports: BTreeMap::new(),
        origin: Origin::Hotcast,
        lines: LineIndex::default(),
        defined_later: BTreeSet::new(),
        body: Assembly::default(),
    };
    for (name, source) in &library {
        compiler.add_file(name, source)?;
    }
    compiler.origin = Origin::Script;
    let mut editors_main = None;
    for (file, source) in script.files.iter().zip(&sources) {
        compiler.add_file(&file.path, source)?;
        // A script that is written over the editor's may have a `main` of its own.
        if file.role == ScriptRole::Editors {
            editors_main = compiler.callables.remove("main").and_then(|main| main.runnable());
        }
    }
    compiler.finish(script, editors_main)
}

impl<'a> Compiler<'a> {
    fn add_file(&mut self, name: &str, source: &'a SourceText<'_>) -> Result<(), FileError> {
        self.program.files.push(name.to_owned());
        let text = source.text();
        let compiled = syntax::parse(source).and_then(|tree| {
            self.lines = LineIndex::new(text);
            self.declarations(&tree)
        });
        compiled.map_err(|mistake| mistake.in_file(name, text))
    }

    fn finish(
        mut self,
        script: &Script,
        editors_main: Option<Code>,
    ) -> Result<(Program, Findings), FileError> {
        let runnable = (self.callables.iter())
            .filter_map(|(name, callable)| Some(((*name).to_owned(), callable.runnable()?)));
        let runnable: BTreeMap<_, _> = runnable.collect();
        let [config, main] = ["config", "main"].map(|name| runnable.get(name).copied());
        if let Some(file) = script.files.last()
            && editors_main.or(main).is_none()
        {
            let cause = "the script has no `function main takes nothing returns nothing`".into();
            let mistake = syntax::Mistake { at: syntax::Span::default(), cause };
            return Err(mistake.in_file(&file.path, SourceText::new(&file.text).text()));
        }
        self.program.has_config = config.is_some();
        self.program.entries.extend([config, editors_main, main].into_iter().flatten());
        let own = script.files.iter().rev();
        let own = own.take_while(|it| matches!(it.role, ScriptRole::Editors | ScriptRole::Written));
        let first_own_file = (self.program.files.len() - own.count()) as u32;
        let findings =
            findings::find(&self.program, &runnable, first_own_file, &self.events.unraised);
        reach::trim(&mut self.program, runnable);
        Ok((self.program, findings))
    }
}
