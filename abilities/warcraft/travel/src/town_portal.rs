use ability_api::prelude::*;

use crate::teleporting::{beside, caster_and_troops, grandest, move_party, nearest};

/// Takes its user and its player's troops nearby to the friendly town hall that is nearest to where it is aimed. Aimed at
/// the user, it picks that player's hall of the highest tier. For the row's `Cast` the user is invulnerable, can do
/// nothing but use items, and cannot be stopped.
pub(crate) struct TownPortal;

columns! {
    /// With the user.
    const MOST_UNITS: Field<usize> = Field::data('A');
    const CLUSTERS: Field<bool> = Field::data('B');
    const DELAY: Field<Millis> = Field::CAST.optional();
}

impl Ability for TownPortal {
    const CODE: Rawcode = rawcode!("AItp");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Portal>(), Export::status::<Departing>()];
    const TIMING: Timing = Timing::CastPointOnly;
    const BLOCKING: Blocking = Blocking::Never;
    // The mask is for the hall, which need not be what it is aimed at.
    const CHECKS_MASK: bool = false;
    type Target = Place;

    fn validate(cx: &Context, aim: Place) -> Result<(), Refusal> {
        if cx.has::<Departing>(cx.caster()) {
            return Err(Refusal::new("it is already leaving"));
        }
        portal(cx, aim).map(drop).ok_or(Refusal::new("there is no town hall to go to"))
    }

    fn cast(cx: &mut Context, aim: Place) {
        if let Some(portal) = portal(cx, aim) {
            cx.after(DELAY, portal);
        }
    }
}

fn portal(cx: &Context, aim: Place) -> Option<Portal> {
    let at = cx.position(aim)?;
    let is_hall = |unit| cx.is(unit, Traits::TOWN_HALL) && cx.is_friend(unit);
    let own = if aim == cx.caster().into() { grandest(cx, is_hall) } else { None };
    let hall = own.or_else(|| nearest(cx, at, is_hall))?;
    Some(Portal { hall, to: beside(cx, hall, at)? })
}

#[derive(Default, Serialize, Deserialize)]
struct Portal {
    hall: Unit,
    to: Point,
}

impl Task for Portal {
    const NAME: &str = "town-portal";

    fn start(&mut self, cx: &mut Context) {
        cx.apply_with(cx.caster(), Departing, Terms::default().hidden().while_this_lasts());
        cx.show_lasting(Slot::Area, cx.caster());
        cx.show_lasting(Slot::Area, self.to);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let user = cx.caster();
        if let Some(from) = cx.position(user).filter(|_| cx.has::<Departing>(user)) {
            let party = caster_and_troops(cx, cx.get(MOST_UNITS), self.hall);
            cx.show(Slot::Caster, from);
            move_party(cx, &party, from, self.to, cx.get(CLUSTERS));
        }
        Next::Stop
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Departing;

impl Status for Departing {
    const NAME: &str = "departing";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVULNERABLE | Conditions::ROOTED);
        modifiers.impose(Conditions::DISARMED | Conditions::SILENCED);
    }
}
