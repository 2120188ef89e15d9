use std::ops::{Add, Mul};

use crate::abi::types::RawLength;
use crate::{Field, Millis};

/// How long something lasts or waits: a fixed time, or a cell of the row.
///
/// Whatever takes one takes a [`Millis`] or a [`Field<Millis>`]. Give it the field, and an edit to that cell reaches
/// what is running already. The number that `cx.get` has read from the cell is a fixed time like any other.
///
/// ```
/// # use ability_api::prelude::*;
/// # #[derive(Default, Serialize, Deserialize)]
/// # struct Dazed;
/// # impl Status for Dazed { const NAME: &str = "dazed"; }
/// const DAZE_TIME: Field<Millis> = Field::data('B');
///
/// fn cast(cx: &mut Context, target: Unit) {
///     cx.apply_with(target, Dazed, Terms::default().lasting(DAZE_TIME));
///     cx.apply_with(cx.caster(), Dazed, Terms::default().lasting(DAZE_TIME * 0.5 + Millis(200)));
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Length(pub(crate) RawLength);

impl Length {
    /// The time, unless it depends on the row.
    pub(crate) fn fixed(self) -> Option<Millis> {
        self.0.column.is_none().then_some(self.0.plus)
    }
}

impl PartialEq for Length {
    fn eq(&self, other: &Self) -> bool {
        let parts = |Self(raw): &Self| (raw.column, raw.factor.to_bits(), raw.plus);
        parts(self) == parts(other)
    }
}

impl Eq for Length {}

impl From<Millis> for Length {
    fn from(time: Millis) -> Self {
        Self(RawLength::fixed(time))
    }
}

impl From<Field<Millis>> for Length {
    fn from(field: Field<Millis>) -> Self {
        Self(RawLength::cell(field.column))
    }
}

impl Mul<f32> for Length {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(RawLength { factor: self.0.factor * factor, plus: self.0.plus * factor, ..self.0 })
    }
}

impl Add<Millis> for Length {
    type Output = Self;

    fn add(self, time: Millis) -> Self {
        Self(RawLength { plus: self.0.plus + time, ..self.0 })
    }
}

impl Mul<f32> for Field<Millis> {
    type Output = Length;

    fn mul(self, factor: f32) -> Length {
        Length::from(self) * factor
    }
}

impl Add<Millis> for Field<Millis> {
    type Output = Length;

    fn add(self, time: Millis) -> Length {
        Length::from(self) + time
    }
}
