//! The helpers that the World Editor's scripts call, for when the game's `Blizzard.j` is not loaded.
//! Names that start with `hc_` are the library's own.

/// Each file's name in messages, and its text, in the order in which they are compiled.
pub(crate) const FILES: [(&str, &str); 15] = [
    ("hotcast/constants.j", include_str!("constants.j")),
    ("hotcast/basics.j", include_str!("basics.j")),
    ("hotcast/players.j", include_str!("players.j")),
    ("hotcast/tables.j", include_str!("tables.j")),
    ("hotcast/triggers.j", include_str!("triggers.j")),
    ("hotcast/units.j", include_str!("units.j")),
    ("hotcast/groups.j", include_str!("groups.j")),
    ("hotcast/heroes.j", include_str!("heroes.j")),
    ("hotcast/items.j", include_str!("items.j")),
    ("hotcast/destructables.j", include_str!("destructables.j")),
    ("hotcast/fields.j", include_str!("fields.j")),
    ("hotcast/effects.j", include_str!("effects.j")),
    ("hotcast/scenery.j", include_str!("scenery.j")),
    ("hotcast/text.j", include_str!("text.j")),
    ("hotcast/melee.j", include_str!("melee.j")),
];
