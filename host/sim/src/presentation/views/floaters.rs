//! The numbers that rise from units as they are hurt and healed.

use ability_api::Player;
use hotcast_model::Floater;

use crate::Sim;

impl Sim {
    /// The latest changes of life: all of them, or those that one player can see.
    pub fn floaters(&self, viewer: Option<Player>) -> Vec<Floater> {
        let shown = self.stage.floaters.iter().filter(|(unit, floater)| {
            self.is_shown_at(viewer, self.world.units.find(*unit), floater.at.truncate())
        });
        shown.map(|&(_, floater)| floater).collect()
    }
}
