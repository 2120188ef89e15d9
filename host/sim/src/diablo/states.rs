//! Diablo II's states: what a missile leaves on a unit for a number of frames.

use ability_api::diablo::{Blow, Cell, Recipient};
use ability_api::host::{Operation, RawModifier};
use ability_api::{Conditions, Damage, Hit, Millis, Player, Unit};
use hotcast_model::EventKind;
use hotcast_model::diablo::Stat;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::blows::points;
use super::{Character, FRAME, ShotIx, Tag, Turn, centre_of};
use crate::Sim;
use crate::combat::Cause;
use crate::packs::to_point;
use crate::world::{Order, UnitIx};

/// What chill adds to the percentages of speed and attack rate.
const CHILL: i32 = -50;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub(crate) name: String,
    pub(crate) serial: u64,
    pub(crate) began: Millis,
    /// In frames. With none it lasts until its holder dies.
    pub(crate) left: Option<i32>,
    pub(super) bonuses: Vec<(String, i32)>,
    conditions: Conditions,
    pub(crate) harm: Option<Harm>,
}

/// Damage on each frame.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Harm {
    rate: i32,
    source: Unit,
    pub(crate) player: Player,
    missile: Tag,
}

impl State {
    pub(super) fn lasting(name: &str, serial: u64) -> Self {
        Self { serial, ..Self::named(name) }
    }

    fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub(crate) fn remaining(&self) -> Option<Millis> {
        self.left.map(|left| FRAME * left as f32)
    }

    fn has_run_out(&self) -> bool {
        self.left.is_some_and(|left| left <= 0)
    }

    fn imposing(name: &str, conditions: Conditions) -> Self {
        Self { conditions, ..Self::named(name) }
    }
}

impl Character {
    pub(crate) fn has_state(&self, name: &str) -> bool {
        self.states.iter().any(|state| state.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn conditions(&self) -> Conditions {
        self.states.iter().map(|state| state.conditions).collect()
    }

    /// What its stats do to those that Warcraft's rules read.
    pub(crate) fn modifiers(&self) -> impl Iterator<Item = RawModifier> {
        use ability_api::Stat::{AttackSpeed, LifeRegen, ManaRegen, MaxLife, MaxMana, MoveSpeed};
        const PER_SECOND: f32 = 1000.0 / FRAME.0 as f32 / Blow::POINT as f32;
        [
            (Stat::SpeedPercent, MoveSpeed, Operation::Multiply, 0.01),
            (Stat::AttackRate, AttackSpeed, Operation::Add, 0.01),
            (Stat::LifePercent, MaxLife, Operation::AddShare, 0.01),
            (Stat::ManaPercent, MaxMana, Operation::AddShare, 0.01),
            (Stat::LifeRegen, LifeRegen, Operation::Add, PER_SECOND),
            (Stat::ManaRegen, ManaRegen, Operation::Add, PER_SECOND),
        ]
        .into_iter()
        .map(|(stat, changed, operation, unit)| {
            let amount = self.stat(stat) as f32 * unit;
            let value =
                if operation == Operation::Multiply { (1.0 + amount).max(0.0) } else { amount };
            RawModifier { stat: changed.code(), operation: operation.code(), value }
        })
    }
}

impl Sim {
    /// Leaves a blow's lengths on a unit. Immunity to magic keeps off all but a stun.
    pub(super) fn afflict(&mut self, ix: ShotIx, unit: UnitIx, blow: &Blow) {
        let (shot, details) = (self.shot(ix), self.details(ix));
        let harm =
            Harm { rate: 0, source: details.owner, player: shot.player, missile: details.name };
        if blow.stun_length > 0 {
            self.enter_state(
                unit,
                State::imposing("stunned", Conditions::STUNNED),
                blow.stun_length,
            );
        }
        if self.world.units.stats[unit].conditions.contains(Conditions::MAGIC_IMMUNE) {
            return;
        }
        if blow.chill_length > 0 && !self.prolong_state(unit, "cold", blow.chill_length) {
            let bonuses =
                [Stat::SpeedPercent, Stat::AttackRate].map(|stat| (stat.name().into(), CHILL));
            self.enter_state(
                unit,
                State { bonuses: bonuses.into(), ..State::named("cold") },
                blow.chill_length,
            );
        }
        if blow.freeze_length > 0 {
            self.enter_state(
                unit,
                State::imposing("freeze", Conditions::STUNNED),
                blow.freeze_length,
            );
        }
        for (name, rate, frames) in
            [("poison", blow.poison, blow.poison_length), ("burning", blow.burn, blow.burn_length)]
        {
            if rate > 0 && frames > 0 {
                let harm = Some(Harm { rate, ..harm });
                match self.state_mut(unit, name) {
                    // Only one that is as strong takes over.
                    Some(old)
                        if !old.has_run_out() && old.harm.is_some_and(|old| old.rate > rate) => {}
                    Some(old) => (old.harm, old.left) = (harm, Some(frames)),
                    None => {
                        self.enter_state(unit, State { harm, ..State::named(name) }, frames);
                    }
                }
                self.note_afflicted(unit);
            }
        }
    }

    /// Gives a unit one of the states of a shot's skill, and says whether it is new to the unit.
    pub(crate) fn give_skill_state(
        &mut self,
        turn: Turn,
        unit: UnitIx,
        recipient: Recipient,
        frames: i32,
    ) -> bool {
        let rules = self.rules.clone();
        let tables = &rules.tables.diablo;
        let Some(aura) = self.skill_of(turn).map(|skill| &tables[skill].aura) else { return false };
        let Some(id) = (if recipient == Recipient::Ally { aura.state } else { aura.target_state })
        else {
            return false;
        };
        let bonuses = aura.stats.iter().filter_map(|bonus| {
            Some((tables[bonus.stat?].clone(), self.evaluate_calc(turn, &bonus.amount)))
        });
        let state = State { bonuses: bonuses.collect(), ..State::named(&tables[id].name) };
        self.enter_state(unit, state, frames)
    }

    pub(crate) fn scare(&mut self, unit: UnitIx, from: Cell, distance: i32, frames: i32) {
        let at = self.world.units.bodies[unit].at;
        let to =
            at + (at - centre_of(from)).normalize_or(glam::Vec2::X) * distance as f32 * Cell::SIDE;
        let terror = State::imposing("terror", Conditions::DISARMED | Conditions::SILENCED);
        if self.enter_state(unit, terror, frames) && self.is_built_to_move(unit) {
            self.world.units.minds[unit].queue.clear();
            self.set_order(unit, Order::Move { to: self.world.clamp(to), slack: 0.0 });
        }
    }

    fn state_mut(&mut self, unit: UnitIx, name: &str) -> Option<&mut State> {
        let states = &mut self.world.units.sheets[unit].character.as_mut()?.states;
        states.iter_mut().find(|state| state.name.eq_ignore_ascii_case(name))
    }

    /// Makes a state last at least this long, and says whether the unit is in it.
    fn prolong_state(&mut self, unit: UnitIx, name: &str, frames: i32) -> bool {
        self.state_mut(unit, name)
            .map(|state| state.left = state.left.map(|left| left.max(frames)))
            .is_some()
    }

    /// Says whether it is new to the unit. One that the unit has takes the new bonuses and the longer time. A
    /// curse ends other curses, and a state ends the others of its group.
    fn enter_state(&mut self, unit: UnitIx, state: State, frames: i32) -> bool {
        if frames <= 0 {
            return false;
        }
        if self.prolong_state(unit, &state.name, frames) {
            if let Some(old) =
                self.state_mut(unit, &state.name).filter(|old| old.bonuses != state.bonuses)
            {
                old.bonuses = state.bonuses;
                self.update_stats(unit);
            }
            return false;
        }
        let rules = self.rules.clone();
        let row = |name: &str| rules.catalogue.states.get(name).map(|id| &rules.tables.diablo[id]);
        if let Some(new) = row(&state.name) {
            self.end_states(unit, |old| {
                row(&old.name).is_some_and(|old| {
                    (old.is_curse && new.is_curse) || (old.group > 0 && old.group == new.group)
                })
            });
            self.show_state_change(unit, new.start_overlay, new.start_sound.as_deref());
        }
        self.record(|world| EventKind::Status {
            unit: world.name(unit),
            status: state.name.clone(),
        });
        let (serial, began) = (self.world.next_serial(), self.world.now);
        self.world.character_mut(unit).states.push(State {
            serial,
            began,
            left: Some(frames),
            ..state
        });
        self.note_afflicted(unit);
        self.update_stats(unit);
        true
    }

    fn note_afflicted(&mut self, unit: UnitIx) {
        let handle = self.world.units.handle(unit);
        if let Err(position) = self.world.afflicted.binary_search(&handle) {
            self.world.afflicted.insert(position, handle);
        }
    }

    pub(crate) fn end_states(&mut self, unit: UnitIx, is_over: impl Fn(&State) -> bool) {
        let Some(character) = &mut self.world.units.sheets[unit].character else { return };
        let ended = Vec::from_iter(character.states.extract_if(.., |state| is_over(state)));
        if ended.is_empty() {
            return;
        }
        let rules = self.rules.clone();
        for State { name, .. } in ended {
            if let Some(row) = rules.catalogue.states.get(&name).map(|id| &rules.tables.diablo[id])
            {
                self.show_state_change(unit, row.end_overlay, row.end_sound.as_deref());
            }
            self.record(|world| EventKind::StatusEnd { unit: world.name(unit), status: name });
        }
        self.update_stats(unit);
    }

    /// One frame of every timed state. One of N frames harms N times, and lapses in the frame after the last.
    pub(super) fn run_states(&mut self) {
        for handle in SmallVec::<[Unit; 64]>::from_slice(&self.world.afflicted) {
            let Some(unit) = self.world.units.find_living(handle) else { continue };
            self.end_states(unit, State::has_run_out);
            let mut harms = SmallVec::<[Harm; 2]>::new();
            for state in &mut self.world.character_mut(unit).states {
                state.left = state.left.map(|left| left.saturating_sub(1));
                harms.extend(state.harm);
            }
            for Harm { rate, source, player, missile } in harms {
                let mut hit = Hit::new(source, handle, Damage::spell(points(rate)));
                hit.at = to_point(self.world.units.bodies[unit].at);
                self.damage(&mut hit, player, Cause::Missile(missile));
            }
            self.settle();
        }
        let units = &self.world.units;
        self.world.afflicted.retain(|&handle| {
            let character =
                units.find_living(handle).and_then(|unit| units.sheets[unit].character.as_ref());
            character
                .is_some_and(|character| character.states.iter().any(|state| state.left.is_some()))
        });
    }
}
