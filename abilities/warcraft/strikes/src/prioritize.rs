use ability_api::prelude::*;
use warcraft_common::foes_reached;

/// While it is on, the unit leaves a foe of its own choosing for one that the row's mask accepts: for a flyer, in the
/// stock row. A foe that it was told to attack, and an order to hold its ground, come first.
///
/// Differences: it turns to the flyer only after one attack on the foe that it had picked. What the game does with the
/// column that its editor calls "AOE Damage" is unknown, and nothing reads it.
pub(crate) struct Prioritize;

impl Ability for Prioritize {
    const CODE: Rawcode = rawcode!("Aatp");
    const USES: &[Export] = &[Export::status::<Prioritizing>()];
    const CLASS: SpellClass = SpellClass::Universal;
    const SWITCH: Switch = Switch::Toggle;
    const TIMING: Timing = Timing::InStride;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.apply_with(cx.caster(), Prioritizing::default(), Terms::default().while_on());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Prioritizing {
    /// What it was last told to attack, or to fight its way to.
    goal: Option<Place>,
    is_holding: bool,
}

impl Status for Prioritizing {
    const NAME: &str = "prioritizing";

    fn ordered(&mut self, _: &mut Context, ordered: &events::Ordered) {
        self.goal = ordered.target.filter(|_| ordered.order == "attack");
        self.is_holding = ordered.order.starts_with("hold");
    }

    /// An order that came any sooner would call off a swing whose cooldown has begun.
    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        let (unit, foe) = (cx.holder(), strike.target);
        if self.is_holding || self.goal == Some(foe.into()) || cx.accepts(foe) {
            return;
        }
        for other in foes_reached(cx, unit, cx.stat(unit, Stat::AcquisitionRange).unwrap_or(0.0)) {
            if cx.can_see(other) && cx.order(unit, Order::Attack(other.into())) {
                if let Some(goal @ Place::Point(_)) = self.goal {
                    cx.queue_order(unit, Order::Attack(goal));
                }
                return;
            }
        }
    }
}
