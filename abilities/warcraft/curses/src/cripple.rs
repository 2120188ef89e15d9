use ability_api::prelude::*;

use crate::affliction::{afflict, slow_down};

/// Takes away shares of a unit's speed, attack rate and damage.
pub(crate) struct Cripple;

columns! {
    const SPEED_LOST: Field<f32> = Field::data('A');
    const ATTACK_RATE_LOST: Field<f32> = Field::data('B');
    const DAMAGE_LOST: Field<f32> = Field::data('C');
}

impl Ability for Cripple {
    const CODE: Rawcode = rawcode!("Acri");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Crippled>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        afflict(cx, target, Crippled);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Crippled;

impl Status for Crippled {
    const NAME: &str = "crippled";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HARMFUL).add_share(Stat::AttackDamage, -row.get(DAMAGE_LOST));
        slow_down(modifiers, row.get(SPEED_LOST), row.get(ATTACK_RATE_LOST));
    }
}
