use crate::abi::types::Measure;
use crate::{Context, DefenseType, Unit, events};

/// # Weapons
///
/// An attack carries at most one orb effect: an alias whose passive acts when the attack lands, even if the attacker
/// has lost it or died by then.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Adds fire to each attack that no stronger effect rides on.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Ember;
///
/// impl Passive for Ember {
///     const CODE: Rawcode = rawcode!("Xemb");
///
///     fn orb_hits(_: &mut Context, hit: &mut Hit) {
///         hit.damage.amount += 10.0;
///     }
/// }
///
/// impl Status for Ember {
///     const NAME: &str = "ember";
///
///     fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
///         cx.load_orb(strike, 1);
///     }
/// }
/// ```
impl Context {
    /// Has an attack carry this alias's orb effect, unless it carries one of this rank or higher. Returns whether it
    /// does, though a later hook may still outrank it.
    pub fn load_orb(&self, strike: &mut events::Striking, rank: u32) -> bool {
        let wins = strike.orb.is_none() || rank > strike.orb_rank;
        if wins {
            (strike.orb, strike.orb_level, strike.orb_rank) =
                (Some(self.alias()), self.level(), rank);
        }
        wins
    }

    /// Has a unit let go of one attack at once, from any distance, and start its weapon's cooldown. The attack carries this
    /// alias's orb effect, if it has one. Returns whether a weapon of the unit's can hit the target.
    pub fn attack_now(&mut self, attacker: Unit, target: Unit) -> bool {
        self.host.attack_now(attacker, target, false)
    }

    /// As [`attack_now`](Self::attack_now), on top of the unit's usual attacks. It raises no [`Striking`](events::Striking), and has no splash
    /// and no cooldown.
    pub fn extra_attack(&mut self, attacker: Unit, target: Unit) -> bool {
        self.host.attack_now(attacker, target, true)
    }

    /// Has the missiles that are homing on a unit lose it. They land where it was.
    pub fn dodge(&mut self, unit: Unit) {
        self.host.dodge(unit);
    }

    /// The living unit that a unit is attacking, or closing with.
    pub fn attack_target(&self, unit: Unit) -> Option<Unit> {
        self.host.attack_target(unit).into()
    }

    /// The unit's column of the type table.
    pub fn defense_type(&self, unit: Unit) -> Option<DefenseType> {
        self.measure(unit, Measure::Defense).map(|code| DefenseType::from_code(code as u32))
    }
}
