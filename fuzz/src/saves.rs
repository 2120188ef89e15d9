//! The state in a save, from within its checksummed envelope.
//!
//! An input is two bytes that name one of the repository's maps, and then a snapshot.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};

use fastrand::Rng;
use hotcast_data::MapFile;
use hotcast_model::{Scenario, Tables};
use hotcast_sim::Encoding;

use crate::{mutations, play, seeds};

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
    let Some((key, snapshot)) = input.split_first_chunk::<2>() else { return };
    let Some((tables, scenario)) = MAPS.get(key).and_then(Map::prepared) else { return };
    let Some(mut sim) = play::empty_sim(tables.clone()) else { return };
    if sim.restore(snapshot, Encoding::Durable).is_ok() {
        sim.set_orders(scenario.orders.clone());
        play::run(&mut sim);
    }
}

pub(crate) fn mutate(input: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    let (key, snapshot) = input.split_at_checked(2)?;
    Some([key, &mutations::revalue(snapshot, random)?].concat())
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let seed = |(key, map): (&[u8; 2], &Map)| {
        let (tables, scenario) = map.prepared()?;
        let mut sim = play::start(tables.clone(), scenario)?;
        (0..SAVED_AT).for_each(|_| sim.tick(&[]));
        Some([&key[..], &sim.snapshot(Encoding::Durable)].concat())
    };
    MAPS.iter().filter_map(seed).collect()
}
