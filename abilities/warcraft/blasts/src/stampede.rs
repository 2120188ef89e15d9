use ability_api::prelude::*;
use warcraft_common::{foes_reached, hostile_mask};

use crate::waves::aim;

/// For as long as it is channelled, beasts charge past the caster the way that it was aimed. One that meets a foe bursts
/// a moment later.
///
/// Each starts at a random spot on a line that is `Area` wide and half of that behind the caster, and runs until it is
/// `Area` ahead. The tables do not give those distances.
pub(crate) struct Stampede;

columns! {
    const BEASTS_PER_SECOND: Field<f32> = Field::data('A');
    const BEAST_RADIUS: Field<f32> = Field::data('B');
    const DAMAGE: Field<f32> = Field::data('C');
    const BURST_RADIUS: Field<f32> = Field::data('D');
    const BURST_DELAY: Field<Millis> = Field::data('E');
}
/// No row sends more, whatever it says.
const MOST_PER_SECOND: f32 = 100.0;

impl Ability for Stampede {
    const CODE: Rawcode = rawcode!("ANst");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] =
        &[Export::task::<Herd>(), Export::missile::<Beast>(), Export::task::<Burst>()];
    type Target = Point;

    fn cast(cx: &mut Context, towards: Point) {
        if let Some((centre, heading)) = aim(cx, towards.into()) {
            cx.channel(Millis::ZERO, Herd { centre, heading }, Field::DURATION);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Herd {
    centre: Point,
    heading: f32,
}

impl Task for Herd {
    const NAME: &str = "stampede";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Caster, cx.caster());
        cx.sound(self.centre);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let (rate, area) = (cx.get(BEASTS_PER_SECOND).min(MOST_PER_SECOND), cx.get(Field::AREA));
        if rate <= 0.0 {
            return Next::Stop;
        }
        let aside = (cx.random() - 0.5) * area;
        let [from, to] = [-area / 2.0, area]
            .map(|ahead| self.centre + Point::new(ahead, aside).turned(self.heading));
        cx.launch_from(from, to, Beast { from, heading: self.heading });
        Next::After(Millis::from_seconds(1.0 / rate))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Beast {
    from: Point,
    heading: f32,
}

impl Missile for Beast {
    const NAME: &str = "stampede-beast";

    fn hitbox(&self, row: Row<'_>) -> Option<Hitbox> {
        Some(Hitbox::new(row.get(BEAST_RADIUS)).targeting(hostile_mask(row)))
    }

    fn touch(&mut self, cx: &mut Context, unit: Unit) {
        let Some(victim) = cx.position(unit) else { return };
        // It bursts on its own course, level with whom it met.
        let ahead = (victim - self.from).turned(-self.heading).x;
        cx.after(BURST_DELAY, Burst { at: self.from + Point::polar(ahead, self.heading) });
        cx.stop();
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Burst {
    at: Point,
}

impl Task for Burst {
    const NAME: &str = "stampede-burst";

    fn start(&mut self, cx: &mut Context) {
        cx.show(Slot::Special, self.at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        for unit in foes_reached(cx, self.at, cx.get(BURST_RADIUS)) {
            cx.damage(unit, Damage::spell(cx.get(DAMAGE)));
        }
        Next::Stop
    }
}
