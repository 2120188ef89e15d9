use ability_api::prelude::*;
use warcraft_common::{Approach, Progress};

use crate::riding;

/// Joins a unit and the nearest partner of its owner's within `Area` into one rider, with their joint share of life.
///
/// With `goes_to_partner` the caster goes there, and otherwise the partner comes. Another order to whichever is on its
/// way calls it off. The cooldown begins when they meet, and is the rider's wait before it can dismount.
pub(crate) struct MountNearest;

columns! {
    ..riding::COLUMNS;
    const GOES_TO_PARTNER: Field<bool> = Field::data('B').optional();
}

/// How near their bodies must come. A walker cannot count on touching another.
const REACH: f32 = 32.0;

impl Ability for MountNearest {
    const CODE: Rawcode = rawcode!("Acoi");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Meeting>()];
    const TIMING: Timing = Timing::Immediate;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        nearest_partner(cx).map(drop).ok_or(Refusal::new("no partner is near"))
    }

    fn cast(cx: &mut Context, (): ()) {
        let (caster, Some(partner)) = (cx.caster(), nearest_partner(cx)) else { return };
        let (walker, goal) =
            if cx.get(GOES_TO_PARTNER) { (caster, partner) } else { (partner, caster) };
        cx.set_cooldown(caster, cx.alias(), Millis::ZERO);
        cx.apply_with(
            walker,
            Meeting { partner, way: Approach::to(goal) },
            Terms::until_removed().hidden(),
        );
    }
}

/// Passes over those who are on their way to somebody else, and those whom somebody else is going to.
fn nearest_partner(cx: &Context) -> Option<Unit> {
    let nearby = cx.targets_touching(cx.caster(), cx.get(Field::AREA));
    let others = nearby.clone().filter_map(|unit| Some((unit, cx.state_of::<Meeting>(unit)?)));
    let taken: Vec<Unit> = others
        .map(|(walker, meeting)| [walker, meeting.way.goal])
        .filter(|pair| !pair.contains(&cx.caster()))
        .flatten()
        .collect();
    nearby
        .into_iter()
        .find(|&unit| riding::check_partner(cx, unit).is_ok() && !taken.contains(&unit))
}

#[derive(Default, Serialize, Deserialize)]
struct Meeting {
    partner: Unit,
    way: Approach,
}

impl Status for Meeting {
    const NAME: &str = "meeting";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Approach::PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        let caster = cx.caster();
        let is_possible = cx.is_alive(caster)
            && !cx.is_in(caster, Conditions::HIDDEN | Conditions::ABSENT)
            && cx.owner(caster) == Some(cx.player())
            && riding::check_partner(cx, self.partner).is_ok();
        match if is_possible { self.way.advance(cx, REACH) } else { Progress::Failed } {
            Progress::Walking => return,
            Progress::Arrived => riding::mount(cx, self.partner),
            Progress::Failed => {}
        }
        cx.stop();
    }

    fn ordered(&mut self, cx: &mut Context, _: &events::Ordered) {
        cx.stop();
    }
}
