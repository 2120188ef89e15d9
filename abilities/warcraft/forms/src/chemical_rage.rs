use ability_api::prelude::*;

use crate::form::{self, Form, form};

/// Gives a hero a faster form, until `HeroDur` has passed or it dies.
///
/// The speeds are those of each level's type. `shown_speed` and `shown_attack_rate` only fill in the description.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ChemicalRage;

columns! {
    ..form::COLUMNS;
    const SHOWN_SPEED: Field<f32> = Field::data('E').optional();
    const SHOWN_ATTACK_RATE: Field<f32> = Field::data('F').optional();
}

impl Form for ChemicalRage {
    const CODE: Rawcode = rawcode!("ANcr");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const IS_REVERSIBLE: bool = false;
}

form!(ChemicalRage, "chemical-rage");
