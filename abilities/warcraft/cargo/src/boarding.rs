//! Getting into the caster's hold.

use ability_api::prelude::*;
use warcraft_common::{Approach, Progress};

use crate::cargo_hold::{self, CAPACITY};
use crate::passenger::{self, Inside};

pub(crate) const USES: &[Export] = &[Export::status::<Boarding>(), Export::status::<Inside>()];

pub(crate) fn check(cx: &Context, unit: Unit) -> Result<(), Refusal> {
    let carrier = cx.caster();
    let hold = cargo_hold::row_of(cx, carrier).ok_or(Refusal::new("it has no cargo hold"))?;
    if unit == carrier || !cx.matches(unit, hold.targets()) || cx.is(unit, Traits::FLOATING) {
        return Err(Refusal::new("its hold does not take the target"));
    }
    let aboard = cargo_hold::passengers(cx, carrier);
    let needed: f32 = aboard.into_iter().chain([unit]).map(|it| passenger::size(cx, it)).sum();
    if needed > hold.get(CAPACITY) {
        return Err(Refusal::new("its hold has too little room"));
    }
    Ok(())
}

/// Takes a unit aboard. One that is beyond the hold's range walks there first.
pub(crate) fn begin(cx: &mut Context, unit: Unit) {
    cx.apply_with(
        unit,
        Boarding { way: Approach::to(cx.caster()) },
        Terms::until_removed().hidden(),
    );
}

#[derive(Default, Serialize, Deserialize)]
struct Boarding {
    way: Approach,
}

impl Status for Boarding {
    const NAME: &str = "boarding";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Approach::PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        let (unit, carrier) = (cx.holder(), cx.caster());
        let is_possible = cx.is_alive(carrier)
            && !cx.is_in(carrier, Conditions::HIDDEN | Conditions::ABSENT)
            && cx.owner(carrier) == Some(cx.player())
            && check(cx, unit).is_ok();
        let hold = cargo_hold::row_of(cx, carrier).filter(|_| is_possible);
        let reach = hold.map(|hold| hold.get(Field::RANGE));
        match reach.map_or(Progress::Failed, |reach| self.way.advance(cx, reach)) {
            Progress::Walking => return,
            Progress::Arrived => step_in(cx, unit, carrier),
            Progress::Failed => {}
        }
        cx.stop();
    }

    fn ordered(&mut self, cx: &mut Context, _: &events::Ordered) {
        cx.stop();
    }
}

fn step_in(cx: &mut Context, unit: Unit, carrier: Unit) {
    if passenger::take_in(
        cx,
        unit,
        Inside { carrier, is_eaten: false },
        Terms::until_removed().hidden(),
    ) {
        cargo_hold::edit_passengers(cx, carrier, |list| list.push(unit));
        cx.sound(carrier);
    }
}
