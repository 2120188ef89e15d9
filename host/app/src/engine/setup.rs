//! All that a map runs on at one moment.

use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_data::{Compiled, MapFile, Warning};
use hotcast_model::{Scenario, Tables};
use hotcast_packs::{Candidate, Conflict};
use miette::{IntoDiagnostic, Result, miette};

use super::{Build, Layer, Layers};
use crate::worker::{BuildId, PackRef};

/// Puts builds in load order, and says of each which of its codes a later one runs.
pub(crate) fn arrange(builds: &[Arc<Build>]) -> Result<(Vec<Arc<Build>>, Vec<PackRef>), Conflict> {
    let candidates =
        builds.iter().map(|build| Candidate::new(&build.manifest, &build.description.exports));
    let order = hotcast_packs::arrange(&Vec::from_iter(candidates))?;
    let placed = order.into_iter().map(|placed| {
        let build = &builds[placed.index];
        (build.clone(), PackRef { name: build.name().into(), build: build.id, lost: placed.lost })
    });
    Ok(placed.unzip())
}

/// Packs and data that have been found to fit together.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    /// In load order.
    pub(crate) builds: Vec<Arc<Build>>,
    /// The same, as the worker knows them.
    pub(super) packs: Vec<PackRef>,
    pub(crate) layers: Layers,
    pub(crate) tables: Arc<Tables>,
    pub(crate) scenario: Arc<Scenario>,
    pub(crate) warnings: Arc<[Warning]>,
    /// The base codes that are not run because they keep faulting.
    pub(crate) switched_off: Vec<Rawcode>,
}

impl Setup {
    pub(crate) fn new(builds: Vec<Arc<Build>>, layers: Layers) -> Result<Self> {
        Self::after(None, &builds, layers)
    }

    /// Whatever is the same as in `old` is not worked out again.
    fn after(old: Option<&Self>, builds: &[Arc<Build>], mut layers: Layers) -> Result<Self> {
        let (builds, packs) = arrange(builds).into_diagnostic()?;
        layers.follow(&builds);
        // A new build's abilities are all on.
        let is_kept = |&code: &Rawcode| {
            old.is_some_and(|old| {
                builds.iter().any(|build| old.uses(build.id) && build.implements(code))
            })
        };
        let switched_off =
            old.iter().flat_map(|old| old.switched_off.iter().copied()).filter(is_kept).collect();
        if let Some(old) = old.filter(|old| layers.has_same_text(&old.layers)) {
            return Ok(Self { builds, packs, switched_off, ..old.clone() });
        }

        let Compiled { tables, warnings, .. } = layers.compile(&builds)?;
        let map = layers.map.as_ref().ok_or_else(|| miette!("there is no map to run"))?;
        let script = layers.script().map(Arc::new);
        let scenario = Arc::new(Scenario { script, ..map.parsed.scenario(&tables)? });
        let (tables, warnings) = (Arc::new(tables), warnings.into());
        let setup = Self { builds, packs, layers, tables, scenario, warnings, switched_off };
        // The worker compiles it only as a map begins, and a mistake in an edit should show when it is saved.
        if old.is_some_and(|old| old.scenario.script != setup.scenario.script) {
            setup.check_script()?;
        }
        Ok(setup)
    }

    pub(super) fn check_script(&self) -> Result<()> {
        self.scenario.script.as_deref().map(hotcast_script::check).transpose()?;
        Ok(())
    }

    pub(crate) fn map(&self) -> &Layer<MapFile> {
        self.layers.map.as_ref().expect("a setup has a map")
    }

    pub(crate) fn build(&self, pack: &str) -> Option<&Arc<Build>> {
        self.builds.iter().find(|build| build.name() == pack)
    }

    pub(crate) fn uses(&self, build: BuildId) -> bool {
        self.builds.iter().any(|other| other.id == build)
    }

    /// The same on other data.
    pub(crate) fn with_layers(&self, layers: Layers) -> Result<Self> {
        self.with_packs(&self.builds, layers)
    }

    /// The same with other packs.
    pub(crate) fn with_packs(&self, builds: &[Arc<Build>], layers: Layers) -> Result<Self> {
        Self::after(Some(self), builds, layers)
    }

    /// The same with another build of one pack, or with one more pack. All of its abilities are on.
    pub(crate) fn with_build(&self, build: &Arc<Build>, layers: Layers) -> Result<Self> {
        let others = self.builds.iter().filter(|other| other.name() != build.name());
        let mut setup = self.with_packs(&Vec::from_iter(others.chain([build]).cloned()), layers)?;
        setup.switched_off.retain(|&code| !build.implements(code));
        Ok(setup)
    }
}
