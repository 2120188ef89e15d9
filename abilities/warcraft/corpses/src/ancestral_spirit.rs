use ability_api::prelude::*;

use crate::search::{check_found, corpses_within};

/// Brings the nearest dead tauren within its range back to life, with shares of its life and mana. It never raises a hero.
pub(crate) struct AncestralSpirit;

columns! {
    const LIFE_SHARE: Field<f32> = Field::data('A');
    const MANA_SHARE: Field<f32> = Field::data('B');
}

impl Ability for AncestralSpirit {
    const CODE: Rawcode = rawcode!("Aast");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        check_found(nearest_tauren(cx))
    }

    fn cast(cx: &mut Context, (): ()) {
        let Some(tauren) = nearest_tauren(cx) else { return };
        cx.revive(tauren);
        let share_of = |stat, share| cx.stat(tauren, stat).unwrap_or(0.0) * cx.get(share);
        let (life, mana) =
            (share_of(Stat::MaxLife, LIFE_SHARE), share_of(Stat::MaxMana, MANA_SHARE));
        cx.set_life(tauren, life.max(1.0));
        cx.set_mana(tauren, mana);
        cx.show(Slot::Caster, cx.caster());
        cx.show(Slot::Target, tauren);
        cx.sound(tauren);
    }
}

fn nearest_tauren(cx: &Context) -> Option<Unit> {
    corpses_within(cx, cx.get(Field::RANGE)).into_iter().find(|&unit| cx.is(unit, Traits::TAUREN))
}
