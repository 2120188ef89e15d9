use ability_api::prelude::*;

use crate::form::{self, Entry, Form, form, keep_while_changed};
use crate::morph::Side;

/// Gives a body to a unit that is ethereal in its normal form, and takes it away again.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CorporealForm {
    is_ethereal: bool,
}

impl Form for CorporealForm {
    const CODE: Rawcode = rawcode!("Acpf");
    const STATUS: Option<Export> = Some(Export::status::<Embodied>());

    fn take(cx: &mut Context, _: Entry) {
        keep_while_changed(cx, Embodied);
    }
}

form!(CorporealForm);

impl Status for CorporealForm {
    const NAME: &str = "corporeal-form";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        if self.is_ethereal {
            modifiers.impose(Conditions::ETHEREAL);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        self.is_ethereal = Side::Normal.holds(cx);
        form::recognise::<Self>(cx);
    }

    /// A permanent form has no [`Embodied`] to tell of the change.
    fn casts(&mut self, cx: &mut Context, cast: &events::Cast) {
        self.is_ethereal &= cast.alias != cx.alias();
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Embodied;

impl Status for Embodied {
    const NAME: &str = "embodied";

    fn apply(&mut self, cx: &mut Context) {
        cx.edit_state::<CorporealForm>(cx.holder(), |form| form.is_ethereal = false);
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        let is_ethereal = !cx.is_on();
        cx.edit_state::<CorporealForm>(cx.holder(), |form| form.is_ethereal = is_ethereal);
    }
}
