//! Being inside another unit. A passenger looks after itself: once its carrier no longer lists it, it is out.

use ability_api::prelude::*;

use crate::cargo_hold::{self, CargoHold};
use crate::stomach::{Digesting, Stomach};

/// How often a passenger is brought along with its carrier.
const FOLLOW_PERIOD: Millis = Millis(250);

/// Takes a unit into a carrier, and returns whether it did. The carrier must then list it.
pub(crate) fn take_in(cx: &mut Context, unit: Unit, inside: Inside, terms: Terms) -> bool {
    cx.order(unit, Order::Stop);
    cx.apply_with(unit, inside, terms) && {
        cx.dodge(unit);
        true
    }
}

/// Puts a passenger down on the free spot nearest to a point.
pub(crate) fn let_out(cx: &mut Context, unit: Unit, at: Point) {
    cx.remove::<Inside>(unit);
    cx.teleport(unit, at);
}

/// Lets out those who are still inside a carrier that has died, gone or lost its hold. If it died in deep water, those
/// who find no footing within `reach` of it drown.
pub(crate) fn spill(cx: &mut Context, carrier: Unit, passengers: &[Unit], reach: f32) {
    let is_wrecked = cx.exists(carrier) && !cx.is_alive(carrier);
    for &unit in passengers {
        let at = cx.position(carrier).or(cx.position(unit));
        let Some(at) = at.filter(|_| is_inside(cx, unit, carrier)) else { continue };
        let_out(cx, unit, at);
        let is_ashore = cx.distance(unit, at) <= Some(reach)
            && cx.position(unit).is_some_and(|landed| !cx.is_deep_water(landed));
        let is_at_home = cx.is(unit, Traits::AMPHIBIOUS | Traits::FLOATING | Traits::AIR);
        if is_wrecked && cx.is_deep_water(at) && !is_ashore && !is_at_home {
            cx.set_position(unit, at);
            cx.kill(unit);
        }
    }
}

pub(crate) fn is_inside(cx: &Context, unit: Unit, carrier: Unit) -> bool {
    cx.state_of::<Inside>(unit).is_some_and(|inside| inside.carrier == carrier)
}

/// How much room a unit takes. One whose type names none takes 1.
pub(crate) fn size(cx: &Context, unit: Unit) -> f32 {
    let size = cx.unit_type(unit).and_then(|it| cx.type_number(it, TypeNumber::CargoSize));
    size.unwrap_or(1.0).max(1.0)
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Inside {
    pub(crate) carrier: Unit,
    pub(crate) is_eaten: bool,
}

impl Inside {
    fn is_listed(&self, cx: &Context) -> bool {
        let unit = cx.holder();
        if self.is_eaten {
            cx.state_of::<Stomach>(self.carrier).is_some_and(|it| it.victim == Some(unit))
        } else {
            cx.state_of::<CargoHold>(self.carrier).is_some_and(|it| it.passengers.contains(&unit))
        }
    }

    fn follow(&self, cx: &mut Context) {
        if let Some(at) =
            cx.position(self.carrier).filter(|&at| cx.position(cx.holder()) != Some(at))
        {
            cx.set_position(cx.holder(), at);
        }
    }
}

impl Status for Inside {
    const NAME: &str = "inside";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::HIDDEN | Conditions::PAUSED).tick_every(FOLLOW_PERIOD);
        if !self.is_eaten {
            modifiers.impose(Conditions::INVULNERABLE);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        self.follow(cx);
        if self.is_eaten {
            cx.apply_with(self.carrier, Digesting, Terms::default().while_this_lasts());
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.is_listed(cx) { self.follow(cx) } else { cx.stop() }
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        let unit = cx.holder();
        if is_inside(cx, unit, self.carrier) {
            return;
        }
        cargo_hold::edit_passengers(cx, self.carrier, |list| list.retain(|&other| other != unit));
        cx.edit_state::<Stomach>(self.carrier, |it| it.victim = it.victim.filter(|&it| it != unit));
        if why == End::Death && self.is_eaten {
            cx.vanish(unit);
        } else if let Some(at) = cx.position(unit).filter(|_| cx.is_alive(unit)) {
            // Whatever else has ended this has left it inside its carrier's body.
            cx.teleport(unit, at);
        }
    }
}
