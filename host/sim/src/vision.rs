//! What each player can see. It is worked out when it is asked, from where units are, so there is no
//! map of the fog to keep up.

use ability_api::{Conditions, Place, Player, Traits};
use glam::Vec2;
use hotcast_frame::Sight;
use serde::{Deserialize, Serialize};

use crate::Sim;
use crate::packs::to_vec;
use crate::world::{Gait, InstanceId, Players, Stats, UnitIx};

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
        let is_in_sight = self.scripted_sight(player, body.at).unwrap_or_else(|| {
            hint.is_some_and(|hint| units.is_alive(hint) && self.is_in_sight_of(hint, body.at))
                || self.gives_itself_away(target, player)
                || self.is_watched_by(player, body.at)
        });
        is_in_sight
            && (!stats.conditions.contains(Conditions::INVISIBLE)
                || self.has_true_sight(player, body.at))
    }

    pub(crate) fn can_see_point(&self, player: Player, at: Vec2) -> bool {
        self.scripted_sight(player, at).unwrap_or_else(|| self.is_watched_by(player, at))
    }

    /// Whether a player sees a point, if a script has settled that.
    #[inline]
    fn scripted_sight(&self, player: Player, at: Vec2) -> Option<bool> {
        let fog = Some(&self.world.fog).filter(|fog| !fog.is_plain())?;
        fog.verdict(self.world.players[player].allies, at)
    }

    /// On a relief, a unit is seen by the side that it is attacking. Otherwise nobody could answer from below.
    fn gives_itself_away(&self, ix: UnitIx, player: Player) -> bool {
        let (units, allies) = (&self.world.units, self.world.players[player].allies);
        self.world.relief.is_some()
            && units.is_alive(ix)
            && units.bodies[ix].gait == Gait::Fighting
            && (units.minds[ix].foe.and_then(|foe| units.find(foe)))
                .is_some_and(|foe| allies & Players::bit(units.bodies[foe].owner) != 0)
    }

    fn is_watched_by(&self, player: Player, at: Vec2) -> bool {
        self.is_revealed(player, at, false)
            || self.any_ally(player, at, self.keenest.sight, |ix| self.is_in_sight_of(ix, at))
    }

    #[inline]
    fn is_in_sight_of(&self, ix: UnitIx, at: Vec2) -> bool {
        let sight = self.world.units.stats[ix].sight;
        let from = self.world.units.bodies[ix].at;
        let squared = from.distance_squared(at);
        let [by_day, by_night] = sight.map(|radius| squared <= radius * radius);
        let is_near =
            if by_day == by_night || !self.rules.is_night(&self.world) { by_day } else { by_night };
        let relief = self.world.relief.as_ref();
        is_near && !relief.is_some_and(|relief| relief.rises_above(self.eye_level(ix), from, at))
    }

    /// The highest cliff level that a unit sees onto and across.
    #[inline]
    fn eye_level(&self, ix: UnitIx) -> u8 {
        let units = &self.world.units;
        let relief = self.world.relief.as_ref().filter(|_| !units.stats[ix].flies);
        relief.map_or(u8::MAX, |relief| relief.level_at(units.bodies[ix].at))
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

    /// The areas in which a player can see.
    pub(crate) fn sight_of(&self, player: Player) -> Vec<Sight> {
        let (units, allies) = (&self.world.units, self.world.players[player].allies);
        let time = usize::from(self.rules.is_night(&self.world));
        let eyes = units
            .indices()
            .filter(|&ix| units.is_alive(ix) && allies & Players::bit(units.bodies[ix].owner) != 0);
        let seen = eyes.map(|ix| Sight {
            level: self.eye_level(ix),
            ..Sight::round(units.bodies[ix].at, units.stats[ix].sight[time])
        });
        let revealed = self.reveals_to(player).map(|(at, reveal)| Sight::round(at, reveal.radius));
        let scripted = self.world.fog.sights(allies, self.world.bounds);
        seen.chain(revealed).chain(scripted).filter(|sight| sight.radius > 0.0).collect()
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
