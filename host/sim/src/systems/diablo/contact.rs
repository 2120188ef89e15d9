//! What a missile touches, and what comes of it.

use ability_api::diablo::{Cell, MissileFlags, ResultFlags, Size, Verdict};
use ability_api::{Conditions, Player, Relation, Traits, Unit};
use hotcast_model::diablo::{CollideType, Missile, SkillValue, Slot, Stat};

use super::BlowKind;
use crate::Sim;
use crate::world::UnitIx;
use crate::world::diablo::{FunctionCall, ShotIx, Side, Sizes, cell_at, centre_of, scaled, touch};

/// On either axis, the furthest from a cell's centre that a unit can be and share a cell with a shape there.
const REACH: f32 = 2.5 * Cell::SIDE;

impl Sim {
    /// Gives a contact to the first thing in these cells that a shot can touch.
    #[inline]
    pub(super) fn collide(&mut self, ix: ShotIx, row: &Missile, trail: &[Cell], is_still: bool) {
        let size = Size::from_code(row.size as u32);
        let has_shape = size.code() as i32 == row.size;
        match row.collide_type {
            CollideType::Fragile if is_still && ix.side == Side::Real => {
                let is_shared = self.unit_touching(trail[0], Size::Small, |_| true).is_some()
                    || self
                        .shot_touching(trail[0], Size::Small, |other, _, _, _| other != ix.index)
                        .is_some();
                if is_shared {
                    self.remove_shot(ix);
                }
            }
            CollideType::Missiles if has_shape && ix.side == Side::Real => {
                self.intercept(ix, row, trail, size)
            }
            CollideType::Players
            | CollideType::Monsters
            | CollideType::Units
            | CollideType::UnitsAndGround
                if has_shape =>
            {
                let touching =
                    |&cell| self.unit_touching(cell, size, |unit| self.is_eligible(ix, row, unit));
                if let Some(unit) = trail.iter().find_map(touching) {
                    self.contact(ix, row, unit);
                }
            }
            _ => {}
        }
    }

    /// Of the wanted living units that share a cell with a shape, the one in the lowest slot.
    #[inline]
    fn unit_touching(
        &self,
        cell: Cell,
        size: Size,
        is_wanted: impl Fn(UnitIx) -> bool,
    ) -> Option<UnitIx> {
        if !self.space.touchable.may_touch([cell], Sizes::of(size)) {
            return None;
        }
        let (centre, units) = (centre_of(cell), &self.world.units);
        let mut first = None;
        let mut consider = |unit: UnitIx, nearest: glam::Vec2, own: Option<Size>| {
            if first.is_none_or(|first| unit < first)
                && units.is_alive(unit)
                && is_wanted(unit)
                && touch(
                    size,
                    own.unwrap_or_else(|| self.world.size_of(unit)),
                    cell_at(nearest) - cell,
                )
            {
                first = Some(unit);
            }
        };
        let is_near = |at: glam::Vec2| (at - centre).abs().max_element() <= REACH;
        for run in self.space.mobile(&self.world).around(centre, REACH) {
            for entry in run.iter().filter(|entry| is_near(entry.at)) {
                consider(entry.ix, entry.at, None);
            }
        }
        let fixed = self.space.fixed(&self.world);
        if fixed.widest > 0.0 {
            for entry in fixed.around(centre, REACH + fixed.widest).flatten() {
                let half = (units.stats[entry.ix].footprint - 0.25).max(glam::Vec2::ZERO);
                consider(
                    entry.ix,
                    centre.clamp(entry.at - half, entry.at + half),
                    Some(Size::Small),
                );
            }
        }
        first
    }

    fn is_eligible(&self, ix: ShotIx, row: &Missile, unit: UnitIx) -> bool {
        let units = &self.world.units;
        let is_player = self.is_player(unit);
        let is_of_kind = match row.collide_type {
            CollideType::Players => is_player,
            CollideType::Monsters => !is_player,
            _ => true,
        };
        is_of_kind
            && (row.flags.contains(MissileFlags::COLLIDE_FRIEND)
                || self.is_foe_of(self.shot(ix).player, unit))
            && self.can_be_struck(unit)
            && !(row.flags.contains(MissileFlags::LAST_COLLIDE)
                && self.details(ix).last_touched == units.handle(unit))
            && !(row.flags.contains(MissileFlags::NEXT_HIT)
                && self.clock() < units.states[unit].next_hit)
    }

    fn is_foe_of(&self, player: Player, unit: UnitIx) -> bool {
        self.world.players.relation(player, self.world.units.bodies[unit].owner) == Relation::Enemy
    }

    pub(super) fn can_be_struck(&self, unit: UnitIx) -> bool {
        let stats = &self.world.units.stats[unit];
        self.world.units.is_alive(unit)
            && !stats.conditions.intersects(Conditions::INVULNERABLE | Conditions::UNTARGETABLE)
            && !stats.traits.intersects(Traits::DESTRUCTABLE)
    }

    pub(super) fn contact(&mut self, ix: ShotIx, row: &Missile, unit: UnitIx) {
        let (handle, is_real) = (self.world.units.handle(unit), ix.side == Side::Real);
        let details = self.details_mut(ix);
        let pierces = details.pierces > 0;
        (details.last_touched, details.pierces) = (handle, details.pierces.saturating_sub(1));
        let misses =
            is_real && row.flags.contains(MissileFlags::TO_HIT) && !self.rolls_to_hit(ix, unit);
        if is_real && row.flags.contains(MissileFlags::NEXT_HIT) {
            self.set_next_hit_delay(unit, row.next_delay.max(0).saturating_add(1));
        }

        let is_seen = row.flags.contains(MissileFlags::CLIENT_COL);
        if misses {
            let explodes = row.flags.contains(MissileFlags::ALWAYS_EXPLODE);
            if !explodes || self.judge(ix, row, Some(handle), is_seen) != Verdict::Ignore {
                self.explode(ix, row, explodes);
            }
            return;
        }
        if self.hit_unit(ix, row, handle).dies() && !pierces {
            self.explode(ix, row, true);
        }
    }

    /// Keeps rows with `NextHit` off a unit for that many frames, counting this one.
    pub(crate) fn set_next_hit_delay(&mut self, unit: UnitIx, frames: i32) {
        self.world.units.states[unit].next_hit = self.clock().saturating_add(frames.max(0) as u32);
    }

    /// Runs a shot's Hit functions on a unit, and deals its damage if they say so.
    pub(crate) fn hit_unit(&mut self, ix: ShotIx, row: &Missile, handle: Unit) -> Verdict {
        let verdict =
            self.judge(ix, row, Some(handle), row.flags.contains(MissileFlags::CLIENT_COL));
        if ix.side == Side::Real && verdict.damages() {
            self.frames.blow = self.roll_blow(ix, false);
            self.frames.blow.knockback_chance = row.knock_back;
            let rolled = self.frames.blow;
            let answer =
                self.call_function(FunctionCall::server(ix), row, Slot::SrvDmg, Some(handle));
            let mut blow = answer.map_or(rolled, |_| self.frames.blow);
            if row.flags.contains(MissileFlags::GET_HIT) {
                blow.result |= ResultFlags::GET_HIT;
            } else if row.flags.contains(MissileFlags::SOFT_HIT) {
                blow.result |= ResultFlags::SOFT_HIT;
            }
            self.deal_blow(ix, handle, blow, BlowKind::Direct);
        }
        verdict
    }

    /// Attack rating against defence, weighted by level. A unit with no defence is always hit.
    fn rolls_to_hit(&mut self, ix: ShotIx, unit: UnitIx) -> bool {
        let raised =
            |value, percent: i32| i64::from(scaled(value, percent.saturating_add(100), 100).max(0));
        let stat = |stat| self.world.stat_total(unit, stat);
        let defense = raised(stat(Stat::Defense), stat(Stat::DefensePercent));
        let Some(owner) = self.world.units.find(self.details(ix).owner).filter(|_| defense > 0)
        else {
            return true;
        };
        let bonus = self.skill_value(FunctionCall::server(ix), SkillValue::ToHit);
        let stat = |stat| self.world.stat_total(owner, stat);
        let rating =
            raised(stat(Stat::AttackRating), stat(Stat::AttackRatingPercent).saturating_add(bonus));
        let [ours, theirs] = [owner, unit].map(|unit| i64::from(self.level(unit).max(1)));
        let percent = 100 * rating / (rating + defense) * 2 * ours / (ours + theirs);
        self.details_mut(ix).dice.chance(percent.clamp(5, 95) as i32)
    }
}
