//! What handles stand for.

use ability_api::{Item, Player, Rawcode, Unit};
use serde::{Deserialize, Serialize};

use super::containers::*;
use super::props::*;
use crate::value::{Code, Handle, Text, Value};

/// One kind of [`Object`].
pub(crate) trait Variant: Into<Object> {
    fn of(object: &Object) -> Option<&Self>;
    fn of_mut(object: &mut Object) -> Option<&mut Self>;
}

macro_rules! objects {
    ($($(#[$meta:meta])* $name:ident),*) => {
        #[derive(Serialize, Deserialize)]
        pub(crate) enum Object {
            /// Its id is not free while anything refers to it.
            Destroyed,
            /// It has an identity and nothing else, like a sound or a trigger's action.
            Token,
            $($(#[$meta])* $name($name),)*
        }

        $(impl From<$name> for Object {
            fn from(inner: $name) -> Self {
                Self::$name(inner)
            }
        }

        impl Variant for $name {
            fn of(object: &Object) -> Option<&Self> {
                if let Object::$name(inner) = object { Some(inner) } else { None }
            }

            fn of_mut(object: &mut Object) -> Option<&mut Self> {
                if let Object::$name(inner) = object { Some(inner) } else { None }
            }
        })*
    };
}

objects!(
    Widget,
    #[serde(rename = "Trinket")]
    ScriptItem,
    Ability,
    Phrase,
    Trigger,
    Test,
    Timer,
    Group,
    Location,
    Rect,
    Region,
    Hashtable,
    Cache,
    Pool,
    StoredUnit,
    Effect,
    Bolt,
    Weather,
    Fog,
    Deformation
);

impl Object {
    /// Calls `visit` with each handle that this keeps alive.
    pub(crate) fn each_reference(&self, visit: impl FnMut(Handle)) {
        match self {
            Self::Widget(Widget { user_data, .. })
            | Self::ScriptItem(ScriptItem { user_data, .. }) => {
                [Handle(*user_data)].into_iter().for_each(visit);
            }
            Self::Trigger(Trigger { conditions, actions, .. }) => {
                let conditions = conditions.iter().flat_map(|&(token, test)| [token, test]);
                conditions.chain(actions.iter().map(|(token, _)| *token)).for_each(visit);
            }
            Self::Test(Test::And(a, b) | Test::Or(a, b)) => [*a, *b].into_iter().for_each(visit),
            Self::Test(Test::Not(only))
            | Self::Fog(Fog { follows: only, .. })
            | Self::Ability(Ability { holder: only, .. }) => [*only].into_iter().for_each(visit),
            Self::Group(group) => group.members().for_each(visit),
            Self::Hashtable(Hashtable(cells)) => {
                cells.values().map(Value::reference).for_each(visit)
            }
            Self::Cache(Cache(cells)) => cells.values().map(Value::reference).for_each(visit),
            _ => {}
        }
    }
}

/// A unit or a destructable.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Widget {
    pub(crate) unit: Unit,
    pub(crate) user_data: i32,
    /// In a save of Hotcast 0.1, its skill points besides one for each level. They move to the unit when first used.
    pub(crate) skill_points: i32,
}

/// An item.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScriptItem {
    pub(crate) item: Item,
    pub(crate) item_type: Rawcode,
    pub(crate) user_data: i32,
    pub(crate) is_hidden: bool,
    /// Its life, once that has been set.
    pub(crate) life: Option<f32>,
    /// The player that it has been given.
    pub(crate) player: Option<Player>,
}

/// An alias or a buff, as a unit or an item has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Ability {
    pub(crate) holder: Handle,
    pub(crate) id: Rawcode,
}

/// A line of chat, or what a trigger looks for in one.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Phrase {
    pub(crate) text: Text,
    /// Whether it must be the whole line.
    pub(crate) is_exact: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Trigger {
    pub(crate) is_disabled: bool,
    /// Each has a token by which it can be removed.
    pub(crate) conditions: Vec<(Handle, Handle)>,
    pub(crate) actions: Vec<(Handle, Code)>,
    pub(crate) evaluations: i32,
    pub(crate) executions: i32,
}

/// A `boolexpr`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Test {
    Function(Code),
    And(Handle, Handle),
    Or(Handle, Handle),
    Not(Handle),
}
