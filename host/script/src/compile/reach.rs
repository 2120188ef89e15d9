//! What a program can reach. The rest is dropped, so snapshots carry none of it and nothing that it lacks
//! is reported.

use std::collections::{BTreeMap, BTreeSet};

use crate::findings::{Findings, Missing};
use crate::natives::{self, Binding};
use crate::program::{Function, Op, Program, Site};
use crate::value::{Code, Value};

/// `runnable` are the functions that take nothing, by name.
pub(super) fn trim(program: &mut Program, mut runnable: BTreeMap<String, Code>) -> Findings {
    let mut reached = BTreeSet::new();
    let mut pending = program.entries.clone();
    let mut imports = BTreeMap::new();
    // What `ExecuteFunc` may be asked for: the map's own functions, and any that a string names.
    let own_file = program.files.len().saturating_sub(1) as u32;
    let is_own = |code: &&Code| program.functions[code.0 as usize].file == own_file;
    let mut named: Vec<Code> = runnable.values().filter(is_own).copied().collect();
    let mut executes = false;

    while let Some(code) = pending.pop().or_else(|| executes.then(|| named.pop())?) {
        if !reached.insert(code) {
            continue;
        }
        for (index, instruction) in (0..).zip(&program.functions[code.0 as usize].code) {
            let operand = instruction.operand();
            match instruction.op() {
                Some(Op::Call | Op::Function) => pending.push(Code(operand as u32)),
                Some(Op::CallNative) => {
                    executes |= program.natives[operand].name == "ExecuteFunc";
                    let site = Site(code.0, index);
                    let first = imports.entry(operand).or_insert(site);
                    *first = site.min(*first);
                }
                Some(Op::Constant) => {
                    if let Value::String(text) = &program.constants[operand] {
                        named.extend(runnable.get(&*text.shown()));
                    }
                }
                _ => {}
            }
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
    let findings = Findings { missing: missing.into_values().collect() };

    runnable.retain(|_, code| executes && reached.contains(code));
    program.exports = runnable;
    for (index, function) in (0..).zip(&mut program.functions) {
        if !reached.contains(&Code(index)) {
            *function = Function::default();
        }
    }
    findings
}
