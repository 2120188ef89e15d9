//! Groups of units and forces of players. Both are visited in the order of their handles.

use std::collections::BTreeSet;

use ability_api::{Player, Unit};
use glam::Vec2;
use hotcast_sim::script::UnitView;

use super::count;
use crate::machine::Machine;
use crate::state::{Group, Picked};
use crate::value::{Code, Handle};

/// Where the object in hand is put for a filter or an enumeration to find.
pub(super) type Slot = fn(&mut Picked) -> &mut Handle;

const UNIT: Slot = |picked| &mut picked.unit;
const PLAYER: Slot = |picked| &mut picked.player;
/// No limit on how many are picked.
pub(super) const ALL: i32 = i32::MAX;

natives! { cx;
    CreateGroup() -> group = cx.add(Group::default());
    DestroyGroup(group: group) = cx.destroy::<Group>(group);
    GroupAddUnit(group: group, unit: unit) -> boolean = cx.actor(unit).is_some() && cx.members(group)?.insert(unit);
    GroupRemoveUnit(group: group, unit: unit) -> boolean = cx.members(group)?.remove(&unit);
    GroupClear(group: group) = cx.members(group)?.clear();
    IsUnitInGroup(unit: unit, group: group) -> boolean = cx.members(group)?.contains(&unit);
    FirstOfGroup(group: group) -> unit = cx.units_of(group)?.next()?;
    BlzGroupGetSize(group: group) -> integer = cx.units_of(group)?.count() as i32;
    BlzGroupUnitAt(group: group, index: integer) -> unit = cx.units_of(group)?.nth(index.try_into().ok()?)?;
    ForGroup(group: group, action: code) = {
        let units = cx.units_of(group)?.collect();
        cx.enumerate(units, UNIT, action)
    };

    GroupEnumUnitsInRange(group: group, x: real, y: real, radius: real, filter: boolexpr) =
        cx.gather_near(group, Vec2::new(x, y), radius, filter, ALL);
    GroupEnumUnitsInRangeCounted(group: group, x: real, y: real, radius: real, filter: boolexpr, most: integer) =
        cx.gather_near(group, Vec2::new(x, y), radius, filter, most);
    GroupEnumUnitsInRangeOfLoc(group: group, at: location, radius: real, filter: boolexpr) =
        cx.gather_near(group, cx.point(at)?, radius, filter, ALL);
    GroupEnumUnitsInRangeOfLocCounted(group: group, at: location, radius: real, filter: boolexpr, most: integer) =
        cx.gather_near(group, cx.point(at)?, radius, filter, most);
    GroupEnumUnitsInRect(group: group, rect: rect, filter: boolexpr) = cx.gather_inside(group, rect, filter, ALL);
    GroupEnumUnitsInRectCounted(group: group, rect: rect, filter: boolexpr, most: integer) =
        cx.gather_inside(group, rect, filter, most);
    GroupEnumUnitsOfPlayer(group: group, player: player, filter: boolexpr) =
        cx.gather_any(group, filter, |actor| Handle::of_player(actor.owner()) == player);
    GroupEnumUnitsOfType(group: group, name: string, filter: boolexpr) = {
        let wanted = cx.unit_type_named(&name);
        let is_shown = |actor: UnitView<'_>| !actor.is_hidden();
        cx.gather_any(group, filter, |actor| Some(actor.unit_type()) == wanted && is_shown(actor))
    };
    GroupEnumUnitsSelected(group: group, _player: player, _filter: boolexpr) = cx.members(group)?.clear();

    CreateForce() -> force = cx.add(Group::default());
    DestroyForce(force: force) = cx.destroy::<Group>(force);
    ForceAddPlayer(force: force, player: player) = player.player().and(cx.members(force))?.insert(player);
    ForceRemovePlayer(force: force, player: player) = cx.members(force)?.remove(&player);
    ForceClear(force: force) = cx.members(force)?.clear();
    IsPlayerInForce(player: player, force: force) -> boolean = cx.members(force)?.contains(&player);
    BlzForceHasPlayer(force: force, player: player) -> boolean = cx.members(force)?.contains(&player);
    IsUnitInForce(unit: unit, force: force) -> boolean = {
        let owner = Handle::of_player(cx.actor(unit)?.owner());
        cx.members(force)?.contains(&owner)
    };
    ForForce(force: force, action: code) = {
        let players = cx.members(force)?.iter().copied().collect();
        cx.enumerate(players, PLAYER, action)
    };
    ForceEnumPlayers(force: force, filter: boolexpr) = cx.muster(force, filter, |_, _| true);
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
        Some(self.get::<Group>(group)?.0.iter().copied().filter(|&unit| self.actor(unit).is_some()))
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

    /// The first `most` that pass a filter.
    pub(super) fn sift(
        &mut self,
        all: Vec<Handle>,
        slot: Slot,
        filter: Handle,
        most: i32,
    ) -> Vec<Handle> {
        let mut context = self.context;
        let passes = |one: &Handle| {
            *slot(&mut context.filtered) = *one;
            self.passes(filter, context)
        };
        all.into_iter().filter(passes).take(count(most) as usize).collect()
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

    fn members(&mut self, group: Handle) -> Option<&mut BTreeSet<Handle>> {
        self.get_mut(group).map(|Group(members)| members)
    }

    fn gather_near(
        &mut self,
        group: Handle,
        at: Vec2,
        radius: f32,
        filter: Handle,
        most: i32,
    ) -> Option<()> {
        let units = self.world.within(at, radius);
        self.gather(group, units, filter, most)
    }

    fn gather_inside(
        &mut self,
        group: Handle,
        rect: Handle,
        filter: Handle,
        most: i32,
    ) -> Option<()> {
        let units = self.rect(rect).map(|rect| self.world.inside(rect.0));
        self.gather(group, units.unwrap_or_default(), filter, most)
    }

    fn gather_any(
        &mut self,
        group: Handle,
        filter: Handle,
        wanted: impl Fn(UnitView<'_>) -> bool,
    ) -> Option<()> {
        let units =
            self.world.actors().filter(|actor| wanted(*actor)).map(UnitView::unit).collect();
        self.gather(group, units, filter, ALL)
    }

    /// Fills a group afresh.
    fn gather(&mut self, group: Handle, units: Vec<Unit>, filter: Handle, most: i32) -> Option<()> {
        self.members(group)?.clear();
        let candidates = self.handles_of(units, false);
        let chosen = self.sift(candidates, UNIT, filter, most);
        self.members(group).map(|members| members.extend(chosen))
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
        let chosen = self.sift(candidates, PLAYER, filter, ALL);
        self.members(force).map(|members| members.extend(chosen))
    }
}
