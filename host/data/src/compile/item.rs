//! Types of item.

use hotcast_model::ItemRow;

use super::reader::Reader;
use crate::rows::Column;
use crate::{Error, limits};

/// The stock tables for custom maps give one item this for its `cooldownID`.
const STOCK_GROUP_SLIP: &str = "Ayeye";

pub(super) fn item(row: &mut Reader<'_>) -> Result<ItemRow, Error> {
    use Column as C;
    let is_slip = row.text(C::CooldownGroup) == Some(STOCK_GROUP_SLIP);
    let groups = if is_slip { Vec::new() } else { row.ids(C::CooldownGroup)? };
    Ok(ItemRow {
        name: row.name(&[C::Name, C::Comment]),
        class: row.text(C::ItemClass).unwrap_or_default().into(),
        level: row.count(C::Level, limits::MAGNITUDE as u32)?,
        is_picked_at_random: row.flag(C::PickedAtRandom)?,
        abilities: row.ids(C::Abilities)?,
        cooldown_group: groups.first().copied(),
        ignores_cooldown: row.flag(C::IgnoresCooldown)?,
        charges: row.count(C::Uses, limits::MAGNITUDE as u32)?,
        usable: row.flag(C::Usable)?,
        perishable: row.flag(C::Perishable)?,
        droppable: !row.has(C::Droppable) || row.flag(C::Droppable)?,
        drops_on_death: row.flag(C::DropsOnDeath)?,
        powerup: row.flag(C::Powerup)?,
        model: row.text(C::File).map(String::from),
        is_stand_in: row.record.is_stand_in,
    })
}
