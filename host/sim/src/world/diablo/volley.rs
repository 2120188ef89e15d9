//! Live missiles, as they are saved.

use std::sync::Arc;

use ability_api::{Cause, MissileKind, Rawcode};
use hotcast_model::diablo::Slot;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::shots::Shots;

/// A position among a volley's names. Rows are saved by name, because an edit can renumber them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tag(pub(crate) u32);

impl Tag {
    /// What the missiles of its row are credited as.
    pub(crate) fn cause(self) -> Cause {
        Cause::DiabloMissile(MissileKind::from_bits(self.0.into()))
    }
}

impl From<MissileKind> for Tag {
    fn from(kind: MissileKind) -> Self {
        Self(kind.to_bits() as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Real,
    Phantom,
}

/// Where a shot is, until the lists are next swept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShotIx {
    pub(crate) side: Side,
    pub(crate) index: usize,
}

/// Shots, and the names that they use.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Volley {
    pub(crate) shots: Shots,
    pub(crate) names: Vec<Arc<str>>,
    #[serde(skip)]
    pub(crate) tags: FxHashMap<Arc<str>, Tag>,
    /// By the aliases that stand for them.
    #[serde(skip)]
    pub(crate) skill_names: Arc<FxHashMap<Rawcode, String>>,
}

impl Volley {
    pub(crate) fn tag(&mut self, name: &str) -> Tag {
        self.tags.get(name).copied().unwrap_or_else(|| {
            let (name, tag) = (Arc::<str>::from(name), Tag(self.names.len() as u32));
            self.names.push(name.clone());
            self.tags.insert(name, tag);
            tag
        })
    }

    /// What traces and reports call an alias: its id, or a skill's name.
    pub(crate) fn ability_key(&self, alias: Rawcode) -> String {
        self.skill_names.get(&alias).cloned().unwrap_or_else(|| alias.to_string())
    }

    pub(crate) fn name(&self, tag: Tag) -> &str {
        self.names.get(tag.0 as usize).map_or("", |name| name)
    }
}

/// What a call to a missile's function is about.
#[derive(Clone, Copy)]
pub(crate) struct FunctionCall {
    pub(crate) shot: ShotIx,
    /// For a client function: its column, and the first real shot that the server's function made just now.
    pub(crate) showing: Option<(Slot, usize)>,
}

impl FunctionCall {
    pub(crate) fn server(shot: ShotIx) -> Self {
        Self { shot, showing: None }
    }
}
