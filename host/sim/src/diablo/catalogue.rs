//! What is looked up in the tables too often to search for.

use hotcast_model::diablo::{Diablo, MissileId, SkillId, StateId};
use rustc_hash::FxHashMap;

use super::coasting::Glide;

pub(crate) struct Catalogue {
    pub(crate) missiles: Index<MissileId>,
    pub(crate) skills: Index<SkillId>,
    pub(crate) states: Index<StateId>,
    /// By missile.
    pub(crate) usual_skills: Vec<Option<SkillId>>,
    /// By missile.
    pub(super) glides: Vec<Option<Glide>>,
}

impl Catalogue {
    pub(crate) fn new(tables: &Diablo) -> Self {
        Self {
            missiles: Index::new(tables.missiles.iter().map(|row| &row.name), MissileId),
            skills: Index::new(tables.skills.iter().map(|row| &row.name), SkillId),
            states: Index::new(tables.states.iter().map(|row| &row.name), StateId),
            usual_skills: tables.missiles().map(|(id, _)| tables.usual_skill(id)).collect(),
            glides: tables.missiles.iter().map(Glide::of).collect(),
        }
    }

    /// Functions name rows as the classic tables do, and Resurrected respells Nihlathak's.
    pub(crate) fn missile_in_any_edition(&self, name: &str) -> Option<MissileId> {
        let respelled = || Some(format!("nihlathak{}", name.strip_prefix("nehlithak")?));
        self.missiles.get(name).or_else(|| self.missiles.get(&respelled()?))
    }
}

/// The first row of each name. It is only ever looked up, never iterated.
pub(crate) struct Index<Id>(FxHashMap<String, Id>);

impl<Id: Copy> Index<Id> {
    fn new<'a>(names: impl Iterator<Item = &'a String>, id: fn(u32) -> Id) -> Self {
        let mut ids = FxHashMap::default();
        for (position, name) in (0..).zip(names).filter(|(_, name)| !name.is_empty()) {
            let first = *ids.entry(name.to_ascii_lowercase()).or_insert(id(position));
            ids.insert(name.clone(), first);
        }
        Self(ids)
    }

    /// In any case. The row's own spelling needs no allocation.
    pub(crate) fn get(&self, name: &str) -> Option<Id> {
        self.0.get(name).or_else(|| self.0.get(&name.to_ascii_lowercase())).copied()
    }
}
