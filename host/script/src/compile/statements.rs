//! Statements.

use hotcast_diagnostic::quote;

use super::Compiler;
use super::assembly::Literal;
use super::types::Type;
use crate::natives;
use crate::program::Op;
use crate::syntax::tree::{Block, Expression, Name, Statement};
use crate::syntax::{Outcome, Span, mistake};

impl<'a> Compiler<'a> {
    pub(super) fn block(&mut self, block: &[Statement<'a>]) -> Outcome<()> {
        for (index, statement) in block.iter().enumerate() {
            match (statement, block.get(index + 1), self.body.returns) {
                (Statement::Return(at, Some(value)), Some(Statement::Return(..)), Some(wanted)) => {
                    self.typecast(*at, value, wanted)?;
                }
                _ => self.statement(statement)?,
            }
        }
        Ok(())
    }

    fn statement(&mut self, statement: &Statement<'a>) -> Outcome<()> {
        match statement {
            Statement::Set { name, index, value } => self.set(*name, index.as_ref(), value)?,
            Statement::Call(call) => {
                self.call(call)?;
                self.emit(Op::Pop, 0);
            }
            Statement::If { branches, otherwise } => self.branch(branches, otherwise)?,
            Statement::Loop(at, body) => {
                let top = self.here();
                self.body.exits.push(Vec::new());
                self.block(body)?;
                self.mark(*at);
                self.emit(Op::Jump, top);
                self.body.exits.pop().into_iter().flatten().for_each(|exit| self.land(exit));
            }
            Statement::ExitWhen(at, condition) => {
                self.mark(*at);
                self.expect(condition, Type::Boolean)?;
                let exit = self.jump(Op::JumpIf);
                match self.body.exits.last_mut() {
                    Some(exits) => exits.push(exit),
                    None => return mistake(*at, "`exitwhen` belongs inside a loop"),
                }
            }
            Statement::Return(at, value) => self.give_back(*at, value.as_ref())?,
            Statement::Debug(inner) => {
                let start = self.here();
                self.statement(inner)?;
                self.erase(start);
            }
        }
        Ok(())
    }

    fn set(
        &mut self,
        name: Name<'a>,
        index: Option<&Expression<'a>>,
        value: &Expression<'a>,
    ) -> Outcome<()> {
        self.mark(name.at);
        let is_constant = match self.declared_variable(name.text) {
            Some(variable) => variable.is_constant,
            None => natives::constant(name.text, self.program.player_slots).is_some(),
        };
        if is_constant {
            return mistake(name.at, format!("{} is a constant", quote(name.text)));
        }
        let variable = self.find_variable(name, index.is_some())?;
        if self.body.is_constant && !variable.is_local {
            return mistake(name.at, "a constant function cannot set a global");
        }
        if let Some(index) = index {
            self.expect(index, Type::Integer)?;
        }
        self.expect(value, variable.of)?;
        self.emit(variable.ops().1, variable.slot);
        Ok(())
    }

    fn branch(
        &mut self,
        branches: &[(Expression<'a>, Block<'a>)],
        otherwise: &[Statement<'a>],
    ) -> Outcome<()> {
        let mut ends = Vec::new();
        for (index, (condition, body)) in branches.iter().enumerate() {
            self.mark(condition.at);
            self.expect(condition, Type::Boolean)?;
            let next = self.jump(Op::JumpUnless);
            self.block(body)?;
            if index + 1 < branches.len() || !otherwise.is_empty() {
                ends.push(self.jump(Op::Jump));
            }
            self.land(next);
        }
        self.block(otherwise)?;
        ends.into_iter().for_each(|end| self.land(end));
        Ok(())
    }

    fn give_back(&mut self, at: Span, value: Option<&Expression<'a>>) -> Outcome<()> {
        self.mark(at);
        match (value, self.body.returns) {
            (Some(value), Some(wanted)) => self.expect(value, wanted)?,
            (None, None) => self.push(Literal::Null),
            (Some(value), None) => return mistake(value.at, "this function returns nothing"),
            (None, Some(wanted)) => {
                return mistake(at, format!("this function returns {}", self.types.name(wanted)));
            }
        }
        self.body.has_returned = true;
        self.emit(Op::Return, 0);
        Ok(())
    }

    /// Until 1.24 the game checked only a function's last `return`, and maps put one before it to read a
    /// value as another type.
    fn typecast(&mut self, at: Span, value: &Expression<'a>, wanted: Type) -> Outcome<()> {
        self.mark(at);
        if self.expression(value)?.kind() != wanted.kind() {
            self.emit(Op::Reinterpret, wanted.kind() as usize);
        }
        self.emit(Op::Return, 0);
        Ok(())
    }
}
