//! The forms in which the world and the script are stored.

use serde::{Deserialize, Serialize};

/// How a snapshot is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Encoding {
    /// Positional and quick, for this build of the engine alone.
    Compact,
    /// With named fields, so that later releases can add to them: for files.
    Durable,
}
