use ability_api::prelude::*;

use crate::form::{Entry, Form, form, keep_while_changed};
use crate::stone_form::{self, Regenerating};

/// Turns a statue into a flyer, which no order turns back.
///
/// The stock row's `flags` make that permanent, and have the owner pay what the flyer costs more than the statue. Only a
/// form that is not permanent has the `regeneration`.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct DestroyerForm;

impl Form for DestroyerForm {
    const CODE: Rawcode = rawcode!("Aave");
    const COLUMNS: &[NamedColumn] = stone_form::COLUMNS;
    const STATUS: Option<Export> = Some(Export::status::<Regenerating>());
    const IS_REVERSIBLE: bool = false;

    fn take(cx: &mut Context, _: Entry) {
        keep_while_changed(cx, Regenerating);
    }
}

form!(DestroyerForm, "destroyer-form");
