//! The game's recordings, and the sounds of its models.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, Mutex};

use hotcast_assets::parts::{Event, EventAction, Node, Parts, Sequence};
use hotcast_assets::{
    AssetSource, Lightning, Model, Recording, Recordings, Texture, WeatherEmitter,
};
use hotcast_frame::{AnimationState, Art, Figure, Pose};
use hotcast_sound::{Library, Mixer};

use crate::support::*;

/// A game whose every model says `thunder` 0.3 s into a walk of 2 s.
#[derive(Default)]
struct Game(Mutex<Vec<String>>);

impl AssetSource for Game {
    fn model(&self, _: &str, _: Option<u8>) -> Option<Arc<Model>> {
        let walk = Sequence { name: "Walk".into(), span: [0, 2000], ..Sequence::default() };
        let action = EventAction::Sound("thunder".into());
        let events = vec![Event { node: 0, frames: vec![300], period: None, action }];
        let (sequences, nodes) = (vec![walk], vec![Node::default()]);
        Some(Arc::new(Model::new(Parts { sequences, nodes, events, ..Parts::default() }).unwrap()))
    }

    fn recordings(&self, label: &str) -> Option<Recordings> {
        let steady = |copies: f32| signal(0.5, |_| LEVEL * copies);
        let (files, volume, pitch) = match label {
            "thunder" => (vec![steady(4.0)], 0.5, 1.0),
            "fast" => (vec![signal(2.0, |time| time * LEVEL)], 1.0, 2.0),
            "either" => (vec![steady(1.0), b"ID3".into(), steady(3.0)], 1.0, 1.0),
            "heal" => (vec![Vec::new()], 1.0, 1.0),
            _ => return None,
        };
        let file = |bytes| Recording { path: format!("{label}.wav").into(), bytes };
        let files = files.into_iter().map(file).collect();
        Some(Recordings { files, volume, pitch, pitch_variance: 0.0 })
    }

    fn warn(&self, path: &Path, cause: &str) {
        self.0.lock().unwrap().push(format!("{}: {cause}", path.display()));
    }

    fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut self.0.lock().unwrap())
    }

    fn texture(&self, _: &str) -> Option<Arc<Texture>> {
        None
    }

    fn lightning(&self, _: &str) -> Option<Lightning> {
        None
    }

    fn weather(&self, _: &str) -> Option<Arc<WeatherEmitter>> {
        None
    }

    fn tile(&self, _: &str) -> Option<Arc<Texture>> {
        None
    }

    fn doodad(&self, _: &str, _: u8) -> Option<Arc<Model>> {
        None
    }
}

fn with_game(library: Library) -> Library {
    library.with_assets(Arc::new(Game::default()))
}

/// The reading a tick after a one-shot begins.
fn first_tick(library: &Library, id: u64, label: &str) -> f32 {
    reading(&tick(&mut Mixer::new(library.clone()), 0.0, [shot(id, label)]))
}

#[test]
fn the_games_sound_comes_after_a_packs_and_before_a_bundled_one() {
    assert_near(first_tick(&with_game(Library::bundled()), 1, "thunder"), 2.0, 0.01);
    let pack = library([("Thunder.wav", signal(1.0, |_| LEVEL))]);
    assert_near(first_tick(&with_game(pack), 1, "thunder"), 1.0, 0.01);
}

#[test]
fn a_row_can_speed_its_sound_up() {
    assert_near(first_tick(&with_game(Library::bundled()), 1, "fast"), 2.0 * TICK, 0.001);
}

#[test]
fn each_sound_plays_one_of_the_takes_that_can_be_played() {
    let library = with_game(Library::bundled());
    let heard = (0..16).map(|id| first_tick(&library, id, "either").round() as u8);
    assert_eq!(BTreeSet::from_iter(heard), [1, 3].into());
}

#[test]
fn a_bad_file_gives_one_warning_and_way_to_the_bundled_sound() {
    let game = Arc::new(Game::default());
    let library = Library::bundled().with_assets(game.clone());
    let bundled = solo(&Library::bundled(), &shot(1, "heal"), 0.2);
    assert!((0..2).all(|_| solo(&library, &shot(1, "heal"), 0.2) == bundled));
    assert_eq!(game.take_warnings(), ["heal.wav: the file holds no sound; export it again"]);
}

/// The reading after each tick of a walk that is played at a pace.
fn walking(pace: f32) -> Vec<f32> {
    let mut mixer = Mixer::new(with_game(Library::bundled()));
    Vec::from_iter((0..60).map(|count| {
        let time = count as f32 * TICK;
        let mut frame = frame(time, []);
        frame.art.push("walker".into());
        frame.units.push(Figure {
            model: Some(Art(0)),
            pose: Pose::Walk,
            pose_time: time,
            animation: AnimationState { time: time * pace, ..AnimationState::default() },
            ..Figure::default()
        });
        mixer.hear(&frame, LISTENER);
        reading(&listen(&mut mixer, TICK)).round()
    }))
}

#[test]
fn a_models_event_is_heard_once_each_time_round() {
    let readings = walking(1.0);
    let at = [5, 6, 14, 17, 45, 46, 54, 57].map(|count| readings[count]);
    assert_eq!(at, [0.0, 2.0, 2.0, 0.0, 0.0, 2.0, 2.0, 0.0]);
}

#[test]
fn a_slowed_models_event_is_still_heard_once() {
    let readings = walking(0.5);
    assert_eq!([11, 12, 20, 23].map(|count| readings[count]), [0.0, 2.0, 2.0, 0.0]);
}
