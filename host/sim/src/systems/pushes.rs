//! Moving the units that are being pushed, before anybody walks.

use ability_api::Unit;
use smallvec::SmallVec;

use crate::Sim;

impl Sim {
    pub(crate) fn run_pushes(&mut self) {
        for unit in SmallVec::<[Unit; 32]>::from_iter(self.world.pushes.keys().copied()) {
            if let Some(ix) = self.world.units.find_living(unit) {
                self.advance_push(ix);
                self.settle();
            }
        }
    }
}
