//! `[[zone]]` and `[[weather]]`: rectangles of ground.

use glam::Vec2;
use hotcast_frame::{Zone, ZoneKind};
use hotcast_model::Weather;

use super::values;
use crate::document::Table;
use crate::keys::{self, Key, Shape, key};
use crate::text::Located;
use crate::{Error, limits};

pub(super) const ZONE_KEYS: &[&[Key]] =
    &[&[key("type", Shape::Word(|| keys::words(KINDS)), "What the ground is.")], RECTANGLE_KEYS];
pub(super) const WEATHER_KEYS: &[&[Key]] =
    &[&[key("type", Shape::Text, "The name of its art, such as `rain`.")], RECTANGLE_KEYS];
const RECTANGLE_KEYS: &[Key] =
    &[key("at", Shape::Pair, "Its centre."), key("size", Shape::Pair, "Its width and height.")];
const KINDS: &[(&str, ZoneKind)] =
    &[("town", ZoneKind::Town), ("wall", ZoneKind::Wall), ("water", ZoneKind::Water)];

pub(super) fn zone(table: &Table<'_>) -> Result<Located<Zone>, Error> {
    table.only(ZONE_KEYS, "a zone")?;
    let value = Zone {
        kind: table.required("type", "a zone")?.word("type of zone", KINDS)?,
        bounds: rectangle(table, "a zone")?,
    };
    Ok(Located { value, at: table.at().clone() })
}

/// A zone may overhang the `map`, but not miss it.
pub(super) fn on_map(zone: Located<Zone>, map: [Vec2; 2]) -> Result<Zone, Error> {
    let ([low, high], [first, last]) = (zone.value.bounds, map);
    if low.cmplt(last).all() && high.cmpgt(first).all() {
        return Ok(zone.value);
    }
    let cause = format!("this zone is outside the map, which runs from {first} to {last}");
    Err(Error::at(&zone.at, cause).help("move it, or enlarge the map's `size`"))
}

/// With no rectangle of its own it covers the `map`.
pub(super) fn weather(table: &Table<'_>, map: [Vec2; 2]) -> Result<Weather, Error> {
    table.only(WEATHER_KEYS, "weather")?;
    let is_local = table.get("at").or(table.get("size")).is_some();
    let bounds = if is_local { rectangle(table, "weather with `at`")? } else { map };
    let art = table.required("type", "weather")?;
    match art.text()?.trim() {
        "" => Err(art.expected("the name of some art")),
        name => Ok(Weather { art: name.into(), bounds }),
    }
}

fn rectangle(table: &Table<'_>, owner: &str) -> Result<[Vec2; 2], Error> {
    let centre = table.optional("at", values::place)?.unwrap_or(Vec2::ZERO);
    let half = values::pair(table.required("size", owner)?, 1.0..=limits::MAP_SIDE)? / 2.0;
    Ok([centre - half, centre + half])
}
