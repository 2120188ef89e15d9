//! What each player can see. It is worked out when it is asked, from where units are, so there is no
//! map of the fog to keep up.

use std::cell::Cell;

use ability_api::{Conditions, Place, Player, Traits, Unit};
use glam::{UVec2, Vec2};
use hotcast_frame::Sight;
use rustc_hash::FxHashMap;

use crate::Sim;
use crate::world::{Gait, Players, Reveal, Stats, UnitIx, to_vec};

/// The side of the squares of ground for which a lookout searches.
const SQUARE: f32 = 192.0;

/// At least as far as any unit sees, which bounds the search for one that sees a given point.
#[derive(Default)]
pub(crate) struct MaxSightRange {
    sight: f32,
    true_sight: f32,
    /// Whom the last search found. Neighbours are asked about in turn, so it often answers the next.
    latest: Cell<Option<Unit>>,
}

impl MaxSightRange {
    pub(super) fn include(&mut self, stats: &Stats) {
        self.sight = self.sight.max(stats.sight[0]).max(stats.sight[1]);
        self.true_sight = self.true_sight.max(stats.true_sight);
    }
}

impl Sim {
    /// Whether a player can see a unit. `hint` is a unit of theirs that may well see it, which saves a search.
    #[inline]
    pub(crate) fn can_see(&self, player: Player, target: UnitIx, hint: Option<UnitIx>) -> bool {
        self.can_see_if(player, target, |at| {
            hint.is_some_and(|hint| {
                self.world.units.is_alive(hint) && self.is_in_sight_of(hint, at)
            }) || self.is_watched_by(player, at)
        })
    }

    /// [`can_see`](Self::can_see), for asking about every unit. A search that finds nobody is the dearest, and
    /// there is at most one for each square of ground.
    pub(crate) fn lookout(&self, player: Player) -> impl FnMut(UnitIx) -> bool {
        let corner = self.world.bounds[0];
        let reach = self.max_sight.sight + SQUARE * std::f32::consts::FRAC_1_SQRT_2;
        // For each square in which a search has failed, all who might see into it.
        let mut nearby = FxHashMap::<UVec2, Vec<UnitIx>>::default();
        let mut is_in_sight = move |at: Vec2| {
            let sees = |ix| self.is_in_sight_of(ix, at);
            let square = ((at - corner) / SQUARE).as_uvec2();
            if let Some(allies) = nearby.get(&square) {
                return allies.iter().copied().any(sees);
            }
            let (middle, mut allies) = (corner + (square.as_vec2() + 0.5) * SQUARE, Vec::new());
            let is_seen = self.any_ally(player, middle, reach, |ix| {
                sees(ix) || {
                    allies.push(ix);
                    false
                }
            });
            if !is_seen {
                nearby.insert(square, allies);
            }
            is_seen
        };
        move |target| {
            self.can_see_if(player, target, |at| {
                is_in_sight(at) || self.is_revealed(player, at, false)
            })
        }
    }

    /// `is_watched` says whether any of the player's units or spells sees a point.
    #[inline]
    fn can_see_if(
        &self,
        player: Player,
        target: UnitIx,
        is_watched: impl FnOnce(Vec2) -> bool,
    ) -> bool {
        let units = &self.world.units;
        let (body, stats) = (&units.bodies[target], &units.stats[target]);
        if self.world.players[player].eyes() & Players::bit(body.owner) != 0 {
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
        let is_in_sight = (self.scripted_sight(player, body.at))
            .unwrap_or_else(|| is_watched(body.at) || self.gives_itself_away(target, player));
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
        if self.world.fog.is_plain() { None } else { self.world.fog_verdict(player, at) }
    }

    /// On a Warcraft III map, a unit is seen by the side that it is attacking. Otherwise nobody could answer from below.
    fn gives_itself_away(&self, ix: UnitIx, player: Player) -> bool {
        let (units, eyes) = (&self.world.units, self.world.players[player].eyes());
        self.world.terrain_grid.is_some()
            && units.is_alive(ix)
            && units.bodies[ix].gait == Gait::Fighting
            && (units.orders[ix].foe.and_then(|foe| units.find(foe)))
                .is_some_and(|foe| eyes & Players::bit(units.bodies[foe].owner) != 0)
    }

    fn is_watched_by(&self, player: Player, at: Vec2) -> bool {
        self.is_revealed(player, at, false)
            || self.any_ally(player, at, self.max_sight.sight, |ix| self.is_in_sight_of(ix, at))
    }

    #[inline]
    fn is_in_sight_of(&self, ix: UnitIx, at: Vec2) -> bool {
        let sight = self.world.units.stats[ix].sight;
        let from = self.world.units.bodies[ix].at;
        let squared = from.distance_squared(at);
        let [by_day, by_night] = sight.map(|radius| squared <= radius * radius);
        let is_near =
            if by_day == by_night || !self.rules.is_night(&self.world) { by_day } else { by_night };
        let terrain_grid = self.world.terrain_grid.as_ref();
        is_near
            && !terrain_grid
                .is_some_and(|terrain_grid| terrain_grid.rises_above(self.eye_level(ix), from, at))
    }

    /// The highest cliff level that a unit sees onto and across.
    #[inline]
    fn eye_level(&self, ix: UnitIx) -> u8 {
        let units = &self.world.units;
        let terrain_grid = self.world.terrain_grid.as_ref().filter(|_| !units.stats[ix].flies);
        terrain_grid.map_or(u8::MAX, |terrain_grid| terrain_grid.level_at(units.bodies[ix].at))
    }

    fn has_true_sight(&self, player: Player, at: Vec2) -> bool {
        let units = &self.world.units;
        let detects = |ix: UnitIx| {
            let radius = units.stats[ix].true_sight;
            radius > 0.0 && units.bodies[ix].at.distance_squared(at) <= radius * radius
        };
        self.is_revealed(player, at, true)
            || (self.max_sight.true_sight > 0.0
                && self.any_ally(player, at, self.max_sight.true_sight, detects))
    }

    fn is_revealed(&self, player: Player, at: Vec2, needs_true_sight: bool) -> bool {
        self.reveals_to(player).any(|(centre, reveal)| {
            (reveal.true_sight || !needs_true_sight)
                && centre.distance_squared(at) <= reveal.radius * reveal.radius
        })
    }

    /// The reveals that a player shares in, each with its centre.
    fn reveals_to(&self, player: Player) -> impl Iterator<Item = (Vec2, &Reveal)> {
        let (world, eyes) = (&self.world, self.world.players[player].eyes());
        let shared = world.reveals.iter().filter(move |&(&to, _)| eyes & Players::bit(to) != 0);
        shared.flat_map(|(_, reveals)| reveals).filter_map(|reveal| {
            world.instances.get(reveal.owner).filter(|owner| !world.is_dormant(owner.kind))?;
            let centre = match reveal.at {
                Place::Point(point) => to_vec(point),
                Place::Unit(unit) => world.units.bodies[world.units.find(unit)?].at,
            };
            Some((centre, reveal))
        })
    }

    /// Shows an area to a player until the reveal's owner ends.
    pub(crate) fn reveal(&mut self, player: Player, reveal: Reveal) {
        self.world.instances[reveal.owner].has_revealed = true;
        self.world.reveals.entry(player).or_default().push(reveal);
    }

    /// The areas in which a player can see.
    pub(crate) fn sight_of(&self, player: Player) -> Vec<Sight> {
        let (units, eyes) = (&self.world.units, self.world.players[player].eyes());
        let time = usize::from(self.rules.is_night(&self.world));
        let lookouts = units
            .indices()
            .filter(|&ix| units.is_alive(ix) && eyes & Players::bit(units.bodies[ix].owner) != 0);
        let seen = lookouts.map(|ix| Sight {
            level: self.eye_level(ix),
            ..Sight::round(units.bodies[ix].at, units.stats[ix].sight[time])
        });
        let revealed = self.reveals_to(player).map(|(at, reveal)| Sight::round(at, reveal.radius));
        let scripted = self.world.modifier_sights(player);
        seen.chain(revealed).chain(scripted).filter(|sight| sight.radius > 0.0).collect()
    }

    /// Whether any living unit of the player's side passes a test that none beyond `radius` can.
    fn any_ally(
        &self,
        player: Player,
        at: Vec2,
        radius: f32,
        mut test: impl FnMut(UnitIx) -> bool,
    ) -> bool {
        let eyes = self.world.players[player].eyes();
        let units = &self.world.units;
        let mut passes = |ix| units.is_somewhere(ix) && test(ix);
        let is_ally = |ix| units.is_alive(ix) && eyes & Players::bit(units.bodies[ix].owner) != 0;
        let latest = self.max_sight.latest.get().and_then(|unit| units.find(unit));
        if latest.is_some_and(|ix| is_ally(ix) && passes(ix)) {
            return true;
        }
        let found = self
            .space
            .grids(&self.world)
            .into_iter()
            .find_map(|grid| grid.any(at, radius, eyes, &mut passes));
        found.inspect(|&ix| self.max_sight.latest.set(Some(units.handle(ix)))).is_some()
    }
}
