use ability_api::prelude::*;
use warcraft_common::is_unrivalled;

/// Takes a share off the damage of spells, but not of magic attacks. Of several, only the strongest does. A row can
/// also add to its bearer's attack damage.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct RunedBracers;

columns! {
    const DAMAGE_BONUS: Field<f32> = Field::data('A').optional();
    const REDUCTION: Field<f32> = Field::data('B');
}

impl Passive for RunedBracers {
    const CODE: Rawcode = rawcode!("AIsr");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for RunedBracers {
    const NAME: &str = "runed-bracers";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if row.get(DAMAGE_BONUS) != 0.0 {
            modifiers.add(Stat::AttackDamage, row.get(DAMAGE_BONUS));
        }
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        let is_spell = hit.damage.attack_type == AttackType::Spells;
        if is_spell && is_unrivalled(cx, Self::CODE, REDUCTION) {
            hit.damage.amount *= 1.0 - cx.get(REDUCTION);
            // Maps tell spells from attacks by a reduction of 2, which makes their damage negative.
            hit.can_heal = true;
        }
    }
}
