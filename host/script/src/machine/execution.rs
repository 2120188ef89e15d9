//! Threads and their instructions. Every index is checked, because a program can come from a save.

use std::mem;

use super::limits::{OBJECT_BYTES, growth_of, size_of_value};
use super::{
    CAPACITY, DEEPEST_CALL, DEEPEST_THREAD, Fault, Interruption, Machine, THREAD_BUDGET, operators,
};
use crate::array::Array;
use crate::natives::Binding;
use crate::program::{Function, Op};
use crate::state::{Context, Due, Frame, Micros, Object, Thread};
use crate::value::{Code, Handle, Kind, Operator, Typed, Value};

/// What a native, or starting a thread, takes from the shared budget.
const CALL_COST: u32 = 10;

enum Stop {
    Returned(Value),
    Asleep(Micros),
    /// A thread that it started has been reported.
    Unwound,
}

impl<'a> Machine<'a, '_> {
    /// Runs functions one after another in a new thread, until they end or sleep.
    pub(crate) fn start(&mut self, mut functions: Vec<Code>, context: Context) {
        functions.reverse();
        self.run(Thread { waiting: functions, context, may_sleep: true, ..Thread::default() });
    }

    /// Runs a function in a new thread that may not sleep.
    pub(crate) fn call(&mut self, function: Code, context: Context) -> Value {
        self.run(Thread { waiting: vec![function], context, ..Thread::default() })
    }

    pub(super) fn run(&mut self, mut thread: Thread) -> Value {
        self.state.has_run = true;
        let outer = (mem::replace(&mut self.context, thread.context), self.site);
        let result = self.nested(|machine| {
            let mut result = Value::Null;
            while !(machine.progress.is_unwinding
                || machine.state.is_stopped
                || thread.frames.is_empty() && thread.waiting.is_empty())
            {
                match machine.execute(&mut thread) {
                    Ok(Stop::Returned(value)) => result = value,
                    Ok(Stop::Unwound) => {}
                    Ok(Stop::Asleep(time)) => {
                        let time = machine.deadline(time);
                        machine.state.agenda.add(time, Due::Waking(Box::new(thread)));
                        break;
                    }
                    Err(fault) => machine.report(&fault, &thread.frames),
                }
                thread.frames.clear();
                thread.stack.clear();
                thread.arrays.clear();
            }
            result
        });
        (self.context, self.site) = outer;
        result
    }

    /// Goes one thread deeper. Past the limit, every thread but the outermost is ended: otherwise a trigger
    /// that fires itself twice would run 2^64 times.
    pub(super) fn nested<T: Default>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        if self.progress.is_unwinding {
            return T::default();
        }
        if self.progress.nesting == DEEPEST_THREAD {
            (self.progress.is_unwinding, self.progress.has_overflowed) = (true, true);
            return T::default();
        }
        self.progress.budget = self.progress.budget.saturating_sub(CALL_COST);
        self.progress.nesting += 1;
        let result = run(self);
        self.progress.nesting -= 1;
        self.progress.is_unwinding &= self.progress.nesting > 1;
        result
    }

    /// Goes on with the thread's present function, or starts its next.
    fn execute(&mut self, thread: &mut Thread) -> Result<Stop, Fault> {
        if thread.frames.is_empty() {
            let Code(next) = thread.waiting.pop().ok_or(Fault::Damaged)?;
            self.enter(next, thread)?;
        }
        let mut left = THREAD_BUDGET;
        loop {
            let done = self.take_shortcuts(thread, left.min(self.progress.budget));
            self.progress.budget -= done;
            left = (left - done).checked_sub(1).ok_or(Fault::OperationLimit)?;

            let frame = thread.frames.last_mut().ok_or(Fault::Damaged)?;
            let function = self.function(frame.function)?;
            let instruction = function.code.get(frame.next as usize).ok_or(Fault::Damaged)?;
            let (op, operand) = (instruction.op().ok_or(Fault::Damaged)?, instruction.operand());
            frame.next += 1;
            self.progress.budget = self.progress.budget.checked_sub(1).ok_or(Fault::SharedLimit)?;
            let stack = &mut thread.stack;
            match op {
                Op::Jump => {
                    frame.next = operand as u32;
                    self.check_memory(thread)?;
                }
                Op::JumpIf | Op::JumpUnless => {
                    if pop(stack)?.get::<bool>() == (op == Op::JumpIf) {
                        frame.next = operand as u32;
                    }
                }
                Op::And | Op::Or => {
                    if pop(stack)?.get::<bool>() == (op == Op::Or) {
                        stack.push(Value::Boolean(op == Op::Or));
                        frame.next = operand as u32;
                    }
                }
                Op::Call => {
                    self.check_memory(thread)?;
                    self.enter(operand as u32, thread)?;
                }
                Op::SetGlobal if self.state.variables.contains_key(&(operand as u32)) => {
                    let value = pop(stack)?;
                    self.set_watched(operand as u32, value).ok_or(Fault::Damaged)?;
                    if let Some(stop) = self.after_other_threads()? {
                        return Ok(stop);
                    }
                }
                Op::CallNative => {
                    if let Some(stop) = self.call_native(operand, thread)? {
                        return Ok(stop);
                    }
                }
                Op::Return => {
                    let result = pop(stack)?;
                    stack.truncate(frame.locals as usize);
                    thread.arrays.truncate(frame.arrays as usize);
                    thread.frames.pop();
                    if thread.frames.is_empty() {
                        return Ok(Stop::Returned(result));
                    }
                    stack.push(result);
                }
                _ => self.operate(op, operand, (function, *frame), stack, &mut thread.arrays)?,
            }
        }
    }

    /// The operations that only move and combine values.
    #[inline]
    fn operate(
        &mut self,
        op: Op,
        operand: usize,
        (function, frame): (&Function, Frame),
        stack: &mut Vec<Value>,
        arrays: &mut [Array],
    ) -> Result<(), Fault> {
        let (local, local_array) =
            (frame.locals as usize + operand, frame.arrays as usize + operand);
        let kind = || Kind::from_number(operand).ok_or(Fault::Damaged);
        let result = match op {
            Op::Constant => self.program.constants.get(operand).ok_or(Fault::Damaged)?.clone(),
            Op::Function => Value::Code(Code(operand as u32)),
            Op::Pop => return pop(stack).map(drop),
            Op::GetLocal => read(stack.get(local), function.locals.get(operand))?,
            Op::GetGlobal => {
                read(self.state.globals.get(operand), self.program.globals.get(operand))?
            }
            Op::SetLocal | Op::SetGlobal => {
                let value = pop(stack)?;
                let global = self.state.globals.get_mut(operand);
                let variable = if op == Op::SetLocal { stack.get_mut(local) } else { global };
                *variable.ok_or(Fault::Damaged)? = value;
                return Ok(());
            }
            Op::GetLocalElement => {
                arrays.get(local_array).ok_or(Fault::Damaged)?.get(pop(stack)?.get()).clone()
            }
            Op::GetGlobalElement => {
                self.state.arrays.get(operand).ok_or(Fault::Damaged)?.get(pop(stack)?.get()).clone()
            }
            Op::SetLocalElement | Op::SetGlobalElement => {
                let (value, index) = (pop(stack)?, pop(stack)?);
                let global = self.state.arrays.get_mut(operand);
                let array =
                    if op == Op::SetLocalElement { arrays.get_mut(local_array) } else { global };
                let growth = growth_of(array.ok_or(Fault::Damaged)?, index.get(), value);
                self.state.count_growth(growth);
                return Ok(());
            }
            Op::Convert => pop(stack)?.convert(kind()?),
            Op::Reinterpret => self.reinterpret(pop(stack)?, kind()?),
            Op::Not => Value::Boolean(!pop(stack)?.get::<bool>()),
            Op::Negate => operators::negate(&pop(stack)?),
            Op::Apply => {
                let operator = Operator::from_number(operand).ok_or(Fault::Damaged)?;
                let (right, left) = (pop(stack)?, pop(stack)?);
                let result = operators::apply(operator, &left, &right)?;
                if matches!(result, Value::String(_)) {
                    self.state.count_growth(size_of_value(&result));
                }
                result
            }
            _ => return Err(Fault::Damaged),
        };
        stack.push(result);
        Ok(())
    }

    fn function(&self, number: u32) -> Result<&'a Function, Fault> {
        self.program.functions.get(number as usize).ok_or(Fault::Damaged)
    }

    /// Begins a call whose arguments are on the stack.
    #[inline(always)]
    pub(super) fn enter(&self, number: u32, thread: &mut Thread) -> Result<(), Fault> {
        if thread.frames.len() >= DEEPEST_CALL
            || thread.stack.len() + thread.arrays.len() >= CAPACITY
        {
            return Err(Fault::DeepCalls);
        }
        let function = self.function(number)?;
        let locals =
            thread.stack.len().checked_sub(function.takes as usize).ok_or(Fault::Damaged)?;
        let arrays = thread.arrays.len() as u32;
        thread.frames.push(Frame { function: number, next: 0, locals: locals as u32, arrays });
        if function.locals.len() != function.takes as usize {
            thread.stack.resize(locals + function.locals.len(), Value::Unset);
        }
        if !function.arrays.is_empty() {
            thread.arrays.extend(function.arrays.iter().copied().map(Array::of));
        }
        Ok(())
    }

    fn call_native(&mut self, index: usize, thread: &mut Thread) -> Result<Option<Stop>, Fault> {
        let import = self.program.natives.get(index).ok_or(Fault::Damaged)?;
        let first = thread.stack.len().checked_sub(import.takes as usize).ok_or(Fault::Damaged)?;
        let is_own = |frame: &&Frame| {
            let function = self.function(frame.function);
            function.is_ok_and(|function| function.file as usize + 1 == self.program.files.len())
        };
        let caller = thread.frames.iter().rfind(is_own).or(thread.frames.last());
        self.site = caller.ok_or(Fault::Damaged)?.site();
        self.progress.budget = self.progress.budget.saturating_sub(CALL_COST);

        let arguments = &thread.stack[first..];
        self.state.count_growth(arguments.iter().map(size_of_value).sum::<usize>() + OBJECT_BYTES);
        let result = match self.bindings[index] {
            Binding::Implemented(native) => (native.run)(self, arguments),
            Binding::Conversion(_) => {
                arguments.first().map(|number| Handle(number.get()).into_value())
            }
            Binding::Ignored { makes } => {
                makes.map(|_| self.state.heap.add(Object::Token).into_value())
            }
            Binding::Missing => {
                self.report_missing(import);
                None
            }
        };
        thread.stack.truncate(first);
        thread.stack.push(result.unwrap_or_else(|| import.returns.zero()));

        let sleep = match self.interruption.take() {
            Some(Interruption::Fault(fault)) if !self.progress.has_overflowed => return Err(fault),
            Some(Interruption::Sleep(time)) => Some(time),
            _ => None,
        };
        if let Some(stop) = self.after_other_threads()? {
            return Ok(Some(stop));
        }
        self.check_memory(thread)?;
        match sleep {
            _ if self.state.heap.len().max(self.state.agenda.len()) > CAPACITY => Err(Fault::Full),
            Some(time) if thread.may_sleep => Ok(Some(Stop::Asleep(time))),
            Some(_) => Err(Fault::MayNotSleep),
            None => Ok(None),
        }
    }

    /// Whether a thread must end because of those that have just run inside it.
    fn after_other_threads(&mut self) -> Result<Option<Stop>, Fault> {
        if mem::take(&mut self.progress.has_overflowed) {
            return Err(Fault::DeepThreads);
        }
        Ok((self.progress.is_unwinding || self.state.is_stopped).then_some(Stop::Unwound))
    }

    /// Reads the 32 bits that the game would have for a value as another kind.
    fn reinterpret(&mut self, value: Value, kind: Kind) -> Value {
        let ids = &mut self.state.string_ids;
        let bits = match value {
            Value::Unset | Value::Null => 0,
            Value::Boolean(truth) => truth.into(),
            Value::Integer(bits) | Value::Handle(Handle(bits)) => bits,
            Value::Real(real) => real.to_bits().cast_signed(),
            Value::Code(Code(number)) => number.wrapping_add(1).cast_signed(),
            Value::String(text) => {
                let next = ids.len() as i32 + 1;
                *ids.entry(text).or_insert(next)
            }
        };
        match kind {
            Kind::Other | Kind::Integer => Value::Integer(bits),
            Kind::Boolean => Value::Boolean(bits != 0),
            Kind::Real => f32::from_bits(bits.cast_unsigned()).into_value(),
            Kind::Handle => Handle(bits).into_value(),
            Kind::Code => bits.cast_unsigned().checked_sub(1).map(Code).into_value(),
            Kind::String => {
                ids.iter().find(|(_, id)| **id == bits).map(|(text, _)| text.clone()).into_value()
            }
        }
    }
}

fn pop(stack: &mut Vec<Value>) -> Result<Value, Fault> {
    stack.pop().ok_or(Fault::Damaged)
}

fn read(variable: Option<&Value>, name: Option<&String>) -> Result<Value, Fault> {
    match variable.ok_or(Fault::Damaged)? {
        Value::Unset => Err(Fault::Unset(name.cloned().unwrap_or_default())),
        value => Ok(value.clone()),
    }
}
