//! A map's JASS, as text.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The files that are compiled together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script {
    /// In the order in which they are loaded.
    pub files: Vec<ScriptFile>,
    /// What each `TRIGSTR_` number stands for.
    pub strings: BTreeMap<u32, String>,
    /// Whether its map is from before 1.29, when there were twelve players and the neutrals were 12 to 15.
    pub has_twelve_players: bool,
}

/// One file of JASS.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScriptFile {
    /// What messages call it.
    pub path: String,
    /// What it is for.
    pub role: ScriptRole,
    /// Its text. That is UTF-8 as a rule, but the game takes any bytes in strings, rawcodes and comments.
    #[serde(with = "serde_bytes")]
    pub text: Vec<u8>,
}

/// What a file of JASS is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScriptRole {
    /// The game's `common.j`, which declares the natives.
    Common,
    /// The game's `Blizzard.j`, the editor's library.
    Blizzard,
    /// A Warcraft III map's `war3map.j`.
    Editors,
    /// A file that a TOML map names.
    Written,
}
