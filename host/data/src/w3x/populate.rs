//! From what the editor placed to a scenario, given the tables.

use std::collections::BTreeSet;
use std::sync::Arc;

use ability_api::{Player, Rawcode, Traits};
use glam::Vec2;
use hotcast_frame::{Doodad, Land};
use hotcast_model::{ItemPlacement, Placement, Scenario, Tables, UnitRow, UnitType, Weather};

use super::World;
use super::chance::{RandomRolls, RollResult};
use super::doodads::PlacedDoodad;
use super::units::PlacedUnit;
use super::widget::Widget;
use crate::limits;
use crate::rows::TREE;
use crate::warning::some_of;

/// The types that a map places, as far as they can be told apart without tables.
#[derive(Debug, Default)]
pub(crate) struct PlacedTypes {
    pub(crate) units: BTreeSet<Rawcode>,
    pub(crate) destructables: BTreeSet<Rawcode>,
    pub(crate) items: BTreeSet<Rawcode>,
}

impl World {
    pub(crate) fn placed_types(&self) -> PlacedTypes {
        let mut types = PlacedTypes::default();
        let destructables = self.doodads.iter().filter(|doodad| doodad.life.is_some());
        types.destructables.extend(destructables.map(|doodad| doodad.widget.id));
        for unit in &self.units {
            types.items.extend(&unit.items);
            let kind = if unit.seems_an_item() { &mut types.items } else { &mut types.units };
            match &unit.random_type {
                Some(random_type) => kind.extend(random_type.own_types()),
                None => kind.extend([unit.widget.id]),
            }
        }
        types
    }

    /// Puts the land under a scenario, and all that the editor placed before what the scenario has.
    pub(crate) fn populate(&self, tables: &Tables, scenario: &mut Scenario) {
        let mut placer = Placer { tables, lacking: BTreeSet::new() };
        let (mut units, mut items, mut unrolled) = (Vec::new(), Vec::new(), 0);
        let rolls = RandomRolls::new(scenario.seed, &self.info.groups);
        for (number, unit) in self.units.iter().enumerate() {
            let result = unit.random_type.as_ref().map(|random_type| rolls.of(random_type, number));
            match result.unwrap_or(RollResult::Type(unit.widget.id)) {
                RollResult::Type(id) if placer.is_item(id, unit) => {
                    items.extend(placer.item(id, unit))
                }
                RollResult::Type(id) => {
                    let player = self.info.player(unit.owner).unwrap_or(Player::NEUTRAL_PASSIVE);
                    units.push(placer.unit(id, player, unit));
                }
                RollResult::AnyType => unrolled += 1,
                RollResult::Nothing => {}
            }
        }
        let (mut destructables, mut doodads) = (Vec::new(), Vec::new());
        for placed in &self.doodads {
            match placer.destructable(placed) {
                Some(destructable) => destructables.push(destructable),
                None => doodads.push(doodad(&placed.widget)),
            }
        }

        scenario.bounds = self.bounds();
        scenario.land = Some(Arc::new(Land { doodads, ..self.land.clone() }));
        scenario.terrain_grid = Some(self.terrain_grid.clone());
        scenario.units.splice(..0, units);
        scenario.items.splice(..0, items);
        scenario.destructables.splice(..0, destructables);
        scenario.weather.splice(..0, self.weather());
        scenario.forces.splice(..0, self.info.forces.iter().cloned());
        scenario.notices.extend(self.notices.iter().cloned().chain(placer.notice()));
        if unrolled > 0 {
            scenario.notices.push(format!(
                "units and items of any type of a level are left to the map's script: it has {unrolled}"
            ));
        }
    }

    fn weather(&self) -> impl Iterator<Item = Weather> {
        let [low, high] = self.bounds();
        let regions = self.regions.iter().map(|region| (region.weather, region.bounds));
        [(self.info.weather, [low, high])].into_iter().chain(regions).filter_map(
            move |(id, area)| {
                let bounds = area.map(|corner| corner.clamp(low, high));
                Some(Weather { art: id?.to_string(), bounds })
            },
        )
    }
}

/// The tables, and what they have turned out to lack.
struct Placer<'a> {
    tables: &'a Tables,
    lacking: BTreeSet<Rawcode>,
}

impl Placer<'_> {
    fn notes(&mut self, id: Rawcode, is_known: bool) -> bool {
        if !is_known {
            self.lacking.insert(id);
        }
        is_known
    }

    fn has_item(&mut self, id: Rawcode) -> bool {
        self.notes(id, self.tables.items.get(id).is_some())
    }

    fn is_item(&self, id: Rawcode, placed: &PlacedUnit) -> bool {
        match (self.tables.items.get(id), self.tables.units.get(UnitType(id))) {
            (Some(_), None) => true,
            (None, Some(_)) => false,
            _ => placed.seems_an_item(),
        }
    }

    fn item(&mut self, id: Rawcode, placed: &PlacedUnit) -> Option<ItemPlacement> {
        let at = placed.widget.at.truncate();
        let item = ItemPlacement { item_type: id, at, is_editors: true, ..Default::default() };
        self.has_item(id).then_some(item)
    }

    fn unit(&mut self, id: Rawcode, player: Player, placed: &PlacedUnit) -> Placement {
        let tables = self.tables;
        let row = tables.units.get(UnitType(id));
        let unit_type = if self.notes(id, row.is_some()) { UnitType(id) } else { UnitType::DUMMY };
        let is_hero = row.is_some_and(|row| row.hero.is_some());
        let mut unit = Placement {
            life_share: placed.life.filter(|&life| life < 100).map(|life| life as f32 / 100.0),
            mana: placed.mana.map(|mana| mana as f32),
            level: is_hero.then(|| placed.level.clamp(1, limits::LEVELS)),
            stock: row.filter(|row| is_mine(id, row)).map(|_| placed.gold.min(limits::GOLD)),
            ..placement(unit_type, player, &placed.widget)
        };
        let carried = placed.items.iter().copied().filter(|&item| self.has_item(item));
        unit.items = carried.take(limits::ITEM_SLOTS).collect();
        let mut seen = BTreeSet::new();
        for ability in placed.abilities.iter().filter(|ability| seen.insert(ability.alias)) {
            let alias = ability.alias;
            let is_learned =
                ability.level > 0 && self.notes(alias, tables.abilities.get(alias).is_some());
            if is_learned {
                unit.abilities.push((alias, ability.level.min(limits::LEVELS)));
            }
            let is_innate = row.is_some_and(|row| row.abilities.contains(&alias));
            if ability.autocasts && (is_learned || is_innate) {
                unit.autocast.push(alias);
            }
        }
        unit
    }

    /// `None` for a doodad.
    fn destructable(&mut self, placed: &PlacedDoodad) -> Option<Placement> {
        let Widget { id, scale, variation, .. } = placed.widget;
        let is_known = self.tables.destructables.get(UnitType(id)).is_some();
        if !is_known && placed.life.is_none() {
            return None;
        }
        let unit_type = if self.notes(id, is_known) { UnitType(id) } else { TREE };
        Some(Placement {
            life_share: placed.life.filter(|&life| life < 100).map(|life| f32::from(life) / 100.0),
            scale: Some(scale.x).filter(|&scale| scale > 0.0),
            variation,
            ..placement(unit_type, Player::NEUTRAL_PASSIVE, &placed.widget)
        })
    }

    fn notice(&self) -> Option<String> {
        Some(format!(
            "the data lacks {}, which the map places: such a unit is a dummy, a destructable \
             is a tree, and an item or ability is left out; give the game's folder with --data",
            some_of(&self.lacking)?
        ))
    }
}

fn placement(unit_type: UnitType, player: Player, widget: &Widget) -> Placement {
    let (positions, facing) = (vec![widget.at.truncate()], widget.facing);
    Placement { unit_type, player, positions, facing, is_editors: true, ..Placement::default() }
}

/// The host knows no ability, so a mine is told by its id, such as `ngol`, or by its model.
fn is_mine(id: Rawcode, row: &UnitRow) -> bool {
    let model = row.model.as_deref().unwrap_or_default().to_ascii_lowercase();
    id.to_string().ends_with("gol")
        || (row.traits.contains(Traits::STRUCTURE) && model.contains("mine"))
}

fn doodad(&Widget { id, variation, at, facing, scale }: &Widget) -> Doodad {
    let facing = Vec2::from_angle(facing);
    Doodad { kind: id.to_string(), model: None, variation, at, facing, scale }
}
