//! No world holds a number that is infinite or not a number. Looking at a whole file for one leaves no field out.

use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// Reads any self-describing value in which every number is finite as an `f32`, and keeps nothing.
pub(crate) struct AllFinite;

impl<'de> Deserialize<'de> for AllFinite {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($visit:ident($($value:ty)?),)*) => {$(
        fn $visit<E>(self $(, _: $value)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'de> Visitor<'de> for AllFinite {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("plain data")
    }

    accept! {
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_str(&str),
        visit_bytes(&[u8]),
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self, E> {
        let refusal = || E::custom(format_args!("it holds the impossible number {number:e}"));
        (number as f32).is_finite().then_some(self).ok_or_else(refusal)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<Self, A::Error> {
        while members.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        while entries.next_entry::<Self, Self>()?.is_some() {}
        Ok(self)
    }
}
