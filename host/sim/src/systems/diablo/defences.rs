//! What flat reductions, resistances and absorbing take off a blow.

use ability_api::Traits;
use ability_api::diablo::{Blow, HitFlags};
use hotcast_model::diablo::{Holy, Stat};

use super::blows::Striker;
use crate::Sim;
use crate::world::UnitIx;
use crate::world::diablo::scaled;

/// A player's resistance to an element stops here, unless a stat raises that.
const USUAL_CAP: i32 = 75;
const HIGHEST_CAP: i32 = 95;
/// A player's resistance to physical damage stops here.
const PHYSICAL_CAP: i32 = 50;
/// Anyone's absorbing by percentage stops here.
const ABSORB_CAP: i32 = 40;

/// The stats that bear on one element. `pierce` is the owner's, and the rest are the target's.
struct ElementStats {
    resistance: Stat,
    pierce: Stat,
    absorb_percent: Stat,
    absorb_points: Stat,
}

const FIRE: ElementStats = ElementStats {
    resistance: Stat::FireResist,
    pierce: Stat::FirePierce,
    absorb_percent: Stat::FireAbsorbPercent,
    absorb_points: Stat::FireAbsorb,
};
const MAGIC: ElementStats = ElementStats {
    resistance: Stat::MagicResist,
    pierce: Stat::MagicPierce,
    absorb_percent: Stat::MagicAbsorbPercent,
    absorb_points: Stat::MagicAbsorb,
};
const LIGHTNING: ElementStats = ElementStats {
    resistance: Stat::LightningResist,
    pierce: Stat::LightningPierce,
    absorb_percent: Stat::LightningAbsorbPercent,
    absorb_points: Stat::LightningAbsorb,
};
const COLD: ElementStats = ElementStats {
    resistance: Stat::ColdResist,
    pierce: Stat::ColdPierce,
    absorb_percent: Stat::ColdAbsorbPercent,
    absorb_points: Stat::ColdAbsorb,
};

impl Sim {
    /// Takes flat reductions, resistances and absorbing off a blow, and returns what was absorbed.
    pub(super) fn defend(
        &self,
        owner: UnitIx,
        unit: UnitIx,
        Striker { flags, holy: holiness, damage_rate, .. }: Striker,
        blow: &mut Blow,
    ) -> i32 {
        let world = &self.world;
        if [unit, owner].iter().all(|&unit| world.units.states[unit].character.is_none()) {
            return 0;
        }
        let traits = world.units.stats[unit].traits;
        let is_bypassed = [
            (traits.contains(Traits::UNDEAD), Holy::UNDEAD, HitFlags::BYPASS_UNDEAD),
            (traits.contains(Traits::DEMON), Holy::DEMONS, HitFlags::BYPASS_DEMONS),
            (
                !traits.intersects(Traits::UNDEAD | Traits::DEMON),
                Holy::BEASTS,
                HitFlags::BYPASS_BEASTS,
            ),
        ]
        .into_iter()
        .any(|(is_one, holy, bypass)| {
            is_one && (holiness.contains(holy) || flags.contains(bypass))
        });

        let defense =
            |stat| world.stat_total(unit, stat).min(if is_bypassed { 0 } else { i32::MAX });
        let flat = |stat| {
            let reduction = defense(stat).saturating_mul(Blow::POINT);
            if damage_rate > 0 { scaled(reduction, damage_rate, 1024) } else { reduction }
        };
        let is_player = self.is_player(unit);
        let resist = |amount: i32, stat, pierce: Option<Stat>| {
            let pierced = defense(stat)
                .saturating_sub(pierce.map_or(0, |stat| world.stat_total(owner, stat)));
            let resistance = match defense(stat) {
                _ if is_player => pierced.min(self.resistance_cap(unit, stat)),
                // Nothing pierces a monster's immunity.
                100.. => 100,
                _ => pierced,
            };
            scaled(amount.max(0), 100 - resistance.clamp(-100, 100), 100)
        };
        let reduce =
            |amount: i32, stat| if amount > 0 { amount.saturating_sub(flat(stat)) } else { 0 };

        blow.physical =
            resist(reduce(blow.physical, Stat::PhysicalReduction), Stat::PhysicalResist, None);
        let mut absorbed = 0_i32;
        let elements = [
            (&mut blow.fire, FIRE),
            (&mut blow.magic, MAGIC),
            (&mut blow.lightning, LIGHTNING),
            (&mut blow.cold, COLD),
        ];
        for (amount, ElementStats { resistance, pierce, absorb_percent, absorb_points }) in elements
        {
            let left = resist(reduce(*amount, Stat::MagicReduction), resistance, Some(pierce));
            let taken = scaled(left, defense(absorb_percent).clamp(0, ABSORB_CAP), 100)
                .saturating_add(defense(absorb_points).max(0).saturating_mul(Blow::POINT))
                .min(left);
            (*amount, absorbed) = (left - taken, absorbed.saturating_add(taken));
        }
        blow.poison = resist(blow.poison, Stat::PoisonResist, Some(Stat::PoisonPierce));
        blow.poison_length = resist(blow.poison_length, Stat::PoisonLengthResist, None);
        blow.burn = resist(blow.burn, Stat::FireResist, Some(Stat::FirePierce));
        for length in [&mut blow.chill_length, &mut blow.freeze_length] {
            let is_proof = world.stat_total(unit, Stat::CannotBeFrozen) != 0;
            *length = if is_proof {
                0
            } else {
                resist(*length, Stat::ColdResist, Some(Stat::ColdPierce))
            };
        }
        absorbed
    }

    fn resistance_cap(&self, player: UnitIx, resistance: Stat) -> i32 {
        let raised_by = match resistance {
            Stat::PhysicalResist => return PHYSICAL_CAP,
            Stat::FireResist => Stat::MostFireResist,
            Stat::MagicResist => Stat::MostMagicResist,
            Stat::LightningResist => Stat::MostLightningResist,
            Stat::ColdResist => Stat::MostColdResist,
            Stat::PoisonResist => Stat::MostPoisonResist,
            _ => return USUAL_CAP,
        };
        USUAL_CAP.saturating_add(self.world.stat_total(player, raised_by)).min(HIGHEST_CAP)
    }
}
