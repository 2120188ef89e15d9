use ability_api::prelude::*;

use crate::place_of_death;

columns! {
    const COUNT: Field<u32> = Field::data('A');
    const UNIT_TYPE: Field<Option<Rawcode>> = Field::data('B');
}

/// No death spawns more, whatever its row says.
const MOST: u32 = 64;

macro_rules! spawn_on_death {
    ($(#[$doc:meta])* $type:ident, $code:literal, $name:literal) => {
        $(#[$doc])*
        #[derive(Default, Serialize, Deserialize)]
        pub(crate) struct $type;

        impl Passive for $type {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const CLASS: SpellClass = SpellClass::Physical;
        }

        impl Status for $type {
            const NAME: &str = $name;

            fn end(&mut self, cx: &mut Context, why: End) {
                spawn(cx, why);
            }
        }
    };
}

spawn_on_death! {
    /// When its unit dies, a skeleton rises in its place for the same owner. It is no summon, and has no time limit.
    SpawnSkeleton, "Asod", "spawn-skeleton"
}

spawn_on_death! {
    /// When its unit dies, spiderlings hatch in its place for the same owner. They are no summons, and have no time limit.
    SpawnSpiderlings, "Assp", "spawn-spiderlings"
}

spawn_on_death! {
    /// When its unit dies, spiders or smaller hydras take its place for the same owner. They are no summons, and have no
    /// time limit.
    SpawnSpiders, "Aspd", "spawn-spiders"
}

fn spawn(cx: &mut Context, why: End) {
    let Some((at, unit_type)) = place_of_death(cx, why).zip(cx.get(UNIT_TYPE)) else { return };
    for _ in 0..cx.get(COUNT).min(MOST) {
        cx.create(unit_type, at);
    }
    cx.show(Slot::Effect, at);
    cx.sound(at);
}
