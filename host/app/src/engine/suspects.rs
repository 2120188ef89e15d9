//! The recent edits, one of which may be to blame for a fault, and how each is taken back.

use std::path::PathBuf;
use std::sync::Arc;

use ability_api::Millis;
use hotcast_data::{GameData, MapFile, PackData};
use miette::Result;

use super::{Build, Engine, Layer, Layers, Setup};
use crate::worker::BuildId;

/// The longest that an edit is on trial.
pub(super) const TRIAL: Millis = Millis(60_000);
/// The most units, times milliseconds, that taking an edit back may have to replay. It is half a second's work.
const TRIAL_WORK: usize = 60_000_000;
/// How many edits to data are remembered. Each keeps a version of its layer in memory, and may cost a replay.
const DATA_EDITS_KEPT: usize = 3;

impl Engine {
    /// For this long after an edit, taking it back undoes everything that it did.
    pub(crate) fn trial(&self) -> Millis {
        Millis((TRIAL_WORK / self.tick_stats.greatest_population.max(1)) as u32).min(TRIAL)
    }
}

/// An edit that can be taken back.
#[derive(Clone)]
pub(super) struct Suspect {
    /// When it took over.
    pub(super) since: Millis,
    edit: Edit,
}

#[derive(Clone)]
enum Edit {
    Build {
        present: BuildId,
        previous: Arc<Build>,
        /// The rows that came with the present build, and those that they replaced.
        rows: Option<[Arc<Layer<PackData>>; 2]>,
    },
    Data {
        file: PathBuf,
        previous: DataLayer,
    },
}

#[derive(Clone)]
enum DataLayer {
    Pack(Arc<Layer<PackData>>),
    /// With its position among the `--data` folders.
    Game(usize, Arc<Layer<GameData>>),
    Map(Arc<Layer<MapFile>>),
}

/// An edit that was taken back after a fault. It is worth trying again once anything else has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reverted {
    /// The latest build of this pack.
    Build(String),
    /// The latest version of this file.
    Data(PathBuf),
}

impl Suspect {
    pub(super) fn is_on_trial(&self, now: Millis, trial: Millis) -> bool {
        now - self.since < trial
    }

    pub(super) fn reverted(&self) -> Reverted {
        match &self.edit {
            Edit::Build { previous, .. } => Reverted::Build(previous.name().into()),
            Edit::Data { file, .. } => Reverted::Data(file.clone()),
        }
    }

    fn build(&self) -> Option<BuildId> {
        if let Edit::Build { present, .. } = self.edit { Some(present) } else { None }
    }

    /// The setup that took over at `time`, without this edit.
    pub(super) fn undo(&self, time: Millis, setup: &Arc<Setup>) -> Result<Arc<Setup>> {
        let mut layers = setup.layers.clone();
        let undone = match &self.edit {
            Edit::Build { present, previous, rows } if setup.uses(*present) => {
                if let Some([new, old]) = rows
                    && layers.pack(&new.name).is_some_and(|rows| Arc::ptr_eq(rows, new))
                {
                    layers.set_pack(old.clone());
                }
                setup.with_build(previous, layers)?
            }
            Edit::Data { previous, .. } if time >= self.since => {
                previous.put_in(&mut layers);
                setup.with_layers(layers)?
            }
            _ => return Ok(setup.clone()),
        };
        // Taking an edit back is no new edit, so it switches nothing on.
        Ok(Arc::new(Setup { switched_off: setup.switched_off.clone(), ..undone }))
    }
}

impl DataLayer {
    fn put_in(&self, layers: &mut Layers) {
        match self {
            Self::Pack(rows) if layers.pack(&rows.name).is_some() => layers.set_pack(rows.clone()),
            Self::Pack(_) => {}
            Self::Game(position, data) => {
                layers.game.get_mut(*position).into_iter().for_each(|layer| *layer = data.clone());
            }
            Self::Map(map) => layers.map = Some(map.clone()),
        }
    }
}

/// The latest reload of each pack and the last few edits to data, oldest first.
#[derive(Clone, Default)]
pub(super) struct Suspects(Vec<Suspect>);

impl Suspects {
    pub(super) fn iter(&self) -> impl Iterator<Item = &Suspect> {
        self.0.iter()
    }

    /// Notes that all of them are in force from `time`, as after a restart or a rewind.
    pub(super) fn start_by(&mut self, time: Millis) {
        self.0.iter_mut().for_each(|suspect| suspect.since = suspect.since.min(time));
    }

    pub(super) fn note_builds(&mut self, before: &Setup, after: &Setup, since: Millis) {
        for previous in before.builds.iter().filter(|previous| !after.uses(previous.id)) {
            let name = previous.name();
            self.0.retain(|suspect| suspect.reverted() != Reverted::Build(name.into()));
            let Some(present) = after.build(name) else { continue };
            let rows = after.layers.pack(name).cloned().zip(before.layers.pack(name).cloned());
            let (present, previous, rows) = (present.id, previous.clone(), rows.map(Into::into));
            self.0.push(Suspect { since, edit: Edit::Build { present, previous, rows } });
        }
    }

    pub(super) fn note_data(&mut self, before: &Layers, after: &Layers, since: Millis) {
        let packs = before.packs.iter().filter_map(|old| {
            Some((old.edited_file(after.pack(&old.name)?)?, DataLayer::Pack(old.clone())))
        });
        let game =
            before.game.iter().zip(&after.game).enumerate().filter_map(|(at, (old, new))| {
                Some((old.edited_file(new)?, DataLayer::Game(at, old.clone())))
            });
        let map = before.map.iter().zip(&after.map);
        let map =
            map.filter_map(|(old, new)| Some((old.edited_file(new)?, DataLayer::Map(old.clone()))));
        let edits =
            packs.chain(game).chain(map).map(|(file, previous)| Edit::Data { file, previous });
        self.0.extend(edits.map(|edit| Suspect { since, edit }));

        let data = self.0.iter().filter(|suspect| suspect.build().is_none());
        let mut excess = data.count().saturating_sub(DATA_EDITS_KEPT);
        self.0.retain(|suspect| {
            let is_dropped = excess > 0 && suspect.build().is_none();
            excess -= usize::from(is_dropped);
            !is_dropped
        });
    }

    /// The sets of edits to try taking back, the likeliest first: each alone from the latest, and then all
    /// together. `faulty` is the build whose code was running, if any was. Each set is of positions, latest first.
    pub(super) fn remedies(&self, faulty: Option<BuildId>) -> Vec<Vec<usize>> {
        let is_suspect = |&position: &usize| {
            self.0[position].build().zip(faulty).is_none_or(|(edited, faulty)| edited == faulty)
        };
        let all = Vec::from_iter((0..self.0.len()).rev().filter(is_suspect));
        let alone = all.iter().map(|&position| vec![position]);
        alone.chain((all.len() > 1).then(|| all.clone())).collect()
    }

    /// Removes one of the [`remedies`](Self::remedies), and gives its edits.
    pub(super) fn remove(&mut self, remedy: &[usize]) -> Vec<Suspect> {
        remedy.iter().map(|&position| self.0.remove(position)).collect()
    }
}
