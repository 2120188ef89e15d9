//! The grammar of calc cells. Each rule of the parser emits its steps after those of its operands.

mod identifiers;

use hotcast_diagnostic::quote;
use hotcast_model::diablo::{Calc, MissileId, Op, Operator, SkillId, SkillValue, StatId};

use crate::limits;

/// From loosest to tightest. A symbol comes before any that it starts with.
const OPERATORS: [&[(&str, Operator)]; 4] = [
    &[
        ("<=", Operator::AtMost),
        (">=", Operator::AtLeast),
        ("==", Operator::Equal),
        ("!=", Operator::Unequal),
        ("<", Operator::Less),
        (">", Operator::Greater),
    ],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide)],
    &[("^", Operator::Power)],
];

/// The row whose cell it is, which decides what a bare identifier means.
#[derive(Clone, Copy)]
pub(super) enum Owner {
    Missile(MissileId),
    Skill(SkillId),
}

/// What a calc's names refer to. A lookup that fails reports that itself.
pub(super) trait Scope {
    fn missile(&mut self, name: &str) -> Option<MissileId>;
    fn skill(&mut self, name: &str) -> Option<SkillId>;
    fn stat(&mut self, name: &str) -> StatId;
    /// Reports a mistake that leaves the rest of the formula usable.
    fn warn(&mut self, cause: String);
}

/// Compiles a cell, or says why it is no formula.
pub(super) fn parse(text: &str, owner: Owner, scope: &mut impl Scope) -> Result<Calc, String> {
    if text.len() > limits::CALC_BYTES {
        return Err(format!("it is longer than {} bytes", limits::CALC_BYTES));
    }
    let mut parser = Parser { rest: text, owner, scope, ops: Vec::new(), depth: 0 };
    parser.expression()?;
    if !parser.peek().is_empty() {
        return Err(parser.expected("an operator"));
    }
    Calc::try_from(parser.ops).map_err(|error| error.to_string())
}

struct Parser<'a, S> {
    rest: &'a str,
    owner: Owner,
    scope: &'a mut S,
    ops: Vec<Op>,
    depth: usize,
}

type Parsed<T = ()> = Result<T, String>;

impl<'a, S: Scope> Parser<'a, S> {
    fn expression(&mut self) -> Parsed {
        self.binary(0)
    }

    fn binary(&mut self, tightness: usize) -> Parsed {
        let Some(operators) = OPERATORS.get(tightness) else { return self.unary() };
        self.binary(tightness + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(symbol, _)| self.take(symbol)) {
            self.binary(tightness + 1)?;
            self.ops.push(Op::Binary(operator));
        }
        Ok(())
    }

    /// Every recursion of the grammar passes through here, so this is where it is bounded.
    fn unary(&mut self) -> Parsed {
        if self.depth > limits::CALC_NESTING {
            return Err(format!("it nests more than {} deep", limits::CALC_NESTING));
        }
        self.depth += 1;
        if self.take("-") {
            self.unary()?;
            self.ops.push(Op::Negate);
        } else {
            self.conditional()?;
        }
        self.depth -= 1;
        Ok(())
    }

    /// Unlike C's, it binds tighter than any operator.
    fn conditional(&mut self) -> Parsed {
        self.operand()?;
        if self.take("?") {
            self.expression()?;
            self.expect(":")?;
            self.unary()?;
            self.ops.push(Op::Choose);
        }
        Ok(())
    }

    fn operand(&mut self) -> Parsed {
        if self.take("(") {
            self.expression()?;
            return self.close();
        }
        let word = self.word("a value")?;
        let op = if word.starts_with(|c: char| c.is_ascii_digit()) {
            let too_odd = |_| format!("{} is not a 32-bit whole number", quote(word));
            Op::Number(word.parse().map_err(too_odd)?)
        } else if self.take("(") {
            self.call(word)?
        } else {
            self.value(self.owner, word, Op::Skill)
        };
        self.ops.push(op);
        Ok(())
    }

    /// What follows a function's opening bracket.
    fn call(&mut self, function: &str) -> Parsed<Op> {
        let op = match function.to_ascii_lowercase().as_str() {
            "min" => self.pair(Op::Binary(Operator::Min))?,
            "max" => self.pair(Op::Binary(Operator::Max))?,
            "rand" => self.pair(Op::Random)?,
            "skill" | "sksrc" => self.lookup(|scope, name| scope.skill(name).map(Owner::Skill))?,
            "sklvl" => self.at_level()?,
            "miss" => self.lookup(|scope, name| scope.missile(name).map(Owner::Missile))?,
            "stat" => self.stat()?,
            _ => return Err(format!("there is no function {}", quote(function))),
        };
        self.close()?;
        Ok(op)
    }

    /// A stat's total, the owner's own part of it, or the rest.
    fn stat(&mut self) -> Parsed<Op> {
        let (name, part) = self.member()?;
        let stat = self.scope.stat(name);
        match part.to_ascii_lowercase().as_str() {
            "accr" => Ok(Op::Stat(stat)),
            "base" => Ok(Op::BaseStat(stat)),
            "mod" => {
                self.ops.extend([Op::Stat(stat), Op::BaseStat(stat)]);
                Ok(Op::Binary(Operator::Subtract))
            }
            _ => Err(format!("a stat has `accr`, `base` and `mod`, not {}", quote(part))),
        }
    }

    /// `'name'.level.word`: a value of another skill, at a level that is a value of this row.
    fn at_level(&mut self) -> Parsed<Op> {
        let (name, level) = self.member()?;
        self.expect(".")?;
        let word = self.word("an identifier")?;
        let Some(skill) = self.scope.skill(name) else { return Ok(Op::Number(0)) };
        let level = self.value(self.owner, level, Op::Skill);
        let value = self.value(Owner::Skill(skill), word, Op::AtLevel);
        self.ops.extend((value.operands() == 1).then_some(level));
        Ok(value)
    }

    fn pair(&mut self, op: Op) -> Parsed<Op> {
        self.expression()?;
        self.expect(",")?;
        self.expression()?;
        Ok(op)
    }

    /// A value of another row, or 0 if there is no such row.
    fn lookup(&mut self, find: impl Fn(&mut S, &str) -> Option<Owner>) -> Parsed<Op> {
        let (name, word) = self.member()?;
        Ok(find(self.scope, name).map_or(Op::Number(0), |row| self.value(row, word, Op::Learned)))
    }

    /// `'name'.word`. A name that is one word needs no quotes.
    fn member(&mut self) -> Parsed<(&'a str, &'a str)> {
        let name = if self.take("'") {
            let (name, rest) = self.rest.split_once('\'').ok_or("a `'` is not closed")?;
            self.rest = rest;
            name.trim()
        } else {
            self.word("a name in `'`")?
        };
        self.expect(".")?;
        Ok((name, self.word("an identifier")?))
    }

    /// What an identifier means in a row, or 0 if nothing.
    fn value(&mut self, row: Owner, word: &str, of_skill: fn(SkillId, SkillValue) -> Op) -> Op {
        let (op, noun) = match row {
            Owner::Missile(id) => {
                (identifiers::of_missile(word).map(|value| Op::Missile(id, value)), "missile")
            }
            Owner::Skill(id) => {
                (identifiers::of_skill(word).map(|value| of_skill(id, value)), "skill")
            }
        };
        op.unwrap_or_else(|| {
            let word = quote(word);
            self.scope.warn(format!("uses {word}, no known value of a {noun}; it counts as 0"));
            Op::Number(0)
        })
    }

    /// The end of the cell closes any bracket, which the game's own Fire Wall relies on.
    fn close(&mut self) -> Parsed {
        if self.peek().is_empty() { Ok(()) } else { self.expect(")") }
    }

    fn word(&mut self, what: &str) -> Parsed<&'a str> {
        let rest = self.peek();
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len());
        if end == 0 {
            return Err(self.expected(what));
        }
        self.rest = &rest[end..];
        Ok(&rest[..end])
    }

    fn expect(&mut self, symbol: &str) -> Parsed {
        if self.take(symbol) { Ok(()) } else { Err(self.expected(&quote(symbol))) }
    }

    fn take(&mut self, symbol: &str) -> bool {
        self.peek().strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    /// What is left, from its next token on.
    fn peek(&self) -> &'a str {
        self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == '"')
    }

    fn expected(&self, what: &str) -> String {
        match self.peek() {
            "" => format!("expected {what} at its end"),
            rest => format!("expected {what} at {}", quote(rest)),
        }
    }
}
