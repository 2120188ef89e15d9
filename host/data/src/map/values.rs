//! The kinds of value that several parts of a map share.

use std::fmt::Display;
use std::ops::RangeInclusive;

use ability_api::{Millis, Player, Rawcode};
use glam::Vec2;
use hotcast_diagnostic::quote;
use hotcast_model::{Table, Tables};

use crate::document::Node;
use crate::keys::{self, Shape};
use crate::suggest::did_you_mean;
use crate::text::{Located, Location};
use crate::{Error, limits};

const NEUTRALS: &[(&str, Player)] = &[
    ("neutral_hostile", Player::NEUTRAL_HOSTILE),
    ("neutral_victim", Player::NEUTRAL_VICTIM),
    ("neutral_extra", Player::NEUTRAL_EXTRA),
    ("neutral_passive", Player::NEUTRAL_PASSIVE),
];

/// What [`player`] takes.
pub(super) const PLAYER: Shape =
    Shape::Either(&Shape::Whole, &Shape::Word(|| keys::words(NEUTRALS)));
/// A place, or the name of a region.
pub(super) const POINT: Shape = Shape::Either(&Shape::Pair, &Shape::Text);

/// Seconds.
pub(super) fn time(node: Node<'_>) -> Result<Millis, Error> {
    node.number(0.0..=limits::SECONDS).map(Millis::from_seconds)
}

/// `[x, y]`.
pub(super) fn pair(node: Node<'_>, range: RangeInclusive<f32>) -> Result<Vec2, Error> {
    match node.one_or_more().as_deref() {
        Ok([x, y]) => Ok(Vec2::new(x.number_f32(range.clone())?, y.number_f32(range)?)),
        _ => Err(node.expected("two numbers, `[x, y]`")),
    }
}

/// A place at which something may be put.
pub(super) fn place(node: Node<'_>) -> Result<Vec2, Error> {
    pair(node, -limits::COORDINATE..=limits::COORDINATE)
}

/// A player's number, or a neutral's name.
pub(super) fn player(node: Node<'_>) -> Result<Player, Error> {
    if let Some(text) = node.raw().as_str() {
        if let Ok(number) = text.trim().parse::<u8>() {
            return Err(node.expected("a number").help(format!("drop the quotes: `{number}`")));
        }
        return node.word("player", NEUTRALS);
    }
    let player = node.as_integer().and_then(|number| Player::new(number.try_into().ok()?));
    player.ok_or_else(|| node.expected(format_args!("a player from 0 to {}", Player::COUNT - 1)))
}

/// One group of `allies`.
pub(super) fn alliance(node: Node<'_>) -> Result<Vec<Player>, Error> {
    let players =
        node.items().map_err(|_| node.expected("a list of groups, such as `[[0, 1]]`"))?;
    players.map(player).collect()
}

/// An ability's id, once it is known to be in the tables.
pub(super) fn known_ability(id: &Located<Rawcode>, tables: &Tables) -> Result<Rawcode, Error> {
    known_id("ability", id, &tables.abilities)
}

/// An item type's id, once it is known to be in the tables.
pub(super) fn known_item(id: &Located<Rawcode>, tables: &Tables) -> Result<Rawcode, Error> {
    known_id("item type", id, &tables.items)
}

pub(super) fn known_id<Row>(
    noun: &str,
    Located { value: id, at }: &Located<Rawcode>,
    table: &Table<Rawcode, Row>,
) -> Result<Rawcode, Error> {
    table
        .get(*id)
        .map(|_| *id)
        .ok_or_else(|| unknown_id(noun, id, at, table.iter().map(|(id, _)| id)))
}

/// The error for an id that is not among the `known` ones.
pub(super) fn unknown_id(
    noun: &str,
    id: impl Display,
    at: &Location,
    known: impl Iterator<Item: Display>,
) -> Error {
    let help = did_you_mean(&id.to_string(), known).unwrap_or_else(|| {
        "define it in the map, or load the pack or game data that has it".into()
    });
    Error::at(at, format!("there is no {noun} `{id}`")).help(help)
}

/// An entry's key, where that is a name to look up.
pub(super) fn located_key(node: Node<'_>) -> Located<String> {
    Located { value: node.key().into(), at: node.key_at() }
}

/// A name as one of Diablo II's tables spells it.
pub(super) fn known_row<'a>(
    Located { value: name, at }: &Located<String>,
    noun: &str,
    mut rows: impl Iterator<Item = &'a String> + Clone,
) -> Result<String, Error> {
    let all = rows.clone();
    rows.find(|row| !row.is_empty() && row.eq_ignore_ascii_case(name)).cloned().ok_or_else(|| {
        let help = did_you_mean(name, all)
            .unwrap_or_else(|| "load the table that has it, with --data or --pack".into());
        Error::at(at, format!("there is no {noun} {}", quote(name))).help(help)
    })
}
