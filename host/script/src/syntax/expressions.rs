//! Expressions, by precedence climbing.

use super::lexer::Kind;
use super::parser::Parser;
use super::tree::{Call, Expression, Form, Infix, Link, Name};
use super::{Outcome, literals};
use crate::value::Operator;

/// How tightly `not` binds: more than a comparison, less than a sum.
const NOT: u8 = 5;
const SIGN: u8 = 8;

/// An infix, and how tightly it binds. In JASS `or` binds tighter than `and`.
fn infix(text: &str) -> Option<(Infix, u8)> {
    let (operator, binding) = match text {
        "and" => return Some((Infix::And, 1)),
        "or" => return Some((Infix::Or, 2)),
        "==" => (Operator::Equal, 3),
        "!=" => (Operator::Unequal, 3),
        "<" => (Operator::Less, 4),
        "<=" => (Operator::AtMost, 4),
        ">" => (Operator::Greater, 4),
        ">=" => (Operator::AtLeast, 4),
        "+" => (Operator::Add, 6),
        "-" => (Operator::Subtract, 6),
        "*" => (Operator::Multiply, 7),
        "/" => (Operator::Divide, 7),
        "%" => (Operator::Remainder, 7),
        _ => return None,
    };
    Some((Infix::Operator(operator), binding))
}

impl<'a> Parser<'a> {
    pub(super) fn expression(&mut self) -> Outcome<Expression<'a>> {
        self.tighter_than(0)
    }

    pub(super) fn call(&mut self, name: Name<'a>) -> Outcome<Call<'a>> {
        self.expect("(")?;
        let mut arguments = Vec::new();
        while !self.take(")")? {
            if !arguments.is_empty() && !self.take(",")? {
                return self.unexpected("`,` or `)`");
            }
            arguments.push(self.expression()?);
        }
        Ok(Call { name, arguments })
    }

    fn tighter_than(&mut self, floor: u8) -> Outcome<Expression<'a>> {
        self.nested(|parser| {
            let start = parser.token.at;
            let form = parser.operand()?;
            let first = Expression { form, at: start.to(parser.passed) };
            let mut links = Vec::new();
            while let Some((infix, binding)) = infix(parser.token.text)
                && binding > floor
            {
                let token = parser.advance()?;
                let symbol = Name { text: token.text, at: token.at };
                links.push(Link { infix, symbol, operand: parser.tighter_than(binding)? });
            }
            if links.is_empty() {
                return Ok(first);
            }
            Ok(Expression {
                form: Form::Chain(Box::new(first), links),
                at: start.to(parser.passed),
            })
        })
    }

    fn operand(&mut self) -> Outcome<Form<'a>> {
        let token = self.token;
        match (token.kind, token.text) {
            (Kind::Name, _) => return self.named(),
            (Kind::Number | Kind::Rawcode | Kind::String, _)
            | (_, "null" | "true" | "false" | "function" | "not" | "+" | "-" | "(") => {}
            _ => return self.unexpected("a value"),
        }
        self.advance()?;
        Ok(match (token.kind, token.text) {
            (Kind::Number, _) => literals::number(token)?,
            (Kind::Rawcode, _) => literals::rawcode(token)?,
            (Kind::String, _) => literals::string(token)?,
            (_, "null") => Form::Null,
            (_, truth @ ("true" | "false")) => Form::Boolean(truth == "true"),
            (_, "function") => Form::Code(self.name()?),
            (_, "not") => Form::Not(Box::new(self.tighter_than(NOT)?)),
            (_, sign @ ("+" | "-")) => Form::Signed {
                is_negative: sign == "-",
                operand: Box::new(self.tighter_than(SIGN)?),
            },
            _ => {
                let inside = self.expression()?;
                self.expect(")")?;
                inside.form
            }
        })
    }

    fn named(&mut self) -> Outcome<Form<'a>> {
        let name = self.name()?;
        if self.token.text == "(" {
            return self.call(name).map(Form::Call);
        }
        Ok(match self.index()? {
            Some(index) => Form::Element(name, Box::new(index)),
            None => Form::Variable(name),
        })
    }
}
