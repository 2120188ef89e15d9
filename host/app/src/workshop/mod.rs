//! The edit loop: watches a running map's files, and brings each saved edit into it.

mod installed;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use hotcast_model::EventKind;
use hotcast_packs::{Change, Location, Medium, PackId, Staged, Watcher};
use miette::{IntoDiagnostic, Report, Result, miette};

use crate::engine::{Build, CrashedLoading, Engine, Layer, Layers, Library};
use crate::media::Media;
use crate::output::console;
use crate::project::Origins;

/// What is reported as failing when it is no pack's file.
const GAME_DATA: &str = "data";
const MAP: &str = "map";

/// One watched pack.
pub(crate) struct WatchedPack {
    pub(crate) name: String,
    pub(crate) location: Location,
    /// Since when it has been building.
    pub(crate) building: Option<Instant>,
    /// Why its latest code is not running.
    pub(crate) problem: Option<String>,
    /// Its latest library, or why that could not be loaded.
    latest: Result<Arc<Build>, String>,
}

pub(crate) struct Workshop {
    watcher: Watcher,
    /// The files and folders of the map that are being watched, or ever have been.
    map_files: Vec<PathBuf>,
    pub(crate) packs: Vec<WatchedPack>,
    origins: Origins,
    /// The data as it was last saved, even where that could not yet be used: the edit that makes it fit
    /// may be to another file.
    saved: Layers,
    /// The owner and file of the edit for which `saved` was last refused.
    waiting: Option<(String, PathBuf)>,
    /// Which layer's latest edit is not running, and why.
    pub(crate) data_problem: Option<(String, String)>,
    /// The same for art and sounds.
    pub(crate) media_problem: Option<(String, String)>,
    /// Whether edited code has gone live. The first build of a built-in pack's crate is no edit.
    pub(crate) has_reloaded: bool,
    /// Edited art and sounds that have yet to be taken.
    media: Option<Arc<Media>>,
    /// That of the builds when art and sounds were last read.
    media_hash: u64,
}

impl Workshop {
    /// Starts watching. Each change is to be handed to [`apply`](Self::apply).
    pub(crate) fn open(
        engine: &Engine,
        origins: Origins,
        on_change: impl Fn(Change) + Send + Sync + 'static,
    ) -> Result<Self> {
        let mut watcher = Watcher::new(on_change).into_diagnostic()?;
        let mut packs = Vec::new();
        for (name, location) in origins.packs.iter().cloned() {
            let Some(build) = engine.setup().build(&name).cloned() else { continue };
            let running = if let Library::Copy(staged) = &build.library {
                Some(staged.checksum())
            } else {
                None
            };
            let staging = engine.remote().staging().clone();
            watcher
                .watch_pack(PackId(packs.len()), &location, staging, running)
                .into_diagnostic()?;
            packs.push(WatchedPack {
                name,
                location,
                building: None,
                problem: None,
                latest: Ok(build),
            });
        }
        origins
            .game
            .iter()
            .try_for_each(|folder| watcher.watch_folder(folder))
            .into_diagnostic()?;
        origins.store.iter().try_for_each(|store| watcher.watch_store(store)).into_diagnostic()?;
        let mut workshop = Self {
            watcher,
            map_files: Vec::new(),
            packs,
            origins,
            saved: engine.setup().layers.clone(),
            waiting: None,
            data_problem: None,
            media_problem: None,
            has_reloaded: false,
            media: None,
            media_hash: Media::embedded_hash(&engine.setup().builds),
        };
        workshop.watch_map()?;
        Ok(workshop)
    }

    /// The map's own file or folder, and the others that it names.
    fn map_paths(&self) -> Vec<PathBuf> {
        let named = self.origins.map.as_ref().and(self.saved.map.as_ref());
        self.origins
            .map
            .iter()
            .cloned()
            .chain(named.into_iter().flat_map(|map| map.parsed.watched()))
            .collect()
    }

    fn is_of_map(&self, path: &Path) -> bool {
        self.map_paths().iter().any(|part| path.starts_with(part))
    }

    /// Watches whatever of the map is not watched yet: an edit may name another script or base.
    fn watch_map(&mut self) -> Result<()> {
        for path in self.map_paths() {
            if !self.map_files.contains(&path) {
                let watch = if path.is_dir() { Watcher::watch_folder } else { Watcher::watch_file };
                watch(&mut self.watcher, &path).into_diagnostic()?;
                self.map_files.push(path);
            }
        }
        Ok(())
    }

    /// Whether the change may alter what runs.
    #[cfg(feature = "graphics")]
    pub(crate) fn is_edit(&self, change: &Change) -> bool {
        match change {
            Change::Building(_) | Change::Failed { .. } => false,
            Change::File(path) => {
                self.is_of_map(path)
                    || self.is_installed(path)
                    || hotcast_data::GameData::concerns(path)
            }
            Change::Built { .. } | Change::Unchanged(_) | Change::PackData { .. } => true,
        }
    }

    /// The map as it was last read.
    #[cfg(feature = "graphics")]
    pub(crate) fn map(&self) -> Option<&Arc<Layer<hotcast_data::MapFile>>> {
        self.saved.map.as_ref()
    }

    /// Has the engine take another map, or another version of its map. `file` is where that is saved: only
    /// the map that the run began with is watched.
    #[cfg(feature = "graphics")]
    pub(crate) fn replace_map(
        &mut self,
        map: Arc<Layer<hotcast_data::MapFile>>,
        file: Option<PathBuf>,
        engine: &mut Engine,
        take: impl FnOnce(&mut Engine, Layers) -> Result<()>,
    ) -> Result<()> {
        take(engine, engine.setup().layers.with_map(map.clone()))?;
        let is_another = file != self.origins.map;
        if is_another {
            self.data_problem.take_if(|(owner, _)| owner == MAP);
        }
        (self.saved.map, self.origins.map) = (Some(map), file);
        if is_another {
            self.reread_media(engine, MAP);
        }
        self.watch_map()
    }

    /// The art and sounds, if they have been edited since this was last called.
    pub(crate) fn take_media(&mut self) -> Option<Arc<Media>> {
        self.media.take()
    }

    /// Acts on a change. An edit that cannot be used becomes an event, and the map runs on without it.
    pub(crate) fn apply(&mut self, engine: &mut Engine, change: Change) -> Result<()> {
        match change {
            Change::Building(PackId(pack)) => {
                self.packs[pack].building = Some(Instant::now());
                Ok(())
            }
            Change::Built { pack: PackId(pack), library, took } => {
                self.reload(engine, pack, Some(library), took)
            }
            // The same bytes are swapped in again, which also switches the pack's abilities back on.
            Change::Unchanged(PackId(pack)) => {
                let took = self.packs[pack].building.map(|since| since.elapsed());
                self.reload(engine, pack, None, took.unwrap_or_default())
            }
            Change::Failed { pack: PackId(pack), message } => {
                self.fail(engine, pack, message);
                Ok(())
            }
            Change::PackData { pack: PackId(pack), file } => {
                let WatchedPack { name, location, .. } = &self.packs[pack];
                if file.strip_prefix(location.path()).ok().and_then(Medium::of).is_some() {
                    self.retouch(engine, &name.clone(), &file);
                    return Ok(());
                }
                let (name, read) = (name.clone(), Layer::of_crate(name, location.path()));
                let read = read.map(|layer| self.saved.set_pack(layer));
                self.retune(engine, name, &file, read)
            }
            Change::File(path) if self.is_installed(&path) => self.follow_store(engine),
            Change::File(path) => self.reread(engine, &path),
        }
    }

    fn reload(
        &mut self,
        engine: &mut Engine,
        pack: usize,
        library: Option<Staged>,
        took: Duration,
    ) -> Result<()> {
        let paused = Instant::now();
        let watched = &mut self.packs[pack];
        let was_built_in = engine
            .setup()
            .build(&watched.name)
            .is_some_and(|build| matches!(build.library, Library::BuiltIn(_)));
        if let Some(library) = library {
            let loaded = engine.load(Library::Copy(library))?;
            if let Some(crash) =
                loaded.as_ref().err().and_then(Report::downcast_ref::<CrashedLoading>)
            {
                let message = format!("{crash}; the edit was taken back");
                engine.tell(EventKind::Fault { pack: watched.name.clone(), message });
            }
            watched.latest = loaded.map_err(|error| console::plain(&error));
        }
        let verdict = match self.prepare(engine, pack) {
            Ok((build, layers)) => engine.reload(build, layers)?,
            Err(error) => Err(error),
        };
        let pause_ms = milliseconds(paused.elapsed());
        match verdict {
            Ok(()) => {
                let watched = &mut self.packs[pack];
                (watched.building, watched.problem) = (None, None);
                self.has_reloaded |= !was_built_in;
                engine.tell(EventKind::Reload {
                    pack: watched.name.clone(),
                    build_ms: milliseconds(took),
                    pause_ms,
                });
                if matches!(watched.location, Location::Library(_))
                    && self.media_hash != Media::embedded_hash(&engine.setup().builds)
                {
                    let name = watched.name.clone();
                    self.reread_media(engine, &name);
                }
                // Data that was refused may have been waiting for this build, or for its rows.
                match self.waiting.take() {
                    Some((owner, file)) => self.retune(engine, owner, &file, Ok(())),
                    None => Ok(()),
                }
            }
            Err(error) => {
                self.fail(engine, pack, console::plain(&error));
                Ok(())
            }
        }
    }

    /// A pack's latest build, and the data to run it on.
    fn prepare(&self, engine: &Engine, pack: usize) -> Result<(Arc<Build>, Layers)> {
        let watched = &self.packs[pack];
        let build = watched.latest.clone().map_err(Report::msg)?;
        if build.name() != watched.name {
            let (file, found) = (build.library.shown().display(), build.name());
            return Err(miette!(
                "{file} is now the pack `{found}`, not `{}`; restart to change packs",
                watched.name
            ));
        }
        let mut layers = engine.setup().layers.clone();
        let has_new_rows =
            |running: &Arc<Build>| running.description.files != build.description.files;
        if matches!(watched.location, Location::Library(_))
            && engine.setup().build(&watched.name).is_none_or(has_new_rows)
        {
            layers.set_pack(Layer::embedded(&build)?);
        }
        Ok((build, layers))
    }

    /// Says whether all art and sounds could be read. If not, the old ones stay.
    fn reread_media(&mut self, engine: &mut Engine, owner: &str) -> bool {
        self.media_hash = Media::embedded_hash(&engine.setup().builds);
        let read = Media::load(&engine.setup().builds, &self.origins)
            .map(|media| self.media = Some(media));
        self.media_problem = read.err().map(|error| (owner.to_owned(), console::plain(&error)));
        if let Some((pack, message)) = self.media_problem.clone() {
            engine.tell(EventKind::ReloadFailed { pack, message });
        }
        self.media_problem.is_none()
    }

    /// Acts on the saving of a file of art or sound.
    fn retouch(&mut self, engine: &mut Engine, owner: &str, file: &Path) {
        let paused = Instant::now();
        if self.reread_media(engine, owner) {
            let (file, pause_ms) = (file.display().to_string(), milliseconds(paused.elapsed()));
            engine.tell(EventKind::Retune { file, pause_ms });
        }
    }

    fn fail(&mut self, engine: &mut Engine, pack: usize, message: String) {
        let watched = &mut self.packs[pack];
        (watched.building, watched.problem) = (None, Some(message.clone()));
        engine.tell(EventKind::ReloadFailed { pack: watched.name.clone(), message });
    }

    fn reread(&mut self, engine: &mut Engine, path: &Path) -> Result<()> {
        let folder = self.origins.game.iter().position(|folder| path.starts_with(folder));
        let map = self.origins.map.clone().filter(|_| self.is_of_map(path));
        match (map, folder) {
            (None, None) => {}
            (map, _) if is_medium(path) => {
                self.retouch(engine, if map.is_some() { MAP } else { GAME_DATA }, path)
            }
            (Some(map), _) => {
                let read = Layer::read_map(&map).map(|layer| self.saved.map = Some(layer));
                let is_read = read.is_ok();
                self.retune(engine, MAP.into(), path, read)?;
                self.watch_map()?;
                if is_read && engine.setup().scenario.land.is_some() {
                    self.reread_media(engine, MAP);
                }
            }
            (None, Some(folder)) if hotcast_data::GameData::concerns(path) => {
                let read = Layer::read_game(&self.origins.game[folder])
                    .map(|layer| self.saved.game[folder] = layer);
                self.retune(engine, GAME_DATA.into(), path, read)?;
            }
            (None, Some(_)) => {}
        }
        Ok(())
    }

    fn retune(
        &mut self,
        engine: &mut Engine,
        owner: String,
        file: &Path,
        read: Result<()>,
    ) -> Result<()> {
        let paused = Instant::now();
        // Only a crate's rows are saved apart from its build. A fault may have taken any other's back.
        let running = &engine.setup().layers;
        let is_crate = |name: &str| {
            let mut crates =
                self.packs.iter().filter(|watched| matches!(watched.location, Location::Crate(_)));
            crates.any(|watched| watched.name == name)
        };
        let rows = running.packs.iter().map(|rows| {
            self.saved.pack(&rows.name).filter(|_| is_crate(&rows.name)).unwrap_or(rows)
        });
        self.saved.packs = rows.cloned().collect();
        let verdict = match read {
            Ok(()) => {
                let script = engine.setup().scenario.script.clone();
                let verdict = engine.retune(self.saved.clone())?;
                if engine.setup().scenario.script != script {
                    let message =
                        "the edited script takes over when the map or a loop starts again".into();
                    engine.tell(EventKind::Log { message });
                }
                self.waiting = verdict.is_err().then(|| (owner.clone(), file.to_owned()));
                verdict
            }
            Err(error) => Err(error),
        };
        self.data_problem = verdict.err().map(|error| (owner, console::plain(&error)));
        engine.tell(match self.data_problem.clone() {
            Some((pack, message)) => EventKind::ReloadFailed { pack, message },
            None => EventKind::Retune {
                file: file.display().to_string(),
                pause_ms: milliseconds(paused.elapsed()),
            },
        });
        Ok(())
    }
}

/// Whether a file among game data is one that is seen or heard.
fn is_medium(path: &Path) -> bool {
    let known = ["mdx", "mdl", "blp", "tga", "dds", "png", "wav", "flac", "ogg", "mp3"];
    path.extension()
        .is_some_and(|ending| known.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

pub(crate) fn milliseconds(duration: Duration) -> f32 {
    duration.as_secs_f32() * 1e3
}
