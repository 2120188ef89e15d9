//! Finding what a map's script depends on and will not get.
//!
//! A map depends on its own functions that can run, and on what those call in the library. That leaves out
//! what the library does for every map, and its helpers for what Hotcast ignores on purpose.

use std::collections::{BTreeMap, BTreeSet};

use ability_api::Rawcode;

use super::events::is_registration;
use super::reach::Reach;
use crate::findings::{Findings, Missing, Unraised, UnraisedEvent};
use crate::natives::{self, Binding};
use crate::program::{Function, Op, Program, Site};
use crate::value::{Code, Value};

/// What a library runs whatever a map does: its globals' first values, its own setup, and the parts of that
/// setup that optimisers call in its place.
const SETUP: [&str; 5] = [
    "globals",
    "InitBlizzard",
    "InitBlizzardGlobals",
    "InitNeutralBuildings",
    "InitSummonableCaps",
];

/// The files before `first_own_file` are the library's.
pub(super) fn find(
    program: &Program,
    runnable: &BTreeMap<String, Code>,
    first_own_file: u32,
    unraised: &BTreeMap<Site, Unraised>,
) -> Findings {
    let is_own = |function: &Function| function.file >= first_own_file;
    let reach = Reach::new(program, runnable, |it| is_own(it) || is_depended_on(&it.name));

    let (mut imports, mut ids, mut events) = (BTreeMap::new(), BTreeSet::new(), BTreeMap::new());
    // A function comes after all that it calls, so these are complete by the time that one is called.
    let mut helpers_with_unraised = BTreeSet::new();
    for &Code(number) in &reach.functions {
        let function = &program.functions[number as usize];
        let own = unraised.range(Site(number, 0)..=Site(number, u32::MAX));
        let mut found = Vec::from_iter(own.map(|(site, unraised)| (*site, unraised.clone())));
        for (index, instruction) in (0..).zip(&function.code) {
            let (site, operand) = (Site(number, index), instruction.operand());
            match instruction.op() {
                Some(Op::CallNative) => _ = imports.entry(operand).or_insert(site),
                Some(Op::Call | Op::Function) if helpers_with_unraised.contains(&operand) => {
                    found.push((site, Unraised::Call(program.functions[operand].name.clone())));
                }
                Some(Op::Constant) => {
                    if let Value::Integer(whole @ (..0 | 0x0100_0000..)) =
                        program.constants[operand]
                    {
                        ids.insert(Rawcode::from_u32(whole.cast_unsigned()));
                    }
                }
                _ => {}
            }
        }
        // A helper chooses among events by its arguments, so it is named in their place, at the map's line.
        if is_own(function) || program.entries.contains(&Code(number)) {
            found
                .into_iter()
                .for_each(|(site, unraised)| _ = events.entry(unraised).or_insert(site));
        } else if !found.is_empty() {
            helpers_with_unraised.insert(number as usize);
        }
    }

    let mut missing = BTreeMap::new();
    for (import, site) in imports.into_iter().map(|(index, site)| (&program.natives[index], site)) {
        if matches!(natives::link(import), Binding::Missing) {
            missing
                .entry(&import.name)
                .or_insert_with(|| Missing::new(import, program.place(site)));
        }
    }
    let events = events
        .into_iter()
        .map(|(unraised, site)| UnraisedEvent::new(unraised, program.place(site)));
    Findings { missing: missing.into_values().collect(), unraised_events: events.collect(), ids }
}

/// Whether a map that calls one of the library's functions needs all that this does.
fn is_depended_on(name: &str) -> bool {
    let is_ignored = matches!(natives::bind(name), Binding::Ignored { .. });
    !SETUP.contains(&name) && (!is_ignored || is_registration(name))
}
