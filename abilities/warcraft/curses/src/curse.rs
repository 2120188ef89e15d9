use ability_api::prelude::*;

use crate::affliction::{afflict, choose_enemy, is_in_a_fight, misses};

/// Makes a share of a unit's attacks miss. On autocast it picks an armed enemy that is in a fight.
pub(crate) struct Curse;

columns! {
    const MISS_CHANCE: Field<f32> = Field::data('A');
}

impl Ability for Curse {
    const CODE: Rawcode = rawcode!("Acrs");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Cursed>()];
    const SWITCH: Switch = Switch::Autocast;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        afflict(cx, target, Cursed);
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        let is_armed = |unit| cx.stat(unit, Stat::AcquisitionRange) > Some(0.0);
        choose_enemy::<Cursed>(cx, |unit| is_in_a_fight(cx, unit) && is_armed(unit))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Cursed;

impl Status for Cursed {
    const NAME: &str = "cursed";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HARMFUL);
    }

    fn miss(&mut self, cx: &mut Context, hit: Hit) -> bool {
        misses(cx, hit, MISS_CHANCE)
    }
}
