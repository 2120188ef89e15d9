//! What several of the tests need.

use ability_api::host::Module;
use hotcast_sim::Pack;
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
