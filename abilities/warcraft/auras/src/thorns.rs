use ability_api::prelude::*;
use warcraft_common::is_enabled;

aura! {
    /// Hurts whoever strikes a friend nearby in melee: by a share of the attack before armour, or by a fixed amount.
    ///
    /// That is spell damage. It reaches the immune, unless the constant `MagicImmunesResistThorns` is set.
    ThornsAura, "AEah", "thorns-aura", Thorny, |row| row.get(RETURNED)
}

columns! {
    const RETURNED: Field<f32> = Field::data('A');
    const IS_SHARE: Field<bool> = Field::data('B').optional();
}

#[derive(Default, Serialize, Deserialize)]
struct Thorny;

impl Status for Thorny {
    const NAME: &str = "thorny";
    // Before anything has lessened the attack.
    const PRIORITY: Priority = Priority::Early;

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        if !hit.is_attack || hit.is_ranged {
            return;
        }
        let amount = cx.get(RETURNED) * if cx.get(IS_SHARE) { hit.damage.amount } else { 1.0 };
        let spares_immune = is_enabled(cx, "MagicImmunesResistThorns");
        let damage = if spares_immune { Damage::spell } else { Damage::universal };
        if cx.reflect(*hit, damage(amount)) > 0.0 {
            cx.show(Slot::Special, hit.source);
        }
    }
}
