use ability_api::prelude::*;

use crate::{cargo_hold, passenger};

/// Goes to a point, and lets the passengers of its Cargo Hold out there one by one, in the order in which they came.
/// Another order leaves the rest aboard. Nobody is let out into deep water.
pub(crate) struct Unload;

impl Ability for Unload {
    const CODE: Rawcode = rawcode!("Adro");
    const USES: &[Export] = &[Export::task::<Unloading>()];
    const TIMING: Timing = Timing::Immediate;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn validate(cx: &Context, at: Point) -> Result<(), Refusal> {
        check(cx, at)
    }

    fn cast(cx: &mut Context, at: Point) {
        unload(cx, at);
    }
}

pub(crate) fn check(cx: &Context, at: Point) -> Result<(), Refusal> {
    if cx.is_deep_water(at) {
        return Err(Refusal::new("the water there is too deep"));
    }
    cargo_hold::check_loaded(cx)
}

pub(crate) fn unload(cx: &mut Context, at: Point) {
    if let Next::After(gap) = let_next_out(cx, at) {
        cx.channel(gap, Unloading { at }, Millis::FOREVER);
    }
}

fn let_next_out(cx: &mut Context, at: Point) -> Next {
    let carrier = cx.caster();
    let gap = cargo_hold::row_of(cx, carrier).map_or(Millis::ZERO, |it| it.get(Field::DURATION));
    let passengers = cargo_hold::passengers(cx, carrier);
    let at_once = if gap == Millis::ZERO { passengers.len() } else { 1 };
    for &unit in passengers.iter().take(at_once) {
        passenger::let_out(cx, unit, at);
    }
    cx.sound(carrier);
    if passengers.len() > at_once { Next::After(gap) } else { Next::Stop }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Unloading {
    at: Point,
}

impl Task for Unloading {
    const NAME: &str = "unloading";

    fn run(&mut self, cx: &mut Context) -> Next {
        let_next_out(cx, self.at)
    }
}
