//! Cooldowns and charges. An ability with charges has one cooldown too, which is over when they are all back: each
//! cast adds one length to it.

use ability_api::{Millis, Rawcode};
use serde::{Deserialize, Serialize};

use super::UnitState;

/// Which of a unit's cooldowns a cast waits for and starts.
#[derive(Clone, Copy)]
pub(crate) enum Cooldown {
    /// That of an alias.
    Ability(Rawcode),
    /// That of a group of items.
    Item(Rawcode),
    None,
}

/// Hotcast 0.1 saved one as a pair of its first two fields.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct RunningCooldown {
    /// The alias, or the group of items.
    pub(crate) key: Rawcode,
    pub(crate) ready_at: Millis,
    #[serde(default)]
    pub(crate) source: Option<CooldownSource>,
}

/// The row whose `Cool` a cooldown follows.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct CooldownSource {
    pub(crate) alias: Rawcode,
    pub(crate) level: u32,
    /// The factor that its unit had on cooldowns when it began.
    pub(crate) factor: f32,
    /// What the two came to when the row was last read.
    pub(crate) length: Millis,
}

impl RunningCooldown {
    /// Has it end as if it had had this length all along.
    pub(crate) fn set_length(&mut self, length: Millis, now: Millis) {
        let lengths = self.lengths_left(now);
        let Some(source) = &mut self.source else { return };
        let before = std::mem::replace(&mut source.length, length);
        let [before, after] = [before, length].map(|time| Millis(time.0.saturating_mul(lengths)));
        if before != after {
            self.ready_at = self.ready_at + after - before;
        }
    }

    /// How many lengths it has yet to run, counting the one that has begun.
    pub(crate) fn lengths_left(&self, now: Millis) -> u32 {
        let length = self.source.map_or(Millis::FOREVER, |source| source.length);
        (self.ready_at - now).0.div_ceil(length.0.max(1))
    }
}

impl UnitState {
    fn running(&self, cooldown: Cooldown) -> Option<&RunningCooldown> {
        match cooldown {
            Cooldown::Ability(alias) => self.cooldowns.iter().find(|entry| entry.key == alias),
            Cooldown::Item(group) => self.item_cooldowns.iter().find(|entry| entry.key == group),
            Cooldown::None => None,
        }
    }

    fn spare_charges(&self, cooldown: Cooldown) -> u32 {
        match cooldown {
            Cooldown::Ability(alias) => {
                self.learned(alias).map_or(0, |learned| learned.spare_charges)
            }
            _ => 0,
        }
    }

    /// When it can next be cast.
    pub(crate) fn ready_at(&self, cooldown: Cooldown) -> Millis {
        self.running(cooldown).map_or(Millis::ZERO, |running| {
            let length = running.source.map_or(0, |source| source.length.0);
            running.ready_at - Millis(length.saturating_mul(self.spare_charges(cooldown)))
        })
    }

    /// When all its charges are back.
    pub(crate) fn cooldown_ends(&self, cooldown: Cooldown) -> Millis {
        self.running(cooldown).map_or(Millis::ZERO, |running| running.ready_at)
    }

    pub(crate) fn casts_left(&self, cooldown: Cooldown, now: Millis) -> u32 {
        let spent = self.running(cooldown).map_or(0, |running| running.lengths_left(now));
        (self.spare_charges(cooldown) + 1).saturating_sub(spent)
    }

    /// Spends a charge.
    pub(crate) fn start_cooldown(
        &mut self,
        cooldown: Cooldown,
        source: CooldownSource,
        now: Millis,
    ) {
        let from = if self.spare_charges(cooldown) > 0 {
            self.cooldown_ends(cooldown).max(now)
        } else {
            now
        };
        self.set_cooldown(cooldown, source, from + source.length, now);
    }

    pub(crate) fn set_cooldown(
        &mut self,
        cooldown: Cooldown,
        source: CooldownSource,
        ready_at: Millis,
        now: Millis,
    ) {
        let (list, key) = match cooldown {
            Cooldown::Ability(alias) => (&mut self.cooldowns, alias),
            Cooldown::Item(group) => (&mut self.item_cooldowns, group),
            Cooldown::None => return,
        };
        list.retain(|other| other.key != key && other.ready_at > now);
        list.push(RunningCooldown { key, ready_at, source: Some(source) });
    }
}
