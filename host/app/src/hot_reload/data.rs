//! Bringing in edited rows, maps, art and sounds.

use std::path::Path;
use std::time::Instant;

use hotcast_model::EventKind;
use hotcast_packs::Location;
use miette::Result;

use super::{GAME_DATA, HotReloader, MAP};
use crate::engine::{Engine, Layer, Layers};
use crate::media::Media;
use crate::output::console;
use crate::time::milliseconds_since;

impl HotReloader {
    pub(super) fn reread(&mut self, engine: &mut Engine, path: &Path) -> Result<()> {
        let folder = self.origins.game.iter().position(|folder| path.starts_with(folder));
        let map = self.origins.map.clone().filter(|_| self.is_of_map(path));
        match (map, folder) {
            (None, None) => {}
            (map, _) if is_medium(path) => {
                self.reload_medium(engine, if map.is_some() { MAP } else { GAME_DATA }, path)
            }
            (Some(map), _) => {
                let read = Layer::read_map(&map)
                    .and_then(|layer| layer.overridden(&self.origins.overrides));
                let read = read.map(|layer| self.saved.map = Some(layer));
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

    /// The data as it is on disk, for the packs that are running.
    pub(super) fn saved_layers(&self, engine: &Engine) -> Layers {
        // Only a crate's rows are saved apart from its build. A fault may have taken any other's back.
        let is_crate = |name: &str| {
            let mut crates =
                self.packs.iter().filter(|watched| matches!(watched.location, Location::Crate(_)));
            crates.any(|watched| watched.name == name)
        };
        let rows = engine.setup().layers.packs.iter().map(|rows| {
            self.saved.pack(&rows.name).filter(|_| is_crate(&rows.name)).unwrap_or(rows)
        });
        Layers { packs: rows.cloned().collect(), ..self.saved.clone() }
    }

    pub(super) fn retune(
        &mut self,
        engine: &mut Engine,
        owner: String,
        file: &Path,
        read: Result<()>,
    ) -> Result<()> {
        let paused = Instant::now();
        self.saved = self.saved_layers(engine);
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
        let was_failing = self.data_problem.is_some();
        self.data_problem = verdict.err().map(|error| (owner, console::plain(&error)));
        self.written.take_if(|map| {
            map.path.file_name() != file.file_name()
                || !std::fs::read(&map.path).is_ok_and(|bytes| *bytes == *map.bytes)
        });
        if self.written.is_some() && !was_failing && self.data_problem.is_none() {
            return Ok(());
        }
        engine.tell(match self.data_problem.clone() {
            Some((pack, message)) => EventKind::ReloadFailed { pack, message },
            None => EventKind::Retune {
                file: file.display().to_string(),
                pause_ms: milliseconds_since(paused),
            },
        });
        Ok(())
    }

    /// Says whether all art and sounds could be read. If not, the old ones stay.
    pub(super) fn reread_media(&mut self, engine: &mut Engine, owner: &str) -> bool {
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
    pub(super) fn reload_medium(&mut self, engine: &mut Engine, owner: &str, file: &Path) {
        let paused = Instant::now();
        if self.reread_media(engine, owner) {
            let (file, pause_ms) = (file.display().to_string(), milliseconds_since(paused));
            engine.tell(EventKind::Retune { file, pause_ms });
        }
    }
}

/// Whether a file among game data is one that is seen or heard.
fn is_medium(path: &Path) -> bool {
    let known = ["mdx", "mdl", "blp", "tga", "dds", "png", "wav", "flac", "ogg", "mp3"];
    path.extension()
        .is_some_and(|ending| known.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}
