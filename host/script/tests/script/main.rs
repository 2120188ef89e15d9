//! Scripts, run in a simulation. Only `listeners` has a pack.

mod damage;
mod effects;
mod events;
mod faults;
mod fields;
mod fog;
mod groups;
mod helpers;
mod language;
mod limits;
mod listeners;
mod memory;
mod missing;
mod mistakes;
mod page;
mod places;
mod players;
mod storage;
mod terrain;
mod texts;
mod timers;
mod triggers;
mod units;
mod values;
mod world;

use ability_api::Millis;
use hotcast_data::{GameData, MapFile, Source, compile};
use hotcast_model::{EventKind, Script, ScriptFile, ScriptRole};
use hotcast_script::Jass;
use hotcast_sim::{Detail, Encoding, Pack, Sim};

/// Two dummies of 1,000 life who are enemies, in ticks of 50 ms.
const MAP: &str = r#"
size = [4096, 4096]
unit = [{ name = "a" }, { name = "b", player = 1, at = [500, 0] }]
unit_type.h000 = { base = "dummy", Name = "Straw Man" }
"#;

fn script(text: &str) -> Script {
    let file = ScriptFile { path: "t.j".into(), role: ScriptRole::Written, text: text.into() };
    Script { files: vec![file], ..Script::default() }
}

/// A `main` of these lines.
fn main_of(body: &str) -> String {
    format!("function main takes nothing returns nothing\n{body}\nendfunction\n")
}

/// A script that is running, and what it has said.
struct Run {
    sim: Sim,
    /// Each after the millisecond of its tick: `500 text`.
    logs: Vec<String>,
    warnings: Vec<String>,
    /// The other lines of its trace.
    lines: Vec<EventKind>,
}

impl Run {
    fn new(text: &str) -> Self {
        Self::on(MAP, script(text))
    }

    fn on(map: &str, script: Script) -> Self {
        Self::with_packs(map, script, Vec::new())
    }

    fn with_packs(map: &str, script: Script, packs: Vec<Pack>) -> Self {
        Self::with_data(map, script, packs, &[])
    }

    fn with_data(map: &str, script: Script, packs: Vec<Pack>, game: &[&GameData]) -> Self {
        let map = MapFile::parse(&Source::new("m.toml", map)).unwrap();
        let tables = compile(&[], game, Some(&map)).unwrap().tables;
        let mut scenario = map.scenario(&tables).unwrap();
        scenario.script = Some(script.into());
        let mut sim = Sim::new(tables, packs, &[]).unwrap();
        sim.set_language(Box::new(Jass::default()));
        sim.set_detail(Detail::Everything);
        sim.start(&scenario).unwrap();
        Self { sim, logs: Vec::new(), warnings: Vec::new(), lines: Vec::new() }.until(0)
    }

    /// Runs every tick before that millisecond.
    fn until(mut self, end: u32) -> Self {
        while self.sim.now() < Millis(end) {
            self.sim.tick(&[]);
        }
        for event in self.sim.take_events() {
            match event.kind {
                EventKind::Log { message } => self.logs.push(format!("{} {message}", event.time.0)),
                EventKind::Warning { message } => self.warnings.push(message),
                line => self.lines.push(line),
            }
        }
        self
    }

    /// The same, saving and loading before each tick into a language that has seen no script.
    fn until_with_saves(mut self, end: u32) -> Self {
        while self.sim.now() < Millis(end) {
            for encoding in [Encoding::Durable, Encoding::Compact] {
                let snapshot = self.sim.snapshot(encoding);
                self.sim.set_language(Box::new(Jass::default()));
                self.sim.restore(&snapshot, encoding).unwrap();
            }
            let next = self.sim.now().0 + 1;
            self = self.until(next);
        }
        self
    }
}

/// Checks what a script logs before a time, that it gives no warning, and that saves change nothing.
#[track_caller]
fn assert_logs(text: &str, end: u32, expected: &[&str]) {
    assert_logs_on(MAP, text, end, expected);
}

#[track_caller]
fn assert_logs_on(map: &str, text: &str, end: u32, expected: &[&str]) {
    let run = Run::on(map, script(text)).until(end);
    assert_eq!(run.warnings, [""; 0]);
    assert_eq!(run.logs, expected);
    let saved = Run::on(map, script(text)).until_with_saves(end);
    assert_eq!((saved.logs, saved.sim.digest()), (run.logs, run.sim.digest()));
}

/// Checks, after `declarations` and the statements of `setup`, that each line of `claims` is true. A line
/// that starts with `call` or `set` is run instead.
#[track_caller]
fn assert_true(declarations: &str, setup: &str, claims: &str) {
    assert_true_on(MAP, declarations, setup, claims);
}

#[track_caller]
fn assert_true_on(map: &str, declarations: &str, setup: &str, claims: &str) {
    let run = Run::on(map, claiming(declarations, setup, claims));
    assert_eq!((run.logs, run.warnings), (vec!["0 end".into()], vec![]));
}

/// A script that logs each claim that is false, and then `end`.
fn claiming(declarations: &str, setup: &str, claims: &str) -> Script {
    let lines = claims.lines().map(str::trim).filter(|line| !line.is_empty());
    let checks = lines.map(|line| match line.split(' ').next() {
        Some("call" | "set") => line.to_owned(),
        _ => format!("if not ({line}) then\ncall BJDebugMsg({line:?})\nendif"),
    });
    let body = format!("{setup}\n{}\ncall BJDebugMsg(\"end\")", Vec::from_iter(checks).join("\n"));
    script(&format!("{declarations}\n{}", main_of(&body)))
}
