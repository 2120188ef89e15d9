use ability_api::prelude::*;
use warcraft_common::reached;

use crate::silence::{self, hinder, makes_miss};

/// Throws a keg that drenches the enemies round its target. They are slowed, some of their attacks miss, and Breath
/// of Fire sets them alight. Its columns are those of Silence.
pub(crate) struct DrunkenHaze;

/// How Breath of Fire knows whom to ignite.
const FLAMMABLE: Tag = Tag::new("drunken-haze");

impl Ability for DrunkenHaze {
    const CODE: Rawcode = rawcode!("ANdh");
    const COLUMNS: &[NamedColumn] = silence::COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const BLOCKING: Blocking = Blocking::AtImpact;
    const USES: &[Export] = &[Export::missile::<Keg>(), Export::status::<Drenched>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Keg);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Keg;

impl Missile for Keg {
    const NAME: &str = "drunken-haze-keg";

    fn land(&mut self, cx: &mut Context, at: Place) {
        cx.show(Slot::Effect, at);
        cx.sound(at);
        for unit in reached(cx, at, cx.get(Field::AREA)) {
            cx.apply(unit, Drenched);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Drenched;

impl Status for Drenched {
    const NAME: &str = "drenched";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        hinder(row, modifiers.tag(FLAMMABLE));
    }

    fn miss(&mut self, cx: &mut Context, hit: Hit) -> bool {
        makes_miss(cx, hit)
    }
}
