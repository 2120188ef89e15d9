//! A simulation on this pack, with tables that a test writes.
#![allow(dead_code, reason = "each test binary uses a part")]

use std::collections::BTreeSet;

use ability_api::host::Module;
use hotcast_data::{GameData, MapFile, Source, compile};
use hotcast_frame::Frame;
use hotcast_model::{EventKind, Report, UnitReport};
use hotcast_sim::{Detail, Pack, Sim};

/// A map that runs one frame a tick.
pub(crate) struct Range {
    pub(crate) sim: Sim,
    /// Each with the frame that it happened in, from 0.
    pub(crate) events: Vec<(u32, EventKind)>,
}

impl Range {
    /// `tables` has a row on each line: its kind (`missile`, `skill`, `state` or `overlay`), its name, and then its
    /// cells as `Column=value`. A `~` stands for a space. `map` is a map file, to which `step_ms = 40` is added.
    pub(crate) fn new(tables: &str, map: &str) -> Self {
        Self::on(&data(tables), map)
    }

    pub(crate) fn on(data: &GameData, map: &str) -> Self {
        Self::stepping(data, map, 40, Vec::new())
    }

    /// With ticks of any length, and with more packs after this one.
    pub(crate) fn stepping(data: &GameData, map: &str, step_ms: u32, mut packs: Vec<Pack>) -> Self {
        let map = MapFile::parse(&Source::new("map.toml", format!("step_ms = {step_ms}\n{map}")))
            .unwrap();
        let mut compiled = compile(&[], &[data], Some(&map)).unwrap();
        let exports = || packs.iter().flat_map(|pack| &pack.exports);
        compiled.accept_functions(|key| exports().any(|export| export.code == key));
        if data.name() == "test" {
            assert_eq!(compiled.warnings, []);
        }
        let scenario = map.scenario(&compiled.tables).unwrap();
        let module = Module::linked(&missiles::HOTCAST_PACK).unwrap();
        let pack = Pack {
            name: "missiles".into(),
            module,
            exports: module.describe().unwrap().exports,
            lost: Vec::new(),
        };
        packs.insert(0, pack);
        let mut sim = Sim::new(compiled.tables, packs, &[]).unwrap();
        sim.start(&scenario).unwrap();
        sim.set_detail(Detail::Everything);
        Self { sim, events: Vec::new() }
    }

    /// Has the client functions run too.
    pub(crate) fn watched(mut self) -> Self {
        self.sim.set_watched(true);
        self
    }

    /// Runs that many more frames, none of which may fault.
    pub(crate) fn run(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.sim.tick(&[]);
            assert_eq!(self.sim.take_fault(), None);
            self.events.extend(
                self.sim.take_events().into_iter().map(|event| (event.time.0 / 40, event.kind)),
            );
        }
        self
    }

    pub(crate) fn report(&self) -> Report {
        self.sim.report(None)
    }

    pub(crate) fn frame(&self) -> Frame {
        self.sim.frame(None)
    }

    pub(crate) fn unit(&self, name: &str) -> UnitReport {
        self.report().units.into_iter().find(|(other, _)| other == name).unwrap().1
    }

    /// The frames in which gameplay missiles of a row were made.
    pub(crate) fn made(&self, row: &str) -> Vec<u32> {
        let is_one =
            |kind: &EventKind| matches!(kind, EventKind::Missile { missile } if missile == row);
        self.events.iter().filter(|(_, kind)| is_one(kind)).map(|&(frame, _)| frame).collect()
    }
}

/// Tables that are written as for [`Range::new`].
pub(crate) fn data(tables: &str) -> GameData {
    let files = [
        ("missile", "Missiles.txt"),
        ("skill", "Skills.txt"),
        ("state", "States.txt"),
        ("overlay", "Overlay.txt"),
    ];
    GameData::parse("test", &files.map(|(kind, file)| Source::new(file, sheet(kind, tables))))
        .unwrap()
}

fn sheet(kind: &str, tables: &str) -> String {
    let lines = tables.lines().map(|line| Vec::from_iter(line.split_whitespace()));
    let rows = Vec::from_iter(lines.filter(|words| words.first() == Some(&kind)));
    let headers = BTreeSet::from_iter(
        rows.iter().flat_map(|row| &row[2..]).map(|cell| cell.split_once('=').unwrap().0),
    );
    let mut text = Vec::from_iter([kind].into_iter().chain(headers.iter().copied())).join("\t");
    for row in &rows {
        let cell = |header: &&str| {
            row[2..].iter().rev().find_map(|cell| cell.strip_prefix(header)?.strip_prefix('='))
        };
        let cells = headers.iter().map(|header| cell(header).unwrap_or_default());
        text += &format!("\n{}", Vec::from_iter([row[1]].into_iter().chain(cells)).join("\t"));
    }
    text.replace('~', " ")
}
