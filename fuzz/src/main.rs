//! One libFuzzer executable for all of Hotcast's parsers. `FUZZ_TARGET` picks one.
#![no_main]

mod archives;
mod bundle;
mod findings;
mod mutations;
mod play;
mod readers;
mod saves;
mod seeds;

use std::env;
use std::sync::LazyLock;

use fastrand::Rng;

use mutations::{renumber, reword};

struct Target {
    name: &'static str,
    run: fn(&[u8]),
    seeds: fn() -> Vec<Vec<u8>>,
    /// What is tried in turn with libFuzzer's own mutations.
    mutate: fn(&[u8], &mut Rng) -> Option<Vec<u8>>,
}

static TARGETS: [Target; 9] = [
    Target { name: "maps", run: readers::map, seeds: seeds::maps, mutate: renumber },
    Target { name: "slk", run: readers::game_data, seeds: seeds::slk, mutate: renumber },
    Target { name: "profiles", run: readers::game_data, seeds: seeds::profiles, mutate: renumber },
    Target { name: "tables", run: readers::game_data, seeds: seeds::tables, mutate: renumber },
    Target { name: "calcs", run: readers::calc, seeds: seeds::calcs, mutate: renumber },
    Target { name: "binaries", run: readers::warcraft_map, seeds: seeds::binaries, mutate: reword },
    Target { name: "jass", run: readers::jass, seeds: seeds::jass, mutate: renumber },
    Target { name: "saves", run: saves::load, seeds: saves::seeds, mutate: saves::mutate },
    Target { name: "archives", run: archives::open, seeds: archives::seeds, mutate: reword },
];

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        let names = Vec::from_iter(TARGETS.iter().map(|target| target.name));
        eprintln!("set FUZZ_TARGET to one of {}", names.join(", "));
        std::process::exit(2)
    })
});

libfuzzer_sys::fuzz_target!(
    init: {
        LazyLock::force(&TARGET);
        LazyLock::force(&play::ROWS);
        findings::watch();
        if let Some(folder) = env::var_os("FUZZ_SEEDS") {
            seeds::write(folder.as_ref(), &(TARGET.seeds)());
        }
    },
    |input: &[u8]| findings::try_input(TARGET.name, input, TARGET.run)
);

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    let random = &mut Rng::with_seed(seed.into());
    let changed = random.bool().then(|| (TARGET.mutate)(&buffer[..size], random)).flatten();
    match changed.filter(|changed| changed.len() <= most) {
        Some(changed) => {
            buffer[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(buffer, size, most),
    }
});
