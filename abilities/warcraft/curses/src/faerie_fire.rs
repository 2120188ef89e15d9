use ability_api::prelude::*;

use crate::affliction::{afflict, choose_enemy, expose, is_in_a_fight};

/// Lowers a unit's armour, and shows it to the caster's side wherever it goes, even if it turns invisible.
///
/// On autocast it picks an enemy that is in a fight, or any enemy if the row says always.
pub(crate) struct FaerieFire;

columns! {
    const ARMOR_LOST: Field<f32> = Field::data('A');
    const ALWAYS_AUTOCAST: Field<bool> = Field::data('B').optional();
}

impl Ability for FaerieFire {
    const CODE: Rawcode = rawcode!("Afae");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Outlined>()];
    const SWITCH: Switch = Switch::Autocast;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        afflict(cx, target, Outlined);
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        choose_enemy::<Outlined>(cx, |unit| cx.get(ALWAYS_AUTOCAST) || is_in_a_fight(cx, unit))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Outlined;

impl Status for Outlined {
    const NAME: &str = "faerie-fire";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HARMFUL).add(Stat::Armor, -row.get(ARMOR_LOST));
    }

    fn apply(&mut self, cx: &mut Context) {
        expose(cx);
    }
}
