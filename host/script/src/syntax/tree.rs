//! A file as it was written. Names borrow from its text.

use super::Span;
use crate::value::Operator;

#[derive(Clone, Copy)]
pub(crate) struct Name<'a> {
    pub(crate) text: &'a str,
    pub(crate) at: Span,
}

pub(crate) enum Declaration<'a> {
    Type { name: Name<'a>, parent: Name<'a> },
    Global(Variable<'a>),
    Native(Header<'a>),
    Function(Function<'a>),
}

pub(crate) struct Variable<'a> {
    pub(crate) is_constant: bool,
    pub(crate) is_array: bool,
    pub(crate) of: Name<'a>,
    pub(crate) name: Name<'a>,
    pub(crate) value: Option<Expression<'a>>,
}

pub(crate) struct Header<'a> {
    pub(crate) is_constant: bool,
    pub(crate) name: Name<'a>,
    pub(crate) takes: Vec<Variable<'a>>,
    pub(crate) returns: Option<Name<'a>>,
}

pub(crate) struct Function<'a> {
    pub(crate) header: Header<'a>,
    pub(crate) locals: Vec<Variable<'a>>,
    pub(crate) body: Block<'a>,
}

pub(crate) type Block<'a> = Vec<Statement<'a>>;

pub(crate) enum Statement<'a> {
    Set {
        name: Name<'a>,
        index: Option<Expression<'a>>,
        value: Expression<'a>,
    },
    Call(Call<'a>),
    If {
        branches: Vec<(Expression<'a>, Block<'a>)>,
        otherwise: Block<'a>,
    },
    Loop(Span, Block<'a>),
    ExitWhen(Span, Expression<'a>),
    Return(Span, Option<Expression<'a>>),
    /// Checked, and left out of the program.
    Debug(Box<Statement<'a>>),
}

pub(crate) struct Call<'a> {
    pub(crate) name: Name<'a>,
    pub(crate) arguments: Vec<Expression<'a>>,
}

pub(crate) struct Expression<'a> {
    pub(crate) form: Form<'a>,
    pub(crate) at: Span,
}

pub(crate) enum Form<'a> {
    Null,
    Boolean(bool),
    Integer(i32),
    Real(f32),
    String(Vec<u8>),
    Code(Name<'a>),
    Variable(Name<'a>),
    Element(Name<'a>, Box<Expression<'a>>),
    Call(Call<'a>),
    Not(Box<Expression<'a>>),
    Signed {
        is_negative: bool,
        operand: Box<Expression<'a>>,
    },
    /// Operators applied from left to right. It is flat so that a long sum is not a deep tree.
    Chain(Box<Expression<'a>>, Vec<Link<'a>>),
}

pub(crate) struct Link<'a> {
    pub(crate) infix: Infix,
    pub(crate) symbol: Name<'a>,
    pub(crate) operand: Expression<'a>,
}

/// What stands between two operands. `and` and `or` may leave the second alone.
#[derive(Clone, Copy)]
pub(crate) enum Infix {
    And,
    Or,
    Operator(Operator),
}
