//! Snapshots. They are the serde form of the state, so no field can be left out of one.

mod finite;
mod migration;
mod split_packs;

use serde::{Deserialize, Serialize};

use crate::Sim;
use crate::error::SetupError;
use crate::presentation::stage::Stage;
use crate::world::{Encoding, World};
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
}
