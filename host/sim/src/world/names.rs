//! The names by which maps, commands and reports call units.

use std::fmt;
use std::sync::Arc;

use ability_api::Unit;
use hotcast_model::UnitType;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{UnitIx, World};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Name {
    /// `seer`
    Given(Arc<str>),
    /// `seer.3`
    Member(Arc<str>, u32),
    /// `osw1#2`
    Numbered(UnitType, u32),
}

impl Default for Name {
    fn default() -> Self {
        Self::Numbered(UnitType::DUMMY, 0)
    }
}

impl Name {
    /// What `text` might mean, the likelier first.
    pub(crate) fn readings(text: &str) -> [Option<Self>; 2] {
        [Some(Self::Given(text.into())), Self::derived(text)]
    }

    /// The member or numbered name that `text` spells.
    fn derived(text: &str) -> Option<Self> {
        let (stem, number) = text.rsplit_once(['.', '#'])?;
        let number = number.parse().ok()?;
        Some(match text.as_bytes()[stem.len()] {
            b'.' => Self::Member(stem.into(), number),
            _ => Self::Numbered(stem.parse().ok()?, number),
        })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(name) => f.write_str(name),
            Self::Member(block, index) => write!(f, "{block}.{index}"),
            Self::Numbered(unit_type, number) => write!(f, "{unit_type}#{number}"),
        }
    }
}

/// Only ever looked up, never iterated.
#[derive(Clone, Default)]
pub(crate) struct UnitNames {
    units: FxHashMap<Name, Unit>,
    /// For each block, one more than the highest index among its members.
    blocks: FxHashMap<Arc<str>, u32>,
}

impl World {
    /// The next name for an unnamed unit of this type.
    pub(crate) fn number(&mut self, unit_type: UnitType) -> Name {
        let count = self.numbered.entry(unit_type).or_default();
        *count = count.wrapping_add(1);
        Name::Numbered(unit_type, *count)
    }

    pub(crate) fn name(&self, ix: UnitIx) -> String {
        self.units.states[ix].name.to_string()
    }

    /// The one unit of that name.
    pub(crate) fn unit_named(&self, text: &str) -> Option<Unit> {
        Name::readings(text).iter().flatten().find_map(|name| self.names.units.get(name)).copied()
    }

    /// Adds the unit, or the members of the block, of that name.
    pub(crate) fn units_named(&self, text: &str, found: &mut Vec<Unit>) {
        match self.names.blocks.get_key_value(text) {
            Some((block, &size)) => found.extend(
                (0..size)
                    .filter_map(|index| self.names.units.get(&Name::Member(block.clone(), index))),
            ),
            None => found.extend(self.unit_named(text)),
        }
    }

    pub(crate) fn index_name(&mut self, ix: UnitIx) {
        let name = &self.units.states[ix].name;
        if let Name::Member(block, index) = name {
            let size = self.names.blocks.entry(block.clone()).or_default();
            *size = (*size).max(index + 1);
        }
        self.names.units.insert(name.clone(), self.units.handle(ix));
    }

    pub(crate) fn forget_name(&mut self, ix: UnitIx) {
        self.names.units.remove(&self.units.states[ix].name);
    }

    pub(crate) fn reindex_names(&mut self) {
        self.names = UnitNames::default();
        self.names.units.reserve(self.units.count());
        for ix in self.units.indices() {
            if self.units.is_present(ix) {
                self.index_name(ix);
            }
        }
    }
}
