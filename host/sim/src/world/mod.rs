//! All gameplay state. Every field that is not `#[serde(skip)]` is saved and hashed, with no opting in.
//!
//! Saves outlive releases, and hold all of this and the stage by name. So a field or a case may be added, and never
//! renamed or given another meaning; a new field needs a default that is right for an older save. Rows, packs and
//! kinds of state are saved by their ids and names, never by their places in a table.

mod arena;
mod checks;
mod cooldowns;
mod declared;
pub(crate) mod diablo;
mod editor;
mod edits;
mod encoding;
mod explored;
mod fog;
mod geometry;
mod instance;
mod item;
mod land;
mod length;
mod lots;
mod modifiers;
mod names;
mod orders;
mod players;
mod projectile;
mod refusal;
mod stats;
mod statuses;
mod targeting;
mod units;

use std::collections::BTreeMap;
use std::sync::Arc;

use ability_api::{Hit, Millis, Player, Unit};
use glam::Vec2;
use hotcast_frame::Zone;
use hotcast_model::{Scenario, TerrainGrid, UnitReport, UnitType};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use diablo::{StatMask, Volley};

pub(crate) use arena::Arena;
pub(crate) use cooldowns::{Cooldown, CooldownSource, RunningCooldown};
pub(crate) use declared::{Area, Declared, Overlay};
pub(crate) use editor::{EditorPlacements, is_near};
pub(crate) use edits::{Edited, Edits};
pub use encoding::Encoding;
pub(crate) use fog::{Fog, FogArea, FogModifier, Reveal};
pub(crate) use geometry::{MELEE_RANGE, TOLERANCE, finite, to_point, to_vec};
pub(crate) use instance::{
    Application, Instance, InstanceId, Kind, KindId, Origin, Role, StateBytes, Tie,
};
pub(crate) use item::{Item, ItemId, Whereabouts};
pub(crate) use length::{Length, RowLength};
pub(crate) use lots::Lot;
pub(crate) use modifiers::{Change, Changes, LIMIT};
pub(crate) use names::Name;
pub(crate) use orders::{Aim, CastStage, Casting, Detour, Leg, Order, OrderState, Route, Swing};
pub(crate) use players::Players;
pub(crate) use projectile::{Missile, Payload, Strike, StrikeExtras, Sweep};
pub(crate) use refusal::Refusal;
pub(crate) use stats::{Reach, Stats};
pub(crate) use statuses::{Attached, StackKey};
pub(crate) use targeting::{Viewpoint, tokens};
pub(crate) use units::{
    Body, Gait, Glide, Learned, NOWHERE, Phase, Push, TimedLife, Turn, UnitIx, UnitState, Units,
};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct World {
    /// The time of the tick in progress, or between ticks of the next one.
    pub(crate) now: Millis,
    pub(crate) step: Millis,
    pub(crate) bounds: [Vec2; 2],
    /// The hour of the day at time zero, or when a script last set it.
    pub(crate) first_hour: f32,
    /// When that was, and how fast the day has gone since.
    pub(crate) day_pace: Option<(Millis, f32)>,
    /// The hours that statuses and tasks put in place of the clock's. The last counts.
    pub(crate) held_hours: Vec<(InstanceId, f32)>,
    pub(crate) fog: Fog,
    pub(crate) random: Random,
    /// What settles ties. It follows from the seed, and never changes.
    pub(crate) lot: Lot,
    pub(crate) players: Players,
    pub(crate) units: Units,
    /// The heroes among them, who share experience.
    pub(crate) heroes: Vec<Unit>,
    /// How many unnamed units of each type there have been.
    pub(crate) numbered: BTreeMap<UnitType, u32>,
    /// The last report of each named unit that has left the world.
    pub(crate) departed: Vec<(String, UnitReport)>,
    pub(crate) items: Arena<Item>,
    /// Statuses, passives and tasks.
    pub(crate) instances: Arena<Instance>,
    /// The passives that the map began with. Their `apply` runs in the first tick, once every unit is in place.
    pub(crate) unstarted: Vec<InstanceId>,
    /// The units that are being moved by force.
    pub(crate) pushes: BTreeMap<Unit, Push>,
    /// Those that are turning on the spot.
    pub(crate) turns: BTreeMap<Unit, Turn>,
    /// The fields that a script has set.
    pub(crate) edits: BTreeMap<Edited, Edits>,
    /// The statuses and tasks that watch an area, each with the units that are in it, sorted.
    pub(crate) watchers: BTreeMap<InstanceId, Vec<Unit>>,
    pub(crate) missiles: Vec<Missile>,
    /// Diablo II's missiles.
    pub(crate) volley: Volley,
    /// The units in one of its timed states, sorted.
    pub(crate) afflicted: Vec<Unit>,
    pub(crate) zones: Vec<Zone>,
    /// A Warcraft III map's cliffs and water.
    #[serde(rename = "relief")]
    pub(crate) terrain_grid: Option<Arc<TerrainGrid>>,
    /// The ground of any other map, once a script has changed it.
    pub(crate) flat_ground: Option<Arc<TerrainGrid>>,
    /// By the player that they are shown to.
    pub(crate) reveals: BTreeMap<Player, Vec<Reveal>>,
    /// Whether an aura's source has come, gone or changed since auras were last worked out.
    pub(crate) auras_changed: bool,
    /// The state types that have been used, in order of first use.
    pub(crate) kinds: Vec<Kind>,
    /// The last serial number given to an instance, missile or lasting effect.
    pub(crate) serial: u64,
    #[serde(skip)]
    pub(crate) names: names::UnitNames,
    #[serde(skip)]
    pub(crate) stat_mask: StatMask,
}

impl World {
    pub(crate) fn new(scenario: &Scenario) -> Self {
        Self {
            step: scenario.step,
            bounds: scenario.bounds,
            first_hour: scenario.hour,
            zones: scenario.zones.clone(),
            terrain_grid: scenario.terrain_grid.clone(),
            random: Random(Pcg32::seed_from_u64(scenario.seed)),
            lot: Lot::new(scenario.seed),
            players: Players::new(&scenario.forces),
            ..Self::default()
        }
    }

    pub(crate) fn next_serial(&mut self) -> u64 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    pub(crate) fn is_dormant(&self, kind: KindId) -> bool {
        self.kinds[kind.0 as usize].dormant_since.is_some()
    }

    /// Whether a hit's amount is enough to kill its target, which is alive.
    #[inline]
    pub(crate) fn is_fatal(&self, hit: Hit) -> bool {
        let target = self.units.find_living(hit.target);
        target.is_some_and(|ix| hit.damage.amount >= self.units.vitals[ix].life)
    }

    /// Sets the hour, and how fast it goes from now on.
    pub(crate) fn set_hour(&mut self, hour: f32, pace: f32) {
        if hour.is_finite() && pace.is_finite() {
            (self.first_hour, self.day_pace) = (hour, Some((self.now, pace.clamp(-1e4, 1e4))));
        }
    }

    /// How fast the day goes: 1 is usual.
    pub(crate) fn pace_of_day(&self) -> f32 {
        self.day_pace.map_or(1.0, |(_, pace)| pace)
    }

    /// Has it be this hour for as long as a status or task lasts.
    pub(crate) fn hold_hour(&mut self, owner: InstanceId, hour: f32) {
        self.held_hours.retain(|&(other, _)| other != owner);
        self.held_hours.push((owner, hour));
    }

    /// The nearest point inside the map.
    pub(crate) fn clamp(&self, point: Vec2) -> Vec2 {
        point.max(self.bounds[0]).min(self.bounds[1])
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Random(Pcg32);

impl Default for Random {
    fn default() -> Self {
        Self(Pcg32::seed_from_u64(0))
    }
}

impl Random {
    pub(crate) fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0.0..1.0`.
    pub(crate) fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub(crate) fn roll(&mut self, dice: hotcast_model::Dice) -> f32 {
        let throws = if dice.sides == 0 { 0 } else { dice.dice };
        let throw = |_| 1 + ((u64::from(self.0.next_u32()) * u64::from(dice.sides)) >> 32);
        dice.plus + (0..throws).map(throw).sum::<u64>() as f32
    }
}

/// The most units that there can be. It stops a pack or a script that makes them without end.
pub(crate) const UNIT_LIMIT: usize = 2_000_000;
