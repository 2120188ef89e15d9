//! One libFuzzer executable for all of Hotcast's parsers. `FUZZ_TARGET` picks one.
#![no_main]

mod archives;
mod bundle;
mod findings;
mod play;
mod readers;
mod saves;
mod seeds;

use std::env;
use std::sync::LazyLock;

struct Target {
    name: &'static str,
    run: fn(&[u8]),
    seeds: fn() -> Vec<Vec<u8>>,
}

static TARGETS: [Target; 9] = [
    Target { name: "maps", run: readers::map, seeds: seeds::maps },
    Target { name: "slk", run: readers::game_data, seeds: seeds::slk },
    Target { name: "profiles", run: readers::game_data, seeds: seeds::profiles },
    Target { name: "tables", run: readers::game_data, seeds: seeds::tables },
    Target { name: "calcs", run: readers::calc, seeds: seeds::calcs },
    Target { name: "binaries", run: readers::warcraft_map, seeds: seeds::binaries },
    Target { name: "jass", run: readers::jass, seeds: seeds::jass },
    Target { name: "saves", run: saves::load, seeds: saves::seeds },
    Target { name: "archives", run: archives::open, seeds: archives::seeds },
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
