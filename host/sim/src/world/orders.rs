//! What a unit is trying to do.

use std::collections::VecDeque;

use ability_api::{Millis, Place, Rawcode, Unit};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{InstanceId, ItemId, to_point};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OrderState {
    pub(crate) order: Order,
    /// Whom it is fighting, by order or by its own choice.
    pub(crate) foe: Option<Unit>,
    /// When it next looks for a foe.
    pub(crate) scan_at: Millis,
    /// When it can next begin a swing.
    pub(crate) ready_at: Millis,
    /// When its latest swing began, or it was last hit.
    pub(crate) fought_at: Millis,
    pub(crate) swing: Option<Swing>,
    pub(crate) route: Route,
    pub(crate) queue: VecDeque<Order>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    #[default]
    Idle,
    Hold,
    /// `slack` is the radius that the group which was ordered together needs around `to`.
    Move {
        to: Vec2,
        slack: f32,
    },
    AttackMove {
        to: Vec2,
        slack: f32,
    },
    Follow(Unit),
    Attack(Unit),
    Cast(Casting),
    PickUp(ItemId),
    /// Put the item down at a point or where the unit is, or give it to a unit.
    Drop(ItemId, Aim),
    /// An attack-move that turns back to `from` as it arrives.
    Patrol {
        to: Vec2,
        from: Vec2,
        slack: f32,
    },
}

impl Order {
    /// The task that it keeps the unit busy with.
    pub(crate) fn channel(self) -> Option<InstanceId> {
        match self {
            Self::Cast(Casting { stage: CastStage::Channel(task), .. }) => Some(task),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Casting {
    pub(crate) alias: Rawcode,
    pub(crate) aim: Aim,
    pub(crate) stage: CastStage,
    /// The item whose ability it is.
    pub(crate) item: Option<ItemId>,
    /// For a toggle, whether it is to end up on; with none, it flips.
    pub(crate) wish: Option<bool>,
    /// When the wind-up began.
    pub(crate) began: Millis,
}

impl Casting {
    /// A cast of one of the unit's own abilities, which has yet to come into range.
    pub(crate) fn new(alias: Rawcode, aim: Aim, began: Millis) -> Self {
        Self { alias, aim, stage: CastStage::Approach, item: None, wish: None, began }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Aim {
    None,
    Unit(Unit),
    Point(Vec2),
}

impl Aim {
    pub(crate) fn place(self) -> Option<Place> {
        match self {
            Self::None => None,
            Self::Unit(unit) => Some(Place::Unit(unit)),
            Self::Point(point) => Some(Place::Point(to_point(point))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum CastStage {
    /// Walking into range, or turning.
    Approach,
    /// Waiting for the cast point. Nothing is paid yet.
    WindUp {
        until: Millis,
    },
    Channel(InstanceId),
    Backswing {
        until: Millis,
    },
}

/// An attack that has begun and not yet been dealt.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Swing {
    pub(crate) weapon: u8,
    pub(crate) lands_at: Millis,
}

/// How a walk is going.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Route {
    /// The goal that was planned for, and the next leg towards it.
    pub(crate) plan: Option<(Vec2, Leg)>,
    pub(crate) detour: Option<Detour>,
    /// The side that its latest detour took.
    pub(crate) went_left: bool,
    /// How many detours it has given up since it last arrived.
    pub(crate) setbacks: u8,
    /// Since when it has been unable to take a step.
    pub(crate) held_since: Option<Millis>,
    /// A unit that is hemmed in does not try again until then.
    pub(crate) rests_until: Millis,
    /// The least distance to the goal at which it has been held up, and when that was.
    pub(crate) closest: Option<(f32, Millis)>,
    /// Whether a friend behind it needs it to close up on its foe.
    pub(crate) is_pressed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Leg {
    /// Nothing stands between it and the goal.
    Direct,
    /// Go here, and ask again.
    Via(Vec2),
    /// The goal cannot be reached, and this is as near as it gets.
    End(Vec2),
}

/// Walking round a crowd by following its edge.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Detour {
    pub(crate) heading: Vec2,
    /// How much further it may go.
    pub(crate) left: f32,
}
