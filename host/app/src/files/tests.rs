//! The bodies of saves and recordings, as another release or a faulty tool might leave them.

use std::fs;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use ability_api::{Millis, Player, rawcode};
use glam::Vec2;
use hotcast_data::Source;
use hotcast_model::{Action, Aim, Command, Firing, UnitType};
use hotcast_sim::{Detail, Encoding};
use miette::Result;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rmpv::Value;
use serde_json::json;
use tempfile::TempDir;

use super::container::{FileKind, decode, encode};
use super::{Recording, Save};
use crate::commands::Outcome;
use crate::commands::replay::{self, replay};
use crate::engine::{Engine, Layer, Retention, Setup};
use crate::output::console;
use crate::project::{Inputs, Project};
use crate::session::{Session, SessionOptions};

const MAP: &str = "
unit = [
    { name = 'seer', abilities = { AOcl = 1, Ablo = 1 }, items = ['spro', 'spro'] },
    { name = 'foe', player = 1, at = [300, 0] },
]
item = [{ name = 'loot', type = 'spro' }]
order = [{ time = 5.5, unit = 'seer', order = 'AOcl', target = 'foe' }]
ability.AOcl = { Cool = 0, DataA = 100 }
";

fn inputs() -> Inputs {
    Inputs { in_process: true, ..Inputs::default() }
}

/// One of each kind, with the form that it is stored in.
fn actions() -> Vec<(Action, serde_json::Value)> {
    let (alias, item, footman) = (rawcode!("AOcl"), rawcode!("spro"), rawcode!("hfoo"));
    let stored = |code: &[u8; 4]| u32::from_be_bytes(*code);
    let [stored_alias, stored_item, stored_footman] = [b"AOcl", b"spro", b"hfoo"].map(stored);
    let firing = Firing { missile: "iceorb".into(), life: Some(9), ..Firing::default() };
    let stored_firing = json!({
        "missile": "iceorb", "level": 1, "skill": null, "from": null, "path": "Straight",
        "life": 9, "loops": 0, "count": 0,
    });
    vec![
        (Action::Move, json!("Move")),
        (Action::Attack, json!("Attack")),
        (Action::Hold, json!("Hold")),
        (Action::Learn(alias, 2), json!({"Learn": [stored_alias, 2]})),
        (Action::Cast(alias), json!({"Cast": stored_alias})),
        (Action::Autocast(rawcode!("Ablo"), false), json!({"Autocast": [stored(b"Ablo"), false]})),
        (Action::Named("chainlightning".into()), json!({"Named": "chainlightning"})),
        (Action::PickUp, json!("PickUp")),
        (Action::Use(item), json!({"Use": stored_item})),
        (Action::Drop(item), json!({"Drop": stored_item})),
        (Action::Fire(Box::new(firing)), json!({"Fire": stored_firing})),
        (
            Action::Spawn(UnitType(footman), Player::default()),
            json!({"Spawn": [stored_footman, 0]}),
        ),
        (Action::PlaceItem(item), json!({"PlaceItem": stored_item})),
        (Action::Stop, json!("Stop")),
    ]
}

/// The body of a file.
#[derive(Clone)]
struct Body {
    kind: FileKind,
    value: Value,
}

impl Body {
    /// A save at 6 s, and a recording from 0.5 s until then with an edit and every kind of command.
    fn of_a_run() -> [Self; 2] {
        let Project { remote, builds, mut layers, .. } = Project::open(&inputs()).unwrap();
        let map = |text: &str| Some(Layer::of_map(Source::new("map.toml", text)).unwrap());
        layers.map = map(MAP);
        let setup = Setup::new(builds, layers.clone()).unwrap();
        let mut engine = Engine::new(remote, setup, Retention::RECOVERY, Detail::Silent);
        engine.record();
        engine.begin(None).unwrap();
        engine.advance_to(Millis(500)).unwrap();
        let start = engine.snapshot(Encoding::Durable).unwrap();
        engine.begin(Some(start)).unwrap();
        for (action, _) in actions() {
            let aim = match action {
                Action::Cast(_) | Action::Named(_) => Aim::Unit("foe".into()),
                Action::PickUp => Aim::Unit("loot".into()),
                _ => Aim::Point(Vec2::new(0.0, 200.0)),
            };
            engine.command(Command { units: vec!["seer".into()], action, aim, queued: false });
            engine.advance_to(engine.now() + Millis(100)).unwrap();
        }
        layers.map = map(&MAP.replace("100", "200"));
        engine.retune(layers).unwrap().unwrap();
        engine.advance_to(Millis(6_000)).unwrap();

        let folder = TempDir::new().unwrap();
        let file = folder.path().join("file");
        [FileKind::Save, FileKind::Recording].map(|kind| {
            match kind {
                FileKind::Save => Save::write(&mut engine, &file).unwrap(),
                FileKind::Recording => Recording::write(&mut engine, &file).unwrap(),
            }
            let bytes = decode(kind, &fs::read(&file).unwrap()).unwrap();
            Self { kind, value: rmpv::decode::read_value(&mut &bytes[..]).unwrap() }
        })
    }

    /// The value at a path of keys and positions, such as `stages.0.time`.
    fn at(&mut self, path: &str) -> &mut Value {
        path.split('.').fold(&mut self.value, |value, step| match value {
            Value::Array(items) => &mut items[step.parse::<usize>().unwrap()],
            Value::Map(fields) => {
                &mut fields.iter_mut().find(|(key, _)| key.as_str() == Some(step)).unwrap().1
            }
            _ => panic!("there is nothing at {path}"),
        })
    }

    fn with(&self, path: &str, value: impl Into<Value>) -> Self {
        let mut body = self.clone();
        *body.at(path) = value.into();
        body
    }

    /// Seals it, and replays it or runs on from it for a second.
    fn open(&self) -> Result<Outcome> {
        let (folder, mut bytes) = (TempDir::new().unwrap(), Vec::new());
        let file = folder.path().join("file");
        rmpv::encode::write_value(&mut bytes, &self.value).unwrap();
        fs::write(&file, encode(self.kind, &bytes)).unwrap();
        if self.kind == FileKind::Recording {
            return replay(&replay::Options { file, inputs: inputs(), trace: None, json: false });
        }
        let options = SessionOptions { load: Some(file), ..SessionOptions::default() };
        let mut session = Session::open(Project::open(&inputs())?, &options, Retention::RECOVERY)?;
        session.advance_to(session.engine.now() + Millis::SECOND)?;
        session.close(Ok(()), false).map(|()| Outcome::Done)
    }

    #[track_caller]
    fn assert_refused(&self, words: &str) {
        let cause = console::plain(&self.open().unwrap_err());
        assert!(cause.contains(words), "{cause}");
    }
}

#[test]
fn commands_are_read_in_the_form_that_the_first_release_stores() {
    let aims = [
        (Aim::None, json!("None")),
        (Aim::Unit("foe".into()), json!({"Unit": "foe"})),
        (Aim::Point(Vec2::new(1.0, 2.0)), json!({"Point": [1.0, 2.0]})),
    ];
    for ((action, stored_action), (aim, stored_aim)) in
        actions().into_iter().zip(aims.into_iter().cycle())
    {
        let stored =
            json!({"units": ["seer"], "action": stored_action, "aim": stored_aim, "queued": true});
        let read: Command = rmp_serde::from_slice(&rmp_serde::to_vec(&stored).unwrap()).unwrap();
        assert_eq!(read, Command { units: vec!["seer".into()], action, aim, queued: true });
    }
}

#[test]
fn another_releases_recording_is_judged_by_its_stable_checksums() {
    let [_, recording] = Body::of_a_run();
    let unreadable = recording.with("digests", &b"in some other form"[..]);
    unreadable.assert_refused("its hashes cannot be read");

    let foreign = unreadable.with("engine", "0.0.1");
    assert_eq!(foreign.open().unwrap(), Outcome::Done);
    assert_eq!(foreign.with("outlines.0.1.units", 0).open().unwrap(), Outcome::Failed);
    // Only the ending comes after the map's cast.
    let Value::Array(stages) = foreign.clone().at("stages").clone() else { panic!("no stages") };
    let edited_map = format!("layers.{}.files.0.bytes", stages[1]["map"]);
    assert_eq!(foreign.with(&edited_map, MAP.as_bytes()).open().unwrap(), Outcome::Failed);
}

#[test]
fn another_releases_bundled_rows_need_not_be_readable() {
    let [save, mut recording] = Body::of_a_run();
    // A save from 0.1 holds the bundled packs' rows too.
    let save = save.with("packs", vec![recording.at("layers.0").clone()]);
    for (body, rows) in [(save, "packs.0.files.0.bytes"), (recording, "layers.0.files.0.bytes")] {
        let foreign = body.with("engine", "0.0.1").with(rows, &b"[not a table"[..]);
        assert_eq!(foreign.open().unwrap(), Outcome::Done);
    }
}

#[test]
fn fields_that_a_later_release_adds_are_passed_over() {
    for mut body in Body::of_a_run() {
        let Value::Map(fields) = &mut body.value else { panic!("its fields have no names") };
        fields.insert(0, ("novel".into(), Value::Array(vec![1.into()])));
        assert_eq!(body.open().unwrap(), Outcome::Done);
    }
}

#[test]
fn a_clock_that_is_not_the_states_is_refused() {
    let [save, recording] = Body::of_a_run();
    for (field, wrong) in [("time", 3_000_000_000_u32), ("step", 0), ("step", 7)] {
        save.with(&format!("snapshot.{field}"), wrong).assert_refused("its clock");
        recording.with(&format!("start.{field}"), wrong).assert_refused("its clock");
    }
}

#[test]
fn a_recording_that_would_run_far_past_its_hashes_is_refused() {
    let [_, recording] = Body::of_a_run();
    recording.with("end", u32::MAX).assert_refused("some of its hashes are missing");
}

#[test]
fn a_unit_for_a_player_who_does_not_exist_is_refused() {
    let [_, recording] = Body::of_a_run();
    let spawn = actions().iter().position(|(action, _)| matches!(action, Action::Spawn(..)));
    let owner = format!("commands.{}.1.action.Spawn.1", spawn.unwrap());
    recording.with(&owner, Player::COUNT).assert_refused("a player who does not exist");
}

/// What is done to one value of a body.
#[derive(Clone, Debug)]
struct Harm {
    place: Index,
    /// Whether the place must hold a number. Most other harm is refused before anything runs.
    is_to_number: bool,
    whole: i64,
    real: f32,
    /// A part of a list, a table, a text or some bytes.
    part: Index,
    /// Whether that part goes, and the rest of a text with it. If not, it is doubled or changed.
    removes: bool,
}

fn harm() -> impl Strategy<Value = Harm> {
    let edges = [i32::MIN.into(), i32::MAX.into(), u32::MAX.into(), 255, 65_535, 3_999_999_950];
    let whole = prop_oneof![1 => -2..8_i64, 1 => 0..7_000_i64, 2 => select(edges.to_vec())];
    let real = select(vec![f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, 1e-30, 0.0, -1e9]);
    let parts = (any::<(Index, Index, bool)>(), prop::bool::weighted(0.7), whole, real);
    parts.prop_map(|((place, part, removes), is_to_number, whole, real)| Harm {
        place,
        is_to_number,
        whole,
        real,
        part,
        removes,
    })
}

impl Harm {
    fn inflict(&self, body: &mut Body) {
        let mut places = Vec::new();
        list_places(&body.value, "", &mut places);
        if self.is_to_number && places.iter().any(|place| body.at(&place[1..]).is_number()) {
            places.retain(|place| body.at(&place[1..]).is_number());
        }
        match body.at(&self.place.get(&places)[1..]) {
            Value::Boolean(flag) => *flag = !*flag,
            Value::F32(number) => *number = self.real,
            Value::Array(items) => self.reshape(items),
            Value::Map(fields) => self.reshape(fields),
            Value::Binary(bytes) => self.garble(bytes),
            text @ Value::String(_) => {
                let mut bytes = text.as_slice().unwrap_or_default().to_vec();
                self.garble(&mut bytes);
                *text = String::from_utf8_lossy(&bytes).into();
            }
            other => *other = self.whole.into(),
        }
    }

    fn reshape<T: Clone>(&self, items: &mut Vec<T>) {
        match items.len() {
            0 => {}
            length if self.removes => drop(items.remove(self.part.index(length))),
            _ => items.push(self.part.get(items).clone()),
        }
    }

    fn garble(&self, bytes: &mut Vec<u8>) {
        match bytes.len() {
            0 => bytes.push(self.whole as u8),
            length if self.removes => bytes.truncate(self.part.index(length)),
            _ => *self.part.get_mut(bytes) = self.whole as u8,
        }
    }
}

/// The path of every value under this one, after a dot. A save's hundreds of rows count as one.
fn list_places(value: &Value, path: &str, places: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        Value::Map(fields) if path != ".rows" => {
            fields.iter().filter_map(|(key, value)| Some((key.as_str()?.into(), value))).collect()
        }
        _ => Vec::new(),
    };
    for (step, child) in children {
        let path = format!("{path}.{step}");
        list_places(child, &path, places);
        places.push(path);
    }
}

/// `PROPTEST_CASES` asks for more cases.
#[test]
fn a_harmed_body_is_refused_or_runs_and_never_panics_or_hangs() {
    /// Far longer than any case takes on a busy machine.
    const PATIENCE: Duration = Duration::from_secs(120);
    let mut config = Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = 32;
    }
    let bodies = Body::of_a_run();
    // A recording has most of the places.
    let cases = (prop::bool::weighted(0.75), vec(harm(), 1..3));
    let outcome = TestRunner::new(config).run(&cases, |(is_recording, harms)| {
        let mut body = bodies[usize::from(is_recording)].clone();
        harms.iter().for_each(|harm| harm.inflict(&mut body));
        let (sender, ended) = mpsc::channel();
        std::thread::spawn(move || sender.send(body.open().is_ok()));
        match ended.recv_timeout(PATIENCE) {
            Ok(_) => Ok(()),
            Err(RecvTimeoutError::Disconnected) => Err(TestCaseError::fail("it panicked")),
            Err(RecvTimeoutError::Timeout) => Err(TestCaseError::fail("it hangs")),
        }
    });
    outcome.unwrap();
}
