//! Hotcast's world and its tick. It has mechanisms and no ability, and touches no file, clock or GPU.
//!
//! A [`Sim`] holds:
//!
//! - **Saved state:** the `World`, which is all of gameplay and is hashed, the `Stage`, which is
//!   presentation and is not, and the map's [`script`], which is hashed.
//! - **What it runs on:** the tables, the packs and the map's orders. Each can be replaced between ticks.
//! - **Indexes:** timers, grids, paths and derived stats. They are rebuilt from the other two, so no
//!   result may depend on their history.
#![forbid(unsafe_code)]

mod bindings;
mod error;
mod events;
mod mechanics;
mod packs;
mod presentation;
mod rules;
mod setup;
mod space;
mod systems;
mod timers;
mod world;

use std::rc::Rc;

use ability_api::{Millis, Rawcode};
use hotcast_model::{Command, Event, Scenario, Tables};

use events::script::Scripting;
use events::trace::Trace;
use mechanics::vision::MaxSightRange;
use packs::{Calls, Registry};
use presentation::stage::Stage;
use rules::Rules;
use space::{CellTerrain, Space};
use systems::attacks::AttackScratch;
use systems::auras::AuraScratch;
use systems::commands::Schedule;
use systems::diablo::FrameScratch;
use systems::movement::Turns;
use systems::projectiles::Leg;
use timers::Timers;
use world::{ItemId, Missile, Whereabouts, World};

pub use bindings::script;
pub use error::SetupError;
pub use events::trace::{Detail, Tally};
pub use packs::{CallSite, Fault, Observer, Pack};
pub use presentation::views::digest::Digest;
pub use setup::snapshot::SnapshotError;
pub use world::Encoding;

/// A running map.
pub struct Sim {
    world: World,
    stage: Stage,
    scripting: Scripting,

    rules: Rc<Rules>,
    packs: Registry,
    schedule: Schedule,

    timers: Timers,
    space: Space,
    terrain: CellTerrain,
    frames: FrameScratch,
    /// The number of the Diablo II frame in progress.
    running_frame: Option<u32>,
    calls: Calls,
    max_sight: MaxSightRange,
    auras: AuraScratch,
    trace: Trace,
    /// Whether anybody sees or hears the run.
    is_watched: bool,
    /// Whether a map's units are still being put in place.
    is_placing: bool,
    turns: Turns,
    /// These are empty outside their parts of the tick, and kept only for their capacity.
    attacks: AttackScratch,
    landed: Vec<(Missile, Leg)>,
    /// The items that have gone in this tick.
    gone_items: Vec<ItemId>,
}

impl Sim {
    /// An empty world on these tables and packs. [`start`](Self::start) or [`restore`](Self::restore)
    /// fills it. The base codes in `switched_off` are not run.
    pub fn new(
        tables: Tables,
        packs: Vec<Pack>,
        switched_off: &[Rawcode],
    ) -> Result<Self, SetupError> {
        Ok(Self {
            world: World::default(),
            stage: Stage::default(),
            scripting: Scripting::default(),
            rules: Rc::new(Rules::new(tables)),
            packs: Registry::new(packs, switched_off)?,
            schedule: Schedule::default(),
            timers: Timers::default(),
            space: Space::default(),
            terrain: CellTerrain::default(),
            frames: FrameScratch::default(),
            running_frame: None,
            is_watched: false,
            calls: Calls::default(),
            max_sight: MaxSightRange::default(),
            auras: AuraScratch::default(),
            trace: Trace::default(),
            is_placing: false,
            turns: Turns::default(),
            attacks: AttackScratch::default(),
            landed: Vec::new(),
            gone_items: Vec::new(),
        })
    }

    /// Begins a map, in place of whatever was running.
    pub fn start(&mut self, scenario: &Scenario) -> Result<(), SetupError> {
        self.rules.check_placements(scenario)?;
        self.scripting.load(scenario)?;
        self.world = World::new(scenario);
        self.trace.begin_again();
        self.stage = Stage::default();
        self.stage.weather.clone_from(&scenario.weather);
        self.reindex();
        self.set_orders(scenario.orders.clone());
        self.populate(scenario);
        self.prepare_ground();
        Ok(())
    }

    /// The time of the next tick.
    pub fn now(&self) -> Millis {
        self.world.now
    }

    /// The time from one tick to the next.
    pub fn step(&self) -> Millis {
        self.world.step
    }

    /// How many units, destructables, corpses and Diablo II missiles there are.
    pub fn population(&self) -> usize {
        self.world.units.count() + self.world.volley.shots.len()
    }

    /// Runs one tick. `commands` follow the map's own orders for it.
    pub fn tick(&mut self, commands: &[Command]) {
        self.begin_standing();
        self.start_listening();
        self.start_passives();
        self.run_orders(commands);
        self.run_script();
        self.run_timers();
        self.run_auras();
        self.run_pushes();
        self.run_movement();
        self.run_turns();
        self.run_areas();
        self.run_attacks();
        self.run_missiles();
        self.run_frames();
        self.regenerate();
        self.regenerate_on_blight();
        self.explore();
        self.stop_listening();
        self.forget_gone_items();
        self.trace_standing();
        self.world.now += self.world.step;
        self.stage.expire(self.world.now, self.is_watched);
    }

    /// Does only the first part of a tick, in which orders are given, so that a paused map can show them. The world
    /// is then fit only to be looked at, until it is [restored](Self::restore).
    pub fn preview_orders(&mut self, commands: &[Command]) {
        self.start_listening();
        self.start_passives();
        self.run_orders(commands);
        self.stop_listening();
    }

    /// Chooses which events are kept for [`take_events`](Self::take_events).
    pub fn set_detail(&mut self, detail: Detail) {
        self.trace.detail = detail;
    }

    /// The events since this was last called.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.warn_of_unimplemented();
        std::mem::take(&mut self.trace.events)
    }

    /// The first thing that went wrong in a pack since this was last called. The world stays sound after
    /// a fault, but the call that faulted was cut short.
    pub fn take_fault(&mut self) -> Option<Fault> {
        self.calls.fault.take()
    }

    /// Counts of the work that this `Sim` has done.
    pub fn tally(&self) -> Tally {
        self.trace.tally
    }

    /// Has one base code's hooks do nothing from here on, as if their bodies were empty. Casts are still checked and paid for.
    pub fn empty(&mut self, code: Option<Rawcode>) {
        self.calls.emptied = code;
    }

    /// Has `observer` told about every call into a pack.
    pub fn observe(&mut self, observer: Box<dyn Observer>) {
        self.calls.observer = Some(observer);
    }

    /// Rebuilds every index from the world.
    fn reindex(&mut self) {
        self.calls.reset();
        self.rebuild_edited_rows();
        self.packs.bind(&self.world.kinds);
        self.world.reindex_names();
        let gone =
            self.world.items.iter().filter(|(_, item)| item.whereabouts == Whereabouts::Gone);
        self.gone_items = gone.map(|(id, _)| id).collect();
        self.space = Space::default();
        self.terrain =
            CellTerrain::new(self.world.bounds, &self.world.zones).over(self.world.grid().cloned());
        self.reindex_shots();
        for (_, instance) in self.world.instances.iter() {
            self.space.bounds.include_earshot(instance.declared().earshot);
        }
        self.max_sight = MaxSightRange::default();
        for ix in self.world.units.indices() {
            if self.world.units.is_present(ix) {
                self.world.reindex_statuses(ix);
                self.derive_stats(ix);
            }
        }
        self.rebuild_timers();
        self.schedule.seek(self.world.now, self.world.step);
    }
}
