use ability_api::prelude::*;
use warcraft_common::reached;

use crate::pulse::structure_factor;

/// Rains lightning on an area for as long as it is channelled.
pub(crate) struct Monsoon;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    pub(crate) const INTERVAL: Field<Millis> = Field::data('B');
    const SHARE_TO_STRUCTURES: Field<f32> = Field::data('C');
}

impl Ability for Monsoon {
    const CODE: Rawcode = rawcode!("ANmo");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::task::<Storm>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.channel(INTERVAL, Storm { at }, Field::DURATION);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Storm {
    at: Point,
}

impl Task for Storm {
    const NAME: &str = "monsoon";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, self.at);
        cx.sound(self.at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        strike(cx, self.at.into(), Damage::spell)
    }
}

/// One wave on everyone in the area, with no cap.
pub(crate) fn strike(cx: &mut Context, centre: Place, kind: fn(f32) -> Damage) -> Next {
    for unit in reached(cx, centre, cx.get(Field::AREA)) {
        cx.damage(unit, kind(cx.get(DAMAGE) * structure_factor(cx, unit, SHARE_TO_STRUCTURES)));
        cx.show(Slot::Target, unit);
    }
    Next::after(INTERVAL)
}
