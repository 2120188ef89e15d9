//! `[[unit]]` and `[[destructable]]`.

use ability_api::{Millis, Player, Rawcode, Traits};
use glam::Vec2;
use hotcast_model::{Overrides, Placement, SimpleAttack, Tables, UnitRow, UnitType};

use super::training::{self, Trained};
use super::values;
use crate::document::{Node, Table};
use crate::keys::{self, Key, Shape, key};
use crate::rows::TREE;
use crate::text::{Located, Location};
use crate::{Error, limits};

const SHARED_KEYS: &[Key] = &[
    key("name", Shape::Text, "What orders, expectations and reports call it."),
    key("type", Shape::Text, "Its type's id."),
    key("player", values::PLAYER, "Its owner. Different players are enemies unless allied."),
    key("at", Shape::Pair, "Where it stands."),
    key("facing", Shape::Number, "Degrees anticlockwise from east."),
    key("life", Shape::Number, "The life that it starts with. 0 places a corpse."),
    key("max_life", Shape::Number, "Its most life, in place of its type's."),
    key("count", Shape::Whole, "Makes it a square block of that many."),
    key("spacing", Shape::Number, "The distance between a block's neighbours."),
];

const UNIT_KEYS: &[Key] = &[
    key("abilities", Shape::Each(&Shape::Whole), "Ids and levels, added to those of its type."),
    key("autocast", Shape::List(&Shape::Text), "Those of its abilities whose autocast starts on."),
    key("items", Shape::List(&Shape::Text), "Up to six item types that it carries."),
    key("level", Shape::Whole, "Its level, from 1."),
    key("mana", Shape::Number, "The mana that it starts with."),
    key("max_mana", Shape::Number, "Its most mana, in place of its type's."),
    key("speed", Shape::Number, "Its speed before statuses."),
    key("armor", Shape::Number, "Its armour before statuses."),
    key("attack", Shape::Table(&[ATTACK_KEYS]), "A weapon of normal type that lands at once."),
    key("stock", Shape::Whole, "The gold in a mine."),
    key(
        "traits",
        Shape::List(&Shape::Word(|| keys::words(TRAITS))),
        "More things that it counts as.",
    ),
];

const ATTACK_KEYS: &[Key] = &[
    key("damage", Shape::Number, "Damage before armour."),
    key("cooldown", Shape::Number, "Seconds between hits. The default is 1."),
    key("range", Shape::Number, "Its reach. The default is 90."),
];

const TRAITS: &[(&str, Traits)] = &[
    ("hero", Traits::HERO),
    ("ground", Traits::GROUND),
    ("air", Traits::AIR),
    ("structure", Traits::STRUCTURE),
    ("ward", Traits::WARD),
    ("undead", Traits::UNDEAD),
    ("demon", Traits::DEMON),
    ("mechanical", Traits::MECHANICAL),
    ("summoned", Traits::SUMMONED),
    ("illusion", Traits::ILLUSION),
    ("ancient", Traits::ANCIENT),
    ("sapper", Traits::SAPPER),
];

const DEFAULT_SPACING: f32 = 64.0;
const DEFAULT_ATTACK_RANGE: f32 = 90.0;

/// Which of the two lists something is placed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Unit,
    Destructable,
}

impl Class {
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Unit => "unit",
            Self::Destructable => "destructable",
        }
    }

    pub(super) const fn keys(self) -> &'static [&'static [Key]] {
        match self {
            Self::Unit => &[SHARED_KEYS, UNIT_KEYS, training::KEYS],
            Self::Destructable => &[SHARED_KEYS],
        }
    }

    fn types(self, tables: &Tables) -> &hotcast_model::Table<UnitType, UnitRow> {
        match self {
            Self::Unit => &tables.units,
            Self::Destructable => &tables.destructables,
        }
    }
}

/// A placement, with what is needed to point at its parts.
#[derive(Debug)]
pub(super) struct Placed {
    pub(super) class: Class,
    /// Its abilities are added by [`resolve`](Self::resolve).
    pub(super) placement: Placement,
    pub(super) name: Option<Located<String>>,
    /// Its `at`, or else its header.
    pub(super) position_at: Location,
    type_at: Location,
    abilities: Vec<(Located<Rawcode>, u32)>,
    autocast: Vec<Located<Rawcode>>,
    items: Vec<Located<Rawcode>>,
    trained: Trained,
}

impl Placed {
    /// Reads one table, and takes what it places out of `room`.
    pub(super) fn read(class: Class, table: &Table<'_>, room: &mut usize) -> Result<Self, Error> {
        let (default_type, default_player) = match class {
            Class::Unit => (UnitType::DUMMY, Player::default()),
            Class::Destructable => (TREE, Player::NEUTRAL_PASSIVE),
        };
        table.only(class.keys(), &format!("a {}", class.key()))?;
        let items = table.each("items", Node::id)?;
        if let Some(extra) = items.get(limits::ITEM_SLOTS) {
            return Err(Error::at(
                &extra.at,
                format!("a unit carries at most {} items", limits::ITEM_SLOTS),
            )
            .help("place this one with `[[item]]`"));
        }

        let name = table.optional("name", Node::located_text)?;
        let overrides = overrides(table)?;
        let degrees = table.optional("facing", signed)?.unwrap_or(0.0);
        let placement = Placement {
            name: name.as_ref().map(|name| name.value.clone()),
            unit_type: table.optional("type", Node::id)?.map_or(default_type, |id| id.value),
            player: table.optional("player", values::player)?.unwrap_or(default_player),
            positions: positions(table, room)?,
            is_block: table.get("count").is_some(),
            facing: degrees.rem_euclid(360.0).to_radians(),
            life: table.optional("life", |node| share(node, amount(node)?, overrides.max_life))?,
            mana: table.optional("mana", |node| share(node, amount(node)?, overrides.max_mana))?,
            level: table.optional("level", level)?,
            stock: table.optional("stock", |node| node.integer(0..=limits::GOLD))?,
            overrides,
            ..Placement::default()
        };
        let levels = |node| Node::table(node).map_err(|error| error.help("write `{ A000 = 1 }`"));
        let abilities = table.merged("abilities", levels)?;
        let abilities = abilities.iter().flat_map(Table::entries);
        let abilities = abilities.map(|node| Ok((node.key_id()?, level(node)?)));
        Ok(Self {
            class,
            placement,
            name,
            position_at: table.place_of("at"),
            type_at: table.place_of("type"),
            abilities: abilities.collect::<Result<_, Error>>()?,
            autocast: table.each("autocast", Node::id)?,
            items,
            trained: Trained::read(table)?,
        })
    }

    /// The placement, once its type and abilities are known to be in the tables.
    pub(super) fn resolve(&self, tables: &Tables) -> Result<Placement, Error> {
        let mut placement = self.placement.clone();
        let row = self.row(tables)?;
        for (id, level) in &self.abilities {
            placement.abilities.push((values::known_ability(id, tables)?, *level));
        }
        for located in &self.autocast {
            let id = values::known_ability(located, tables)?;
            if !row.abilities.contains(&id) && placement.abilities.iter().all(|own| own.0 != id) {
                return Err(Error::at(&located.at, format!("this unit does not have `{id}`"))
                    .help("add it to `abilities`"));
            }
            placement.autocast.push(id);
        }
        placement.items =
            self.items.iter().map(|id| values::known_item(id, tables)).collect::<Result<_, _>>()?;
        self.trained.resolve(&tables.diablo, &mut placement)?;
        Ok(placement)
    }

    /// Refuses placements whose units have too many abilities between them.
    pub(super) fn count_abilities(all: &[Self], tables: &Tables) -> Result<(), Error> {
        let mut total = 0;
        for placed in all {
            let each = placed.abilities.len() + placed.row(tables)?.abilities.len();
            total += each * placed.placement.positions.len();
            if total > limits::PLACED_ABILITIES {
                let things = "abilities on the map's units";
                return Err(placed.type_at.too_many(things, limits::PLACED_ABILITIES));
            }
        }
        Ok(())
    }

    fn row<'t>(&self, tables: &'t Tables) -> Result<&'t UnitRow, Error> {
        let id = self.placement.unit_type;
        let types = self.class.types(tables);
        types.get(id).ok_or_else(|| {
            let other = if self.class == Class::Unit { Class::Destructable } else { Class::Unit };
            let (noun, known) =
                (format!("{} type", self.class.key()), types.iter().map(|(id, _)| id));
            let error = values::unknown_id(&noun, id, &self.type_at, known);
            match other.types(tables).get(id) {
                Some(_) => error.help(format!("place it with `[[{}]]`", other.key())),
                None => error,
            }
        })
    }
}

/// One position, or those of a square block: row by row, each from west to east, from the south.
fn positions(table: &Table<'_>, room: &mut usize) -> Result<Vec<Vec2>, Error> {
    let centre = table.optional("at", values::place)?.unwrap_or(Vec2::ZERO);
    let count = table.optional("count", |node| node.integer(1..=limits::PLACED))?;
    let spacing = table.optional("spacing", |node| match count {
        Some(_) => node.number_f32(0.0..=limits::MAP_SIDE),
        None => Err(node.error("`spacing` needs `count`").help("add `count`, or remove it")),
    })?;
    let (count, spacing) = (count.unwrap_or(1), spacing.unwrap_or(DEFAULT_SPACING));
    *room = room.checked_sub(count).ok_or_else(|| {
        let cause = format!("the map places over {} units and destructables", limits::PLACED);
        Error::at(table.at(), cause).help("lower a `count`")
    })?;

    let side = (count - 1).isqrt() + 1;
    let middle = (side - 1) as f32 / 2.0;
    let cell = |index: usize| Vec2::new((index % side) as f32, (index / side) as f32);
    Ok((0..count).map(|index| centre + (cell(index) - middle) * spacing).collect())
}

fn overrides(table: &Table<'_>) -> Result<Overrides, Error> {
    Ok(Overrides {
        max_life: table.optional("max_life", positive)?,
        max_mana: table.optional("max_mana", amount)?,
        speed: table.optional("speed", amount)?,
        armor: table.optional("armor", signed)?,
        attack: table.merged("attack", Node::table)?.as_ref().map(attack).transpose()?,
        traits: table.each("traits", |node| node.word("trait", TRAITS))?.into_iter().collect(),
    })
}

fn attack(table: &Table<'_>) -> Result<SimpleAttack, Error> {
    table.only(&[ATTACK_KEYS], "an attack")?;
    let cooldown = |node: Node<'_>| node.number(0.001..=limits::SECONDS).map(Millis::from_seconds);
    Ok(SimpleAttack {
        damage: amount(table.required("damage", "an attack")?)?,
        cooldown: table.optional("cooldown", cooldown)?.unwrap_or(Millis::SECOND),
        range: table.optional("range", amount)?.unwrap_or(DEFAULT_ATTACK_RANGE),
    })
}

/// Starting life or mana, which may not be over a maximum that the same table states.
fn share(node: Node<'_>, share: f32, most: Option<f32>) -> Result<f32, Error> {
    match most {
        Some(most) if share > most => {
            Err(node.expected(format_args!("at most its `max_{}` of {most}", node.key())))
        }
        _ => Ok(share),
    }
}

fn level(node: Node<'_>) -> Result<u32, Error> {
    node.integer(1..=limits::LEVELS)
}

fn signed(node: Node<'_>) -> Result<f32, Error> {
    node.number_f32(-limits::MAGNITUDE..=limits::MAGNITUDE)
}

fn amount(node: Node<'_>) -> Result<f32, Error> {
    node.number_f32(0.0..=limits::MAGNITUDE)
}

fn positive(node: Node<'_>) -> Result<f32, Error> {
    let number = amount(node).ok().filter(|&number| number > 0.0);
    number.ok_or_else(|| node.expected(format_args!("above 0 and up to {}", limits::MAGNITUDE)))
}
