//! The game's arithmetic.

use std::cmp::Ordering;

use super::Fault;
use crate::value::{Kind, Operator, Text, Typed, Value, finite};
use crate::word::Word;

/// Reals that are closer than this are `==`. They may be `!=` as well.
const TOLERANCE: f32 = 0.001;

pub(super) fn negate(value: &Value) -> Value {
    match value {
        Value::Real(real) => Value::Real(0.0 - real),
        _ => Value::Integer(value.get::<i32>().wrapping_neg()),
    }
}

pub(super) fn apply(operator: Operator, left: &Value, right: &Value) -> Result<Value, Fault> {
    // As a number, a string is zero.
    let [first, second] = [left, right].map(|value| Word::of(value).unwrap_or_default());
    match operator {
        _ if is_number(first) || is_number(second) => {}
        Operator::Equal => return Ok(Value::Boolean(left == right)),
        Operator::Unequal => return Ok(Value::Boolean(left != right)),
        Operator::Add => return join(left.get(), right.get()),
        _ => {}
    }
    on_words(operator, first, second).map(Value::from).ok_or(Fault::DivisionByZero)
}

#[inline(always)]
fn is_number(word: Word) -> bool {
    matches!(word.kind, Kind::Integer | Kind::Real | Kind::Boolean)
}

/// Gives nothing for a division by zero, or where `+` would join strings.
#[inline(always)]
pub(super) fn on_words(operator: Operator, left: Word, right: Word) -> Option<Word> {
    let has = |kind| left.kind == kind || right.kind == kind;
    if has(Kind::Real) {
        return on_reals(operator, left.real(), right.real());
    }
    let (left, right) = match operator {
        _ if has(Kind::Integer) => (left.integer(), right.integer()),
        _ if has(Kind::Boolean) => (left.is_true().into(), right.is_true().into()),
        Operator::Equal | Operator::Unequal => ((left != right).into(), 0),
        Operator::Add => return None,
        _ => (0, 0),
    };
    on_integers(operator, left, right)
}

#[inline(always)]
fn on_integers(operator: Operator, left: i32, right: i32) -> Option<Word> {
    Some(Word::from(match operator {
        Operator::Add => left.wrapping_add(right),
        Operator::Subtract => left.wrapping_sub(right),
        Operator::Multiply => left.wrapping_mul(right),
        Operator::Divide | Operator::Remainder if right == 0 => return None,
        Operator::Divide => left.wrapping_div(right),
        Operator::Remainder => left.wrapping_rem(right),
        _ => return Some(compare(operator, left.cmp(&right))),
    }))
}

#[inline(always)]
fn on_reals(operator: Operator, left: f32, right: f32) -> Option<Word> {
    let result = match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide | Operator::Remainder if right == 0.0 => {
            return None;
        }
        Operator::Divide => left / right,
        Operator::Remainder => libm::fmodf(left, right),
        Operator::Equal => return Some(Word::from((left - right).abs() < TOLERANCE)),
        _ => return Some(compare(operator, left.partial_cmp(&right).unwrap_or(Ordering::Equal))),
    };
    Some(finite(result).into())
}

#[inline(always)]
fn compare(operator: Operator, order: Ordering) -> Word {
    Word::from(match operator {
        Operator::Less => order.is_lt(),
        Operator::AtMost => order.is_le(),
        Operator::Greater => order.is_gt(),
        Operator::AtLeast => order.is_ge(),
        Operator::Unequal => order.is_ne(),
        _ => order.is_eq(),
    })
}

fn join(left: Option<Text>, right: Option<Text>) -> Result<Value, Fault> {
    let (Some(first), Some(second)) = (&left, &right) else {
        return Ok(left.or(right).into_value());
    };
    if first.bytes().len() + second.bytes().len() > Text::LONGEST {
        return Err(Fault::LongString);
    }
    Ok(Value::String(Text::new([first.bytes(), second.bytes()].concat())))
}
