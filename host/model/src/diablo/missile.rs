//! A row of `Missiles.txt`.

use bitflags::bitflags;
use hotcast_frame::Blend;
use serde::{Deserialize, Serialize};

use super::{
    Calc, DamageColumns, Function, Meaning, MissileFlags, MissileId, OverlayId, SkillId, Slot,
};

/// A kind of missile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missile {
    /// `Missile`. It is empty in a row that only holds an id's place.
    pub name: String,
    /// Its functions, in the order of [`Slot::ALL`].
    pub behaviours: [Behaviour; Slot::ALL.len()],
    /// Its speed and life.
    pub motion: Motion,
    /// Its yes-or-no columns.
    pub flags: MissileFlags,
    /// `CollideType`.
    pub collide_type: CollideType,
    /// `Size`: its width in sub-tiles.
    pub size: i32,
    /// `Radius`, from Resurrected 3.
    pub radius: Calc,
    /// `Activate`: the first frame in which it can touch a unit.
    pub activate: i32,
    /// `NextDelay`: the frames for which `NextHit` shields a unit that it has hit.
    pub next_delay: i32,
    /// `KnockBack`: a chance in 100.
    pub knock_back: i32,
    /// `Holy`.
    pub holy: Holy,
    /// `Skill`, whose damage it deals in place of its own.
    pub skill: Option<SkillId>,
    /// Its own damage.
    pub damage: DamageColumns,
    /// `SrcMissDmg`: the 128ths of its parent's damage that are added.
    pub parent_share: i32,
    /// `DamageRate`: the 1024ths of a target's flat reductions that count.
    pub damage_rate: i32,
    /// How it is drawn.
    pub animation: Animation,
    /// The light that it sheds.
    pub light: Light,
    /// `Flicker`: how far the light's radius may swell.
    pub flicker: i32,
    /// What is heard.
    pub sounds: Sounds,
    /// `ProgOverlay`, for its functions to show.
    pub overlay: Option<OverlayId>,
    /// `ExplosionMissile`, which is shown where it explodes.
    pub explosion: Option<MissileId>,
}

impl Missile {
    /// What it does at one moment.
    #[inline]
    pub fn behaviour(&self, slot: Slot) -> &Behaviour {
        &self.behaviours[slot as usize]
    }

    /// The functions that it needs: those of its codes that are not idle.
    pub fn functions(&self) -> impl Iterator<Item = Function> {
        let functions = self.behaviours.iter().map(|behaviour| behaviour.function);
        functions.filter(|function| function.meaning() != Meaning::Idle)
    }

    /// Whether its own columns have any damage, or a share of a weapon's or a parent's.
    pub fn has_own_damage(&self) -> bool {
        let DamageColumns { physical, elemental, weapon_share, .. } = &self.damage;
        physical.is_filled() || elemental.is_filled() || *weapon_share > 0 || self.parent_share > 0
    }

    /// The skill that its damage comes from, given the one that made it.
    #[inline]
    pub fn damage_skill(&self, maker: Option<SkillId>) -> Option<SkillId> {
        maker.filter(|_| self.flags.contains(MissileFlags::MISSILE_SKILL)).or(self.skill)
    }
}

/// A function with the columns that belong to it. Those that its slot lacks are 0 or `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Behaviour {
    /// `pSrvDoFunc`, `pSrvHitFunc`, `pSrvDmgFunc`, `pCltDoFunc` or `pCltHitFunc`.
    pub function: Function,
    /// `SrvCalc1`, `SHitCalc1`, `DmgCalc1`, `CltCalc1` or `CHitCalc1`.
    pub calc: Calc,
    /// `Param`, `sHitPar`, `dParam`, `CltParam` or `cHitPar`.
    pub params: [i32; 5],
    /// `SubMissile`, `HitSubMissile`, `CltSubMissile` or `CltHitSubMissile`.
    pub children: [Option<MissileId>; 4],
}

impl Behaviour {
    /// The missiles that a server function makes from its columns.
    pub fn offspring(&self) -> impl Iterator<Item = MissileId> {
        self.children.iter().take(self.function.children_used()).flatten().copied()
    }
}

/// How fast and how long a missile flies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// `Vel`: each unit is 3/64 of a sub-tile a frame.
    pub velocity: i32,
    /// `VelLev`: the eighths of a unit that each level adds.
    pub velocity_per_level: i32,
    /// `MaxVel`, at which acceleration ends.
    pub max_velocity: i32,
    /// `Accel`: the 256ths of a unit that every fifth move adds.
    pub acceleration: i32,
    /// `Range`, in frames. Before Resurrected 3 it is a plain number.
    pub range: Calc,
    /// `LevRange`: the frames that each level adds, the first included.
    pub range_per_level: i32,
}

/// How a missile is drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animation {
    /// `CelFile`: the name of its art.
    pub cel_file: Option<String>,
    /// `animrate`, in 1024ths.
    pub rate: i32,
    /// `AnimLen`, in pictures.
    pub length: i32,
    /// `AnimSpeed`, in 16ths of a picture a frame.
    pub speed: i32,
    /// `RandStart`: the latest picture on which it may start.
    pub random_start: i32,
    /// `SubStart`: where `SubLoop` begins.
    pub loop_start: i32,
    /// `SubStop`: where `SubLoop` turns back.
    pub loop_stop: i32,
    /// `InitSteps`: the frames before it shows.
    pub hidden_for: i32,
    /// `CltSrcTown`: how many pictures from the end it skips to when its owner is in town.
    pub town_ending: i32,
    /// `NumDirections`.
    pub directions: i32,
    /// `xoffset`, `yoffset` and `zoffset`, in pixels.
    pub offset: [i32; 3],
    /// `Trans`.
    pub blend: Blend,
}

/// A light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Light {
    /// In sub-tiles.
    pub radius: i32,
    /// Red, green and blue.
    pub color: [u8; 3],
}

/// A missile's sounds, by their names in the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sounds {
    /// `TravelSound`.
    pub travel: Option<String>,
    /// `HitSound`.
    pub hit: Option<String>,
    /// `ProgSound`, for its functions to play.
    pub programmed: Option<String>,
    /// `OnDiedSound`, from Resurrected 3.
    pub died: Option<String>,
}

/// What a missile touches. Barriers stop all but `Nothing`, `Fragile` and `Missiles`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CollideType {
    /// 0.
    Nothing,
    /// 1.
    Players,
    /// 2 and 5.
    Monsters,
    /// 3: players and monsters.
    Units,
    /// 4: nothing, but at rest it vanishes if anything shares its cell.
    Fragile,
    /// 6: no units.
    Barriers,
    /// 7: missiles that have `CanDestroy`.
    Missiles,
    /// 8: units, and ground that cannot be walked on.
    UnitsAndGround,
}

bitflags! {
    /// Whose resistances a missile's damage passes.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Holy: u32 {
        /// The undead.
        const UNDEAD = 1;
        /// Demons.
        const DEMONS = 1 << 1;
        /// All others.
        const BEASTS = 1 << 2;
    }
}
