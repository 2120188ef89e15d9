//! Cuts text into tokens.

use hotcast_diagnostic::quote;

use super::{Outcome, SourceText, Span, mistake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Keyword,
    Symbol,
    Number,
    /// In double quotes.
    String,
    /// In single quotes.
    Rawcode,
    LineEnd,
    FileEnd,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// The same as the file has it, which may not be UTF-8.
    pub(super) bytes: &'a [u8],
    pub(super) at: Span,
}

impl Token<'_> {
    pub(super) fn describe(self) -> String {
        match self.kind {
            Kind::LineEnd => "the end of the line".into(),
            Kind::FileEnd => "the end of the file".into(),
            _ => quote(self.text),
        }
    }
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(source: &'a SourceText<'_>) -> Self {
        Self { text: source.text(), bytes: source.bytes, offset: 0 }
    }

    pub(super) fn next(&mut self) -> Outcome<Token<'a>> {
        self.skip_blanks();
        let start = self.offset;
        let rest = &self.bytes[start..];
        let span = |length: usize| Span { start: start as u32, end: (start + length) as u32 };
        let (kind, length) = match rest {
            [] => (Kind::FileEnd, 0),
            [b'\r' | b'\n', ..] => (Kind::LineEnd, 1),
            [b'a'..=b'z' | b'A'..=b'Z', ..] => {
                let length = run(rest, 0, |byte| byte.is_ascii_alphanumeric() || *byte == b'_');
                let is_keyword = is_keyword(&self.text[start..start + length]);
                (if is_keyword { Kind::Keyword } else { Kind::Name }, length)
            }
            [b'$', ..] => (Kind::Number, run(rest, 1, u8::is_ascii_hexdigit)),
            [b'0', b'x' | b'X', ..] => (Kind::Number, run(rest, 2, u8::is_ascii_hexdigit)),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
                let whole = run(rest, 0, u8::is_ascii_digit);
                let has_point = rest.get(whole) == Some(&b'.');
                (Kind::Number, run(rest, whole + usize::from(has_point), u8::is_ascii_digit))
            }
            [mark @ (b'"' | b'\''), ..] => match quoted(rest) {
                Some(length) => (if *mark == b'"' { Kind::String } else { Kind::Rawcode }, length),
                None => return mistake(span(1), "this quote is never closed"),
            },
            [b'=' | b'!' | b'<' | b'>', b'=', ..] => (Kind::Symbol, 2),
            [byte, ..] if b"=<>+-*/%()[],".contains(byte) => (Kind::Symbol, 1),
            [byte @ 0x80..=0xff, ..] if self.text[start..].starts_with('?') => {
                let cause =
                    format!("the byte {byte:#04X}, which is not UTF-8, has no meaning in JASS");
                return mistake(span(1), cause);
            }
            _ => {
                let stray = self.text[start..].chars().next().unwrap_or_default();
                let cause = format!("`{}` has no meaning in JASS", stray.escape_debug());
                return mistake(span(stray.len_utf8()), cause);
            }
        };
        self.offset += length;
        let text = &self.text[start..self.offset];
        Ok(Token { kind, text, bytes: &rest[..length], at: span(length) })
    }

    /// Passes spaces, byte-order marks and comments.
    fn skip_blanks(&mut self) {
        loop {
            let rest = &self.text.as_bytes()[self.offset..];
            self.offset += match rest {
                [b' ' | b'\t' | 0 | 0x0b | 0x0c | 0x1a, ..] => 1,
                [0xc2, 0xa0, ..] => 2,
                [0xef, 0xbb, 0xbf, ..] => 3,
                [b'/', b'/', ..] => run(rest, 2, |byte| !matches!(byte, b'\r' | b'\n')),
                _ => return,
            };
        }
    }
}

/// Where the run of bytes that starts at `from` ends.
fn run(bytes: &[u8], from: usize, belongs: impl Fn(&u8) -> bool) -> usize {
    bytes[from..].iter().position(|byte| !belongs(byte)).map_or(bytes.len(), |count| from + count)
}

/// The length of the literal that `bytes` start with, quotes included. It may span lines.
fn quoted(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

#[rustfmt::skip]
fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "and" | "array" | "call" | "constant" | "debug" | "else" | "elseif" | "endfunction"
            | "endglobals" | "endif" | "endloop" | "exitwhen" | "extends" | "false" | "function"
            | "globals" | "if" | "local" | "loop" | "native" | "not" | "nothing" | "null" | "or"
            | "return" | "returns" | "set" | "takes" | "then" | "true" | "type"
    )
}
