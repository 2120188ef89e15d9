//! Players, their fog and the time of day, for a script.

use ability_api::{Player, Rawcode, Relation};
use glam::Vec2;
use hotcast_model::PlayerReport;

use crate::events::script::ScriptApi;

/// A factor on what a player's units have. Each starts at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    /// On their maximum life.
    Life,
    /// On the experience that its heroes earn by kills.
    Experience,
}

/// The largest factor that a handicap can be.
const LARGEST_HANDICAP: f32 = 10_000.0;

impl ScriptApi<'_> {
    /// How `from` regards the units of `to`.
    pub fn relation(&self, from: Player, to: Player) -> Relation {
        self.0.world.players.relation(from, to)
    }

    /// Changes that, one way only. A player stays its own.
    pub fn set_relation(&mut self, from: Player, to: Player, relation: Relation) {
        self.0.set_relation(from, to, relation);
    }

    /// Whether `to` sees all that `from` does. Allies do, unless that has been [set](Self::share_vision).
    pub fn shares_vision(&self, from: Player, to: Player) -> bool {
        self.0.world.players.shares_vision(from, to)
    }

    /// Sets that, one way only, whatever their relation is or becomes. A player keeps its own.
    pub fn share_vision(&mut self, from: Player, to: Player, is_shared: bool) {
        self.0.world.players.share_vision(from, to, is_shared);
    }

    /// A player's gold and lumber.
    pub fn resources(&self, player: Player) -> [i32; 2] {
        let side = &self.0.world.players[player];
        [side.gold, side.lumber]
    }

    /// Sets them.
    pub fn set_resources(&mut self, player: Player, [gold, lumber]: [i32; 2]) {
        self.0.world.players[player].set_resources(gold, lumber);
    }

    /// A player's resources with its food, which takes a count of its units.
    pub fn census(&self, player: Player) -> PlayerReport {
        self.0.player_report(player)
    }

    /// Sets whether a player's units pay their killers. At first only creeps do.
    pub fn set_gives_bounty(&mut self, player: Player, gives: bool) {
        self.0.world.players[player].gives_bounty = Some(gives);
    }

    /// One of a player's handicaps.
    pub fn handicap(&self, player: Player, which: Handicap) -> f32 {
        let handicaps = self.0.world.players[player].handicaps;
        match which {
            Handicap::Life => handicaps.life,
            Handicap::Experience => handicaps.experience,
        }
    }

    /// Sets it, for the units that the player has and will have.
    pub fn set_handicap(&mut self, player: Player, which: Handicap, factor: f32) {
        if !factor.is_finite() {
            return;
        }
        let factor = factor.clamp(0.0, LARGEST_HANDICAP);
        match which {
            Handicap::Life => self.0.set_life_handicap(player, factor),
            Handicap::Experience => self.0.world.players[player].handicaps.experience = factor,
        }
    }

    /// Lets a player's units cast an alias, or forbids it. Items and passives work either way.
    pub fn set_available(&mut self, player: Player, alias: Rawcode, is_available: bool) {
        self.0.world.players[player].set_available(alias, is_available);
    }

    /// The hour of the day.
    pub fn hour(&self) -> f32 {
        self.0.rules.hour(&self.0.world)
    }

    /// Sets the hour, and how fast it goes from now on: 1 is usual, and 0 stops it.
    pub fn set_hour(&mut self, hour: f32, pace: f32) {
        self.0.world.set_hour(hour, pace);
    }

    /// Sets how fast the day goes from now on.
    pub fn set_day_pace(&mut self, pace: f32) {
        self.set_hour(self.0.rules.clock_hour(&self.0.world), pace);
    }

    /// Whether a player can see a point.
    pub fn can_see_point(&mut self, player: Player, at: Vec2) -> bool {
        at.is_finite() && self.0.can_see_point(player, at)
    }
}
