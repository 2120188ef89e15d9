use ability_api::prelude::*;
use warcraft_common::present;

/// Heals its user, who must be hurt.
pub(crate) struct HealingPotion;

columns! {
    const AMOUNT: Field<f32> = Field::data('A');
}

impl Ability for HealingPotion {
    const CODE: Rawcode = rawcode!("AIhe");
    const COLUMNS: &[NamedColumn] = COLUMNS;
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
