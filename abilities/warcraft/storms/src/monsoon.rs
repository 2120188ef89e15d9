use ability_api::prelude::*;

/// Rains lightning on an area for as long as it is channelled.
pub(crate) struct Monsoon;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const INTERVAL: Field<Millis> = Field::data('B');
    const SHARE_TO_STRUCTURES: Field<f32> = Field::data('C');
}

impl Ability for Monsoon {
    const CODE: Rawcode = rawcode!("ANmo");
    const COLUMNS: &[NamedColumn] = COLUMNS;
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
        for unit in cx.targets_in(self.at, cx.get(Field::AREA)) {
            let share =
                if cx.is(unit, Traits::STRUCTURE) { cx.get(SHARE_TO_STRUCTURES) } else { 1.0 };
            cx.damage(unit, Damage::spell(cx.get(DAMAGE) * share));
            cx.show(Slot::Target, unit);
        }
        Next::AfterField(INTERVAL)
    }
}
