//! The edit loop: watches a running map's files, and brings each saved edit into it.

mod code;
mod data;
mod installed;
mod retry;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use hotcast_model::EventKind;
use hotcast_packs::{Change, Location, Medium, PackId, Watcher};
use miette::{IntoDiagnostic, Result};

use crate::engine::{Build, Engine, Layer, Layers, Library};
use crate::media::Media;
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
    /// Its latest fault, unless there has been an edit since.
    pub(crate) fault: Option<String>,
    /// Its latest library, or why that could not be loaded.
    latest: Result<Arc<Build>, String>,
}

pub(crate) struct HotReloader {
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
    /// The map as the window last wrote it. Reading that back is not announced as an edit.
    pub(crate) written: Option<hotcast_data::Source>,
    /// Edited art and sounds that have yet to be taken.
    media: Option<Arc<Media>>,
    /// That of the builds when art and sounds were last read.
    media_hash: u64,
}

impl HotReloader {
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
            let staging = engine.remote().staging().clone();
            let running = match &build.library {
                Library::Copy(staged) => Some(staged),
                Library::BuiltIn(_) => None,
            };
            watcher
                .watch_pack(PackId(packs.len()), &location, staging, running)
                .into_diagnostic()?;
            packs.push(WatchedPack {
                name,
                location,
                building: None,
                problem: None,
                fault: None,
                latest: Ok(build),
            });
        }
        origins
            .game
            .iter()
            .try_for_each(|folder| watcher.watch_folder(folder))
            .into_diagnostic()?;
        origins.store.iter().try_for_each(|store| watcher.watch_store(store)).into_diagnostic()?;
        let mut reloader = Self {
            watcher,
            map_files: Vec::new(),
            packs,
            origins,
            saved: engine.setup().layers.clone(),
            waiting: None,
            data_problem: None,
            media_problem: None,
            has_reloaded: false,
            written: None,
            media: None,
            media_hash: Media::embedded_hash(&engine.setup().builds),
        };
        reloader.watch_map()?;
        Ok(reloader)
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
            Change::Building(_) | Change::Warned { .. } | Change::Failed { .. } => false,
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

    #[cfg(feature = "graphics")]
    pub(crate) fn set_overrides(&mut self, overrides: Vec<hotcast_data::Override>) {
        self.origins.overrides = overrides;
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
            Change::Warned { warnings, .. } => {
                // One event, so that many warnings do not fill the window with toasts.
                engine.tell(EventKind::Warning { message: warnings.join("\n\n") });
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
                    self.reload_medium(engine, &name.clone(), &file);
                    return Ok(());
                }
                if !hotcast_data::PackData::concerns(&file) {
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
}
