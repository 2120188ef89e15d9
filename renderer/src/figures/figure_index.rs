use hotcast_frame::{Figure, Id};
use rustc_hash::FxHashMap;

/// Finds a frame's figures by id. It is rebuilt only when figures come or go.
#[derive(Debug, Default)]
pub(crate) struct FigureIndex {
    ids: Vec<Id>,
    places: FxHashMap<Id, usize>,
}

impl FigureIndex {
    pub(crate) fn update(&mut self, figures: &[Figure]) {
        let ids = figures.iter().map(|figure| figure.id);
        if !ids.clone().eq(self.ids.iter().copied()) {
            self.ids.clear();
            self.ids.extend(ids.clone());
            self.places.clear();
            self.places.extend(ids.zip(0..));
        }
    }

    /// A figure's index in the list that was last given.
    pub(crate) fn place_of(&self, id: Id) -> Option<usize> {
        self.places.get(&id).copied()
    }
}
