//! Calcs, for the missile whose function is running.

use hotcast_model::diablo::{Evaluator, Op, SkillId, SkillValue};

use crate::Sim;
use crate::mechanics::diablo::character::Owner;
use crate::world::diablo::{Dice, FunctionCall};

impl Sim {
    /// The value of one step of a calc, for the missile whose function is running.
    pub(crate) fn evaluate(&mut self, turn: FunctionCall, op: Op) -> i32 {
        self.evaluate_for_shot(turn, |evaluator, level| evaluator.value(op, level))
    }

    fn evaluate_for_shot(
        &mut self,
        turn: FunctionCall,
        work: impl FnOnce(&mut Evaluator<'_, Owner<'_>>, i32) -> i32,
    ) -> i32 {
        let mut dice = *self.dice_of(turn);
        let (shot, details) = (self.shot(turn.shot), self.details(turn.shot));
        let owner = (self.world.units.find(details.owner), shot.age);
        let value = self.evaluate_for(&self.rules.tables.diablo, owner, &mut dice, |evaluator| {
            work(evaluator, details.level)
        });
        *self.dice_of(turn) = dice;
        value
    }

    /// The skill that made a shot, or else its row's.
    pub(crate) fn skill_of(&self, turn: FunctionCall) -> Option<SkillId> {
        let shot = self.shot(turn.shot);
        self.details(turn.shot).skill.or(self.rules.tables.diablo[shot.row].skill)
    }

    pub(crate) fn skill_value(&mut self, turn: FunctionCall, value: SkillValue) -> i32 {
        self.skill_of(turn).map_or(0, |skill| self.evaluate(turn, Op::Skill(skill, value)))
    }

    /// A client function draws on its look's numbers, and leaves the shot's alone.
    pub(crate) fn dice_of(&mut self, turn: FunctionCall) -> &mut Dice {
        match turn.showing {
            Some(_) => &mut self.look_mut(turn.shot).dice,
            None => &mut self.details_mut(turn.shot).dice,
        }
    }
}
