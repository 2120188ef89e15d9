use ability_api::prelude::*;

use crate::form::{self, Entry, Form, form, keep_while_changed};

/// Turns a flyer into a statue that regains life, and back. The statue's armour and immunity are its type's.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct StoneForm;

columns! {
    ..form::COLUMNS;
    const REGENERATION: Field<f32> = Field::data('E');
}

impl Form for StoneForm {
    const CODE: Rawcode = rawcode!("Astn");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const STATUS: Option<Export> = Some(Export::status::<Regenerating>());

    fn take(cx: &mut Context, _: Entry) {
        keep_while_changed(cx, Regenerating);
    }
}

form!(StoneForm, "stone-form");

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Regenerating;

impl Status for Regenerating {
    const NAME: &str = "regenerating-form";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::LifeRegen, row.get(REGENERATION));
    }
}
