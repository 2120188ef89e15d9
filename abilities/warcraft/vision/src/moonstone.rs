use ability_api::prelude::*;

/// Makes it another time of day for a while, for every player. The stock row's is midnight.
pub(crate) struct Moonstone;

columns! {
    const HOUR: Field<f32> = Field::data('A').optional();
    const MINUTE: Field<f32> = Field::data('B').optional();
}

const HOURS_A_DAY: f32 = 24.0;

impl Ability for Moonstone {
    const CODE: Rawcode = rawcode!("AIct");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Eclipse>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.show(Slot::Caster, cx.caster());
        cx.sound(cx.caster());
        cx.after(Field::DURATION, Eclipse::default());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Eclipse {
    /// The hours by which it has put the clock forward.
    shift: f32,
}

impl Task for Eclipse {
    const NAME: &str = "eclipse";

    fn start(&mut self, cx: &mut Context) {
        let hour = (cx.get(HOUR) + cx.get(MINUTE) / 60.0).rem_euclid(HOURS_A_DAY);
        self.shift = hour - cx.hour();
        cx.set_hour(hour, 1.0);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        cx.set_hour((cx.hour() - self.shift).rem_euclid(HOURS_A_DAY), 1.0);
        Next::Stop
    }
}
