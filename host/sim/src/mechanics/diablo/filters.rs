//! Whom an `aurafilter` lets through.

use ability_api::diablo::{AuraFilter, Cell, Ground};
use ability_api::{Conditions, Relation, Traits};
use hotcast_model::diablo::Stat;
use smallvec::SmallVec;

use crate::Sim;
use crate::world::diablo::{cell_at, centre_of};
use crate::world::{UnitIx, Viewpoint};

impl Sim {
    /// A hero counts as a player, and any other unit as a monster.
    pub(crate) fn is_player(&self, unit: UnitIx) -> bool {
        self.world.units.stats[unit].traits.contains(Traits::HERO)
    }

    pub(crate) fn passes(&self, asker: Viewpoint, unit: UnitIx, filter: AuraFilter) -> bool {
        let filter = if filter.is_empty() { AuraFilter::ANYONE } else { filter };
        let units = &self.world.units;
        let (stats, body) = (&units.stats[unit], &units.bodies[unit]);
        let relation = self.world.players.relation(asker.player, body.owner);
        let is_of_kind = if self.is_player(unit) {
            filter.contains(AuraFilter::PLAYERS)
        } else {
            filter.contains(AuraFilter::MONSTERS)
                && (!filter.contains(AuraFilter::ONLY_UNDEAD)
                    || stats.traits.contains(Traits::UNDEAD))
        };
        let fails = |bits, test: &dyn Fn() -> bool| filter.intersects(bits) && !test();
        let is_seen = || {
            let from = units.find(asker.unit).map(|asker| cell_at(units.bodies[asker].at));
            from.is_some_and(|from| self.has_clear_line(from, cell_at(body.at)))
        };
        is_of_kind
            && units.is_alive(unit) != filter.contains(AuraFilter::CORPSES)
            && !stats.traits.contains(Traits::DESTRUCTABLE)
            && !(fails(AuraFilter::ENEMIES, &|| relation == Relation::Enemy)
                || fails(AuraFilter::ALLIES, &|| relation.is_friend())
                || fails(AuraFilter::ATTACKABLE, &|| {
                    !stats.conditions.contains(Conditions::INVULNERABLE)
                })
                || fails(AuraFilter::TARGETABLE, &|| {
                    !stats.conditions.contains(Conditions::UNTARGETABLE)
                })
                || fails(AuraFilter::NO_BOSSES, &|| self.world.stat_total(unit, Stat::Boss) == 0)
                || fails(AuraFilter::NO_PRIME_EVILS, &|| {
                    self.world.stat_total(unit, Stat::PrimeEvil) == 0
                })
                || fails(AuraFilter::NO_NEXT_HIT_DELAY, &|| {
                    self.clock() >= units.states[unit].next_hit
                })
                || fails(AuraFilter::NOT_IN_TOWN | AuraFilter::SKIP_TOWN, &|| {
                    !self.terrain.at(cell_at(body.at)).contains(Ground::TOWN)
                })
                || fails(AuraFilter::IN_SIGHT, &is_seen))
    }

    /// Those who pass a filter and whose cells are within a circle, in the order of their handles.
    pub(crate) fn units_passing(
        &self,
        asker: Viewpoint,
        centre: Cell,
        radius: i32,
        filter: AuraFilter,
    ) -> SmallVec<[UnitIx; 32]> {
        let (mut found, units) = (SmallVec::<[UnitIx; 32]>::new(), &self.world.units);
        let mut consider = |unit: UnitIx| {
            if (cell_at(units.bodies[unit].at) - centre).is_within(radius)
                && self.passes(asker, unit, filter)
            {
                found.push(unit);
            }
        };
        if filter.contains(AuraFilter::CORPSES) {
            units.present().for_each(consider);
        } else {
            let reach = (radius.max(0) as f32 + 1.0) * Cell::SIDE;
            self.space.each_within(&self.world, centre_of(centre), reach, |unit, _| consider(unit));
        }
        found.sort_unstable_by_key(|&unit| units.handle(unit));
        found
    }

    /// Whether none of the cells between two others is a barrier.
    pub(crate) fn has_clear_line(&self, from: Cell, to: Cell) -> bool {
        let (start, way) = (centre_of(from), centre_of(to) - centre_of(from));
        let steps = to.x.abs_diff(from.x).max(to.y.abs_diff(from.y));
        (1..steps).all(|step| {
            let cell = cell_at(start + way * (step as f32 / steps as f32));
            !self.terrain.at(cell).contains(Ground::BARRIER)
        })
    }
}
