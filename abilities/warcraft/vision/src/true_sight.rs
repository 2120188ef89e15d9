use ability_api::prelude::*;

/// Shows the invisible units within the row's range to its side.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct TrueSight;

/// True Sight under the code of the sentry ward's.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Detector;

columns! {
    /// Bit 0 is invisible units.
    const DETECTION: Field<u32> = Field::data('A');
}

impl Passive for TrueSight {
    const CODE: Rawcode = rawcode!("Atru");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for TrueSight {
    const NAME: &str = "true-sight";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if row.get(DETECTION) & 1 != 0 {
            modifiers.at_least(Stat::TrueSight, row.get(Field::RANGE));
        }
    }
}

impl Passive for Detector {
    const CODE: Rawcode = rawcode!("Adet");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for Detector {
    const NAME: &str = "detector";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        TrueSight.modify(row, modifiers);
    }
}
