//! What several of the tests need.

use std::collections::BTreeSet;

use ability_api::__export::Header;
use ability_api::host::{Description, Module};
use hotcast_data::{GameData, MapFile, Naming, PackData, Source, compile_named};
use hotcast_model::{ColumnNames, Scenario, Tables};
use hotcast_sim::{Pack, Sim};
use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run: this many, unless the environment asks for another number.
pub(crate) fn seeded(cases: u32) -> Config {
    let mut config =
        Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    Config { max_shrink_iters: 1_000, ..config }
}

pub(crate) fn pack(name: &str, module: Module) -> Pack {
    let exports = module.describe().unwrap().exports;
    Pack { name: name.into(), module, exports, lost: Vec::new() }
}

/// The Warcraft packs, with their rows.
pub(crate) struct Warcraft {
    pub(crate) packs: Vec<Pack>,
    rows: Vec<PackData>,
    names: ColumnNames,
}

impl Warcraft {
    pub(crate) fn load() -> Self {
        Self::with(&[])
    }

    /// The same, and these after them.
    pub(crate) fn with(others: &[&'static Header]) -> Self {
        let load = |header| {
            let module = Module::linked(header).unwrap();
            let Description { manifest, files, .. } = module.describe().unwrap();
            let files = files.into_iter().filter(|(path, _)| path.starts_with("data/"));
            let files = Vec::from_iter(files.map(|(path, bytes)| Source::new(path, bytes)));
            (pack(manifest.split('"').nth(1).unwrap(), module), PackData::parse(&files).unwrap())
        };
        let (packs, rows): (Vec<_>, _) =
            warcraft::PACKS.iter().chain(others).copied().map(load).unzip();
        let names = ColumnNames::of(packs.iter().map(|pack| (&*pack.name, &*pack.exports)));
        Self { packs, rows, names }
    }

    pub(crate) fn compile(&self, map: &MapFile, data: &[&GameData]) -> (Tables, Scenario) {
        let rows = Vec::from_iter(self.packs.iter().map(|pack| &*pack.name).zip(&self.rows));
        let naming = Naming { names: &self.names, unloaded: &BTreeSet::new() };
        let tables = compile_named(&rows, naming, data, Some(map)).unwrap().tables;
        let scenario = map.scenario(&tables).unwrap();
        (tables, scenario)
    }
}

/// A map on the Warcraft packs and any game data, and a simulation that is ready to start it.
pub(crate) fn warcraft(map: &str, data: &[&GameData]) -> (Sim, Scenario) {
    thread_local!(static WARCRAFT: Warcraft = Warcraft::load());
    WARCRAFT.with(|warcraft| {
        let (tables, scenario) =
            warcraft.compile(&MapFile::parse(&Source::new("map.toml", map)).unwrap(), data);
        (Sim::new(tables, warcraft.packs.clone(), &[]).unwrap(), scenario)
    })
}
