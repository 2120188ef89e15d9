//! A row of `Skills.txt`, as far as missiles use it.

use serde::{Deserialize, Serialize};

use super::{Calc, DamageColumns, MissileId, StatId, StateId};

/// A skill. Numbered columns that a layout lacks are blank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    /// `skill`.
    pub name: String,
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
