//! The packs that come with Hotcast.

/// Their names. Any other pack may build on their rows without saying so, so they load first, in this order.
pub const BUNDLED: [&str; 27] = [
    "warcraft-base",
    "warcraft-auras",
    "warcraft-blasts",
    "warcraft-blessings",
    "warcraft-bolts",
    "warcraft-bonuses",
    "warcraft-cargo",
    "warcraft-chains",
    "warcraft-cloaks",
    "warcraft-control",
    "warcraft-corpses",
    "warcraft-curses",
    "warcraft-deaths",
    "warcraft-defences",
    "warcraft-dispels",
    "warcraft-forms",
    "warcraft-healing",
    "warcraft-minions",
    "warcraft-orbs",
    "warcraft-poisons",
    "warcraft-resources",
    "warcraft-storms",
    "warcraft-strikes",
    "warcraft-summons",
    "warcraft-travel",
    "warcraft-vision",
    "missiles",
];

/// The name of all the Warcraft III packs together, unless a pack of that name is loaded. They were one pack in
/// Hotcast 0.1.
pub const WARCRAFT: &str = "warcraft";

/// Whether every Hotcast has what this name means.
pub fn is_bundled(name: &str) -> bool {
    name == WARCRAFT || BUNDLED.contains(&name)
}
