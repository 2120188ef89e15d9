use ability_api::prelude::*;

/// Shows an area, and the invisible in it, for a while, whatever becomes of the caster.
pub(crate) struct FarSight;

columns! {
    /// Bit 0 is invisible units.
    const DETECTION: Field<u32> = Field::data('A');
}

impl Ability for FarSight {
    const CODE: Rawcode = rawcode!("AOfs");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Sight>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.after(Field::DURATION, Sight { at });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Sight {
    at: Point,
}

impl Task for Sight {
    const NAME: &str = "far-sight";

    fn start(&mut self, cx: &mut Context) {
        cx.reveal(cx.player(), self.at, cx.get(Field::AREA), cx.get(DETECTION) & 1 != 0);
        cx.show_lasting(Slot::Area, self.at);
        cx.sound(self.at);
    }

    fn run(&mut self, _: &mut Context) -> Next {
        Next::Stop
    }
}
