//! Runs of instructions, each done in one step.
//!
//! Every instruction has the shortcut for the longest run that begins with it, so jumps, frames and saves know
//! nothing of them. A shortcut that meets a string, or anything unusual, changes nothing, and leaves its first instruction to
//! [`execution`](super::execution). No result depends on which of the two ran.

use super::limits::{MEASURING_STEP, growth_of};
use super::{Machine, operators};
use crate::program::{Function, Op, Program};
use crate::state::{State, Thread};
use crate::value::{Kind, Operator, Value};
use crate::word::Word;

#[derive(Debug)]
pub(crate) struct Shortcut {
    /// How many instructions it stands for.
    length: u32,
    action: Action,
}

#[derive(Debug)]
#[repr(u8)]
enum Action {
    Move(Source, Sink),
    Apply(Operator, Source, Source, Sink),
    Jump(u32),
    Call(u32),
    Return,
    /// It has none.
    Leave,
}

/// Where an operand is.
#[derive(Debug)]
#[repr(u8)]
enum Source {
    Stack,
    Constant(Word),
    Local(u32),
    Global(u32),
    /// Of a global array, at the index in a local.
    Element(u32, u32),
    /// The same, at the index on the stack.
    Indexed(u32),
}

/// What becomes of a result.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
enum Sink {
    Stack,
    Dropped,
    Converted(Kind),
    Local(u32),
    Global(u32),
    /// Of a global array, at the index on the stack.
    Element(u32),
    /// Jumps if it is that.
    Branch(bool, u32),
    /// The same, and then it is left on the stack.
    Decides(bool, u32),
}

impl Source {
    /// How many values it takes from the stack.
    #[inline(always)]
    fn depth(&self) -> usize {
        usize::from(matches!(self, Self::Stack | Self::Indexed(_)))
    }
}

/// Reads a function's instructions from one of them on.
#[derive(Clone, Copy)]
struct Run<'a> {
    program: &'a Program,
    function: &'a Function,
    next: usize,
}

impl Run<'_> {
    fn take(&mut self) -> Option<(Op, u32)> {
        let instruction = self.function.code.get(self.next)?;
        self.next += 1;
        Some((instruction.op()?, instruction.operand() as u32))
    }

    /// Keeps what `read` has taken only if it gives something.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn operand_of(&mut self, wanted: Op) -> Option<u32> {
        self.attempt(|run| run.take().filter(|&(op, _)| op == wanted)).map(|(_, operand)| operand)
    }

    /// One that does not come from the stack.
    fn source(&mut self) -> Option<Source> {
        Some(match self.take()? {
            (Op::Constant, index) => {
                let mut value = self.program.constants.get(index as usize)?.clone();
                if self.operand_of(Op::Negate).is_some() {
                    value = operators::negate(&value);
                }
                if let Some(kind) = self.operand_of(Op::Convert) {
                    value = value.convert(Kind::from_number(kind as usize)?);
                }
                Source::Constant(Word::of(&value)?)
            }
            (Op::GetLocal, local) => match self.operand_of(Op::GetGlobalElement) {
                Some(array) => Source::Element(array, local),
                None => Source::Local(local),
            },
            (Op::GetGlobal, global) => Source::Global(global),
            _ => return None,
        })
    }

    fn sink(&mut self) -> Option<Sink> {
        Some(match self.take()? {
            (Op::Pop, _) => Sink::Dropped,
            (Op::Convert, kind) => Sink::Converted(Kind::from_number(kind as usize)?),
            (Op::SetLocal, local) => Sink::Local(local),
            (Op::SetGlobal, global) => Sink::Global(global),
            (Op::SetGlobalElement, array) => Sink::Element(array),
            (op @ (Op::JumpIf | Op::JumpUnless), to) => Sink::Branch(op == Op::JumpIf, to),
            (op @ (Op::And | Op::Or), to) => Sink::Decides(op == Op::Or, to),
            _ => return None,
        })
    }

    fn sink_or_stack(&mut self) -> Sink {
        self.attempt(Self::sink).unwrap_or(Sink::Stack)
    }

    fn applied(&mut self, left: Source, right: Source) -> Option<Action> {
        let operator = Operator::from_number(self.operand_of(Op::Apply)? as usize)?;
        Some(Action::Apply(operator, left, right, self.sink_or_stack()))
    }

    fn action(&mut self) -> Option<Action> {
        let forms: [fn(&mut Self) -> Option<Action>; 7] = [
            |run| {
                let (left, right) = (run.source()?, run.source()?);
                run.applied(left, right)
            },
            |run| run.source().and_then(|right| run.applied(Source::Stack, right)),
            |run| run.applied(Source::Stack, Source::Stack),
            |run| Some(Action::Move(run.source()?, run.sink_or_stack())),
            |run| {
                Some(Action::Move(
                    Source::Indexed(run.operand_of(Op::GetGlobalElement)?),
                    run.sink_or_stack(),
                ))
            },
            |run| Some(Action::Move(Source::Stack, run.sink()?)),
            |run| match run.take()? {
                (Op::Jump, to) => Some(Action::Jump(to)),
                (Op::Call, function) => Some(Action::Call(function)),
                (Op::Return, _) => Some(Action::Return),
                _ => None,
            },
        ];
        forms.into_iter().find_map(|form| self.attempt(form))
    }
}

impl Program {
    /// They are worked out when the function first runs.
    #[inline(always)]
    fn shortcuts(&self, number: u32) -> Option<&[Shortcut]> {
        let function = self.functions.get(number as usize)?;
        let from = |first| {
            let mut run = Run { program: self, function, next: first };
            let action = run.action().unwrap_or(Action::Leave);
            Shortcut { length: (run.next - first) as u32, action }
        };
        Some(function.shortcuts.get_or_init(|| (0..function.code.len()).map(from).collect()))
    }
}

/// What a source holds. `top` is where it is if that is on the stack.
#[inline(always)]
fn read(
    source: &Source,
    state: &State,
    stack: &[Value],
    locals: usize,
    top: usize,
) -> Option<Word> {
    let element = |array: u32, position: usize| match *stack.get(position)? {
        Value::Integer(index) => Some(state.arrays.get(array as usize)?.get(index)),
        _ => None,
    };
    Word::of(match *source {
        Source::Constant(word) => return Some(word),
        Source::Stack => stack.get(top)?,
        Source::Local(number) => stack.get(locals + number as usize)?,
        Source::Global(number) => state.globals.get(number as usize)?,
        Source::Element(array, index) => element(array, locals + index as usize)?,
        Source::Indexed(array) => element(array, top)?,
    })
}

/// Leaves `kept` values on the stack.
#[inline(always)]
fn cut(stack: &mut Vec<Value>, kept: usize) {
    while stack.len() > kept {
        stack.pop().into_iter().for_each(Value::discard);
    }
}

/// Leaves `kept` values on the stack, and a word above them.
#[inline(always)]
fn top_with(stack: &mut Vec<Value>, kept: usize, word: Word) {
    if stack.len() <= kept {
        // Unlike `push`, this does not build the value elsewhere first.
        stack.extend(std::iter::once_with(|| Value::Null));
    } else {
        cut(stack, kept + 1);
    }
    if let Some(top) = stack.last_mut() {
        word.store(top);
    }
}

/// Puts a result where it goes, in place of all but `kept` values of the stack. Gives the instruction that comes next.
#[inline(always)]
fn write(
    sink: Sink,
    word: Word,
    state: &mut State,
    stack: &mut Vec<Value>,
    [locals, mut kept]: [usize; 2],
    mut next: u32,
) -> Option<u32> {
    let left_on_top = match sink {
        Sink::Stack => Some(word),
        Sink::Converted(kind) => Some(word.convert(kind)),
        Sink::Dropped => None,
        Sink::Local(number) => {
            word.store(stack.get_mut(..kept)?.get_mut(locals + number as usize)?);
            None
        }
        Sink::Global(number) if state.variables.contains_key(&number) => return None,
        Sink::Global(number) => {
            word.store(state.globals.get_mut(number as usize)?);
            None
        }
        Sink::Element(array) => {
            kept = kept.checked_sub(1)?;
            let (array, index) = (state.arrays.get_mut(array as usize)?, stack.get(kept)?.get());
            if !array.overwrite(index, word) {
                let growth = growth_of(array, index, word.into());
                state.count_growth(growth);
            }
            None
        }
        Sink::Branch(when, _) | Sink::Decides(when, _) if word.is_true() != when => None,
        Sink::Branch(_, to) => {
            next = to;
            None
        }
        Sink::Decides(when, to) => {
            next = to;
            Some(when.into())
        }
    };
    match left_on_top {
        Some(word) => top_with(stack, kept, word),
        None => cut(stack, kept),
    }
    Some(next)
}

impl Machine<'_, '_> {
    /// Takes shortcuts for as long as there are any, and at most over `most` instructions. Gives how many it has done.
    #[inline(never)]
    pub(super) fn take_shortcuts(&mut self, thread: &mut Thread, most: u32) -> u32 {
        let (mut left, mut next) = (most, 0);
        if self.follow_shortcuts(thread, &mut left, &mut next).is_none()
            && let Some(frame) = thread.frames.last_mut().filter(|_| left < most)
        {
            frame.next = next;
        }
        most - left
    }

    /// It always ends in `None`, at the instruction `next` of the last frame.
    #[inline(always)]
    fn follow_shortcuts(
        &mut self,
        thread: &mut Thread,
        left: &mut u32,
        next: &mut u32,
    ) -> Option<()> {
        let frame = thread.frames.last()?;
        let (mut code, mut locals) =
            (self.program.shortcuts(frame.function)?, frame.locals as usize);
        *next = frame.next;
        loop {
            let Shortcut { length, action } = code.get(*next as usize)?;
            let (still_left, after) = (left.checked_sub(*length)?, *next + length);
            let (state, stack) = (&mut self.state, &mut thread.stack);
            *next = match *action {
                Action::Move(ref source, sink) => {
                    let kept = stack.len().checked_sub(source.depth())?;
                    let value = read(source, state, stack, locals, kept)?;
                    write(sink, value, state, stack, [locals, kept], after)?
                }
                Action::Apply(operator, ref first, ref second, sink) => {
                    let kept = stack.len().checked_sub(first.depth() + second.depth())?;
                    let first = read(first, state, stack, locals, kept)?;
                    let value = operators::on_words(
                        operator,
                        first,
                        read(second, state, stack, locals, kept + 1)?,
                    )?;
                    write(sink, value, state, stack, [locals, kept], after)?
                }
                Action::Jump(_) | Action::Call(_) if state.unmeasured > MEASURING_STEP => {
                    return None;
                }
                Action::Jump(to) => to,
                Action::Call(number) => {
                    let callee = self.program.shortcuts(number)?;
                    self.enter(number, thread).ok()?;
                    let [.., caller, frame] = &mut thread.frames[..] else { return None };
                    (caller.next, code, locals) = (after, callee, frame.locals as usize);
                    0
                }
                Action::Return => {
                    let &[.., caller, frame] = &thread.frames[..] else { return None };
                    code = self.program.shortcuts(caller.function)?;
                    let result = Word::of(stack.get(locals..)?.last()?)?;
                    top_with(stack, locals, result);
                    if thread.arrays.len() > frame.arrays as usize {
                        thread.arrays.truncate(frame.arrays as usize);
                    }
                    thread.frames.pop();
                    locals = caller.locals as usize;
                    caller.next
                }
                Action::Leave => return None,
            };
            *left = still_left;
        }
    }
}
