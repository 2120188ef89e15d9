//! The host's answers to a pack during one call. No argument is trusted.

mod abilities;
mod actions;
mod call;
mod data;
mod declared;
mod items;
mod queries;
mod shot_numbers;
mod shots;
mod skills;
mod stage;
mod statuses;
mod units;
mod weapons;
mod world;

use ability_api::host::{ExportKind, ROption, RawLength, RawPlace, RawRow};
use ability_api::{Cause, Item, Place, Player, Unit};
use hotcast_model::{AbilityLevel, LevelColumn};

use crate::events::GameEvent;
use crate::mechanics::lengths::Measured;
use crate::packs::{Call, Handler, noun};
use crate::world::{
    Aim, Instance, InstanceId, ItemId, Length, Role, UNIT_LIMIT, UnitIx, Viewpoint, to_vec,
};

/// How many statuses, tasks and missiles there may be in all. It stops one that multiplies without end.
const INSTANCE_LIMIT: usize = 2_000_000;

/// A player indexes tables, so one that has crossed the boundary is not taken on trust.
fn checked(player: Player) -> Player {
    Player::new(player.number()).unwrap_or(Player::NEUTRAL_PASSIVE)
}

impl<'a> Call<'a> {
    fn level(&self, which: RawRow) -> Option<&AbilityLevel> {
        let (rules, origin) = (&self.sim.rules, self.request.origin);
        if which == RawRow::default() {
            let edited = rules.edited.ability(origin.caster, origin.alias);
            Some(edited.unwrap_or(&rules.tables.abilities.rows()[self.row?]).level(origin.level))
        } else {
            Some(rules.ability(origin.caster, which.alias)?.level(which.level))
        }
    }

    fn item(&self, item: Item) -> Option<&crate::world::Item> {
        self.sim.world.items.get(ItemId::from_bits(item.to_bits()))
    }

    fn instance(&self) -> Option<&Instance> {
        Some(&self.sim.world.instances[self.request.instance?])
    }

    /// The called instance, unless it has been applied afresh during the call.
    fn own(&self) -> Option<InstanceId> {
        self.request.instance.filter(|&id| !self.sim.world.instances[id].superseded)
    }

    fn slot(&self, unit: Unit) -> Option<UnitIx> {
        self.sim.world.units.find(unit)
    }

    /// The event that the call is about.
    fn event(&mut self) -> Option<&mut GameEvent> {
        self.sim.calls.events.last_mut().filter(|_| self.request.has_event)
    }

    fn living(&self, unit: Unit) -> Option<UnitIx> {
        self.sim.world.units.find_living(unit)
    }

    fn has_room_for_unit(&mut self) -> bool {
        self.missing.note_action();
        let has_room = self.sim.world.units.count() < UNIT_LIMIT;
        if !has_room {
            self.fault(format!("there are {UNIT_LIMIT} units, which is the limit"));
        }
        has_room
    }

    /// What an order is aimed at. A point that is not finite has become a unit that does not exist.
    fn aim(&self, target: ROption<RawPlace>) -> Aim {
        match target.into_option().map(Place::from) {
            None => Aim::None,
            Some(Place::Unit(unit)) => Aim::Unit(unit),
            Some(Place::Point(point)) => Aim::Point(self.sim.world.clamp(to_vec(point))),
        }
    }

    fn viewpoint(&self) -> Viewpoint {
        Viewpoint { unit: self.request.origin.caster, player: self.request.origin.player }
    }

    fn cause(&self) -> Cause {
        self.request.turn.map_or(Cause::Ability(self.request.origin.alias), |turn| {
            self.sim.details(turn.shot).name.cause()
        })
    }

    fn fault(&mut self, cause: String) {
        self.sim.calls.report(self.request.site(), cause);
    }

    /// The called instance, for a method that makes no sense without one.
    fn called(&mut self, method: &str) -> Option<InstanceId> {
        if self.request.instance.is_none() {
            self.fault(format!("`{method}` can only be called from a status or a task"));
        }
        self.request.instance
    }

    fn called_status(&mut self, method: &str) -> Option<InstanceId> {
        let status =
            self.request.instance.filter(|&id| self.sim.world.instances[id].role == Role::Status);
        if status.is_none() {
            self.fault(format!("`{method}` can only be called from a status"));
        }
        status
    }

    /// The calling pack's behaviour that is to be started.
    fn startable(&mut self, name: &str, kind: ExportKind) -> Option<Handler> {
        if self.request.turn.is_some() {
            self.fault(format!("a missile function has no ability to start `{name}` under; use `give_state` or `launch`"));
            return None;
        }
        self.missing.note_action();
        let (packs, world) = (&self.sim.packs, &self.sim.world);
        let handler = packs.named(self.request.handler.pack, name);
        let handler = handler.filter(|&handler| packs.export(handler).kind == kind);
        if world.instances.len() + world.missiles.len() >= INSTANCE_LIMIT {
            self.fault(format!(
                "there are {INSTANCE_LIMIT} statuses, tasks and missiles, which is the limit"
            ));
            return None;
        }
        if handler.is_none() {
            let what = noun(kind);
            self.fault(format!(
                "the {what} `{name}` is not exported; add `Export::{what}::<..>()` to USES"
            ));
        }
        handler
    }

    fn length(&mut self, raw: RawLength, measured: Measured) -> Length {
        self.sim.read_length(self.request.origin, raw, measured)
    }

    /// Notes that the call has read a cell that is empty, which its row may lack.
    fn read_empty(&mut self, which: RawRow, column: LevelColumn) {
        if which == RawRow::default()
            && self.level(which).is_some_and(|row| row.missing.contains(column))
        {
            self.missing.read.insert(column);
        }
    }
}
