//! Whether a unit can cast an ability, and at that target.

use ability_api::host::{ExportInfo, Hook, TargetKind};
use ability_api::{Conditions, Rawcode, Relation, SpellClass, Unit};
use hotcast_model::AbilityLevel;

use super::{UsableAbility, raw_aim};
use crate::Sim;
use crate::packs::Request;
use crate::world::{Aim, Casting, Cooldown, Refusal, UnitIx};

impl Sim {
    /// The alias that an order for this one casts, which is another while a status has replaced it.
    pub(super) fn stage_of(&self, ix: UnitIx, alias: Rawcode) -> Rawcode {
        let state = &self.world.units.states[ix];
        let stages = std::iter::successors(Some(alias), |&alias| state.learned(alias)?.replaced_by);
        // Two aliases may replace each other.
        stages.take(state.abilities.len() + 1).last().unwrap_or(alias)
    }
    /// The ability of a cast that is under way, if the unit still has it.
    pub(super) fn usable_in(&self, ix: UnitIx, casting: Casting) -> Result<UsableAbility, Refusal> {
        match casting.item {
            Some(item) => self.usable_item(ix, item),
            None => self.usable(ix, casting.alias),
        }
    }

    pub(super) fn usable(&self, ix: UnitIx, alias: Rawcode) -> Result<UsableAbility, Refusal> {
        let learned = self.world.units.states[ix]
            .learned(alias)
            .filter(|learned| learned.replaced_by.is_none())
            .ok_or(Refusal::LacksAbility)?;
        Ok(UsableAbility { on: learned.on, ..self.implemented(ix, alias, learned.level)? })
    }

    pub(super) fn implemented(
        &self,
        ix: UnitIx,
        alias: Rawcode,
        level: u32,
    ) -> Result<UsableAbility, Refusal> {
        let origin = self.origin(ix, alias, level).ok_or(Refusal::NoRow)?;
        let why_not = || match self.rules.tables.abilities.get(alias) {
            Some(row) if row.skill.is_some() && row.is_inert => Refusal::Passive,
            _ => self.packs.why_unusable(origin.code),
        };
        let handler = self.packs.ability(origin.code).ok_or_else(why_not)?;
        let ExportInfo { switch, timing, .. } = *self.packs.export(handler);
        let target = self.target_kind(
            handler,
            self.rules.ability(origin.caster, alias).ok_or(Refusal::NoRow)?,
            level,
        );
        Ok(UsableAbility {
            origin,
            handler,
            target,
            switch,
            timing,
            on: false,
            cooldown: Cooldown::Ability(alias),
            item: None,
        })
    }

    pub(super) fn range(&self, ability: UsableAbility) -> f32 {
        if self.packs.export(ability.handler).needs_contact {
            0.0
        } else {
            self.numbers(ability).range.max(0.0)
        }
    }

    pub(super) fn numbers(&self, ability: UsableAbility) -> &AbilityLevel {
        self.rules.level(ability.origin).expect("a usable ability has a row")
    }

    pub(super) fn fit_aim(&self, wanted: TargetKind, aim: Aim) -> Result<Aim, Refusal> {
        match (wanted, aim) {
            (TargetKind::Point, Aim::Unit(unit)) => {
                let target = self.world.units.find(unit).ok_or(Refusal::TargetGone)?;
                Ok(Aim::Point(self.world.units.bodies[target].at))
            }
            (TargetKind::Unit, Aim::None | Aim::Point(_)) => Err(Refusal::NeedsTarget),
            (TargetKind::Point | TargetKind::Either, Aim::None) => Err(Refusal::NeedsPoint),
            (TargetKind::None, _) => Ok(Aim::None),
            _ => Ok(aim),
        }
    }

    /// Every rule but range. It changes nothing, so a refusal costs nothing.
    pub(crate) fn check_cast(
        &mut self,
        ix: UnitIx,
        ability: UsableAbility,
        aim: Aim,
    ) -> Result<(), Refusal> {
        self.check_means(ix, ability)?;
        self.check_choice(ix, ability, aim)
    }

    /// The rules for what the ability is aimed at, and its own `validate`.
    pub(super) fn check_choice(
        &mut self,
        ix: UnitIx,
        ability: UsableAbility,
        aim: Aim,
    ) -> Result<(), Refusal> {
        // A reload may have changed what the ability is aimed at.
        let aim = self.fit_aim(ability.target, aim)?;
        if let Aim::Unit(target) = aim {
            self.check_target(ix, ability, target)?;
        }
        let request = Request::new(ability.handler, Hook::Validate, ability.origin)
            .aimed(raw_aim(aim))
            .using(ability.item);
        let answer = self.call(request).ok_or(Refusal::PackFaulted)?;
        answer.refusal.map_or(Ok(()), |reason| Err(Refusal::ByAbility(reason)))
    }

    pub(super) fn check_means(&self, ix: UnitIx, ability: UsableAbility) -> Result<(), Refusal> {
        let units = &self.world.units;
        if !units.is_alive(ix) {
            Err(Refusal::Dead)
        } else if units.stats[ix].is_illusion() {
            Err(Refusal::Illusion)
        } else if ability.item.is_none()
            && units.stats[ix].conditions.contains(Conditions::SILENCED)
        {
            Err(Refusal::Silenced)
        } else if ability.item.is_some() && units.stats[ix].conditions.contains(Conditions::MUTED) {
            Err(Refusal::Muted)
        } else if ability.item.is_none()
            && self.world.players[ability.origin.player].withheld.contains(&ability.origin.alias)
        {
            Err(Refusal::Withheld)
        } else if units.states[ix].is_disabled(ability.origin.alias) {
            Err(Refusal::Disabled)
        } else if units.states[ix].ready_at(ability.cooldown) > self.world.now {
            Err(Refusal::OnCooldown)
        } else if units.vitals[ix].mana < self.mana_cost(ix, ability.origin) {
            Err(Refusal::NotEnoughMana)
        } else {
            Ok(())
        }
    }

    fn check_target(
        &self,
        ix: UnitIx,
        ability: UsableAbility,
        target: Unit,
    ) -> Result<(), Refusal> {
        let world = &self.world;
        let target = world.units.find(target).ok_or(Refusal::TargetGone)?;
        self.check_aim(ix, target)?;
        let export = self.packs.export(ability.handler);
        if export.checks_mask {
            world.check_mask(self.numbers(ability).targets, world.viewpoint(ix), target)?;
        }
        if export.class != SpellClass::None {
            return self.check_class(ability.origin, target);
        }
        let relation =
            world.players.relation(world.units.bodies[ix].owner, world.units.bodies[target].owner);
        let is_immune = world.units.stats[target].conditions.contains(Conditions::MAGIC_IMMUNE);
        if is_immune && export.is_magic && !Relation::is_friend(relation) {
            return Err(Refusal::TargetImmune);
        }
        Ok(())
    }

    /// The range of the cast that a unit is approaching, while it is still worth approaching.
    pub(crate) fn range_of_cast(&self, ix: UnitIx, casting: Casting) -> Result<f32, Refusal> {
        let ability = self.usable_in(ix, casting)?;
        if let Aim::Unit(target) = casting.aim {
            self.check_target(ix, ability, target)?;
        }
        Ok(self.range(ability))
    }
}
