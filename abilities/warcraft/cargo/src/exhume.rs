use ability_api::prelude::*;

use crate::corpse_hold::{self, Corpse};

/// Puts a corpse in its holder's corpse hold each `Dur`, while that has room and fewer than `most_corpses` of the type.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Exhume;

columns! {
    const MOST_CORPSES: Field<usize> = Field::data('A');
    const CORPSE_TYPE: Field<Option<Rawcode>> = Field::UNIT;
}

impl Passive for Exhume {
    const CODE: Rawcode = rawcode!("Aexh");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for Exhume {
    const NAME: &str = "exhume";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(row.get(Field::DURATION));
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(unit_type) = cx.get(CORPSE_TYPE) else { return };
        let held = corpse_hold::corpses(cx).iter().filter(|it| it.unit_type == unit_type).count();
        if held < cx.get(MOST_CORPSES) && !cx.is(cx.holder(), Traits::ILLUSION) {
            corpse_hold::stow(cx, Corpse { unit_type, owner: cx.player() });
        }
    }
}
