use ability_api::prelude::*;
use warcraft_common::is_enabled;

aura! {
    /// Heals friends nearby by a share of the life that their melee attacks take.
    ///
    /// Structures, machines, wards, illusions and friends give none, and an illusion takes none.
    VampiricAura, "AUav", "vampiric-aura", Vampiric, |row| row.get(SHARE_STOLEN)
}

columns! {
    const SHARE_STOLEN: Field<f32> = Field::data('A');
}

const BLOODLESS: Traits = Traits::STRUCTURE
    .union(Traits::MECHANICAL)
    .union(Traits::WARD)
    .union(Traits::ILLUSION)
    .union(Traits::DESTRUCTABLE);

#[derive(Default, Serialize, Deserialize)]
struct Vampiric;

impl Status for Vampiric {
    const NAME: &str = "vampiric";

    fn dealt(&mut self, cx: &mut Context, hit: Hit) {
        let attacker = cx.holder();
        if hit.is_attack
            && !hit.is_ranged
            && !cx.is(attacker, Traits::ILLUSION)
            && gives_life(cx, hit.target)
        {
            cx.heal(attacker, hit.damage.amount * cx.get(SHARE_STOLEN));
            cx.show(Slot::Special, attacker);
        }
    }
}

fn gives_life(cx: &Context, victim: Unit) -> bool {
    let resists =
        cx.is_in(victim, Conditions::MAGIC_IMMUNE) && is_enabled(cx, "MagicImmunesResistLeech");
    !(resists || cx.is(victim, BLOODLESS) || cx.is_friend(victim))
}
