use std::ops::Mul;

use serde::{Deserialize, Serialize};

use crate::abi::types::RawHit;
use crate::diablo::Impact;
use crate::{Point, Rawcode, Unit};

coded! {
    /// The row of the attack-against-defence table that a hit uses.
    ///
    /// One from a later release reads as [`Chaos`](Self::Chaos). [`Damage`] has an example.
    pub enum AttackType else Chaos {
        /// Most melee attacks.
        Normal = 0,
        /// Arrows and bullets.
        Pierce = 1,
        /// Siege weapons.
        Siege = 2,
        /// Casters' attacks.
        Magic = 3,
        /// Full damage to everything.
        Chaos = 4,
        /// Abilities.
        Spells = 5,
        /// Heroes' attacks.
        Hero = 6,
    }
}

coded! {
    /// Which protections reduce a hit.
    ///
    /// Whatever the kind, magic immunity stops a hit of [`AttackType::Magic`].
    ///
    /// One from a later release reads as [`Universal`](Self::Universal). [`Damage`] has an example.
    pub enum DamageKind else Universal {
        /// Reduced by armour. It never hurts the ethereal, unless its attack type is magic.
        Physical = 0,
        /// Ignores armour; stopped by magic immunity.
        Magic = 1,
        /// Ignores both.
        Universal = 2,
        /// As `Physical`, but it ignores armour: poisons, cleaves and the like.
        Enhanced = 3,
    }
}

/// Damage before the target's protections. State may hold it, and the default is none.
///
/// ```
/// # use ability_api::prelude::*;
/// let arrow = Damage::new(30.0, AttackType::Pierce, DamageKind::Physical);
/// assert_eq!((arrow * 1.5).amount, 45.0);
/// assert_eq!(Damage::spell(80.0).kind, DamageKind::Magic);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Damage {
    /// Points of life.
    pub amount: f32,
    /// Its row of the type table.
    pub attack_type: AttackType,
    /// What reduces it.
    pub kind: DamageKind,
}

impl Damage {
    /// Damage of any type and kind.
    pub const fn new(amount: f32, attack_type: AttackType, kind: DamageKind) -> Self {
        Self { amount, attack_type, kind }
    }

    /// Ordinary spell damage.
    pub const fn spell(amount: f32) -> Self {
        Self::new(amount, AttackType::Spells, DamageKind::Magic)
    }

    /// Spell damage that magic immunity does not stop.
    pub const fn universal(amount: f32) -> Self {
        Self::new(amount, AttackType::Spells, DamageKind::Universal)
    }

    /// Spell damage that armour and magic immunity do not stop, and that passes through the ethereal.
    pub const fn enhanced(amount: f32) -> Self {
        Self::new(amount, AttackType::Spells, DamageKind::Enhanced)
    }
}

impl Default for Damage {
    fn default() -> Self {
        Self::spell(0.0)
    }
}

/// Scales the amount.
impl Mul<f32> for Damage {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { amount: self.amount * factor, ..self }
    }
}

/// What damage or healing is credited to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A weapon, its splash included.
    Attack,
    /// An ability, by its alias.
    Ability(Rawcode),
    /// A row of `Missiles.txt`. Match it as `DiabloMissile(..)`.
    DiabloMissile(#[doc(hidden)] MissileKind),
    /// The map's script.
    Script,
    /// Something that a later release tells apart from these.
    #[default]
    Other,
}

handle! {
    /// Tells the missiles of one row of `Missiles.txt` from those of another.
    #[doc(hidden)]
    pub struct MissileKind;
}

/// Damage on its way from one unit to another.
///
/// Whoever deals it, it goes through these stages. It ends at any that leaves nothing of it.
///
/// | Stage | The source's hooks | The target's hooks |
/// |---|---|---|
/// | It may miss, or be evaded | [`miss`](crate::Status::miss) | [`evade`](crate::Status::evade) |
/// | The source changes it | [`orb_hits`](crate::Passive::orb_hits), the critical strike, [`attack`](crate::Status::attack), [`deal`](crate::Status::deal) | |
/// | The target changes it, unless it is immune | | [`defend`](crate::Status::defend) |
/// | The type table and armour reduce it | | |
/// | Shields absorb it | | [`absorb`](crate::Status::absorb) |
/// | It would kill | | [`dying`](crate::Status::dying) |
/// | Life has been lost | [`orb_dealt`](crate::Passive::orb_dealt), [`dealt`](crate::Status::dealt), [`killed`](crate::Status::killed) | [`damaged`](crate::Status::damaged) |
///
/// A hook that is given it mutably can change its `damage` and `deflect`, and set `can_heal`; changes to the rest are ignored.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Halves piercing damage, and pricks whoever strikes in melee.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Thorns;
///
/// impl Status for Thorns {
///     const NAME: &str = "thorns";
///
///     fn defend(&mut self, _: &mut Context, hit: &mut Hit) {
///         if hit.damage.attack_type == AttackType::Pierce {
///             hit.damage.amount /= 2.0;
///         }
///     }
///
///     fn damaged(&mut self, cx: &mut Context, hit: Hit) {
///         if hit.is_attack && !hit.is_weapon_missile {
///             cx.reflect(hit, Damage::spell(hit.damage.amount * 0.2));
///         }
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// Who deals it. They may have left the world since.
    pub source: Unit,
    /// Who takes it: nobody, for a weapon's missile that fell on empty ground.
    pub target: Unit,
    /// Where it lands.
    pub at: Point,
    /// What is dealt, which a hook can change.
    pub damage: Damage,
    /// What it is credited to.
    pub by: Cause,
    /// Whether it answers another hit: it comes from [`reflect`](crate::Context::reflect), or is a missile that was
    /// deflected.
    pub is_reflected: bool,
    /// Whether it is a weapon's hit on the unit that it was aimed at.
    pub is_attack: bool,
    /// Whether a weapon's missile carried it.
    pub is_weapon_missile: bool,
    /// Whether it is the attack of a weapon that reaches further than melee, with a missile or without.
    pub is_ranged: bool,
    /// Set by a [`defend`](crate::Status::defend) hook to send the missile back at its source, with its
    /// original damage. A missile is sent back only once.
    pub deflect: bool,
    /// Whether an amount below zero heals the target, as in Warcraft III. Otherwise such an amount counts as zero. A
    /// hook may set it, and it is set on what a map's script deals. Only [`defend`](crate::Status::defend) hooks are
    /// offered a hit that is already below zero.
    pub can_heal: bool,
    /// What it says of itself, if a row of `Missiles.txt` deals it.
    pub impact: Option<Impact>,
}

impl Hit {
    /// What a hook made of the hit that it was `offered`. Whatever it left alone goes back as it came, so a
    /// code or flag from a later release is not lost on its way through.
    pub(crate) fn laid_over(self, offered: RawHit) -> RawHit {
        let (read, altered) = (Self::from_raw(offered, self.by).to_raw(), self.to_raw());
        let code =
            |of: fn(RawHit) -> u32| of(if of(altered) == of(read) { offered } else { altered });
        RawHit {
            attack_type: code(|hit| hit.attack_type),
            kind: code(|hit| hit.kind),
            flags: altered.flags | (offered.flags & !read.flags),
            ..altered
        }
    }
}

#[doc(hidden)]
impl Hit {
    pub fn new(source: Unit, target: Unit, damage: Damage, by: Cause) -> Self {
        Self {
            source,
            target,
            at: Point::default(),
            damage,
            by,
            is_reflected: false,
            is_attack: false,
            is_weapon_missile: false,
            is_ranged: false,
            deflect: false,
            can_heal: false,
            impact: None,
        }
    }

    /// The cause is no part of a `RawHit`, and crosses as the field `by` of the event.
    pub fn from_raw(raw: RawHit, by: Cause) -> Self {
        let attack_type = AttackType::from_code(raw.attack_type);
        Self {
            source: raw.source,
            target: raw.target,
            damage: Damage::new(raw.amount, attack_type, DamageKind::from_code(raw.kind)),
            by,
            is_reflected: raw.flags & RawHit::REFLECTED != 0,
            is_attack: raw.flags & RawHit::ATTACK != 0,
            is_weapon_missile: raw.flags & RawHit::MISSILE != 0,
            is_ranged: raw.flags & RawHit::RANGED != 0,
            deflect: raw.flags & RawHit::DEFLECT != 0,
            can_heal: raw.flags & RawHit::CAN_HEAL != 0,
            at: raw.at,
            impact: raw.impact.into_option().map(Impact::from_raw),
        }
    }

    pub fn to_raw(self) -> RawHit {
        RawHit {
            source: self.source,
            target: self.target,
            at: self.at,
            impact: self.impact.map(Impact::to_raw).into(),
            amount: self.damage.amount,
            attack_type: self.damage.attack_type.code(),
            kind: self.damage.kind.code(),
            flags: (u32::from(self.is_attack) * RawHit::ATTACK)
                | (u32::from(self.is_weapon_missile) * RawHit::MISSILE)
                | (u32::from(self.is_ranged) * RawHit::RANGED)
                | (u32::from(self.deflect) * RawHit::DEFLECT)
                | (u32::from(self.can_heal) * RawHit::CAN_HEAL)
                | (u32::from(self.is_reflected) * RawHit::REFLECTED),
        }
    }
}
