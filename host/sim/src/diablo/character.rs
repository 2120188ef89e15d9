//! A unit's Diablo II stats, skills and states, and the calcs that read them.

use std::collections::BTreeMap;

use ability_api::diablo::Element;
use hotcast_model::diablo::{
    Calc, Context, Diablo, Evaluator, Op, SkillId, SkillValue, Stat, StatId,
};
use hotcast_model::{Placement, SkillLevel, Training};
use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::{State, Turn};
use crate::Sim;
use crate::world::{UnitIx, World};

/// Most units have none.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Character {
    pub(crate) training: Training,
    /// Oldest first.
    pub(crate) states: Vec<State>,
    /// How many missiles that can pierce it has made, which seeds their rolls.
    pub(super) piercing: u32,
    pub(crate) drops_nothing: bool,

    /// Its own stats, its skills' passives and its states' bonuses together.
    #[serde(skip)]
    pub(crate) totals: BTreeMap<String, i32>,
    /// The totals that the rules read, in the order of `Stat::ALL`. Searching by name is too slow for a hit.
    #[serde(skip)]
    ruled: Vec<i32>,
    #[serde(skip)]
    learned: Vec<(SkillId, SkillLevel)>,
}

impl Character {
    pub(crate) fn placed(
        Placement { training, states, .. }: &Placement,
        world: &mut World,
    ) -> Option<Box<Self>> {
        let is_needed = *training != Training::default() || !states.is_empty();
        let states = states.iter().map(|name| State::lasting(name, world.next_serial()));
        is_needed.then(|| {
            Box::new(Self {
                training: training.clone(),
                states: states.collect(),
                ..Self::default()
            })
        })
    }

    pub(crate) fn total(&self, name: &str) -> i32 {
        self.totals.get(name).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn stat(&self, stat: Stat) -> i32 {
        self.ruled.get(stat as usize).copied().unwrap_or(0)
    }

    fn add(&mut self, name: &str, amount: i32) {
        let total = self.totals.entry(name.into()).or_default();
        *total = total.saturating_add(amount);
        if let Some(position) = Stat::ALL.iter().position(|stat| stat.name() == name) {
            self.ruled.resize(Stat::ALL.len(), 0);
            self.ruled[position] = *total;
        }
    }

    fn skill(&self, id: SkillId) -> SkillLevel {
        self.learned
            .iter()
            .find(|learned| learned.0 == id)
            .map(|learned| learned.1)
            .unwrap_or_default()
    }
}

/// For each unit slot, a bit for each `Stat` that may be other than 0. A hit reads dozens that are nearly always 0,
/// and this answers for those without following two pointers.
#[derive(Clone, Default)]
pub(crate) struct StatSieve(Vec<u128>);

const _: () = assert!(Stat::ALL.len() <= u128::BITS as usize);

impl StatSieve {
    fn note(&mut self, unit: UnitIx, character: &Character) {
        let slot = unit.0 as usize;
        self.0.resize(self.0.len().max(slot + 1), 0);
        let bits =
            character.ruled.iter().enumerate().map(|(bit, &total)| u128::from(total != 0) << bit);
        self.0[slot] = bits.sum();
    }

    #[inline]
    fn may_have(&self, unit: UnitIx, stat: Stat) -> bool {
        self.0.get(unit.0 as usize).is_some_and(|bits| bits >> stat as u32 & 1 != 0)
    }
}

impl World {
    #[inline]
    pub(crate) fn stat_total(&self, unit: UnitIx, stat: Stat) -> i32 {
        if !self.stat_sieve.may_have(unit, stat) {
            return 0;
        }
        self.units.sheets[unit].character.as_ref().map_or(0, |character| character.stat(stat))
    }

    pub(crate) fn states(&self, unit: UnitIx) -> &[State] {
        self.units.sheets[unit].character.as_ref().map_or(&[], |character| &character.states)
    }

    pub(crate) fn character_mut(&mut self, unit: UnitIx) -> &mut Character {
        self.units.sheets[unit].character.get_or_insert_default()
    }
}

/// A missile's owner, as a calc sees it.
pub(super) struct Owner<'a> {
    tables: &'a Diablo,
    character: Option<&'a Character>,
    /// Few calcs ask for it.
    level: &'a dyn Fn() -> i32,
    total: &'a dyn Fn(Stat) -> i32,
    age: i32,
    dice: Dice,
}

impl Context for Owner<'_> {
    fn level(&self) -> i32 {
        (self.level)()
    }

    fn skill_level(&self, skill: SkillId) -> i32 {
        self.character.map_or(0, |character| character.skill(skill).level)
    }

    fn skill_points(&self, skill: SkillId) -> i32 {
        self.character.map_or(0, |character| character.skill(skill).points)
    }

    fn stat(&self, stat: StatId) -> i32 {
        self.character.map_or(0, |character| character.total(&self.tables[stat]))
    }

    fn mastery(&self, element: Element) -> i32 {
        let stat = match element {
            Element::Fire | Element::Burn => Stat::FireMastery,
            Element::Lightning => Stat::LightningMastery,
            Element::Cold | Element::Freeze => Stat::ColdMastery,
            Element::Poison => Stat::PoisonMastery,
            Element::Magic => Stat::MagicMastery,
            _ => return 0,
        };
        (self.total)(stat)
    }

    fn age(&self) -> i32 {
        self.age
    }

    fn random(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add(self.dice.below(high.saturating_sub(low).saturating_add(1)))
    }
}

impl Sim {
    /// Works something out from `tables` for a unit, drawing on `dice`.
    pub(super) fn reckon<T>(
        &self,
        tables: &Diablo,
        (unit, age): (Option<UnitIx>, i32),
        dice: &mut Dice,
        work: impl FnOnce(&mut Evaluator<'_, Owner<'_>>) -> T,
    ) -> T {
        let character = unit.and_then(|unit| self.world.units.sheets[unit].character.as_deref());
        let level = &|| unit.map_or(1, |unit| self.level(unit) as i32);
        let total = &|stat| unit.map_or(0, |unit| self.world.stat_total(unit, stat));
        let mut owner = Owner { tables, character, level, total, age, dice: *dice };
        let result = work(&mut Evaluator::new(tables, &mut owner));
        *dice = owner.dice;
        result
    }

    /// The value of one step of a calc, for the missile whose function is running.
    pub(crate) fn evaluate(&mut self, turn: Turn, op: Op) -> i32 {
        self.reckon_for(turn, |evaluator, level| evaluator.value(op, level))
    }

    pub(super) fn evaluate_calc(&mut self, turn: Turn, calc: &Calc) -> i32 {
        self.reckon_for(turn, |evaluator, level| evaluator.calc(calc, level))
    }

    fn reckon_for(
        &mut self,
        turn: Turn,
        work: impl FnOnce(&mut Evaluator<'_, Owner<'_>>, i32) -> i32,
    ) -> i32 {
        let mut dice = *self.dice_of(turn);
        let (shot, details) = (self.shot(turn.shot), self.details(turn.shot));
        let owner = (self.world.units.find(details.owner), shot.age);
        let value = self.reckon(&self.rules.tables.diablo, owner, &mut dice, |evaluator| {
            work(evaluator, details.level)
        });
        *self.dice_of(turn) = dice;
        value
    }

    /// The skill that made a shot, or else its row's.
    pub(crate) fn skill_of(&self, turn: Turn) -> Option<SkillId> {
        let shot = self.shot(turn.shot);
        self.details(turn.shot).skill.or(self.rules.tables.diablo[shot.row].skill)
    }

    pub(crate) fn skill_value(&mut self, turn: Turn, value: SkillValue) -> i32 {
        self.skill_of(turn).map_or(0, |skill| self.evaluate(turn, Op::Skill(skill, value)))
    }

    /// A client function draws on its look's numbers, and leaves the shot's alone.
    pub(crate) fn dice_of(&mut self, turn: Turn) -> &mut Dice {
        match turn.showing {
            Some(_) => &mut self.look_mut(turn.shot).dice,
            None => &mut self.details_mut(turn.shot).dice,
        }
    }

    /// Adds up a unit's stats. A passive's calc sees the unit's own stats and its states', but no other passive's.
    pub(crate) fn derive_character(&mut self, unit: UnitIx) {
        let sheet = &mut self.world.units.sheets[unit];
        let Some(mut character) = sheet.character.take() else { return };
        let row = self.rules.types(sheet.is_destructable).get(sheet.unit_type);
        let level = sheet.level.or(row.map(|row| row.level)).unwrap_or(1) as i32;
        let (tables, training) =
            (&self.rules.tables.diablo, std::mem::take(&mut character.training));
        let skills = training.skills.iter();
        character.learned = skills
            .filter_map(|(name, level)| Some((self.rules.catalogue.skills.get(name)?, *level)))
            .collect();
        character.totals.clear();
        character.ruled.clear();
        let states = std::mem::take(&mut character.states);
        for (name, amount) in
            training.stats.iter().chain(states.iter().flat_map(|state| &state.bonuses))
        {
            character.add(name, *amount);
        }
        (character.training, character.states) = (training, states);

        let mut owner = Owner {
            tables,
            character: Some(&character),
            level: &|| level,
            total: &|stat| character.stat(stat),
            age: 0,
            dice: Dice::default(),
        };
        let mut passives = Vec::new();
        for &(skill, SkillLevel { level, .. }) in
            character.learned.iter().filter(|learned| learned.1.level > 0)
        {
            for bonus in &tables[skill].passives {
                let amount =
                    |stat| (stat, Evaluator::new(tables, &mut owner).calc(&bonus.amount, level));
                passives.extend(bonus.stat.map(amount));
            }
        }
        passives.into_iter().for_each(|(stat, amount)| character.add(&tables[stat], amount));
        self.world.stat_sieve.note(unit, &character);
        self.world.units.sheets[unit].character = Some(character);
    }
}
