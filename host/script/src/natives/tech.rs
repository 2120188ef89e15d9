//! Research, the names of unit types, and counts of what a player has.

use std::collections::BTreeSet;

use ability_api::{Player, Traits};
use hotcast_model::UnitType;
use hotcast_sim::script::UnitView;

use super::{id_of, rawcode};
use crate::machine::Machine;
use crate::value::{Handle, Text};

/// What stands for any hero.
const HERO: UnitType = UnitType(ability_api::rawcode!("HERO"));

natives! { cx;
    UnitId(name: string) -> integer = id_of(cx.unit_type_named(&name)?.0);
    UnitId2String(id: integer) -> string = {
        let (tables, id) = (cx.world.tables(), UnitType(rawcode(id)));
        Text::new(&tables.units.get(id).and(tables.tech.get(id))?.script_name)
    };

    SetPlayerTechResearched(player: player, id: integer, level: integer) = cx.change_research(player, id, |_| level);
    AddPlayerTechResearched(player: player, id: integer, levels: integer) =
        cx.change_research(player, id, |level| level.saturating_add(levels.max(0)));
    BlzDecPlayerTechResearched(player: player, id: integer, levels: integer) =
        cx.change_research(player, id, |level| level.saturating_sub(levels.max(0)));
    GetPlayerTechCount(player: player, id: integer, exact: boolean) -> integer = cx.tech_count(player.player()?, id, exact);
    GetPlayerTechResearched(player: player, id: integer, exact: boolean) -> boolean = cx.tech_count(player.player()?, id, exact) > 0;

    GetPlayerUnitCount(player: player, _unfinished: boolean) -> integer =
        cx.count_living(player.player()?, |actor| !actor.traits().contains(Traits::STRUCTURE));
    GetPlayerStructureCount(player: player, _unfinished: boolean) -> integer =
        cx.count_living(player.player()?, |actor| actor.traits().contains(Traits::STRUCTURE));
    GetPlayerTypedUnitCount(player: player, name: string, _unfinished: boolean, upgraded: boolean) -> integer =
        cx.count_of_type(player.player()?, cx.unit_type_named(&name)?, upgraded);
    // A hall counts once for its own tier, and once for each that it has passed.
    BlzGetPlayerTownHallCount(player: player) -> integer = {
        let (player, tiers) = (player.player()?, b'1'..=b'9');
        tiers.map(|tier| cx.tech_count(player, i32::from_be_bytes([b'T', b'W', b'N', tier]), false)).sum()
    };
}

impl Machine<'_, '_> {
    /// The type that scripts call so. Case matters only between two custom types whose ids differ by it.
    pub(super) fn unit_type_named(&self, name: &Text) -> Option<UnitType> {
        let tables = self.world.tables();
        let names = tables.tech.iter().map(|(id, row)| (id, row.script_name.as_bytes()));
        let alike = names.filter(|(id, other)| {
            other.eq_ignore_ascii_case(name.bytes()) && tables.units.get(*id).is_some()
        });
        alike.min_by_key(|(_, other)| *other != name.bytes()).map(|(id, _)| id)
    }

    fn change_research(
        &mut self,
        player: Handle,
        id: i32,
        change: impl FnOnce(i32) -> i32,
    ) -> Option<()> {
        let level = self.side(player)?.research.entry(id).or_default();
        *level = change(*level).max(0);
        Some(())
    }

    /// How many units count as a type, or else the level of a research.
    fn tech_count(&self, player: Player, id: i32, is_exact: bool) -> i32 {
        let unit_type = UnitType(rawcode(id));
        if unit_type == HERO {
            self.count_living(player, |actor| actor.traits().contains(Traits::HERO))
        } else if self.world.tables().tech.get(unit_type).is_some() {
            self.count_of_type(player, unit_type, !is_exact)
        } else {
            let side = self.state.sides.get(&player);
            side.and_then(|side| side.research.get(&id)).copied().unwrap_or(0)
        }
    }

    /// Counts a type's equivalents with it, and if asked all that any of those can be upgraded to.
    fn count_of_type(&self, player: Player, unit_type: UnitType, with_upgrades: bool) -> i32 {
        let tech = &self.world.tables().tech;
        let mut pending = vec![unit_type];
        pending.extend(tech.get(unit_type).iter().flat_map(|row| &row.equivalents));
        let mut types = BTreeSet::new();
        while let Some(next) = pending.pop() {
            if types.insert(next) && with_upgrades {
                pending.extend(tech.get(next).iter().flat_map(|row| &row.upgrades));
            }
        }
        self.count_living(player, |actor| types.contains(&actor.unit_type()))
    }

    fn count_living(&self, player: Player, wanted: impl Fn(UnitView<'_>) -> bool) -> i32 {
        let is_counted = |&actor: &UnitView<'_>| {
            actor.owner() == player && actor.is_alive() && !actor.is_destructable() && wanted(actor)
        };
        self.world.actors().filter(is_counted).count() as i32
    }
}
