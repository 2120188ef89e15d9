use ability_api::prelude::*;
use warcraft_common::for_friends_nearby;

use crate::potions::{RESTORATION_COLUMNS, restoration};

/// Heals friends nearby, whether or not any is hurt.
pub(crate) struct AreaHealing;

columns! {
    const AMOUNT: Field<f32> = Field::data('A');
}

impl Ability for AreaHealing {
    const CODE: Rawcode = rawcode!("AIha");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        for_friends_nearby(cx, |cx, unit| _ = cx.heal(unit, cx.get(AMOUNT)));
    }
}

/// Restores the mana of friends nearby, whether or not any lacks it.
pub(crate) struct AreaMana;

impl Ability for AreaMana {
    const CODE: Rawcode = rawcode!("AImr");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        for_friends_nearby(cx, |cx, unit| _ = cx.restore_mana(unit, cx.get(AMOUNT)));
    }
}

/// Restores the life and mana of friends nearby, whether or not any lacks them.
pub(crate) struct AreaRestoration;

impl Ability for AreaRestoration {
    const CODE: Rawcode = rawcode!("AIra");
    const COLUMNS: &[NamedColumn] = RESTORATION_COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        for_friends_nearby(cx, |cx, unit| restoration(cx).give(cx, unit));
    }
}
