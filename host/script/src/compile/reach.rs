//! What a program can reach. The rest is dropped, so snapshots carry none of it.

use std::collections::{BTreeMap, BTreeSet};

use crate::program::{Function, Op, Program};
use crate::value::{Code, Value};

/// What can run, starting from some functions.
pub(super) struct Reach {
    pub(super) functions: BTreeSet<Code>,
    /// Whether one of them calls `ExecuteFunc`.
    executes: bool,
}

impl Reach {
    /// From the program's entries, through the functions that it `enters`. `runnable` are those that take
    /// nothing, by name.
    pub(super) fn new(
        program: &Program,
        runnable: &BTreeMap<String, Code>,
        enters: impl Fn(&Function) -> bool,
    ) -> Self {
        let mut functions = BTreeSet::new();
        let mut pending = program.entries.clone();
        // What `ExecuteFunc` may be asked for: the map's own functions, and any that a string names.
        let own_file = program.files.len().saturating_sub(1) as u32;
        let is_own = |code: &&Code| program.functions[code.0 as usize].file == own_file;
        let mut named: Vec<Code> = runnable.values().filter(is_own).copied().collect();
        let mut executes = false;

        while let Some(code) = pending.pop().or_else(|| executes.then(|| named.pop())?) {
            let function = &program.functions[code.0 as usize];
            if !enters(function) || !functions.insert(code) {
                continue;
            }
            for instruction in &function.code {
                let operand = instruction.operand();
                match instruction.op() {
                    Some(Op::Call | Op::Function) => pending.push(Code(operand as u32)),
                    Some(Op::CallNative) => {
                        executes |= program.natives[operand].name == "ExecuteFunc";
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
        Self { functions, executes }
    }
}

pub(super) fn trim(program: &mut Program, mut runnable: BTreeMap<String, Code>) {
    let reach = Reach::new(program, &runnable, |_| true);
    runnable.retain(|_, code| reach.executes && reach.functions.contains(code));
    program.exports = runnable;
    for (index, function) in (0..).zip(&mut program.functions) {
        if !reach.functions.contains(&Code(index)) {
            *function = Function::default();
        }
    }
}
