//! Units that move about by themselves. Any order comes first.

use std::f32::consts::TAU;

use ability_api::prelude::*;

/// Strolls a short way now and then when it has nothing to do, as critters do.
///
/// Its row has no numbers. It looks for a new place every 4 to 10 seconds, from 100 to 300 away.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Wander;

const SHORTEST_REST: Millis = Millis(4000);
const LONGEST_REST: Millis = Millis(10_000);
const SHORTEST_STROLL: f32 = 100.0;
const LONGEST_STROLL: f32 = 300.0;

impl Passive for Wander {
    const CODE: Rawcode = rawcode!("Awan");
}

impl Status for Wander {
    const NAME: &str = "wander";

    fn apply(&mut self, cx: &mut Context) {
        let rest = SHORTEST_REST + (LONGEST_REST - SHORTEST_REST) * cx.random();
        cx.tick_after(rest);
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(from) = idle_at(cx) {
            let length = SHORTEST_STROLL + (LONGEST_STROLL - SHORTEST_STROLL) * cx.random();
            let to = from + Point::polar(length, TAU * cx.random());
            if cx.is_walkable(to) || cx.is(cx.holder(), Traits::AIR) {
                cx.order(cx.holder(), Order::Move(to.into()));
            }
        }
        self.apply(cx);
    }
}

/// Each `Dur`, if it is not being steered, it sets off in a random direction for as far as it moves in that time, and
/// `Rng` at most. It turns back rather than go further than `Area` from where it began.
///
/// Differences: the game does not say what those three cells mean.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct TornadoWander {
    home: Option<Point>,
}

impl Passive for TornadoWander {
    const CODE: Rawcode = rawcode!("Atwa");
}

impl Status for TornadoWander {
    const NAME: &str = "tornado-wander";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(row.get(Field::DURATION));
    }

    fn apply(&mut self, cx: &mut Context) {
        self.home = self.home.or(cx.position(cx.holder()));
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some((from, home)) = idle_at(cx).zip(self.home) else { return };
        let speed = cx.stat(cx.holder(), Stat::MoveSpeed).unwrap_or(0.0);
        let length = (speed * cx.get(Field::DURATION).seconds()).min(cx.get(Field::RANGE));
        let mut to = from + Point::polar(length, TAU * cx.random());
        if to.distance(home) > cx.get(Field::AREA) {
            to = from.towards(home, length.min(from.distance(home)));
        }
        cx.order(cx.holder(), Order::Move(to.into()));
    }
}

/// Where the holder is, if it is free to wander off.
fn idle_at(cx: &Context) -> Option<Point> {
    let unit = cx.holder();
    let hindrances = Conditions::STUNNED | Conditions::ROOTED | Conditions::PAUSED;
    let is_free = cx.activity(unit) == Some(Activity::Idle) && !cx.is_in(unit, hindrances);
    cx.position(unit).filter(|_| is_free)
}
