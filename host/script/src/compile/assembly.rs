//! Writing a function's instructions.

use std::collections::BTreeMap;

use super::Compiler;
use super::names::Variable;
use super::types::Type;
use crate::findings::Unraised;
use crate::program::{Function, Import, Instruction, Op};
use crate::syntax::Span;
use crate::value::{Handle, Text, Typed, Value};

/// A function that is being written.
#[derive(Default)]
pub(super) struct Assembly<'a> {
    pub(super) function: Function,
    pub(super) locals: BTreeMap<&'a str, Variable>,
    pub(super) returns: Option<Type>,
    pub(super) has_returned: bool,
    pub(super) is_constant: bool,
    /// For each loop around the statement that is being written, the jumps that leave it.
    pub(super) exits: Vec<Vec<Jump>>,
    pub(super) line: u32,
    /// Its registrations of events that never come, each with its instruction.
    pub(super) unraised: Vec<(u32, Unraised)>,
}

/// A jump whose target is not known yet.
#[derive(Clone, Copy)]
pub(super) struct Jump(pub(super) usize, Op);

/// A constant, in a form that can be looked up.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Literal {
    Null,
    Boolean(bool),
    Integer(i32),
    RealBits(u32),
    String(Text),
    Handle(Handle),
}

impl Compiler<'_> {
    /// Says where the next instructions come from.
    pub(super) fn mark(&mut self, at: Span) {
        self.body.line = self.lines.line(at.start as usize) as u32;
    }

    pub(super) fn here(&self) -> usize {
        self.body.function.code.len()
    }

    pub(super) fn emit(&mut self, op: Op, operand: usize) {
        let Assembly { function: Function { code, lines, .. }, line, .. } = &mut self.body;
        if lines.last().is_none_or(|(_, last)| last != line) {
            lines.push((code.len() as u32, *line));
        }
        code.push(Instruction::new(op, operand));
    }

    pub(super) fn jump(&mut self, op: Op) -> Jump {
        self.emit(op, 0);
        Jump(self.here() - 1, op)
    }

    /// Makes a jump lead to the next instruction.
    pub(super) fn land(&mut self, Jump(from, op): Jump) {
        self.body.function.code[from] = Instruction::new(op, self.here());
    }

    /// Takes back everything from instruction `from` on.
    pub(super) fn erase(&mut self, from: usize) {
        self.body.function.code.truncate(from);
        self.body.function.lines.retain(|(first, _)| (*first as usize) < from);
        self.body.unraised.retain(|(at, _)| (*at as usize) < from);
        self.body.exits.iter_mut().for_each(|exits| exits.retain(|exit| exit.0 < from));
    }

    pub(super) fn push(&mut self, literal: Literal) {
        let constants = &mut self.program.constants;
        let index = *self.literals.entry(literal).or_insert_with_key(|literal| {
            constants.push(match literal.clone() {
                Literal::Null => Value::Null,
                Literal::Boolean(truth) => Value::Boolean(truth),
                Literal::Integer(whole) => Value::Integer(whole),
                Literal::RealBits(bits) => Value::Real(f32::from_bits(bits)),
                Literal::String(text) => Value::String(text),
                Literal::Handle(handle) => handle.into_value(),
            });
            constants.len() - 1
        });
        self.emit(Op::Constant, index);
    }

    pub(super) fn call_import(&mut self, import: Import) {
        let natives = &mut self.program.natives;
        let index = *self.imports.entry(import).or_insert_with_key(|import| {
            natives.push(import.clone());
            natives.len() - 1
        });
        self.emit(Op::CallNative, index);
    }

    /// Whether every operand written so far has fitted its instruction.
    pub(super) fn has_room(&self) -> bool {
        let (program, function) = (&self.program, &self.body.function);
        let tables = [program.constants.len(), program.globals.len(), program.functions.len()];
        let others = [program.arrays.len(), program.natives.len(), function.code.len()];
        tables.into_iter().chain(others).all(|count| count < Instruction::LARGEST_OPERAND)
    }
}
