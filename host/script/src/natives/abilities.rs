//! The abilities that units and items have.

use ability_api::{Millis, Rawcode};
use hotcast_model::AbilityLevel;

use super::{count, id_of, rawcode};
use crate::machine::Machine;
use crate::state::Ability;
use crate::value::Handle;

natives! { cx;
    GetUnitAbilityLevel(unit: unit, id: integer) -> integer = cx.ability_level(unit, id)?;
    UnitAddAbility(unit: unit, id: integer) -> boolean =
        cx.ability_level(unit, id)? == 0 && cx.act_on(unit, |world, it| world.set_ability(it, rawcode(id), 1))?;
    UnitRemoveAbility(unit: unit, id: integer) -> boolean = {
        let (unit, code) = (cx.unit(unit).filter(|_| cx.ability_level(unit, id) > Some(0))?, rawcode(id));
        cx.act(|world| world.remove_buff(unit, code) || world.remove_ability(unit, code))
    };
    SetUnitAbilityLevel(unit: unit, id: integer, level: integer) -> integer =
        cx.change_level(unit, id, |_, highest| level.min(highest))?;
    // As in the game it goes one past the last level, so that a decrease afterwards always undoes it.
    IncUnitAbilityLevel(unit: unit, id: integer) -> integer = cx.change_level(unit, id, |level, highest| level.min(highest) + 1)?;
    DecUnitAbilityLevel(unit: unit, id: integer) -> integer = cx.change_level(unit, id, |level, _| level - 1)?;
    SetPlayerAbilityAvailable(player: player, id: integer, available: boolean) =
        cx.world.set_available(player.player()?, rawcode(id), available);
    BlzUnitDisableAbility(unit: unit, id: integer, disable: boolean, _hide: boolean) =
        cx.ability_level(unit, id)? > 0 && cx.act_on(unit, |world, it| world.disable_ability(it, rawcode(id), disable))?;

    UnitResetCooldown(unit: unit) = cx.act_on(unit, |world, it| world.reset_cooldowns(it))?;
    BlzGetUnitAbilityCooldownRemaining(unit: unit, id: integer) -> real = cx.actor(unit)?.cooldown(rawcode(id)).seconds();
    BlzStartUnitAbilityCooldown(unit: unit, id: integer, seconds: real) =
        seconds > 0.0 && cx.act_on(unit, |world, it| world.set_cooldown(it, rawcode(id), Millis::from_seconds(seconds)))?;
    BlzEndUnitAbilityCooldown(unit: unit, id: integer) = cx.act_on(unit, |world, it| world.set_cooldown(it, rawcode(id), Millis::ZERO))?;
    BlzGetAbilityCooldown(id: integer, level: integer) -> real = cx.level_row(id, level)?.cooldown;
    BlzGetAbilityManaCost(id: integer, level: integer) -> integer = cx.level_row(id, level)?.cost as i32;

    BlzGetUnitAbility(unit: unit, id: integer) -> ability = cx.ability_of(unit, rawcode(id))?;
    BlzGetUnitAbilityByIndex(unit: unit, index: integer) -> ability = {
        let actor = cx.actor(unit)?;
        let mut newest_first = Vec::from_iter(actor.abilities().chain(actor.buffs().filter_map(|buff| buff.id))).into_iter().rev();
        cx.ability_of(unit, newest_first.nth(index.try_into().ok()?)?)?
    };
    BlzGetItemAbility(item: item, id: integer) -> ability = {
        let id = Some(rawcode(id)).filter(|id| cx.item_row(item).is_some_and(|row| row.abilities.contains(id)))?;
        cx.state.heap.ability(Ability { holder: item, id })
    };
    BlzGetItemAbilityByIndex(item: item, index: integer) -> ability = {
        let id = *cx.item_row(item)?.abilities.get(usize::try_from(index).ok()?)?;
        cx.state.heap.ability(Ability { holder: item, id })
    };
    BlzGetAbilityId(ability: ability) -> integer = id_of(cx.get::<Ability>(ability)?.id);
}

impl Machine<'_, '_> {
    fn ability_level(&self, unit: Handle, id: i32) -> Option<i32> {
        Some(self.actor(unit)?.ability_level(rawcode(id)) as i32)
    }

    /// The handle of an alias or a buff, if the unit has it.
    pub(super) fn ability_of(&mut self, unit: Handle, id: Rawcode) -> Option<Handle> {
        let has_it = self.actor(unit)?.ability_level(id) > 0;
        has_it.then(|| self.state.heap.ability(Ability { holder: unit, id }))
    }

    /// These natives count levels from 0.
    fn level_row(&self, id: i32, level: i32) -> Option<&AbilityLevel> {
        Some(self.world.tables().abilities.get(rawcode(id))?.level(count(level) + 1))
    }

    /// Only an ability that the unit has. `change` is given its level and its row's last.
    fn change_level(
        &mut self,
        unit: Handle,
        id: i32,
        change: impl FnOnce(i32, i32) -> i32,
    ) -> Option<i32> {
        let level = self.ability_level(unit, id).filter(|level| *level > 0)?;
        let highest = self.world.tables().abilities.get(rawcode(id))?.levels.len() as i32;
        self.act_on(unit, |world, it| {
            world.set_ability_level(it, rawcode(id), count(change(level, highest)))
        })?;
        self.ability_level(unit, id)
    }
}
