//! Units, structures and destructables, as parallel columns so that each pass reads only what it needs.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

use ability_api::host::RawModifier;
use ability_api::{Conditions, ItemLimits, Millis, Player, Rawcode, Unit, WeaponRules};
use glam::Vec2;
use hotcast_model::{Overrides, UnitType};
use serde::{Deserialize, Serialize};

use super::arena::{Key, Slots};
use super::diablo::Character;
use super::{Attached, InstanceId, ItemId, Name, OrderState, RunningCooldown, Stats};

/// The conditions in which no sight, mask or area finds a unit.
pub(crate) const NOWHERE: Conditions = Conditions::ABSENT.union(Conditions::HIDDEN);

/// A slot in the columns. Unlike a [`Unit`] it must not be kept from one step of the tick to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct UnitIx(pub(crate) u32);

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Units {
    pub(crate) slots: Slots,
    pub(crate) bodies: Column<Body>,
    pub(crate) vitals: Column<Vitals>,
    #[serde(rename = "minds")]
    pub(crate) orders: Column<OrderState>,
    #[serde(rename = "sheets")]
    pub(crate) states: Column<UnitState>,
    #[serde(skip)]
    pub(crate) stats: Column<Stats>,
    /// How many there have been.
    #[serde(default)]
    pub(crate) births: u32,
}

impl Units {
    pub(crate) fn insert(&mut self, body: Body, state: UnitState) -> UnitIx {
        let ix = UnitIx(self.slots.take().0);
        self.bodies.set(ix, body);
        self.vitals.set(ix, Vitals::default());
        self.orders.set(ix, OrderState::default());
        self.births = self.births.wrapping_add(1);
        self.states.set(ix, UnitState { birth: self.births, ..state });
        self.stats.set(ix, Stats::default());
        ix
    }

    pub(crate) fn remove(&mut self, ix: UnitIx) {
        self.slots.release(ix.0);
        self.bodies[ix] = Body::default();
        self.vitals[ix] = Vitals::default();
        self.orders[ix] = OrderState::default();
        self.states[ix] = UnitState::default();
    }

    #[inline]
    pub(crate) fn handle(&self, ix: UnitIx) -> Unit {
        Unit::from_bits(self.slots.key(ix.0).to_bits())
    }

    /// The slot of a unit that is still in the world.
    #[inline]
    pub(crate) fn find(&self, unit: Unit) -> Option<UnitIx> {
        let key = Key::from_bits(unit.to_bits());
        self.slots.holds(key).then_some(UnitIx(key.0))
    }

    #[inline]
    pub(crate) fn find_living(&self, unit: Unit) -> Option<UnitIx> {
        self.find(unit).filter(|&ix| self.is_alive(ix))
    }

    #[inline]
    pub(crate) fn is_alive(&self, ix: UnitIx) -> bool {
        self.bodies[ix].phase == Phase::Alive
    }

    /// Whether others can find it in the world, alive or as a corpse.
    #[inline]
    pub(crate) fn is_somewhere(&self, ix: UnitIx) -> bool {
        matches!(self.bodies[ix].phase, Phase::Alive | Phase::Dead)
            && !self.stats[ix].conditions.intersects(NOWHERE)
    }

    pub(crate) fn is_present(&self, ix: UnitIx) -> bool {
        self.bodies[ix].phase != Phase::Vacant
    }

    /// Every slot that there is now, vacant ones too.
    pub(crate) fn indices(&self) -> impl Iterator<Item = UnitIx> + Clone + use<> {
        (0..self.slots.len() as u32).map(UnitIx)
    }

    pub(crate) fn present(&self) -> impl Iterator<Item = UnitIx> + Clone {
        self.indices().filter(|&ix| self.is_present(ix))
    }

    pub(crate) fn count(&self) -> usize {
        self.slots.in_use()
    }

    /// Sizes the unsaved column after a load, and says whether the saved ones agree.
    pub(super) fn fit_columns(&mut self) -> bool {
        let slots = self.slots.len();
        self.stats.0.resize_with(slots, Stats::default);
        [self.bodies.0.len(), self.vitals.0.len(), self.orders.0.len(), self.states.0.len()]
            == [slots; 4]
    }

    /// The point of a unit's body that ranges are measured to from `from`, less its radius: its centre,
    /// or the nearest point of its footprint.
    #[inline]
    pub(crate) fn nearest_point(&self, ix: UnitIx, from: Vec2) -> Vec2 {
        let (centre, half) = (self.bodies[ix].at, self.stats[ix].footprint);
        from.max(centre - half).min(centre + half)
    }

    /// The distance from a unit's edge to a point.
    #[inline]
    pub(crate) fn gap_to_point(&self, ix: UnitIx, point: Vec2) -> f32 {
        self.nearest_point(ix, point).distance(point) - self.stats[ix].radius
    }

    /// The distance between two units' edges.
    #[inline]
    pub(crate) fn gap(&self, a: UnitIx, b: UnitIx) -> f32 {
        self.gap_from(self.bodies[a].at, a, b)
    }

    /// The same if `a` stood at `at`.
    #[inline]
    pub(crate) fn gap_from(&self, at: Vec2, a: UnitIx, b: UnitIx) -> f32 {
        let (one, other) = (&self.stats[a], &self.stats[b]);
        let apart = (at - self.bodies[b].at).abs() - one.footprint - other.footprint;
        apart.max(Vec2::ZERO).length() - one.radius - other.radius
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Column<T>(Vec<T>);

impl<T> Column<T> {
    fn set(&mut self, ix: UnitIx, value: T) {
        match self.0.get_mut(ix.0 as usize) {
            Some(slot) => *slot = value,
            None => self.0.push(value),
        }
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }
}

impl<T> Index<UnitIx> for Column<T> {
    type Output = T;

    #[inline]
    fn index(&self, ix: UnitIx) -> &T {
        &self.0[ix.0 as usize]
    }
}

impl<T> IndexMut<UnitIx> for Column<T> {
    #[inline]
    fn index_mut(&mut self, ix: UnitIx) -> &mut T {
        &mut self.0[ix.0 as usize]
    }
}

/// Where a unit is, and what its neighbours need to know about it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Body {
    pub(crate) at: Vec2,
    /// A unit vector.
    pub(crate) facing: Vec2,
    pub(crate) owner: Player,
    pub(crate) phase: Phase,
    pub(crate) gait: Gait,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    /// The slot is free.
    #[default]
    Vacant,
    Alive,
    /// A corpse or a stump.
    Dead,
    /// Nowhere, but still a valid handle: a dead hero who waits for revival, or a unit that has vanished
    /// and goes with the next timers.
    Dissipated,
}

/// What a unit's legs did in its latest turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Gait {
    #[default]
    Standing,
    /// Standing with its foe in reach.
    Fighting,
    Walking,
    /// Wanting to walk, but hemmed in.
    Waiting,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Vitals {
    pub(crate) life: f32,
    pub(crate) mana: f32,
    /// Derived, but saved: life and mana keep their share when a load or an edit changes these.
    pub(crate) max_life: f32,
    pub(crate) max_mana: f32,
    /// A second, by day and by night. Nothing for the dead.
    #[serde(skip)]
    pub(crate) life_regen: [f32; 2],
    #[serde(skip)]
    pub(crate) mana_regen: f32,
}

/// The rest of a unit, which no pass reads every tick.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct UnitState {
    pub(crate) name: Name,
    pub(crate) unit_type: UnitType,
    pub(crate) is_destructable: bool,
    pub(crate) overrides: Overrides,
    /// A hero's level, or one that the map gave.
    pub(crate) level: Option<u32>,
    pub(crate) experience: u32,
    pub(crate) abilities: Vec<Learned>,
    /// When each alias is next ready.
    pub(crate) cooldowns: Vec<RunningCooldown>,
    /// The same for each cooldown group of items.
    pub(crate) item_cooldowns: Vec<RunningCooldown>,
    /// What it carries, in the order that it came by them.
    pub(crate) items: Vec<ItemId>,
    /// The gold that is left in it.
    pub(crate) stock: Option<u32>,
    /// Its place in the order of creation.
    pub(crate) birth: u32,
    /// When it next considers its autocasts.
    pub(crate) autocast_at: Option<Millis>,
    /// Its statuses and passives, oldest first.
    pub(crate) attached: Attached,
    /// The statuses, on any unit, that last while one of its switches is on.
    pub(crate) switched: BTreeSet<InstanceId>,
    /// Where a creep returns to after a chase.
    pub(crate) post: Option<Vec2>,
    /// Whom it has summoned, and with which base code.
    pub(crate) summons: Vec<(Unit, Rawcode)>,
    pub(crate) glide: Option<Glide>,
    /// Whether the clocks of its statuses, its channel and its timed life have been stopped for a pause.
    pub(crate) is_paused: bool,
    pub(crate) timed_life: Option<TimedLife>,
    /// Its owner and its type, while statuses give it others.
    pub(crate) own_owner: Option<Player>,
    /// Those that its statuses declare.
    pub(crate) item_limits: ItemLimits,
    /// Those that its statuses declare.
    pub(crate) weapon_rules: WeaponRules,
    /// When its corpse can first be raised.
    pub(crate) raisable_at: Millis,
    pub(crate) own_type: Option<UnitType>,
    /// The share of its mana that it had when its maximum fell to nothing.
    pub(crate) mana_share: Option<f32>,
    pub(crate) character: Option<Box<Character>>,
    pub(crate) scripted: Option<Box<Scripted>>,
    /// The first frame in which a missile with `NextHit` can touch it again.
    pub(crate) next_hit: u32,
    pub(crate) died_at: Millis,
    /// When its corpse goes.
    pub(crate) gone_at: Option<Millis>,
}

/// Where a script or an author has had a unit differ from its type.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Scripted {
    pub(crate) conditions: Conditions,
    /// The abilities of its type that it has lost.
    pub(crate) unlearned: Vec<Rawcode>,
    /// What is added to a hero's attributes.
    pub(crate) attributes: [f32; 3],
    pub(crate) acquisition: Option<f32>,
    pub(crate) fly_height: Option<f32>,
    /// What has been added to its stats for good.
    pub(crate) additions: Vec<RawModifier>,
    /// A hero's skill points, less one for each of its levels.
    pub(crate) skill_points: i32,
    /// Whether a hero gains no experience from kills.
    pub(crate) earns_no_experience: bool,
    /// How many more times it has been paused than unpaused, apart from the pause among its conditions.
    pub(crate) counted_pauses: i32,
    /// How many more times each alias has been disabled than enabled.
    pub(crate) disabled: BTreeMap<Rawcode, i32>,
}

impl UnitState {
    pub(crate) fn scripted(&self) -> &Scripted {
        static PLAIN: Scripted = Scripted {
            conditions: Conditions::empty(),
            unlearned: Vec::new(),
            attributes: [0.0; 3],
            acquisition: None,
            fly_height: None,
            additions: Vec::new(),
            skill_points: 0,
            earns_no_experience: false,
            counted_pauses: 0,
            disabled: BTreeMap::new(),
        };
        self.scripted.as_deref().unwrap_or(&PLAIN)
    }

    pub(crate) fn scripted_mut(&mut self) -> &mut Scripted {
        self.scripted.get_or_insert_default()
    }

    pub(crate) fn is_disabled(&self, alias: Rawcode) -> bool {
        self.scripted().disabled.get(&alias).is_some_and(|&count| count > 0)
    }

    pub(crate) fn set_stock(&mut self, gold: u32) {
        // Packs read it back as an `f32`, which is exact this far.
        self.stock = Some(gold.min(16_000_000));
    }

    pub(crate) fn learned(&self, alias: Rawcode) -> Option<&Learned> {
        self.abilities.iter().find(|learned| learned.alias == alias)
    }

    pub(crate) fn learned_mut(&mut self, alias: Rawcode) -> Option<&mut Learned> {
        self.abilities.iter_mut().find(|learned| learned.alias == alias)
    }
}

/// A limit on how long a unit lives.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct TimedLife {
    /// The buff that it shows as.
    pub(crate) buff: Option<Rawcode>,
    pub(crate) ends_at: Millis,
    /// Since when its time has stood still.
    pub(crate) paused_at: Option<Millis>,
}

impl TimedLife {
    pub(crate) fn remaining(self, now: Millis) -> Millis {
        self.ends_at - self.paused_at.unwrap_or(now)
    }
}

/// Something that carries a unit along.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Push {
    /// Its goal, or the last known place of the unit that it follows.
    pub(crate) to: Vec2,
    pub(crate) follows: Option<Unit>,
    /// World units a second.
    pub(crate) speed: f32,
    /// How far short of its goal it stops.
    pub(crate) gap: f32,
    /// The height of its arc, if it goes over what is in its way.
    pub(crate) leap: Option<f32>,
    /// How far it has come.
    pub(crate) covered: f32,
    /// The status or task that it ends with.
    pub(crate) owner: Option<InstanceId>,
}

/// A turn on the spot that a script has asked for.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// Radians anticlockwise from east.
    pub(crate) to: f32,
    /// The most radians that it turns in a tick.
    pub(crate) step: f32,
}

/// A drift from some height to the unit's proper one.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Glide {
    pub(crate) from: f32,
    pub(crate) began: Millis,
    pub(crate) time: Millis,
}

/// An ability that a unit has.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Learned {
    pub(crate) alias: Rawcode,
    pub(crate) level: u32,
    /// Whether it comes from the unit's type, and so goes when the type stops listing it.
    pub(crate) innate: bool,
    /// Its toggle or autocast switch.
    pub(crate) on: bool,
    /// Whether a status gives it, and so takes it away again.
    pub(crate) is_granted: bool,
    /// The alias that a status has put in its place.
    pub(crate) replaced_by: Option<Rawcode>,
    /// How many charges it has besides the first.
    pub(crate) spare_charges: u32,
}
