//! What there is to put into a running map.

use std::collections::BTreeSet;
use std::sync::Arc;

use ability_api::{Player, Rawcode};
use hotcast_data::{Labels, Legend};
use hotcast_model::diablo::MissileId;
use hotcast_model::{Tables, UnitType};

use crate::engine::Setup;

#[derive(Debug, Default)]
pub(crate) struct Catalogue {
    pub(crate) tables: Arc<Tables>,
    pub(crate) legend: Arc<Legend>,
    pub(crate) labels: Arc<Labels>,
    /// By name.
    pub(crate) entries: Vec<Entry>,
    /// Those who have units in the map, and the first two in any case.
    pub(crate) players: BTreeSet<Player>,
    /// Whether there is a script to hear chat and Esc.
    pub(crate) has_script: bool,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) kind: EntryKind,
    pub(crate) name: String,
    /// Its id, or a missile's number.
    pub(crate) code: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    Unit(UnitType),
    Item(Rawcode),
    /// One that some pack implements.
    Ability(Rawcode),
    Missile(MissileId),
}

impl Catalogue {
    pub(super) fn of(setup: &Setup, labels: Arc<Labels>) -> Self {
        let tables = &setup.tables;
        let entry = |kind, name: &str, code: String| Entry {
            kind,
            name: if name.is_empty() { code.clone() } else { name.into() },
            code,
        };
        let is_implemented = |code| setup.builds.iter().any(|build| build.implements(code));
        let units = tables
            .units
            .iter()
            .map(|(id, row)| entry(EntryKind::Unit(id), &row.name, id.to_string()));
        let items = tables
            .items
            .iter()
            .map(|(id, row)| entry(EntryKind::Item(id), &row.name, id.to_string()));
        let abilities = (tables.abilities.iter().filter(|(_, row)| is_implemented(row.code)))
            .map(|(id, row)| entry(EntryKind::Ability(id), &row.name, id.to_string()));
        let missiles = (tables.diablo.missiles())
            .map(|(id, row)| entry(EntryKind::Missile(id), &row.name, id.0.to_string()));
        let mut entries: Vec<Entry> = units.chain(items).chain(abilities).chain(missiles).collect();
        entries.sort_by_cached_key(|entry| entry.name.to_lowercase());

        let placed = setup.scenario.units.iter().map(|unit| unit.player);
        Self {
            tables: tables.clone(),
            legend: setup.legend.clone(),
            labels,
            entries,
            players: placed.chain((0..2).filter_map(Player::new)).collect(),
            has_script: setup.scenario.script.is_some(),
        }
    }
}
