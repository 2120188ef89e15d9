//! What names stand for.

use std::rc::Rc;

use hotcast_diagnostic::quote;

use super::assembly::Literal;
use super::types::Type;
use super::{Compiler, Origin};
use crate::natives::{self, Binding};
use crate::program::{Import, Op, Role};
use crate::syntax::tree::Name;
use crate::syntax::{Outcome, mistake};
use crate::value::{Code, Handle, Kind};

#[derive(Clone, Copy)]
pub(super) struct Variable {
    pub(super) of: Type,
    pub(super) is_constant: bool,
    pub(super) is_array: bool,
    pub(super) is_local: bool,
    /// Whether nothing declares it.
    pub(super) is_missing: bool,
    /// Its place among the variables that are like it.
    pub(super) slot: usize,
    pub(super) origin: Origin,
}

impl Variable {
    /// The operations that read it and write it.
    pub(super) fn ops(self) -> (Op, Op) {
        match (self.is_local, self.is_array) {
            (true, false) => (Op::GetLocal, Op::SetLocal),
            (true, true) => (Op::GetLocalElement, Op::SetLocalElement),
            (false, false) => (Op::GetGlobal, Op::SetGlobal),
            (false, true) => (Op::GetGlobalElement, Op::SetGlobalElement),
        }
    }
}

pub(super) struct Callable {
    pub(super) target: Target,
    /// Its parameters, unless it takes anything.
    pub(super) takes: Option<Vec<Type>>,
    pub(super) returns: Type,
    pub(super) origin: Origin,
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    Function { code: Code, is_constant: bool },
    Import(Role),
}

impl Callable {
    pub(super) fn code(&self) -> Option<Code> {
        match self.target {
            Target::Function { code, .. } => Some(code),
            Target::Import(_) => None,
        }
    }

    pub(super) fn takes_nothing(&self) -> bool {
        self.takes.as_ref().is_none_or(Vec::is_empty)
    }

    /// Its code, if a thread can start there.
    pub(super) fn runnable(&self) -> Option<Code> {
        self.code().filter(|_| self.takes_nothing())
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn find_type(&mut self, name: Name<'_>) -> Type {
        self.types.find(name.text).unwrap_or_else(|| {
            self.report_missing(name, Role::Type);
            Type::Unknown
        })
    }

    pub(super) fn declared_variable(&self, name: &str) -> Option<Variable> {
        self.body.locals.get(name).or_else(|| self.globals.get(name)).copied()
    }

    /// Pushes the built-in constant of that name, if there is one.
    pub(super) fn push_built_in(&mut self, name: &str) -> Option<Type> {
        let (of, number) = natives::constant(name, self.program.player_slots)?;
        let of = self.types.find(of)?;
        self.push(match of {
            Type::Boolean => Literal::Boolean(number != 0),
            Type::Integer => Literal::Integer(number),
            _ => Literal::Handle(Handle(number)),
        });
        Some(of)
    }

    /// A variable that nothing declares is made on the spot, and holds whatever it is given.
    pub(super) fn find_variable(&mut self, name: Name<'a>, is_array: bool) -> Outcome<Variable> {
        let variable = self.declared_variable(name.text).unwrap_or_else(|| {
            let slot = self.add_global(name.text, Kind::Other, is_array);
            let variable = Variable {
                of: Type::Unknown,
                is_constant: false,
                is_array,
                is_local: false,
                is_missing: true,
                slot,
                origin: Origin::Hotcast,
            };
            self.globals.insert(name.text, variable);
            self.program.undeclared.extend((!is_array).then_some(slot as u32));
            variable
        });
        if variable.is_missing {
            self.report_missing(name, Role::Variable);
        }
        match (variable.is_array, is_array) {
            (true, false) => {
                mistake(name.at, format!("the array {} needs an index", quote(name.text)))
            }
            (false, true) => mistake(name.at, format!("{} is not an array", quote(name.text))),
            _ => Ok(variable),
        }
    }

    pub(super) fn add_global(&mut self, name: &str, kind: Kind, is_array: bool) -> usize {
        if is_array {
            self.program.arrays.push(kind);
            self.program.arrays.len() - 1
        } else {
            self.program.globals.push(name.to_owned());
            self.program.globals.len() - 1
        }
    }

    pub(super) fn find_callable(&mut self, name: Name<'a>) -> Outcome<Rc<Callable>> {
        if let Some(callable) = self.callables.get(name.text) {
            return Ok(Rc::clone(callable));
        }
        let named = |name| self.types.find(name).unwrap_or(Type::Unknown);
        let (role, takes, returns) = match natives::bind(name.text) {
            Binding::Implemented(native) => {
                let takes = native.takes.iter().map(|(_, of)| named(of)).collect();
                (Role::Native, Some(takes), named(native.returns))
            }
            Binding::Conversion(to) => (Role::Native, Some(vec![Type::Integer]), named(to)),
            Binding::Ignored { makes } => (Role::Native, None, makes.map_or(Type::Unknown, named)),
            Binding::Missing if self.defined_later.contains(name.text) => {
                let cause = "is used before it is defined; move its definition above this";
                return mistake(name.at, format!("{} {cause}", quote(name.text)));
            }
            Binding::Missing if natives::is_of_the_game(name.text) => {
                (Role::Native, None, Type::Unknown)
            }
            Binding::Missing => (Role::Function, None, Type::Unknown),
        };
        let callable = Rc::new(Callable {
            target: Target::Import(role),
            takes,
            returns,
            origin: Origin::Hotcast,
        });
        self.callables.insert(name.text, Rc::clone(&callable));
        Ok(callable)
    }

    fn report_missing(&mut self, name: Name<'_>, role: Role) {
        self.mark(name.at);
        self.call_import(Import { name: name.text.to_owned(), role, ..Import::default() });
        self.emit(Op::Pop, 0);
    }
}
