//! The game's arithmetic.

use std::cmp::Ordering;

use super::Fault;
use crate::value::{Operator, Text, Typed, Value};

/// Reals that are closer than this are `==`. They may be `!=` as well.
const TOLERANCE: f32 = 0.001;

pub(super) fn negate(value: &Value) -> Value {
    match value {
        Value::Real(real) => Value::Real(0.0 - real),
        _ => Value::Integer(value.get::<i32>().wrapping_neg()),
    }
}

pub(super) fn apply(operator: Operator, left: &Value, right: &Value) -> Result<Value, Fault> {
    match on_plain(operator, left, right) {
        Some(value) => Ok(value),
        None if operator == Operator::Add => join(left.get(), right.get()),
        None => Err(Fault::DivisionByZero),
    }
}

/// Gives nothing for a division by zero, or where `+` would join strings.
#[inline(always)]
pub(super) fn on_plain(operator: Operator, left: &Value, right: &Value) -> Option<Value> {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => on_integers(operator, *left, *right),
        (Value::Real(_), _) | (_, Value::Real(_)) => on_reals(operator, left.get(), right.get()),
        _ => on_others(operator, left, right),
    }
}

fn on_others(operator: Operator, left: &Value, right: &Value) -> Option<Value> {
    match (left, right) {
        (Value::Integer(_), _) | (_, Value::Integer(_)) => {
            on_integers(operator, left.get(), right.get())
        }
        (Value::Boolean(_), _) | (_, Value::Boolean(_)) => {
            on_integers(operator, left.get::<bool>().into(), right.get::<bool>().into())
        }
        _ => match operator {
            Operator::Equal => Some(Value::Boolean(left == right)),
            Operator::Unequal => Some(Value::Boolean(left != right)),
            Operator::Add => None,
            _ => on_integers(operator, 0, 0),
        },
    }
}

#[inline(always)]
fn on_integers(operator: Operator, left: i32, right: i32) -> Option<Value> {
    Some(Value::Integer(match operator {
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
fn on_reals(operator: Operator, left: f32, right: f32) -> Option<Value> {
    let result = match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide | Operator::Remainder if right == 0.0 => {
            return None;
        }
        Operator::Divide => left / right,
        Operator::Remainder => libm::fmodf(left, right),
        Operator::Equal => return Some(Value::Boolean((left - right).abs() < TOLERANCE)),
        _ => return Some(compare(operator, left.partial_cmp(&right).unwrap_or(Ordering::Equal))),
    };
    Some(result.into_value())
}

#[inline(always)]
fn compare(operator: Operator, order: Ordering) -> Value {
    Value::Boolean(match operator {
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
