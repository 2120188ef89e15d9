use ability_api::prelude::*;
use warcraft_common::present;

use crate::gift::Gift;

/// Heals its user, who must be hurt.
pub(crate) struct HealingPotion;

columns! {
    const AMOUNT: Field<f32> = Field::data('A');
}

impl Ability for HealingPotion {
    const CODE: Rawcode = rawcode!("AIhe");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if cx.is_hurt(cx.caster()) { Ok(()) } else { Err(Refusal::new("it is at full life")) }
    }

    fn cast(cx: &mut Context, (): ()) {
        cx.heal(cx.caster(), cx.get(AMOUNT));
        present(cx, [cx.caster()]);
    }
}

/// Restores its user's mana, which must not be full.
pub(crate) struct ManaPotion;

impl Ability for ManaPotion {
    const CODE: Rawcode = rawcode!("AIma");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        let is_full = cx.mana(cx.caster()) >= cx.stat(cx.caster(), Stat::MaxMana);
        if is_full { Err(Refusal::new("it is at full mana")) } else { Ok(()) }
    }

    fn cast(cx: &mut Context, (): ()) {
        cx.restore_mana(cx.caster(), cx.get(AMOUNT));
        present(cx, [cx.caster()]);
    }
}

/// Restores its user's life and mana, one of which must not be full.
pub(crate) struct RestorationPotion;

columns! {
    as RESTORATION_COLUMNS;
    const LIFE: Field<f32> = Field::data('A');
    const MANA: Field<f32> = Field::data('B');
}

pub(crate) fn restoration(cx: &Context) -> Gift {
    Gift { life: cx.get(LIFE), mana: cx.get(MANA) }
}

impl Ability for RestorationPotion {
    const CODE: Rawcode = rawcode!("AIre");
    const COLUMNS: &[NamedColumn] = RESTORATION_COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        restoration(cx).check(cx, cx.caster())
    }

    fn cast(cx: &mut Context, (): ()) {
        restoration(cx).give(cx, cx.caster());
        present(cx, [cx.caster()]);
    }
}
