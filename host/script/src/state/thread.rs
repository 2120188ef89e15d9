//! A thread, whether it is running or asleep.

use serde::{Deserialize, Serialize};

use super::Context;
use crate::array::Array;
use crate::program::Site;
use crate::value::{Code, Handle, Value};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Thread {
    /// The calls in progress, outermost first.
    pub(crate) frames: Vec<Frame>,
    /// Each call's locals, and above them the values that it is working on.
    pub(crate) stack: Vec<Value>,
    pub(crate) arrays: Vec<Array>,
    pub(crate) context: Context,
    pub(crate) may_sleep: bool,
    /// The functions that it has yet to start, last first. A trigger's actions share a thread.
    pub(crate) waiting: Vec<Code>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Frame {
    pub(crate) function: u32,
    /// The instruction that comes next.
    pub(crate) next: u32,
    /// Where its part of the stack, and of the arrays, begins.
    pub(crate) locals: u32,
    pub(crate) arrays: u32,
}

impl Frame {
    /// The instruction that it is at.
    pub(crate) fn site(self) -> Site {
        Site(self.function, self.next.saturating_sub(1))
    }
}

impl Thread {
    pub(crate) fn references(&self) -> impl Iterator<Item = Handle> {
        let values = self.stack.iter().chain(self.arrays.iter().flat_map(Array::values));
        values.map(Value::reference).chain(self.context.references())
    }
}
