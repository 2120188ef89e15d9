use ability_api::Rawcode;
use serde::{Deserialize, Serialize};

/// A type of item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ItemRow {
    /// Its name for players.
    pub name: String,
    /// `class`, such as `Permanent`.
    pub class: String,
    /// `Level`.
    pub level: u32,
    /// `pickRandom`: a script's random item may be one.
    pub is_picked_at_random: bool,
    /// `abilList`.
    pub abilities: Vec<Rawcode>,
    /// `cooldownID`. Without one it shares a cooldown with the items whose ability has the same base code.
    pub cooldown_group: Option<Rawcode>,
    /// `ignoreCD`: it neither waits for a cooldown nor starts one.
    pub ignores_cooldown: bool,
    /// `uses`. With none it can be used without end.
    pub charges: u32,
    /// `usable`.
    pub usable: bool,
    /// `perishable`: it goes with its last charge.
    pub perishable: bool,
    /// `droppable`.
    pub droppable: bool,
    /// `drop`: even a hero drops it on dying.
    pub drops_on_death: bool,
    /// `powerup`: it is used on being picked up.
    pub powerup: bool,
    /// `file`.
    pub model: Option<String>,
    /// Whether it was made up for a type that a map uses and no layer has.
    pub is_stand_in: bool,
}
