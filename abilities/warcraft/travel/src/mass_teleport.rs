use ability_api::prelude::*;

use crate::teleporting::{beside, caster_and_troops, move_party, nearest};

/// After a channel, takes the caster and its player's troops nearby to a friendly unit or structure. A point means the
/// nearest such. The destination cannot move meanwhile, and its death cancels the spell.
pub(crate) struct MassTeleport;

columns! {
    /// With the caster.
    const MOST_UNITS: Field<usize> = Field::data('A');
    const DELAY: Field<Millis> = Field::data('B');
    const CLUSTERS: Field<bool> = Field::data('C');
}

impl Ability for MassTeleport {
    const CODE: Rawcode = rawcode!("AHmt");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Teleporting>(), Export::status::<Anchored>()];
    type Target = Place;

    fn validate(cx: &Context, aim: Place) -> Result<(), Refusal> {
        destination(cx, aim).map(drop).ok_or(Refusal::new("there is no friend there to go to"))
    }

    fn cast(cx: &mut Context, aim: Place) {
        if let Some((anchor, aim)) = destination(cx, aim).zip(cx.position(aim)) {
            cx.channel(DELAY, Teleporting { anchor, aim }, Millis::FOREVER);
        }
    }
}

fn destination(cx: &Context, aim: Place) -> Option<Unit> {
    match aim {
        Place::Unit(unit) => Some(unit).filter(|&unit| unit != cx.caster() && !cx.is_enemy(unit)),
        Place::Point(at) => nearest(cx, at, |unit| unit != cx.caster() && cx.is_friend(unit)),
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Teleporting {
    anchor: Unit,
    /// Which side of the anchor the party arrives on.
    aim: Point,
}

impl Task for Teleporting {
    const NAME: &str = "mass-teleport";

    fn start(&mut self, cx: &mut Context) {
        cx.apply_with(self.anchor, Anchored, Terms::default().hidden().while_this_lasts());
        cx.show_lasting(Slot::Area, cx.caster());
        cx.show_lasting(Slot::Area, self.anchor);
    }

    fn area(&self, _: Row<'_>) -> Option<Area> {
        Some(Area::at(self.anchor, 1.0))
    }

    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        if unit == self.anchor {
            cx.stop();
        }
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let ends = cx.position(cx.caster()).zip(beside(cx, self.anchor, self.aim));
        if let Some((from, to)) = ends.filter(|_| cx.is_alive(self.anchor)) {
            let party = caster_and_troops(cx, cx.get(MOST_UNITS), self.anchor);
            cx.show(Slot::Caster, from);
            move_party(cx, &party, from, to, cx.get(CLUSTERS));
        }
        Next::Stop
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Anchored;

impl Status for Anchored {
    const NAME: &str = "teleport-anchor";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::ROOTED);
    }
}
