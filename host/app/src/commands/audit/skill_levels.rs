//! A skill's numbers, level by level.

use std::ops::RangeInclusive;

use hotcast_model::diablo::{
    Calc, Context, Damage, Diablo, Element, Evaluator, MissileId, Novice, SkillId, StatId,
};
use serde_json::{Value, json};

use super::missile::{elemental, number, points};

/// The points in each other skill that count as full synergies.
pub(super) const SYNERGY_POINTS: i32 = 20;
/// The key of a level's values that synergies change.
pub(super) const SYNERGIES: &str = "with_synergies";

/// A level 1 owner with no stats, who has one skill at some level and the same points in every other.
struct Learner {
    skill: SkillId,
    level: i32,
    others: i32,
}

impl Context for Learner {
    fn level(&self) -> i32 {
        1
    }

    fn skill_level(&self, skill: SkillId) -> i32 {
        if skill == self.skill { self.level } else { self.others }
    }

    fn skill_points(&self, skill: SkillId) -> i32 {
        self.skill_level(skill)
    }

    fn stat(&self, _: StatId) -> i32 {
        0
    }

    fn mastery(&self, _: Element) -> i32 {
        0
    }

    fn age(&self) -> i32 {
        0
    }

    fn random(&mut self, low: i32, _: i32) -> i32 {
        low
    }
}

/// Each value with the keys that lead to it. Every level of a skill has the same keys, in the same order.
type Cells = Vec<(Vec<String>, Value)>;

/// An object for each level, with only the columns that are other than 0 at some level.
pub(super) fn table(
    tables: &Diablo,
    skill: SkillId,
    missiles: &[MissileId],
    levels: RangeInclusive<i32>,
) -> Vec<Value> {
    let [plain, raised] = [0, SYNERGY_POINTS].map(|others| {
        Vec::from_iter(
            levels.clone().map(|level| cells(tables, missiles, Learner { skill, level, others })),
        )
    });
    let mut table = vec![json!({}); plain.len()];
    let mut synergies = vec![Value::Null; plain.len()];
    for column in 0..plain[0].len() {
        let is_raised =
            plain.iter().zip(&raised).any(|(plain, raised)| plain[column] != raised[column]);
        let is_zero = |cells: &Cells| [json!(0), json!([0, 0])].contains(&cells[column].1);
        if is_raised || !plain.iter().all(is_zero) {
            copy_column(column, &plain, &mut table);
        }
        if is_raised {
            copy_column(column, &raised, &mut synergies);
        }
    }
    for (level, synergies) in table.iter_mut().zip(synergies).filter(|(_, it)| !it.is_null()) {
        level[SYNERGIES] = synergies;
    }
    table
}

fn copy_column(column: usize, from: &[Cells], to: &mut [Value]) {
    for (cells, level) in from.iter().zip(to) {
        let (keys, value) = &cells[column];
        *keys.iter().fold(level, |object, key| &mut object[key]) = value.clone();
    }
}

/// The element that a missile of this skill deals.
pub(super) fn element(tables: &Diablo, missile: MissileId, skill: SkillId) -> Option<Element> {
    Evaluator::new(tables, &mut Novice).damage(missile, Some(skill), 1).element
}

fn cells(tables: &Diablo, missiles: &[MissileId], mut owner: Learner) -> Cells {
    let (id, level, row) = (owner.skill, owner.level, &tables[owner.skill]);
    let mut evaluator = Evaluator::new(tables, &mut owner);
    let mut cells = Cells::new();
    let mut add = |group: &[&str], key: &str, value| {
        cells.push((group.iter().chain([&key]).map(|&key| key.into()).collect(), value));
    };
    add(&[], "level", json!(level));
    add(&[], "mana", number(row.mana.at(level)));
    for (key, value) in damage(evaluator.skill_damage(id, level)) {
        add(&[], key, value);
    }

    let mut add_calc = |group: &[&str], key: &str, calc: &Calc| {
        add(group, key, json!(evaluator.calc(calc, level)))
    };
    add_calc(&[], "delay", &row.shared_delay);
    add_calc(&[], "localdelay", &row.own_delay);
    add_calc(&[], "perdelay", &row.period);
    add_calc(&[], "radius", &row.aura.range);
    add_calc(&[], "duration", &row.aura.length);
    for (stem, calcs) in [("calc", &row.calcs[..]), ("prgcalc", &row.charge_calcs)] {
        (1..).zip(calcs).for_each(|(number, calc)| add_calc(&[], &format!("{stem}{number}"), calc));
    }
    for (group, bonuses) in [("stats", &row.aura.stats[..]), ("passives", &row.passives)] {
        for (stat, bonus) in bonuses.iter().filter_map(|bonus| Some((bonus.stat?, bonus))) {
            add_calc(&[group], &tables.stats[stat.index()], &bonus.amount);
        }
    }

    for &missile in missiles {
        let group = ["missiles", &tables[missile].name];
        add(&group, "life", json!(evaluator.life(missile, level)));
        if tables[missile].damage_skill(Some(id)) != Some(id) {
            for (key, value) in damage(evaluator.damage(missile, Some(id), level)) {
                add(&group, key, value);
            }
        }
    }
    cells
}

fn damage(damage: Damage) -> [(&'static str, Value); 3] {
    [
        ("physical", points(damage.physical)),
        ("elemental", elemental(damage)),
        ("length", json!(damage.length)),
    ]
}
