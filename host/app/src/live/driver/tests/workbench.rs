//! Building a fight, keeping it, and its journal.

use hotcast_model::diablo::{Evaluator, Novice};
use hotcast_model::{NewUnit, UnitEdit};

use super::*;
use crate::live::{EntryKind, SaveFightOptions};

const SEER: usize = 0;
const VICTIM: usize = 1;
const SCOUT: usize = 2;

impl Player {
    fn paused() -> Self {
        let mut player = Self::new();
        player.control(Control::Pause(true));
        player
    }

    fn spawn(&mut self, unit_type: Rawcode, at: Vec2, edit: UnitEdit) -> &mut Self {
        let new = Some(NewUnit::OfType(UnitType(unit_type)));
        self.conjure(UnitEdit { new, at: Some(at), ..edit }.into(), at)
    }

    fn edit(&mut self, place: usize, edit: UnitEdit) -> &mut Self {
        let id = self.view().frame.units[place].id;
        self.control(Control::Edit(vec![(id, edit)]))
    }

    fn shown_places(&mut self) -> Vec<[f32; 2]> {
        self.view().frame.units.iter().map(|unit| unit.at.truncate().into()).collect()
    }

    fn keep(&mut self, with_outcome: bool) -> String {
        self.control(Control::Keep(SaveFightOptions { file: None, with_outcome }));
        fs::read_to_string(&self.map).unwrap()
    }

    fn casts_in_journal(&mut self) -> usize {
        let batches = self.view().journal.lock().batches();
        batches
            .iter()
            .flat_map(|batch| batch.iter())
            .filter(|event| matches!(event.kind, EventKind::Cast { .. }))
            .count()
    }
}

fn put_at(x: f32, y: f32) -> UnitEdit {
    UnitEdit { at: Some(Vec2::new(x, y)), ..UnitEdit::default() }
}

#[test]
fn edits_show_at_once_while_paused_and_are_undone_one_by_one() {
    let mut player = Player::paused();
    let before = player.shown_places();
    player
        .spawn(rawcode!("hfoo"), Vec2::new(-900.0, 0.0), UnitEdit::default())
        .edit(3, put_at(-900.0, 400.0));
    assert_eq!(
        (player.shown_places()[3], player.view().clock.now),
        ([-900.0, 400.0], Millis::ZERO)
    );
    assert_eq!(player.control(Control::Undo).shown_places()[3], [-900.0, 0.0]);
    assert_eq!(player.control(Control::Undo).shown_places(), before);
    assert!(!player.view().map.has_unsaved_work);
}

#[test]
fn looking_ahead_while_paused_changes_nothing() {
    let digests = [true, false].map(|is_looking| {
        let mut player = Player::new();
        player.step(30).spawn(rawcode!("hfoo"), Vec2::new(400.0, 90.0), UnitEdit::default());
        if is_looking {
            player.view();
        }
        player.step(60).driver.session.engine.digest().unwrap()
    });
    assert_eq!(digests[0], digests[1]);
}

#[test]
fn a_hero_has_its_ultimate_from_level_six_and_its_other_skills_in_turn() {
    let catalogue = Player::new().view().catalogue.clone();
    let levels = |level| {
        let skills = catalogue.skills_at(UnitType(rawcode!("Ofar")), level);
        ["AOfs", "AOsf", "AOcl", "AOeq"]
            .map(|id| skills.iter().find(|it| it.0.to_string() == id).map_or(0, |it| it.1))
    };
    assert_eq!([levels(3), levels(10)], [[1, 1, 1, 0], [3, 3, 3, 1]]);
    assert_eq!([levels(5)[3], levels(6)[3]], [0, 1]);
}

#[test]
fn what_is_set_up_at_the_start_goes_into_the_maps_own_units_and_its_comments_stay() {
    let mut player = Player::paused();
    player.save_map(&format!("# A duel{}", MAP.replace("1000] },", "1000] }, # out of the way")));
    player.edit(VICTIM, UnitEdit { life: Some(400.0), ..put_at(600.0, 0.0) });
    player.spawn(rawcode!("hfoo"), Vec2::new(-2000.0, 0.0), UnitEdit::default());
    let text = player.keep(false);
    let units = r#"
    { name = "victim", player = 1, at = [600, 0], life = 400 },
    { name = "scout", at = [0, 1000] }, # out of the way
    { name = "footman", type = "hfoo", at = [-2000, 0] },
]"#;
    assert!(text.starts_with("# A duel") && text.contains(units), "{text}");
    assert!(!player.view().map.has_unsaved_work);
    assert_eq!(player.keep(false), text);
}

#[test]
fn a_kept_fight_plays_as_it_was_played() {
    let mut player = Player::paused();
    player.spawn(
        rawcode!("Hpal"),
        Vec2::new(-900.0, 0.0),
        UnitEdit { level: Some(3), ..UnitEdit::default() },
    );
    player.tune(DAMAGE, Cell::Number(250.0)).step(10).send_everyone_north().step(20);
    player.edit(
        VICTIM,
        UnitEdit { new: Some(NewUnit::CopyOf(String::new())), ..put_at(900.0, -900.0) },
    );
    player.edit(SEER, UnitEdit { level: Some(4), refreshes: true, ..UnitEdit::default() });
    player.edit(SCOUT, UnitEdit { removes: true, ..UnitEdit::default() }).step(60);
    let played = player.driver.session.engine.report().unwrap();
    player.keep(false);
    assert_eq!(player.driver.session.engine.report().unwrap(), played);
    assert!(player.driver.session.engine.commands().is_empty());
}

#[test]
fn an_outcome_is_expected_once_however_often_it_is_kept() {
    let mut player = Player::new();
    let text = player.step(70).keep(true);
    assert!(text.contains("[[expect]]\ntime = 3.5\nunit = \"victim\"\nlife = 900\n"), "{text}");
    assert_eq!(player.keep(true), text);
}

#[test]
fn a_new_name_never_replaces_a_file() {
    let mut player = Player::new();
    let file = player.map.with_file_name("other.toml");
    fs::write(&file, "# mine").unwrap();
    player
        .control(Control::Keep(SaveFightOptions { file: Some(file.clone()), with_outcome: false }));
    assert_eq!(
        (player.last_notice().kind, fs::read_to_string(file).unwrap().as_str()),
        (NoticeKind::Bad, "# mine")
    );
}

#[test]
fn a_fight_that_is_left_unsaved_can_be_opened_again() {
    let mut player = Player::paused();
    player
        .edit(VICTIM, put_at(600.0, 50.0))
        .control(Control::Open(MapChoice::Showcase(Showcase::EMPTY)));
    assert_eq!(
        (player.shown_places().len(), fs::read_to_string(&player.map).unwrap().as_str()),
        (0, MAP)
    );
    let file = player.view().map.unsaved[0].clone();
    assert_eq!(player.control(Control::OpenFile(file)).shown_places()[VICTIM], [600.0, 50.0]);
    assert!(!player.view().map.takes_fights);
}

#[test]
fn the_journal_has_a_looped_event_once_and_none_of_an_earlier_map() {
    let mut player = Player::new();
    player.step(80).control(Control::Loop(Some(SPAN))).step(200);
    assert_eq!(player.casts_in_journal(), 1);
    assert_eq!(
        player.control(Control::Open(MapChoice::Showcase(Showcase::EMPTY))).casts_in_journal(),
        0
    );
}

#[test]
fn the_pass_before_an_edit_is_kept_beside_the_next() {
    let mut player = Player::new();
    player.step(80).control(Control::Loop(Some(SPAN))).tune(DAMAGE, Cell::Number(250.0)).step(70);
    let view = player.view();
    let journal = view.journal.lock();
    let damage = |event: &Event| {
        if let EventKind::Damage { amount, .. } = event.kind { Some(amount) } else { None }
    };
    let before = journal.before_edit.iter().flat_map(|(_, events)| events).find_map(damage);
    assert_eq!([before, journal.within(SPAN).find_map(damage)], [Some(100.0), Some(250.0)]);
}

#[test]
fn a_missiles_cell_is_tuned_and_a_bad_one_is_refused_with_no_line_number() {
    let mut player = Player::new();
    let tune = |text: &str| Control::TuneMissile {
        row: "iceorb".into(),
        column: "Range".into(),
        text: text.into(),
    };
    let Notice { kind, text } = player.control(tune("far")).last_notice();
    assert!(
        kind == NoticeKind::Bad && text.contains("far") && !text.contains("map.toml"),
        "{text}"
    );
    assert!(player.control(tune("77")).keep(false).contains("[missile_row.iceorb]\nRange = 77\n"));
    let diablo = &player.view().catalogue.tables.diablo;
    assert_eq!(
        Evaluator::new(diablo, &mut Novice).life(diablo.missile_named("iceorb").unwrap(), 1),
        77
    );
}

#[test]
fn a_skill_is_listed_taught_and_kept_by_its_name() {
    let mut player = Player::paused();
    let catalogue = player.view().catalogue.clone();
    let alias = catalogue.tables.skill_alias("Ice Orb").unwrap();
    let entry =
        catalogue.entries.iter().find(|entry| entry.kind == EntryKind::Ability(alias)).unwrap();
    assert!(entry.name == "Ice Orb" && entry.group.ends_with(" skills"), "{entry:?}");

    player.order(Action::Learn(alias, 3), PointerTarget::Nothing).step(2);
    player.order(Action::Learn(alias, 5), PointerTarget::Nothing).step(1);
    player.order(Action::Cast(alias), PointerTarget::Ground(Vec2::new(0.0, -300.0))).step(1);
    let kept = player.keep(false);
    for part in
        [r#"skills = { "Ice Orb" = 3 }"#, r#"skills = { "Ice Orb" = 5 }"#, r#"order = "Ice Orb""#]
    {
        assert!(kept.contains(part), "{kept}");
    }
    assert!(!kept.contains('~'), "{kept}");
}
