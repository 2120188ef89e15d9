//! Noting the numbers that rise from units as they are hurt and healed.

use ability_api::Millis;
use hotcast_model::Floater;

use crate::Sim;
use crate::world::UnitIx;

/// More than this could not be read.
const MOST: usize = 256;
/// Changes of one kind that come closer together than this are shown as their sum.
const TOGETHER: Millis = Millis(200);

impl Sim {
    pub(crate) fn add_floater(&mut self, ix: UnitIx, height: f32, amount: f32, is_attack: bool) {
        let (unit, time) = (self.world.units.handle(ix), self.world.now);
        let at = self.world.units.bodies[ix].at.extend(height);
        let floaters = &mut self.stage.floaters;
        let mut recent =
            floaters.iter_mut().rev().take_while(|(_, last)| last.time + TOGETHER > time);
        let kind = (amount > 0.0, is_attack);
        match recent.find(|(on, last)| *on == unit && (last.amount > 0.0, last.is_attack) == kind) {
            Some((_, last)) => last.amount += amount,
            None => floaters.push_back((unit, Floater { at, amount, is_attack, time })),
        }
        if floaters.len() > MOST {
            floaters.pop_front();
        }
    }
}
