//! The command card: what the selection can be told to do, and by which key.

use ability_api::{Player, Rawcode};
use hotcast_model::diablo::MissileId;
use hotcast_model::{AbilityButton, Inspection, UnitType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Attack,
    Stop,
    Hold,
    Cast(Rawcode),
    /// Use a carried item of this type.
    Use(Rawcode),
    /// Put it down, or give it away.
    Drop(Rawcode),
    /// Fire a missile's row at a level.
    Fire(MissileId, u16),
    /// Make a unit for a player. A hero has this level, and the skills for it.
    Spawn(UnitType, Player, u16),
    PlaceItem(Rawcode),
}

impl Order {
    /// Whether it needs no selection.
    pub(super) fn is_for_nobody(self) -> bool {
        matches!(self, Self::Spawn(..) | Self::PlaceItem(_))
    }
}

/// One button.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot<'a> {
    pub(crate) order: Order,
    pub(crate) name: &'a str,
    pub(crate) hotkey: Option<char>,
    /// `None` for the orders that every unit has.
    pub(crate) ability: Option<&'a AbilityButton>,
}

/// The orders that every unit has, then the leader's abilities. An ability has its row's hotkey if that
/// is a free letter, or else the next digit. A passive has none.
pub(crate) fn card(leader: Option<&Inspection>) -> Vec<Slot<'_>> {
    let common =
        [(Order::Attack, "Attack", 'A'), (Order::Stop, "Stop", 'S'), (Order::Hold, "Hold", 'H')];
    let mut slots = Vec::from(common.map(|(order, name, key)| Slot {
        order,
        name,
        hotkey: Some(key),
        ability: None,
    }));
    let mut digits = "1234567890".chars();
    for ability in leader.iter().flat_map(|unit| &unit.abilities) {
        let is_free = |key: &char| slots.iter().all(|slot| slot.hotkey != Some(*key));
        let own = ability.hotkey.filter(char::is_ascii_alphabetic).map(|k| k.to_ascii_uppercase());
        let hotkey = ability.target.and_then(|_| own.filter(is_free).or_else(|| digits.next()));
        let order = Order::Cast(ability.alias);
        slots.push(Slot { order, name: &ability.name, hotkey, ability: Some(ability) });
    }
    slots
}

/// The key that begins picking a skill, if there is a point to spend. It is the game's, unless an ability has that.
pub(crate) fn learning_key(leader: &Inspection) -> Option<char> {
    let slots = card(Some(leader));
    let is_free = |key: &char| slots.iter().all(|slot| slot.hotkey != Some(*key));
    "OLKJ".chars().find(is_free).filter(|_| leader.skill_points > 0 && !leader.skills.is_empty())
}

/// The key that then picks each skill: its row's hotkey if that is a free letter, or else the next digit.
pub(crate) fn skill_keys(leader: &Inspection) -> Vec<Option<char>> {
    let (mut keys, mut digits) = (Vec::new(), "1234567890".chars());
    for skill in &leader.skills {
        let own = skill.hotkey.filter(char::is_ascii_alphabetic).map(|k| k.to_ascii_uppercase());
        keys.push(own.filter(|_| !keys.contains(&own)).or_else(|| digits.next()));
    }
    keys
}
