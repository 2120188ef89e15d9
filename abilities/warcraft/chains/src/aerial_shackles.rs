use ability_api::prelude::*;

use crate::tether::{Tethered, duration_field, holds, while_channelled};

/// Holds a flyer helpless and damages it each second, for as long as it is channelled.
pub(crate) struct AerialShackles;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
}
const CASTER_BUFF: u32 = 0;
const TARGET_BUFF: u32 = 1;

impl Ability for AerialShackles {
    const CODE: Rawcode = rawcode!("Amls");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] =
        &[Export::task::<Leash>(), Export::status::<Shackled>(), Export::status::<Tethered>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.channel(Millis::SECOND, Leash { target }, duration_field(cx, target));
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Leash {
    target: Unit,
}

impl Task for Leash {
    const NAME: &str = "aerial-shackles";

    fn start(&mut self, cx: &mut Context) {
        cx.apply_with(cx.caster(), Tethered, while_channelled(CASTER_BUFF));
        cx.apply_with(self.target, Shackled, while_channelled(TARGET_BUFF));
        cx.lasting_lightning(0, cx.caster(), self.target);
        cx.sound(self.target);
    }

    /// The target leaves this when it dies, or when the mask no longer accepts it.
    fn area(&self, _: Row<'_>) -> Option<Area> {
        Some(Area::at(self.target, 1.0))
    }

    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        if unit == self.target {
            cx.stop();
        }
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        if !holds(cx, self.target) {
            return Next::Stop;
        }
        cx.damage(self.target, Damage::spell(cx.get(DAMAGE_PER_SECOND)));
        Next::After(Millis::SECOND)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Shackled;

impl Status for Shackled {
    const NAME: &str = "shackled";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED);
    }
}
