use ability_api::prelude::*;

use crate::form::{self, FORM_TIME, Form, form};
use crate::morph::Flags;

/// Turns a unit into a bird and back. Either form can be placed on a map, and obeys the orders
/// even without the ability.
///
/// The type changes with the order, and the morph then lasts the longer of `Cast` and `Dur`. A
/// `HeroDur` above zero turns the bird back after that long, or as it dies. An order or a stun cuts the morph
/// short, and a script's pause holds it. The bird rises after its morph and lands during it, so of the `flags` only 8
/// (there is no way back) and 16 (the owner pays the difference in price) count.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct RavenForm;

impl Form for RavenForm {
    const CODE: Rawcode = rawcode!("Arav");
    const COLUMNS: &[NamedColumn] =
        &[FORM_TIME.named("flight_time"), NamedColumn::all(form::MORPH)];
    const IS_INNATE: bool = true;

    fn flags(cx: &Context) -> Flags {
        Flags(Flags::of(cx).0 & (Flags::PERMANENT | Flags::PAID_FOR) | Flags::LANDS_AT_ONCE)
    }
}

form!(RavenForm, "raven-form");
