use ability_api::prelude::*;

use crate::affliction::{afflict, slow_down};

/// Burns a unit at each period, takes away a share of its damage, and keeps it from casting and from using items.
pub(crate) struct SoulBurn;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const PERIOD: Field<Millis> = Field::data('B');
    const DAMAGE_LOST: Field<f32> = Field::data('C');
    const SPEED_LOST: Field<f32> = Field::data('D').optional();
    const ATTACK_RATE_LOST: Field<f32> = Field::data('E').optional();
}

impl Ability for SoulBurn {
    const CODE: Rawcode = rawcode!("ANso");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<SoulBurning>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        afflict(cx, target, SoulBurning);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct SoulBurning;

impl Status for SoulBurning {
    const NAME: &str = "soul-burn";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HARMFUL)
            .impose(Conditions::SILENCED | Conditions::MUTED)
            .add_share(Stat::AttackDamage, -row.get(DAMAGE_LOST))
            .tick_every(row.get(PERIOD));
        slow_down(modifiers, row.get(SPEED_LOST), row.get(ATTACK_RATE_LOST));
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.damage(cx.holder(), Damage::spell(cx.get(DAMAGE)));
    }
}
