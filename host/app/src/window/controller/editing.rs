//! Building a fight: moving, copying and changing the selection, and keeping the result.

use glam::Vec2;
use hotcast_frame::{Figure, Id};
use hotcast_model::{NewUnit, UnitEdit};
use hotcast_renderer::{Mark, is_live_unit};

use super::{Controller, Tool};
use crate::live::{Control, MapChoice, SaveFightOptions, View};
use crate::showcases::Showcase;

/// The gap between a group and its copy.
const COPY_GAP: f32 = 40.0;
/// How many places are tried for a copy, in each direction.
const COPY_PLACES: u8 = 12;
/// How far from the click a spawned unit may stand, if the place was taken.
const SPAWN_REACH: f32 = 250.0;
/// In a lower window, a second tool would leave no room for the palette's list.
const TWO_TOOLS_HEIGHT: f32 = 700.0;

impl Controller {
    /// How the fight is to be kept, while its file is being asked for.
    pub(crate) fn naming(&self) -> Option<&SaveFightOptions> {
        self.naming.as_ref()
    }

    pub(super) fn keep(&mut self, keeping: SaveFightOptions) {
        self.naming = None;
        if keeping.file.is_some() || self.view.map.takes_fights {
            self.controls.push(Control::Keep(keeping));
        } else {
            self.naming = Some(keeping);
        }
    }

    pub(super) fn new_map(&mut self) {
        self.controls.push(Control::Open(MapChoice::Showcase(Showcase::EMPTY)));
        let inspector = Some(Tool::Inspector).filter(|_| self.size.y >= TWO_TOOLS_HEIGHT);
        self.open_tools([Tool::Palette].into_iter().chain(inspector).collect());
    }

    /// Selects the unit that was just spawned once the next view has it, unless that would interrupt aiming.
    pub(super) fn select_spawned(&mut self, next: &View) {
        let Some(at) = self.spawned_at else { return };
        let is_new = |id| self.view.frame.units.iter().all(|known| known.id != id);
        let mut near =
            next.frame.units.iter().filter(|it| it.at.truncate().distance(at) <= SPAWN_REACH);
        if let Some(unit) = near.find(|unit| is_new(unit.id)) {
            self.spawned_at = None;
            if self.aiming.is_none() {
                self.reselect(|selection| selection.replace([unit]));
            }
        }
    }

    pub(super) fn edit_selection(&mut self, edit: &UnitEdit) {
        self.edit(self.selection.ids().iter().map(|&id| (id, edit.clone())).collect());
    }

    /// The copies stand as the originals do, in the nearest free row to the south or north.
    pub(super) fn duplicate_selection(&mut self) {
        let units = self.figures(self.selection.ids());
        let edge = |side: f32| {
            units.iter().map(|unit| unit.at.y * side + unit.radius).fold(f32::MIN, f32::max)
        };
        let stride = Vec2::Y * (edge(1.0) + edge(-1.0) + COPY_GAP).round();
        let ([low, high], others) =
            (self.view.frame.bounds, self.view.frame.units.iter().filter(|it| is_live_unit(it)));
        let is_free = |&offset: &Vec2| {
            units.iter().all(|unit| {
                let at = unit.at.truncate() + offset;
                at == at.max(low).min(high)
                    && others
                        .clone()
                        .all(|it| it.at.truncate().distance(at) >= it.radius + unit.radius)
            })
        };
        let mut offsets =
            (1..=COPY_PLACES).flat_map(|row| [-stride, stride].map(|way| way * f32::from(row)));
        let offset = offsets.find(is_free).unwrap_or(-stride);
        // The engine knows the original by its figure.
        let new = Some(NewUnit::CopyOf(String::new()));
        let copy = |unit: &&Figure| {
            (unit.id, UnitEdit { new: new.clone(), ..put_at(unit.at.truncate() + offset) })
        };
        self.edit(units.iter().map(copy).collect());
    }

    /// Moves a unit, and with it the rest of the selection if it is part of that.
    pub(super) fn drop_units(&mut self, held: Id, offset: Vec2) {
        let moved = self
            .carried(held)
            .into_iter()
            .map(|unit| (unit.id, put_at(unit.at.truncate() + offset)));
        self.edit(moved.collect());
    }

    /// Where the units that are being dragged would land.
    pub(super) fn drag_marks(&self) -> Vec<Mark> {
        let Some((held, offset)) = self.dragged_unit() else { return Vec::new() };
        let mark = |unit: &Figure| Mark::Area {
            at: unit.at.truncate() + offset,
            radius: unit.radius + COPY_GAP / 2.0,
        };
        self.carried(held).into_iter().map(mark).collect()
    }

    fn carried(&self, held: Id) -> Vec<&Figure> {
        if self.selection.ids().contains(&held) {
            self.figures(self.selection.ids())
        } else {
            self.figures(&[held])
        }
    }

    fn figures(&self, ids: &[Id]) -> Vec<&Figure> {
        let ids = std::collections::HashSet::<&Id>::from_iter(ids);
        self.view.frame.units.iter().filter(|unit| ids.contains(&unit.id)).collect()
    }

    fn edit(&mut self, edits: Vec<(Id, UnitEdit)>) {
        if !edits.is_empty() {
            self.controls.push(Control::Edit(edits));
        }
    }
}

/// On whole numbers, which read well in a map.
fn put_at(at: Vec2) -> UnitEdit {
    UnitEdit { at: Some(at.round()), ..UnitEdit::default() }
}
