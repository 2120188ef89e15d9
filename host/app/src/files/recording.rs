//! Recordings: where a run began, everything that came into it from outside, and hashes along the way.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use ability_api::Millis;
use hotcast_model::Command;
use hotcast_sim::Digest;
use miette::{Result, bail, miette};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::container::{self, Kind};
use super::stored::{ENGINE_VERSION, StoredLayer, StoredMoment};
use crate::engine::{Build, Engine, Layer, Layers, Library, Moment, Setup, same_text};
use crate::project::Project;

/// A recording that is being made. It follows the run through rewinds and recoveries, and so always tells
/// the one story that leads to the present.
pub(crate) struct Tape {
    start: Option<Moment>,
    /// What the run began on.
    first: Edit,
    edits: BTreeMap<Millis, Edit>,
    commands: Vec<(Millis, Command)>,
    digests: BTreeMap<Millis, Digest>,
}

/// A [`Setup`], without keeping its libraries and tables alive.
struct Edit {
    layers: Layers,
    builds: Vec<BuildStamp>,
}

impl Edit {
    fn of(setup: &Setup) -> Self {
        Self {
            layers: setup.layers.clone(),
            builds: setup.builds.iter().map(|build| BuildStamp::of(build)).collect(),
        }
    }
}

impl Tape {
    pub(crate) fn new(start: Option<Moment>, setup: &Setup) -> Self {
        Self {
            start,
            first: Edit::of(setup),
            edits: BTreeMap::new(),
            commands: Vec::new(),
            digests: BTreeMap::new(),
        }
    }

    pub(crate) fn note_command(&mut self, time: Millis, command: &Command) {
        self.commands.push((time, command.clone()));
    }

    pub(crate) fn note_edit(&mut self, time: Millis, setup: &Setup) {
        self.edits.insert(time, Edit::of(setup));
    }

    pub(crate) fn note_digests(&mut self, digests: &[(Millis, Digest)]) {
        self.digests.extend(digests.iter().copied());
    }

    pub(crate) fn forget_commands_from(&mut self, time: Millis) {
        self.commands.retain(|&(given, _)| given < time);
    }

    pub(crate) fn forget_edits_after(&mut self, time: Millis) {
        self.edits.retain(|&made, _| made <= time);
        self.digests.retain(|&taken, _| taken <= time);
    }
}

/// Tells one build of a pack from another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct BuildStamp {
    pack: String,
    version: String,
    /// Its library's; none for a built-in pack, which the engine's own covers.
    checksum: Option<u64>,
}

impl BuildStamp {
    fn of(build: &Build) -> Self {
        let checksum =
            if let Library::Copy(staged) = &build.library { Some(staged.checksum()) } else { None };
        Self { pack: build.name().into(), version: build.manifest.version.to_string(), checksum }
    }
}

/// The code and data from some time on. Layers are positions in [`Recording::layers`].
#[derive(Serialize, Deserialize)]
struct Stage {
    time: Millis,
    builds: Vec<BuildStamp>,
    packs: Vec<usize>,
    game: Vec<usize>,
    map: usize,
}

impl Stage {
    fn has(&self, pack: &str) -> bool {
        self.builds.iter().any(|stamp| stamp.pack == pack)
    }
}

/// What a replay runs on from some time.
pub(crate) struct Provisions {
    pub(crate) from: Millis,
    pub(crate) builds: Vec<Arc<Build>>,
    pub(crate) layers: Layers,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Recording {
    engine: String,
    engine_checksum: u64,
    start: Option<StoredMoment>,
    pub(crate) end: Millis,
    /// Every version of every layer, once.
    layers: Vec<StoredLayer>,
    /// The first is what the run began on.
    stages: Vec<Stage>,
    pub(crate) commands: Vec<(Millis, Command)>,
    /// The state after the ticks before each time, and before any edit at that time.
    pub(crate) digests: Vec<(Millis, Digest)>,
}

impl Recording {
    /// Writes what the engine has recorded, up to its present.
    pub(crate) fn write(engine: &Engine, path: &Path) -> Result<()> {
        let (tape, end) =
            (engine.tape().ok_or_else(|| miette!("nothing was recorded"))?, engine.now());
        let mut layers = Vec::new();
        let mut seen: Vec<*const ()> = Vec::new();
        let mut store = |address: *const (), stored: &dyn Fn() -> StoredLayer| {
            seen.iter().position(|&other| other == address).unwrap_or_else(|| {
                seen.push(address);
                layers.push(stored());
                layers.len() - 1
            })
        };
        let began = tape.start.as_ref().map_or(Millis::ZERO, |start| start.time);
        // Those past the end are never replayed, but they say which files the run was left with.
        let edits = tape.edits.iter().map(|(&time, edit)| (time, edit));
        let stages = [(began, &tape.first)].into_iter().chain(edits).map(
            |(time, Edit { layers, builds })| Stage {
                time,
                builds: builds.clone(),
                packs: layers
                    .packs
                    .iter()
                    .map(|layer| store(Arc::as_ptr(layer).cast(), &|| StoredLayer::of(layer)))
                    .collect(),
                game: layers
                    .game
                    .iter()
                    .map(|layer| store(Arc::as_ptr(layer).cast(), &|| StoredLayer::of(layer)))
                    .collect(),
                map: layers.map.as_ref().map_or(0, |layer| {
                    store(Arc::as_ptr(layer).cast(), &|| StoredLayer::of(layer))
                }),
            },
        );
        let stages = stages.collect();
        let recording = Self {
            engine: ENGINE_VERSION.into(),
            engine_checksum: engine_checksum(),
            start: tape.start.as_ref().map(StoredMoment::of),
            end,
            layers,
            stages,
            commands: tape.commands.iter().filter(|(time, _)| *time < end).cloned().collect(),
            digests: tape.digests.range(..=end).map(|(&time, &digest)| (time, digest)).collect(),
        };
        container::write(path, Kind::Recording, &recording)
    }

    pub(crate) fn read(path: &Path) -> Result<Self> {
        let recording: Self = container::read(path, Kind::Recording)?;
        let used = recording
            .stages
            .iter()
            .flat_map(|stage| stage.packs.iter().chain(&stage.game).chain([&stage.map]));
        if used.max().is_none_or(|&highest| highest >= recording.layers.len()) {
            bail!("{}: the recording is damaged: it lacks some of its data", path.display());
        }
        Ok(recording)
    }

    pub(crate) fn start(&self) -> Option<Moment> {
        self.start.as_ref().map(StoredMoment::to_moment)
    }

    /// The packs and data to replay on, and from when.
    ///
    /// It is the recorded data with its recorded edits, except where the project's differs from what the
    /// recording ended on. That has been edited since, and is used throughout to show what the edit does.
    pub(crate) fn data(&self, project: &Project) -> Result<Vec<Provisions>> {
        let last = self.stages.last().expect("checked on reading");
        let stamps = self.stages.iter().flat_map(|stage| &stage.builds);
        if let Some(missing) =
            stamps.clone().find(|stamp| project.layers.pack(&stamp.pack).is_none())
        {
            bail!(
                help = "give it with --pack",
                "the recording needs the pack `{}`, which is missing",
                missing.pack
            );
        }
        let edited_packs: Vec<_> = project
            .layers
            .packs
            .iter()
            .filter(|given| self.is_edited(&self.last_with(&given.name).packs, given))
            .collect();
        let given_game = &project.layers.game;
        let is_game_edited = !given_game.is_empty()
            && (given_game.len() != last.game.len()
                || given_game.iter().any(|given| self.is_edited(&last.game, given)));

        let stages = self.stages.iter().map(|stage| {
            let stored = |layers: &[usize]| {
                layers.iter().map(|&layer| &self.layers[layer]).collect::<Vec<_>>()
            };
            let packs = stored(&stage.packs)
                .into_iter()
                .map(|layer| Layer::of_pack(&layer.name, layer.sources()));
            let game = stored(&stage.game)
                .into_iter()
                .map(|layer| Layer::of_game(layer.name.clone(), layer.sources()));
            let mut layers = Layers {
                packs: packs.collect::<Result<_>>()?,
                game: if is_game_edited {
                    given_game.clone()
                } else {
                    game.collect::<Result<_>>()?
                },
                map: Some(self.layers[stage.map].to_map()?),
            };
            // A pack that the recording never had is there throughout, like any other edit.
            let is_there =
                |name: &str| stage.has(name) || !stamps.clone().any(|stamp| stamp.pack == name);
            let edited = edited_packs.iter().filter(|layer| is_there(&layer.name));
            edited.for_each(|&layer| layers.set_pack(layer.clone()));
            let builds = project.builds.iter().filter(|build| is_there(build.name()));
            Ok(Provisions { from: stage.time, builds: builds.cloned().collect(), layers })
        });
        stages.collect()
    }

    /// The last stage that has a pack, or else the last of all.
    fn last_with(&self, pack: &str) -> &Stage {
        let last = self.stages.iter().rfind(|stage| stage.has(pack));
        last.or(self.stages.last()).expect("checked on reading")
    }

    fn is_edited<T>(&self, recorded: &[usize], given: &Layer<T>) -> bool {
        !recorded.iter().any(|&layer| same_text(&self.layers[layer].sources(), &given.sources))
    }

    /// In words, each way in which the project is not what the hashes were taken under.
    pub(crate) fn differences(&self, project: &Project) -> Vec<String> {
        let mut found = Vec::new();
        if self.engine != ENGINE_VERSION {
            found.push(format!(
                "it was recorded by Hotcast {}, and this is {ENGINE_VERSION}",
                self.engine
            ));
        } else if self.engine_checksum != engine_checksum() {
            found.push("it was recorded by a different build of Hotcast".into());
        }
        let last = self.stages.last().expect("checked on reading");
        for build in &project.builds {
            let (stamp, name) = (BuildStamp::of(build), build.name());
            let own = self.last_with(name);
            let mut stages = self.stages.iter().filter(|stage| stage.has(name) || !own.has(name));
            let other = stages.position(|stage| !stage.builds.contains(&stamp));
            if other.is_some() && own.builds.contains(&stamp) {
                found.push(format!("it began with a different build of the pack `{name}`, which was reloaded as it ran"));
            } else if other.is_some() {
                found.push(format!("it was recorded with a different build of the pack `{name}`"));
            }
        }
        let packs = project.layers.packs.iter();
        let packs = packs.filter(|given| self.is_edited(&self.last_with(&given.name).packs, given));
        let game = project.layers.game.iter().filter(|given| self.is_edited(&last.game, given));
        let edited = packs.map(|layer| &layer.name).chain(game.map(|layer| &layer.name));
        found
            .extend(edited.map(|name| format!("it was recorded with different data for `{name}`")));
        found
    }
}

/// A hash of this executable, built-in packs and all.
fn engine_checksum() -> u64 {
    static CHECKSUM: OnceLock<u64> = OnceLock::new();
    *CHECKSUM.get_or_init(|| {
        std::env::current_exe().and_then(std::fs::read).map_or(0, |bytes| xxh3_64(&bytes))
    })
}
