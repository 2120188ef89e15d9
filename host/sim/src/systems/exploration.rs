//! Noting the ground that players see, for a script to ask about and for its lifting of the fog.

use ability_api::Millis;
use hotcast_frame::Sight;

use crate::Sim;
use crate::world::{FogArea, Players};

/// How often each player's sight is noted. They take turns, so that no tick does it for all.
const PERIOD: Millis = Millis(400);

impl Sim {
    pub(crate) fn explore(&mut self) {
        if self.scripting.interpreter.is_none() {
            return;
        }
        let step = self.world.step.0.max(1);
        let (tick, turns) = (self.world.now.0 / step, (PERIOD.0 / step).max(1));
        let is_due = |number: u8| tick == 0 || u32::from(number) % turns == tick % turns;
        for player in Players::all().filter(|player| is_due(player.number())) {
            for Sight { at, half, radius, level } in self.sight_of(player) {
                let world = &mut self.world;
                let terrain_grid = world.terrain_grid.as_deref();
                let is_low = |point| {
                    terrain_grid.is_none_or(|terrain_grid| terrain_grid.level_at(point) <= level)
                };
                let explored = world.fog.explored.entry(player).or_default();
                explored.set(world.bounds, FogArea { at, half, radius }, true, is_low);
            }
        }
    }
}
