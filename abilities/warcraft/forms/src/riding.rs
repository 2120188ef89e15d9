//! Joining two units into a rider, and parting them again. The old units leave the world without dying.

use ability_api::prelude::*;

columns! {
    pub(crate) const PARTNER: Field<Option<Rawcode>> = Field::data('A');
    const RIDER: Field<Option<Rawcode>> = Field::UNIT;
}

/// The codes that share one cooldown across the change.
const CODES: [Rawcode; 4] =
    [rawcode!("Acoa"), rawcode!("Acoh"), rawcode!("Acoi"), rawcode!("Adec")];

/// Refuses a summon, since the units that replaced it would last for good.
pub(crate) fn check_lasting(cx: &Context, unit: Unit) -> Result<(), Refusal> {
    if cx.is(unit, Traits::SUMMONED | Traits::ILLUSION) {
        return Err(Refusal::new("a summoned unit cannot mount or dismount"));
    }
    Ok(())
}

pub(crate) fn check_partner(cx: &Context, partner: Unit) -> Result<(), Refusal> {
    let is_suitable = partner != cx.caster()
        && cx.is_alive(partner)
        && !cx.is_in(partner, Conditions::HIDDEN | Conditions::ABSENT)
        && cx.owner(partner) == cx.owner(cx.caster())
        && cx.get(PARTNER).is_some_and(|wanted| cx.unit_type(partner) == Some(wanted));
    if !is_suitable {
        return Err(Refusal::new("that is not one of its owner's units of the partner's type"));
    }
    check_lasting(cx, cx.caster()).and(check_lasting(cx, partner))
}

/// Replaces the caster and its partner with a rider.
pub(crate) fn mount(cx: &mut Context, partner: Unit) {
    if let Some(rider) = cx.get(RIDER) {
        replace(cx, &[cx.caster(), partner], &[rider]);
    }
}

/// Replaces units with new ones where the first stands. These have the share of life that the old had together, their
/// items, and the row's cooldown on whatever would undo the change.
pub(crate) fn replace(cx: &mut Context, old: &[Unit], types: &[Rawcode]) {
    let Some(at) = cx.position(old[0]) else { return };
    let life: f32 = old.iter().filter_map(|&unit| cx.life(unit)).sum();
    let most: f32 = old.iter().filter_map(|&unit| cx.stat(unit, Stat::MaxLife)).sum();
    let new: Vec<Unit> = types.iter().filter_map(|&unit_type| cx.create(unit_type, at)).collect();
    if new.is_empty() || new.len() < types.len() {
        return new.into_iter().for_each(|unit| cx.remove_unit(unit));
    }
    for &unit in &new {
        cx.set_life(unit, cx.stat(unit, Stat::MaxLife).unwrap_or(1.0) * life / most);
        for alias in cx.abilities(unit) {
            if cx.code_of(alias).is_some_and(|code| CODES.contains(&code)) {
                cx.set_cooldown(unit, alias, cx.get(Field::COOLDOWN));
            }
        }
    }
    for &unit in old {
        for item in cx.items(unit) {
            if !cx.move_item(item, new[0]) {
                cx.move_item(item, at);
            }
        }
        cx.remove_unit(unit);
    }
    cx.show(Slot::Caster, new[0]);
    cx.sound(at);
}
