use std::marker::PhantomData;

use crate::abi::services::Host;
use crate::abi::types::{Column, RawColumn, RawRow, RowFact};
use crate::{AimedAt, Millis, NamedColumn, Rawcode, Targets};

/// A column of an ability's row, and the type to read it as. [`columns!`](crate::columns) gives it a name.
///
/// ```
/// # use ability_api::prelude::*;
/// const DAMAGE: Field<f32> = Field::data('A');
/// const PAUSE: Field<Millis> = Field::data('D');
///
/// fn damage_a_second(cx: &Context) -> f32 {
///     cx.get(DAMAGE) / (cx.get(PAUSE) + cx.get(Field::COOLDOWN)).seconds()
/// }
/// ```
#[derive(Debug)]
pub struct Field<T> {
    pub(crate) column: u32,
    /// Those of a `RawColumn`.
    flags: u32,
    value: PhantomData<fn() -> T>,
}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Field<T> {}

impl<T> PartialEq for Field<T> {
    fn eq(&self, other: &Self) -> bool {
        self.column == other.column
    }
}

impl<T> Eq for Field<T> {}

impl<T> Field<T> {
    /// The column `DataA` to `DataZ`.
    ///
    /// # Panics
    ///
    /// If `letter` is not a capital, which in a constant is a compile error.
    pub const fn data(letter: char) -> Self {
        assert!(letter.is_ascii_uppercase(), "data columns are lettered A to Z");
        Self::at(Column::Data.code() + (letter as u32 - 'A' as u32))
    }

    /// The same column, which a row may leave out without a finding from `hotcast check`.
    pub const fn optional(self) -> Self {
        Self { flags: self.flags | RawColumn::OPTIONAL, ..self }
    }

    /// The same column, whose values 0, 1, 2, and 3 or more say what its row is aimed at. Declare it among the columns
    /// of an ability whose target is an `Option<Place>`.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// columns! {
    ///     const NEEDS_TARGET: Field<bool> =
    ///         Field::data('A').aiming([AimedAt::Nothing, AimedAt::Unit, AimedAt::Unit, AimedAt::Unit]);
    /// }
    /// ```
    pub const fn aiming(self, [zero, one, two, more]: [AimedAt; 4]) -> Self {
        let aims = zero.code() | one.code() << 2 | two.code() << 4 | more.code() << 6;
        Self { flags: self.flags | RawColumn::AIMS | aims << RawColumn::AIMS_SHIFT, ..self }
    }

    /// The same column, whose words are its row's order names in place of `Order`, once it is declared.
    pub const fn naming_order(self) -> Self {
        Self { flags: self.flags | RawColumn::NAMES_ORDER, ..self }
    }

    const fn of(column: Column) -> Self {
        Self::at(column.code())
    }

    const fn at(column: u32) -> Self {
        Self { column, flags: 0, value: PhantomData }
    }
}

impl<T: FieldValue> Field<T> {
    /// The column under a name, which matches in any case. [`NamedColumn`] has an example.
    ///
    /// # Panics
    ///
    /// Unless the name is an ASCII letter, and then letters, digits and underscores. In a constant that is a
    /// compile error.
    pub const fn named(self, name: &'static str) -> NamedColumn {
        let flags = self.flags | (T::IS_NUMERIC as u32 * RawColumn::NUMERIC);
        NamedColumn::new(name, self.column, flags)
    }
}

impl Field<Millis> {
    /// `Cast`: the ability's own casting time, on top of the unit's cast point.
    pub const CAST: Self = Self::of(Column::Cast);
    /// `Dur`. [`Context::duration_on`](crate::Context::duration_on) picks between this and `HeroDur`.
    pub const DURATION: Self = Self::of(Column::Duration);
    /// `HeroDur`, or `Dur` in a TOML row that gives none.
    pub const HERO_DURATION: Self = Self::of(Column::HeroDuration);
    /// `Cool`.
    pub const COOLDOWN: Self = Self::of(Column::Cooldown);

    /// The same column as its number of seconds, for a time whose sign has a meaning.
    pub const fn seconds(self) -> Field<f32> {
        Field { column: self.column, flags: self.flags, value: PhantomData }
    }
}

impl Field<f32> {
    /// `Cost`, in mana.
    pub const COST: Self = Self::of(Column::Cost);
    /// `Area`, a radius.
    pub const AREA: Self = Self::of(Column::Area);
    /// `Rng`.
    pub const RANGE: Self = Self::of(Column::Range);
}

impl Field<Option<Rawcode>> {
    /// `UnitID`.
    pub const UNIT: Self = Self::of(Column::Unit);
    /// The first id of `BuffID`.
    pub const BUFF: Self = Self::of(Column::Buff);
    /// The first id of `EfctID`.
    pub const EFFECT: Self = Self::of(Column::Effect);
}

/// One level of an ability's row: usually the alias that was cast, at the level that it was cast.
///
/// It is read afresh on every call, so an edit to the data reaches casts that are under way.
///
/// ```
/// # use ability_api::prelude::*;
/// /// How much armour a unit's own Devotion Aura gives.
/// fn devotion(cx: &Context, unit: Unit) -> Option<f32> {
///     Some(cx.row_of(unit, rawcode!("AHad"))?.get(Field::data('A')))
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Row<'cx> {
    host: &'cx Host,
    which: RawRow,
}

impl<'cx> Row<'cx> {
    pub(crate) fn new(host: &'cx Host, which: RawRow) -> Self {
        Self { host, which }
    }

    /// One cell. An empty one is zero, `false` or `None`.
    pub fn get<T: FieldValue>(self, field: Field<T>) -> T {
        T::read(self, field.column)
    }

    /// Entry `index`, from 0, of a cell that lists ids, such as [`Field::BUFF`]; `None` if it has fewer.
    pub fn entry(self, field: Field<Option<Rawcode>>, index: u32) -> Option<Rawcode> {
        self.host.row_id(self.which, field.column, index).into()
    }

    /// The target mask.
    pub fn targets(self) -> Targets {
        self.host.row_targets(self.which)
    }

    /// How many levels the alias has.
    pub fn levels(self) -> u32 {
        self.fact(RowFact::Levels) as u32
    }

    /// Whether its `reqLevel` is above 1.
    pub fn is_ultimate(self) -> bool {
        self.fact(RowFact::IsUltimate) != 0.0
    }

    /// Whether it has `Requires`, and a `checkDep` that is not 0. The host has no research, and ignores this.
    pub fn needs_research(self) -> bool {
        self.fact(RowFact::NeedsResearch) != 0.0
    }

    fn fact(self, fact: RowFact) -> f32 {
        self.host.row_fact(self.which, fact.code())
    }
}

/// A type that a cell can be read as, by way of a [`Field`]. A [`Millis`] cell holds seconds.
#[diagnostic::on_unimplemented(
    message = "a cell cannot be read as `{Self}`",
    note = "use `f32`, `i32`, `u32`, `usize`, `bool`, `Millis`, `Option<Rawcode>` or `String`"
)]
pub trait FieldValue: sealed::Read {}

mod sealed {
    pub trait Read {
        const IS_NUMERIC: bool = false;

        fn read(row: super::Row<'_>, column: u32) -> Self;
    }
}

macro_rules! read_from_number {
    ($($type:ty: $convert:expr;)*) => {$(
        impl FieldValue for $type {}

        impl sealed::Read for $type {
            const IS_NUMERIC: bool = true;

            fn read(row: Row<'_>, column: u32) -> Self {
                ($convert)(row.host.row_number(row.which, column))
            }
        }
    )*};
}

read_from_number! {
    f32: |number| number;
    i32: |number| number as i32;
    u32: |number| number as u32;
    usize: |number| number as u32 as usize;
    bool: |number| number != 0.0;
    Millis: Millis::from_seconds;
}

impl FieldValue for Option<Rawcode> {}

impl sealed::Read for Option<Rawcode> {
    fn read(row: Row<'_>, column: u32) -> Self {
        row.host.row_id(row.which, column, 0).into()
    }
}

impl FieldValue for String {}

/// A `Data` cell that holds a word. Any other is empty.
impl sealed::Read for String {
    fn read(row: Row<'_>, column: u32) -> Self {
        row.host.row_text(row.which, column).into()
    }
}
