//! Heroes.

use ability_api::Traits;
use glam::Vec2;
use hotcast_model::{Attribute, UnitType};
use hotcast_sim::script::UnitView;

use super::{count, rawcode};
use crate::machine::Machine;
use crate::state::Widget;
use crate::value::Handle;

natives! { cx;
    GetHeroLevel(hero: unit) -> integer = cx.hero(hero)?.level() as i32;
    SetHeroLevel(hero: unit, level: integer, _show: boolean) =
        count(level) > cx.hero(hero)?.level() && cx.act_on(hero, |world, it| world.set_level(it, count(level)))?;
    UnitStripHeroLevel(hero: unit, levels: integer) -> boolean =
        levels != 0 && cx.hero(hero)?.level() > 1 && cx.act_on(hero, |world, it| world.strip_levels(it, levels.cast_unsigned()))?;
    SuspendHeroXP(hero: unit, suspend: boolean) = cx.act_on(hero, |world, it| world.set_earning(it, !suspend))?;
    IsSuspendedXP(hero: unit) -> boolean = !cx.hero(hero)?.earns_experience();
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
    GetHeroSkillPoints(hero: unit) -> integer = cx.skill_points(hero)?;
    UnitModifySkillPoints(hero: unit, change: integer) -> boolean = {
        let before = cx.skill_points(hero)?;
        let points = count(before.saturating_add(change.min(cx.ranks_to_learn(hero)?)));
        change != 0 && (change > 0 || before > 0) && cx.act_on(hero, |world, it| world.set_skill_points(it, points))?
    };
    SelectHeroSkill(hero: unit, id: integer) = cx.skill_points(hero)? > 0 && cx.act_on(hero, |world, it| world.learn_skill(it, rawcode(id)))?;
    ReviveHero(hero: unit, x: real, y: real, _show: boolean) -> boolean = cx.revive_hero(hero, Vec2::new(x, y))?;
    ReviveHeroLoc(hero: unit, at: location, _show: boolean) -> boolean = cx.revive_hero(hero, cx.point(at)?)?;
}

impl Machine<'_, '_> {
    pub(super) fn hero(&self, unit: Handle) -> Option<UnitView<'_>> {
        self.actor(unit).filter(|actor| actor.traits().contains(Traits::HERO))
    }

    fn skill_points(&mut self, hero: Handle) -> Option<i32> {
        let saved = std::mem::take(&mut self.get_mut::<Widget>(hero)?.skill_points);
        let points = self.hero(hero)?.skill_points().saturating_add_signed(saved);
        if saved != 0 {
            self.act_on(hero, |world, it| world.set_skill_points(it, points));
        }
        i32::try_from(points).ok()
    }

    /// How many points its skills could still take. Nothing says which skills a made-up type has.
    fn ranks_to_learn(&self, hero: Handle) -> Option<i32> {
        let hero = self.hero(hero)?;
        let left = |&skill| {
            let ranks =
                self.world.tables().abilities.get(skill).map_or(0, |row| row.levels.len() as i32);
            (ranks - hero.ability_level(skill) as i32).max(0)
        };
        let is_made_up = hero.row().is_stand_in || hero.unit_type() == UnitType::DUMMY;
        Some(if is_made_up { i32::MAX } else { hero.row().skills.iter().map(left).sum() })
    }

    fn revive_hero(&mut self, hero: Handle, at: Vec2) -> Option<bool> {
        let hero = self.hero(hero)?.unit();
        Some(self.act(|world| world.revive(hero, Some(at))))
    }
}
