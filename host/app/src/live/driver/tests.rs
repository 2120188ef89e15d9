//! The player's controls. The tests step the clock themselves.

use std::fs;
use std::sync::mpsc;

use glam::Vec2;
use tempfile::TempDir;

use super::*;
use crate::cli;
use crate::engine::Retention;
use crate::engine::tests::{MAP, inputs};
use crate::project::Project;

const SPAN: Span = Span { start: Millis(500), end: Millis(4_000) };

struct Player {
    driver: Driver,
    map: PathBuf,
    _folder: TempDir,
}

impl Player {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let map = folder.path().join("map.toml");
        fs::write(&map, MAP).unwrap();
        let mut project = Project::open(&inputs()).unwrap();
        project.read_map(&map).unwrap();
        let session = Session::open(project, &cli::Session::default(), Retention::rewind(64));
        let (messages, notices) = (mpsc::channel().0, mpsc::channel().0);
        let driver = Driver::new(session.unwrap(), messages, Arc::default(), notices).unwrap();
        Self { driver, map, _folder: folder }
    }

    fn control(&mut self, control: Control) -> &mut Self {
        self.driver.obey(control).unwrap();
        self
    }

    fn step(&mut self, ticks: usize) -> &mut Self {
        (0..ticks).for_each(|_| self.driver.obey(Control::Step).unwrap());
        self
    }

    fn send_everyone_north(&mut self) -> &mut Self {
        let units = self.view().frame.units.iter().map(|figure| figure.id).collect();
        let at = Pointed::Ground(Vec2::new(0.0, 3000.0));
        self.control(Control::Order { units, action: Action::Move, at, queued: false })
    }

    fn save_map(&mut self, text: &str) -> &mut Self {
        fs::write(&self.map, text).unwrap();
        self.driver.edit(Change::File(self.map.clone())).unwrap();
        self
    }

    fn view(&mut self) -> Arc<View> {
        self.driver.publish().unwrap();
        self.driver.view.lock().unwrap().clone()
    }

    fn places(&mut self) -> Vec<[f32; 2]> {
        self.driver.session.engine.report().unwrap().units.iter().map(|(_, unit)| unit.at).collect()
    }

    fn life_of_victim(&mut self) -> f32 {
        self.driver.session.engine.life_of_victim()
    }
}

#[test]
fn a_step_pauses_and_runs_one_tick() {
    let clock = Player::new().step(3).view().clock;
    assert_eq!((clock.now, clock.paused), (Millis(150), true));
    assert_eq!(clock.history, Span { start: Millis::ZERO, end: Millis(150) });
}

#[test]
fn a_span_loops_with_the_same_orders() {
    let mut player = Player::new();
    let unmoved = player.step(70).places();
    let places = player.send_everyone_north().step(10).places();
    assert_ne!(places, unmoved);

    player.control(Control::Loop(Some(SPAN)));
    for _ in 0..3 {
        assert_eq!(player.step(1).view().clock.now, Millis(550));
        assert_eq!(player.step(69).places(), places);
    }
    assert_eq!(player.control(Control::Loop(None)).step(1).view().clock.now, Millis(4_050));
}

#[test]
fn each_edit_takes_a_loop_from_the_top() {
    let mut player = Player::new();
    let places = player.step(70).send_everyone_north().step(10).places();
    player.control(Control::Loop(Some(SPAN)));

    for damage in [200.0, 300.0] {
        player.step(30).save_map(&MAP.replace("DataA = 100", &format!("DataA = {damage}")));
        assert_eq!(player.view().clock.now, SPAN.start);
        assert_eq!(player.step(70).life_of_victim(), 1000.0 - damage);
        assert_eq!(player.places(), places);
    }
}

#[test]
fn a_broken_map_is_shown_until_it_is_mended() {
    let mut player = Player::new();
    let view = player.step(5).save_map("sead = 1").view();
    assert!(view.packs[0].problem.as_ref().unwrap().contains("map.toml:1"), "{:?}", view.packs);
    assert_eq!(player.save_map(MAP).view().packs, []);
}

#[test]
fn a_restart_ends_the_loop_and_forgets_the_orders() {
    let mut player = Player::new();
    let places = player.places();
    player.send_everyone_north().step(80).control(Control::Loop(Some(SPAN)));

    let clock = player.control(Control::Restart).view().clock;
    assert_eq!((clock.now, clock.looping), (Millis::ZERO, None));
    assert_eq!(player.step(80).places(), places);
}
