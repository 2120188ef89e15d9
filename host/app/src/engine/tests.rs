//! Rewinding, and the recordings that are made across it.

use ability_api::Millis;
use glam::Vec2;
use hotcast_data::Source;
use hotcast_model::{Action, Aim, Command, EventKind};
use hotcast_sim::{Detail, Encoding};

use super::{Engine, Layer, Layers, Retention, Setup};
use crate::commands::Outcome;
use crate::commands::replay::{self, replay};
use crate::files::Recording;
use crate::project::{Inputs, Project};

/// The seer's bolt is in the air from 1 s until 3 s, and then does 100 damage.
pub(crate) const MAP: &str = r#"
size = [8000, 8000]
unit = [
    { name = "seer", abilities = { A000 = 1 } },
    { name = "victim", player = 1, at = [500, 0] },
    { name = "scout", at = [0, 1000] },
]
order = [{ time = 1.0, unit = "seer", order = "A000", target = "victim" }]

[ability.A000]
base = "AHtb"
DataA = 100
Missilespeed = 250
"#;

const NORTH: Vec2 = Vec2::new(0.0, 3900.0);
const WEST: Vec2 = Vec2::new(-3900.0, 1000.0);

pub(crate) fn inputs() -> Inputs {
    Inputs { in_process: true, ..Inputs::default() }
}

fn begun(retention: Retention) -> Engine {
    let Project { remote, builds, layers, .. } = Project::open(&inputs()).unwrap();
    let setup = Setup::new(builds, with_map(&layers, MAP)).unwrap();
    let mut engine = Engine::new(remote, setup, retention, Detail::Everything);
    engine.record();
    engine.begin(None).unwrap();
    engine
}

fn engine() -> Engine {
    begun(Retention::rewind(64))
}

fn with_map(layers: &Layers, map: &str) -> Layers {
    Layers { map: Some(Layer::of_map(Source::new("map.toml", map)).unwrap()), ..layers.clone() }
}

fn seconds(seconds: u32) -> Millis {
    Millis(seconds * 1000)
}

impl Engine {
    fn play_to(&mut self, time: u32) -> &mut Self {
        self.advance_to(seconds(time)).unwrap();
        self
    }

    fn rewind_to(&mut self, time: u32) -> &mut Self {
        self.seek(seconds(time)).unwrap();
        self
    }

    fn send_scout(&mut self, to: Vec2) -> &mut Self {
        let units = vec!["scout".into()];
        self.command(Command { units, action: Action::Move, aim: Aim::Point(to), queued: false });
        self
    }

    fn edit_map(&mut self, old: &str, new: &str) -> &mut Self {
        self.retune(with_map(&self.latest.layers, &MAP.replace(old, new))).unwrap().unwrap();
        self
    }

    fn double_damage(&mut self) -> &mut Self {
        self.edit_map("DataA = 100", "DataA = 200")
    }

    fn hash(&mut self) -> u64 {
        self.digest().unwrap().hash().0
    }

    pub(crate) fn life_of_victim(&mut self) -> f32 {
        self.report().unwrap().units.iter().find(|(name, _)| name == "victim").unwrap().1.life
    }

    #[track_caller]
    fn assert_its_recording_replays(&mut self) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("recording");
        Recording::write(self, &file).unwrap();
        let recording = Recording::read(&file).unwrap();
        let digests = recording.hashes.digests;
        assert_eq!(digests.keys().last(), Some(&self.now()));
        let options = replay::Options { file, inputs: inputs(), trace: None, json: false };
        assert_eq!(replay(&options).unwrap(), Outcome::Done);
    }
}

#[test]
fn every_tick_of_the_past_is_as_it_ran() {
    let mut engine = engine();
    let mut past = Vec::new();
    for time in (0..=5_000).step_by(50).map(Millis) {
        engine.advance_to(time).unwrap();
        match time.0 {
            750 => _ = engine.send_scout(NORTH),
            2_250 => _ = engine.double_damage(),
            _ => {}
        }
        past.push((time, engine.hash()));
    }
    engine.take_events();

    // Any stride that shares no factor with the length visits them all, going both ways.
    for &(time, hash) in past.iter().cycle().step_by(37).take(past.len()) {
        engine.seek(time).unwrap();
        assert_eq!((engine.now(), engine.hash()), (time, hash));
    }
    assert_eq!(engine.take_events(), []);
    assert_eq!(engine.reach(), (seconds(0), seconds(5)));
    assert_eq!(engine.tick_stats().tick_ms.len(), 100);
}

#[test]
fn playing_on_after_a_rewind_repeats_the_commands_and_events() {
    let mut engine = engine();
    engine.play_to(1).take_events();
    let ending = engine.play_to(2).send_scout(NORTH).play_to(5).hash();
    let events = engine.take_events();
    assert!(events.iter().any(|event| matches!(event.kind, EventKind::Damage { .. })));

    assert_eq!(engine.rewind_to(1).play_to(5).hash(), ending);
    assert_eq!(engine.take_events(), events);
}

#[test]
fn a_command_after_a_rewind_replaces_the_future() {
    let mut rewound = engine();
    rewound.play_to(3).send_scout(NORTH).play_to(5).rewind_to(2).send_scout(WEST);
    assert_eq!(rewound.reach(), (seconds(0), seconds(2)));

    assert_eq!(rewound.play_to(5).hash(), engine().play_to(2).send_scout(WEST).play_to(5).hash());
    rewound.assert_its_recording_replays();
}

#[test]
fn a_command_replaces_the_future_even_after_an_edit() {
    let mut rewound = engine();
    rewound.play_to(3).send_scout(NORTH).play_to(5).rewind_to(1).double_damage();
    rewound.play_to(2).send_scout(WEST).play_to(5);

    let mut direct = engine();
    direct.play_to(1).double_damage().play_to(2).send_scout(WEST).play_to(5);
    assert_eq!(rewound.hash(), direct.hash());
    rewound.assert_its_recording_replays();
}

#[test]
fn the_past_is_shown_on_the_old_data_and_played_on_the_new() {
    let mut engine = engine();
    engine.play_to(5).double_damage().play_to(6);
    assert_eq!(engine.rewind_to(4).life_of_victim(), 900.0);
    assert_eq!(engine.rewind_to(2).play_to(4).life_of_victim(), 800.0);
    engine.assert_its_recording_replays();
}

#[test]
fn of_two_edits_between_two_ticks_only_the_last_counts() {
    // With and without a checkpoint at that time.
    for interval in [1, 5].map(seconds) {
        let mut engine = begun(Retention { interval, ..Retention::rewind(64) });
        // Another code would orphan the bolt that is in flight.
        engine.play_to(2).edit_map("AHtb", "AHhb").double_damage();
        let ending = engine.play_to(4).hash();
        assert_eq!(engine.life_of_victim(), 800.0);
        assert_eq!(engine.rewind_to(0).rewind_to(4).hash(), ending);
        engine.assert_its_recording_replays();
    }
}

#[test]
fn an_edit_that_is_refused_leaves_the_one_before_it() {
    let mut engine = engine();
    engine.play_to(2).double_damage();
    let without_the_row = with_map(&engine.latest.layers, "unit = [{}]");
    let cause = engine.retune(without_the_row).unwrap().unwrap_err().to_string();
    assert!(cause.contains("A000 is still at work"), "{cause}");
    assert_eq!(engine.play_to(4).life_of_victim(), 800.0);
}

#[test]
fn an_edit_that_does_not_fit_the_past_is_dropped_there() {
    let mut engine = engine();
    engine.play_to(20).edit_map("A000", "A001").play_to(21).rewind_to(2).take_events();
    assert_eq!(engine.play_to(4).life_of_victim(), 900.0);
    let events = engine.take_events();
    assert!(matches!(&events[0].kind, EventKind::ReloadFailed { pack, .. } if pack == "data"));
    engine.assert_its_recording_replays();
}

#[test]
fn history_keeps_the_latest_past_that_fits_its_cap() {
    let snapshot = engine().play_to(20).snapshot(Encoding::Compact).unwrap().bytes.len();
    let cap = snapshot * 11 / 2;
    let mut engine = begun(Retention { interval: Millis::SECOND, bytes: cap });
    engine.play_to(1).send_scout(NORTH).play_to(60);

    let checkpoints = engine.history.checkpoints.values();
    let held: usize = checkpoints.flat_map(|it| &it.snapshot).map(|it| it.bytes.len()).sum();
    assert!(held <= cap, "{held} of {cap}");
    assert_eq!(engine.history.commands.len(), 1, "a fight is kept with all its orders");
    assert_eq!(engine.reach(), (seconds(56), seconds(60)));
    assert_eq!(engine.rewind_to(0).now(), seconds(56));
    engine.assert_its_recording_replays();
}

#[test]
fn a_pinned_time_outlasts_the_cap() {
    let mut engine = begun(Retention::rewind(0));
    let hash = engine.play_to(2).hash();
    engine.pin(Some(seconds(2)));
    assert_eq!(engine.play_to(60).rewind_to(2).hash(), hash);
    assert!(engine.history.checkpoints.len() <= 2);
}

#[test]
fn a_recording_starts_again_from_a_loaded_moment() {
    let mut engine = engine();
    let moment = engine.play_to(2).snapshot(Encoding::Durable).unwrap();
    engine.send_scout(NORTH).play_to(5).begin(Some(moment)).unwrap();
    assert_eq!(engine.reach(), (seconds(2), seconds(2)));

    engine.play_to(3).send_scout(WEST).play_to(5);
    assert_eq!(engine.hash(), self::engine().play_to(3).send_scout(WEST).play_to(5).hash());
    engine.assert_its_recording_replays();
}

#[test]
fn a_moment_that_cannot_be_loaded_leaves_the_run_as_it_was() {
    let mut engine = engine();
    let moment = engine.play_to(2).snapshot(Encoding::Durable).unwrap();
    let hash = engine.send_scout(NORTH).play_to(20).edit_map("A000", "A001").play_to(21).hash();
    engine.pin(Some(seconds(1)));

    engine.begin(Some(moment)).unwrap_err();
    assert_eq!((engine.now(), engine.hash()), (seconds(21), hash));
    assert_eq!((engine.reach().0, engine.pinned), (seconds(0), Some(seconds(1))));
    engine.play_to(22).assert_its_recording_replays();
}

#[test]
fn a_recording_that_ends_on_an_edit_knows_its_files() {
    let mut engine = engine();
    engine.play_to(4);
    let mut project = Project::open(&inputs()).unwrap();
    let mut rows = project.layers.packs[0].sources.clone();
    rows.push(Source::new("more.toml", "[ability.X000]\nCool = 1"));
    project.layers.set_pack(Layer::of_pack("warcraft-base", rows).unwrap());
    engine.retune(with_map(&project.layers, MAP)).unwrap().unwrap();

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("recording");
    Recording::write(&mut engine, &file).unwrap();
    assert_eq!(Recording::read(&file).unwrap().differences(&project), [""; 0]);
}
