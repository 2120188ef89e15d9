//! Groups of units and forces of players.
//!
//! A group keeps the order of adding. As in the game, a unit that has left the world leaves a gap in it, which
//! counts towards its size and reads as `null`. A force is visited in the order of its players' numbers.

use std::cmp::Reverse;

use ability_api::{Player, Unit};
use glam::Vec2;
use hotcast_sim::script::UnitView;

use super::places::CELL;
use crate::machine::Machine;
use crate::state::{Group, Picked, Rect};
use crate::value::{Code, Handle, Text};

/// Where the object in hand is put for a filter or an enumeration to find.
pub(super) type Slot = fn(&mut Picked) -> &mut Handle;

const UNIT: Slot = |picked| &mut picked.unit;
const PLAYER: Slot = |picked| &mut picked.player;
/// The side of the squares in which the game searches an area.
const SECTOR: f32 = 256.0;

natives! { cx;
    CreateGroup() -> group = cx.add(Group::default());
    DestroyGroup(group: group) = cx.destroy::<Group>(group);
    GroupAddUnit(group: group, unit: unit) -> boolean = cx.actor(unit).is_some() && cx.members(group)?.insert(unit);
    GroupRemoveUnit(group: group, unit: unit) -> boolean = cx.members(group)?.remove(unit);
    BlzGroupAddGroupFast(source: group, group: group) -> integer = cx.with_each_of(source, group, Group::insert)?;
    BlzGroupRemoveGroupFast(source: group, group: group) -> integer = cx.with_each_of(source, group, Group::remove)?;
    GroupClear(group: group) = cx.members(group)?.clear();
    IsUnitInGroup(unit: unit, group: group) -> boolean = cx.members(group)?.contains(unit) && cx.actor(unit).is_some();
    FirstOfGroup(group: group) -> unit = cx.unit_at(group, 0)?;
    BlzGroupGetSize(group: group) -> integer = cx.members(group)?.cells() as i32;
    BlzGroupUnitAt(group: group, index: integer) -> unit = cx.unit_at(group, index.try_into().ok()?)?;
    ForGroup(group: group, action: code) = {
        let units = cx.units_of(group)?.collect();
        cx.enumerate(units, UNIT, action)
    };

    // The game pays no heed to the limit of any counted enumeration.
    GroupEnumUnitsInRange(group: group, x: real, y: real, radius: real, filter: boolexpr) =
        cx.gather_near(group, Vec2::new(x, y), radius, filter);
    GroupEnumUnitsInRangeCounted(group: group, x: real, y: real, radius: real, filter: boolexpr, _most: integer) =
        cx.gather_near(group, Vec2::new(x, y), radius, filter);
    GroupEnumUnitsInRangeOfLoc(group: group, at: location, radius: real, filter: boolexpr) =
        cx.gather_near(group, cx.point(at)?, radius, filter);
    GroupEnumUnitsInRangeOfLocCounted(group: group, at: location, radius: real, filter: boolexpr, _most: integer) =
        cx.gather_near(group, cx.point(at)?, radius, filter);
    GroupEnumUnitsInRect(group: group, rect: rect, filter: boolexpr) = cx.gather_inside(group, cx.rect(rect)?, filter);
    GroupEnumUnitsInRectCounted(group: group, rect: rect, filter: boolexpr, _most: integer) =
        cx.gather_inside(group, cx.rect(rect)?, filter);
    GroupEnumUnitsOfPlayer(group: group, player: player, filter: boolexpr) = {
        let player = player.player()?;
        cx.gather_any(group, filter, |actor| actor.owner() == player)
    };
    GroupEnumUnitsOfType(group: group, name: string, filter: boolexpr) = cx.gather_of_type(group, &name, filter);
    GroupEnumUnitsOfTypeCounted(group: group, name: string, filter: boolexpr, _most: integer) =
        cx.gather_of_type(group, &name, filter);
    GroupEnumUnitsSelected(group: group, _player: player, _filter: boolexpr) = cx.members(group)?.clear();

    CreateForce() -> force = cx.add(Group::default());
    DestroyForce(force: force) = cx.destroy::<Group>(force);
    ForceAddPlayer(force: force, player: player) = player.player().and(cx.members(force))?.insert(player);
    ForceRemovePlayer(force: force, player: player) = cx.members(force)?.remove(player);
    ForceClear(force: force) = cx.members(force)?.clear();
    IsPlayerInForce(player: player, force: force) -> boolean = cx.members(force)?.contains(player);
    BlzForceHasPlayer(force: force, player: player) -> boolean = cx.members(force)?.contains(player);
    IsUnitInForce(unit: unit, force: force) -> boolean = {
        let owner = Handle::of_player(cx.actor(unit)?.owner());
        cx.members(force)?.contains(owner)
    };
    ForForce(force: force, action: code) = {
        let mut players = Vec::from_iter(cx.members(force)?.members());
        players.sort_unstable();
        cx.enumerate(players, PLAYER, action)
    };
    ForceEnumPlayers(force: force, filter: boolexpr) = cx.muster(force, filter, |_, _| true);
    ForceEnumPlayersCounted(force: force, filter: boolexpr, _most: integer) = cx.muster(force, filter, |_, _| true);
    ForceEnumAllies(force: force, player: player, filter: boolexpr) = {
        let player = player.player()?;
        cx.muster(force, filter, |cx, other| !cx.is_hostile(player, other))
    };
    ForceEnumEnemies(force: force, player: player, filter: boolexpr) = {
        let player = player.player()?;
        cx.muster(force, filter, |cx, other| cx.is_hostile(player, other))
    };
}

impl Machine<'_, '_> {
    /// The units of a group that are still in the world.
    pub(super) fn units_of(&self, group: Handle) -> Option<impl Iterator<Item = Handle>> {
        Some(self.get::<Group>(group)?.members().filter(|&unit| self.actor(unit).is_some()))
    }

    /// Calls `action` once for each.
    pub(super) fn enumerate(
        &mut self,
        all: Vec<Handle>,
        slot: Slot,
        action: Option<Code>,
    ) -> Option<()> {
        let mut context = self.context;
        for one in all {
            *slot(&mut context.enumerated) = one;
            self.call(action?, context);
        }
        Some(())
    }

    /// Those that pass a filter.
    pub(super) fn sift(&mut self, all: Vec<Handle>, slot: Slot, filter: Handle) -> Vec<Handle> {
        let mut context = self.context;
        let passes = |one: &Handle| {
            *slot(&mut context.filtered) = *one;
            self.passes(filter, context)
        };
        all.into_iter().filter(passes).collect()
    }

    /// The handles of the destructables among these, or of the rest.
    pub(super) fn handles_of(
        &mut self,
        mut units: Vec<Unit>,
        are_destructables: bool,
    ) -> Vec<Handle> {
        units.retain(|&unit| {
            self.world.actor(unit).is_some_and(|it| it.is_destructable() == are_destructables)
        });
        units.into_iter().map(|unit| self.state.heap.unit(unit)).collect()
    }

    fn members(&mut self, group: Handle) -> Option<&mut Group> {
        self.get_mut(group)
    }

    fn unit_at(&self, group: Handle, index: usize) -> Option<Handle> {
        self.get::<Group>(group)?.get(index).filter(|&unit| self.actor(unit).is_some())
    }

    /// Changes a group by each unit of `source`, and says how many made a difference.
    fn with_each_of(
        &mut self,
        source: Handle,
        group: Handle,
        change: fn(&mut Group, Handle) -> bool,
    ) -> Option<i32> {
        let units = Vec::from_iter(self.units_of(source)?);
        let group = self.members(group)?;
        Some(units.into_iter().filter(|&unit| change(group, unit)).count() as i32)
    }

    fn gather_near(&mut self, group: Handle, at: Vec2, radius: f32, filter: Handle) -> Option<()> {
        let units = self.world.within(at, radius);
        self.gather_by_sector(group, units, filter)
    }

    /// The game misses the strip of one cell along a rect's south and west edges.
    fn gather_inside(&mut self, group: Handle, rect: Rect, filter: Handle) -> Option<()> {
        let units = self.world.inside([rect.0[0] + CELL, rect.0[1]]);
        self.gather_by_sector(group, units, filter)
    }

    /// The game goes through rows of sectors from the south, each from the west, and takes the newest in a
    /// sector first.
    fn gather_by_sector(
        &mut self,
        group: Handle,
        mut units: Vec<Unit>,
        filter: Handle,
    ) -> Option<()> {
        units.sort_by_cached_key(|&unit| {
            let actor = self.world.actor(unit)?;
            let sector = (actor.at() / SECTOR).floor().as_ivec2();
            Some((sector.y, sector.x, Reverse(actor.birth())))
        });
        self.gather(group, units, filter)
    }

    fn gather_of_type(&mut self, group: Handle, name: &Text, filter: Handle) -> Option<()> {
        let wanted = self.unit_type_named(name)?;
        self.gather_any(group, filter, |actor| actor.unit_type() == wanted && !actor.is_hidden())
    }

    /// From the whole map, newest first. Unlike a search of an area, this finds units with Locust.
    fn gather_any(
        &mut self,
        group: Handle,
        filter: Handle,
        wanted: impl Fn(UnitView<'_>) -> bool,
    ) -> Option<()> {
        let mut actors = Vec::from_iter(self.world.actors().filter(|actor| wanted(*actor)));
        actors.sort_by_key(|actor| Reverse(actor.birth()));
        let units = actors.into_iter().map(UnitView::unit).collect();
        self.gather(group, units, filter)
    }

    /// Fills a group afresh. A filter finds those that passed before it already in the group.
    fn gather(&mut self, group: Handle, units: Vec<Unit>, filter: Handle) -> Option<()> {
        self.members(group)?.clear();
        let candidates = self.handles_of(units, false);
        self.admit(group, candidates, UNIT, filter)
    }

    /// Adds to a force from those who play.
    fn muster(
        &mut self,
        force: Handle,
        filter: Handle,
        wanted: impl Fn(&Self, Player) -> bool,
    ) -> Option<()> {
        let candidates =
            self.playing().filter(|&player| wanted(self, player)).map(Handle::of_player).collect();
        self.admit(force, candidates, PLAYER, filter)
    }

    fn admit(
        &mut self,
        group: Handle,
        candidates: Vec<Handle>,
        slot: Slot,
        filter: Handle,
    ) -> Option<()> {
        let mut context = self.context;
        for candidate in candidates {
            *slot(&mut context.filtered) = candidate;
            if self.passes(filter, context) {
                self.members(group)?.insert(candidate);
            }
        }
        Some(())
    }
}
