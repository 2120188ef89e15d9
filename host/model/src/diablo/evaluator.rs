//! The numbers that depend on a level and an owner: calcs, damage and life. Nothing here allocates.

use super::damage::raise;
use super::{
    Amount, Calc, Curve, Damage, DamageColumns, DamageValue, Diablo, Element, MissileFlags,
    MissileId, MissileValue, Op, Portion, SkillId, SkillValue, Span, StatBonus, StatId,
};

/// What a calc may ask about a missile and its owner.
pub trait Context {
    /// The owner's own level.
    fn level(&self) -> i32;
    /// The owner's level in a skill, with bonuses. It is 0 if the skill is not learned.
    fn skill_level(&self, skill: SkillId) -> i32;
    /// The points that the owner has spent in a skill.
    fn skill_points(&self, skill: SkillId) -> i32;
    /// The owner's total of a stat.
    fn stat(&self, stat: StatId) -> i32;
    /// The part of that which comes from no state or passive.
    fn base_stat(&self, stat: StatId) -> i32 {
        self.stat(stat)
    }
    /// The percentage that the owner adds to damage of an element.
    fn mastery(&self, element: Element) -> i32;
    /// The frames that the missile has run.
    fn age(&self) -> i32;
    /// A number from `low` to `high`, both included. `low` is less than `high`.
    fn random(&mut self, low: i32, high: i32) -> i32;
}

/// A new missile of a level 1 owner who has no skills and no stats, and who always rolls lowest.
#[derive(Clone, Copy, Debug)]
pub struct Novice;

impl Context for Novice {
    fn level(&self) -> i32 {
        1
    }

    fn skill_level(&self, _: SkillId) -> i32 {
        0
    }

    fn skill_points(&self, _: SkillId) -> i32 {
        0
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

/// Works out numbers for one owner. It is cheap to make.
pub struct Evaluator<'a, C> {
    tables: &'a Diablo,
    context: &'a mut C,
    /// How many calcs are under way, each waiting for the next.
    depth: usize,
    /// The steps that the outermost of them has taken.
    steps: usize,
    gave_up: bool,
}

/// Missiles and skills apply an elemental synergy at different points.
#[derive(Clone, Copy)]
enum Table {
    Missiles,
    Skills,
}

impl<'a, C: Context> Evaluator<'a, C> {
    /// How long a chain of calcs that refer to each other may be.
    const DEPTH: usize = 16;
    /// The steps that one calc may take, with all those that it refers to.
    const STEPS: usize = 10_000;

    /// An evaluator for the rows and calcs of `tables`.
    pub fn new(tables: &'a Diablo, context: &'a mut C) -> Self {
        Self { tables, context, depth: 0, steps: 0, gave_up: false }
    }

    /// A calc's value at a level, or 0 if [`try_calc`](Self::try_calc) finds none.
    pub fn calc(&mut self, calc: &Calc, level: i32) -> i32 {
        self.try_calc(calc, level).unwrap_or(0)
    }

    /// A calc's value at a level. It has none if it leads round in a circle, through more than 16
    /// calcs in a row, or through more than 10,000 steps.
    pub fn try_calc(&mut self, calc: &Calc, level: i32) -> Option<i32> {
        if self.depth == 0 {
            (self.steps, self.gave_up) = (0, false);
        }
        self.steps += calc.ops().len();
        self.gave_up |= self.depth == Self::DEPTH || self.steps > Self::STEPS;
        if self.gave_up {
            return None;
        }
        // Most cells are blank or a plain number, and need no stack.
        match *calc.ops() {
            [] => Some(0),
            [Op::Number(number)] => Some(number),
            _ => self.work_out(calc, level),
        }
    }

    /// The value of a step that takes no operands, such as one of a skill's calcs. Any other gives 0.
    pub fn value(&mut self, op: Op, level: i32) -> i32 {
        if op.operands() == 0 { self.step(op, &[], level) } else { 0 }
    }

    /// The frames that a missile lives, unless its maker says otherwise.
    pub fn life(&mut self, missile: MissileId, level: i32) -> i32 {
        let motion = &self.tables[missile].motion;
        self.calc(&motion.range, level).saturating_add(level.saturating_mul(motion.range_per_level))
    }

    /// What a missile deals, with synergies and mastery. `maker` is the skill that made it.
    pub fn damage(&mut self, missile: MissileId, maker: Option<SkillId>, level: i32) -> Damage {
        let row = &self.tables[missile];
        match row.damage_skill(maker) {
            Some(skill) => self.skill_damage(skill, level),
            None if row.flags.contains(MissileFlags::MISSILE_SKILL) => Damage::default(),
            None => {
                let is_mastered = row.flags.contains(MissileFlags::APPLY_MASTERY);
                let portion = if is_mastered { Portion::Mastered } else { Portion::Elemental };
                self.damage_of(&row.damage, Table::Missiles, portion, level)
            }
        }
    }

    /// What a skill deals, with synergies and mastery.
    pub fn skill_damage(&mut self, skill: SkillId, level: i32) -> Damage {
        self.damage_of(&self.tables[skill].damage, Table::Skills, Portion::Mastered, level)
    }

    fn damage_of(
        &mut self,
        columns: &DamageColumns,
        table: Table,
        portion: Portion,
        level: i32,
    ) -> Damage {
        let physical = self.span(columns, table, Portion::Physical, level);
        if columns.element.is_none() {
            return Damage { physical, ..Damage::default() };
        }
        Damage {
            physical,
            element: columns.element,
            elemental: self.span(columns, table, portion, level),
            length: self.length(columns, level),
        }
    }

    fn work_out(&mut self, calc: &Calc, level: i32) -> Option<i32> {
        self.depth += 1;
        let (mut stack, mut height) = ([0; Calc::STACK], 0);
        for &op in calc.ops() {
            let base = height - op.operands();
            stack[base] = self.step(op, &stack[base..height], level);
            height = base + 1;
        }
        self.depth -= 1;
        (!self.gave_up).then_some(stack[0])
    }

    fn step(&mut self, op: Op, operands: &[i32], level: i32) -> i32 {
        match op {
            Op::Number(number) => number,
            Op::Missile(id, value) => self.missile_value(id, value, level),
            Op::Skill(id, value) => self.skill_value(id, value, level),
            Op::Learned(id, value) => self.skill_value(id, value, self.context.skill_level(id)),
            Op::AtLevel(id, value) => self.skill_value(id, value, operands[0]),
            Op::Stat(stat) => self.context.stat(stat),
            Op::BaseStat(stat) => self.context.base_stat(stat),
            Op::Negate => operands[0].wrapping_neg(),
            Op::Binary(operator) => operator.apply(operands[0], operands[1]),
            Op::Random if operands[0] >= operands[1] => operands[0],
            Op::Random => self.context.random(operands[0], operands[1]),
            Op::Choose if operands[0] != 0 => operands[1],
            Op::Choose => operands[2],
        }
    }

    fn missile_value(&mut self, id: MissileId, value: MissileValue, level: i32) -> i32 {
        let row = &self.tables[id];
        match value {
            MissileValue::Level => level,
            MissileValue::Age => self.context.age(),
            MissileValue::Life => self.life(id, level),
            MissileValue::Range => self.calc(&row.motion.range, level),
            MissileValue::Radius => self.calc(&row.radius, level),
            MissileValue::Calc(slot) => self.calc(&row.behaviour(slot).calc, level),
            MissileValue::Param(slot, curve, first) => {
                follow(curve, &row.behaviour(slot).params, first, level)
            }
            MissileValue::Damage(value) => {
                self.damage_value(&row.damage, Table::Missiles, value, level)
            }
        }
    }

    fn skill_value(&mut self, id: SkillId, value: SkillValue, level: i32) -> i32 {
        let row = &self.tables[id];
        let amount = |all: &'a [StatBonus], at: u8| Some(&all.get(usize::from(at))?.amount);
        let calc = match value {
            SkillValue::Level => return level,
            SkillValue::Points => return self.context.skill_points(id),
            SkillValue::Mana => return row.mana.at(level).whole_points(),
            SkillValue::ExactMana => return row.mana.at(level).0,
            SkillValue::OwnerLevel => return self.context.level(),
            SkillValue::Param(curve, first) => return follow(curve, &row.params, first, level),
            SkillValue::Damage(value) => {
                return self.damage_value(&row.damage, Table::Skills, value, level);
            }
            SkillValue::ToHit if row.to_hit_calc.is_blank() => {
                return Curve::Linear.at(level, row.to_hit, row.to_hit_per_level);
            }
            SkillValue::ToHit => Some(&row.to_hit_calc),
            SkillValue::AuraLength => Some(&row.aura.length),
            SkillValue::AuraRange => Some(&row.aura.range),
            SkillValue::AuraStat(at) => amount(&row.aura.stats, at),
            SkillValue::PassiveStat(at) => amount(&row.passives, at),
            SkillValue::PetMax => Some(&row.summon.most),
            SkillValue::Calc(at) => row.calcs.get(usize::from(at)),
        };
        calc.map_or(0, |calc| self.calc(calc, level))
    }

    fn damage_value(
        &mut self,
        columns: &DamageColumns,
        table: Table,
        value: DamageValue,
        level: i32,
    ) -> i32 {
        match value {
            DamageValue::Points(portion, end) => {
                self.span(columns, table, portion, level).end(end).whole_points()
            }
            DamageValue::Exact(portion, end) => {
                self.span(columns, table, portion, level).end(end).0
            }
            DamageValue::Length => self.length(columns, level),
        }
    }

    fn span(
        &mut self,
        columns: &DamageColumns,
        table: Table,
        portion: Portion,
        level: i32,
    ) -> Span {
        let (span, mastery) = match (portion, columns.element) {
            (Portion::Physical, _) => (&columns.physical, 0),
            (Portion::Elemental, _) | (_, None) => (&columns.elemental, 0),
            (Portion::Mastered, Some(element)) => {
                (&columns.elemental, self.context.mastery(element))
            }
        };
        let synergy = self.calc(&span.synergy, level);
        let (min, max) = (span.min.at(level), span.max.at(level));
        let shift = |number| Amount::shifted(number, columns.hit_shift);
        let with_synergy = match (table, portion) {
            (Table::Missiles, _) | (_, Portion::Physical) => {
                Span { min: shift(raise(min, synergy)), max: shift(raise(max, synergy)) }
            }
            (Table::Skills, _) => {
                // Lightning's "1 to many" keeps its 1.
                let is_pinned = shift(min) <= Amount::POINT && span.min.steps[0] == 0;
                let min = shift(min).raised(if is_pinned { 0 } else { synergy });
                Span { min, max: shift(max).raised(synergy) }
            }
        };
        with_synergy.raised(mastery)
    }

    fn length(&mut self, columns: &DamageColumns, level: i32) -> i32 {
        raise(columns.length.at(level), self.calc(&columns.length_synergy, level))
    }
}

/// A curve over the parameter at `first` and the one after it.
fn follow(curve: Curve, params: &[i32], first: u8, level: i32) -> i32 {
    let param = |offset| params.get(usize::from(first) + offset).copied().unwrap_or(0);
    curve.at(level, param(0), param(1))
}
