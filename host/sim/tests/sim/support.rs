//! What several of the tests need.

use std::collections::BTreeSet;

use ability_api::host::Module;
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

/// A map on the `warcraft` pack and any game data, and a simulation that is ready to start it.
pub(crate) fn warcraft(map: &str, data: &[&GameData]) -> (Sim, Scenario) {
    let (pack, tables, scenario) = warcraft_parts(map, data);
    (Sim::new(tables, vec![pack], &[]).unwrap(), scenario)
}

/// What [`warcraft`] makes its simulation of.
pub(crate) fn warcraft_parts(map: &str, data: &[&GameData]) -> (Pack, Tables, Scenario) {
    let module = Module::linked(&warcraft::HOTCAST_PACK).unwrap();
    let files = module.describe().unwrap().files.into_iter();
    let files = Vec::from_iter(files.map(|(path, bytes)| Source::new(path, bytes)));
    let rows = PackData::parse(&files).unwrap();
    let map = MapFile::parse(&Source::new("map.toml", map)).unwrap();
    let pack = pack("warcraft", module);
    let names = ColumnNames::of([("warcraft", &*pack.exports)].into_iter());
    let naming = Naming { names: &names, unloaded: &BTreeSet::new() };
    let tables = compile_named(&[("warcraft", &rows)], naming, data, Some(&map)).unwrap().tables;
    let scenario = map.scenario(&tables).unwrap();
    (pack, tables, scenario)
}
