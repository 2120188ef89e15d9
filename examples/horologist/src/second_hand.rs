use std::f32::consts::TAU;

use ability_api::prelude::*;

/// Lays a clock on the ground. Its hand sweeps round once from twelve, and cuts each foe that it passes.
pub struct SecondHand;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
}
const TWELVE: Point = Point::new(0.0, 1.0);
/// Entries of the row's `Areaeffectart`.
const FACE: u32 = 0;
const HAND: u32 = 1;

impl Ability for SecondHand {
    const CODE: Rawcode = rawcode!("Xhsh");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Sweep>()];
    type Target = Point;

    fn cast(cx: &mut Context, centre: Point) {
        cx.sound(centre);
        cx.after(Millis::ZERO, Sweep { centre, ..Sweep::default() });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Sweep {
    centre: Point,
    /// In radians, clockwise.
    swept: f32,
    /// Nobody is cut twice, even by running ahead of the hand.
    cut: Vec<Unit>,
    hand: Effect,
}

impl Task for Sweep {
    const NAME: &str = "second-hand";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting_entry(Slot::Area, FACE, self.centre);
        self.hand = cx.show_lasting_entry(Slot::Area, HAND, self.centre);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let passing = self.swept..=TAU * cx.elapsed().fraction_of(cx.get(Field::DURATION));
        self.swept = *passing.end();
        cx.set_effect_facing(self.hand, TWELVE.turned(-self.swept).angle());

        for unit in cx.targets_in(self.centre, cx.get(Field::AREA)) {
            let hour = cx.position(unit).map(|at| (at - self.centre).angle_to(TWELVE));
            if hour.is_some_and(|hour| passing.contains(&hour)) && !self.cut.contains(&unit) {
                self.cut.push(unit);
                cx.damage(unit, Damage::spell(cx.get(DAMAGE)));
                cx.show(Slot::Target, unit);
            }
        }
        if self.swept < TAU { Next::After(Millis::ZERO) } else { Next::Stop }
    }
}
