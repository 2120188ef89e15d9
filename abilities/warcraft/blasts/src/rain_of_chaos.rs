use std::f32::consts::TAU;

use ability_api::prelude::*;

/// Casts another ability, Inferno in the stock row, at random spots in an area: once at first, and again every `Dur`.
pub(crate) struct RainOfChaos;

columns! {
    const ABILITY: Field<Option<Rawcode>> = Field::data('A');
    const CASTS: Field<u32> = Field::data('B');
}
/// No row casts more, whatever it says.
const MOST_CASTS: u32 = 256;

impl Ability for RainOfChaos {
    const CODE: Rawcode = rawcode!("ANrc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Rain>()];
    type Target = Point;

    fn cast(cx: &mut Context, centre: Point) {
        cx.show(Slot::Area, centre);
        cx.sound(centre);
        cx.after(Millis::ZERO, Rain { centre, casts: 0 });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Rain {
    centre: Point,
    casts: u32,
}

impl Task for Rain {
    const NAME: &str = "rain-of-chaos";

    fn run(&mut self, cx: &mut Context) -> Next {
        let wanted = cx.get(CASTS).min(MOST_CASTS);
        // A rain of rains would never end.
        let alias = cx.get(ABILITY).filter(|&alias| cx.code_of(alias) != Some(RainOfChaos::CODE));
        let Some(alias) = alias.filter(|_| self.casts < wanted) else { return Next::Stop };

        let distance = cx.get(Field::AREA) * cx.random().sqrt();
        let at = self.centre + Point::polar(distance, cx.random() * TAU);
        cx.invoke(cx.caster(), alias, cx.level(), Some(at.into()));
        self.casts += 1;
        if self.casts < wanted { Next::after(Field::DURATION) } else { Next::Stop }
    }
}
