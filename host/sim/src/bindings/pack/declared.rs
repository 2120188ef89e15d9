//! Reads the properties that a status, task or missile declares.

use ability_api::host::{EventField, Property, RawValue};
use ability_api::{
    ItemLimits, Millis, Place, Player, Point, Rawcode, Tag, Targets, Unit, WeaponRules,
};
use hotcast_model::UnitType;

use crate::mechanics::abilities::LEVEL_LIMIT;
use crate::world::{Area, Declared, LIMIT, finite};

/// The most charges that an ability can have.
const CHARGE_LIMIT: u32 = 10_000;

/// A number that is not finite declares nothing. `alias` is the call's own.
pub(super) fn add(declared: &mut Declared, property: Property, value: u64, alias: Rawcode) {
    let (high, low) = ((value >> 32) as u32, value as u32);
    let number = Some(f32::from_bits(low)).filter(|number| number.is_finite());
    let radius = number.filter(|&radius| radius >= 0.0).map(|radius| radius.min(LIMIT));
    let [high_id, low_id] = [high, low].map(Rawcode::from_u32);
    let overlay = &mut declared.overlay;
    match (property, &mut declared.area) {
        (Property::Tag, _) => declared.tags.push(Tag::from_bits(value)),
        (Property::Strength, _) => declared.strength = number,
        (Property::Earshot, _) => declared.earshot = radius,
        (Property::Owner, _) => overlay.owner = Player::new(low as u8),
        (Property::Look, _) => overlay.look = Some(UnitType(low_id)),
        (Property::Form, _) => overlay.form = Some(UnitType(low_id)),
        (Property::Tint, _) => overlay.tint = Some(low.to_be_bytes()),
        (Property::Grant, _) if low > 0 => overlay.grants.push((high_id, low.min(LEVEL_LIMIT))),
        (Property::Replace, _) => {
            overlay.replacements.push((if high == 0 { alias } else { high_id }, low_id))
        }
        (Property::Charges, _) => overlay.charges = Some(low.clamp(1, CHARGE_LIMIT)),
        (Property::ItemLimits, _) => overlay.item_limits |= ItemLimits::from_bits_retain(low),
        (Property::WeaponRules, _) => overlay.weapon_rules |= WeaponRules::from_bits_retain(low),
        (Property::Linger, _) => declared.linger = Some(Millis(low)),
        (Property::Radius, area) => *area = radius.map(|radius| Area { radius, ..Area::default() }),
        (Property::CentreUnit, Some(area)) => {
            area.centre = Some(Place::Unit(Unit::from_bits(value)))
        }
        (Property::CentrePoint, Some(area)) => {
            let point = Point::from_raw(RawValue { bits: value, ..RawValue::default() });
            area.centre = Some(finite(point).map_or_else(Place::default, |_| point.into()));
        }
        (Property::Mask, Some(area)) => area.mask = Some(Targets::from_bits_retain(low)),
        (Property::FinalRadius, Some(area)) => area.final_radius = radius,
        (Property::StoppedByWalls, Some(area)) => area.is_stopped_by_walls = value != 0,
        _ => {}
    }
}
