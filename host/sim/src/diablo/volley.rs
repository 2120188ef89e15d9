//! Live missiles, as they are saved.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::shots::Shots;
use super::{Catalogue, Details, Shot};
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

/// Shots, and the names that they use.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Volley {
    pub(crate) shots: Shots,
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
        for index in 0..self.shots.len() {
            let (shot, details) = self.shots.whole_mut(index);
            let row = rows(details.name).0;
            (shot.row, shot.is_gone) = (row.unwrap_or_default(), row.is_none());
            details.skill = details.skill_name.and_then(|tag| rows(tag).1);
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

    #[inline]
    pub(crate) fn details(&self, ix: ShotIx) -> &Details {
        self.volley(ix.side).shots.details(ix.index)
    }

    #[inline]
    pub(crate) fn details_mut(&mut self, ix: ShotIx) -> &mut Details {
        self.whole_mut(ix).1
    }

    #[inline]
    pub(crate) fn whole_mut(&mut self, ix: ShotIx) -> (&mut Shot, &mut Details) {
        self.volley_mut(ix.side).shots.whole_mut(ix.index)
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
            let mut gone = volley.shots.as_mut_slice().iter().map(|shot| shot.is_gone);
            looks.retain(|_| gone.next() == Some(false));
            volley.shots.sweep();
        }
    }

    /// Has every shot's Do function called again, as its code or its row may have changed.
    pub(crate) fn wake_shots(&mut self) {
        self.world.volley.shots.as_mut_slice().iter_mut().for_each(|shot| shot.is_coasting = false);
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
