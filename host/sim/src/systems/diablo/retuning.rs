//! Carrying an edit of their rows to the missiles in flight and the delays of skills.

use hotcast_model::diablo::Damage;

use super::launching::velocity;
use crate::Sim;
use crate::rules::Rules;
use crate::world::UnitIx;
use crate::world::diablo::{Dice, ShotIx, Side};

/// What a shot takes from its row as it is made. Every other column is read as it is needed.
struct RowNumbers {
    speed: i32,
    life: i32,
    damage: Damage,
}

impl Sim {
    /// Moves each shot's speed and life by as much as an edit has moved its row's, and replaces its damage.
    pub(crate) fn retune_shots(&mut self, old: &Rules) {
        let new = self.rules.clone();
        if old.tables.diablo == new.tables.diablo {
            return;
        }
        self.retune_states(old);
        self.retune_delays();
        for side in [Side::Real, Side::Phantom] {
            for ix in (0..self.volley(side).shots.len()).map(|index| ShotIx { side, index }) {
                let Some((before, after)) = self.outfit(ix, old).zip(self.outfit(ix, &new)) else {
                    continue;
                };
                let (shot, details) = self.whole_mut(ix);
                if details.has_row_speed && before.speed != after.speed {
                    let speed = shot.motion.speed + after.speed - before.speed;
                    shot.motion.set_speed(&mut details.route, speed);
                }
                if details.has_row_life {
                    let more = after.life.saturating_sub(before.life);
                    shot.left = shot.left.saturating_add(more).max(1);
                }
                if before.damage != after.damage {
                    details.payload.own = after.damage;
                }
            }
        }
    }

    fn retune_delays(&mut self) {
        for ix in Vec::<UnitIx>::from_iter(self.world.units.present()) {
            for index in 0..self.world.units.states[ix].cooldowns.len() {
                let cooldown = self.world.units.states[ix].cooldowns[index];
                let Some(source) = cooldown.source else { continue };
                if let Some(used) =
                    self.origin(ix, source.alias, source.level).and_then(|it| self.skill_use(it))
                {
                    let length = self.skill_delays(used)[usize::from(cooldown.key != source.alias)]
                        * source.factor;
                    self.world.units.states[ix].cooldowns[index].set_length(length, self.world.now);
                }
            }
        }
    }

    /// What a shot would be made with now, under these rules.
    fn outfit(&self, ix: ShotIx, rules: &Rules) -> Option<RowNumbers> {
        let (details, volley) = (self.details(ix), self.volley(ix.side));
        let (tables, level) = (&rules.tables.diablo, details.level);
        let id = rules.diablo_index.missiles.get(volley.name(details.name))?;
        let skill =
            details.skill_name.and_then(|tag| rules.diablo_index.skills.get(volley.name(tag)));
        let owner = self.world.units.find(details.owner);
        let speed = self.start_speed(&tables[id], velocity(&tables[id], level), owner);
        Some(self.evaluate_for(tables, (owner, 0), &mut Dice::default(), |evaluator| RowNumbers {
            speed,
            life: evaluator.life(id, level),
            damage: evaluator.damage(id, skill, level),
        }))
    }
}
