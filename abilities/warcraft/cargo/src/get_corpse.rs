use ability_api::prelude::*;
use warcraft_common::{Approach, Progress, gap_between};

use crate::corpse_hold::{self, Corpse};

/// Goes to the nearest corpse within `Area` that could be raised, and puts it in the caster's hold.
///
/// On autocast it goes for one only while it is idle, and otherwise takes those that are within `Rng`.
pub(crate) struct GetCorpse;

impl Ability for GetCorpse {
    const CODE: Rawcode = rawcode!("Amel");
    const USES: &[Export] = &[Export::status::<Fetching>()];
    const SWITCH: Switch = Switch::Autocast;
    const TIMING: Timing = Timing::Immediate;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if !corpse_hold::has_room(cx) {
            return Err(Refusal::new("it has no room for a corpse"));
        }
        nearest(cx).map(drop).ok_or(Refusal::new("no corpse is near"))
    }

    fn cast(cx: &mut Context, (): ()) {
        if let Some(corpse) = nearest(cx) {
            cx.apply_with(
                cx.caster(),
                Fetching { way: Approach::to(corpse) },
                Terms::until_removed().hidden(),
            );
        }
    }

    fn autocast(cx: &Context) -> Option<()> {
        let wagon = cx.caster();
        let is_in_reach = gap_between(cx, wagon, nearest(cx)?)? <= cx.get(Field::RANGE);
        (is_in_reach || cx.activity(wagon) == Some(Activity::Idle)).then_some(())
    }
}

fn nearest(cx: &Context) -> Option<Unit> {
    cx.targets_touching(cx.caster(), cx.get(Field::AREA)).find(|&unit| as_cargo(cx, unit).is_some())
}

fn as_cargo(cx: &Context, unit: Unit) -> Option<Corpse> {
    let is_usable = !cx.is_alive(unit)
        && cx.accepts(unit)
        && cx.is(unit, Traits::RAISABLE)
        && !cx.is(unit, Traits::SUMMONED)
        && cx.matches(unit, corpse_hold::row(cx)?.targets());
    is_usable.then_some(Corpse { unit_type: cx.unit_type(unit)?, owner: cx.owner(unit)? })
}

#[derive(Default, Serialize, Deserialize)]
struct Fetching {
    way: Approach,
}

impl Status for Fetching {
    const NAME: &str = "fetching-corpse";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Approach::PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(corpse) = as_cargo(cx, self.way.goal) else { return cx.stop() };
        match self.way.advance(cx, cx.get(Field::RANGE)) {
            Progress::Walking => return,
            Progress::Arrived if corpse_hold::stow(cx, corpse) => {
                cx.remove_unit(self.way.goal);
                cx.sound(cx.holder());
            }
            _ => {}
        }
        cx.stop();
    }

    fn ordered(&mut self, cx: &mut Context, _: &events::Ordered) {
        cx.stop();
    }
}
