//! The objects that hold times, places and other values.

use std::collections::{BTreeMap, VecDeque};

use ability_api::Rawcode;
use glam::Vec2;
use hotcast_model::UnitType;
use serde::{Deserialize, Serialize, Serializer};

use super::{Micros, TimerKey};
use crate::value::{Code, Handle, Kind, Text, Value};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Timer {
    pub(crate) timeout: Micros,
    pub(crate) is_periodic: bool,
    pub(crate) handler: Option<Code>,
    pub(crate) running: Option<TimerKey>,
    /// What was left when it was last paused. As in the game, starting it again does not forget that.
    pub(crate) paused: Option<Micros>,
    /// What was left when it was resumed, until that has run out.
    pub(crate) resumed: Option<Micros>,
    /// The trigger whose timer event it is. It stops when that has gone.
    pub(crate) owner: Option<Handle>,
}

/// A `group` of units or a `force` of players, in the order of adding. Only that order is saved.
#[derive(Default, Deserialize)]
#[serde(from = "Vec<Handle>")]
pub(crate) struct Group {
    order: VecDeque<Handle>,
    /// A number for each member that rises along `order`, so that a member is found by bisection.
    ranks: BTreeMap<Handle, u64>,
}

impl Group {
    /// Adds a member at the end, and says whether it is new.
    pub(crate) fn insert(&mut self, member: Handle) -> bool {
        let is_new = !self.contains(member);
        if is_new {
            let rank = self.order.back().map_or(0, |last| self.ranks[last] + 1);
            self.ranks.insert(member, rank);
            self.order.push_back(member);
        }
        is_new
    }

    /// Says whether it was a member.
    pub(crate) fn remove(&mut self, member: Handle) -> bool {
        let Some(&rank) = self.ranks.get(&member) else { return false };
        self.order.remove(self.order.partition_point(|other| self.ranks[other] < rank));
        self.ranks.remove(&member);
        true
    }

    pub(crate) fn clear(&mut self) {
        self.order.clear();
        self.ranks.clear();
    }

    pub(crate) fn contains(&self, member: Handle) -> bool {
        self.ranks.contains_key(&member)
    }

    pub(crate) fn get(&self, index: usize) -> Option<Handle> {
        self.order.get(index).copied()
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = Handle> {
        self.order.iter().copied()
    }

    /// How many entries it holds.
    pub(crate) fn cells(&self) -> usize {
        self.order.len()
    }
}

impl From<Vec<Handle>> for Group {
    fn from(members: Vec<Handle>) -> Self {
        let mut group = Self::default();
        for member in members {
            group.insert(member);
        }
        group
    }
}

impl Serialize for Group {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.order.serialize(serializer)
    }
}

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

/// Blocks of cells that were added (`true`) or cleared, in that order. A block has its south and west edges,
/// and not the other two.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Region(Vec<(Rect, bool)>);

impl Region {
    pub(crate) fn paint(&mut self, mut block: Rect, is_added: bool) {
        // Scripts add cells line by line, and each line becomes one block.
        while let Some(&(last, was_added)) = self.0.last()
            && was_added == is_added
            && let Some(both) = joined(last, block)
        {
            self.0.pop();
            block = both;
        }
        self.0.retain(|(earlier, _)| !earlier.0.iter().all(|corner| block.contains(*corner)));
        if is_added || !self.0.is_empty() {
            self.0.push((block, is_added));
        }
    }

    pub(crate) fn contains(&self, at: Vec2) -> bool {
        let covers = |Rect([low, high]): Rect| at.cmpge(low).all() && at.cmplt(high).all();
        self.0.iter().rfind(|(block, _)| covers(*block)).is_some_and(|(_, is_added)| *is_added)
    }

    /// The south-west and north-east corners of a rectangle that holds all of it.
    pub(crate) fn bounds(&self) -> Option<[Vec2; 2]> {
        let added = self.0.iter().filter(|(_, is_added)| *is_added).map(|(block, _)| block.0);
        added.reduce(|[a, b], [c, d]| [a.min(c), b.max(d)])
    }

    /// How many entries it holds.
    pub(crate) fn cells(&self) -> usize {
        self.0.len()
    }
}

/// The one rectangle that two make, if they share a whole edge.
fn joined(Rect([a, b]): Rect, Rect([c, d]): Rect) -> Option<Rect> {
    let meet = |along: usize, across: usize| {
        (a[across], b[across]) == (c[across], d[across])
            && (b[along] == c[along] || d[along] == a[along])
    };
    (meet(0, 1) || meet(1, 0)).then(|| Rect([a.min(c), b.max(d)]))
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Hashtable(pub(crate) BTreeMap<(i32, i32, Kind), Value>);

impl Hashtable {
    pub(crate) fn values(&self) -> impl Iterator<Item = &Value> {
        self.0.values()
    }
}

/// A `gamecache`. Its keys are in lower case, and its handles are those of [`StoredUnit`]s.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Cache(pub(crate) BTreeMap<(Text, Text, Kind), Value>);

impl Cache {
    pub(crate) fn values(&self) -> impl Iterator<Item = &Value> {
        self.0.values()
    }
}

/// A `unitpool` or an `itempool`: the weight of each type, by its id.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Pool(pub(crate) BTreeMap<i32, f32>);

impl Pool {
    /// How many entries it holds.
    pub(crate) fn cells(&self) -> usize {
        self.0.len()
    }
}

/// What a game cache keeps of a unit.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StoredUnit {
    pub(crate) unit_type: UnitType,
    /// Each item's type and charges.
    pub(crate) items: Vec<(Rawcode, u32)>,
    pub(crate) hero: Option<Box<StoredHero>>,
}

/// What it keeps of a hero besides.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StoredHero {
    pub(crate) experience: u32,
    pub(crate) skill_points: u32,
    /// Those that it has learned, with their levels.
    pub(crate) skills: Vec<(Rawcode, u32)>,
    /// Strength, agility and intelligence, without bonuses.
    pub(crate) attributes: [f32; 3],
    pub(crate) life: f32,
    pub(crate) mana: f32,
}
