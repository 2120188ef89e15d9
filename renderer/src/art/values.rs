//! The values in a file of looks. Each checks itself as it is read, so that an error has its line.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{self, IntoDeserializer};

/// A number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Within<const LEAST: i32, const MOST: i32>(pub(super) f32);

pub(super) type Share = Within<0, 1>;
pub(super) type Seconds = Within<0, 60>;
pub(super) type Size = Within<0, 4000>;
pub(super) type Distance = Within<-4000, 4000>;
pub(super) type Turns = Within<-50, 50>;

impl<const LEAST: i32, const MOST: i32> TryFrom<f64> for Within<LEAST, MOST> {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        if (f64::from(LEAST)..=f64::from(MOST)).contains(&number) {
            Ok(Self(number as f32))
        } else {
            Err(format!("{number} is out of range: write a number from {LEAST} to {MOST}"))
        }
    }
}

/// How many particles a layer has.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "i64")]
pub(super) struct Count(pub(super) u16);

impl TryFrom<i64> for Count {
    type Error = String;

    fn try_from(count: i64) -> Result<Self, String> {
        const MOST: i64 = 512;
        match count {
            1..=MOST => Ok(Self(count as u16)),
            _ => Err(format!("a layer has from 1 to {MOST} particles, not {count}")),
        }
    }
}

/// A part of a name, in lower case.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Keyword(pub(super) String);

impl TryFrom<String> for Keyword {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        match word.len() {
            0..3 => Err(format!("the keyword `{word}` would match too much: give it 3 letters")),
            _ => Ok(Self(word.to_ascii_lowercase())),
        }
    }
}

/// A value at a particle's birth and at its death. It is written as one value if they are the same.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ramp<T>(pub(super) [T; 2]);

impl<const LEAST: i32, const MOST: i32> Ramp<Within<LEAST, MOST>> {
    pub(super) fn ends(self) -> [f32; 2] {
        self.0.map(|end| end.0)
    }

    pub(super) fn furthest(self) -> f32 {
        self.0[0].0.abs().max(self.0[1].0.abs())
    }
}

impl<'de, T: Deserialize<'de> + Copy> Deserialize<'de> for Ramp<T> {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RampVisitor(PhantomData))
    }
}

struct RampVisitor<T>(PhantomData<T>);

fn steady<'de, T: Deserialize<'de> + Copy, E: de::Error>(
    value: impl IntoDeserializer<'de, E>,
) -> Result<Ramp<T>, E> {
    T::deserialize(value.into_deserializer()).map(|value| Ramp([value; 2]))
}

impl<'de, T: Deserialize<'de> + Copy> de::Visitor<'de> for RampVisitor<T> {
    type Value = Ramp<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("one value, or two as [at birth, at death]")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Ramp<T>, E> {
        steady(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Ramp<T>, E> {
        steady(value)
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Ramp<T>, E> {
        steady(value)
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Ramp<T>, A::Error> {
        let ends = Vec::<T>::deserialize(de::value::SeqAccessDeserializer::new(list))?;
        let count = ends.len();
        ends.try_into().map(Ramp).map_err(|_| de::Error::invalid_length(count, &self))
    }
}
