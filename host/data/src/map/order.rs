//! `[[order]]`.

use std::collections::BTreeSet;

use ability_api::{Millis, Player, Rawcode};
use glam::Vec2;
use hotcast_diagnostic::quote;
use hotcast_model::{Action, Aim, Command, Tables, TimedCommand};

use super::names::Names;
use super::placement::Class;
use super::values;
use crate::Error;
use crate::document::{Node, Table};
use crate::keys::{Key, Shape, key};
use crate::suggest::did_you_mean;
use crate::text::Located;

/// The keys that any kind of order may have.
pub(super) const ALL_KEYS: &[&[Key]] = &[SHARED_KEYS, UNIT_KEYS, PLAYER_KEYS, CHAT_KEYS];
const SHARED_KEYS: &[Key] = &[
    key("time", Shape::Number, "It is given in the first tick at or after this many seconds."),
    key(
        "order",
        Shape::Text,
        "An ability's id or order name, or move, attack, stop, hold, learn, pickup, use, drop, give, chat or escape.",
    ),
];
const UNIT_KEYS: &[Key] = &[
    key("unit", Shape::NAMES, "Who is ordered."),
    key("target", Shape::Text, "The unit, destructable or item that it is aimed at."),
    key("point", values::POINT, "The place that it is aimed at."),
    key("queue", Shape::Truth, "Whether it waits behind the unit's other orders."),
    key("autocast", Shape::Truth, "Switches the ability's autocast instead of casting it."),
    key("item", Shape::Text, "For use, drop and give: the type of an item that the unit carries."),
    key("ability", Shape::Text, "For learn: the skill that a hero spends a point on."),
];
/// The keys of the orders that a player gives to the script, rather than to units.
const PLAYER_KEYS: &[Key] = &[key("player", values::PLAYER, "For chat and escape: who does it.")];
const CHAT_KEYS: &[Key] = &[key("text", Shape::Text, "For chat: the line that is typed.")];
const BUILT_IN: [Action; 6] =
    [Action::Move, Action::Attack, Action::Patrol, Action::Stop, Action::Hold, Action::PickUp];

/// An order whose action may still have to be looked up.
#[derive(Debug)]
pub(super) struct Order {
    time: Millis,
    units: Vec<String>,
    verb: Verb,
    aim: Aim,
    queued: bool,
}

/// What the `order` key says.
#[derive(Debug)]
enum Verb {
    BuiltIn(Action),
    Autocast(Located<Rawcode>, bool),
    Learn(Located<Rawcode>),
    /// Something done with a carried item of a type.
    Item(fn(Rawcode) -> Action, Located<Rawcode>),
    /// An ability's id or an order name.
    Ability(Located<String>),
}

impl Order {
    pub(super) fn read(table: &Table<'_>, names: &mut Names) -> Result<Self, Error> {
        if let Some(action) = for_script(table)? {
            let time = table.optional("time", values::time)?.unwrap_or(Millis::ZERO);
            let (units, verb) = (Vec::new(), Verb::BuiltIn(action));
            return Ok(Self { time, units, verb, aim: Aim::None, queued: false });
        }
        table.only(&[SHARED_KEYS, UNIT_KEYS], "an order")?;
        let word = table.required("order", "an order")?;
        let verb = Verb::read(word, table)?;

        let units = ordered(table.required("unit", "an order")?, names)?;
        let aim = aim(table, names, matches!(verb, Verb::BuiltIn(Action::PickUp)))?;
        match (&verb, &aim) {
            (
                Verb::BuiltIn(action @ (Action::Move | Action::Attack | Action::Patrol)),
                Aim::None,
            ) => {
                let cause = format!("`{action}` has nowhere to go");
                return Err(word.error(cause).help("add `target` or `point`"));
            }
            (
                Verb::BuiltIn(Action::Stop | Action::Hold) | Verb::Autocast(..) | Verb::Learn(_),
                Aim::Unit(_) | Aim::Point(_),
            ) => {
                return Err(word
                    .error("this order is not aimed")
                    .help("remove `target` or `point`"));
            }
            (Verb::BuiltIn(Action::PickUp), Aim::None | Aim::Point(_)) => {
                return Err(word
                    .error("`pickup` needs an item")
                    .help("add `target`, with the item's name"));
            }
            (Verb::Item(..), Aim::None | Aim::Point(_)) if word.text()? == "give" => {
                return Err(word.error("`give` needs someone to give to").help("add `target`"));
            }
            _ => {}
        }
        Ok(Self {
            time: table.optional("time", values::time)?.unwrap_or(Millis::ZERO),
            units,
            verb,
            aim,
            queued: table.optional("queue", Node::boolean)?.unwrap_or(false),
        })
    }

    pub(super) fn point(&self) -> Option<Vec2> {
        match self.aim {
            Aim::Point(point) => Some(point),
            Aim::None | Aim::Unit(_) => None,
        }
    }
}

/// What a player types or presses, if the order is `chat` or `escape`.
fn for_script(table: &Table<'_>) -> Result<Option<Action>, Error> {
    let Some(word) = table.get("order") else { return Ok(None) };
    let player =
        || table.optional("player", values::player).map(Option::<Player>::unwrap_or_default);
    match word.text()? {
        "chat" => {
            table.only(&[SHARED_KEYS, PLAYER_KEYS, CHAT_KEYS], "a `chat` order")?;
            let line = table.required("text", "a `chat` order")?;
            let text = line.text()?;
            if text.is_empty() || text.len() > Action::LONGEST_CHAT || text.contains(['\n', '\r']) {
                let most = Action::LONGEST_CHAT;
                return Err(line.error(format!("`text` must be one line of 1 to {most} bytes")));
            }
            Ok(Some(Action::Chat(player()?, text.into())))
        }
        "escape" => {
            table.only(&[SHARED_KEYS, PLAYER_KEYS], "an `escape` order")?;
            Ok(Some(Action::Escape(player()?)))
        }
        other => match table.get("text").or(table.get("player")) {
            None => Ok(None),
            Some(key) => {
                let help = did_you_mean(other, ["chat", "escape"])
                    .unwrap_or_else(|| "remove it; `unit` says who is ordered".into());
                Err(key
                    .error("only `chat` and `escape` take a `player`, and only `chat` a `text`")
                    .help(help))
            }
        },
    }
}

/// The units or blocks that are told to do something.
pub(super) fn ordered(node: Node<'_>, names: &mut Names) -> Result<Vec<String>, Error> {
    let units = node.one_or_more()?;
    let units = units.into_iter().map(|node| match names.look_up(node)? {
        (name, named) if named.class == Some(Class::Destructable) => {
            Err(node.error(format!("{} is a destructable", quote(&name))).help("order a unit"))
        }
        (name, named) if named.is_item => {
            Err(node.error(format!("{} is an item", quote(&name))).help("order a unit"))
        }
        (name, _) => Ok(name),
    });
    units.collect()
}

pub(super) fn aim(table: &Table<'_>, names: &mut Names, wants_item: bool) -> Result<Aim, Error> {
    match (table.get("target"), table.get("point")) {
        (None, None) => Ok(Aim::None),
        (None, Some(point)) => names.point(point).map(Aim::Point),
        (Some(target), None) => match names.look_up(target)? {
            (name, named) if named.block.is_some() => Err(target
                .error(format!("{} is a whole block, which cannot be a target", quote(&name)))
                .help(format!("name one member, such as {}", quote(&format!("{name}.0"))))),
            (name, named) if named.is_item && !wants_item => Err(target
                .error(format!("{} is an item", quote(&name)))
                .help("only `pickup` can be aimed at one")),
            (name, named) if named.class.is_some() && wants_item => Err(target
                .error(format!("{} is not an item", quote(&name)))
                .help("name an `[[item]]`")),
            (name, _) => Ok(Aim::Unit(name)),
        },
        (Some(_), Some(point)) => {
            Err(point.error("an order cannot have both `target` and `point`").help("remove one"))
        }
    }
}

impl Verb {
    fn read(node: Node<'_>, table: &Table<'_>) -> Result<Self, Error> {
        let (text, autocast) = (node.text()?, table.optional("autocast", Node::boolean)?);
        let item = || table.required("item", "this order")?.id();
        if let Some(ability) = table.get("ability").filter(|_| text != "learn") {
            return Err(ability
                .error("only `learn` takes an `ability`")
                .help("to cast it, give it as the `order`"));
        }
        match (text, table.get("item")) {
            ("use", _) => return Ok(Self::Item(Action::Use, item()?)),
            ("drop" | "give", _) => return Ok(Self::Item(Action::Drop, item()?)),
            (_, Some(item)) => {
                return Err(item
                    .error("only `use`, `drop` and `give` take an `item`")
                    .help("remove it"));
            }
            ("learn", None) => {
                return Ok(Self::Learn(table.required("ability", "this order")?.id()?));
            }
            (_, None) => {}
        }
        let built_in = BUILT_IN.into_iter().find(|action| action.to_string() == text);
        match (built_in, autocast) {
            (Some(action), None) => Ok(Self::BuiltIn(action)),
            (None, None) => node.located_text().map(Self::Ability),
            (None, Some(on)) if let Ok(id) = node.id() => Ok(Self::Autocast(id, on)),
            (_, Some(_)) => Err(node.expected("an ability's id when `autocast` is given")),
        }
    }

    fn resolve(&self, tables: &Tables, order_names: &BTreeSet<&str>) -> Result<Action, Error> {
        let Located { value: text, at } = match self {
            Self::BuiltIn(action) => return Ok(action.clone()),
            Self::Autocast(id, on) => {
                return Ok(Action::Autocast(values::known_ability(id, tables)?, *on));
            }
            Self::Learn(id) => return values::known_ability(id, tables).map(Action::LearnSkill),
            Self::Item(action, id) => return values::known_item(id, tables).map(action),
            Self::Ability(text) => text,
        };
        if let Some(id) = Rawcode::new(text).filter(|&id| tables.abilities.get(id).is_some()) {
            return Ok(Action::Cast(id));
        }
        let name = text.to_ascii_lowercase();
        if order_names.contains(name.as_str()) {
            return Ok(Action::Named(name));
        }
        if let Some(alias) = tables.skill_alias(text) {
            return Ok(Action::Cast(alias));
        }
        let known = (BUILT_IN.iter().map(Action::to_string))
            .chain(["use", "drop", "give", "learn", "chat", "escape"].map(String::from))
            .chain(tables.abilities.iter().map(|(id, _)| tables.ability_key(id)))
            .chain(order_names.iter().map(|&name| name.to_owned()));
        let help = did_you_mean(text, known).unwrap_or_else(|| {
            "use move, attack, stop, hold, the id or order name of a loaded ability, or a skill's name".into()
        });
        Err(Error::at(at, format!("unknown order {}", quote(text))).help(help))
    }
}

/// The commands that orders stand for, given the abilities that exist.
pub(super) fn resolve(orders: &[Order], tables: &Tables) -> Result<Vec<TimedCommand>, Error> {
    let lists = tables.abilities.rows().iter().flat_map(|ability| {
        let names = &ability.orders;
        [&names.cast, &names.turn_off, &names.autocast_on, &names.autocast_off]
    });
    let order_names = lists.flatten().map(String::as_str).collect();
    let resolve = |order: &Order| {
        let command = Command {
            units: order.units.clone(),
            action: order.verb.resolve(tables, &order_names)?,
            aim: order.aim.clone(),
            queued: order.queued,
        };
        Ok(TimedCommand { time: order.time, command })
    };
    orders.iter().map(resolve).collect()
}
