//! The factor on the life of all a player's units.

use ability_api::Player;

use crate::Sim;

impl Sim {
    /// Each unit keeps its share of life.
    pub(crate) fn set_life_handicap(&mut self, player: Player, factor: f32) {
        self.world.players[player].handicaps.life = factor;
        let units = &self.world.units;
        for ix in Vec::from_iter(units.present().filter(|&ix| units.bodies[ix].owner == player)) {
            self.update_stats(ix);
        }
    }
}
