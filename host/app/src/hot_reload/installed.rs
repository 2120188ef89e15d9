//! Following `hotcast pack install` and `remove` while a map runs.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use hotcast_model::EventKind;
use hotcast_packs::BUNDLED;
use miette::{IntoDiagnostic, Result};

use super::HotReloader;
use crate::engine::{Build, EditResult, Engine, Layer, Layers, Library};
use crate::output::console;
use crate::time::milliseconds_since;

/// What is reported as failing when the installed packs cannot be listed, or cannot run together.
const INSTALLED: &str = "installed packs";

/// The packs that are to run, and how they differ from those that do.
struct Plan {
    builds: Vec<Arc<Build>>,
    layers: Layers,
    loaded: Vec<String>,
    removed: Vec<String>,
}

impl HotReloader {
    pub(super) fn is_installed(&self, path: &Path) -> bool {
        self.origins.store.as_ref().is_some_and(|store| store.holds(path))
    }

    /// Brings the running packs into line with the installed ones, all at once or not at all.
    pub(super) fn follow_store(&mut self, engine: &mut Engine) -> Result<()> {
        let paused = Instant::now();
        let verdict = match self.plan(engine)? {
            Ok(plan) if plan.loaded.is_empty() && plan.removed.is_empty() => return Ok(()),
            Ok(plan) => plan.carry_out(engine)?.map(|()| plan),
            Err(error) => Err(error),
        };
        match verdict {
            Ok(Plan { loaded, removed, .. }) => {
                let pause_ms = milliseconds_since(paused);
                loaded.into_iter().for_each(|pack| {
                    engine.tell(EventKind::Reload { pack, build_ms: 0.0, pause_ms })
                });
                removed
                    .into_iter()
                    .for_each(|pack| engine.tell(EventKind::Unload { pack, pause_ms }));
                self.reread_media(engine, INSTALLED);
            }
            Err(error) => {
                engine.tell(EventKind::ReloadFailed {
                    pack: INSTALLED.into(),
                    message: console::plain(&error),
                });
            }
        }
        Ok(())
    }

    fn plan(&self, engine: &mut Engine) -> Result<EditResult<Plan>> {
        let listed = self.origins.store.as_ref().map_or(Ok(Vec::new()), |store| store.list());
        let installed = match listed.into_diagnostic() {
            Ok(installed) => installed,
            Err(error) => return Ok(Err(error)),
        };
        let setup = engine.setup().clone();
        let is_given = |name: &str| self.packs.iter().any(|watched| watched.name == name);
        let (builds, layers) = (setup.builds.clone(), setup.layers.clone());
        let mut plan = Plan { builds, layers, loaded: Vec::new(), removed: Vec::new() };

        let mut wanted = Vec::new();
        for build in setup.builds.iter().filter(|build| matches!(build.library, Library::Copy(_))) {
            let name = build.name();
            if !is_given(name) && installed.iter().all(|pack| pack.name != name) {
                plan.builds.retain(|other| other.id != build.id);
                plan.layers.packs.retain(|layer| layer.name != name);
                match BUNDLED.iter().position(|bundled| *bundled == name) {
                    Some(position) => wanted.push(Ok(Library::BuiltIn(position))),
                    None => plan.removed.push(name.into()),
                }
            }
        }
        for pack in installed.into_iter().filter(|pack| !is_given(&pack.name)) {
            let running = setup.build(&pack.name).and_then(|build| build.library.checksum());
            if !pack.archive.as_ref().is_ok_and(|archive| running == Some(archive.checksum())) {
                wanted.push(
                    engine
                        .remote()
                        .staging()
                        .stage_installed(pack)
                        .map(Library::Copy)
                        .into_diagnostic(),
                );
            }
        }
        for library in wanted {
            let build = match library {
                Ok(library) => engine.load(library)?,
                Err(error) => Err(error),
            };
            if let Err(error) = build.and_then(|build| plan.include(build)) {
                return Ok(Err(error));
            }
        }
        Ok(Ok(plan))
    }
}

impl Plan {
    fn include(&mut self, build: Arc<Build>) -> Result<()> {
        self.layers.set_pack(Layer::embedded(&build)?);
        self.loaded.push(build.name().into());
        self.builds.retain(|other| other.name() != build.name());
        self.builds.push(build);
        Ok(())
    }

    /// A pack's code can always leave. Its rows stay if the map or the world still names any.
    fn carry_out(&self, engine: &mut Engine) -> Result<EditResult> {
        let refusal = match engine.repack(&self.builds, self.layers.clone())? {
            Err(refusal) if !self.removed.is_empty() => refusal,
            verdict => return Ok(verdict),
        };
        let mut layers = self.layers.clone();
        let running = engine.setup().layers.clone();
        layers.packs.extend(self.removed.iter().filter_map(|name| running.pack(name).cloned()));
        let verdict = engine.repack(&self.builds, layers)?;
        if verdict.is_ok() {
            let (packs, cause) = (self.removed.join("` and `"), console::plain(&refusal));
            let message = format!(
                "the rows of `{packs}` stay until the run ends, as they are in use: {cause}"
            );
            engine.tell(EventKind::Warning { message });
        }
        Ok(verdict)
    }
}
