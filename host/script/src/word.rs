//! A value that is no string, in a form that stays in registers.

use std::mem;

use crate::value::{Code, Handle, Kind, Value};

/// `null` is of the kind `Other`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Word {
    pub(crate) kind: Kind,
    bits: i32,
}

impl Word {
    /// A string has none, nor has a variable that is unset.
    #[inline(always)]
    pub(crate) fn of(value: &Value) -> Option<Self> {
        let (kind, bits) = match *value {
            Value::Integer(whole) => (Kind::Integer, whole),
            Value::Real(real) => (Kind::Real, real.to_bits().cast_signed()),
            Value::Handle(Handle(id)) => (Kind::Handle, id),
            Value::Code(Code(number)) => (Kind::Code, number.cast_signed()),
            Value::Boolean(truth) => (Kind::Boolean, truth.into()),
            Value::Null => (Kind::Other, 0),
            Value::String(_) | Value::Unset => return None,
        };
        Some(Self { kind, bits })
    }

    #[inline(always)]
    pub(crate) fn integer(self) -> i32 {
        if self.kind == Kind::Integer { self.bits } else { 0 }
    }

    #[inline(always)]
    pub(crate) fn real(self) -> f32 {
        if self.kind == Kind::Real {
            f32::from_bits(self.bits.cast_unsigned())
        } else {
            self.integer() as f32
        }
    }

    #[inline(always)]
    pub(crate) fn is_true(self) -> bool {
        self.kind == Kind::Boolean && self.bits != 0
    }

    /// Whether it is sure to differ from the zero of every kind.
    #[inline(always)]
    pub(crate) fn is_far_from_zero(self) -> bool {
        self.bits << 1 != 0
    }

    /// As [`Value::convert`].
    #[inline(always)]
    pub(crate) fn convert(self, kind: Kind) -> Self {
        match kind {
            Kind::Boolean => self.is_true().into(),
            Kind::Integer => self.integer().into(),
            Kind::Real => self.real().into(),
            _ => self,
        }
    }

    /// Each arm writes only its own fields. Building a whole value and copying it takes several times as long.
    #[inline(always)]
    pub(crate) fn store(self, variable: &mut Value) {
        let mut put = |value| mem::replace(variable, value).discard();
        match self.kind {
            Kind::Integer => put(Value::Integer(self.bits)),
            Kind::Real => put(Value::Real(self.real())),
            Kind::Handle => put(Value::Handle(Handle(self.bits))),
            Kind::Code => put(Value::Code(Code(self.bits.cast_unsigned()))),
            Kind::Boolean => put(Value::Boolean(self.is_true())),
            Kind::Other | Kind::String => put(Value::Null),
        }
    }
}

impl From<Word> for Value {
    fn from(word: Word) -> Self {
        let mut value = Self::Null;
        word.store(&mut value);
        value
    }
}

impl From<bool> for Word {
    #[inline(always)]
    fn from(truth: bool) -> Self {
        Self { kind: Kind::Boolean, bits: truth.into() }
    }
}

impl From<i32> for Word {
    #[inline(always)]
    fn from(whole: i32) -> Self {
        Self { kind: Kind::Integer, bits: whole }
    }
}

impl From<f32> for Word {
    #[inline(always)]
    fn from(real: f32) -> Self {
        Self { kind: Kind::Real, bits: real.to_bits().cast_signed() }
    }
}
