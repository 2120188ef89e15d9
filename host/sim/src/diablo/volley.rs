//! Live missiles, as they are saved.

use std::sync::Arc;

use ability_api::diablo::Cell;
use ability_api::{Player, Unit};
use hotcast_model::diablo::{MissileId, SkillId};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Catalogue;
use super::dice::Dice;
use super::motion::Motion;
use super::payload::Payload;
use crate::Sim;

/// A position among a volley's names. Rows are saved by name, because an edit can renumber them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tag(u32);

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

/// Which cells a shot marks as holding a missile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Marks {
    #[default]
    Nothing,
    Cell,
    Shape,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Shot {
    pub(crate) serial: u64,
    pub(crate) name: Tag,
    /// The skill that made it.
    pub(crate) skill_name: Option<Tag>,
    pub(crate) level: i32,
    pub(crate) owner: Unit,
    pub(crate) player: Player,
    pub(crate) target: Unit,
    pub(crate) motion: Motion,
    pub(crate) age: i32,
    pub(crate) left: i32,
    /// Whether its speed, and its life, came from its row, and so follow an edit of that.
    pub(crate) follows_row: [bool; 2],
    /// Its cell when its latest frame began.
    pub(crate) was: Cell,
    pub(crate) last_touched: Unit,
    pub(crate) pierces: u8,
    pub(crate) marks: Marks,
    pub(crate) dice: Dice,
    pub(crate) memory: [i32; 4],
    pub(crate) payload: Payload,

    #[serde(skip)]
    pub(crate) row: MissileId,
    #[serde(skip)]
    pub(crate) skill: Option<SkillId>,
    #[serde(skip)]
    pub(crate) is_gone: bool,
}

impl Shot {
    /// Whether a save's numbers are ones that a missile can have.
    pub(crate) fn is_sound(&self) -> bool {
        self.motion.is_sound() && self.age >= 0 && self.left >= 0 && self.level > 0
    }
}

/// Shots, oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Volley {
    pub(crate) shots: Vec<Shot>,
    names: Vec<Arc<str>>,
    #[serde(skip)]
    tags: FxHashMap<Arc<str>, Tag>,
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

    pub(crate) fn name(&self, tag: Tag) -> &str {
        self.names.get(tag.0 as usize).map_or("", |name| name)
    }

    /// Finds each shot's rows in these tables. One whose row is no longer there is gone.
    pub(super) fn bind(&mut self, catalogue: &Catalogue) {
        self.tags = self.names.iter().cloned().zip((0..).map(Tag)).collect();
        let rows = |name: &Arc<str>| (catalogue.missiles.get(name), catalogue.skills.get(name));
        let rows = Vec::from_iter(self.names.iter().map(rows));
        let rows = |tag: Tag| rows.get(tag.0 as usize).copied().unwrap_or_default();
        for shot in &mut self.shots {
            let row = rows(shot.name).0;
            (shot.row, shot.is_gone) = (row.unwrap_or_default(), row.is_none());
            shot.skill = shot.skill_name.and_then(|tag| rows(tag).1);
        }
    }
}

impl Sim {
    #[inline]
    pub(crate) fn volley(&self, side: Side) -> &Volley {
        match side {
            Side::Real => &self.world.volley,
            Side::Phantom => &self.stage.scenery.phantoms,
        }
    }

    #[inline]
    pub(crate) fn volley_mut(&mut self, side: Side) -> &mut Volley {
        match side {
            Side::Real => &mut self.world.volley,
            Side::Phantom => &mut self.stage.scenery.phantoms,
        }
    }

    #[inline]
    pub(crate) fn shot(&self, ix: ShotIx) -> &Shot {
        &self.volley(ix.side).shots[ix.index]
    }

    #[inline]
    pub(crate) fn shot_mut(&mut self, ix: ShotIx) -> &mut Shot {
        &mut self.volley_mut(ix.side).shots[ix.index]
    }

    pub(super) fn remove_shot(&mut self, ix: ShotIx) {
        self.shot_mut(ix).is_gone = true;
        self.frames.is_littered = true;
    }

    /// Drops the shots that have gone, with their looks.
    pub(super) fn sweep_shots(&mut self) {
        if !std::mem::take(&mut self.frames.is_littered) {
            return;
        }
        let scenery = &mut self.stage.scenery;
        let volleys = [&mut self.world.volley, &mut scenery.phantoms];
        for (volley, looks) in volleys.into_iter().zip(&mut scenery.looks) {
            let mut shots = volley.shots.iter();
            looks.retain(|_| shots.next().is_some_and(|shot| !shot.is_gone));
            volley.shots.retain(|shot| !shot.is_gone);
        }
    }

    /// Follows a load, or a change of tables.
    pub(crate) fn reindex_shots(&mut self) {
        self.world.volley.bind(&self.rules.catalogue);
        self.stage.scenery.phantoms.bind(&self.rules.catalogue);
        self.frames = super::Scratch { is_littered: true, ..Default::default() };
        self.sweep_shots();
        self.fit_scenery();
    }
}
