//! An archive's `index.toml`: what can be known of a pack without running it.
//!
//! A reader passes over keys and listed files that it does not know, so a release may add either. One that
//! changes what an older reader must do raises [`FORMAT`], and goes on reading every earlier one.

use std::collections::BTreeMap;

use ability_api::Rawcode;
use ability_api::host::FunctionCode;
use semver::Version;
use serde::{Deserialize, Serialize};

use super::Flaw;
use super::zip::Files;
use crate::Target;

pub(super) const INDEX: &str = "index.toml";
pub(super) const FORMAT: u32 = 1;
/// Room for the longest path and a checksum, for the most files that there may be.
const MAX_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Index {
    format: u32,
    /// The `ability-api` that the libraries were built against.
    pub(super) api: Version,
    /// The base codes that the pack implements.
    codes: Vec<String>,
    /// The keys of its missile functions.
    functions: Vec<u32>,
    /// The path of each target's library.
    pub(super) libraries: BTreeMap<Target, String>,
    /// The SHA-256 of every file but this one.
    sha256: BTreeMap<String, String>,
}

impl Index {
    pub(super) fn new(
        api: Version,
        claims: &[Rawcode],
        libraries: BTreeMap<Target, String>,
        files: &Files,
    ) -> Self {
        let mut claims = claims.to_vec();
        claims.sort();
        claims.dedup();
        let (functions, codes): (Vec<_>, Vec<_>) =
            claims.into_iter().partition(|&code| FunctionCode::from_key(code).is_some());
        Self {
            format: FORMAT,
            api,
            codes: codes.iter().map(Rawcode::to_string).collect(),
            functions: functions.into_iter().map(Rawcode::to_u32).collect(),
            libraries,
            sha256: files.iter().map(|(path, bytes)| (path.clone(), sha256(bytes))).collect(),
        }
    }

    /// Takes the index out of `files`, and checks the others against it.
    pub(super) fn take(files: &mut Files) -> Result<Self, Flaw> {
        #[derive(Deserialize)]
        struct Preamble {
            format: u32,
        }

        let text = files.remove(INDEX).ok_or(Flaw::NotAnArchive)?;
        if text.len() > MAX_BYTES {
            return Err(Flaw::TooLarge(format!("{} MiB in {INDEX}", MAX_BYTES >> 20)));
        }
        let unreadable = |error: toml::de::Error| {
            Flaw::damaged(format!("{INDEX} cannot be read: {}", error.message()))
        };
        let Preamble { format } = toml::from_slice(&text).map_err(unreadable)?;
        if format > FORMAT {
            return Err(Flaw::NewerFormat(format));
        }
        let index: Self = toml::from_slice(&text).map_err(unreadable)?;
        index.check(files).map(|()| index).map_err(Flaw::Damaged)
    }

    fn check(&self, files: &Files) -> Result<(), String> {
        let mut listed = self.sha256.keys().chain(self.libraries.values());
        if let Some(path) = listed.find(|path| !files.contains_key(*path)) {
            return Err(format!("{} is missing", path.escape_debug()));
        }
        for (path, contents) in files {
            let listed = self.sha256.get(path).ok_or_else(|| format!("{INDEX} lacks {path}"))?;
            if *listed != sha256(contents) {
                return Err(format!("{path} does not match its checksum"));
            }
        }
        match self.codes.iter().find(|code| Rawcode::new(code).is_none()) {
            Some(code) => Err(format!("{INDEX} lists {code:?}, which is not a code")),
            None if self.libraries.is_empty() => Err(format!("{INDEX} lists no library")),
            None => Ok(()),
        }
    }

    /// The base codes and the function keys.
    pub(super) fn claims(&self) -> Vec<Rawcode> {
        let codes = self.codes.iter().filter_map(|code| Rawcode::new(code));
        codes.chain(self.functions.iter().copied().map(Rawcode::from_u32)).collect()
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        toml::to_string(self).expect("text and numbers serialise").into_bytes()
    }
}

pub(super) fn sha256(bytes: &[u8]) -> String {
    hmac_sha256::Hash::hash(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
