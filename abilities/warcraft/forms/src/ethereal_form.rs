use ability_api::prelude::*;

use crate::form::{Entry, Form, form, keep_while_changed};

/// Gives a unit a form in which it is ethereal, and takes it away again.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct EtherealForm;

impl Form for EtherealForm {
    const CODE: Rawcode = rawcode!("Aetf");
    const STATUS: Option<Export> = Some(Export::status::<Bodiless>());

    fn take(cx: &mut Context, _: Entry) {
        keep_while_changed(cx, Bodiless);
    }
}

form!(EtherealForm, "ethereal-form");

#[derive(Default, Serialize, Deserialize)]
struct Bodiless;

impl Status for Bodiless {
    const NAME: &str = "bodiless";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::ETHEREAL);
    }
}
