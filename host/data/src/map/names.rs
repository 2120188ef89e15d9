//! The names by which orders and expectations refer to units.

use std::collections::BTreeMap;

use glam::Vec2;
use hotcast_diagnostic::quote;
use hotcast_model::{Tables, UnitType};

use super::item::PlacedItem;
use super::placement::{Class, Placed};
use super::values;
use crate::document::Node;
use crate::suggest::did_you_mean;
use crate::text::{Located, Location};
use crate::w3x::World;
use crate::{Error, limits};

/// What a name stands for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Named {
    /// None for an item, and unknown for the `type#n` form.
    pub(super) class: Option<Class>,
    /// The number of members, if it is a whole block.
    pub(super) block: Option<usize>,
    /// Whether it is an `[[item]]`'s.
    pub(super) is_item: bool,
}

/// The names that a map gives.
#[derive(Debug, Default)]
pub(super) struct Names {
    given: BTreeMap<String, Located<Named>>,
    /// The types in names of the `type#n` form, which only the tables can confirm.
    numbered: Vec<Located<UnitType>>,
    /// The centres of the base's regions.
    regions: BTreeMap<String, Vec2>,
}

impl Names {
    pub(super) fn new(
        placed: &[Placed],
        items: &[PlacedItem],
        made_later: &[Option<Located<String>>],
        base: Option<&World>,
    ) -> Result<Self, Error> {
        let regions = base.map(World::region_centres).unwrap_or_default();
        let mut names = Self { regions, ..Self::default() };
        let units = placed.iter().map(|Placed { class, placement, name, .. }| {
            (
                name,
                Named {
                    class: Some(*class),
                    block: placement.is_block.then_some(placement.positions.len()),
                    is_item: false,
                },
            )
        });
        let items = items
            .iter()
            .map(|item| (&item.name, Named { class: None, block: None, is_item: true }));
        let later = made_later
            .iter()
            .map(|name| (name, Named { class: Some(Class::Unit), block: None, is_item: false }));
        for (name, named) in units.chain(items).chain(later) {
            let Some(Located { value: name, at }) = name else { continue };
            if name.is_empty() || name.contains('#') {
                return Err(Error::at(at, format!("{} cannot be a name", quote(name)))
                    .help("give it one with no `#`, which is for units that have no name"));
            }
            let named = Located { value: named, at: at.clone() };
            if let Some(first) = names.given.insert(name.clone(), named) {
                return Err(taken(name, at, &first.at));
            }
        }
        for (name, named) in &names.given {
            if let Some((block, _)) = names.block_of(name) {
                return Err(taken(name, &named.at, &block.at));
            }
        }
        Ok(names)
    }

    /// The name that `node` holds, and what it stands for.
    pub(super) fn look_up(&mut self, node: Node<'_>) -> Result<(String, Named), Error> {
        let name = node.text()?;
        let unknown =
            |help: &str| node.error(format!("no unit is named {}", quote(name))).help(help);
        let named = if let Some(named) = self.given.get(name) {
            named.value
        } else if let Some((Located { value: block, .. }, index)) = self.block_of(name) {
            if let Some(count) = block.block.filter(|&count| index >= count) {
                return Err(unknown(&format!("that block is numbered from 0 to {}", count - 1)));
            }
            Named { block: None, ..*block }
        } else if let Some((unit_type, number)) = name.rsplit_once('#') {
            let (Ok(unit_type), Some(1..)) = (unit_type.parse(), plain_number(number)) else {
                return Err(unknown(
                    "a unit with no name is a type and a number from 1: `dummy#1`",
                ));
            };
            self.numbered.push(node.located(unit_type));
            Named { class: None, block: None, is_item: false }
        } else {
            let near = did_you_mean(name, self.given.keys());
            return Err(unknown(near.as_deref().unwrap_or("give that `name` to a `[[unit]]`")));
        };
        Ok((name.to_owned(), named))
    }

    /// `[x, y]`, or the name of a region, which stands for its centre.
    pub(super) fn point(&self, node: Node<'_>) -> Result<Vec2, Error> {
        let Some(name) = node.raw().as_str().filter(|_| !self.regions.is_empty()) else {
            return values::pair(node, -limits::MAGNITUDE..=limits::MAGNITUDE);
        };
        self.regions.get(name).copied().ok_or_else(|| {
            let near = did_you_mean(name, self.regions.keys());
            node.error(format!("the base has no region named {}", quote(name)))
                .help(near.as_deref().unwrap_or("name one of its regions, or write `[x, y]`"))
        })
    }

    /// Checks that each `type#n` names a type that exists.
    pub(super) fn check_types(&self, tables: &Tables) -> Result<(), Error> {
        let exists = |id: UnitType| {
            tables.units.get(id).or(tables.destructables.get(id)).is_some()
                || tables.items.get(id.0).is_some()
        };
        let Some(Located { value: id, at }) = self.numbered.iter().find(|id| !exists(id.value))
        else {
            return Ok(());
        };
        let known = tables.units.iter().chain(tables.destructables.iter()).map(|(id, _)| id);
        Err(values::unknown_id("unit type", id, at, known))
    }

    /// The block and index that a name such as `seer.3` spells.
    fn block_of(&self, name: &str) -> Option<(&Located<Named>, usize)> {
        let (block, index) = name.rsplit_once('.')?;
        Some((
            self.given.get(block).filter(|named| named.value.block.is_some())?,
            plain_number(index)?,
        ))
    }
}

/// A number as the simulation writes it in names, so not `+1` or `01`.
fn plain_number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|number: &usize| number.to_string() == text)
}

fn taken(name: &str, at: &Location, other: &Location) -> Error {
    Error::at(at, format!("the name {} is taken by line {}", quote(name), other.line()))
        .help("choose another")
}
