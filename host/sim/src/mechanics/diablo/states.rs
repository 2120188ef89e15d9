//! Diablo II's states: what a missile or a skill leaves on a unit for a number of frames.

use ability_api::diablo::{Blow, Cell};
use ability_api::{Conditions, Damage, Hit, Unit};
use hotcast_model::diablo::Stat;
use smallvec::SmallVec;

use crate::Sim;
use crate::events::GameEvent;
use crate::world::diablo::{DamageOverTime, State, centre_of, points, scaled};
use crate::world::{Order, UnitIx};

/// What chill adds to the percentages of speed and attack rate.
const CHILL: i32 = -50;

impl Sim {
    /// Leaves a blow's lengths on a unit. Immunity to magic keeps off all but a stun.
    pub(crate) fn afflict(&mut self, harm: DamageOverTime, unit: UnitIx, mut blow: Blow) {
        let is_hardy = [Stat::Mercenary, Stat::Boss, Stat::PrimeEvil]
            .iter()
            .any(|&stat| self.world.stat_total(unit, stat) != 0);
        if self.is_player(unit) || is_hardy {
            blow.chill_length = blow.chill_length.max(std::mem::take(&mut blow.freeze_length));
        }
        if blow.stun_length > 0 {
            self.enter_state(
                unit,
                State::imposing("stunned", Conditions::STUNNED),
                Some(blow.stun_length),
            );
        }
        if self.world.units.stats[unit].conditions.contains(Conditions::MAGIC_IMMUNE) {
            return;
        }
        if blow.chill_length > 0 && !self.prolong_state(unit, "cold", Some(blow.chill_length)) {
            let bonuses =
                [Stat::SpeedPercent, Stat::AttackRate].map(|stat| (stat.name().into(), CHILL));
            self.enter_state(
                unit,
                State { bonuses: bonuses.into(), ..State::named("cold") },
                Some(blow.chill_length),
            );
        }
        if blow.freeze_length > 0 {
            self.enter_state(
                unit,
                State::imposing("freeze", Conditions::STUNNED),
                Some(blow.freeze_length),
            );
        }
        for (name, rate, frames) in
            [("poison", blow.poison, blow.poison_length), ("burning", blow.burn, blow.burn_length)]
        {
            if rate > 0 && frames > 0 {
                let harm = Some(DamageOverTime { rate, ..harm });
                match self.state_mut(unit, name) {
                    // Only one that is as strong takes over.
                    Some(old)
                        if !old.has_run_out() && old.harm.is_some_and(|old| old.rate > rate) => {}
                    Some(old) => (old.harm, old.left) = (harm, Some(frames)),
                    None => {
                        self.enter_state(unit, State { harm, ..State::named(name) }, Some(frames));
                    }
                }
                self.note_afflicted(unit);
            }
        }
    }

    /// Leaves this percentage of the time of a unit's poison and curses, and says whether it has any.
    pub(crate) fn shorten_ailments(&mut self, unit: UnitIx, percent: i32) -> bool {
        let Some(character) = &mut self.world.units.states[unit].character else { return false };
        let (rules, mut has_any) = (&self.rules, false);
        for state in &mut character.states {
            let is_curse = rules.is_curse(&state.name);
            if let Some(left) = state.left.as_mut().filter(|_| is_curse || state.name == "poison") {
                (*left, has_any) = (scaled(*left, percent.clamp(0, 100), 100), true);
            }
        }
        has_any
    }

    pub(crate) fn scare(&mut self, unit: UnitIx, from: Cell, distance: i32, frames: i32) {
        let at = self.world.units.bodies[unit].at;
        let to =
            at + (at - centre_of(from)).normalize_or(glam::Vec2::X) * distance as f32 * Cell::SIDE;
        let terror = State::imposing("terror", Conditions::DISARMED | Conditions::SILENCED);
        let frames = self.resisted(unit, &terror.name, frames);
        if self.enter_state(unit, terror, Some(frames)) && self.is_built_to_move(unit) {
            self.world.units.orders[unit].queue.clear();
            self.set_order(unit, Order::Move { to: self.world.clamp(to), slack: 0.0 });
        }
    }

    /// What a unit's `curse_resistance` leaves of a state's length.
    pub(super) fn resisted(&self, unit: UnitIx, state: &str, frames: i32) -> i32 {
        let resistance = if self.rules.is_curse(state) {
            self.world.stat_total(unit, Stat::CurseResist)
        } else {
            0
        };
        scaled(frames, 100 - resistance.clamp(0, 100), 100)
    }

    pub(super) fn state_mut(&mut self, unit: UnitIx, name: &str) -> Option<&mut State> {
        let states = &mut self.world.units.states[unit].character.as_mut()?.states;
        states.iter_mut().find(|state| state.name.eq_ignore_ascii_case(name))
    }

    /// Makes a state last at least this long, and says whether the unit is in it.
    fn prolong_state(&mut self, unit: UnitIx, name: &str, frames: Option<i32>) -> bool {
        self.state_mut(unit, name)
            .map(|state| state.left = state.left.zip(frames).map(|(left, frames)| left.max(frames)))
            .is_some()
    }

    /// Says whether it is new to the unit. One that the unit has takes the new bonuses and the longer time. A
    /// curse ends other curses, and a state ends the others of its group. With no frames it lasts for good.
    pub(super) fn enter_state(&mut self, unit: UnitIx, state: State, frames: Option<i32>) -> bool {
        if frames.is_some_and(|frames| frames <= 0) {
            return false;
        }
        if self.prolong_state(unit, &state.name, frames) {
            let old = self.state_mut(unit, &state.name).expect("it was just prolonged");
            old.grant = state.grant.or(old.grant.take());
            if old.bonuses != state.bonuses {
                old.bonuses = state.bonuses;
                self.update_stats(unit);
            }
            self.note_afflicted(unit);
            return false;
        }
        let rules = self.rules.clone();
        let row =
            |name: &str| rules.diablo_index.states.get(name).map(|id| &rules.tables.diablo[id]);
        if let Some(new) = row(&state.name) {
            self.end_states(unit, |old| {
                row(&old.name).is_some_and(|old| {
                    (old.is_curse && new.is_curse) || (old.group > 0 && old.group == new.group)
                })
            });
            self.show_state_change(unit, new.start_overlay, new.start_sound.as_deref());
        }
        self.emit(GameEvent::StateGained {
            unit: self.world.units.handle(unit),
            state: state.name.clone(),
        });
        let (serial, began) = (self.world.next_serial(), self.world.now);
        self.world.character_mut(unit).states.push(State { serial, began, left: frames, ..state });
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
        let Some(character) = &mut self.world.units.states[unit].character else { return };
        let ended = Vec::from_iter(character.states.extract_if(.., |state| is_over(state)));
        if ended.is_empty() {
            return;
        }
        let rules = self.rules.clone();
        for State { name, .. } in ended {
            if let Some(row) =
                rules.diablo_index.states.get(&name).map(|id| &rules.tables.diablo[id])
            {
                self.show_state_change(unit, row.end_overlay, row.end_sound.as_deref());
            }
            self.emit(GameEvent::StateLost { unit: self.world.units.handle(unit), state: name });
        }
        self.update_stats(unit);
    }

    /// One frame of every timed state. One of N frames harms N times, and lapses in the frame after the last.
    pub(crate) fn run_states(&mut self) {
        for handle in SmallVec::<[Unit; 64]>::from_slice(&self.world.afflicted) {
            let units = &self.world.units;
            let Some(unit) =
                units.find_living(handle).filter(|&unit| !units.states[unit].is_paused)
            else {
                continue;
            };
            self.end_states(unit, State::has_run_out);
            let mut harms = SmallVec::<[DamageOverTime; 2]>::new();
            for state in &mut self.world.character_mut(unit).states {
                state.left = state.left.map(|left| left.saturating_sub(1));
                harms.extend(state.harm);
            }
            for DamageOverTime { rate, source, player, missile } in harms {
                // Neither poison nor burning takes a player's last point of life.
                let spare = self.world.units.vitals[unit].life - 1.0;
                let amount =
                    if self.is_player(unit) { points(rate).min(spare) } else { points(rate) };
                if amount > 0.0 {
                    self.damage(
                        Hit::new(source, handle, Damage::spell(amount), missile.cause()),
                        player,
                    );
                }
            }
            self.settle();
        }
        let units = &self.world.units;
        self.world.afflicted.retain(|&handle| {
            let character =
                units.find_living(handle).and_then(|unit| units.states[unit].character.as_ref());
            character.is_some_and(|character| character.states.iter().any(State::is_active))
        });
    }
}
