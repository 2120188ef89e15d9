use ability_api::prelude::*;
use warcraft_common::{Frosted, OWN_ORB_RANK, frost, offer_orb, takes_effect};

/// An orb effect that frosts its target, which slows its movement and its attacks.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct FrostAttack;

impl Passive for FrostAttack {
    const CODE: Rawcode = rawcode!("Afra");
    const USES: &[Export] = &[Export::status::<Frosted>()];
    const CLASS: SpellClass = SpellClass::Magic;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        chill(cx, hit.target);
    }
}

impl Status for FrostAttack {
    const NAME: &str = "frost-attack";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        offer_orb(cx, strike, OWN_ORB_RANK);
    }
}

/// Frost Attack, which also frosts those whom the weapon's splash hurts.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct FrostBreath;

impl Passive for FrostBreath {
    const CODE: Rawcode = rawcode!("Afrb");
    const USES: &[Export] = FrostAttack::USES;
    const CLASS: SpellClass = SpellClass::Magic;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        chill(cx, hit.target);
    }
}

impl Status for FrostBreath {
    const NAME: &str = "frost-breath";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        offer_orb(cx, strike, OWN_ORB_RANK);
    }

    fn dealt(&mut self, cx: &mut Context, hit: Hit) {
        if hit.by == Cause::Attack && !hit.is_attack {
            chill(cx, hit.target);
        }
    }
}

fn chill(cx: &mut Context, target: Unit) {
    if takes_effect(cx, target) {
        frost(cx, target, Terms::default());
    }
}
