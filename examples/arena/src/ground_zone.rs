use ability_api::prelude::*;

/// Turns the ground to mud for a time. Foes are slowed from when they step in until they step out.
pub struct Mudflat;

columns! {
    const SLOW: Field<f32> = Field::data('A');
}

impl Ability for Mudflat {
    const CODE: Rawcode = rawcode!("Xagz");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Mud>(), Export::status::<Wading>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Point;

    fn cast(cx: &mut Context, centre: Point) {
        cx.sound(centre);
        cx.after(Field::DURATION, Mud { centre });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Mud {
    centre: Point,
}

impl Task for Mud {
    const NAME: &str = "mud";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, self.centre);
    }

    fn area(&self, row: Row<'_>) -> Option<Area> {
        Some(Area::at(self.centre, row.get(Field::AREA)))
    }

    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        cx.apply_with(unit, Wading, Terms::default().while_this_lasts());
    }

    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        cx.release(unit);
    }

    /// Its time is up. The art and the statuses end with it.
    fn run(&mut self, _: &mut Context) -> Next {
        Next::Stop
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Wading;

impl Status for Wading {
    const NAME: &str = "wading";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add_share(Stat::MoveSpeed, -row.get(SLOW));
    }
}
