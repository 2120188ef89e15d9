use ability_api::prelude::*;

use crate::affliction::{afflict, slow_down};

/// Makes a friend or a foe ethereal, and slows it. It can cast but not attack, and only magic can hurt it.
pub(crate) struct Banish;

columns! {
    const SPEED_LOST: Field<f32> = Field::data('A');
    const ATTACK_RATE_LOST: Field<f32> = Field::data('B').optional();
}

impl Ability for Banish {
    const CODE: Rawcode = rawcode!("AHbn");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Banished>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        afflict(cx, target, Banished);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Banished;

impl Status for Banished {
    const NAME: &str = "banished";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HARMFUL).impose(Conditions::ETHEREAL);
        slow_down(modifiers, row.get(SPEED_LOST), row.get(ATTACK_RATE_LOST));
    }
}
