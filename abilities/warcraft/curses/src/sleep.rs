use ability_api::prelude::*;
use warcraft_common::Invulnerable;

use crate::affliction::afflict;

/// Puts a unit to sleep. At first it is invulnerable, and after that any damage wakes it. Nobody attacks it without
/// an order.
pub(crate) struct Sleep;

columns! {
    const INVULNERABLE_TIME: Field<Millis> = Field::data('A');
}

impl Ability for Sleep {
    const CODE: Rawcode = rawcode!("AUsl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Sleeping>(), Export::status::<Invulnerable>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        afflict(cx, target, Sleeping);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Sleeping;

impl Status for Sleeping {
    const NAME: &str = "sleeping";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HARMFUL).impose(Conditions::STUNNED | Conditions::IGNORED);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.animate("sleep");
        if cx.get(INVULNERABLE_TIME) > Millis::ZERO {
            cx.apply_with(cx.holder(), Invulnerable, Terms::default().buff(1).while_this_lasts());
            cx.tick_after(INVULNERABLE_TIME);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.release(cx.holder());
    }

    fn damaged(&mut self, cx: &mut Context, _: Hit) {
        // A hit that came just before the spell is heard of after it.
        if !cx.is_in(cx.holder(), Conditions::INVULNERABLE) {
            cx.stop();
        }
    }
}
