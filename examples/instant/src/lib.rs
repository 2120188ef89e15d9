//! An instant spell: a rule of its own, numbers from its row, and art.
//!
//! The host checks the range, the target mask, mana and the cooldown. The pack says only what is left.
#![forbid(unsafe_code)]

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [Siphon],
    data: ["data/abilities.toml"],
}

/// Takes a foe's mana, and heals the caster with it.
struct Siphon;

columns! {
    const MANA: Field<f32> = Field::data('A');
    const LIFE_FOR_MANA: Field<f32> = Field::data('B');
}

impl Ability for Siphon {
    const CODE: Rawcode = rawcode!("Xsip");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if cx.mana(target) > Some(0.0) { Ok(()) } else { Err(Refusal::new("it has no mana")) }
    }

    fn cast(cx: &mut Context, target: Unit) {
        let taken = cx.drain_mana(target, cx.get(MANA));
        cx.heal(cx.caster(), taken * cx.get(LIFE_FOR_MANA));
        cx.show(Slot::Target, target);
        cx.show(Slot::Caster, cx.caster());
    }
}
