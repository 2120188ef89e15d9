use ability_api::prelude::*;
use warcraft_common::{hurt_summon, reached};

columns! {
    pub(crate) const MANA_LOSS: Field<f32> = Field::data('A').optional();
    pub(crate) const SUMMON_DAMAGE: Field<f32> = Field::data('B');
}

/// Declares an ability that [dispels an area](dispel_area).
macro_rules! area_dispel {
    ($(#[$doc:meta])* $ability:ident, $code:literal) => {
        $(#[$doc])*
        pub(crate) struct $ability;

        impl Ability for $ability {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const CLASS: SpellClass = SpellClass::Magic;
            type Target = Point;

            fn cast(cx: &mut Context, at: Point) {
                dispel_area(cx, at);
            }
        }
    };
}

area_dispel! {
    /// Removes good and bad spells from everyone in an area, and hurts the summoned and illusions. A row can also
    /// drain mana.
    DispelMagic, "Adis"
}

area_dispel! {
    /// The first Disenchant: Dispel Magic whose mask takes only enemies.
    Disenchant, "Adch"
}

area_dispel! {
    /// Dispel Magic as a wand, a staff or a rune has it.
    ItemDispel, "AIdi"
}

/// Dispels, drains and hurts those round a point, with the row's art and sound.
pub(crate) fn dispel_area(cx: &mut Context, at: Point) {
    cx.show(Slot::Effect, at);
    cx.show(Slot::Special, at);
    cx.sound(at);
    for unit in units_reached(cx, at) {
        cx.show(Slot::Target, unit);
        cx.dispel(unit);
        cx.drain_mana(unit, cx.get(MANA_LOSS));
        hurt_summon(cx, unit, cx.get(SUMMON_DAMAGE));
    }
}

/// Those in the row's `Area`, but for trees. Most dispels' masks name those, and they hold no spells.
pub(crate) fn units_reached(cx: &Context, at: Point) -> Vec<Unit> {
    let mut units = reached(cx, at, cx.get(Field::AREA));
    units.retain(|&unit| !cx.is(unit, Traits::DESTRUCTABLE));
    units
}
