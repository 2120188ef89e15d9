use ability_api::prelude::*;
use warcraft_common::Streak;

/// Has a chance to take a fixed amount off an attack, before armour, down to a least amount. Spells are not reduced.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct HardenedSkin {
    streak: Streak,
}

columns! {
    const CHANCE: Field<f32> = Field::data('A');
    const LEAST_DAMAGE: Field<f32> = Field::data('B');
    const DAMAGE_IGNORED: Field<f32> = Field::data('C');
    const AGAINST_RANGED: Field<bool> = Field::data('D');
    const AGAINST_MELEE: Field<bool> = Field::data('E');
}

impl Passive for HardenedSkin {
    const CODE: Rawcode = rawcode!("Assk");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for HardenedSkin {
    const NAME: &str = "hardened-skin";

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        let applies = cx.get(if hit.is_ranged { AGAINST_RANGED } else { AGAINST_MELEE });
        if hit.is_attack && applies && self.streak.roll(cx, cx.get(CHANCE)) {
            let amount = hit.damage.amount;
            let least = cx.get(LEAST_DAMAGE).min(amount);
            hit.damage.amount = (amount - cx.get(DAMAGE_IGNORED)).max(least);
        }
    }
}
