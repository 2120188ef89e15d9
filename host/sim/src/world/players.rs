//! Who is on whose side, and what they own.

use std::collections::BTreeSet;

use ability_api::{Player, Rawcode, Relation};
use hotcast_model::Force;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Players([PlayerState; Player::COUNT]);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayerState {
    /// One bit for each player; its own is set.
    pub(crate) allies: u32,
    pub(crate) enemies: u32,
    /// Those whose vision the map or its script has had a say on, allies or not.
    vision_stated: u32,
    /// Those of them who keep it to themselves.
    vision_withheld: u32,
    /// Whether it has ever owned a unit, and so is listed in reports.
    pub(crate) has_played: bool,
    pub(crate) gold: i32,
    pub(crate) lumber: i32,
    /// Whether its units pay their killers, if a script has said.
    pub(crate) gives_bounty: Option<bool>,
    /// The aliases that a script forbids its units to cast.
    pub(crate) withheld: BTreeSet<Rawcode>,
    pub(crate) handicaps: Handicaps,
}

/// The factors on what a player's units have.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Handicaps {
    /// On their maximum life.
    pub(crate) life: f32,
    /// On the experience that its heroes earn by kills.
    pub(crate) experience: f32,
}

impl Default for Handicaps {
    fn default() -> Self {
        Self { life: 1.0, experience: 1.0 }
    }
}

impl PlayerState {
    /// One bit for each player whose vision it has; its own is set.
    #[inline]
    pub(crate) fn eyes(&self) -> u32 {
        (self.allies | self.vision_stated) & !self.vision_withheld
    }

    /// Gives it another player's vision, or takes that away.
    pub(crate) fn set_eyes(&mut self, of: Player, is_shared: bool) {
        let bit = Players::bit(of);
        self.vision_stated |= bit;
        self.vision_withheld = self.vision_withheld & !bit | if is_shared { 0 } else { bit };
    }

    pub(crate) fn set_resources(&mut self, gold: i32, lumber: i32) {
        (self.gold, self.lumber, self.has_played) = (gold.max(0), lumber.max(0), true);
    }

    /// Lets its units cast an alias, or forbids it.
    pub(crate) fn set_available(&mut self, alias: Rawcode, is_available: bool) {
        _ = if is_available { self.withheld.remove(&alias) } else { self.withheld.insert(alias) };
    }

    /// Adds resources, or takes them as far as there are any.
    pub(crate) fn earn(&mut self, gold: i32, lumber: i32) {
        self.gold = self.gold.saturating_add(gold).max(0);
        self.lumber = self.lumber.saturating_add(lumber).max(0);
    }
}

const _: () = assert!(Player::COUNT < u32::BITS as usize, "sets of players need a wider integer");

impl Players {
    #[inline]
    pub(crate) fn bit(player: Player) -> u32 {
        1 << player.number()
    }

    pub(crate) fn all() -> impl Iterator<Item = Player> {
        (0..).map_while(Player::new)
    }

    pub(crate) fn new(forces: &[Force]) -> Self {
        let peaceful = Self::bit(Player::NEUTRAL_PASSIVE) | Self::bit(Player::NEUTRAL_EXTRA);
        let everyone = (1 << Player::COUNT) - 1;
        let mut players = Self::default();
        for player in Self::all() {
            let fellows = |is_marked: fn(&Force) -> bool| {
                let own = forces.iter().filter(|force| force.players.contains(&player));
                let members = own.filter(|force| is_marked(force)).flat_map(|force| &force.players);
                members.fold(Self::bit(player), |bits, &member| bits | Self::bit(member))
            };
            let (allies, eyes) =
                (fellows(|force| force.is_allied), fellows(|force| force.shares_vision));
            for other in Self::all().filter(|&other| (allies ^ eyes) & Self::bit(other) != 0) {
                players[player].set_eyes(other, eyes & Self::bit(other) != 0);
            }
            let fights = Self::bit(player) & peaceful == 0 && player != Player::NEUTRAL_VICTIM;
            players[player].allies = allies;
            players[player].enemies = if fights { everyone & !allies & !peaceful } else { 0 };
        }
        players
    }

    /// Whether `to` sees what `from` does.
    pub(crate) fn shares_vision(&self, from: Player, to: Player) -> bool {
        self[to].eyes() & Self::bit(from) != 0
    }

    /// Sets whether `to` sees all that `from` does. A player keeps its own sight.
    pub(crate) fn share_vision(&mut self, from: Player, to: Player, is_shared: bool) {
        if from != to {
            self[to].set_eyes(from, is_shared);
        }
    }

    /// How `from` regards the units of `to`.
    #[inline]
    pub(crate) fn relation(&self, from: Player, to: Player) -> Relation {
        if self[from].enemies & Self::bit(to) != 0 {
            Relation::Enemy
        } else if from == to {
            Relation::Own
        } else if self[from].allies & Self::bit(to) != 0 {
            Relation::Ally
        } else {
            Relation::Neutral
        }
    }
}

impl std::ops::Index<Player> for Players {
    type Output = PlayerState;

    #[inline]
    fn index(&self, player: Player) -> &PlayerState {
        &self.0[usize::from(player.number())]
    }
}

impl std::ops::IndexMut<Player> for Players {
    fn index_mut(&mut self, player: Player) -> &mut PlayerState {
        &mut self.0[usize::from(player.number())]
    }
}
