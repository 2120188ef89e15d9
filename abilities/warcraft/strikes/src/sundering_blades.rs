use ability_api::prelude::*;
use warcraft_common::takes_effect;

/// Attacks deal more to units of one defence type.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SunderingBlades;

columns! {
    const FLAT_BONUS: Field<f32> = Field::data('A').optional();
    const BONUS_SHARE: Field<f32> = Field::data('B').optional();
    /// An index into [`DEFENSE_TYPES`].
    const DEFENSE_TYPE: Field<usize> = Field::data('C');
}

const DEFENSE_TYPES: [DefenseType; 8] = [
    DefenseType::Small,
    DefenseType::Medium,
    DefenseType::Large,
    DefenseType::Fortified,
    DefenseType::Normal,
    DefenseType::Hero,
    DefenseType::Divine,
    DefenseType::None,
];

impl Passive for SunderingBlades {
    const CODE: Rawcode = rawcode!("Aaab");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for SunderingBlades {
    const NAME: &str = "sundering-blades";

    fn apply(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Caster, cx.holder());
    }

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        let sundered = DEFENSE_TYPES.get(cx.get(DEFENSE_TYPE)).copied();
        if takes_effect(cx, hit.target) && cx.defense_type(hit.target) == sundered {
            hit.damage.amount += hit.damage.amount * cx.get(BONUS_SHARE) + cx.get(FLAT_BONUS);
            cx.show(Slot::Special, hit.target);
        }
    }
}
