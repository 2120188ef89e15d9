use ability_api::prelude::*;

use crate::morph::change_type;

/// Changes the type of a unit that gains it, for good, and is then gone.
///
/// There is no research, so a row that needs any does nothing. Every stock row does; maps make rows that need none.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Chaos;

columns! {
    const NEW_TYPE: Field<Option<Rawcode>> = Field::UNIT;
}

impl Passive for Chaos {
    const CODE: Rawcode = rawcode!("Acha");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for Chaos {
    const NAME: &str = "chaos";

    /// It waits for the timers, since two types that lead to each other would otherwise change without end.
    fn apply(&mut self, cx: &mut Context) {
        if !cx.row().needs_research() {
            cx.tick_after(Millis(1));
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if cx.get(NEW_TYPE).is_some_and(|new_type| change_type(cx, new_type)) {
            cx.set_ability_level(cx.holder(), cx.alias(), 0);
        }
    }
}
