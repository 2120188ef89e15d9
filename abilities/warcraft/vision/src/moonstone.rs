use ability_api::prelude::*;

/// Makes it another time of day for a while, for every player. The stock row's is midnight. The clock runs on meanwhile.
pub(crate) struct Moonstone;

columns! {
    const HOUR: Field<f32> = Field::data('A').optional();
    const MINUTE: Field<f32> = Field::data('B').optional();
}

impl Ability for Moonstone {
    const CODE: Rawcode = rawcode!("AIct");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Eclipse>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.show(Slot::Caster, cx.caster());
        cx.sound(cx.caster());
        cx.after(Field::DURATION, Eclipse);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Eclipse;

impl Task for Eclipse {
    const NAME: &str = "eclipse";

    fn start(&mut self, cx: &mut Context) {
        cx.hold_hour(cx.get(HOUR) + cx.get(MINUTE) / 60.0);
    }
}
