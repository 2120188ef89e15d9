//! Players, their fog and the time of day, for a script.

use ability_api::{Player, Rawcode, Relation};
use glam::Vec2;
use hotcast_model::PlayerReport;

use super::Prop;
use crate::events::script::ScriptApi;
use crate::world::{FogModifier, Players};

/// What a fog modifier makes of its area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FogState {
    /// It is seen, with nobody there.
    Visible,
    /// It is not seen, whoever is there.
    Hidden,
}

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
        self.0.world.players[to].eyes() & Players::bit(from) != 0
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
        if hour.is_finite() && pace.is_finite() {
            self.0.world.set_hour(hour, pace);
        }
    }

    /// Sets how fast the day goes from now on.
    pub fn set_day_pace(&mut self, pace: f32) {
        self.set_hour(self.0.rules.clock_hour(&self.0.world), pace);
    }

    /// Lifts the fog for all, or brings it back.
    pub fn set_fog(&mut self, is_on: bool) {
        self.0.world.fog.is_lifted = !is_on;
    }

    /// Has a player and its allies see, or not see, all that is within `radius` of a box with that centre
    /// and half size, until it is [removed](Self::remove_prop). Of several, the latest counts.
    pub fn add_fog_modifier(
        &mut self,
        player: Player,
        state: FogState,
        [at, half]: [Vec2; 2],
        radius: f32,
    ) -> Prop {
        let serial = self.0.world.next_serial();
        if at.is_finite() && half.is_finite() && radius.is_finite() {
            let (half, radius, shows) = (half.abs(), radius.max(0.0), state == FogState::Visible);
            self.0
                .world
                .fog
                .modifiers
                .insert(serial, FogModifier { player, shows, at, half, radius });
        }
        Prop(serial)
    }

    /// Whether a player can see a point.
    pub fn can_see_point(&mut self, player: Player, at: Vec2) -> bool {
        at.is_finite() && self.0.can_see_point(player, at)
    }
}
