//! Types, globals, natives and functions.

use std::mem;
use std::rc::Rc;

use hotcast_diagnostic::quote;

use super::assembly::{Assembly, Literal};
use super::names::{Callable, Target, Variable};
use super::types::Type;
use super::{Compiler, Origin};
use crate::program::{Function, Op, Role, Site};
use crate::syntax::tree::{self, Declaration, Form, Header, Name};
use crate::syntax::{DEEPEST, Outcome, Span, mistake};
use crate::value::Code;

impl<'a> Compiler<'a> {
    /// Compiles a file. Its globals' first values become a function of their own.
    pub(super) fn declarations(&mut self, file: &[Declaration<'a>]) -> Outcome<()> {
        let functions = file.iter().filter_map(|declaration| match declaration {
            Declaration::Function(function) => Some(function.header.name.text),
            _ => None,
        });
        self.defined_later = functions.collect();
        self.body = self.assembly("globals");
        for declaration in file {
            match declaration {
                Declaration::Type { name, parent } => self.declare_type(*name, *parent)?,
                Declaration::Global(global) => self.declare_global(global)?,
                Declaration::Native(header) => {
                    self.declare_callable(header, Target::Import(Role::Native))?;
                }
                Declaration::Function(function) => self.define_function(function)?,
            }
        }
        self.program.entries.push(self.next_code());
        self.end_function(Span::default())
    }

    fn declare_type(&mut self, name: Name<'a>, parent: Name<'a>) -> Outcome<()> {
        match self.find_type(parent) {
            found if self.types.depth(found) >= DEEPEST => {
                let cause = format!("types extend each other more than {DEEPEST} deep");
                return mistake(parent.at, cause);
            }
            parent @ (Type::Handle(_) | Type::Unknown) => self.types.declare(name.text, parent),
            _ => return mistake(parent.at, "only a handle type can be extended"),
        }
        Ok(())
    }

    fn declare_global(&mut self, global: &tree::Variable<'a>) -> Outcome<()> {
        let name = global.name;
        if self.globals.get(name.text).is_some_and(|earlier| earlier.origin == Origin::Script) {
            return already_defined(name);
        }
        // The `common.j` of a game that had twelve players numbers the neutrals from there.
        if name.text == "PLAYER_NEUTRAL_AGGRESSIVE"
            && matches!(global.value.as_ref().map(|value| &value.form), Some(Form::Integer(12)))
        {
            self.program.player_slots = 12;
        }
        let variable = self.declare_variable(global, false)?;
        self.note_event_global(global);
        self.globals.insert(name.text, variable);
        Ok(())
    }

    fn declare_variable(
        &mut self,
        written: &tree::Variable<'a>,
        is_local: bool,
    ) -> Outcome<Variable> {
        let &tree::Variable { is_constant, is_array, name, .. } = written;
        let of = self.find_type(written.of);
        if is_array && of == Type::Code {
            return mistake(written.of.at, "an array cannot hold `code`");
        }
        self.mark(name.at);
        if let Some(value) = &written.value {
            self.expect(value, of)?;
        }
        let Function { locals, arrays, .. } = &mut self.body.function;
        let slot = if !is_local {
            self.add_global(name.text, of.kind(), is_array)
        } else if is_array {
            arrays.push(of.kind());
            arrays.len() - 1
        } else {
            locals.push(name.text.to_owned());
            locals.len() - 1
        };
        let origin = self.origin;
        let variable =
            Variable { of, is_constant, is_array, is_local, is_missing: false, slot, origin };
        if written.value.is_some() {
            self.emit(variable.ops().1, slot);
        }
        Ok(variable)
    }

    fn declare_callable(&mut self, header: &Header<'a>, target: Target) -> Outcome<Type> {
        let name = header.name;
        // Maps often declare a native again, in case the game's files do not.
        let is_native = matches!(target, Target::Import(_));
        if let Some(earlier) = self.callables.get(name.text)
            && earlier.origin == Origin::Script
            && !(is_native && earlier.code().is_none())
        {
            return already_defined(name);
        }
        let takes = Some(header.takes.iter().map(|taken| self.find_type(taken.of)).collect());
        let returns = header.returns.map_or(Type::Nothing, |of| self.find_type(of));
        let callable = Callable { target, takes, returns, origin: self.origin };
        self.callables.insert(name.text, Rc::new(callable));
        Ok(returns)
    }

    fn define_function(&mut self, function: &tree::Function<'a>) -> Outcome<()> {
        let header @ &Header { name, is_constant, .. } = &function.header;
        let inner = self.assembly(name.text);
        let outer = mem::replace(&mut self.body, inner);
        let target = Target::Function { code: self.next_code(), is_constant };
        let returns = self.declare_callable(header, target)?;
        self.body.returns = (returns != Type::Nothing).then_some(returns);
        self.body.is_constant = is_constant;
        self.body.function.takes = header.takes.len() as u32;

        for (index, written) in header.takes.iter().chain(&function.locals).enumerate() {
            let hides = self.body.locals.get(written.name.text);
            if index >= header.takes.len()
                && hides.is_some_and(|hidden| hidden.is_array || hidden.slot >= header.takes.len())
            {
                return already_defined(written.name);
            }
            let variable = self.declare_variable(written, true)?;
            self.body.locals.insert(written.name.text, variable);
        }
        self.block(&function.body)?;
        if returns != Type::Nothing && !self.body.has_returned {
            let cause = format!("{} never returns {}", quote(name.text), self.types.name(returns));
            return mistake(name.at, cause);
        }
        self.end_function(name.at)?;
        self.body = outer;
        Ok(())
    }

    fn assembly(&self, name: &str) -> Assembly<'a> {
        let file = self.program.files.len() as u32 - 1;
        let function = Function { name: name.to_owned(), file, ..Function::default() };
        Assembly { function, line: 1, ..Assembly::default() }
    }

    fn next_code(&self) -> Code {
        Code(self.program.functions.len() as u32)
    }

    /// A function that runs off its end gives its type's default.
    fn end_function(&mut self, at: Span) -> Outcome<()> {
        self.push(Literal::Null);
        self.convert(Type::Null, self.body.returns.unwrap_or(Type::Nothing));
        self.emit(Op::Return, 0);
        if !self.has_room() {
            return mistake(at, "the script has too many names, constants or instructions");
        }
        let function = self.next_code().0;
        let unraised =
            self.body.unraised.drain(..).map(|(at, unraised)| (Site(function, at), unraised));
        self.events.unraised.extend(unraised);
        self.program.functions.push(mem::take(&mut self.body.function));
        Ok(())
    }
}

fn already_defined<T>(name: Name<'_>) -> Outcome<T> {
    mistake(name.at, format!("{} is already defined", quote(name.text)))
}
