use ability_api::prelude::*;
use warcraft_common::OWN_ORB_RANK;

/// An orb effect that burns its target's mana and adds to the attack for each point, and that adds more against summons.
///
/// It does nothing to the immune. Unlike other orb effects, it works for illusions.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Feedback;

columns! {
    const MANA_BURNT: Field<f32> = Field::data('A');
    const DAMAGE_PER_MANA: Field<f32> = Field::data('B');
    const HERO_MANA_BURNT: Field<f32> = Field::data('C');
    const HERO_DAMAGE_PER_MANA: Field<f32> = Field::data('D');
    const SUMMON_DAMAGE: Field<f32> = Field::data('E').optional();
}

impl Passive for Feedback {
    const CODE: Rawcode = rawcode!("Afbk");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        if !can_burn(cx, hit.target) {
            return;
        }
        let (most, damage_per_mana) = if cx.is(hit.target, Traits::HERO) {
            (HERO_MANA_BURNT, HERO_DAMAGE_PER_MANA)
        } else {
            (MANA_BURNT, DAMAGE_PER_MANA)
        };
        let burnt = cx.drain_mana(hit.target, cx.get(most));
        hit.damage.amount += burnt * cx.get(damage_per_mana);
        if cx.is(hit.target, Traits::SUMMONED) {
            hit.damage.amount += cx.get(SUMMON_DAMAGE);
        }
        if burnt > 0.0 {
            cx.show(Slot::Special, hit.target);
            cx.sound(hit.target);
        }
    }
}

impl Status for Feedback {
    const NAME: &str = "feedback";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        if can_burn(cx, strike.target) {
            cx.load_orb(strike, OWN_ORB_RANK);
        }
    }
}

fn can_burn(cx: &Context, target: Unit) -> bool {
    cx.accepts(target) && cx.can_affect(target)
}
