//! Hashes of the state. They are of its serde form, so no field can be left out.

use hotcast_model::StateHash;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::Sim;
use crate::world::{Units, World};

/// A hash of each part of gameplay state, which tells where two runs differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest([u64; PARTS.len()]);

/// Recordings hold a hash for each, in this order, so new state joins one of these.
const PARTS: [&str; 9] = [
    "units' positions",
    "units' life and mana",
    "units' orders",
    "units' abilities, cooldowns and items",
    "statuses and tasks",
    "missiles",
    "random numbers",
    "players and the rest of the world",
    "the script",
];

impl Digest {
    /// One hash of it all.
    pub fn hash(&self) -> StateHash {
        StateHash(xxh3_64(self.0.map(u64::to_le_bytes).as_flattened()))
    }

    /// The parts in which `other` differs, in words.
    pub fn differences(&self, other: &Self) -> Vec<&'static str> {
        (0..PARTS.len())
            .filter(|&part| self.0[part] != other.0[part])
            .map(|part| PARTS[part])
            .collect()
    }
}

impl Sim {
    /// Hashes all gameplay state.
    pub fn digest(&self) -> Digest {
        // Taken apart in full, so that a new field does not compile until it has a part.
        let World {
            now,
            step,
            bounds,
            first_hour,
            day_pace,
            held_hours,
            fog,
            random,
            lot,
            players,
            units,
            heroes,
            numbered,
            departed,
            items,
            instances,
            unstarted,
            pushes,
            turns,
            edits,
            watchers,
            missiles,
            volley,
            afflicted,
            zones,
            terrain_grid,
            flat_ground,
            kinds,
            reveals,
            auras_changed,
            serial,
            names: _,
            stat_mask: _,
        } = &self.world;
        let Units { slots, bodies, vitals, orders, states, stats: _, births } = units;
        Digest([
            hash(&(slots, bodies, pushes, turns, births)),
            hash(vitals),
            hash(orders),
            hash(&(states, items, edits)),
            hash(&(instances, unstarted, kinds, reveals, auras_changed, afflicted, watchers)),
            hash(&(missiles, volley)),
            hash(&(random, lot)),
            hash(&(
                now,
                step,
                bounds,
                zones,
                (terrain_grid, flat_ground),
                first_hour,
                day_pace,
                held_hours,
                fog,
                players,
                heroes,
                numbered,
                departed,
                serial,
            )),
            self.scripting.interpreter.as_ref().map_or(0, |script| script.hash()),
        ])
    }
}

fn hash(part: &impl Serialize) -> u64 {
    xxh3_64(&postcard::to_stdvec(part).expect("plain data serialises"))
}
