//! The game's arithmetic.

use std::cmp::Ordering;

use super::Fault;
use crate::program::Op;
use crate::value::{Text, Typed, Value};

/// Reals that are closer than this are `==`. They may be `!=` as well.
const TOLERANCE: f32 = 0.001;

pub(super) fn negate(value: &Value) -> Value {
    match value {
        Value::Real(real) => Value::Real(0.0 - real),
        _ => Value::Integer(value.get::<i32>().wrapping_neg()),
    }
}

pub(super) fn apply(op: Op, left: &Value, right: &Value) -> Result<Value, Fault> {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => on_integers(op, *left, *right),
        (Value::Real(_), _) | (_, Value::Real(_)) => on_reals(op, left.get(), right.get()),
        (Value::Integer(_), _) | (_, Value::Integer(_)) => on_integers(op, left.get(), right.get()),
        (Value::Boolean(_), _) | (_, Value::Boolean(_)) => {
            on_integers(op, left.get::<bool>().into(), right.get::<bool>().into())
        }
        _ => match op {
            Op::Equal => Ok(Value::Boolean(left == right)),
            Op::Unequal => Ok(Value::Boolean(left != right)),
            Op::Add => join(left.get(), right.get()),
            _ => on_integers(op, 0, 0),
        },
    }
}

fn on_integers(op: Op, left: i32, right: i32) -> Result<Value, Fault> {
    Ok(Value::Integer(match op {
        Op::Add => left.wrapping_add(right),
        Op::Subtract => left.wrapping_sub(right),
        Op::Multiply => left.wrapping_mul(right),
        Op::Divide | Op::Remainder if right == 0 => return Err(Fault::DivisionByZero),
        Op::Divide => left.wrapping_div(right),
        Op::Remainder => left.wrapping_rem(right),
        _ => return Ok(compare(op, left.cmp(&right))),
    }))
}

fn on_reals(op: Op, left: f32, right: f32) -> Result<Value, Fault> {
    let result = match op {
        Op::Add => left + right,
        Op::Subtract => left - right,
        Op::Multiply => left * right,
        Op::Divide | Op::Remainder if right == 0.0 => return Err(Fault::DivisionByZero),
        Op::Divide => left / right,
        Op::Remainder => libm::fmodf(left, right),
        Op::Equal => return Ok(Value::Boolean((left - right).abs() < TOLERANCE)),
        _ => return Ok(compare(op, left.partial_cmp(&right).unwrap_or(Ordering::Equal))),
    };
    Ok(result.into_value())
}

fn compare(op: Op, order: Ordering) -> Value {
    Value::Boolean(match op {
        Op::Less => order.is_lt(),
        Op::AtMost => order.is_le(),
        Op::Greater => order.is_gt(),
        Op::AtLeast => order.is_ge(),
        Op::Unequal => order.is_ne(),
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
