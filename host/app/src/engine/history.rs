//! The past of a run: snapshots now and then, and everything from outside that came between them. Any
//! moment in it can be reached again by restoring a snapshot and replaying.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use ability_api::Millis;
use hotcast_model::Command;

use super::Setup;
use crate::worker::Snapshot;

/// Each change keeps a library and tables alive, so only this many are remembered.
const CHANGE_LIMIT: usize = 32;
/// The same for changes to the game data, each version of which takes tens of megabytes.
const GAME_DATA_CHANGE_LIMIT: usize = 4;

/// Players' commands, by the tick that they are given in.
pub(crate) type Commands = BTreeMap<Millis, Vec<Command>>;

/// How much of the past to keep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Retention {
    /// The simulated time between snapshots.
    pub(crate) interval: Millis,
    /// The most that snapshots may take up. The latest and those that are pinned are kept regardless.
    pub(crate) bytes: usize,
}

impl Retention {
    /// Just enough to recover from a fault.
    pub(crate) const RECOVERY: Self = Self { interval: Millis(5_000), bytes: 0 };

    /// Enough to scrub through.
    #[cfg(feature = "graphics")]
    pub(crate) fn rewind(megabytes: usize) -> Self {
        Self { interval: Millis::SECOND, bytes: megabytes.saturating_mul(1 << 20) }
    }
}

/// The state at some time, before any change of setup at that time.
#[derive(Clone)]
pub(super) struct Checkpoint {
    pub(super) setup: Arc<Setup>,
    /// `None` for the beginning of the setup's map.
    pub(super) snapshot: Option<Arc<Snapshot>>,
}

impl Checkpoint {
    fn bytes(&self) -> usize {
        self.snapshot.as_ref().map_or(0, |snapshot| snapshot.bytes.len())
    }
}

#[derive(Clone, Default)]
pub(super) struct History {
    pub(super) checkpoints: BTreeMap<Millis, Checkpoint>,
    /// The setup that takes over at each of these times.
    pub(super) changes: BTreeMap<Millis, Arc<Setup>>,
    /// They are all kept, even those before the first checkpoint, so that the fight can be written into its map.
    pub(super) commands: Commands,
    /// Whether it began from a save, whose own commands are not known.
    #[cfg_attr(not(feature = "graphics"), expect(dead_code, reason = "only the window uses it"))]
    pub(super) is_from_save: bool,
}

impl History {
    pub(super) fn start(&self) -> Millis {
        self.checkpoints.keys().next().copied().unwrap_or_default()
    }

    /// The time of the latest checkpoint that is not after `time`.
    pub(super) fn checkpoint_before(&self, time: Millis) -> Millis {
        self.checkpoints.range(..=time).next_back().map_or_else(|| self.start(), |(&time, _)| time)
    }

    /// The setup that the tick at `time` runs on.
    pub(super) fn setup_at(&self, time: Millis) -> Arc<Setup> {
        let from = self.checkpoint_before(time);
        let changed = self.changes.range(from..=time.max(from)).next_back().map(|(_, setup)| setup);
        changed.unwrap_or(&self.checkpoints[&from].setup).clone()
    }

    pub(super) fn commands_in(&self, times: Range<Millis>) -> Vec<(Millis, Command)> {
        let ticks = self.commands.range(times);
        ticks
            .flat_map(|(&time, commands)| {
                commands.iter().map(move |command| (time, command.clone()))
            })
            .collect()
    }

    /// Forgets the states after `time`, which are about to come out differently.
    pub(super) fn forget_states_after(&mut self, time: Millis) {
        self.checkpoints.retain(|&taken, _| taken <= time);
    }

    /// Replaces every setup from `from` on. That makes a change at `from`, so that a replay from further
    /// back comes out the same.
    pub(super) fn rewrite<E>(
        &mut self,
        from: Millis,
        rewrite: impl Fn(Millis, &Arc<Setup>) -> Result<Arc<Setup>, E>,
    ) -> Result<(), E> {
        self.forget_states_after(from);
        self.changes.insert(from, self.setup_at(from));
        let checkpoint =
            self.checkpoints.get_mut(&from).map(|checkpoint| (&from, &mut checkpoint.setup));
        for (&time, setup) in checkpoint.into_iter().chain(self.changes.range_mut(from..)) {
            *setup = rewrite(time, setup)?;
        }
        Ok(())
    }

    /// What its snapshots take up.
    pub(super) fn bytes(&self) -> usize {
        self.checkpoints.values().map(Checkpoint::bytes).sum()
    }

    /// Drops the oldest checkpoints until the rest are within the limits, and then what only they needed.
    pub(super) fn trim(&mut self, retention: Retention, pinned: &[Millis]) {
        let mut total = self.bytes();
        let pairs = self.changes.iter().rev().zip(self.changes.values().rev().skip(1));
        let mut of_game_data =
            pairs.filter(|((_, new), old)| !new.layers.has_same_game_data(&old.layers));
        let remembered = of_game_data.nth(GAME_DATA_CHANGE_LIMIT).map(|((&time, _), _)| time);
        let remembered = remembered.max(self.changes.keys().nth_back(CHANGE_LIMIT).copied());
        let latest = self.checkpoints.keys().next_back().copied();
        self.checkpoints.retain(|&time, checkpoint| {
            let is_wanted =
                retention.bytes > 0 && total <= retention.bytes && Some(time) > remembered;
            let is_kept = is_wanted || Some(time) == latest || pinned.contains(&time);
            total -= if is_kept { 0 } else { checkpoint.bytes() };
            is_kept
        });
        let start = self.start();
        self.changes = self.changes.split_off(&start);
    }
}
