//! Lengths that come from a row: reading them, and having them follow its edits.

use ability_api::host::RawLength;
use ability_api::{Millis, Unit};
use hotcast_model::LevelColumn;

use crate::Sim;
use crate::rules::Rules;
use crate::world::{Instance, Length, Origin, RowLength, RunningCooldown};

/// What a length is the length of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measured {
    Status,
    Channel,
    /// The wait for a task's run or a status's tick.
    Delay,
}

impl Sim {
    /// What a pack's length comes to on the row of `origin`.
    pub(crate) fn read_length(
        &mut self,
        origin: Origin,
        raw: RawLength,
        measured: Measured,
    ) -> Length {
        let code = raw.column.into_option();
        let (Some(code), Some(row)) = (code, code.and_then(|_| self.rules.level(origin))) else {
            return Length::Fixed(raw.plus);
        };
        let column = LevelColumn::from_code(code);
        let is_duration = matches!(column, Some(LevelColumn::Duration | LevelColumn::HeroDuration));
        let mut length = RowLength {
            column: code,
            factor: if raw.factor.is_nan() { 0.0 } else { raw.factor.clamp(0.0, f32::MAX) },
            plus: raw.plus,
            zero_is_endless: is_duration && measured == Measured::Status,
            time: Millis::ZERO,
        };
        length.read(row);
        // Most delays may well be left out.
        if let Some(column) = column.filter(|&column| row.missing.contains(column))
            && (is_duration || measured != Measured::Delay)
        {
            let column = if is_duration { LevelColumn::Duration } else { column };
            self.warn_of_missing_cell(origin.alias, column);
        }
        Length::FromRow(length)
    }

    /// Gives each running status, channel, wait and cooldown the length that its row has now, counted from when it
    /// began. One that is over by that count ends in the next tick.
    pub(crate) fn follow_rows(&mut self) {
        let (rules, now) = (&self.rules, self.world.now);
        let mut has_moved = false;
        for instance in self.world.instances.values_mut() {
            if self.world.kinds[instance.kind.0 as usize].dormant_since.is_none() {
                let wake_before = instance.wake_at();
                retime_instance(instance, rules, now);
                has_moved |= instance.wake_at() != wake_before;
            }
        }
        for ix in self.world.units.indices() {
            let (unit, state) = (self.world.units.handle(ix), &mut self.world.units.states[ix]);
            let cooldowns = state.cooldowns.iter_mut().chain(&mut state.item_cooldowns);
            for cooldown in cooldowns.filter(|cooldown| cooldown.ready_at > now) {
                retime_cooldown(unit, cooldown, rules, now);
            }
        }
        if has_moved {
            self.rebuild_timers();
        }
    }
}

fn retime_instance(instance: &mut Instance, rules: &Rules, now: Millis) {
    let clock = instance.clock(now);
    let own = (instance.origin, instance.began, &mut instance.expires, &mut instance.lifetime);
    let weaker = instance.weaker.iter_mut();
    let weaker = weaker.map(|it| (it.origin, it.began, &mut it.expires, &mut it.lifetime));
    for (origin, began, expires, lifetime) in std::iter::once(own).chain(weaker) {
        if let Some(lifetime) = lifetime
            && let Some(row) = rules.level(origin)
            && lifetime.read(row).is_some()
        {
            *expires = clock.max(began + lifetime.time);
        }
    }
    if let (Some(delay), Some(tick_at)) = (&mut instance.delay, &mut instance.tick_at)
        && let Some(row) = rules.level(instance.origin)
        && let Some(before) = delay.read(row)
    {
        *tick_at = clock.max(*tick_at - before + delay.time);
    }
}

fn retime_cooldown(unit: Unit, cooldown: &mut RunningCooldown, rules: &Rules, now: Millis) {
    if let Some(source) = cooldown.source
        && let Some(row) = rules.ability(unit, source.alias).filter(|row| row.skill.is_none())
    {
        cooldown.set_length(
            Millis::from_seconds(row.level(source.level).cooldown * source.factor),
            now,
        );
    }
}
