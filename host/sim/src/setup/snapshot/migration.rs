//! Bringing the world of an older save up to date.
//!
//! A new field needs only a default. A field whose meaning changes needs a step here, and a release that adds
//! steps raises [`REVISION`] by one.

use ability_api::Conditions;
use serde::{Deserialize, Serialize};

use super::SnapshotError;
use crate::rules::Rules;
use crate::world::{RunningCooldown, World};

/// Which meanings the fields of a snapshot have. Hotcast 0.1 wrote none, which reads as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Revision(u32);

/// The revision that this build writes.
pub(super) const REVISION: Revision = Revision(1);

/// Rewrites a world that has passed [`World::check`]. Its indexes and derived stats are not built yet.
pub(super) fn migrate(
    world: &mut World,
    revision: Revision,
    rules: &Rules,
) -> Result<(), SnapshotError> {
    if revision > REVISION {
        return Err(SnapshotError::Newer);
    }
    if revision < Revision(1) {
        from_revision_0(world, rules);
    }
    Ok(())
}

fn from_revision_0(world: &mut World, rules: &Rules) {
    name_scripted_conditions(world);
    key_cooldowns_by_alias(world, rules);
}

/// A script's pause was stored as a stun, and a hidden unit as one that is out of the world.
fn name_scripted_conditions(world: &mut World) {
    for state in world.units.states.iter_mut() {
        let Some(scripted) = &mut state.scripted else { continue };
        for (old, new) in
            [(Conditions::STUNNED, Conditions::PAUSED), (Conditions::ABSENT, Conditions::HIDDEN)]
        {
            scripted.conditions.set(new, scripted.conditions.contains(old));
            scripted.conditions -= old;
        }
        state.is_paused = scripted.conditions.contains(Conditions::PAUSED);
    }
}

/// A cooldown was a base code's. Each alias that was waiting for it still does.
fn key_cooldowns_by_alias(world: &mut World, rules: &Rules) {
    let inherited = |by_code: &[RunningCooldown], alias| {
        let running = by_code.iter().find(|running| Some(running.key) == rules.code_of(alias))?;
        Some(RunningCooldown { key: alias, ..*running })
    };
    for state in world.units.states.iter_mut() {
        let learned = state.abilities.iter().map(|learned| learned.alias);
        state.cooldowns = learned.filter_map(|alias| inherited(&state.cooldowns, alias)).collect();

        let carried =
            state.items.iter().filter_map(|&id| rules.tables.items.get(world.items[id].item_type));
        for &alias in
            carried.filter(|row| row.cooldown_group.is_none()).flat_map(|row| &row.abilities)
        {
            if state.item_cooldowns.iter().all(|running| running.key != alias) {
                state.item_cooldowns.extend(inherited(&state.item_cooldowns, alias));
            }
        }
    }
}
