//! A compiled script. Saves hold one, so that they go on with the code that they began with. Its natives are
//! named, and bound when it is loaded.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::machine::Shortcut;
use crate::numbered::numbered;
use crate::value::{Code, Kind, Text, Value};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Program {
    pub(crate) files: Vec<String>,
    pub(crate) functions: Vec<Function>,
    pub(crate) natives: Vec<Import>,
    pub(crate) constants: Vec<Value>,
    /// The names of the globals that are not arrays.
    pub(crate) globals: Vec<String>,
    pub(crate) arrays: Vec<Kind>,
    /// The globals that nothing declares. They start as `null`, not unset.
    pub(crate) undeclared: Vec<u32>,
    /// What runs when the map begins: each file's globals, then `config`, then `main`.
    pub(crate) entries: Vec<Code>,
    /// Whether the script says who plays.
    pub(crate) has_config: bool,
    /// The functions that `ExecuteFunc` can find.
    pub(crate) exports: BTreeMap<String, Code>,
    /// The text of each `TRIGSTR_n`.
    pub(crate) strings: BTreeMap<u32, Text>,
    /// How many players come before the neutrals: 12 or 24.
    pub(crate) player_slots: u8,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Function {
    pub(crate) name: String,
    pub(crate) file: u32,
    pub(crate) takes: u32,
    /// The names of its parameters, and then of its locals that are not arrays.
    pub(crate) locals: Vec<String>,
    pub(crate) arrays: Vec<Kind>,
    pub(crate) code: Vec<Instruction>,
    /// The first instruction of each run that comes from one line, with that line.
    pub(crate) lines: Vec<(u32, u32)>,
    /// One for each instruction.
    #[serde(skip)]
    pub(crate) shortcuts: OnceCell<Box<[Shortcut]>>,
}

/// Something that the script uses and does not define.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Import {
    pub(crate) name: String,
    pub(crate) takes: u32,
    pub(crate) returns: Kind,
    pub(crate) role: Role,
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Role {
    #[default]
    Native,
    Function,
    /// Calling it only reports that it is missing, as does calling a type.
    Variable,
    Type,
}

/// A place in the program: a function, and an instruction in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Site(pub(crate) u32, pub(crate) u32);

impl Program {
    /// `file:line`.
    pub(crate) fn place(&self, Site(function, instruction): Site) -> String {
        let place = self.functions.get(function as usize).and_then(|function| {
            let run = function.lines.partition_point(|(first, _)| *first <= instruction);
            let (_, line) = function.lines.get(run.checked_sub(1)?)?;
            Some(format!("{}:{line}", self.files.get(function.file as usize)?))
        });
        place.unwrap_or_else(|| "the script".into())
    }
}

/// An operation in the low byte, and its operand above that.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Instruction(u32);

impl Instruction {
    pub(crate) const LARGEST_OPERAND: usize = (1 << 24) - 1;

    pub(crate) fn new(op: Op, operand: usize) -> Self {
        Self((operand as u32) << 8 | op as u32)
    }

    pub(crate) fn op(self) -> Option<Op> {
        Op::from_number(self.0 as usize & 0xff)
    }

    pub(crate) fn operand(self) -> usize {
        self.0 as usize >> 8
    }
}

numbered! {
    /// An operation on a stack of values.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    enum Op {
        Constant = 0,
        /// Pushes the function of that number as a value.
        Function = 1,
        Pop = 2,
        GetLocal = 3,
        SetLocal = 4,
        GetGlobal = 5,
        SetGlobal = 6,
        /// Pops an index.
        GetLocalElement = 7,
        /// Pops a value, then an index.
        SetLocalElement = 8,
        GetGlobalElement = 9,
        SetGlobalElement = 10,
        /// Every call leaves one value in place of its arguments.
        Call = 11,
        CallNative = 12,
        Return = 13,
        Jump = 14,
        /// Pops a boolean.
        JumpIf = 15,
        JumpUnless = 16,
        /// Jumps if the top of the stack is false, and otherwise pops it.
        And = 17,
        /// Jumps if the top of the stack is true, and otherwise pops it.
        Or = 18,
        /// To the [`Kind`] of that number.
        Convert = 19,
        /// Reads a value's bits as the [`Kind`] of that number.
        Reinterpret = 20,
        Not = 21,
        Negate = 22,
        /// Pops two values, and applies the [`Operator`](crate::value::Operator) of that number.
        Apply = 23,
    }
}
