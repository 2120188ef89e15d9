//! Abilities, buffs and heroes.

use ability_api::Traits;
use glam::Vec2;
use hotcast_model::{AbilityLevel, Attribute};
use hotcast_sim::script::UnitView;

use super::{count, rawcode};
use crate::machine::Machine;
use crate::state::Widget;
use crate::value::{Handle, Text};

natives! { cx;
    GetUnitAbilityLevel(unit: unit, id: integer) -> integer = cx.ability_level(unit, id)?;
    UnitAddAbility(unit: unit, id: integer) -> boolean =
        cx.ability_level(unit, id)? == 0 && cx.act_on(unit, |world, it| world.set_ability(it, rawcode(id), 1))?;
    UnitRemoveAbility(unit: unit, id: integer) -> boolean = {
        let (unit, code) = (cx.unit(unit).filter(|_| cx.ability_level(unit, id) > Some(0))?, rawcode(id));
        cx.act(|world| world.remove_buffs(unit, Some(code)) || world.set_ability(unit, code, 0))
    };
    SetUnitAbilityLevel(unit: unit, id: integer, level: integer) -> integer = cx.change_level(unit, id, |_| level)?;
    IncUnitAbilityLevel(unit: unit, id: integer) -> integer = cx.change_level(unit, id, |level| level + 1)?;
    DecUnitAbilityLevel(unit: unit, id: integer) -> integer = cx.change_level(unit, id, |level| level - 1)?;
    UnitResetCooldown(unit: unit) = cx.act_on(unit, |world, it| world.reset_cooldowns(it))?;
    UnitRemoveBuffs(unit: unit, positive: boolean, negative: boolean) =
        (positive || negative) && cx.act_on(unit, |world, it| world.remove_buffs(it, None))?;
    BlzGetUnitAbilityCooldownRemaining(unit: unit, id: integer) -> real = cx.actor(unit)?.cooldown(rawcode(id)).seconds();
    BlzGetAbilityCooldown(id: integer, level: integer) -> real = cx.level_row(id, level)?.cooldown;
    BlzGetAbilityManaCost(id: integer, level: integer) -> integer = cx.level_row(id, level)?.cost as i32;

    GetHeroLevel(hero: unit) -> integer = cx.hero(hero)?.level() as i32;
    SetHeroLevel(hero: unit, level: integer, _show: boolean) =
        count(level) > cx.hero(hero)?.level() && cx.act_on(hero, |world, it| world.set_level(it, count(level)))?;
    UnitStripHeroLevel(hero: unit, levels: integer) -> boolean = {
        let level = cx.hero(hero)?.level();
        level > 1 && cx.act_on(hero, |world, it| world.set_level(it, level.saturating_sub(count(levels)).max(1)))?
    };
    GetHeroXP(hero: unit) -> integer = cx.hero(hero)?.experience() as i32;
    SetHeroXP(hero: unit, experience: integer, _show: boolean) = cx.act_on(hero, |world, it| world.set_experience(it, count(experience)))?;
    AddHeroXP(hero: unit, experience: integer, _show: boolean) = {
        let experience = cx.hero(hero)?.experience().saturating_add_signed(experience);
        cx.act_on(hero, |world, it| world.set_experience(it, experience))
    };
    GetHeroStr(hero: unit, bonuses: boolean) -> integer = cx.hero(hero)?.attribute(Attribute::Strength, bonuses) as i32;
    GetHeroAgi(hero: unit, bonuses: boolean) -> integer = cx.hero(hero)?.attribute(Attribute::Agility, bonuses) as i32;
    GetHeroInt(hero: unit, bonuses: boolean) -> integer = cx.hero(hero)?.attribute(Attribute::Intelligence, bonuses) as i32;
    SetHeroStr(hero: unit, value: integer, _permanent: boolean) = cx.act_on(hero, |world, it| world.set_attribute(it, Attribute::Strength, value as f32))?;
    SetHeroAgi(hero: unit, value: integer, _permanent: boolean) = cx.act_on(hero, |world, it| world.set_attribute(it, Attribute::Agility, value as f32))?;
    SetHeroInt(hero: unit, value: integer, _permanent: boolean) = cx.act_on(hero, |world, it| world.set_attribute(it, Attribute::Intelligence, value as f32))?;
    GetHeroProperName(hero: unit) -> string = Text::new(&cx.hero(hero)?.row().name);
    GetHeroSkillPoints(hero: unit) -> integer = cx.skill_points(hero)?;
    UnitModifySkillPoints(hero: unit, change: integer) -> boolean = {
        let points = count(cx.skill_points(hero)?.saturating_add(change));
        cx.act_on(hero, |world, it| world.set_skill_points(it, points))?
    };
    SelectHeroSkill(hero: unit, id: integer) = cx.skill_points(hero)? > 0 && cx.act_on(hero, |world, it| world.learn_skill(it, rawcode(id)))?;
    ReviveHero(hero: unit, x: real, y: real, _show: boolean) -> boolean = cx.revive_hero(hero, Vec2::new(x, y))?;
    ReviveHeroLoc(hero: unit, at: location, _show: boolean) -> boolean = cx.revive_hero(hero, cx.point(at)?)?;
}

impl Machine<'_, '_> {
    fn hero(&self, unit: Handle) -> Option<UnitView<'_>> {
        self.actor(unit).filter(|actor| actor.traits().contains(Traits::HERO))
    }

    fn ability_level(&self, unit: Handle, id: i32) -> Option<i32> {
        Some(self.actor(unit)?.ability_level(rawcode(id)) as i32)
    }

    /// These natives count levels from 0.
    fn level_row(&self, id: i32, level: i32) -> Option<&AbilityLevel> {
        Some(self.world.tables().abilities.get(rawcode(id))?.level(count(level) + 1))
    }

    /// Only an ability that the unit has, and only to a level that the ability has.
    fn change_level(
        &mut self,
        unit: Handle,
        id: i32,
        change: impl FnOnce(i32) -> i32,
    ) -> Option<i32> {
        let level = self.ability_level(unit, id).filter(|level| *level > 0)?;
        let highest = self.world.tables().abilities.get(rawcode(id))?.levels.len() as u32;
        self.act_on(unit, |world, it| {
            world.set_ability(it, rawcode(id), count(change(level)).min(highest).max(1))
        })?;
        self.ability_level(unit, id)
    }

    fn skill_points(&mut self, hero: Handle) -> Option<i32> {
        let saved = std::mem::take(&mut self.get_mut::<Widget>(hero)?.skill_points);
        let points = self.hero(hero)?.skill_points().saturating_add_signed(saved);
        if saved != 0 {
            self.act_on(hero, |world, it| world.set_skill_points(it, points));
        }
        i32::try_from(points).ok()
    }

    fn revive_hero(&mut self, hero: Handle, at: Vec2) -> Option<bool> {
        let hero = self.hero(hero)?.unit();
        Some(self.act(|world| world.revive(hero, Some(at))))
    }
}
