//! Heroes' attributes, experience and levels.

use ability_api::{Player, Relation, Stat, Traits};
use hotcast_model::{Attribute, UnitRow};

use crate::Sim;
use crate::events::GameEvent;
use crate::rules::Rules;
use crate::world::{Changes, UnitIx, UnitState, Viewpoint};

/// No table of experience is extended past this level.
const LEVEL_LIMIT: u32 = 10_000;

/// What a hero's attributes add to its row.
#[derive(Default)]
pub(crate) struct Bonuses {
    pub(crate) life: f32,
    pub(crate) life_regen: f32,
    pub(crate) mana: f32,
    pub(crate) mana_regen: f32,
    pub(crate) armor: f32,
    pub(crate) speed: f32,
    pub(crate) attack_speed: f32,
    pub(crate) damage: f32,
}

/// One of a hero's attributes, without modifiers; 0 for any other unit.
pub(crate) fn attribute(row: &UnitRow, state: &UnitState, which: Attribute) -> f32 {
    let Some(hero) = row.hero else { return 0.0 };
    // The nudge keeps 1.8 x 5 from coming out as 8.
    let gained =
        hero.gains[which as usize] * state.level.unwrap_or(1).saturating_sub(1) as f32 + 1e-3;
    hero.attributes[which as usize] + gained.floor() + state.scripted().attributes[which as usize]
}

pub(crate) fn stat_of(attribute: Attribute) -> Stat {
    match attribute {
        Attribute::Strength => Stat::Strength,
        Attribute::Agility => Stat::Agility,
        Attribute::Intelligence => Stat::Intelligence,
    }
}

pub(crate) fn attribute_of(stat: Stat) -> Option<Attribute> {
    [Attribute::Strength, Attribute::Agility, Attribute::Intelligence]
        .into_iter()
        .find(|&it| stat_of(it) == stat)
}

pub(crate) fn hero_bonuses(
    rules: &Rules,
    row: &UnitRow,
    state: &UnitState,
    changes: &Changes,
) -> Bonuses {
    let Some(hero) = row.hero else { return Bonuses::default() };
    let attribute = |which| changes[stat_of(which)].apply(attribute(row, state, which)).max(0.0);
    let [strength, agility, intelligence] =
        [Attribute::Strength, Attribute::Agility, Attribute::Intelligence].map(attribute);
    Bonuses {
        life: strength * rules.number("StrHitPointBonus"),
        life_regen: strength * rules.number("StrRegenBonus"),
        mana: intelligence * rules.number("IntManaBonus"),
        mana_regen: intelligence * rules.number("IntRegenBonus"),
        armor: rules.number("AgiDefenseBase") + agility * rules.number("AgiDefenseBonus"),
        speed: agility * rules.number("AgiMoveBonus"),
        attack_speed: agility * rules.number("AgiAttackSpeedBonus"),
        damage: attribute(hero.primary) * rules.number("StrAttackBonus"),
    }
}

/// The entry for `level` of a list that begins at `first`, extended by f(x) = A f(x - 1) + B x + C.
fn experience(rules: &Rules, list: &str, first: u32, level: u32) -> f32 {
    let listed = rules.tables.settings.list(list);
    let Some(index) = level.min(LEVEL_LIMIT).checked_sub(first) else { return 0.0 };
    listed.get(index as usize).copied().unwrap_or_else(|| {
        let [a, b, c] = ["A", "B", "C"].map(|term| rules.number(&format!("{list}Formula{term}")));
        let unlisted = first + listed.len() as u32..=first + index;
        unlisted
            .fold(listed.last().copied().unwrap_or(0.0), |before, x| a * before + b * x as f32 + c)
    })
}

pub(crate) fn needed_for(rules: &Rules, level: u32) -> u32 {
    experience(rules, "NeedHeroXP", 2, level) as u32
}

impl Sim {
    pub(crate) fn level(&self, ix: UnitIx) -> u32 {
        let row = self.rules.row(&self.world, ix);
        self.world.units.states[ix].level.unwrap_or(if row.hero.is_some() { 1 } else { row.level })
    }

    pub(super) fn grant_starting_experience(&mut self, ix: UnitIx) {
        let stats = &self.world.units.stats[ix];
        if stats.traits.contains(Traits::HERO) && !stats.is_illusion() {
            self.world.units.states[ix].experience = needed_for(&self.rules, self.level(ix));
            self.world.heroes.push(self.world.units.handle(ix));
        }
    }

    /// Shares a kill among the killer's side's heroes nearby, or failing that all of them.
    pub(super) fn award_experience(&mut self, victim: UnitIx, killer: Viewpoint) {
        let (world, rules) = (&self.world, &self.rules);
        let units = &world.units;
        let (side, traits) = (killer.player, units.stats[victim].traits);
        let is_by_building = units
            .find(killer.unit)
            .is_some_and(|ix| units.stats[ix].traits.contains(Traits::STRUCTURE));
        if world.heroes.is_empty()
            || world.players.relation(side, units.bodies[victim].owner) != Relation::Enemy
            || traits.intersects(Traits::STRUCTURE | Traits::DESTRUCTABLE | Traits::ILLUSION)
            || (is_by_building && rules.number("BuildingKillsGiveExp") == 0.0)
        {
            return;
        }

        // A hero who is out of the world still earns by its summons.
        let has_summoned_killer =
            |hero: UnitIx| units.states[hero].summons.iter().any(|&(unit, _)| unit == killer.unit);
        let living = world
            .heroes
            .iter()
            .filter_map(|&hero| units.find_living(hero))
            .filter(|&hero| units.is_somewhere(hero) || has_summoned_killer(hero));
        let drains = |hero| {
            rules.number("MaxLevelHeroesDrainExp") != 0.0
                || (self.level(hero) as f32) < rules.number("MaxHeroLevel")
        };
        let allied = living
            .filter(|&hero| drains(hero))
            .filter(|&hero| world.players.relation(side, units.bodies[hero].owner).is_friend());
        let range = rules.number("HeroExpRange");
        let (near, far): (Vec<_>, Vec<_>) = allied.partition(|&hero| {
            !units.is_somewhere(hero)
                || units.bodies[hero].at.distance(units.bodies[victim].at) <= range
        });
        let heroes =
            if near.is_empty() && rules.number("GlobalExperience") != 0.0 { far } else { near };

        let list = if traits.contains(Traits::HERO) { "GrantHeroXP" } else { "GrantNormalXP" };
        let summoned = if traits.contains(Traits::SUMMONED) {
            rules.number("SummonedKillFactor")
        } else {
            1.0
        };
        let share = experience(rules, list, 1, self.level(victim)) * summoned / heroes.len() as f32;
        let is_creep = units.bodies[victim].owner == Player::NEUTRAL_HOSTILE;
        for hero in heroes {
            let percentages = self.rules.tables.settings.list("HeroFactorXP");
            let for_level =
                percentages.get(self.level(hero).saturating_sub(1) as usize).or(percentages.last());
            let factor = for_level.filter(|_| is_creep).map_or(1.0, |percent| percent / 100.0);
            let handicaps = self.world.players[self.world.units.bodies[hero].owner].handicaps;
            self.gain_experience(hero, (share * factor * handicaps.experience) as u32);
        }
    }

    fn top_level(&self) -> u32 {
        (self.rules.number("MaxHeroLevel") as u32).min(LEVEL_LIMIT)
    }

    fn gain_experience(&mut self, hero: UnitIx, amount: u32) {
        let earns = !self.world.units.states[hero].scripted().earns_no_experience;
        if earns && self.level(hero) < self.top_level() {
            self.set_experience(
                hero,
                self.world.units.states[hero].experience.saturating_add(amount),
            );
        }
    }

    /// Its level follows. Only a loss of experience lowers it.
    pub(crate) fn set_experience(&mut self, hero: UnitIx, experience: u32) {
        let (before, top) = (self.level(hero), self.top_level());
        let state = &mut self.world.units.states[hero];
        let floor = if experience < state.experience { 1 } else { before };
        state.experience = experience.min(needed_for(&self.rules, top));
        let reached = (floor.saturating_add(1)..=top)
            .take_while(|&level| needed_for(&self.rules, level) <= state.experience);
        let level = reached.last().unwrap_or(floor);
        if level != before {
            state.level = Some(level);
            self.update_stats(hero);
        }
        if level > before {
            self.emit(GameEvent::LevelGained { unit: self.world.units.handle(hero), level });
        }
    }

    /// The same, except that its level never falls.
    pub(crate) fn set_experience_within_level(&mut self, hero: UnitIx, experience: u32) {
        let earned = &mut self.world.units.states[hero].experience;
        *earned = experience.min(*earned);
        self.set_experience(hero, experience);
    }

    /// Takes levels from a hero, with the skills that it may no longer have and then those that it cannot pay for.
    pub(crate) fn strip_levels(&mut self, hero: UnitIx, levels: u32) {
        let (before, points) = (self.level(hero), self.skill_points(hero));
        let level = before.saturating_sub(levels).max(1);
        let state = &mut self.world.units.states[hero];
        (state.level, state.experience) = (Some(level), needed_for(&self.rules, level));
        self.update_stats(hero);

        let skills = self.rules.row(&self.world, hero).skills.clone();
        let known = |sim: &Self, alias| {
            let learned = sim.world.units.states[hero].learned(alias);
            learned.filter(|learned| !learned.is_granted).map_or(0, |learned| learned.level)
        };
        let mut owed = before - level;
        for &alias in &skills {
            while let rank @ 1.. = known(self, alias)
                && self.level_needed(alias, rank) > level
                && self.learn(hero, alias, rank - 1).is_ok()
            {
                owed = owed.saturating_sub(1);
            }
        }
        let paid = owed.min(points);
        for _ in paid..owed {
            if let Some(&alias) = skills.iter().find(|&&alias| known(self, alias) > 0) {
                _ = self.learn(hero, alias, known(self, alias) - 1);
            }
        }
        self.set_skill_points(hero, points - paid);
    }

    /// Sets one of a hero's attributes, which goes on growing with its level.
    pub(crate) fn set_attribute(&mut self, hero: UnitIx, which: Attribute, value: f32) {
        let before =
            attribute(self.rules.row(&self.world, hero), &self.world.units.states[hero], which);
        self.world.units.states[hero].scripted_mut().attributes[which as usize] +=
            value.clamp(0.0, 1e6) - before;
        self.update_stats(hero);
    }
}
