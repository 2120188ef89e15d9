use crate::abi::types::{AbilityNumber, Measure, RawPlace};
use crate::{Context, Millis, Place, Rawcode, Unit};

/// # A unit's abilities
///
/// Each is named by its alias. What is changed here stays changed. For a change that ends with a status, see
/// [`grant`](crate::Modifiers::grant), [`replace`](crate::Modifiers::replace), [`charges`](crate::Modifiers::charges),
/// [`Stat::Cooldown`](crate::Stat::Cooldown) and [`Stat::ManaCost`](crate::Stat::ManaCost).
///
/// ```
/// # use ability_api::prelude::*;
/// /// Takes two seconds off each of the caster's other cooldowns.
/// fn cast(cx: &mut Context, (): ()) {
///     let caster = cx.caster();
///     for alias in cx.abilities(caster) {
///         if alias != cx.alias() {
///             cx.set_cooldown(caster, alias, cx.cooldown(caster, alias) - Millis(2000));
///         }
///     }
/// }
/// ```
impl Context {
    /// The aliases that a unit has, passives among them. Those of its items are not.
    pub fn abilities(&self, unit: Unit) -> Vec<Rawcode> {
        self.host.abilities_of(unit).into()
    }

    /// The base code of an alias, if the data has a row for it.
    pub fn code_of(&self, alias: Rawcode) -> Option<Rawcode> {
        self.host.code_of(alias).into()
    }

    /// The aliases that a hero's type can learn, whether or not it has.
    pub fn learnable_abilities(&self, hero: Unit) -> Vec<Rawcode> {
        self.host.learnable_abilities(hero).into()
    }

    /// The skill points that a hero has not spent.
    pub fn skill_points(&self, hero: Unit) -> Option<u32> {
        self.measure(hero, Measure::SkillPoints).map(|points| points as u32)
    }

    /// Sets the skill points that a hero has not spent.
    pub fn set_skill_points(&mut self, hero: Unit, points: u32) {
        self.set_measure(hero, Measure::SkillPoints, points.into());
    }

    /// The level at which a unit has an alias, or 0.
    pub fn ability_level(&self, unit: Unit, alias: Rawcode) -> u32 {
        self.ability_number(unit, alias, AbilityNumber::Level) as u32
    }

    /// Gives a unit an alias at a level, or with 0 takes it away. Returns whether it did.
    pub fn set_ability_level(&mut self, unit: Unit, alias: Rawcode, level: u32) -> bool {
        self.host.set_ability_number(unit, alias, AbilityNumber::Level.code(), level.into())
    }

    /// The mana that the unit would pay for an alias now, or 0 if it lacks the alias.
    pub fn mana_cost(&self, unit: Unit, alias: Rawcode) -> f32 {
        self.ability_number(unit, alias, AbilityNumber::Cost) as f32
    }

    /// How long it is until an alias's cooldown is over and, if it has charges, all of them are back. It is zero if the
    /// unit lacks the alias, or has it only from an item.
    pub fn cooldown(&self, unit: Unit, alias: Rawcode) -> Millis {
        Millis(self.ability_number(unit, alias, AbilityNumber::Cooldown) as u32)
    }

    /// Sets how long it is until an alias's cooldown is over. Zero makes it ready. A passive can keep a cooldown in this way too.
    pub fn set_cooldown(&mut self, unit: Unit, alias: Rawcode, time: Millis) {
        self.host.set_ability_number(unit, alias, AbilityNumber::Cooldown.code(), time.0.into());
    }

    /// Makes all of a unit's abilities and items ready.
    pub fn reset_cooldowns(&mut self, unit: Unit) {
        self.host.reset_cooldowns(unit);
    }

    /// How many times the unit could cast an alias before it had to wait: 1 or 0, unless it has charges.
    pub fn ability_charges(&self, unit: Unit, alias: Rawcode) -> u32 {
        self.ability_number(unit, alias, AbilityNumber::Charges) as u32
    }

    /// Has any pack's ability take effect at once, as if `caster` had cast it. The caster need not have it and
    /// pays nothing, and no cast is announced. It keeps its order, unless the ability channels.
    ///
    /// The target is not checked: ask [`can_invoke`](Self::can_invoke) first. Returns `false` if no pack runs the alias, or
    /// if it needs a target of another kind.
    pub fn invoke(
        &mut self,
        caster: Unit,
        alias: Rawcode,
        level: u32,
        target: Option<Place>,
    ) -> bool {
        self.host.invoke(caster, alias, level, target.map(RawPlace::from).into())
    }

    /// Whether the target suits that ability, by its mask, its class and its own `validate`. Range, cost and cooldown do not count.
    pub fn can_invoke(
        &self,
        caster: Unit,
        alias: Rawcode,
        level: u32,
        target: Option<Place>,
    ) -> bool {
        self.host.can_invoke(caster, alias, level, target.map(RawPlace::from).into())
    }

    fn ability_number(&self, unit: Unit, alias: Rawcode, what: AbilityNumber) -> f64 {
        self.host.ability_number(unit, alias, what.code())
    }
}
