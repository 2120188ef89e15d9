//! What numbers, strings and rawcodes stand for.

use super::lexer::Token;
use super::tree::Form;
use super::{Outcome, Span, mistake};
use crate::value::Text;

/// A real, or an integer in any of three bases. An integer that is too large wraps, as it does in the game.
/// Such a real is the largest, which is what the maps that write 2^128 mean.
pub(super) fn number(token @ Token { text, at, .. }: Token<'_>) -> Outcome<Form<'static>> {
    if text.contains('.') {
        return match text.parse() {
            Ok(real) => Ok(Form::Real(f32::MAX.min(real))),
            Err(_) => mistake(at, format!("{} is not a number", token.describe())),
        };
    }
    let (digits, base, rule) = match text.as_bytes() {
        [b'$', ..] => (&text[1..], 16, "hexadecimal digits must follow"),
        [b'0', b'x' | b'X', ..] => (&text[2..], 16, "hexadecimal digits must follow"),
        [b'0', ..] => (text, 8, "one that starts with 0 is octal"),
        _ => (text, 10, ""),
    };
    let value = digits.chars().try_fold(0_u32, |value, digit| {
        Some(value.wrapping_mul(base).wrapping_add(digit.to_digit(base)?))
    });
    match value {
        Some(value) if !digits.is_empty() => Ok(Form::Integer(value.cast_signed())),
        _ => mistake(at, format!("{} is not a number: {rule}", token.describe())),
    }
}

/// One character or four, as the digits of a number in base 256.
pub(super) fn rawcode(token: Token<'_>) -> Outcome<Form<'static>> {
    match *unescape(token)? {
        [only] => Ok(Form::Integer(only.into())),
        [a, b, c, d] => Ok(Form::Integer(i32::from_be_bytes([a, b, c, d]))),
        _ => mistake(token.at, "a rawcode has one character or four; strings take double quotes"),
    }
}

pub(super) fn string(token: Token<'_>) -> Outcome<Form<'static>> {
    let bytes = unescape(token)?;
    if bytes.len() > Text::LONGEST {
        return mistake(token.at, format!("a string holds at most {} bytes", Text::LONGEST));
    }
    Ok(Form::String(bytes))
}

fn unescape(Token { bytes: quoted, at, .. }: Token<'_>) -> Outcome<Vec<u8>> {
    let mut inside = (at.start + 1..).zip(quoted[1..quoted.len() - 1].iter().copied()).peekable();
    let mut bytes = Vec::with_capacity(quoted.len());
    while let Some((start, byte)) = inside.next() {
        bytes.push(match byte {
            // A line break in a string is the same however the file was saved.
            b'\r' => inside.next_if(|(_, next)| *next == b'\n').map_or(b'\n', |(_, next)| next),
            b'\\' => match inside.next().map(|(_, escaped)| escaped) {
                Some(b'n') => b'\n',
                Some(b'r') => b'\r',
                Some(b't') => b'\t',
                Some(b'b') => 0x08,
                Some(b'f') => 0x0c,
                Some(plain @ (b'\\' | b'"' | b'\'')) => plain,
                _ => {
                    let at = Span { start, end: start + 2 };
                    return mistake(at, r"unknown escape; write a backslash as `\\`");
                }
            },
            plain => plain,
        });
    }
    Ok(bytes)
}
