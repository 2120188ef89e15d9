//! The state in a save, from within its checksummed envelope.
//!
//! An input is two bytes that name one of the repository's maps, a byte for the encoding, and a snapshot. A
//! file holds the durable encoding; the compact one reaches the same states with no names to mutate.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};

use hotcast_data::MapFile;
use hotcast_model::{Scenario, Tables};
use hotcast_sim::Encoding;

use crate::{play, seeds};

const ENCODINGS: [Encoding; 2] = [Encoding::Compact, Encoding::Durable];
/// One map in so many gives a durable seed.
const DURABLE_EVERY: usize = 16;
/// The tick at which a seed is taken, when most maps' first spells are in flight.
const SAVED_AT: usize = 12;

struct Map {
    path: PathBuf,
    prepared: OnceLock<Option<(Tables, Scenario)>>,
}

/// By a hash of the file's name, so that a new map does not spoil a corpus.
static MAPS: LazyLock<BTreeMap<[u8; 2], Map>> = LazyLock::new(|| {
    let keyed = |path: PathBuf| {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        let [first, second, ..] = hmac_sha256::Hash::hash(name);
        ([first, second], Map { path, prepared: OnceLock::new() })
    };
    seeds::in_map_folders("toml").map(keyed).collect()
});

impl Map {
    fn prepared(&self) -> Option<&(Tables, Scenario)> {
        let prepare = || {
            let map = MapFile::parse_all(&MapFile::gather(&self.path).ok()?).ok()?;
            play::prepare(&map, &[])
        };
        self.prepared.get_or_init(prepare).as_ref()
    }
}

pub(crate) fn load(input: &[u8]) {
    let Some((&[first, second, encoding], snapshot)) = input.split_first_chunk() else { return };
    let Some((tables, scenario)) = MAPS.get(&[first, second]).and_then(Map::prepared) else {
        return;
    };
    let Some(mut sim) = play::empty_sim(tables.clone()) else { return };
    if sim.restore(snapshot, ENCODINGS[usize::from(encoding % 2)]).is_ok() {
        sim.set_orders(scenario.orders.clone());
        play::run(&mut sim);
    }
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let seed = |(index, (key, map)): (usize, (&[u8; 2], &Map))| {
        let (tables, scenario) = map.prepared()?;
        let mut sim = play::start(tables.clone(), scenario)?;
        (0..SAVED_AT).for_each(|_| sim.tick(&[]));
        let encoding = u8::from(index.is_multiple_of(DURABLE_EVERY));
        Some([&key[..], &[encoding], &sim.snapshot(ENCODINGS[usize::from(encoding)])].concat())
    };
    MAPS.iter().enumerate().filter_map(seed).collect()
}
