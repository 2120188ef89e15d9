use ability_api::prelude::*;

use crate::affliction::{afflict, choose_enemy, is_in_a_fight, slow_down};

/// Takes away shares of a unit's speed and attack rate.
///
/// On autocast it picks an enemy that is in a fight, or any enemy if the row says always.
pub(crate) struct Slow;

columns! {
    const SPEED_LOST: Field<f32> = Field::data('A');
    const ATTACK_RATE_LOST: Field<f32> = Field::data('B');
    const ALWAYS_AUTOCAST: Field<bool> = Field::data('C').optional();
}

impl Ability for Slow {
    const CODE: Rawcode = rawcode!("Aslo");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Slowed>()];
    const SWITCH: Switch = Switch::Autocast;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        afflict(cx, target, Slowed);
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        choose_enemy::<Slowed>(cx, |unit| cx.get(ALWAYS_AUTOCAST) || is_in_a_fight(cx, unit))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Slowed;

impl Status for Slowed {
    const NAME: &str = "slowed";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        slow_down(modifiers.tag(Tag::HARMFUL), row.get(SPEED_LOST), row.get(ATTACK_RATE_LOST));
    }
}
