//! The numbers in a recipe. Each is checked as it is read, so that an error points at it.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// The most items in any list.
const MOST_ITEMS: usize = 16;

/// Reads a number within a range.
struct Within(RangeInclusive<f32>, &'static str);

impl Visitor<'_> for Within {
    type Value = f32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {} to {}", self.1, self.0.start(), self.0.end())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<f32, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<f32, E> {
        if self.0.contains(&(number as f32)) {
            return Ok(number as f32);
        }
        let expected: &dyn serde::de::Expected = &self;
        Err(E::custom(format!("{} is out of range; give {expected}", number as f32)))
    }
}

macro_rules! quantities {
    ($($(#[$doc:meta])* $name:ident: $range:expr, $what:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        pub(crate) struct $name(pub(crate) f32);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                reader.deserialize_f64(Within($range, $what)).map(Self)
            }
        }
    )*};
}

quantities! {
    /// How long a sound or a strike lasts.
    Length: 0.001..=10.0, "seconds";
    /// A moment in a sound, or a time that may be none at all.
    Seconds: 0.0..=10.0, "seconds";
    /// An audible frequency.
    Hertz: 10.0..=20_000.0, "hertz";
    /// How often something wavers.
    Rate: 0.1..=1000.0, "times a second";
    /// A part of the whole.
    Share: 0.0..=1.0, "a number";
    /// A step in pitch.
    Semitones: -48.0..=48.0, "semitones";
    /// How far a pitch strays, either way.
    Detune: 0.0..=24.0, "semitones";
    /// A multiple of a pitch.
    Ratio: 0.25..=32.0, "a multiple of the pitch";
    /// How sharply a filter rings.
    Resonance: 0.5..=40.0, "a number";
    /// How hard a fade or a distortion is.
    Strength: 0.0..=20.0, "a number";
}

/// A number of strikes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Count(pub(crate) usize);

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let count = reader.deserialize_f64(Within(1.0..=2000.0, "a whole number"))?;
        if count.fract() != 0.0 {
            return Err(Error::custom(format!("{count} is not a whole number")));
        }
        Ok(Self(count as usize))
    }
}

/// A few values, and at least one. A lone number needs no brackets.
#[derive(Clone, Debug)]
pub(crate) struct List<T>(pub(crate) Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(List(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a number, or a list of 1 to {MOST_ITEMS} numbers")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self, E> {
        T::deserialize(number.into_deserializer()).map(|item| Self(vec![item]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self, A::Error> {
        let items = Vec::deserialize(SeqAccessDeserializer::new(items))?;
        match items.len() {
            1..=MOST_ITEMS => Ok(Self(items)),
            len => Err(Error::invalid_length(len, &self)),
        }
    }
}
