use ability_api::prelude::*;

use crate::passenger::{self, Inside};

/// Holds the unit that its holder has devoured, and hurts it each second until it dies and leaves no corpse. If the
/// holder dies first, the victim comes out alive.
///
/// It holds one at a time, which must match its mask and whose `cargoSize` must be within its capacity. A victim that
/// is let out in deep water drowns, unless it can swim or there is land within `Area`.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Stomach {
    pub(crate) victim: Option<Unit>,
}

columns! {
    pub(crate) const CAPACITY: Field<f32> = Field::data('A');
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('B');
    pub(crate) const HIGHEST_CREEP_LEVEL: Field<u32> = Field::data('C').optional();
}

impl Passive for Stomach {
    const CODE: Rawcode = rawcode!("Advc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Inside>()];
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for Stomach {
    const NAME: &str = "stomach";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        if self.victim.is_some() {
            modifiers.tick_every(Millis::SECOND);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.victim = self.victim.filter(|&victim| passenger::is_inside(cx, victim, cx.holder()));
        if let Some(victim) = self.victim {
            cx.damage(victim, Damage::enhanced(cx.get(DAMAGE_PER_SECOND)));
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        passenger::spill(cx, cx.holder(), self.victim.as_slice(), cx.get(Field::AREA));
    }
}

/// Shows that its holder has a unit inside.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Digesting;

impl Status for Digesting {
    const NAME: &str = "digesting";
}
