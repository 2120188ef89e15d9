use ability_api::prelude::*;
use warcraft_common::reached;

use crate::pulse::structure_factor;

/// Heals the caster and the friends round it for as long as it is channelled. It passes machines by, other than
/// structures that the mask names.
pub(crate) struct Tranquility;

columns! {
    const HEALING: Field<f32> = Field::data('A');
    const INTERVAL: Field<Millis> = Field::data('B');
    const SHARE_TO_STRUCTURES: Field<f32> = Field::data('C');
}

impl Ability for Tranquility {
    const CODE: Rawcode = rawcode!("AEtq");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Rain>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.channel(INTERVAL, Rain, Field::DURATION);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Rain;

impl Task for Rain {
    const NAME: &str = "tranquility";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, cx.caster());
        cx.sound(cx.caster());
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        for unit in reached(cx, cx.caster(), cx.get(Field::AREA)) {
            if cx.is(unit, Traits::MECHANICAL) && !cx.is(unit, Traits::STRUCTURE) {
                continue;
            }
            let healing = cx.get(HEALING) * structure_factor(cx, unit, SHARE_TO_STRUCTURES);
            if cx.heal(unit, healing) > 0.0 {
                cx.show(Slot::Target, unit);
            }
        }
        Next::after(INTERVAL)
    }
}
