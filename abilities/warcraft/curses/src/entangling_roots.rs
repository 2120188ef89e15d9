use ability_api::prelude::*;

use crate::affliction::{afflict, expose};

/// Holds a unit where it stands, and hurts it each second. It cannot attack or hide, and its channel is broken, but
/// it can still cast.
pub(crate) struct EntanglingRoots;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
}

impl Ability for EntanglingRoots {
    const CODE: Rawcode = rawcode!("AEer");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Entangled>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        afflict(cx, target, Entangled);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Entangled;

impl Status for Entangled {
    const NAME: &str = "entangled";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HARMFUL)
            .impose(Conditions::ROOTED | Conditions::DISARMED)
            .tick_every(Millis::SECOND);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.interrupt(cx.holder());
        expose(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.damage(cx.holder(), Damage::spell(cx.get(DAMAGE_PER_SECOND)));
    }
}
