//! A row of `Skills.txt`.

use serde::{Deserialize, Serialize};

use super::{Amount, Calc, DamageColumns, MissileId, OverlayId, SkillFlags, StatId, StateId};

/// A skill. Numbered columns that a layout lacks are blank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    /// `skill`.
    pub name: String,
    /// `charclass`.
    pub class: Option<String>,
    /// Its yes-or-no columns.
    pub flags: SkillFlags,
    /// `srvstfunc`.
    pub start_function: i32,
    /// `srvdofunc`.
    pub do_function: i32,
    /// What a cast costs.
    pub mana: ManaColumns,
    /// `localdelay`: the frames before it can be cast again.
    pub own_delay: Calc,
    /// `delay`, or `globaldelay`: the frames before any skill that has one can be cast.
    pub shared_delay: Calc,
    /// `perdelay`, in frames.
    pub period: Calc,
    /// `prgcalc1` on.
    pub charge_calcs: [Calc; 3],
    /// `castoverlay` and `srvoverlay`.
    pub overlays: [Option<OverlayId>; 2],
    /// `srvmissile`, and `srvmissilea` to `srvmissilec`.
    pub missiles: [Option<MissileId>; 4],
    /// `Param1` on.
    pub params: [i32; 20],
    /// `calc1` on.
    pub calcs: [Calc; 10],
    /// What it lays on units.
    pub aura: Aura,
    /// `passivestat1` and `passivecalc1` on.
    pub passives: [StatBonus; 14],
    /// Whether those count for whoever has the skill. Otherwise they come with one of its states.
    pub are_passives_standing: bool,
    /// What it summons.
    pub summon: Summon,
    /// `ToHit`: the percentage added to attack rating at level 1.
    pub to_hit: i32,
    /// `LevToHit`: what each further level adds.
    pub to_hit_per_level: i32,
    /// `ToHitCalc`, which replaces those two unless it is blank.
    pub to_hit_calc: Calc,
    /// Its damage.
    pub damage: DamageColumns,
}

/// The states that a skill lays on units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aura {
    /// `aurafilter`: bits that choose its targets.
    pub filter: u32,
    /// `aurastate`, for its owner and allies.
    pub state: Option<StateId>,
    /// `auratargetstate`, for its targets.
    pub target_state: Option<StateId>,
    /// `auralencalc`, in frames.
    pub length: Calc,
    /// `aurarangecalc`, in sub-tiles.
    pub range: Calc,
    /// `aurastat1` and `aurastatcalc1` on.
    pub stats: [StatBonus; 6],
    /// `auraevent1` on, each with the code in its `auraeventfunc`.
    pub events: Vec<(AuraEvent, i32)>,
}

/// What can befall a unit that is in a skill's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AuraEvent {
    /// A blow is about to meet its defences.
    AbsorbDamage,
    /// A missile has reached it.
    HitByMissile,
    /// A missile has hurt it.
    DamagedByMissile,
    /// A melee attack has reached it.
    AttackedInMelee,
    /// A melee attack has hurt it.
    DamagedInMelee,
    /// Its own melee attack has hurt another.
    DoMeleeDamage,
}

impl AuraEvent {
    /// The event that a cell names, unless it is one that Hotcast never raises.
    pub fn named(name: &str) -> Option<Self> {
        use AuraEvent::*;
        [
            AbsorbDamage,
            HitByMissile,
            DamagedByMissile,
            AttackedInMelee,
            DamagedInMelee,
            DoMeleeDamage,
        ]
        .into_iter()
        .find(|event| format!("{event:?}").eq_ignore_ascii_case(name))
    }
}

/// The columns of a skill's cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ManaColumns {
    /// `mana`.
    pub base: i32,
    /// `lvlmana`.
    pub per_level: i32,
    /// `manashift`: those two are in 256ths at 0, and in points at 8.
    pub shift: u8,
    /// `minmana`, in points.
    pub least: i32,
    /// `startmana`, in points.
    pub to_start: i32,
}

impl ManaColumns {
    /// The cost at a level.
    pub fn at(&self, level: i32) -> Amount {
        let number = self.base.saturating_add((level.max(1) - 1).saturating_mul(self.per_level));
        Amount::shifted(number, self.shift).max(Amount::shifted(self.least.max(0), 8))
    }
}

/// A change to a stat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatBonus {
    /// The stat. A row may leave it blank and use the calc alone.
    pub stat: Option<StatId>,
    /// By how much.
    pub amount: Calc,
}

/// What a skill summons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summon {
    /// `summon`: a monster's name in the game.
    pub monster: Option<String>,
    /// `petmax`: how many it allows.
    pub most: Calc,
}
