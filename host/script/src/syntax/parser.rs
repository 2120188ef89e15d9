//! Declarations and statements.

use super::lexer::{Kind, Lexer, Token};
use super::tree::{Block, Declaration, Expression, Function, Header, Name, Statement, Variable};
use super::{DEEPEST, LARGEST_FILE, Outcome, SourceText, Span, mistake};

pub(crate) fn parse<'a>(source: &'a SourceText<'_>) -> Outcome<Vec<Declaration<'a>>> {
    if source.bytes.len() > LARGEST_FILE {
        let cause = format!("a script holds at most {} MiB", LARGEST_FILE >> 20);
        return mistake(Span::default(), cause);
    }
    let mut lexer = Lexer::new(source);
    let token = lexer.next()?;
    Parser { lexer, token, passed: token.at, depth: 0 }.file()
}

pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    /// The next token.
    pub(super) token: Token<'a>,
    /// Where the token before it was.
    pub(super) passed: Span,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn file(mut self) -> Outcome<Vec<Declaration<'a>>> {
        let mut file = Vec::new();
        self.skip_empty_lines()?;
        while self.token.kind != Kind::FileEnd {
            if self.take("type")? {
                let name = self.name()?;
                self.expect("extends")?;
                file.push(Declaration::Type { name, parent: self.name()? });
            } else if self.take("globals")? {
                self.end_line()?;
                while !self.take("endglobals")? {
                    let is_constant = self.take("constant")?;
                    if self.token.kind != Kind::Name {
                        return self.unexpected("a variable's type, or `endglobals`");
                    }
                    file.push(Declaration::Global(self.variable(is_constant)?));
                }
            } else {
                let is_constant = self.take("constant")?;
                file.push(if self.take("native")? {
                    Declaration::Native(self.header(is_constant)?)
                } else if self.take("function")? {
                    Declaration::Function(self.function(is_constant)?)
                } else {
                    return self.unexpected("`function`, `globals`, `native` or `type`");
                });
            }
            self.end_line()?;
        }
        Ok(file)
    }

    fn variable(&mut self, is_constant: bool) -> Outcome<Variable<'a>> {
        let (of, is_array, name) = (self.name()?, self.take("array")?, self.name()?);
        let value = if self.take("=")? { Some(self.expression()?) } else { None };
        match &value {
            Some(value) if is_array => return mistake(value.at, "an array has no first value"),
            None if is_constant => return mistake(name.at, "a constant needs a value"),
            _ => self.end_line()?,
        }
        Ok(Variable { is_constant, is_array, of, name, value })
    }

    fn header(&mut self, is_constant: bool) -> Outcome<Header<'a>> {
        let name = self.name()?;
        self.expect("takes")?;
        let mut takes = Vec::new();
        let mut has_more = !self.take("nothing")?;
        while has_more {
            let (of, name) = (self.name()?, self.name()?);
            takes.push(Variable { is_constant: false, is_array: false, of, name, value: None });
            has_more = self.take(",")?;
        }
        self.expect("returns")?;
        let returns = if self.take("nothing")? { None } else { Some(self.name()?) };
        Ok(Header { is_constant, name, takes, returns })
    }

    fn function(&mut self, is_constant: bool) -> Outcome<Function<'a>> {
        let header = self.header(is_constant)?;
        self.end_line()?;
        let mut locals = Vec::new();
        while self.take("local")? {
            locals.push(self.variable(false)?);
        }
        let body = self.block("endfunction")?;
        self.expect("endfunction")?;
        Ok(Function { header, locals, body })
    }

    /// Statements, up to the word that ends them.
    fn block(&mut self, end: &str) -> Outcome<Block<'a>> {
        let mut block = Vec::new();
        loop {
            let text = self.token.text;
            if text == end || (end == "endif" && matches!(text, "else" | "elseif")) {
                return Ok(block);
            }
            block.push(self.nested(|parser| parser.statement(end))?);
            self.end_line()?;
        }
    }

    fn statement(&mut self, end: &str) -> Outcome<Statement<'a>> {
        let at = self.token.at;
        Ok(if self.take("set")? {
            let (name, index) = (self.name()?, self.index()?);
            self.expect("=")?;
            Statement::Set { name, index, value: self.expression()? }
        } else if self.take("call")? {
            let name = self.name()?;
            Statement::Call(self.call(name)?)
        } else if self.take("if")? {
            self.branches()?
        } else if self.take("loop")? {
            self.end_line()?;
            let body = self.block("endloop")?;
            self.expect("endloop")?;
            Statement::Loop(at, body)
        } else if self.take("exitwhen")? {
            Statement::ExitWhen(at, self.expression()?)
        } else if self.take("return")? {
            Statement::Return(
                at,
                if self.is_at_line_end() { None } else { Some(self.expression()?) },
            )
        } else if self.take("debug")? {
            Statement::Debug(Box::new(self.nested(|parser| parser.statement(end))?))
        } else if self.token.text == "local" {
            return mistake(at, "locals are declared at the start of their function");
        } else if self.token.kind == Kind::Name {
            return self.unexpected("a word such as `call` or `set` to start the statement");
        } else {
            return self.unexpected(&format!("a statement or `{end}`"));
        })
    }

    fn branches(&mut self) -> Outcome<Statement<'a>> {
        let (mut branches, mut otherwise) = (Vec::new(), Vec::new());
        while branches.is_empty() || self.take("elseif")? {
            let condition = self.expression()?;
            self.expect("then")?;
            self.end_line()?;
            branches.push((condition, self.block("endif")?));
        }
        if self.take("else")? {
            self.end_line()?;
            otherwise = self.block("endif")?;
        }
        self.expect("endif")?;
        Ok(Statement::If { branches, otherwise })
    }

    /// An array's index in brackets, if one comes next.
    pub(super) fn index(&mut self) -> Outcome<Option<Expression<'a>>> {
        if !self.take("[")? {
            return Ok(None);
        }
        let index = self.expression()?;
        self.expect("]")?;
        Ok(Some(index))
    }

    /// Reads something one level deeper.
    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        if self.depth == DEEPEST {
            return mistake(self.token.at, format!("this is nested more than {DEEPEST} deep"));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    pub(super) fn name(&mut self) -> Outcome<Name<'a>> {
        if self.token.kind != Kind::Name {
            return self.unexpected("a name");
        }
        self.advance().map(|Token { text, at, .. }| Name { text, at })
    }

    pub(super) fn advance(&mut self) -> Outcome<Token<'a>> {
        self.passed = self.token.at;
        Ok(std::mem::replace(&mut self.token, self.lexer.next()?))
    }

    /// Passes a keyword or symbol, if it is next.
    pub(super) fn take(&mut self, text: &str) -> Outcome<bool> {
        Ok(self.token.text == text && self.advance().map(|_| true)?)
    }

    pub(super) fn expect(&mut self, text: &str) -> Outcome<()> {
        if self.take(text)? { Ok(()) } else { self.unexpected(&format!("`{text}`")) }
    }

    pub(super) fn unexpected<T>(&self, wanted: &str) -> Outcome<T> {
        mistake(self.token.at, format!("expected {wanted}, but found {}", self.token.describe()))
    }

    fn is_at_line_end(&self) -> bool {
        matches!(self.token.kind, Kind::LineEnd | Kind::FileEnd)
    }

    fn end_line(&mut self) -> Outcome<()> {
        if !self.is_at_line_end() {
            return self.unexpected("the end of the line");
        }
        self.skip_empty_lines()
    }

    fn skip_empty_lines(&mut self) -> Outcome<()> {
        while self.token.kind == Kind::LineEnd {
            self.advance()?;
        }
        Ok(())
    }
}
