use ability_api::prelude::*;

use crate::incinerate::{Incinerate, can_ignite, ignite};

/// Incinerate for a price in mana: on one attack when it is cast, and on every one while autocast is on.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct IncinerateArrow;

/// How long an arrow that is paid for waits to be shot.
const PATIENCE: Millis = Millis(10_000);

impl Ability for IncinerateArrow {
    const CODE: Rawcode = rawcode!("ANia");
    const COLUMNS: &[NamedColumn] = Incinerate::COLUMNS;
    const BLOCKING: Blocking = Blocking::Never;
    const USES: &[Export] = &[Export::status::<Nocked>()];
    const SWITCH: Switch = Switch::Autocast;
    const TIMING: Timing = Timing::Immediate;
    type Target = Unit;

    fn validate(cx: &Context, _: Unit) -> Result<(), Refusal> {
        cx.stat(cx.caster(), Stat::AttackRange).map(drop).ok_or(Refusal::new("it cannot attack"))
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply_with(
            cx.caster(),
            Nocked { target },
            Terms::default().hidden().lasting(PATIENCE).dispellable(false),
        );
        cx.order_attack(cx.caster(), target);
    }
}

impl Passive for IncinerateArrow {
    const CODE: Rawcode = <Self as Ability>::CODE;
    const USES: &[Export] = Incinerate::USES;
}

impl Status for IncinerateArrow {
    const NAME: &str = "incinerate-arrow";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        let can_pay = cx.mana(cx.holder()) >= Some(cx.get(Field::COST));
        if cx.is_on() && can_pay && !cx.has::<Nocked>(cx.holder()) && can_ignite(cx, hit.target) {
            cx.drain_mana(cx.holder(), cx.get(Field::COST));
            ignite(cx, hit.target);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Nocked {
    target: Unit,
}

impl Status for Nocked {
    const NAME: &str = "nocked";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        if hit.target == self.target && can_ignite(cx, hit.target) {
            ignite(cx, hit.target);
        }
        cx.stop();
    }
}
