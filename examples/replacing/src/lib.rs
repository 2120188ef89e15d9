//! Replacing one ability of another pack, and building on that pack's rows.
//!
//! A built-in pack gives way by itself. Any other must be named in `replaces`, as `pack.toml` does here; without that, two
//! packs with one base code are an error. Every alias of the code then runs this behaviour, and the rest is as it was.
#![forbid(unsafe_code)]

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [SpillingLight],
    data: ["data/abilities.toml"],
}

/// A Holy Light that wastes nothing: what its target does not need goes to the nearest hurt friends.
struct SpillingLight;

columns! {
    const HEALING: Field<f32> = Field::data('A');
}

impl Ability for SpillingLight {
    const CODE: Rawcode = rawcode!("AHhb");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if is_patient(cx, target) { Ok(()) } else { Err(Refusal::new("it is not a hurt friend")) }
    }

    fn cast(cx: &mut Context, target: Unit) {
        let mut left = cx.get(HEALING);
        cx.sound(target);
        // They come nearest first, so the target leads.
        for unit in cx.targets_in(target, cx.get(Field::AREA)) {
            if left > 0.0 && is_patient(cx, unit) {
                left -= cx.heal(unit, left);
                cx.show(Slot::Target, unit);
            }
        }
    }
}

fn is_patient(cx: &Context, unit: Unit) -> bool {
    cx.is_friend(unit) && cx.is_hurt(unit)
}
