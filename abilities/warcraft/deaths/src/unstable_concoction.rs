use ability_api::prelude::*;
use warcraft_common::capped;

use crate::blast::{self, FULL_DAMAGE};

/// From within `Rng`, dives at a flyer with extra speed and blows itself up. That unit takes the full damage and those
/// round it less, and armour reduces both. A stun, a net or another order calls the dive off.
///
/// On autocast it picks the nearest foe in sight.
pub(crate) struct UnstableConcoction;

columns! {
    ..blast::BLAST;
    /// The most that the units round the target take together. 0 is no limit.
    const MOST_DAMAGE: Field<f32> = Field::data('E').optional();
    const SPEED_BONUS: Field<f32> = Field::data('F');
}

/// How often a dive checks that it can still be flown.
const CHECK_PERIOD: Millis = Millis(100);

impl Ability for UnstableConcoction {
    const CODE: Rawcode = rawcode!("Auco");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Dive>()];
    const CLASS: SpellClass = SpellClass::Physical;
    const SWITCH: Switch = Switch::Autocast;
    const BLOCKING: Blocking = Blocking::Never;
    type Target = Unit;

    fn validate(cx: &Context, _: Unit) -> Result<(), Refusal> {
        if cx.is_in(cx.caster(), Conditions::ROOTED) {
            return Err(Refusal::new("it cannot move"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.channel(CHECK_PERIOD, Dive { target }, Millis::FOREVER);
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        let range = cx.stat(cx.caster(), Stat::AcquisitionRange)?.max(cx.get(Field::RANGE));
        cx.targets_touching(cx.caster(), range)
            .find(|&unit| cx.is_enemy(unit) && cx.can_see(unit) && cx.can_affect(unit))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Dive {
    target: Unit,
}

impl Dive {
    fn can_go_on(&self, cx: &Context) -> bool {
        cx.accepts(self.target)
            && cx.can_see(self.target)
            && !cx.is_in(cx.caster(), Conditions::ROOTED)
    }

    fn explode(&self, cx: &mut Context) {
        let Some(at) = cx.position(self.target) else { return };
        let mut others = blast::victims(cx, at);
        others.retain(|&(unit, _)| unit != self.target);
        blast::present(cx, self.target);
        blast::hurt(cx, self.target, cx.get(FULL_DAMAGE));
        for &(unit, amount) in &others {
            blast::hurt(cx, unit, capped(amount, others.len(), cx.get(MOST_DAMAGE)));
        }
        cx.vanish(cx.caster());
    }
}

impl Task for Dive {
    const NAME: &str = "concoction-dive";

    fn start(&mut self, cx: &mut Context) {
        let speed = cx.stat(cx.caster(), Stat::MoveSpeed).unwrap_or(0.0) + cx.get(SPEED_BONUS);
        if !(speed > 0.0 && cx.push(cx.caster(), Motion::to(self.target, speed))) {
            cx.stop();
        }
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        if self.can_go_on(cx) { Next::After(CHECK_PERIOD) } else { Next::Stop }
    }

    fn push_ended(&mut self, cx: &mut Context, _: Unit, why: PushEnd) {
        if why == PushEnd::Arrived && self.can_go_on(cx) {
            self.explode(cx);
        }
        cx.stop();
    }
}
