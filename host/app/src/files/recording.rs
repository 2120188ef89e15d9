//! Recordings: where a run began, everything that came into it from outside, and hashes along the way.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use ability_api::Millis;
use hotcast_model::Command;
use miette::{Result, bail, miette};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::container::{self, FileKind};
use super::stored::{ENGINE_VERSION, StoredLayer, StoredSnapshot};
use crate::engine::{Build, BuildStamp, Engine, Layer, Layers, RecordedSetup, same_text};
use crate::project::Project;
use crate::worker::{Hashes, Snapshot, StableChecksum};

/// The code and data from some time on. Layers are positions in [`Recording::layers`].
#[derive(Serialize, Deserialize)]
struct Segment {
    time: Millis,
    builds: Vec<BuildStamp>,
    packs: Vec<usize>,
    game: Vec<usize>,
    map: usize,
}

impl Segment {
    fn has(&self, pack: &str) -> bool {
        self.builds.iter().any(|stamp| stamp.pack == pack)
    }
}

/// What a replay runs on from some time.
pub(crate) struct ReplaySetup {
    pub(crate) from: Millis,
    pub(crate) builds: Vec<Arc<Build>>,
    pub(crate) layers: Layers,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Recording {
    engine: String,
    engine_checksum: u64,
    start: Option<StoredSnapshot>,
    pub(crate) end: Millis,
    /// Every version of every layer, once.
    layers: Vec<StoredLayer>,
    /// The first is what the run began on.
    #[serde(rename = "stages")]
    segments: Vec<Segment>,
    pub(crate) commands: Vec<(Millis, Command)>,
    /// Only the release that wrote these reads them, so they can have any form.
    #[serde(with = "serde_bytes")]
    digests: Vec<u8>,
    #[serde(rename = "outlines")]
    stable_checksums: Vec<(Millis, StableChecksum)>,
    /// After any edit at the end.
    pub(crate) ending: StableChecksum,
    /// Once it is read: those of the above that this release can check.
    #[serde(skip)]
    pub(crate) hashes: Hashes,
}

/// The layers of a recording that is being written.
#[derive(Default)]
struct LayerTable {
    layers: Vec<StoredLayer>,
    /// The position of each, by its address.
    positions: HashMap<*const (), usize>,
}

impl LayerTable {
    fn store<T>(&mut self, layer: &Arc<Layer<T>>) -> usize {
        *self.positions.entry(Arc::as_ptr(layer).cast()).or_insert_with(|| {
            self.layers.push(StoredLayer::of(layer));
            self.layers.len() - 1
        })
    }

    fn segment(
        &mut self,
        time: Millis,
        RecordedSetup { layers, builds }: &RecordedSetup,
    ) -> Segment {
        Segment {
            time,
            builds: builds.clone(),
            packs: layers.packs.iter().map(|layer| self.store(layer)).collect(),
            game: layers.game.iter().map(|layer| self.store(layer)).collect(),
            map: self.store(layers.map.as_ref().expect("a setup has a map")),
        }
    }
}

impl Recording {
    /// Writes what the engine has recorded, up to its present.
    pub(crate) fn write(engine: &mut Engine, path: &Path) -> Result<()> {
        let (ending, end) = (engine.stable_checksum()?, engine.now());
        let recorder = engine.recorder().ok_or_else(|| miette!("nothing was recorded"))?;
        let began = recorder.start.as_ref().map_or(Millis::ZERO, |start| start.time);
        // Those past the end are never replayed, but they say which files the run was left with.
        let edits = [(&began, &recorder.first)].into_iter().chain(&recorder.edits);
        let mut table = LayerTable::default();
        let segments = edits.map(|(&time, edit)| table.segment(time, edit)).collect();
        let Hashes { digests, stable_checksums } = &recorder.hashes;
        let digests = Vec::from_iter(digests.range(..=end));
        let recording = Self {
            engine: ENGINE_VERSION.into(),
            engine_checksum: engine_checksum(),
            start: recorder.start.as_deref().map(StoredSnapshot::of),
            end,
            layers: table.layers,
            segments,
            commands: recorder.commands.iter().filter(|(time, _)| *time < end).cloned().collect(),
            digests: postcard::to_stdvec(&digests).expect("plain data serialises"),
            stable_checksums: stable_checksums
                .range(..=end)
                .map(|(&time, &stable_checksum)| (time, stable_checksum))
                .collect(),
            ending,
            hashes: Hashes::default(),
        };
        container::write(path, FileKind::Recording, &recording)
    }

    pub(crate) fn read(path: &Path) -> Result<Self> {
        let mut recording: Self = container::read(path, FileKind::Recording)?;
        let damaged = |cause| miette!("{}: the recording is damaged: {cause}", path.display());
        let used = recording
            .segments
            .iter()
            .flat_map(|segment| segment.packs.iter().chain(&segment.game).chain([&segment.map]));
        if used.max().is_none_or(|&highest| highest >= recording.layers.len()) {
            return Err(damaged("it lacks some of its data"));
        }
        recording.hashes.stable_checksums.extend(recording.stable_checksums.iter().copied());
        if recording.engine == ENGINE_VERSION {
            let digests: Vec<_> = postcard::from_bytes(&recording.digests)
                .map_err(|_| damaged("its hashes cannot be read"))?;
            recording.hashes.digests = BTreeMap::from_iter(digests);
        }
        Ok(recording)
    }

    pub(crate) fn start(&self) -> Option<Arc<Snapshot>> {
        self.start.as_ref().map(StoredSnapshot::to_snapshot)
    }

    /// The packs and data to replay on, and from when.
    ///
    /// It is the recorded data with its recorded edits, except where the project's differs from what the
    /// recording ended on. That has been edited since, and is used throughout to show what the edit does.
    pub(crate) fn data(&self, project: &Project) -> Result<Vec<ReplaySetup>> {
        let last = self.segments.last().expect("checked on reading");
        let stamps = self.segments.iter().flat_map(|segment| &segment.builds);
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

        let segments = self.segments.iter().map(|segment| {
            let stored = |layers: &[usize]| {
                layers.iter().map(|&layer| &self.layers[layer]).collect::<Vec<_>>()
            };
            // Rows that are replaced are not read: another release's own may be in another form.
            let packs = stored(&segment.packs).into_iter().map(|layer| {
                match edited_packs.iter().find(|given| given.name == layer.name) {
                    Some(&given) => Ok(given.clone()),
                    None => Layer::of_pack(&layer.name, layer.sources()),
                }
            });
            let game = stored(&segment.game)
                .into_iter()
                .map(|layer| Layer::of_game(layer.name.clone(), layer.sources()));
            let mut layers = Layers {
                packs: packs.collect::<Result<_>>()?,
                game: if is_game_edited {
                    given_game.clone()
                } else {
                    game.collect::<Result<_>>()?
                },
                map: Some(self.layers[segment.map].to_map()?),
            };
            // A pack that the recording never had is there throughout, like any other edit.
            let is_there =
                |name: &str| segment.has(name) || !stamps.clone().any(|stamp| stamp.pack == name);
            let edited = edited_packs.iter().filter(|layer| is_there(&layer.name));
            edited.for_each(|&layer| layers.set_pack(layer.clone()));
            let builds = project.builds.iter().filter(|build| is_there(build.name()));
            Ok(ReplaySetup { from: segment.time, builds: builds.cloned().collect(), layers })
        });
        segments.collect()
    }

    /// The last segment that has a pack, or else the last of all.
    fn last_with(&self, pack: &str) -> &Segment {
        let last = self.segments.iter().rfind(|segment| segment.has(pack));
        last.or(self.segments.last()).expect("checked on reading")
    }

    fn is_edited<T>(&self, recorded: &[usize], given: &Layer<T>) -> bool {
        !recorded.iter().any(|&layer| same_text(&self.layers[layer].sources(), &given.sources))
    }

    /// In words, each way in which the project is not what the hashes were taken under.
    pub(crate) fn differences(&self, project: &Project) -> Vec<String> {
        let mut found = Vec::new();
        if self.engine != ENGINE_VERSION {
            found.push(format!(
                "it was recorded by Hotcast {}, and this is {ENGINE_VERSION}, so only stable checksums are compared",
                self.engine
            ));
        } else if self.engine_checksum != engine_checksum() {
            found.push("it was recorded by a different build of Hotcast".into());
        }
        let last = self.segments.last().expect("checked on reading");
        for build in &project.builds {
            let (stamp, name) = (BuildStamp::of(build), build.name());
            let own = self.last_with(name);
            let mut segments =
                self.segments.iter().filter(|segment| segment.has(name) || !own.has(name));
            let other = segments.position(|segment| !segment.builds.contains(&stamp));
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
