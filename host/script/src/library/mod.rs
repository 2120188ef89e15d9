//! The helpers that the World Editor's scripts call, for when the game's `Blizzard.j` is not loaded.
//! Names that start with `hc_` are the library's own.

/// Each file's name in messages, and its text, in the order in which they are compiled.
pub(crate) const FILES: [(&str, &str); 5] = [
    ("hotcast/basics.j", include_str!("basics.j")),
    ("hotcast/triggers.j", include_str!("triggers.j")),
    ("hotcast/units.j", include_str!("units.j")),
    ("hotcast/effects.j", include_str!("effects.j")),
    ("hotcast/melee.j", include_str!("melee.j")),
];
