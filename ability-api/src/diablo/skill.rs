//! The row of `Skills.txt` that a call belongs to.

use super::{AuraFilter, Element, MissileRow, Recipient, ResultFlags};
use crate::Context;
use crate::abi::shots::SkillNumber;

flags! {
    /// What a skill's yes-or-no columns say of it.
    ///
    /// [`Skill`] has an example.
    pub struct SkillFlags {
        /// `lob`: its `srvmissile` is lobbed.
        const LOB = 1;
        /// `aura`: a unit keeps one such skill going at a time, and it costs mana by the pulse.
        const AURA = 1 << 1;
        /// `passive`: it is never cast.
        const PASSIVE = 1 << 2;
        /// `InTown`: it may be cast in a town.
        const IN_TOWN = 1 << 3;
        /// It has a `summon` or a `pettype`.
        const SUMMONS = 1 << 4;
        /// Its `range` is `h2h` or `both`, or it is a `Kick`.
        const MELEE = 1 << 5;
        /// It is a `scroll`, or has `TargetItem`.
        const ITEM = 1 << 6;
    }
}

/// A row of `Skills.txt`, at the level of the cast and for its caster. Columns are numbered from 1, and a calc is
/// worked out each time it is asked for, so an edit reaches a cast that is under way.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// `calc1` of `srvmissilea` at the aim, side by side.
/// fn volley(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
///     let (skill, way) = (cx.skill(), cast.way(cx));
///     let path = if skill.has_flag(SkillFlags::LOB) { Path::Lob } else { Path::Straight };
///     let (launch, count) = (Launch::new(skill.missile(1)).path(path), skill.calc(1));
///     for index in 0..count {
///         cx.launch_skill_missile(launch.along(way + way.perpendicular().signum() * index));
///     }
///     AfterCast::Done
/// }
/// # const _: Function = Function::skill_do(200, volley);
/// ```
#[derive(Clone, Copy)]
pub struct Skill<'a>(&'a Context);

impl Context {
    /// The skill that is being cast, or in a missile's function the one that made the missile. With neither, all
    /// of its numbers are 0.
    pub fn skill(&self) -> Skill<'_> {
        Skill(self)
    }
}

impl Skill<'_> {
    /// Its level, with the caster's `item_allskills`.
    pub fn level(self) -> i32 {
        self.number(SkillNumber::Level, 0)
    }

    /// Whether it has any of these flags.
    pub fn has_flag(self, flags: SkillFlags) -> bool {
        SkillFlags::from_bits_retain(self.number(SkillNumber::Flags, 0) as u32).intersects(flags)
    }

    /// `srvstfunc`.
    pub fn start_function(self) -> i32 {
        self.number(SkillNumber::Function, 0)
    }

    /// `srvdofunc`.
    pub fn do_function(self) -> i32 {
        self.number(SkillNumber::Function, 1)
    }

    /// The `srvactivefunc` of its `aurastate`, which is a do function too.
    pub fn state_function(self) -> i32 {
        self.number(SkillNumber::Function, 2)
    }

    /// One of its `Param` columns.
    pub fn param(self, number: u32) -> i32 {
        self.number(SkillNumber::Param, number.wrapping_sub(1))
    }

    /// One of its `calc` columns.
    pub fn calc(self, number: u32) -> i32 {
        self.number(SkillNumber::Calc, number.wrapping_sub(1))
    }

    /// One of its `prgcalc` columns.
    pub fn charge_calc(self, number: u32) -> i32 {
        self.number(SkillNumber::ChargeCalc, number.wrapping_sub(1))
    }

    /// `srvmissilea` to `srvmissilec`, or with 0 `srvmissile`.
    pub fn missile(self, number: u32) -> Option<MissileRow> {
        u32::try_from(self.number(SkillNumber::Missile, number)).ok().map(MissileRow)
    }

    /// The mana of one cast, pulse or turn of a channel, in points.
    pub fn mana(self) -> f32 {
        self.number(SkillNumber::Mana, 0) as f32 / super::Blow::POINT as f32
    }

    /// `startmana`: the points that a channel needs to begin.
    pub fn start_mana(self) -> i32 {
        self.number(SkillNumber::StartMana, 0)
    }

    /// `perdelay`, in frames.
    pub fn period(self) -> i32 {
        self.number(SkillNumber::Period, 0)
    }

    /// `aurarangecalc`.
    pub fn aura_range(self) -> i32 {
        self.number(SkillNumber::AuraRange, 0)
    }

    /// `auralencalc`.
    pub fn aura_length(self) -> i32 {
        self.number(SkillNumber::AuraLength, 0)
    }

    /// `aurafilter`.
    pub fn aura_filter(self) -> AuraFilter {
        AuraFilter::from_bits_retain(self.number(SkillNumber::AuraFilter, 0) as u32)
    }

    /// The number of the `aurastat` column that names a stat, in lower case.
    pub fn aura_stat_number(self, name: &str) -> Option<u32> {
        self.0.host.aura_stat_position(name.into()).into_option().map(|position| position + 1)
    }

    /// One of its `aurastatcalc` columns.
    pub fn aura_stat(self, number: u32) -> i32 {
        self.number(SkillNumber::AuraStat, number.wrapping_sub(1))
    }

    /// The name of one of its states, in lower case.
    pub fn state(self, which: Recipient) -> Option<String> {
        Some(String::from(self.0.host.skill_state(which.code()))).filter(|name| !name.is_empty())
    }

    /// `EType`.
    pub fn element(self) -> Option<Element> {
        u32::try_from(self.number(SkillNumber::Element, 0)).ok().map(Element::from_code)
    }

    /// The length of its element.
    pub fn element_length(self) -> i32 {
        self.number(SkillNumber::ElementLength, 0)
    }

    /// `ResultFlags`.
    pub fn result(self) -> ResultFlags {
        ResultFlags::from_bits_retain(self.number(SkillNumber::Result, 0) as u32)
    }

    fn number(self, what: SkillNumber, index: u32) -> i32 {
        self.0.host.skill_number(what.code(), index)
    }
}
