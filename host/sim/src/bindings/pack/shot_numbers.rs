//! The numbers that a missile's function can read and set.

use ability_api::host::ShotNumber;
use hotcast_model::diablo::{Curve, DamageValue, End, MissileValue, Op, Portion, SkillValue, Slot};

use crate::packs::Call;
use crate::world::diablo::{FunctionCall, Marks};

/// Holds a number where a function can multiply it by a level without overflow.
pub(crate) fn held(number: i32) -> i32 {
    number.clamp(-1_000_000, 1_000_000)
}

impl Call<'_> {
    pub(super) fn read_number(&mut self, what: ShotNumber, index: u32) -> Option<i32> {
        let turn = self.request.turn?;
        let (shot, position) = (self.sim.shot(turn.shot), index as usize);
        let (id, row) = (shot.row, &self.sim.rules.tables.diablo[shot.row]);
        let skill = || Some(&self.sim.rules.tables.diablo[self.sim.skill_of(turn)?]);
        Some(match what {
            ShotNumber::Row => id.0 as i32,
            ShotNumber::Level => self.sim.details(turn.shot).level,
            ShotNumber::Age => shot.age,
            ShotNumber::Left => shot.left,
            ShotNumber::Clock => self.sim.clock() as i32,
            ShotNumber::IsOnNewCell => (shot.motion.cell() != shot.was).into(),
            ShotNumber::Speed => shot.motion.speed,
            ShotNumber::Memory => *self.memory(turn).get(position)?,
            ShotNumber::Element => row.damage.element.map_or(-1, |element| element.code() as i32),
            ShotNumber::HiddenFor => held(row.animation.hidden_for),
            ShotNumber::Pictures => held(row.animation.length),
            ShotNumber::LoopBound => {
                held(*[row.animation.loop_start, row.animation.loop_stop].get(position)?)
            }
            ShotNumber::AuraFilter => skill()?.aura.filter as i32,
            ShotNumber::SkillMissile => skill()
                .and_then(|skill| *skill.missiles.get(position)?)
                .map_or(-1, |id| id.0 as i32),
            ShotNumber::SkillPhysical => {
                let end = *[End::Min, End::Max].get(position)?;
                self.sim.skill_value(
                    turn,
                    SkillValue::Damage(DamageValue::Exact(Portion::Physical, end)),
                )
            }
            ShotNumber::Picture => self.sim.look_mut(self.on_client()?).picture(),
            ShotNumber::Height => held(self.sim.height_drawn(self.on_client()?)),
            ShotNumber::HasBounced => self.sim.look_mut(self.on_client()?).has_bounced().into(),
            _ => held(self.calculate(turn, what, index)?),
        })
    }

    /// The numbers that come of a calc.
    fn calculate(&mut self, turn: FunctionCall, what: ShotNumber, index: u32) -> Option<i32> {
        let (row, index) = (self.sim.shot(turn.shot).row, u8::try_from(index).ok()?);
        let of_skill = |value| Some(Op::Skill(self.sim.skill_of(turn)?, value));
        let op = match what {
            ShotNumber::Life => Op::Missile(row, MissileValue::Life),
            ShotNumber::Range => Op::Missile(row, MissileValue::Range),
            ShotNumber::Radius => Op::Missile(row, MissileValue::Radius),
            ShotNumber::Calc => {
                Op::Missile(row, MissileValue::Calc(*Slot::ALL.get(usize::from(index))?))
            }
            ShotNumber::SkillParam => of_skill(SkillValue::Param(Curve::Flat, index))?,
            ShotNumber::SkillCalc => of_skill(SkillValue::Calc(index))?,
            ShotNumber::SkillLength => of_skill(SkillValue::Damage(DamageValue::Length))?,
            ShotNumber::AuraRange => of_skill(SkillValue::AuraRange)?,
            ShotNumber::AuraLength => of_skill(SkillValue::AuraLength)?,
            _ => return None,
        };
        Some(self.sim.evaluate(turn, op))
    }

    pub(super) fn write_number(&mut self, what: ShotNumber, index: u32, value: i32) -> Option<()> {
        let turn = self.request.turn?;
        match what {
            ShotNumber::Left => self.steerable()?.0.left = value.max(0),
            ShotNumber::Speed => {
                let (shot, details) = self.steerable()?;
                shot.motion.set_speed(&mut details.route, value);
            }
            ShotNumber::Memory => *self.memory(turn).get_mut(index as usize)? = value,
            ShotNumber::Seed => self.sim.dice_of(turn).reseed(value as u32),
            ShotNumber::Marks => {
                self.sim.details_mut(self.on_server()?.shot).marks =
                    if value > 1 { Marks::Shape } else { Marks::Cell };
            }
            ShotNumber::Picture => {
                let (rules, id) = (self.sim.rules.clone(), self.sim.shot(turn.shot).row);
                self.sim.look_mut(self.on_client()?).set_picture(value, &rules.tables.diablo[id]);
            }
            ShotNumber::PictureRate => {
                self.sim.look_mut(self.on_client()?).given.picture_rate = value
            }
            ShotNumber::Rise => self.sim.set_rise(self.on_client()?, value),
            ShotNumber::Light => {
                self.sim.look_mut(self.on_client()?).given.light = Some(value).into()
            }
            _ => {}
        }
        Some(())
    }

    /// A client function has a copy of its own.
    fn memory(&mut self, turn: FunctionCall) -> &mut [i32; 4] {
        match turn.showing {
            Some(_) => &mut self.sim.look_mut(turn.shot).memory,
            None => &mut self.sim.details_mut(turn.shot).memory,
        }
    }
}
