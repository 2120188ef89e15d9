use ability_api::prelude::*;

use crate::blessing::{bless, choose_friend};

/// Adds to a friend's damage, armour and regeneration. On autocast it picks the nearest one that is fighting.
pub(crate) struct InnerFire;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const ARMOR: Field<f32> = Field::data('B');
    const AUTOCAST_RANGE: Field<f32> = Field::data('C');
    const LIFE_REGEN: Field<f32> = Field::data('D').optional();
}

impl Ability for InnerFire {
    const CODE: Rawcode = rawcode!("Ainf");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Inspired>()];
    const SWITCH: Switch = Switch::Autocast;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        bless(cx, target, Inspired);
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        choose_friend::<Inspired>(cx, cx.get(AUTOCAST_RANGE))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Inspired;

impl Status for Inspired {
    const NAME: &str = "inner-fire";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HELPFUL)
            .add_share(Stat::AttackDamage, row.get(DAMAGE))
            .add(Stat::Armor, row.get(ARMOR))
            .add(Stat::LifeRegen, row.get(LIFE_REGEN));
    }
}
