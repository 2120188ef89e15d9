//! What handles stand for.

use std::collections::{BTreeMap, BTreeSet};

use ability_api::{Item, Millis, Player, Rawcode, Unit};
use glam::{Vec2, Vec3};
use hotcast_sim::script::Prop;
use serde::{Deserialize, Serialize};

use super::{Appointment, Micros};
use crate::program::Site;
use crate::value::{Code, Handle, Kind, Text, Value};

/// One kind of [`Object`].
pub(crate) trait Variant: Into<Object> {
    fn of(object: &Object) -> Option<&Self>;
    fn of_mut(object: &mut Object) -> Option<&mut Self>;
}

macro_rules! objects {
    ($($name:ident),*) => {
        #[derive(Serialize, Deserialize)]
        pub(crate) enum Object {
            /// Its id is not free while anything refers to it.
            Destroyed,
            /// It has an identity and nothing else, like a sound or a trigger's action.
            Token,
            $($name($name),)*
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
    Trinket,
    Trigger,
    Test,
    Timer,
    Group,
    Location,
    Rect,
    Region,
    Hashtable,
    Cache,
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
            Self::Widget(Widget { user_data, .. }) | Self::Trinket(Trinket { user_data, .. }) => {
                [Handle(*user_data)].into_iter().for_each(visit);
            }
            Self::Trigger(Trigger { conditions, actions, .. }) => {
                let conditions = conditions.iter().flat_map(|&(token, test)| [token, test]);
                conditions.chain(actions.iter().map(|(token, _)| *token)).for_each(visit);
            }
            Self::Test(Test::And(a, b) | Test::Or(a, b)) => [*a, *b].into_iter().for_each(visit),
            Self::Test(Test::Not(only)) => [*only].into_iter().for_each(visit),
            Self::Group(Group(members)) => members.iter().copied().for_each(visit),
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
pub(crate) struct Trinket {
    pub(crate) item: Item,
    pub(crate) item_type: Rawcode,
    pub(crate) user_data: i32,
    pub(crate) is_hidden: bool,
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

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Timer {
    pub(crate) timeout: Micros,
    pub(crate) is_periodic: bool,
    pub(crate) handler: Option<Code>,
    pub(crate) running: Option<Appointment>,
    /// What was left when it was paused.
    pub(crate) paused: Option<Micros>,
    /// The trigger whose timer event it is. It stops when that has gone.
    pub(crate) owner: Option<Handle>,
}

/// A `group` of units or a `force` of players.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Group(pub(crate) BTreeSet<Handle>);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Location(pub(crate) Vec2);

/// The south-west and north-east corners.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rect(pub(crate) [Vec2; 2]);

impl Rect {
    pub(crate) fn between(one: Vec2, other: Vec2) -> Self {
        Self([one.min(other), one.max(other)])
    }

    pub(crate) fn centre(self) -> Vec2 {
        self.0[0].midpoint(self.0[1])
    }

    pub(crate) fn half(self) -> Vec2 {
        (self.0[1] - self.0[0]) / 2.0
    }

    pub(crate) fn contains(self, at: Vec2) -> bool {
        at.cmpge(self.0[0]).all() && at.cmple(self.0[1]).all()
    }
}

/// Rectangles that were added (`true`) or cleared, in that order.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Region(pub(crate) Vec<(Rect, bool)>);

impl Region {
    pub(crate) fn paint(&mut self, rect: Rect, is_added: bool) {
        self.0.retain(|(earlier, _)| !earlier.0.iter().all(|corner| rect.contains(*corner)));
        if is_added || !self.0.is_empty() {
            self.0.push((rect, is_added));
        }
    }

    pub(crate) fn contains(&self, at: Vec2) -> bool {
        self.0.iter().rfind(|(rect, _)| rect.contains(at)).is_some_and(|(_, is_added)| *is_added)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Hashtable(pub(crate) BTreeMap<(i32, i32, Kind), Value>);

/// A `gamecache`. Its keys are in lower case.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Cache(pub(crate) BTreeMap<(Text, Text, Kind), Value>);

#[derive(Serialize, Deserialize)]
pub(crate) struct Effect {
    pub(crate) prop: Prop,
    pub(crate) made_at: Site,
    /// Its model, or its ability's id.
    pub(crate) art: Text,
    pub(crate) at: Vec3,
    /// The unit that it follows, and goes with.
    pub(crate) on: Option<Unit>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Bolt {
    pub(crate) prop: Prop,
    pub(crate) made_at: Site,
    pub(crate) style: Rawcode,
    pub(crate) colour: [f32; 4],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Weather {
    /// Only while it is enabled.
    pub(crate) prop: Option<Prop>,
    pub(crate) art: Rawcode,
    pub(crate) area: Rect,
}

/// A fog modifier, over everything within `radius` of `area`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Fog {
    /// Only while it is started.
    pub(crate) prop: Option<Prop>,
    pub(crate) player: Player,
    pub(crate) shows: bool,
    pub(crate) area: Rect,
    pub(crate) radius: f32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Deformation {
    pub(crate) prop: Prop,
    /// Until then `TerrainDeformStopAll` must be able to find it.
    pub(crate) ends: Millis,
}
