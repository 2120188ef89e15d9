//! All that a map runs on at one moment.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_data::{Compiled, Legend, MapFile, Warning};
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
    #[cfg_attr(not(feature = "graphics"), expect(dead_code, reason = "only the window uses it"))]
    pub(crate) legend: Arc<Legend>,
    pub(crate) scenario: Arc<Scenario>,
    pub(crate) warnings: Arc<[Warning]>,
    /// The base codes that are not run because they keep faulting.
    pub(crate) switched_off: Vec<Rawcode>,
    /// The base code whose hooks do nothing, to find out whether a test notices.
    pub(crate) emptied: Option<Rawcode>,
}

impl Setup {
    pub(crate) fn new(builds: Vec<Arc<Build>>, layers: Layers) -> Result<Self> {
        Self::after(None, &builds, layers)
    }

    /// Whatever is the same as in `old` is not worked out again.
    fn after(old: Option<&Self>, builds: &[Arc<Build>], mut layers: Layers) -> Result<Self> {
        let (builds, packs) = arrange(builds).into_diagnostic()?;
        layers.follow(&builds);
        // Any edit may have cured a fault, so it switches every ability back on.
        let unedited =
            old.filter(|old| layers.has_same_text(&old.layers) && old.has_builds(&builds));
        let switched_off = unedited.map(|old| old.switched_off.clone()).unwrap_or_default();
        // A column is renamed in code and in rows, which are saved one after the other. So the old name stays good.
        let mut names = layers.column_names(&builds);
        old.iter().for_each(|old| names.remember(&old.layers.known_names));
        layers.known_names = Arc::new(names);
        let is_same = |old: &&Self| {
            layers.has_same_text(&old.layers) && layers.known_names == old.layers.known_names
        };
        if let Some(old) = old.filter(is_same) {
            return Ok(Self { builds, packs, switched_off, ..old.clone() });
        }

        let Compiled { tables, warnings, legend, .. } = layers.compile(&builds)?;
        let map = layers.map.as_ref().ok_or_else(|| miette!("there is no map to run"))?;
        // A save holds the compiled script, with the names of its files.
        let script = layers.script().map(|mut script| {
            for file in script.files.iter_mut().filter(|file| Path::new(&file.path).has_root()) {
                file.path =
                    Path::new(&file.path).file_name().unwrap_or_default().display().to_string();
            }
            Arc::new(script)
        });
        let scenario = Arc::new(Scenario { script, ..map.parsed.scenario(&tables)? });
        let (tables, legend, warnings) = (Arc::new(tables), Arc::new(legend), warnings.into());
        let setup = Self {
            builds,
            packs,
            layers,
            tables,
            legend,
            scenario,
            warnings,
            switched_off,
            emptied: None,
        };
        // The worker compiles it only as a map begins, and a mistake in an edit should show when it is saved.
        if old.is_some_and(|old| old.scenario.script != setup.scenario.script) {
            setup.check_script()?;
        }
        Ok(setup)
    }

    pub(crate) fn check_script(&self) -> Result<()> {
        self.layers.script().as_ref().map(hotcast_script::check).transpose()?;
        Ok(())
    }

    pub(crate) fn map(&self) -> &Layer<MapFile> {
        self.layers.map.as_ref().expect("a setup has a map")
    }

    /// The error for a run that has no end.
    pub(crate) fn has_no_duration(&self) -> miette::Report {
        miette!(
            help = "pass --for SECONDS, or give a TOML map a line such as `duration = 10.0`",
            "{}: the map has no duration",
            self.map().path().display()
        )
    }

    /// How its map begins on another seed.
    pub(crate) fn scenario_on_seed(&self, seed: u64) -> Result<Scenario> {
        let scenario = self.map().parsed.scenario_on_seed(&self.tables, seed)?;
        Ok(Scenario { script: self.scenario.script.clone(), ..scenario })
    }

    pub(crate) fn build(&self, pack: &str) -> Option<&Arc<Build>> {
        self.builds.iter().find(|build| build.name() == pack)
    }

    pub(crate) fn uses(&self, build: BuildId) -> bool {
        self.builds.iter().any(|other| other.id == build)
    }

    fn has_builds(&self, builds: &[Arc<Build>]) -> bool {
        self.builds.iter().map(|build| build.id).eq(builds.iter().map(|build| build.id))
    }

    /// Whether the two have the same code, rows and orders, however their files are written.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        self.has_builds(&other.builds)
            && self.tables == other.tables
            && self.scenario == other.scenario
    }

    /// The same without these packs and their rows.
    pub(super) fn without(&self, packs: &BTreeSet<String>) -> Result<Self> {
        let (mut builds, mut layers) = (self.builds.clone(), self.layers.clone());
        builds.retain(|build| !packs.contains(build.name()));
        layers.packs.retain(|layer| !packs.contains(&layer.name));
        self.with_packs(&builds, layers)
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
