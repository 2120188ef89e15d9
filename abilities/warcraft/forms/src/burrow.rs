use ability_api::prelude::*;
use warcraft_common::is_enabled;

use crate::form::{Entry, Form, form, keep_while_changed};

/// Has a unit dig in, and come out again. Once `Dur` has passed it is invisible, and gives no aura.
///
/// That it cannot move or attack, and how fast it heals, are its other type's.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Burrow;

impl Form for Burrow {
    const CODE: Rawcode = rawcode!("Abur");
    const STATUS: Option<Export> = Some(Export::status::<Concealed>());

    fn take(cx: &mut Context, entry: Entry) {
        conceal(cx, entry);
    }
}

form!(Burrow, "burrow");

pub(crate) fn conceal(cx: &mut Context, entry: Entry) {
    let gives_auras = is_enabled(cx, "BurrowedUnitsBestowAuras");
    keep_while_changed(cx, Concealed { is_under: entry == Entry::Found, gives_auras });
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Concealed {
    is_under: bool,
    gives_auras: bool,
}

impl Status for Concealed {
    const NAME: &str = "concealed";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        if self.is_under {
            modifiers.impose(Conditions::INVISIBLE);
            if !self.gives_auras {
                modifiers.impose(Conditions::AURALESS);
            }
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        if !self.is_under {
            cx.tick_after(Field::DURATION);
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.is_under = true;
    }
}
