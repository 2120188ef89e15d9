//! The maps of the pack in the working folder, as the tests of a Rust test program. A pack's `tests/maps.rs` runs this.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use libtest_mimic::{Arguments, Failed, Trial};
use miette::Result;

use super::suite::Suite;
use super::{Options, discovery};
use crate::commands::Outcome;
use crate::output::console;
use crate::project::Inputs;

pub(crate) fn harness(arguments: Vec<String>) -> Result<Outcome> {
    let arguments = Arguments::from_iter(["maps".into()].into_iter().chain(arguments));
    let found = discovery::of_crate(Path::new("."))?;
    let suite = Arc::new(OnceLock::<Suite>::new());
    let trials = Vec::from_iter(found.maps.iter().cloned().map(|path| {
        let (suite, shows_output) = (suite.clone(), arguments.nocapture);
        Trial::test(name_of(&path), move || {
            run(suite.get().expect("it is opened first"), &path, shows_output)
        })
    }));

    // The pack is built only if a test is to be run.
    let mut project = None;
    if !arguments.list && trials.iter().any(|trial| !arguments.is_filtered_out(trial)) {
        let inputs = Inputs { uses_installed: true, ..Inputs::default() };
        let opened = Suite::open(&Options { inputs, ..Options::default() }, &found)?;
        project = Some(opened.0);
        suite.get_or_init(|| opened.1);
    }
    let has_failed = libtest_mimic::run(&arguments, trials).has_failed();
    drop(project);
    Ok(if has_failed { Outcome::Failed } else { Outcome::Done })
}

/// `fire/burns` for `./maps/fire/burns.toml`.
fn name_of(path: &Path) -> String {
    let within = path.strip_prefix("./maps").unwrap_or(path).with_extension("");
    Vec::from_iter(within.iter().map(|part| part.to_string_lossy())).join("/")
}

fn run(suite: &Suite, path: &Path, shows_output: bool) -> Result<(), Failed> {
    let result = suite.run(&mut None, path, Ok(None));
    if !result.failures.is_empty() {
        let lines = result
            .failures
            .iter()
            .cloned()
            .chain(result.notes())
            .chain(result.logs.iter().cloned());
        return Err(console::as_text(Vec::from_iter(lines).join("\n")).trim_end().into());
    }
    let logs = result.logs.iter().filter(|_| shows_output).cloned();
    result
        .notes()
        .chain(logs)
        .for_each(|line| console::say(format_args!("{}: {line}", path.display())));
    Ok(())
}
