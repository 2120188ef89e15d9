//! The player's controls. The tests step the clock themselves.

mod garbled;
#[allow(dead_code, reason = "only its terrain is needed")]
#[path = "../../../../data/tests/data/w3x/made.rs"]
mod made;
mod workbench;

use std::fs;
use std::sync::mpsc;

use ability_api::host::Operation;
use ability_api::{Rawcode, Stat, rawcode};
use glam::Vec2;
use hotcast_model::{Action, Cell, Firing, InstanceKind, LevelColumn, UnitType};
use hotcast_packs::Location;
use tempfile::TempDir;

use super::*;
use crate::engine::Retention;
use crate::engine::tests::{MAP, inputs};
use crate::live::{Notice, PointerTarget, TunedColumn, View};
use crate::media::Media;
use crate::project::Project;
use crate::session::SessionOptions;
use crate::showcases::SHOWCASES;

const SPAN: Span = Span { start: Millis(500), end: Millis(4_000) };

struct Player {
    driver: Driver,
    map: PathBuf,
    notices: Receiver<Notice>,
    _folder: TempDir,
}

impl Player {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let map = folder.path().join("map.toml");
        fs::write(&map, MAP).unwrap();
        let mut project = Project::open(&inputs()).unwrap();
        project.read_map(&map).unwrap();
        project.remote.is_watched = true;
        let session = Session::open(project, &SessionOptions::default(), Retention::rewind(64));
        let (notifier, notices) = mpsc::channel();
        let channels = WindowChannels { view: Arc::default(), notices: notifier };
        let driver = Driver::new(
            session.unwrap(),
            mpsc::channel().0,
            channels,
            Some(folder.path().join("unsaved")),
        )
        .unwrap();
        Self { driver, map, notices, _folder: folder }
    }

    fn control(&mut self, control: Control) -> &mut Self {
        self.driver.apply_control(control).unwrap();
        self
    }

    fn step(&mut self, ticks: usize) -> &mut Self {
        (0..ticks).for_each(|_| self.driver.apply_control(Control::Step).unwrap());
        self
    }

    fn send_everyone_north(&mut self) -> &mut Self {
        let units = self.view().frame.units.iter().map(|figure| figure.id).collect();
        let at = PointerTarget::Ground(Vec2::new(0.0, 3000.0));
        self.control(Control::Order { units, action: Action::Move, at, queued: false })
    }

    fn save_map(&mut self, text: &str) -> &mut Self {
        fs::write(&self.map, text).unwrap();
        self.driver.edit(Change::File(self.map.clone())).unwrap();
        self
    }

    fn view(&mut self) -> Arc<View> {
        self.driver.publish().unwrap();
        self.driver.channels.view.lock().unwrap().clone()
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

#[test]
fn restarts_are_undone_one_by_one_and_no_run_is_lost() {
    let mut player = Player::new();
    let places = player.send_everyone_north().step(40).places();
    player.control(Control::Restart).step(3).control(Control::Restart).step(5);

    let mut undo = || player.control(Control::UndoRestart).view().clock.now.0 / 50;
    assert_eq!([undo(), undo(), undo(), undo(), undo()], [3, 40, 5, 3, 40]);
    assert_eq!(player.places(), places);
    assert_eq!(player.view().clock.history.start, Millis::ZERO);
}

#[test]
fn a_fight_outlasts_many_restarts_and_goes_on_under_later_edits() {
    let mut player = Player::new();
    player.step(40);
    (0..50).for_each(|_| _ = player.control(Control::Restart));
    player.save_map(&MAP.replace("DataA = 100", "DataA = 200"));

    let mut times = (0..50).map(|_| player.control(Control::UndoRestart).view().clock.now);
    assert!(times.any(|time| time == Millis(2_000)));
    assert_eq!(player.step(40).life_of_victim(), 800.0);
}

const BOLT: Rawcode = rawcode!("A000");
const DAMAGE: TunedColumn = TunedColumn { alias: BOLT, column: LevelColumn::Data(0) };

impl Player {
    fn tune(&mut self, column: TunedColumn, cell: Cell) -> &mut Self {
        self.control(Control::Tune(column, vec![cell]))
    }

    /// Selects the seer, and gives it an order.
    fn order(&mut self, action: Action, at: PointerTarget) -> &mut Self {
        let units = vec![self.view().frame.units[0].id];
        self.control(Control::Select(units.clone())).control(Control::Order {
            units,
            action,
            at,
            queued: false,
        })
    }

    fn conjure(&mut self, action: Action, at: Vec2) -> &mut Self {
        self.control(Control::Order {
            units: Vec::new(),
            action,
            at: PointerTarget::Ground(at),
            queued: false,
        })
    }

    fn last_notice(&mut self) -> Notice {
        self.view();
        self.notices.try_iter().last().unwrap()
    }
}

#[test]
fn a_tuned_cell_changes_a_bolt_in_flight_until_it_is_taken_back() {
    let mut player = Player::new();
    player.step(30).tune(DAMAGE, Cell::Number(250.0));
    assert_eq!(player.view().map.tuned, [DAMAGE]);
    assert_eq!(player.step(40).life_of_victim(), 750.0);
    assert_eq!(fs::read_to_string(&player.map).unwrap(), MAP);

    player.control(Control::Seek(Millis(2_000))).control(Control::DropTuning);
    assert_eq!(player.step(40).life_of_victim(), 900.0);
}

#[test]
fn tuning_outlasts_a_save_of_the_map_and_can_be_written_into_it() {
    let (mut player, saved) = (Player::new(), format!("# Saved again{MAP}"));
    player.tune(DAMAGE, Cell::Number(250.0)).step(30).save_map(&saved);
    assert_eq!(player.step(40).life_of_victim(), 750.0);

    assert_eq!(player.control(Control::KeepTuning).view().map.tuned, []);
    assert_eq!(
        fs::read_to_string(&player.map).unwrap(),
        saved.replace("DataA = 100", "DataA = 250")
    );
}

#[test]
fn a_cell_that_makes_no_sense_is_refused_and_forgotten() {
    let mut player = Player::new();
    player.tune(TunedColumn { column: LevelColumn::Cooldown, ..DAMAGE }, Cell::Text("soon".into()));
    let Notice { kind, text } = player.last_notice();
    assert!(kind == NoticeKind::Bad && text.lines().next().unwrap().contains("soon"), "{text}");
    assert_eq!(player.view().map.tuned, []);
}

#[test]
fn every_column_can_be_given_back_as_the_editor_shows_it() {
    let mut player = Player::new();
    let tables = player.view().catalogue.tables.clone();
    let mut tuning = Tuning::default();
    for (alias, row) in tables.abilities.iter().filter(|(_, row)| row.skill.is_none()) {
        let cells = |column| Vec::from_iter(row.levels.iter().map(|level| level.cell(column)));
        tuning.cells.extend(
            row.levels[0].columns().map(|column| (TunedColumn { alias, column }, cells(column))),
        );
    }
    player.driver.tune(tuning).unwrap();
    let view = player.view();
    assert!(view.map.tuned.len() > 2_000, "{:?}", player.last_notice());
    for (alias, before) in tables.abilities.iter() {
        for (before, after) in
            before.levels.iter().zip(&view.catalogue.tables.abilities.get(alias).unwrap().levels)
        {
            before.columns().for_each(|column| {
                assert_eq!(before.cell(column), after.cell(column), "{alias} {column}")
            });
        }
    }
}

#[test]
fn each_showcase_opens_and_the_users_map_comes_back_as_it_is_saved() {
    let mut player = Player::new();
    let range = TunedColumn { column: LevelColumn::Range, ..DAMAGE };
    player.tune(range, Cell::Number(2000.0));
    for showcase in SHOWCASES {
        let view = player.step(2).control(Control::Open(MapChoice::Showcase(showcase))).view();
        assert_eq!((view.map.name.as_str(), view.clock.now), (showcase.name, Millis::ZERO));
        assert!(view.frame.units.len() >= 10 && view.map.tuned.is_empty());
    }
    let shown = player.view().frame.units.len();
    assert_eq!(
        player.save_map(&MAP.replace("DataA = 100", "DataA = 300")).view().frame.units.len(),
        shown
    );
    assert_eq!(player.control(Control::Open(MapChoice::Own)).step(70).life_of_victim(), 700.0);
    assert_eq!(player.view().map.tuned, [range]);
}

#[test]
fn a_unit_and_an_item_are_conjured_and_are_part_of_history() {
    let (mut player, at) = (Player::new(), Vec2::new(0.0, -900.0));
    let (hero, potion) = (
        Action::Spawn(UnitType(rawcode!("Hpal")), ability_api::Player::default()),
        rawcode!("phea"),
    );
    let view = player
        .step(1)
        .conjure(hero, at)
        .conjure(Action::PlaceItem(potion), at + 90.0)
        .step(1)
        .view();
    let paladin = &view.frame.units[3];
    assert_eq!((paladin.at.truncate(), view.items.len()), (at, 1));

    let (units, at) = (vec![paladin.id], PointerTarget::Unit(view.items[0]));
    player.control(Control::Select(units.clone())).control(Control::Order {
        units,
        action: Action::PickUp,
        at,
        queued: false,
    });
    assert_eq!(player.step(20).view().selected[0].items[0].item_type, potion);
    let digest = player.driver.session.engine.digest().unwrap();
    assert_eq!(player.control(Control::Seek(Millis::ZERO)).view().frame.units.len(), 3);
    assert_eq!(player.step(22).driver.session.engine.digest().unwrap(), digest);
}

#[test]
fn an_aura_is_granted_explained_and_taken_away() {
    let (mut player, aura) = (Player::new(), rawcode!("AHad"));
    player.control(Control::Inspect(true)).order(Action::Learn(aura, 2), PointerTarget::Nothing);
    let anatomy = player.step(2).view().anatomy.clone().unwrap();
    let listed = Vec::from_iter(
        anatomy.instances.iter().map(|line| (line.kind, line.name.as_str(), line.level)),
    );
    assert_eq!(
        listed,
        [(InstanceKind::Passive, "devotion-aura", 2), (InstanceKind::Aura, "devoted", 2)]
    );
    let armor = anatomy.stats.iter().find(|line| line.stat == Stat::Armor).unwrap();
    let sources =
        Vec::from_iter(armor.sources.iter().map(|it| (it.name.as_str(), it.operation, it.value)));
    assert_eq!((armor.value, sources), (3.0, vec![("devoted (AHad)", Operation::Add, 3.0)]));

    let view = player.order(Action::Learn(aura, 0), PointerTarget::Nothing).step(2).view();
    assert_eq!(
        (view.selected[0].report.armor, view.anatomy.as_ref().unwrap().instances.len()),
        (0.0, 0)
    );
    player.order(Action::Learn(aura, 0), PointerTarget::Nothing).step(1);
    assert!(player.last_notice().text.ends_with("it does not have that ability"));
}

#[test]
fn a_missile_row_is_fired_by_hand() {
    let mut player = Player::new();
    let fire = Action::Fire(Box::new(Firing { missile: "iceorb".into(), ..Firing::default() }));
    player.order(fire, PointerTarget::Ground(Vec2::new(0.0, -900.0))).step(10);
    let report = player.driver.session.engine.report().unwrap();
    assert!(
        report.missile_rows.iter().any(|(row, _)| row == "iceorb"),
        "{:?}",
        report.missile_rows
    );
}

#[test]
fn a_hit_floats_for_a_while_and_its_ability_is_timed() {
    let mut player = Player::new();
    let view = player.step(65).view();
    assert_eq!(
        Vec::from_iter(view.floaters.iter().map(|it| (it.at.x, it.amount, it.is_attack))),
        [(500.0, -100.0, false)]
    );
    assert_eq!(
        (view.profile.simulated, Vec::from_iter(view.profile.spent.keys())),
        (Millis(3_250), vec![&BOLT])
    );
    assert_eq!(player.step(30).view().floaters, []);
}

#[test]
fn a_viewer_sees_only_what_is_near_their_units() {
    let mut player = Player::new();
    player
        .conjure(
            Action::Spawn(UnitType(rawcode!("hfoo")), ability_api::Player::NEUTRAL_HOSTILE),
            Vec2::splat(-3500.0),
        )
        .step(1);
    let mut seen = |viewer| player.control(Control::Viewer(viewer)).view().frame.units.len();
    assert_eq!([None, Some(ability_api::Player::NEUTRAL_HOSTILE), None].map(&mut seen), [4, 1, 4]);
}

#[test]
fn tuning_goes_with_its_row_and_leaves_a_broken_map_marked() {
    let mut player = Player::new();
    assert_eq!(player.save_map("sead = 1").tune(DAMAGE, Cell::Number(250.0)).view().packs.len(), 1);
    let view = player.save_map(&MAP.replace("A000", "A001")).view();
    assert_eq!((view.packs.len(), view.map.tuned.len()), (0, 0));
    assert!(player.last_notice().text.contains("the row A000 is gone"));
}

#[test]
fn the_terrain_follows_the_map_and_is_kept_while_its_land_is_the_same() {
    let mut player = Player::new();
    let file = player.map.with_file_name("land").join("war3map.w3e");
    fs::create_dir(file.parent().unwrap()).unwrap();
    assert!(player.view().terrain.land().is_none());

    for (picture, height) in [("... .^. ...", 128.0), ("... .~. ...", -128.0)] {
        fs::write(&file, made::terrain(11, picture)).unwrap();
        let terrain =
            player.save_map("base = 'land'").control(Control::Restart).view().terrain.clone();
        assert_eq!(terrain.height_at(Vec2::splat(128.0)), height);
        assert!(player.step(2).view().terrain.is(&terrain));
    }
}

#[test]
fn a_script_that_is_saved_during_a_loop_runs_from_its_start() {
    let script = |count| {
        let create = "call CreateUnit(Player(0), 'hfoo', 0, 0, 0)\n".repeat(count);
        format!("function main takes nothing returns nothing\n{create}endfunction\n")
    };
    let mut player = Player::new();
    let file = player.map.with_file_name("map.j");
    fs::write(&file, script(1)).unwrap();
    player.save_map("script = 'map.j'").control(Control::Restart).step(20);
    assert_eq!(player.control(Control::Loop(Some(SPAN))).places().len(), 1);

    fs::write(&file, script(2)).unwrap();
    player.driver.edit(Change::File(file)).unwrap();
    assert_eq!(player.step(20).places().len(), 2);
}

#[test]
fn a_packs_own_textures_are_found_by_their_paths_under_its_art() {
    let (folder, mut project) = (TempDir::new().unwrap(), Project::open(&inputs()).unwrap());
    fs::create_dir_all(folder.path().join("art/Spells")).unwrap();
    // A TGA of one pixel.
    let picture = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 32, 8, 30, 20, 10, 255];
    fs::write(folder.path().join("art/Spells/Frost.tga"), picture).unwrap();
    let name = project.builds[0].name().to_owned();
    project.origins.packs = vec![(name, Location::Crate(folder.path().to_owned()))];

    let media = Media::load(&project.builds, &project.origins).unwrap();
    let texture = media.model_cache.shared().unwrap().texture(r"spells\frost.tga").unwrap();
    assert_eq!(texture.levels()[0].pixels, [[10, 20, 30, 255]]);
}
