use std::collections::HashSet;

use hotcast_frame::{Figure, Frame, Id, Shape};
use hotcast_renderer::is_live_unit;

/// The units that take orders. The first is the leader, whose card is shown and who does the casting.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection(Vec<Id>);

impl Selection {
    pub(crate) fn ids(&self) -> &[Id] {
        &self.0
    }

    pub(super) fn leader(&self) -> Option<Id> {
        self.0.first().copied()
    }

    pub(super) fn replace<'a>(&mut self, units: impl IntoIterator<Item = &'a Figure>) {
        self.0.clear();
        self.add(units);
    }

    /// Appends those that are not selected yet: heroes first, then others with mana, and structures last.
    pub(super) fn add<'a>(&mut self, units: impl IntoIterator<Item = &'a Figure>) {
        let known: HashSet<Id> = self.0.iter().copied().collect();
        let mut new: Vec<_> = units.into_iter().filter(|unit| !known.contains(&unit.id)).collect();
        new.sort_by_key(|unit| {
            (unit.shape == Shape::Structure, unit.shape != Shape::Hero, unit.mana.is_none())
        });
        self.0.extend(new.iter().map(|unit| unit.id));
    }

    pub(super) fn toggle(&mut self, id: Id) {
        match self.0.iter().position(|&other| other == id) {
            Some(place) => _ = self.0.remove(place),
            None => self.0.push(id),
        }
    }

    pub(super) fn lead_with(&mut self, id: Id) {
        let place = self.0.iter().position(|&other| other == id);
        self.0.rotate_left(place.unwrap_or(0));
    }

    pub(super) fn rotate(&mut self) {
        if let Some(&second) = self.0.get(1) {
            self.lead_with(second);
        }
    }

    pub(super) fn keep_living(&mut self, frame: &Frame) {
        if !self.0.is_empty() {
            let units = frame.units.iter().filter(|figure| is_live_unit(figure));
            let living: HashSet<Id> = units.map(|unit| unit.id).collect();
            self.0.retain(|id| living.contains(id));
        }
    }
}
