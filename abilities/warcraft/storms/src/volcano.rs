use std::f32::consts::TAU;

use ability_api::prelude::*;
use warcraft_common::{Stunned, gap, reached, stun};

use crate::pulse::{Decoy, is_mobile, structure_factor};

/// Raises a volcano, the destructable in `UnitID`, for as long as it is channelled. It erupts at once and then at each
/// interval, stunning friend and foe. Its physical damage is full within half of `Area`, and less further out.
pub(crate) struct Volcano;

columns! {
    /// How many rings of rocks are drawn for each eruption.
    const ROCK_RINGS: Field<u32> = Field::data('A');
    const WAVES: Field<u32> = Field::data('B');
    const INTERVAL: Field<Millis> = Field::data('C');
    const STRUCTURE_FACTOR: Field<f32> = Field::data('D');
    const DAMAGE: Field<f32> = Field::data('E');
    const OUTER_SHARE: Field<f32> = Field::data('F');
}
const ROCKS_IN_A_RING: u32 = 6;
const MOST_RINGS: u32 = 6;

impl Ability for Volcano {
    const CODE: Rawcode = rawcode!("ANvc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] =
        &[Export::task::<Eruption>(), Export::missile::<Decoy>(), Export::status::<Stunned>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.channel(Millis::ZERO, Eruption { at, ..Eruption::default() }, Millis::FOREVER);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Eruption {
    at: Point,
    waves: u32,
    cone: Unit,
}

impl Eruption {
    fn strike(&self, cx: &mut Context) {
        let radius = cx.get(Field::AREA);
        for unit in reached(cx, self.at, radius).into_iter().filter(|&unit| unit != self.cone) {
            let is_near = gap(cx, unit, self.at) <= Some(radius / 2.0);
            let share = if is_near { 1.0 } else { cx.get(OUTER_SHARE) };
            let amount = cx.get(DAMAGE) * share * structure_factor(cx, unit, STRUCTURE_FACTOR);
            cx.damage(unit, Damage::new(amount, AttackType::Spells, DamageKind::Physical));
            if is_mobile(cx, unit) {
                stun(cx, unit);
            }
        }
    }

    fn hurl_rocks(&self, cx: &mut Context) {
        let rings = cx.get(ROCK_RINGS).min(MOST_RINGS);
        for ring in 1..=rings {
            let distance = cx.get(Field::AREA) * ring as f32 / rings as f32;
            for rock in 0..ROCKS_IN_A_RING {
                let turn = (rock as f32 + ring as f32 / 2.0) / ROCKS_IN_A_RING as f32;
                cx.launch_from(self.at, self.at + Point::polar(distance, turn * TAU), Decoy);
            }
        }
        cx.sound(self.at);
    }
}

impl Task for Eruption {
    const NAME: &str = "volcano";

    fn start(&mut self, cx: &mut Context) {
        let cone = cx.get(Field::UNIT).and_then(|kind| cx.create_destructable(kind, self.at));
        self.cone = cone.unwrap_or_default();
        cx.show_lasting(Slot::Area, self.at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        if self.waves < cx.get(WAVES) {
            self.hurl_rocks(cx);
            self.strike(cx);
            self.waves += 1;
        }
        if self.waves < cx.get(WAVES) { Next::after(INTERVAL) } else { Next::Stop }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        cx.remove_unit(self.cone);
        cx.show(Slot::Special, self.at);
    }
}
