//! Recordings: where a run began, everything that came into it from outside, and hashes along the way.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use ability_api::Millis;
use hotcast_data::Source;
use hotcast_model::{ColumnNames, Command};
use hotcast_packs::is_bundled;
use miette::{Result, bail, miette};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::container::{self, FileKind};
use super::stored::{ENGINE_VERSION, StoredFile, StoredLayer, StoredSnapshot, portable_paths};
use crate::engine::{Build, BuildStamp, Engine, Layer, LayerText, Layers, RecordedSetup, Recorder};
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

/// What a replay runs on during one segment.
pub(crate) struct ReplaySetup {
    pub(crate) builds: Vec<Arc<Build>>,
    pub(crate) layers: Layers,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Recording {
    engine: String,
    engine_checksum: u64,
    start: Option<StoredSnapshot>,
    pub(crate) end: Millis,
    /// Every version of every layer, once. Only the first copy of a file has its bytes.
    layers: Vec<StoredLayer>,
    /// What their rows may call their columns.
    #[serde(default)]
    column_names: ColumnNames,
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

/// A layer's name, and the paths and addresses of its files.
type LayerKey = (String, Vec<(String, *const u8)>);

/// The layers of a recording that is being written.
#[derive(Default)]
struct LayerTable {
    layers: Vec<StoredLayer>,
    positions: HashMap<LayerKey, usize>,
    /// Where each file was first stored, by its address.
    first_copies: HashMap<*const u8, (usize, usize)>,
}

impl LayerTable {
    fn store(&mut self, LayerText { name, files }: &LayerText) -> usize {
        let paths = portable_paths(name, files.iter().map(|(path, _)| path.as_path()));
        let addresses = files.iter().map(|(_, bytes)| bytes.as_ptr());
        let key = (name.clone(), paths.iter().cloned().zip(addresses).collect());
        *self.positions.entry(key).or_insert_with(|| {
            let layer = self.layers.len();
            let files =
                paths.into_iter().zip(files).enumerate().map(|(file, (path, (_, bytes)))| {
                    let first = *self.first_copies.entry(bytes.as_ptr()).or_insert((layer, file));
                    let same_as = Some(first).filter(|&first| first != (layer, file));
                    let bytes = if same_as.is_some() { Vec::new() } else { bytes.to_vec() };
                    StoredFile { path, bytes, same_as }
                });
            self.layers.push(StoredLayer { name: name.clone(), files: files.collect() });
            layer
        })
    }

    fn segment(
        &mut self,
        time: Millis,
        setup: &RecordedSetup,
        unused: &BTreeSet<String>,
    ) -> Segment {
        let packs = setup.packs.iter().filter(|layer| !unused.contains(&layer.name));
        Segment {
            time,
            builds: setup.builds.iter().filter(|it| !unused.contains(&it.pack)).cloned().collect(),
            packs: packs.map(|layer| self.store(layer)).collect(),
            game: setup.game.iter().map(|layer| self.store(layer)).collect(),
            map: self.store(&setup.map),
        }
    }
}

/// The packs that no part of the recorded run uses.
fn unused_packs(engine: &Engine, recorder: &Recorder) -> BTreeSet<String> {
    let setups = || [&recorder.first].into_iter().chain(recorder.edits.values());
    let footprints = Vec::from_iter(setups().flat_map(|setup| &setup.footprints).cloned());
    let maps =
        setups().flat_map(|setup| &setup.map.files).map(|(_, bytes)| (bytes.as_ptr(), &bytes[..]));
    let commands = rmp_serde::to_vec(&recorder.commands).expect("plain data serialises");
    let start = recorder.start.iter().map(|start| &start.bytes[..]);
    let evidence = BTreeMap::from_iter(maps).into_values().chain(start).chain([&commands[..]]);
    engine.unused_packs(&footprints, evidence).0
}

impl Recording {
    /// Writes what the engine has recorded, up to its present.
    pub(crate) fn write(engine: &mut Engine, path: &Path) -> Result<()> {
        let (ending, end) = (engine.stable_checksum()?, engine.now());
        let recorder = engine.recorder().ok_or_else(|| miette!("nothing was recorded"))?;
        let began = recorder.start.as_ref().map_or(Millis::ZERO, |start| start.time);
        // Those past the end are never replayed, but they say which files the run was left with.
        let edits = [(&began, &recorder.first)].into_iter().chain(&recorder.edits);
        let mut column_names = ColumnNames::default();
        edits.clone().rev().for_each(|(_, edit)| column_names.remember(&edit.column_names));
        let (mut table, unused) = (LayerTable::default(), unused_packs(engine, recorder));
        let segments = edits.map(|(&time, edit)| table.segment(time, edit, &unused)).collect();
        let Hashes { digests, stable_checksums } = &recorder.hashes;
        let digests = Vec::from_iter(digests.range(..=end));
        let recording = Self {
            engine: ENGINE_VERSION.into(),
            engine_checksum: engine_checksum(),
            start: recorder.start.as_deref().map(StoredSnapshot::of),
            end,
            layers: table.layers,
            column_names,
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
        let mut files = recording.layers.iter().flat_map(|layer| &layer.files);
        if used.max().is_none_or(|&highest| highest >= recording.layers.len())
            || files.any(|file| recording.contents(file).is_none())
        {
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

    /// `None` if it refers to a file that is not there.
    fn contents<'a>(&'a self, file: &'a StoredFile) -> Option<&'a [u8]> {
        let Some((layer, first)) = file.same_as else { return Some(&file.bytes) };
        Some(&self.layers.get(layer)?.files.get(first)?.bytes)
    }

    fn sources(&self, layer: usize) -> Vec<Source> {
        let files = self.layers[layer].files.iter();
        files.map(|file| Source::new(&file.path, self.contents(file).unwrap_or_default())).collect()
    }

    /// When each of the [`setups`](Self::setups) takes over.
    pub(crate) fn setup_times(&self) -> impl Iterator<Item = Millis> {
        self.segments.iter().map(|segment| segment.time)
    }

    /// The packs and data to replay on. Each is parsed only when it is asked for, since parsed game data is large.
    ///
    /// It is the recorded data with its recorded edits, except where the project's differs from what the
    /// recording ended on. That has been edited since, and is used throughout to show what the edit does.
    pub(crate) fn setups<'a>(
        &'a self,
        builds: &'a [Arc<Build>],
        given: &'a Layers,
    ) -> Result<impl Iterator<Item = Result<ReplaySetup>>> {
        let last = self.segments.last().expect("checked on reading");
        let mut stamps = self.segments.iter().flat_map(|segment| &segment.builds);
        let is_missing = |name: &str| given.pack(name).is_none();
        if let Some(missing) =
            stamps.find(|stamp| is_missing(&stamp.pack) && !is_bundled(&stamp.pack))
        {
            bail!(
                help = "give it with --pack",
                "the recording needs the pack `{}`, which is missing",
                missing.pack
            );
        }
        let edited_packs: Vec<_> = given
            .packs
            .iter()
            .filter(|given| self.is_edited(&self.last_with(&given.name).packs, given))
            .collect();
        let given_game = &given.game;
        let is_game_edited = !given_game.is_empty()
            && (given_game.len() != last.game.len()
                || given_game.iter().any(|given| self.is_edited(&last.game, given)));

        let (mut parsed_game, known_names) = (HashMap::new(), Arc::new(self.column_names.clone()));
        Ok(self.segments.iter().map(move |segment| {
            // Rows that are replaced are not read: another release's own may be in another form.
            let packs =
                segment.packs.iter().filter(|&&layer| !is_missing(&self.layers[layer].name)).map(
                    |&layer| {
                        let name = &self.layers[layer].name;
                        match edited_packs.iter().find(|given| given.name == *name) {
                            Some(&given) => Ok(given.clone()),
                            None => Layer::of_pack(name, self.sources(layer)),
                        }
                    },
                );
            parsed_game.retain(|layer, _| segment.game.contains(layer));
            let game = segment.game.iter().map(|&layer| {
                if let Entry::Vacant(entry) = parsed_game.entry(layer) {
                    entry.insert(Layer::of_game(
                        self.layers[layer].name.clone(),
                        self.sources(layer),
                    )?);
                }
                Ok(parsed_game[&layer].clone())
            });
            let mut layers = Layers {
                packs: packs.collect::<Result<_>>()?,
                game: if is_game_edited {
                    given_game.clone()
                } else {
                    game.collect::<Result<_>>()?
                },
                map: Some(Layer::of_map_files(self.sources(segment.map))?),
                known_names: known_names.clone(),
            };
            // A pack that the recording never had is there throughout, like any other edit.
            let is_there = |name: &str| segment.has(name) || !self.has(name);
            let edited = edited_packs.iter().filter(|layer| is_there(&layer.name));
            edited.for_each(|&layer| layers.set_pack(layer.clone()));
            let builds = builds.iter().filter(|build| is_there(build.name()));
            Ok(ReplaySetup { builds: builds.cloned().collect(), layers })
        }))
    }

    /// The last segment that has a pack, or else the last of all.
    fn last_with(&self, pack: &str) -> &Segment {
        let last = self.segments.iter().rfind(|segment| segment.has(pack));
        last.or(self.segments.last()).expect("checked on reading")
    }

    fn is_edited<T>(&self, recorded: &[usize], given: &Layer<T>) -> bool {
        !recorded.iter().any(|&layer| {
            let stored = self.layers[layer].files.iter().map(|file| self.contents(file));
            stored.eq(given.sources.iter().map(|source| Some(&source.bytes[..])))
        })
    }

    fn has(&self, pack: &str) -> bool {
        self.segments.iter().any(|segment| segment.has(pack))
    }

    /// In words, each of the project's packs that the recording lacks. Most have no bearing on a replay.
    pub(crate) fn extra_packs(&self, project: &Project) -> Vec<String> {
        let extra = project
            .builds
            .iter()
            .filter(|build| !self.has(build.name()) && !is_bundled(build.name()));
        extra.map(|build| format!("it was recorded without the pack `{}`", build.name())).collect()
    }

    /// In words, each other way in which the project is not what the hashes were taken under.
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
        for build in project.builds.iter().filter(|build| self.has(build.name())) {
            let (stamp, name) = (BuildStamp::of(build), build.name());
            let own = self.last_with(name);
            let mut segments = self.segments.iter().filter(|segment| segment.has(name));
            let other = segments.position(|segment| !segment.builds.contains(&stamp));
            if other.is_some() && own.builds.contains(&stamp) {
                found.push(format!("it began with a different build of the pack `{name}`, which was reloaded as it ran"));
            } else if other.is_some() {
                found.push(format!("it was recorded with a different build of the pack `{name}`"));
            }
        }
        let packs = project.layers.packs.iter().filter(|given| self.has(&given.name));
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
