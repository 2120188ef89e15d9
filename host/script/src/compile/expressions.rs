//! Expressions. Each leaves one value on the stack.

use hotcast_diagnostic::quote;

use super::assembly::Literal;
use super::names::Target;
use super::types::Type;
use super::{Compiler, Origin};
use crate::program::{Import, Op};
use crate::syntax::tree::{Call, Expression, Form, Infix, Link, Name};
use crate::syntax::{Outcome, mistake};
use crate::value::{Kind, Operator, Text};

impl<'a> Compiler<'a> {
    /// Compiles an expression where a value of type `wanted` belongs.
    pub(super) fn expect(&mut self, expression: &Expression<'a>, wanted: Type) -> Outcome<()> {
        let given = self.expression(expression)?;
        if !self.types.fits(given, wanted) {
            let [wanted_name, given_name] = [wanted, given].map(|of| self.types.name(of));
            let help = match (given, wanted) {
                (Type::Real, Type::Integer) => "; `R2I` makes one",
                (Type::Integer, Type::String) => "; `I2S` makes one",
                (Type::Real, Type::String) => "; `R2S` makes one",
                _ => "",
            };
            let cause = format!("expected {wanted_name}, but this is {given_name}{help}");
            return mistake(expression.at, cause);
        }
        self.note_event(expression, wanted);
        self.convert(given, wanted);
        Ok(())
    }

    pub(super) fn convert(&mut self, given: Type, wanted: Type) {
        if given != wanted && matches!(wanted, Type::Boolean | Type::Integer | Type::Real) {
            self.emit(Op::Convert, wanted.kind() as usize);
        }
    }

    pub(super) fn expression(&mut self, expression: &Expression<'a>) -> Outcome<Type> {
        let (literal, of) = match &expression.form {
            Form::Null => (Literal::Null, Type::Null),
            Form::Boolean(truth) => (Literal::Boolean(*truth), Type::Boolean),
            Form::Integer(whole) => (Literal::Integer(*whole), Type::Integer),
            Form::Real(real) => (Literal::RealBits(real.to_bits()), Type::Real),
            Form::String(bytes) => (Literal::String(Text::new(bytes)), Type::String),
            Form::Code(name) => return self.code(*name),
            Form::Variable(name) => return self.read(*name, None),
            Form::Element(name, index) => return self.read(*name, Some(index)),
            Form::Call(call) => return self.call(call),
            Form::Not(operand) => {
                self.expect(operand, Type::Boolean)?;
                self.emit(Op::Not, 0);
                return Ok(Type::Boolean);
            }
            Form::Signed { is_negative, operand } => return self.sign(*is_negative, operand),
            Form::Chain(first, links) => {
                let first = self.expression(first)?;
                return links.iter().try_fold(first, |left, link| self.link(left, link));
            }
        };
        self.push(literal);
        Ok(of)
    }

    pub(super) fn call(&mut self, Call { name, arguments }: &Call<'a>) -> Outcome<Type> {
        let callable = self.find_callable(*name)?;
        if let Some(takes) = &callable.takes
            && takes.len() != arguments.len()
        {
            let (wanted, given) = (takes.len(), arguments.len());
            let noun = if wanted == 1 { "argument" } else { "arguments" };
            let cause = format!("{} takes {wanted} {noun}, but is given {given}", quote(name.text));
            return mistake(name.at, cause);
        }
        self.mark(name.at);
        for (index, argument) in arguments.iter().enumerate() {
            let wanted = callable.takes.as_ref().map_or(Type::Unknown, |takes| takes[index]);
            self.expect(argument, wanted)?;
        }
        match callable.target {
            Target::Function { is_constant: false, .. }
                if self.body.is_constant && callable.origin == Origin::Script =>
            {
                return mistake(name.at, "a constant function can call only constant functions");
            }
            Target::Function { code, .. } => self.emit(Op::Call, code.0 as usize),
            Target::Import(role) => self.call_import(Import {
                name: name.text.to_owned(),
                takes: arguments.len() as u32,
                returns: callable.returns.kind(),
                role,
            }),
        }
        if callable.code().is_none() {
            self.note_import(name.text, arguments);
        }
        Ok(callable.returns)
    }

    /// `function name`. One that is missing is `null`.
    fn code(&mut self, name: Name<'a>) -> Outcome<Type> {
        let callable = self.find_callable(name)?;
        match callable.target {
            Target::Function { code, .. } if callable.takes_nothing() => {
                self.emit(Op::Function, code.0 as usize);
            }
            Target::Import(role) if callable.takes.is_none() => {
                let name = name.text.to_owned();
                self.call_import(Import { name, takes: 0, returns: Kind::Code, role });
            }
            _ => return mistake(name.at, "only a function that takes nothing can be `code`"),
        }
        Ok(Type::Code)
    }

    fn read(&mut self, name: Name<'a>, index: Option<&Expression<'a>>) -> Outcome<Type> {
        if index.is_none()
            && self.declared_variable(name.text).is_none()
            && let Some(of) = self.push_built_in(name.text)
        {
            return Ok(of);
        }
        let variable = self.find_variable(name, index.is_some())?;
        if let Some(index) = index {
            self.expect(index, Type::Integer)?;
        }
        self.emit(variable.ops().0, variable.slot);
        Ok(variable.of)
    }

    fn sign(&mut self, is_negative: bool, operand: &Expression<'a>) -> Outcome<Type> {
        let of = self.expression(operand)?;
        if !of.may_be_number() {
            let cause = format!("expected a number, but this is {}", self.types.name(of));
            return mistake(operand.at, cause);
        }
        if is_negative {
            self.emit(Op::Negate, 0);
        }
        Ok(of)
    }

    /// Combines the value on the stack with the link's operand.
    fn link(&mut self, left: Type, link: &Link<'a>) -> Outcome<Type> {
        let right = match link.infix {
            Infix::And => self.unless_decided(Op::And, left, &link.operand)?,
            Infix::Or => self.unless_decided(Op::Or, left, &link.operand)?,
            Infix::Operator(operator) => {
                let right = self.expression(&link.operand)?;
                self.emit(Op::Apply, operator as usize);
                right
            }
        };
        let Some(result) = result_of(link.infix, left, right) else {
            let [left, right] = [left, right].map(|of| self.types.name(of));
            let cause = format!("`{}` does not work on {left} and {right}", link.symbol.text);
            return mistake(link.symbol.at, cause);
        };
        Ok(result)
    }

    /// Compiles an operand that `op` jumps over if the value on the stack decides the matter.
    fn unless_decided(&mut self, op: Op, left: Type, operand: &Expression<'a>) -> Outcome<Type> {
        self.convert(left, Type::Boolean);
        let decided = self.jump(op);
        let right = self.expression(operand)?;
        self.convert(right, Type::Boolean);
        self.land(decided);
        Ok(right)
    }
}

fn result_of(infix: Infix, left: Type, right: Type) -> Option<Type> {
    let either = |of| left == of || right == of;
    let both = |is: fn(Type) -> bool| is(left) && is(right);
    let Infix::Operator(operator) = infix else {
        return both(|of| matches!(of, Type::Boolean | Type::Unknown)).then_some(Type::Boolean);
    };
    let are_numbers = both(Type::may_be_number);
    match operator {
        _ if either(Type::Nothing) => None,
        Operator::Equal | Operator::Unequal => {
            let fits_anything = either(Type::Null) || either(Type::Unknown);
            (are_numbers || fits_anything || left.kind() == right.kind()).then_some(Type::Boolean)
        }
        Operator::Less | Operator::AtMost | Operator::Greater | Operator::AtLeast => {
            are_numbers.then_some(Type::Boolean)
        }
        Operator::Add if either(Type::String) => {
            both(|of| matches!(of, Type::String | Type::Null | Type::Unknown))
                .then_some(Type::String)
        }
        Operator::Remainder => (are_numbers && !either(Type::Real)).then_some(Type::Integer),
        _ if !are_numbers => None,
        _ if either(Type::Real) => Some(Type::Real),
        _ if either(Type::Unknown) => Some(Type::Unknown),
        _ => Some(Type::Integer),
    }
}
