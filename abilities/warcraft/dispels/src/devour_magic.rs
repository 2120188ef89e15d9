use ability_api::prelude::*;
use warcraft_common::{dispel, hurt_summon};

use crate::dispel_magic::units_reached;

/// Dispels an area and hurts the summoned there. The caster gains life and mana for each unit that lost a spell, and
/// for each spell. A row can leave friends their good spells.
pub(crate) struct DevourMagic;

columns! {
    const LIFE_PER_UNIT: Field<f32> = Field::data('A');
    const MANA_PER_UNIT: Field<f32> = Field::data('B');
    const LIFE_PER_SPELL: Field<f32> = Field::data('C').optional();
    const MANA_PER_SPELL: Field<f32> = Field::data('D').optional();
    const SUMMON_DAMAGE: Field<f32> = Field::data('E');
    const SPARES_FRIENDS_SPELLS: Field<bool> = Field::data('F').optional();
}

impl Ability for DevourMagic {
    const CODE: Rawcode = rawcode!("Advm");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::missile::<Morsel>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        let caster = cx.caster();
        cx.show(Slot::Special, at);
        cx.sound(at);
        for unit in units_reached(cx, at) {
            let keeps_good_spells = cx.get(SPARES_FRIENDS_SPELLS) && cx.is_friend(unit);
            let spells = dispel(cx, unit, |status| status.is_harmful || !keeps_good_spells) as f32;
            if spells > 0.0 {
                cx.heal(caster, cx.get(LIFE_PER_UNIT) + cx.get(LIFE_PER_SPELL) * spells);
                cx.restore_mana(caster, cx.get(MANA_PER_UNIT) + cx.get(MANA_PER_SPELL) * spells);
                cx.launch_from(unit, caster, Morsel);
            }
            hurt_summon(cx, unit, cx.get(SUMMON_DAMAGE));
        }
    }
}

/// Shows the magic going to the caster, who has had its gain already.
#[derive(Default, Serialize, Deserialize)]
struct Morsel;

impl Missile for Morsel {
    const NAME: &str = "devoured-magic";

    fn land(&mut self, cx: &mut Context, at: Place) {
        cx.show(Slot::Caster, at);
    }
}
