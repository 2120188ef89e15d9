//! The worker proper: it owns the simulation and the loaded builds, and answers requests.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use ability_api::Millis;
use ability_api::host::{ExportInfo, Module};
use cpu_time::ProcessTime;
use hotcast_model::{Command, Event, EventKind, Meter, Scenario};
use hotcast_sim::{Detail, Pack, Sim};

use super::protocol::{
    Answer, BuildId, Code, Ending, Fought, Hashes, Overview, PackRef, Request, Snapshot,
    ViewOptions, WorldView,
};
use super::stable_checksum::StableChecksum;
use super::status::StatusWriter;
use super::stopwatch::{PackTimes, Stopwatch};
use crate::time::milliseconds_since;

/// The packs that are linked into this binary, in the order of [`hotcast_packs::BUNDLED`].
pub(crate) fn built_in() -> impl Iterator<Item = &'static ability_api::__export::Header> {
    warcraft::PACKS.into_iter().chain([&missiles::HOTCAST_PACK])
}

/// A world of up to this many units is hashed after every tick of a recording. A larger one is hashed
/// once for each this many, since hashing it costs about as much as a tick.
const UNITS_PER_HASH: usize = 2_000;
/// How many units a view lists.
const ROSTER_LINES: usize = 60;

#[derive(Default)]
pub(super) struct Worker {
    builds: HashMap<BuildId, (Module, Vec<ExportInfo>)>,
    sim: Option<Sim>,
    /// Where a worker in a process of its own notes what it is doing.
    status_writer: Option<StatusWriter>,
    stopwatch: Stopwatch,
}

type RequestResult = Result<Answer, Box<dyn std::error::Error>>;

impl Worker {
    pub(super) fn with_status_writer(status_writer: StatusWriter) -> Self {
        Self { status_writer: Some(status_writer), ..Self::default() }
    }

    pub(super) fn handle(
        &mut self,
        request: Request,
        detail: Detail,
        emit: &mut dyn FnMut(Vec<Event>),
    ) -> Answer {
        if let Some(sim) = &mut self.sim {
            sim.set_detail(detail);
        }
        let answer =
            self.answer(request, emit).unwrap_or_else(|error| Answer::Refused(error.to_string()));
        self.sim.as_mut().and_then(|sim| flush(sim, sim.now(), emit)).unwrap_or(answer)
    }

    fn answer(&mut self, request: Request, emit: &mut dyn FnMut(Vec<Event>)) -> RequestResult {
        match request {
            Request::Load(id, code) => return self.load(id, &code),
            Request::Reset { packs, tables, switched_off, emptied, is_watched } => {
                let mut sim =
                    Sim::new(Arc::unwrap_or_clone(tables), self.packs(packs)?, &switched_off)?;
                sim.set_language(Box::new(hotcast_script::Jass::default()));
                sim.set_watched(is_watched);
                sim.empty(emptied);
                if is_watched {
                    sim.observe(Box::new(self.stopwatch.beside(self.status_writer.clone())));
                } else if let Some(status_writer) = &self.status_writer {
                    sim.observe(Box::new(status_writer.clone()));
                }
                self.sim = Some(sim);
            }
            Request::Start(scenario) => self.sim()?.start(&scenario)?,
            Request::Restore(snapshot) => {
                let sim = self.sim()?;
                sim.restore(&snapshot.bytes, snapshot.encoding)?;
                if (sim.now(), sim.step()) != (snapshot.time, snapshot.step) {
                    return Err("it is damaged: its clock is not that of its state".into());
                }
            }
            Request::SetOrders(orders) => self.sim()?.set_orders(orders),
            Request::Swap { packs, rebuilt, tables, switched_off } => {
                let (packs, tables) = (self.packs(packs)?, tables.map(Arc::unwrap_or_clone));
                self.sim()?.swap(packs, &rebuilt, tables, &switched_off)?;
            }
            Request::Advance { until, commands, with_hashes } => {
                return self.advance(until, commands, with_hashes, emit);
            }
            Request::Preview(commands) => self.sim()?.preview_orders(&commands),
            Request::Fight(scenario, ending) => return self.fight(&scenario, ending, emit),
            Request::Winners => return Ok(Answer::Winners(self.sim()?.winners())),
            Request::MarkConsole => super::console::mark(),
            Request::Snapshot(encoding) => {
                let sim = self.sim()?;
                let (time, step, bytes) = (sim.now(), sim.step(), sim.snapshot(encoding));
                return Ok(Answer::Snapshot(Snapshot { time, step, encoding, bytes }));
            }
            Request::Report(viewer) => return Ok(Answer::Report(self.sim()?.report(viewer))),
            Request::Units(names) => return Ok(Answer::Units(self.sim()?.unit_reports(names))),
            Request::Overview => {
                let sim = self.sim()?;
                let (report, living_units) = (sim.overview(None), sim.living_units());
                return Ok(Answer::Overview(Overview { report, living_units }));
            }
            Request::Digest => return Ok(Answer::Digest(self.sim()?.digest())),
            Request::View(viewer, ViewOptions { selected, in_depth, search, takes_pack_times }) => {
                let spent = if takes_pack_times { self.stopwatch.take() } else { PackTimes::new() };
                let (sim, cpu) = (self.sim()?, ProcessTime::now());
                return Ok(Answer::View(Box::new(WorldView {
                    frame: sim.frame(viewer),
                    anatomy: selected.first().filter(|_| in_depth).and_then(|&id| sim.anatomy(id)),
                    selected: selected.into_iter().filter_map(|id| sim.inspect(id)).collect(),
                    roster: search
                        .map(|text| sim.roster(viewer, &text, ROSTER_LINES))
                        .unwrap_or_default(),
                    players: sim.players(),
                    items: sim.item_figures(viewer),
                    floaters: sim.floaters(viewer),
                    spent,
                    cpu: cpu.elapsed(),
                })));
            }
            Request::Names(ids) => {
                let sim = self.sim()?;
                return Ok(Answer::Names(ids.into_iter().map(|id| sim.name_of(id)).collect()));
            }
        }
        Ok(Answer::Done)
    }

    fn load(&mut self, id: BuildId, code: &Code) -> RequestResult {
        let _noted = self.status_writer.as_ref().map(StatusWriter::loading);
        let module = match code {
            Code::BuiltIn(position) => {
                Module::linked(built_in().nth(*position).ok_or("no such pack is built in")?)?
            }
            Code::Library(path) => hotcast_packs::load(Path::new(path))?,
        };
        let description = module.describe().map_err(|fault| fault.to_string())?;
        self.builds.insert(id, (module, description.exports.clone()));
        Ok(Answer::Loaded(description))
    }

    fn advance(
        &mut self,
        until: Millis,
        commands: Vec<(Millis, Command)>,
        with_hashes: bool,
        emit: &mut dyn FnMut(Vec<Event>),
    ) -> RequestResult {
        let status_writer = self.status_writer.clone();
        let sim = self.sim()?;
        let mut commands = commands.into_iter().peekable();
        let (mut tick_ms, mut hashes) = (Vec::new(), Hashes::default());
        let cpu = ProcessTime::now();
        while sim.now() < until {
            let now = sim.now();
            status_writer.iter().for_each(|status_writer| status_writer.ticking(now));
            let due = std::iter::from_fn(|| commands.next_if(|(time, _)| *time <= now));
            let due: Vec<Command> = due.map(|(_, command)| command).collect();
            let started = Instant::now();
            sim.tick(&due);
            tick_ms.push(milliseconds_since(started));
            if let Some(faulted) = flush(sim, now, emit) {
                return Ok(faulted);
            }
            if with_hashes {
                take_hashes(sim, &mut hashes);
            }
        }
        Ok(Answer::Advanced {
            tick_ms,
            cpu: cpu.elapsed(),
            hashes,
            tally: sim.tally(),
            population: sim.population(),
        })
    }

    fn fight(
        &mut self,
        scenario: &Scenario,
        ending: Ending,
        emit: &mut dyn FnMut(Vec<Event>),
    ) -> RequestResult {
        let status_writer = self.status_writer.clone();
        let sim = self.sim()?;
        let (mut meter, mut refusal, mut now) = (Meter::default(), None, Millis::ZERO);
        status_writer.iter().for_each(|status_writer| status_writer.ticking(now));
        sim.set_detail(Detail::Everything);
        sim.start(scenario)?;
        loop {
            let mut count = |events: Vec<Event>| {
                for event in events {
                    meter.note(&event);
                    match event.kind {
                        EventKind::Warning { .. } => emit(vec![event]),
                        EventKind::Refused { is_scripted: false, .. } => {
                            _ = refusal.get_or_insert(event)
                        }
                        _ => {}
                    }
                }
            };
            if let Some(faulted) = flush(sim, now, &mut count) {
                return Ok(faulted);
            }
            now = sim.now();
            if now >= ending.at_latest || (ending.when_decided && meter.is_decided()) {
                let (totals, verdict) = (meter.totals(now), meter.verdict(sim.winners()));
                return Ok(Answer::Fought(Box::new(Fought {
                    totals,
                    verdict,
                    length: now,
                    refusal,
                })));
            }
            status_writer.iter().for_each(|status_writer| status_writer.ticking(now));
            sim.tick(&[]);
        }
    }

    fn sim(&mut self) -> Result<&mut Sim, &'static str> {
        self.sim.as_mut().ok_or("the worker has no map")
    }

    fn packs(&self, packs: Vec<PackRef>) -> Result<Vec<Pack>, &'static str> {
        let pack = |PackRef { name, build, lost }| {
            let (module, exports) =
                self.builds.get(&build).cloned().ok_or("the worker lacks a build")?;
            Ok(Pack { name, module, exports, lost })
        };
        packs.into_iter().map(pack).collect()
    }
}

/// Adds those that are due after this tick.
fn take_hashes(sim: &Sim, hashes: &mut Hashes) {
    let ticks = sim.now().0 / sim.step().0;
    if ticks.is_multiple_of(sim.population().div_ceil(UNITS_PER_HASH).max(1) as u32) {
        hashes.digests.insert(sim.now(), sim.digest());
    }
    if ticks.is_multiple_of(StableChecksum::INTERVAL) {
        hashes.stable_checksums.insert(sim.now(), StableChecksum::of(&sim.report(None)));
    }
}

/// Sends the waiting events, unless a pack has faulted: they will then happen again or not at all.
fn flush(sim: &mut Sim, time: Millis, emit: &mut dyn FnMut(Vec<Event>)) -> Option<Answer> {
    let events = sim.take_events();
    let fault = sim.take_fault();
    if fault.is_none() && !events.is_empty() {
        emit(events);
    }
    fault.map(|fault| Answer::Faulted(fault, time))
}
