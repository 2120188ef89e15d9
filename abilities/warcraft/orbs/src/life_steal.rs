use ability_api::prelude::*;
use warcraft_common::{LIFE_STEAL_RANK, is_enabled, offer_orb};

/// An orb effect that heals the attacker by a share of the life that its target really loses.
///
/// It outranks orbs, and works on the immune. Structures, machines, wards, illusions and friends give nothing.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LifeSteal;

columns! {
    const SHARE: Field<f32> = Field::data('A');
}

const LIFELESS: Traits = Traits::STRUCTURE
    .union(Traits::MECHANICAL)
    .union(Traits::WARD)
    .union(Traits::ILLUSION)
    .union(Traits::DESTRUCTABLE);

impl Passive for LifeSteal {
    const CODE: Rawcode = rawcode!("AIva");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;

    fn orb_dealt(cx: &mut Context, hit: Hit) {
        if cx.heal(cx.caster(), hit.damage.amount * cx.get(SHARE)) > 0.0 {
            cx.show(Slot::Special, cx.caster());
        }
    }
}

impl Status for LifeSteal {
    const NAME: &str = "life-steal";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        let target = strike.target;
        let is_proof =
            cx.is_in(target, Conditions::MAGIC_IMMUNE) && is_enabled(cx, "MagicImmunesResistLeech");
        if !(cx.is(target, LIFELESS) || cx.is_friend(target) || is_proof) {
            offer_orb(cx, strike, LIFE_STEAL_RANK);
        }
    }
}
