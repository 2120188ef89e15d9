//! Target masks.

use ability_api::Targets;

use super::reader::{Reader, Words};
use crate::Error;
use crate::rows::Column;

/// Every token that a mask may hold.
const TOKENS: &Words<Targets> = &[
    ("ground", Targets::GROUND),
    ("air", Targets::AIR),
    ("structure", Targets::STRUCTURE),
    ("ward", Targets::WARD),
    ("tree", Targets::TREE),
    ("debris", Targets::DEBRIS),
    ("wall", Targets::WALL),
    ("bridge", Targets::BRIDGE),
    ("decoration", Targets::DECORATION),
    ("item", Targets::ITEM),
    ("player", Targets::PLAYER),
    ("ally", Targets::ALLY),
    ("friend", Targets::FRIEND),
    ("enemy", Targets::ENEMY),
    ("neutral", Targets::NEUTRAL),
    ("self", Targets::SELF),
    ("notself", Targets::NOT_SELF),
    ("organic", Targets::ORGANIC),
    ("mechanical", Targets::MECHANICAL),
    ("hero", Targets::HERO),
    ("nonhero", Targets::NON_HERO),
    ("ancient", Targets::ANCIENT),
    ("nonancient", Targets::NON_ANCIENT),
    ("sapper", Targets::SAPPER),
    ("nonsapper", Targets::NON_SAPPER),
    ("alive", Targets::ALIVE),
    ("dead", Targets::DEAD),
    ("vulnerable", Targets::VULNERABLE),
    ("invulnerable", Targets::INVULNERABLE),
    ("undead", Targets::UNDEAD),
    // Other spellings.
    ("vuln", Targets::VULNERABLE),
    ("invu", Targets::INVULNERABLE),
    ("enemies", Targets::ENEMY),
    ("allies", Targets::ALLY),
    ("decorative", Targets::DECORATION),
    ("grou", Targets::GROUND),
    ("stru", Targets::STRUCTURE),
    ("debr", Targets::DEBRIS),
    ("brid", Targets::BRIDGE),
    ("deco", Targets::DECORATION),
    ("play", Targets::PLAYER),
    ("alli", Targets::ALLY),
    ("frie", Targets::FRIEND),
    ("enem", Targets::ENEMY),
    ("neut", Targets::NEUTRAL),
    ("nots", Targets::NOT_SELF),
    ("orga", Targets::ORGANIC),
    ("mech", Targets::MECHANICAL),
    ("nonh", Targets::NON_HERO),
    ("anci", Targets::ANCIENT),
    ("nona", Targets::NON_ANCIENT),
    ("sapp", Targets::SAPPER),
    ("nons", Targets::NON_SAPPER),
    ("aliv", Targets::ALIVE),
    // Tokens that the editor offers and that select nothing.
    ("none", Targets::empty()),
    ("terrain", Targets::empty()),
];

/// The mask that a column holds.
pub(super) fn read(row: &mut Reader<'_>, column: Column) -> Result<Targets, Error> {
    Ok(row.words(column, TOKENS)?.into_iter().collect())
}
