//! The column that says what a detector finds.

use ability_api::prelude::*;

columns! {
    /// The sum of 1 for the invisible and 2 for the burrowed. What finds the invisible finds the burrowed too.
    const DETECTION: Field<u32> = Field::data('A');
}

pub(crate) fn finds_invisible(row: Row<'_>) -> bool {
    row.get(DETECTION) & 1 != 0
}

pub(crate) fn finds_only_burrowed(row: Row<'_>) -> bool {
    row.get(DETECTION) & 3 == 2
}

/// Whether the unit is unseen and has Burrow.
pub(crate) fn is_burrowed(cx: &Context, unit: Unit) -> bool {
    cx.is_in(unit, Conditions::INVISIBLE) && cx.row_of(unit, rawcode!("Abur")).is_some()
}
