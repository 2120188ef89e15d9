//! Snapshots and hashes. Both are the serde form of the state, so no field can be left out of one.

mod finite;
mod migration;
mod split_packs;

use hotcast_model::StateHash;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::Sim;
use crate::error::SetupError;
use crate::presentation::stage::Stage;
use crate::world::{Encoding, Units, World};
use finite::AllFinite;
use migration::{REVISION, Revision};

/// Why a snapshot cannot be restored. The world is as it was.
#[derive(Debug, thiserror::Error)]
pub enum SnapshotError {
    /// The bytes are not a snapshot.
    #[error("its state cannot be read: {0}")]
    Damaged(String),
    /// It comes from a later release, whose fields may have other meanings.
    #[error("it was saved by a newer Hotcast; update Hotcast to open it")]
    Newer,
    /// The packs or tables cannot run it.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

#[derive(Serialize, Deserialize)]
struct Saved<W, S> {
    #[serde(default)]
    revision: Revision,
    world: W,
    stage: S,
    #[serde(default, with = "serde_bytes")]
    script: Option<Vec<u8>>,
}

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
    /// All saved state, gameplay and presentation.
    pub fn snapshot(&self, encoding: Encoding) -> Vec<u8> {
        let script = self.scripting.interpreter.as_ref().map(|script| script.save(encoding));
        let state = Saved { revision: REVISION, world: &self.world, stage: &self.stage, script };
        match encoding {
            Encoding::Compact => {
                // Room that is not used costs nothing, and growing would copy it all several times.
                let room = 256 * (self.population() + self.world.instances.len());
                postcard::to_extend(&state, Vec::with_capacity(room))
                    .expect("plain data serialises")
            }
            Encoding::Durable => rmp_serde::to_vec_named(&state).expect("plain data serialises"),
        }
    }

    /// Goes on from a snapshot, under the present packs and tables. The state of a pack that is not
    /// present is kept, frozen, for later snapshots.
    pub fn restore(&mut self, snapshot: &[u8], encoding: Encoding) -> Result<(), SnapshotError> {
        let decoded: Result<Saved<World, Stage>, _> = match encoding {
            Encoding::Compact => postcard::from_bytes(snapshot).map_err(|error| error.to_string()),
            Encoding::Durable => rmp_serde::from_slice(snapshot)
                .and_then(|AllFinite| rmp_serde::from_slice(snapshot))
                .map_err(|error| error.to_string()),
        };
        let Saved { revision, mut world, stage, script } =
            decoded.map_err(SnapshotError::Damaged)?;
        world.check().map_err(|cause| SnapshotError::Damaged(cause.into()))?;
        if !stage.scenery.phantoms.shots.iter().all(|(shot, details)| shot.is_sound(details)) {
            return Err(SnapshotError::Damaged("a client missile has impossible numbers".into()));
        }
        migration::migrate(&mut world, revision, &self.rules)?;
        split_packs::hand_down(&mut world, &self.packs);
        let script = script.map(|bytes| match &mut self.scripting.language {
            Some(language) => language.restore(&bytes, encoding),
            None => Err("it has a script, and this simulation cannot run one".into()),
        });
        let script = script.transpose().map_err(SnapshotError::Damaged)?;
        // Handing over can end effects, so the new stage must be in place first.
        let old_stage = std::mem::replace(&mut self.stage, stage);
        self.adopt_world(world).inspect_err(|_| self.stage = old_stage)?;
        self.scripting.interpreter = script;
        self.trace.begin_again();
        Ok(())
    }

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
            relief,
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
                (relief, flat_ground),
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
