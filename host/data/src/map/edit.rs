//! `[[edit]]`: what an author does to a fight by hand, at some time.

use ability_api::{Millis, Rawcode};
use hotcast_model::{Action, Aim, Command, NewUnit, Tables, TimedCommand, UnitEdit, UnitType};

use super::names::Names;
use super::{order, values};
use crate::document::{Node, Table};
use crate::keys::{Key, Shape, key};
use crate::text::Located;
use crate::{Error, limits};

/// The keys that any kind of edit may have.
pub(super) const ALL_KEYS: &[&[Key]] =
    &[SHARED_KEYS, UNIT_KEYS, OLD_UNIT_KEYS, NEW_UNIT_KEYS, ITEM_KEYS];
const SHARED_KEYS: &[Key] = &[
    key(
        "time",
        Shape::Number,
        "It is made in the first tick at or after this many seconds, before any order.",
    ),
    key("at", Shape::Pair, "Where the unit or item is put."),
];
const UNIT_KEYS: &[Key] = &[
    key("facing", Shape::Number, "Degrees anticlockwise from east."),
    key("player", values::PLAYER, "Its owner."),
    key("level", Shape::Whole, "Its level."),
    key("life", Shape::Number, "Its life."),
    key("mana", Shape::Number, "Its mana."),
    key("abilities", Shape::Each(&Shape::Whole), "Ids and levels. At level 0 it loses one."),
    key(
        "skills",
        Shape::Each(&Shape::Whole),
        "Levels in rows of `Skills.txt`. At level 0 it loses one.",
    ),
];
const OLD_UNIT_KEYS: &[Key] = &[
    key("unit", Shape::NAMES, "Who is changed."),
    key("refresh", Shape::Truth, "Ends its cooldowns, and fills its life and mana."),
    key("remove", Shape::Truth, "Takes it out of the world, with no death."),
];
const NEW_UNIT_KEYS: &[Key] = &[
    key("spawn", Shape::Text, "Makes a unit of this type."),
    key("copy", Shape::Text, "Makes a unit like the one of this name."),
    key("name", Shape::Text, "What the new unit is called."),
];
const ITEM_KEYS: &[Key] = &[key("item", Shape::Text, "Puts an item of this type on the ground.")];

/// An edit whose ids are still to be looked up.
#[derive(Debug)]
pub(super) struct Edited {
    time: Millis,
    units: Vec<String>,
    edit: UnitEdit,
    unit_type: Option<Located<UnitType>>,
    item: Option<Located<Rawcode>>,
    abilities: Vec<Located<Rawcode>>,
    skills: Vec<(Located<String>, u32)>,
}

impl Edited {
    /// The name that it gives to a new unit.
    pub(super) fn name(table: &Table<'_>) -> Result<Option<Located<String>>, Error> {
        table.optional("name", Node::located_text)
    }

    pub(super) fn read(table: &Table<'_>, names: &mut Names) -> Result<Self, Error> {
        let (unit_type, copied) = (table.optional("spawn", Node::id)?, table.get("copy"));
        let new = match (&unit_type, copied) {
            (Some(_), Some(copied)) => {
                return Err(copied
                    .error("a unit cannot be both spawned and copied")
                    .help("remove one"));
            }
            (Some(unit_type), None) => Some(NewUnit::OfType(unit_type.value)),
            (None, Some(copied)) => Some(NewUnit::CopyOf(names.look_up(copied)?.0)),
            (None, None) => None,
        };
        let item = table.optional("item", Node::id)?;
        let units = if item.is_some() {
            table.only(&[SHARED_KEYS, ITEM_KEYS], "an edit that puts an item down")?;
            Vec::new()
        } else if new.is_some() {
            table.only(&[SHARED_KEYS, UNIT_KEYS, NEW_UNIT_KEYS], "an edit that makes a unit")?;
            Self::name(table)?.into_iter().map(|name| name.value).collect()
        } else {
            table.only(
                &[SHARED_KEYS, UNIT_KEYS, OLD_UNIT_KEYS],
                "an edit with no `spawn`, `copy` or `item`",
            )?;
            order::ordered(table.required("unit", "an edit")?, names)?
        };
        if item.is_some() || new.is_some() {
            table.required("at", "this edit")?;
        }

        let level = |least| move |node: Node<'_>| node.integer(least..=limits::LEVELS);
        let number =
            |key, least| table.optional(key, |node| node.number_f32(least..=limits::MAGNITUDE));
        let is_set = |key| table.optional(key, Node::boolean).map(|truth| truth == Some(true));
        let levels = table.optional("abilities", Node::table)?;
        let levels = levels
            .iter()
            .flat_map(Table::entries)
            .map(|node| Ok((node.key_id()?, level(0)(node)?)));
        let levels: Vec<(Located<Rawcode>, u32)> = levels.collect::<Result<_, Error>>()?;
        let skills = table.optional("skills", Node::caseless_table)?;
        let skills = skills.iter().flat_map(Table::entries);
        let skills = skills.map(|node| Ok((values::located_key(node), level(0)(node)?)));
        let skills = skills.collect::<Result<_, Error>>()?;
        let edit = UnitEdit {
            new,
            at: table.optional("at", values::place)?,
            facing: number("facing", -limits::MAGNITUDE)?,
            player: table.optional("player", values::player)?,
            level: table.optional("level", level(1))?,
            life: number("life", 0.0)?,
            mana: number("mana", 0.0)?,
            abilities: levels.iter().map(|(id, level)| (id.value, *level)).collect(),
            refreshes: is_set("refresh")?,
            removes: is_set("remove")?,
        };
        let time = table.optional("time", values::time)?.unwrap_or(Millis::ZERO);
        Ok(Self {
            time,
            units,
            edit,
            unit_type,
            item,
            abilities: levels.into_iter().map(|(id, _)| id).collect(),
            skills,
        })
    }

    pub(super) fn point(&self) -> Option<glam::Vec2> {
        self.edit.at
    }

    pub(super) fn resolve(&self, tables: &Tables) -> Result<TimedCommand, Error> {
        if let Some(Located { value: id, at }) =
            self.unit_type.as_ref().filter(|id| tables.units.get(id.value).is_none())
        {
            return Err(values::unknown_id(
                "unit type",
                id,
                at,
                tables.units.iter().map(|(id, _)| id),
            ));
        }
        self.abilities.iter().try_for_each(|id| values::known_ability(id, tables).map(drop))?;
        let mut edit = self.edit.clone();
        for (name, level) in &self.skills {
            let name =
                values::known_row(name, "skill", tables.diablo.skills.iter().map(|row| &row.name))?;
            edit.abilities.extend(tables.skill_alias(&name).map(|alias| (alias, *level)));
        }
        let (action, aim) = match self.item.as_ref().zip(self.edit.at) {
            Some((id, at)) => (Action::PlaceItem(values::known_item(id, tables)?), Aim::Point(at)),
            None => (edit.into(), Aim::None),
        };
        Ok(TimedCommand {
            time: self.time,
            command: Command { units: self.units.clone(), action, aim, queued: false },
        })
    }
}
