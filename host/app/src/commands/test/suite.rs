//! The packs and data that some maps are tested on, shared by the threads that run them.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use ability_api::Rawcode;
use hotcast_data::{Compiled, MapFile, Override};
use miette::Result;

use super::Options;
use super::discovery::TestSet;
use super::emptying::Unnoticed;
use super::one_map;
use super::results::MapResult;
use crate::engine::{Build, Layer, Layers, Remote, Setup};
use crate::output::console;
use crate::project::Project;
use crate::worker::{Printed, WorkerMode};

pub(super) struct Suite {
    builds: Vec<Arc<Build>>,
    layers: Layers,
    /// With game data, the rows that lie under every map.
    under_maps: Option<Compiled>,
    overrides: Vec<Override>,
    worker_mode: WorkerMode,
    continuity: Option<usize>,
    unnoticed: Option<Unnoticed>,
}

impl Suite {
    /// The project holds the packs' private copies, and so must outlive the suite's runs.
    pub(super) fn open(options: &Options, found: &TestSet) -> Result<(Project, Self)> {
        let project = Project::open_with(&options.inputs, &found.crates)?;
        let has_game_data = !project.layers.game.is_empty();
        let suite = Self {
            builds: project.builds.clone(),
            layers: project.layers.clone(),
            // If they cannot be compiled, each map says why.
            under_maps: has_game_data
                .then(|| project.layers.compile(&project.builds).ok())
                .flatten(),
            overrides: options.overrides.all(),
            worker_mode: options.inputs.worker_mode(),
            continuity: options.continuity,
            unnoticed: options.emptying.then(|| Unnoticed::of(&project)),
        };
        Ok((project, suite))
    }

    /// Tests a map, which is read from `path` unless it came `packed` in an archive. The worker is left for the next.
    pub(super) fn run(
        &self,
        worker: &mut Option<Remote>,
        path: &Path,
        packed: Result<Option<Arc<Layer<MapFile>>>>,
    ) -> MapResult {
        let started = Instant::now();
        let mut result = self.try_run(worker, path, packed).unwrap_or_else(|error| MapResult {
            failures: vec![console::plain(&error)],
            error: Some(error),
            ..MapResult::default()
        });
        (result.path, result.took) = (path.to_owned(), started.elapsed());
        result
    }

    fn try_run(
        &self,
        worker: &mut Option<Remote>,
        path: &Path,
        packed: Result<Option<Arc<Layer<MapFile>>>>,
    ) -> Result<MapResult> {
        let map = packed?.map_or_else(|| Layer::read_map(path), Ok)?.overridden(&self.overrides)?;
        let setup = Setup::new(self.builds.clone(), self.layers.with_map(map))?;
        let remote = worker.take().map_or_else(|| self.remote(), Ok)?;
        let (mut remote, mut result) = one_map::run(remote, setup.clone(), path, self.continuity)?;
        result.stand_ins =
            self.under_maps.iter().flat_map(|under| stand_ins(&setup, under)).collect();
        if let Some(unnoticed) = self.unnoticed.as_ref().filter(|_| result.failures.is_empty()) {
            remote = unnoticed.try_map(remote, &setup, path)?;
        }
        *worker = Some(remote);
        Ok(result)
    }

    /// With `--emptying`, the base codes that no map misses, once every map has been run.
    pub(super) fn unnoticed(self) -> Result<Option<Vec<Rawcode>>> {
        let remote = self.remote()?;
        self.unnoticed.map(|unnoticed| unnoticed.finish(remote)).transpose()
    }

    fn remote(&self) -> Result<Remote> {
        let mut remote = Remote::after(self.worker_mode, &self.builds)?;
        remote.printed = Some(Printed::default());
        Ok(remote)
    }
}

/// The abilities that the map gives its units and items, or bases those on, which `--data` does not have.
fn stand_ins(setup: &Setup, under_map: &Compiled) -> BTreeSet<String> {
    let rows = one_map::given_abilities(setup).filter_map(|alias| {
        match under_map.tables.abilities.get(alias) {
            Some(_) => Some(alias),
            None => setup.tables.abilities.get(alias).map(|row| row.code),
        }
    });
    let is_bundled = |&id: &_| {
        under_map
            .origin_of_ability(id)
            .is_some_and(|origin| origin.layer == hotcast_data::Layer::Bundled)
    };
    rows.filter(is_bundled).map(|id| id.to_string()).collect()
}
