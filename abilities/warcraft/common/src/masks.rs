//! Target masks in `Data` cells.

use ability_api::prelude::*;

/// Reads a mask that is written as in `targs`. Only the tokens that tell living units apart count.
pub fn parse_mask(text: &str) -> Targets {
    const TOKENS: [(&str, Targets); 22] = [
        ("grou", Targets::GROUND),
        ("air", Targets::AIR),
        ("stru", Targets::STRUCTURE),
        ("ward", Targets::WARD),
        ("play", Targets::PLAYER),
        ("all", Targets::ALLY),
        ("frie", Targets::FRIEND),
        ("enem", Targets::ENEMY),
        ("neut", Targets::NEUTRAL),
        ("self", Targets::SELF),
        ("nots", Targets::NOT_SELF),
        ("orga", Targets::ORGANIC),
        ("mech", Targets::MECHANICAL),
        ("hero", Targets::HERO),
        ("nonh", Targets::NON_HERO),
        ("anci", Targets::ANCIENT),
        ("nona", Targets::NON_ANCIENT),
        ("sapp", Targets::SAPPER),
        ("nons", Targets::NON_SAPPER),
        ("vuln", Targets::VULNERABLE),
        ("invu", Targets::INVULNERABLE),
        ("undead", Targets::UNDEAD),
    ];
    let token = |word: &str| TOKENS.iter().find(|(start, _)| word.trim().starts_with(start));
    text.to_lowercase().split(',').filter_map(token).map(|&(_, token)| token).collect()
}
