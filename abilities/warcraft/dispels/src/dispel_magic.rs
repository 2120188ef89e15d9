use ability_api::prelude::*;

/// Dispels everyone in an area, and hurts the summoned.
pub(crate) struct DispelMagic;

columns! {
    const MANA_LOSS: Field<f32> = Field::data('A').optional();
    const SUMMON_DAMAGE: Field<f32> = Field::data('B');
}

impl Ability for DispelMagic {
    const CODE: Rawcode = rawcode!("Adis");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.show(Slot::Special, at);
        cx.sound(at);
        for unit in cx.targets_in(at, cx.get(Field::AREA)) {
            cx.dispel(unit);
            cx.drain_mana(unit, cx.get(MANA_LOSS));
            if cx.is(unit, Traits::SUMMONED) {
                cx.damage(unit, Damage::spell(cx.get(SUMMON_DAMAGE)));
            }
        }
    }
}
