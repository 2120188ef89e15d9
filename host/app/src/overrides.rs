//! The options that change a map without editing it.

use clap::Args;
use hotcast_data::Override;

#[derive(Args, Clone, Default)]
pub(crate) struct OverrideOptions {
    /// The seed, in place of the map's
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i64).range(0..))]
    pub(crate) seed: Option<i64>,
    /// Lay a value over the map, as in ability.AOcl.DataA=170 or unit.seer.level=3. Repeatable
    #[arg(long, value_name = "KEY=VALUE")]
    pub(crate) set: Vec<Override>,
    /// Have the seed move each unit by up to this much from its place, on each axis
    #[arg(long, value_name = "DISTANCE")]
    pub(crate) jitter: Option<f32>,
}

impl OverrideOptions {
    /// Those of `--seed` and `--jitter`, which choose a fight rather than edit it.
    pub(crate) fn of_chance(&self) -> Vec<Override> {
        let seed = self.seed.map(|seed| Override::new("seed", &seed.to_string()));
        let jitter = self.jitter.map(|jitter| Override::new("jitter", &jitter.to_string()));
        jitter.into_iter().chain(seed).collect()
    }

    pub(crate) fn all(&self) -> Vec<Override> {
        [self.set.clone(), self.of_chance()].concat()
    }
}
