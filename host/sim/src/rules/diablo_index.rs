//! What is looked up in the tables too often to search for.

use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_model::Tables;
use hotcast_model::diablo::{MissileId, SkillId, StateId};
use rustc_hash::FxHashMap;

use super::CoastRule;
use crate::world::diablo::{Tag, Volley};

pub(crate) struct DiabloIndex {
    pub(crate) missiles: NameIndex<MissileId>,
    pub(crate) skills: NameIndex<SkillId>,
    pub(crate) states: NameIndex<StateId>,
    /// By missile.
    pub(crate) usual_skills: Vec<Option<SkillId>>,
    /// By missile.
    pub(crate) coast_rules: Vec<Option<CoastRule>>,
    /// By skill: the alias that stands for it.
    pub(crate) aliases: Vec<Option<Rawcode>>,
    skill_names: Arc<FxHashMap<Rawcode, String>>,
}

impl DiabloIndex {
    pub(crate) fn new(all: &Tables) -> Self {
        let Tables { diablo: tables, abilities, .. } = all;
        let (mut aliases, mut skill_names) =
            (vec![None; tables.skills.len()], FxHashMap::default());
        for (alias, skill) in abilities.iter().filter_map(|(alias, row)| Some((alias, row.skill?)))
        {
            aliases[skill.index()] = Some(alias);
            skill_names.insert(alias, all.ability_key(alias));
        }
        Self {
            aliases,
            skill_names: Arc::new(skill_names),
            missiles: NameIndex::new(tables.missiles.iter().map(|row| &row.name), MissileId),
            skills: NameIndex::new(tables.skills.iter().map(|row| &row.name), SkillId),
            states: NameIndex::new(tables.states.iter().map(|row| &row.name), StateId),
            usual_skills: tables.missiles().map(|(id, _)| tables.usual_skill(id)).collect(),
            coast_rules: tables.missiles.iter().map(CoastRule::of).collect(),
        }
    }

    pub(crate) fn alias_of(&self, skill: &str) -> Option<Rawcode> {
        self.aliases[self.skills.get(skill)?.index()]
    }

    /// Functions name rows as the classic tables do, and Resurrected respells Nihlathak's.
    pub(crate) fn missile_in_any_edition(&self, name: &str) -> Option<MissileId> {
        let respelled = || Some(format!("nihlathak{}", name.strip_prefix("nehlithak")?));
        self.missiles.get(name).or_else(|| self.missiles.get(&respelled()?))
    }
}

/// The first row of each name. It is only ever looked up, never iterated.
pub(crate) struct NameIndex<Id>(FxHashMap<String, Id>);

impl<Id: Copy> NameIndex<Id> {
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

impl Volley {
    /// Finds each shot's rows in these tables. One whose row is no longer there is gone.
    pub(crate) fn bind(&mut self, diablo_index: &DiabloIndex) {
        self.skill_names = diablo_index.skill_names.clone();
        self.tags = self.names.iter().cloned().zip((0..).map(Tag)).collect();
        let rows =
            |name: &Arc<str>| (diablo_index.missiles.get(name), diablo_index.skills.get(name));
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
