//! What each player can see. It is worked out when it is asked, from where units are, so there is no
//! map of the fog to keep up.

use ability_api::{Conditions, Place, Player, Traits};
use glam::Vec2;
use hotcast_frame::Sight;
use serde::{Deserialize, Serialize};

use crate::Sim;
use crate::packs::to_vec;
use crate::world::{InstanceId, Players, Stats, UnitIx};

/// An area that a status or task shows to a player.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Reveal {
    pub(crate) owner: InstanceId,

    pub(crate) at: Place,
    pub(crate) radius: f32,
    pub(crate) true_sight: bool,
}

/// At least as far as any unit sees, which bounds the search for one that sees a given point.
#[derive(Default)]
pub(crate) struct Keenest {
    sight: f32,
    true_sight: f32,
}

impl Keenest {
    pub(crate) fn include(&mut self, stats: &Stats) {
        self.sight = self.sight.max(stats.sight[0]).max(stats.sight[1]);
        self.true_sight = self.true_sight.max(stats.true_sight);
    }
}

/// These need the grids to be fresh, as they are between ticks and during movement.
impl Sim {
    /// Whether a player can see a unit. `hint` is a unit of theirs that may well see it, which saves a search.
    #[inline]
    pub(crate) fn can_see(&self, player: Player, target: UnitIx, hint: Option<UnitIx>) -> bool {
        let units = &self.world.units;
        let (body, stats) = (&units.bodies[target], &units.stats[target]);
        if self.world.players[player].allies & Players::bit(body.owner) != 0 {
            return true;
        }
        // What is nowhere is not invisible, so true sight does not find it.
        if !units.is_somewhere(target) {
            return false;
        }
        // The lie of the land is known to all.
        if stats.traits.intersects(Traits::DESTRUCTABLE) {
            return true;
        }
        let is_in_sight = hint
            .is_some_and(|hint| units.is_alive(hint) && self.is_in_sight_of(hint, body.at))
            || self.can_see_point(player, body.at);
        is_in_sight
            && (!stats.conditions.contains(Conditions::INVISIBLE)
                || self.has_true_sight(player, body.at))
    }

    pub(crate) fn can_see_point(&self, player: Player, at: Vec2) -> bool {
        self.is_revealed(player, at, false)
            || self.any_ally(player, at, self.keenest.sight, |ix| self.is_in_sight_of(ix, at))
    }

    #[inline]
    fn is_in_sight_of(&self, ix: UnitIx, at: Vec2) -> bool {
        let sight = self.world.units.stats[ix].sight;
        let squared = self.world.units.bodies[ix].at.distance_squared(at);
        let [by_day, by_night] = sight.map(|radius| squared <= radius * radius);
        if by_day == by_night || !self.rules.is_night(&self.world) { by_day } else { by_night }
    }

    fn has_true_sight(&self, player: Player, at: Vec2) -> bool {
        let units = &self.world.units;
        let detects = |ix: UnitIx| {
            let radius = units.stats[ix].true_sight;
            radius > 0.0 && units.bodies[ix].at.distance_squared(at) <= radius * radius
        };
        self.is_revealed(player, at, true)
            || (self.keenest.true_sight > 0.0
                && self.any_ally(player, at, self.keenest.true_sight, detects))
    }

    fn is_revealed(&self, player: Player, at: Vec2, needs_true_sight: bool) -> bool {
        self.reveals_to(player).any(|(centre, reveal)| {
            (reveal.true_sight || !needs_true_sight)
                && centre.distance_squared(at) <= reveal.radius * reveal.radius
        })
    }

    /// The reveals that a player shares in, each with its centre.
    fn reveals_to(&self, player: Player) -> impl Iterator<Item = (Vec2, &Reveal)> {
        let (world, allies) = (&self.world, self.world.players[player].allies);
        let shared = world.reveals.iter().filter(move |&(&to, _)| allies & Players::bit(to) != 0);
        shared.flat_map(|(_, reveals)| reveals).filter_map(|reveal| {
            world.instances.get(reveal.owner).filter(|owner| !world.is_dormant(owner.kind))?;
            let centre = match reveal.at {
                Place::Point(point) => to_vec(point),
                Place::Unit(unit) => world.units.bodies[world.units.find(unit)?].at,
            };
            Some((centre, reveal))
        })
    }

    /// The circles in which a player can see.
    pub(crate) fn sight_of(&self, player: Player) -> Vec<Sight> {
        let (units, allies) = (&self.world.units, self.world.players[player].allies);
        let time = usize::from(self.rules.is_night(&self.world));
        let eyes = units
            .indices()
            .filter(|&ix| units.is_alive(ix) && allies & Players::bit(units.bodies[ix].owner) != 0);
        let seen = eyes.map(|ix| Sight::round(units.bodies[ix].at, units.stats[ix].sight[time]));
        let revealed = self.reveals_to(player).map(|(at, reveal)| Sight::round(at, reveal.radius));
        seen.chain(revealed).filter(|sight| sight.radius > 0.0).collect()
    }

    /// Whether any living unit of the player's side within `radius` passes the test.
    fn any_ally(
        &self,
        player: Player,
        at: Vec2,
        radius: f32,
        test: impl Fn(UnitIx) -> bool,
    ) -> bool {
        let allies = self.world.players[player].allies;
        // Nothing can be nearer than minus infinity, so the search ends at the first that passes.
        let measure =
            |ix| (self.world.units.is_somewhere(ix) && test(ix)).then_some(f32::NEG_INFINITY);
        [&self.space.mobile, &self.space.fixed]
            .into_iter()
            .any(|grid| grid.nearest(at, 0.0, radius, allies, measure).is_some())
    }
}
