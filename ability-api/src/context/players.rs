use crate::abi::types::PlayerNumber;
use crate::{Context, Player, Rawcode, Relation, Units};

/// # Players and the time of day
///
/// ```
/// # use ability_api::prelude::*;
/// /// Picks up to 40 gold from the target's owner.
/// fn cast(cx: &mut Context, target: Unit) {
///     let Some(victim) = cx.owner(target) else { return };
///     let taken = cx.gold(victim).min(40);
///     cx.set_gold(victim, cx.gold(victim) - taken);
///     cx.earn_gold(taken as i32);
/// }
/// ```
impl Context {
    /// A player's living units, wherever they are. Hidden ones are among them.
    pub fn units_of(&self, player: Player) -> Units {
        self.found(self.host.search_owned(player))
    }

    /// A player's gold.
    pub fn gold(&self, player: Player) -> u32 {
        self.host.player_number(player, PlayerNumber::Gold.code())
    }

    /// Sets a player's gold.
    pub fn set_gold(&mut self, player: Player, gold: u32) {
        self.host.set_player_number(player, PlayerNumber::Gold.code(), gold);
    }

    /// A player's lumber.
    pub fn lumber(&self, player: Player) -> u32 {
        self.host.player_number(player, PlayerNumber::Lumber.code())
    }

    /// Sets a player's lumber.
    pub fn set_lumber(&mut self, player: Player, lumber: u32) {
        self.host.set_player_number(player, PlayerNumber::Lumber.code(), lumber);
    }

    /// The food that a player's living units use.
    pub fn food_used(&self, player: Player) -> u32 {
        self.host.player_number(player, PlayerNumber::FoodUsed.code())
    }

    /// The food that a player's living units make.
    pub fn food_cap(&self, player: Player) -> u32 {
        self.host.player_number(player, PlayerNumber::FoodCap.code())
    }

    /// Sets whether a player's units pay their killers. At first only creeps do.
    pub fn set_gives_bounty(&mut self, player: Player, gives: bool) {
        self.host.set_player_number(player, PlayerNumber::GivesBounty.code(), gives.into());
    }

    /// How `from` regards the units of `to`.
    pub fn relation_between(&self, from: Player, to: Player) -> Relation {
        Relation::from_code(self.host.relation(from, to))
    }

    /// Sets how `from` regards the units of `to`, and not the other way round. A player stays its own.
    pub fn set_relation(&mut self, from: Player, to: Player, relation: Relation) {
        self.host.set_relation(from, to, relation.code());
    }

    /// Sets whether `to` sees all that `from` does, whatever their relation.
    pub fn share_vision(&mut self, from: Player, to: Player, is_shared: bool) {
        self.host.share_vision(from, to, is_shared);
    }

    /// Lets a player's units cast an alias, or forbids it. Items and passives work either way.
    pub fn set_available(&mut self, player: Player, alias: Rawcode, is_available: bool) {
        self.host.set_available(player, alias, is_available);
    }

    /// The hour of the day.
    pub fn hour(&self) -> f32 {
        self.host.hour()
    }

    /// Sets the hour of the day.
    pub fn set_hour(&mut self, hour: f32) {
        self.host.set_hour(hour);
    }

    /// Sets how fast the day goes from now on: 1 is usual, and 0 stops it.
    pub fn set_day_pace(&mut self, pace: f32) {
        self.host.set_day_pace(pace);
    }

    /// From a status or task: until that ends it is this hour, while the clock runs on unseen. The newest counts.
    pub fn hold_hour(&mut self, hour: f32) {
        self.host.hold_hour(hour);
    }
}
