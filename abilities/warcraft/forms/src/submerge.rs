use ability_api::prelude::*;

use crate::burrow::{Concealed, conceal};
use crate::form::{Entry, Form, form};

/// Has a unit in deep water dive, and surface again. Once `Dur` has passed it is invisible, and gives no aura.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Submerge;

impl Form for Submerge {
    const CODE: Rawcode = rawcode!("ANsu");
    const STATUS: Option<Export> = Some(Export::status::<Concealed>());

    fn check(cx: &Context) -> Result<(), Refusal> {
        if cx.position(cx.caster()).is_some_and(|at| cx.is_deep_water(at)) {
            Ok(())
        } else {
            Err(Refusal::new("it is not in deep water"))
        }
    }

    fn take(cx: &mut Context, entry: Entry) {
        conceal(cx, entry);
    }
}

form!(Submerge, "submerge");
