use ability_api::prelude::*;

use crate::form::{Form, form};

/// Turns a unit into a bear and back. All that differs is in the two types.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct BearForm;

impl Form for BearForm {
    const CODE: Rawcode = rawcode!("Abrf");
}

form!(BearForm, "bear-form");
