//! Bringing in a pack's new build.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hotcast_model::EventKind;
use hotcast_packs::{Location, Staged};
use miette::{Report, Result, miette};

use super::HotReloader;
use crate::engine::{Build, CrashedLoading, Engine, Layer, Layers, Library};
use crate::media::Media;
use crate::output::console;
use crate::time::{milliseconds, milliseconds_since};

impl HotReloader {
    pub(super) fn reload(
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
        let pause_ms = milliseconds_since(paused);
        match verdict {
            Ok(()) => {
                let watched = &mut self.packs[pack];
                (watched.building, watched.problem) = (None, None);
                self.has_reloaded |= !was_built_in;
                engine.tell(EventKind::Reload {
                    pack: watched.name.clone(),
                    build_ms: milliseconds(took) as f32,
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

    pub(super) fn fail(&mut self, engine: &mut Engine, pack: usize, message: String) {
        let watched = &mut self.packs[pack];
        (watched.building, watched.problem) = (None, Some(message.clone()));
        engine.tell(EventKind::ReloadFailed { pack: watched.name.clone(), message });
    }
}
