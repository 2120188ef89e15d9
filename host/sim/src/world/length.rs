//! Lengths of time that remember which cell of a row they came from.

use ability_api::Millis;
use hotcast_model::{AbilityLevel, LevelColumn};
use serde::{Deserialize, Serialize};

/// How long something lasts or waits.
#[derive(Clone, Copy)]
pub(crate) enum Length {
    Fixed(Millis),
    FromRow(RowLength),
}

impl Length {
    pub(crate) fn time(self) -> Millis {
        match self {
            Self::Fixed(time) | Self::FromRow(RowLength { time, .. }) => time,
        }
    }

    pub(crate) fn source(self) -> Option<RowLength> {
        match self {
            Self::Fixed(_) => None,
            Self::FromRow(length) => Some(length),
        }
    }
}

/// The seconds in a cell times a factor, plus a fixed time.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct RowLength {
    /// The code that packs name the column by.
    pub(crate) column: u32,
    pub(crate) factor: f32,
    pub(crate) plus: Millis,
    /// Whether a cell that says 0 means no end, as a status's `Dur` does.
    pub(crate) zero_is_endless: bool,
    /// What it came to when the row was last read.
    pub(crate) time: Millis,
}

impl RowLength {
    /// Works the time out from the row. If that has changed, it gives the time from before.
    pub(crate) fn read(&mut self, row: &AbilityLevel) -> Option<Millis> {
        let column =
            LevelColumn::from_code(self.column).filter(|&column| !row.missing.contains(column));
        let time = match column.map(|column| row.number(column)) {
            Some(0.0) if self.zero_is_endless => Millis::FOREVER,
            seconds => Millis::from_seconds(seconds.unwrap_or(0.0)) * self.factor + self.plus,
        };
        Some(std::mem::replace(&mut self.time, time)).filter(|&before| before != time)
    }
}
