//! Auras that add to attacks. Each has its own buff, so they add up.

use ability_api::prelude::*;

aura! {
    /// Adds to the ranged attacks of friends nearby: a share of their own damage, without what items give, or points.
    /// Its row can serve melee attacks instead, or both.
    TrueshotAura, "AEar", "trueshot-aura", Emboldened, strength
}

aura! {
    /// Adds to the attacks of friends nearby, as Trueshot Aura does for ranged ones.
    CommandAura, "AOac", "command-aura", Emboldened, strength
}

aura! {
    /// A kodo's drums add to the attacks of friends nearby, as Command Aura does.
    WarDrums, "Aakb", "war-drums", Emboldened, strength
}

columns! {
    const BONUS: Field<f32> = Field::data('A');
    const FOR_MELEE: Field<bool> = Field::data('B').optional();
    const FOR_RANGED: Field<bool> = Field::data('C').optional();
    const IS_FLAT: Field<bool> = Field::data('D').optional();
}

/// The longest reach that the host counts as melee.
const MELEE_RANGE: f32 = 200.0;

fn strength(row: Row<'_>) -> f32 {
    row.get(BONUS).abs()
}

#[derive(Default, Serialize, Deserialize)]
struct Emboldened {
    is_ranged: bool,
}

impl Status for Emboldened {
    const NAME: &str = "emboldened";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if row.get(if self.is_ranged { FOR_RANGED } else { FOR_MELEE }) {
            let add = if row.get(IS_FLAT) { Modifiers::add } else { Modifiers::add_share };
            add(modifiers, Stat::AttackDamage, row.get(BONUS));
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        self.is_ranged = cx.stat(cx.holder(), Stat::AttackRange) > Some(MELEE_RANGE);
    }

    /// A change of form may have given the holder another weapon since its last swing.
    fn act(&mut self, cx: &mut Context, activity: Activity) {
        if activity == Activity::Fighting {
            self.apply(cx);
        }
    }
}
