use std::collections::HashMap;

use hotcast_frame::{Figure, Id};

/// Finds a frame's figures by id.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Roster<'a> {
    figures: &'a [Figure],
    places: &'a HashMap<Id, usize>,
}

impl<'a> Roster<'a> {
    pub(crate) fn get(self, id: Id) -> Option<&'a Figure> {
        self.places.get(&id).map(|&place| &self.figures[place])
    }
}

/// The table behind a [`Roster`], which is rebuilt only when figures come or go.
#[derive(Debug, Default)]
pub(crate) struct RosterIndex {
    ids: Vec<Id>,
    places: HashMap<Id, usize>,
}

impl RosterIndex {
    pub(crate) fn of<'a>(&'a mut self, figures: &'a [Figure]) -> Roster<'a> {
        let ids = figures.iter().map(|figure| figure.id);
        if !ids.clone().eq(self.ids.iter().copied()) {
            self.ids.clear();
            self.ids.extend(ids.clone());
            self.places.clear();
            self.places.extend(ids.zip(0..));
        }
        Roster { figures, places: &self.places }
    }
}
