use ability_api::prelude::*;
use warcraft_common::{Stunned, foes_reached, gap, stun};

use crate::waves::aim;

/// Drives spikes along a line that is `Area` wide. Each foe on it is thrown into the air, where it is helpless and
/// invulnerable. It takes the damage as it lands, and is then stunned.
///
/// Nothing stops the spikes once they are cast, whatever Reforged's `DataE` ("Uninterruptible") says.
pub(crate) struct Impale;

columns! {
    const DISTANCE: Field<f32> = Field::data('A');
    const TRAVEL_TIME: Field<Millis> = Field::data('B');
    const DAMAGE: Field<f32> = Field::data('C');
    const AIR_TIME: Field<Millis> = Field::data('D');
    const VULNERABLE_IN_AIR: Field<bool> = Field::data('F').optional();
}
/// How the line and the throw are drawn. No column holds either.
const SPIKES: u32 = 7;
const THROW_HEIGHT: f32 = 280.0;

impl Ability for Impale {
    const CODE: Rawcode = rawcode!("AUim");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const BLOCKING: Blocking = Blocking::Never;
    const USES: &[Export] =
        &[Export::task::<Spikes>(), Export::status::<Thrown>(), Export::status::<Stunned>()];
    type Target = Place;

    fn cast(cx: &mut Context, towards: Place) {
        if let Some((from, heading)) = aim(cx, towards) {
            cx.after(Millis::ZERO, Spikes { from, heading, ..Spikes::default() });
            cx.sound(from);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Spikes {
    from: Point,
    heading: f32,
    /// The share of the line that they have covered.
    covered: f32,
    struck: Vec<Unit>,
}

impl Spikes {
    fn point(&self, ahead: f32) -> Point {
        self.from + Point::polar(ahead, self.heading)
    }

    /// Whether a unit's body touches the line, no further along it than `front`.
    fn reaches(&self, cx: &Context, unit: Unit, front: f32) -> bool {
        let Some((at, body)) = cx.position(unit).zip(cx.body_radius(unit)) else { return false };
        let ahead = (at - self.from).turned(-self.heading).x;
        (0.0..=front + body).contains(&ahead)
            && gap(cx, unit, self.point(ahead)) <= Some(cx.get(Field::AREA) / 2.0)
    }
}

impl Task for Spikes {
    const NAME: &str = "impale";

    fn run(&mut self, cx: &mut Context) -> Next {
        let (length, covered) = (cx.get(DISTANCE), cx.elapsed().fraction_of(cx.get(TRAVEL_TIME)));
        let (back, front) = (length * self.covered, length * covered);
        let radius = (front - back + cx.get(Field::AREA)) / 2.0;
        for unit in foes_reached(cx, self.point((back + front) / 2.0), radius) {
            if !self.struck.contains(&unit) && self.reaches(cx, unit, front) {
                self.struck.push(unit);
                throw(cx, unit);
            }
        }
        for share in (1..=SPIKES).map(|spike| spike as f32 / SPIKES as f32) {
            if self.covered < share && share <= covered {
                cx.show(Slot::Special, self.point(length * share));
            }
        }
        self.covered = covered;
        if covered < 1.0 { Next::After(Millis::ZERO) } else { Next::Stop }
    }
}

fn throw(cx: &mut Context, unit: Unit) {
    if let Some(at) = cx.position(unit) {
        cx.show(Slot::Effect, at);
    }
    if cx.get(AIR_TIME) == Millis::ZERO {
        land(cx, unit);
    } else {
        cx.apply_with(unit, Thrown, Terms::default().hidden().lasting(AIR_TIME).dispellable(false));
    }
}

fn land(cx: &mut Context, unit: Unit) {
    cx.damage(unit, Damage::spell(cx.get(DAMAGE)));
    stun(cx, unit);
}

#[derive(Default, Serialize, Deserialize)]
struct Thrown;

impl Status for Thrown {
    const NAME: &str = "impaled";
    const STACKING: Stacking = Stacking::Separate;

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED).tick_every(Millis::ZERO);
        if !row.get(VULNERABLE_IN_AIR) {
            modifiers.impose(Conditions::INVULNERABLE);
        }
    }

    /// Holds the unit on a parabola, from which it sinks by itself if this ends early.
    fn tick(&mut self, cx: &mut Context) {
        let share = cx.elapsed().fraction_of(cx.elapsed() + cx.remaining());
        cx.glide(cx.holder(), THROW_HEIGHT * 4.0 * share * (1.0 - share), cx.remaining());
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why == End::Expired {
            land(cx, cx.holder());
        }
    }
}
