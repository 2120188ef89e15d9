use ability_api::host::TargetKind;
use ability_api::{Millis, Rawcode, Switch};
use glam::{Vec3, vec2, vec3};
use hotcast_frame::{Figure, Frame, Id, Pose};
use hotcast_model::{
    AbilityButton, Action, ItemButton, NewUnit, SkillButton, UnitEdit, UnitReport, UnitType,
};
use hotcast_renderer::Mark;
use winit::event::MouseButton::{self, Left, Middle, Right};

use super::*;
use crate::live::{Catalogue, PointerTarget};

const FRIEND: Id = Id(0);
const HERO: Id = Id(1);
const ENEMY: Id = Id(2);
const GROUND: Vec3 = vec3(100.0, -250.0, 0.0);
const BOLT: Rawcode = Rawcode::new("A000").unwrap();
const QUAKE: Rawcode = Rawcode::new("A001").unwrap();
const AURA: Rawcode = Rawcode::new("A002").unwrap();
const STANCE: Rawcode = Rawcode::new("A003").unwrap();

const WAND: Rawcode = Rawcode::new("I000").unwrap();

fn place(id: Id) -> Vec3 {
    vec3(id.0 as f32 * 300.0 - 300.0, 0.0, 0.0)
}

fn view() -> View {
    let figure = |(id, shape, team)| Figure { id, shape, at: place(id), team, ..Figure::default() };
    let ability = |(alias, hotkey, target, switch)| AbilityButton {
        alias,
        name: String::new(),
        hotkey,
        level: 1,
        target,
        switch,
        on: switch == Switch::Toggle,
        cost: 0.0,
        range: 700.0,
        area: 250.0,
        cooldown: Millis::ZERO,
        ready_in: Millis::ZERO,
    };
    let units = [(FRIEND, Shape::Soldier, 0), (HERO, Shape::Hero, 0), (ENEMY, Shape::Archer, 1)];
    let abilities = [
        (BOLT, Some('c'), Some(TargetKind::Unit), Switch::Autocast),
        (QUAKE, Some('S'), Some(TargetKind::Point), Switch::None),
        (AURA, Some('D'), None, Switch::None),
        (STANCE, None, Some(TargetKind::Unit), Switch::Toggle),
    ];
    let hero = Inspection {
        id: HERO,
        name: String::new(),
        title: String::new(),
        report: UnitReport::default(),
        abilities: abilities.map(ability).into(),
        skills: vec![
            SkillButton { alias: BOLT, name: String::new(), hotkey: Some('c'), next_level: Ok(2) },
            SkillButton { alias: AURA, name: String::new(), hotkey: None, next_level: Ok(2) },
        ],
        skill_points: 1,
        statuses: Vec::new(),
        items: vec![ItemButton {
            item_type: WAND,
            name: String::new(),
            charges: Some(1),
            ability: Some(ability(abilities[0])),
        }],
        item_slots: 6,
        gold: 0,
        lumber: 0,
    };
    let bounds = [Vec2::splat(-2000.0), Vec2::splat(2000.0)];
    let frame = Frame { bounds, units: units.map(figure).into(), ..Frame::default() };
    let players = (0..2).filter_map(Player::new).collect();
    View { frame, selected: vec![hero], players, ..View::default() }
}

/// A controller that has opened on [`view`], and so has the hero selected.
fn opened() -> Controller {
    let mut controller = Controller::default();
    controller.input(Input::Resized(vec2(1280.0, 800.0)));
    controller.follow(Arc::new(view()));
    assert_eq!(controller.take_controls(), [Control::Select(vec![HERO])]);
    controller
}

impl Controller {
    fn hover(&mut self, point: Vec3) {
        self.input(Input::Moved {
            to: self.projection().project(point).unwrap(),
            over_panel: false,
        });
    }

    fn drag(&mut self, button: MouseButton, from: Vec3, to: Vec3) -> Vec<Control> {
        self.hover(from);
        self.input(Input::Pressed(button));
        self.hover(to);
        self.input(Input::Released(button));
        self.take_controls()
    }

    fn click(&mut self, button: MouseButton, point: Vec3) -> Vec<Control> {
        self.drag(button, point, point)
    }

    fn tap(&mut self, key: Key) -> Vec<Control> {
        self.input(Input::KeyDown { key, repeat: false });
        self.input(Input::KeyUp(key));
        self.take_controls()
    }

    fn select_friends(&mut self) -> Vec<Control> {
        self.drag(Left, vec3(-400.0, 200.0, 0.0), GROUND)
    }
}

fn order(units: &[Id], action: Action, at: PointerTarget) -> [Control; 1] {
    [Control::Order { units: units.into(), action, at, queued: false }]
}

#[track_caller]
fn assert_aimed_at_ground(controls: &[Control], expected: &Action) {
    let [Control::Order { action, at: PointerTarget::Ground(at), .. }] = controls else {
        panic!("not one order at the ground: {controls:?}");
    };
    assert_eq!((action, at.round()), (expected, GROUND.truncate()));
}

#[test]
fn a_click_selects_any_players_unit_and_a_click_on_nothing_clears() {
    let mut controller = opened();
    assert_eq!(controller.click(Left, place(ENEMY)), [Control::Select(vec![ENEMY])]);
    assert_eq!(controller.click(Left, GROUND), [Control::Select(vec![])]);
    assert_eq!(controller.click(Right, GROUND), []);
    assert_eq!(controller.tap(Key::Character('S')), []);
}

#[test]
fn a_shift_click_adds_and_removes() {
    let mut controller = opened();
    controller.input(Input::Shift(true));
    assert_eq!(controller.click(Left, place(FRIEND)), [Control::Select(vec![HERO, FRIEND])]);
    assert_eq!(controller.click(Left, place(HERO)), [Control::Select(vec![FRIEND])]);
}

#[test]
fn a_box_puts_the_hero_first_and_tab_passes_the_lead_on() {
    let mut controller = opened();
    assert_eq!(controller.select_friends(), [Control::Select(vec![HERO, FRIEND])]);
    assert_eq!(controller.tap(Key::Named(NamedKey::Tab)), [Control::Select(vec![FRIEND, HERO])]);
}

#[test]
fn a_right_click_attacks_an_enemy_follows_a_friend_and_walks_to_ground() {
    let mut controller = opened();
    let at = PointerTarget::Unit;
    assert_eq!(controller.click(Right, place(ENEMY)), order(&[HERO], Action::Attack, at(ENEMY)));
    assert_eq!(controller.click(Right, place(FRIEND)), order(&[HERO], Action::Move, at(FRIEND)));
    assert_aimed_at_ground(&controller.click(Right, GROUND), &Action::Move);
}

#[test]
fn shift_queues_and_goes_on_aiming() {
    let mut controller = opened();
    controller.input(Input::Shift(true));
    controller.tap(Key::Character('A'));
    assert!(matches!(controller.click(Left, GROUND)[..], [Control::Order { queued: true, .. }]));
    assert_eq!(controller.aiming(), Some(Order::Attack));
}

#[test]
fn everyone_selected_holds_but_only_the_leader_casts() {
    let mut controller = opened();
    controller.select_friends();
    let held = order(&[HERO, FRIEND], Action::Hold, PointerTarget::Nothing);
    assert_eq!(controller.tap(Key::Character('H')), held);
    assert_eq!(controller.tap(Key::Character('C')), []);
    let cast = order(&[HERO], Action::Cast(BOLT), PointerTarget::Unit(ENEMY));
    assert_eq!(controller.click(Left, place(ENEMY)), cast);
    assert_eq!(controller.aiming(), None);
}

#[test]
fn a_unit_spell_waits_for_a_unit_until_it_is_cancelled() {
    let mut controller = opened();
    controller.tap(Key::Character('C'));
    assert_eq!(controller.click(Left, GROUND), []);
    assert_eq!(controller.aiming(), Some(Order::Cast(BOLT)));
    controller.tap(Key::Named(NamedKey::Escape));
    assert_eq!(controller.aiming(), None);
}

#[test]
fn a_point_spell_previews_its_range_and_area_and_lands_on_the_ground() {
    let mut controller = opened();
    controller.act(Intent::Order(Order::Cast(QUAKE)));
    controller.hover(GROUND);
    let marks = controller.marks();
    assert!(marks.contains(&Mark::Range { of: HERO, range: 700.0 }));
    assert!(matches!(marks[..], [.., Mark::Area { radius: 250.0, .. }]));
    assert_aimed_at_ground(&controller.click(Left, GROUND), &Action::Cast(QUAKE));
}

#[test]
fn a_taken_or_missing_hotkey_becomes_a_digit_and_a_passive_has_none() {
    let hotkeys: Vec<_> = card(opened().leader()).iter().map(|slot| slot.hotkey).collect();
    assert_eq!(hotkeys[3..], [Some('C'), Some('1'), None, Some('2')]);
}

#[test]
fn a_toggle_that_is_on_goes_off_without_a_target() {
    let off = order(&[HERO], Action::Cast(STANCE), PointerTarget::Nothing);
    assert_eq!(opened().tap(Key::Character('2')), off);
}

#[test]
fn only_an_autocast_ability_is_switched() {
    let mut controller = opened();
    controller.act(Intent::SwitchAutocast(QUAKE));
    controller.act(Intent::SwitchAutocast(BOLT));
    let on = order(&[HERO], Action::Autocast(BOLT, true), PointerTarget::Nothing);
    assert_eq!(controller.take_controls(), on);
}

#[test]
fn a_unit_that_dies_leaves_the_selection_and_stops_aiming() {
    let (mut controller, mut view) = (opened(), view());
    controller.tap(Key::Character('C'));
    view.frame.units[1].pose = Pose::Death;
    controller.follow(Arc::new(view));
    assert_eq!(
        (controller.take_controls(), controller.aiming()),
        (vec![Control::Select(vec![])], None)
    );
}

#[test]
fn clicks_and_the_wheel_do_not_reach_through_a_panel() {
    let mut controller = opened();
    let camera = controller.camera();
    controller.input(Input::Moved { to: vec2(20.0, 20.0), over_panel: true });
    for input in
        [Input::Pressed(Left), Input::Released(Left), Input::Pressed(Right), Input::Scrolled(1.0)]
    {
        controller.input(input);
    }
    assert_eq!((controller.take_controls(), controller.camera()), (vec![], camera));
}

#[test]
fn an_arrow_pans_as_far_as_the_maps_edge_and_stops_when_focus_is_lost() {
    let mut controller = opened();
    controller.input(Input::KeyDown { key: Key::Named(NamedKey::ArrowRight), repeat: false });
    assert!(controller.advance(60.0));
    assert_eq!(controller.camera().focus, vec2(2000.0, 0.0));
    controller.input(Input::Unfocused);
    assert!(!controller.advance(1.0));
}

#[test]
fn a_middle_drag_pulls_the_ground_along() {
    let mut controller = opened();
    controller.drag(Middle, GROUND, Vec3::ZERO);
    assert_eq!(controller.camera().focus.round(), GROUND.truncate());
}

#[test]
fn a_held_key_repeats_steps_but_not_pauses() {
    let mut controller = opened();
    for key in [Key::Character('.'), Key::Named(NamedKey::Space)] {
        controller.input(Input::KeyDown { key, repeat: true });
    }
    assert_eq!(controller.take_controls(), [Control::Step]);
}

#[test]
fn an_item_is_aimed_like_its_ability() {
    let mut controller = opened();
    controller.act(Intent::Order(Order::Use(WAND)));
    assert!(controller.marks().contains(&Mark::Range { of: HERO, range: 700.0 }));
    assert_eq!(
        controller.click(Left, place(ENEMY)),
        order(&[HERO], Action::Use(WAND), PointerTarget::Unit(ENEMY))
    );
}

#[test]
fn a_right_click_fetches_an_item_but_no_other_effect() {
    let (mut controller, mut view, id) = (opened(), view(), Id(9));
    let (art, facing) = (hotcast_frame::Art(0), Vec2::X);
    let (on, attachment, team, ending) = Default::default();
    view.frame.effects.push(hotcast_frame::Effect {
        id,
        art,
        at: GROUND,
        on,
        attachment,
        facing,
        team,
        radius: 0.0,
        age: 0.0,
        ending,
        style: None,
    });
    controller.follow(Arc::new(view.clone()));
    assert!(matches!(
        controller.click(Right, GROUND)[..],
        [Control::Order { action: Action::Move, .. }]
    ));
    controller.follow(Arc::new(View { items: vec![id], ..view }));
    assert_eq!(
        controller.click(Right, GROUND),
        order(&[HERO], Action::PickUp, PointerTarget::Unit(id))
    );
}

#[test]
fn a_unit_is_spawned_with_nothing_selected_and_faces_the_middle() {
    let mut controller = opened();
    assert_eq!(controller.click(Left, GROUND), [Control::Select(Vec::new())]);
    controller.act(Intent::Order(Order::Spawn(UnitType(WAND), Player::NEUTRAL_HOSTILE, 1)));
    let spawn = UnitEdit {
        new: Some(NewUnit::OfType(UnitType(WAND))),
        at: Some(GROUND.truncate()),
        facing: Some(180.0),
        player: Some(Player::NEUTRAL_HOSTILE),
        ..UnitEdit::default()
    };
    assert_aimed_at_ground(&controller.click(Left, GROUND), &spawn.into());
}

#[test]
fn a_spawned_unit_is_selected_when_it_appears() {
    let mut controller = opened();
    controller.act(Intent::Order(Order::Spawn(UnitType(WAND), Player::NEUTRAL_HOSTILE, 1)));
    controller.click(Left, GROUND);
    let mut view = view();
    let new = [(Id(7), place(Id(7))), (Id(8), GROUND)];
    view.frame.units.extend(new.map(|(id, at)| Figure {
        id,
        at,
        shape: Shape::Soldier,
        ..Figure::default()
    }));
    controller.follow(Arc::new(view));
    assert_eq!(controller.selection().ids(), [Id(8)]);
}

#[test]
fn a_drag_moves_a_selected_unit_or_while_paused_any() {
    let moved = |id| {
        [Control::Edit(vec![(id, UnitEdit { at: Some(GROUND.truncate()), ..UnitEdit::default() })])]
    };
    let mut controller = opened();
    assert_eq!(controller.drag(Left, place(HERO), GROUND), moved(HERO));
    assert!(matches!(controller.drag(Left, place(ENEMY), GROUND)[..], [Control::Select(_)]));

    let mut paused = view();
    paused.clock.paused = true;
    controller.follow(Arc::new(paused));
    assert_eq!(controller.drag(Left, place(FRIEND), GROUND), moved(FRIEND));
}

#[test]
fn a_copy_goes_where_nobody_stands() {
    let (mut controller, mut view) = (opened(), view());
    view.frame.units.iter_mut().for_each(|unit| unit.radius = 30.0);
    view.frame.units[0].at = vec3(0.0, -100.0, 0.0);
    controller.follow(Arc::new(view));
    let [Control::Edit(edits)] = &controller.tap(Key::Chord('D'))[..] else {
        panic!("nothing was copied")
    };
    assert_eq!(
        Vec::from_iter(edits.iter().map(|(id, edit)| (*id, edit.at))),
        [(HERO, Some(vec2(0.0, 100.0)))]
    );
}

#[test]
fn ctrl_s_is_no_order_and_asks_for_a_name_unless_the_map_is_the_users_own() {
    let (mut controller, mut own) = (opened(), view());
    assert_eq!(controller.tap(Key::Chord('S')), []);
    assert!(controller.naming().is_some());
    controller.tap(Key::Named(NamedKey::Escape));

    own.map.takes_fights = true;
    controller.follow(Arc::new(own));
    assert_eq!(controller.tap(Key::Chord('S')), [Control::Keep(SaveFightOptions::default())]);
    assert_eq!(controller.naming(), None);
}

#[test]
fn two_tools_are_open_at_once_and_no_unit_is_behind_them() {
    let mut controller = opened();
    let camera = controller.camera();
    [Tool::Row, Tool::Log, Tool::Meter]
        .into_iter()
        .for_each(|tool| controller.act(Intent::Toggle(tool)));
    assert_eq!(controller.tools(), [Tool::Log, Tool::Meter]);
    for id in [FRIEND, ENEMY] {
        assert!(
            (0.0..1280.0 - DOCK_WIDTH)
                .contains(&controller.projection().project(place(id)).unwrap().x)
        );
    }
    [Tool::Log, Tool::Meter].into_iter().for_each(|tool| controller.act(Intent::Toggle(tool)));
    assert!((controller.camera().distance - camera.distance).abs() < 0.01);
}

#[test]
fn a_skill_is_learned_by_its_key_after_the_learning_key_and_cast_by_it_otherwise() {
    let mut controller = opened();
    for (key, skill) in [('C', BOLT), ('1', AURA)] {
        assert_eq!(controller.tap(Key::Character('O')), []);
        let learned = order(&[HERO], Action::LearnSkill(skill), PointerTarget::Nothing);
        assert_eq!(controller.tap(Key::Character(key)), learned);
    }
    assert_eq!(controller.tap(Key::Character('C')), []);
    assert_eq!(controller.aiming(), Some(Order::Cast(BOLT)));
}

fn with_a_script() -> Controller {
    let (mut controller, catalogue) =
        (opened(), Catalogue { has_script: true, ..Catalogue::default() });
    controller.follow(Arc::new(View { catalogue: catalogue.into(), ..view() }));
    controller
}

#[test]
fn a_chat_line_takes_the_keys_until_it_is_sent_or_closed() {
    let mut controller = with_a_script();
    let mut tap = |keys: &[NamedKey], typed: &str| {
        controller.tap(Key::Named(NamedKey::Enter));
        typed.chars().for_each(|typed| controller.input(Input::Typed(typed)));
        Vec::from_iter(keys.iter().flat_map(|&key| controller.tap(Key::Named(key))))
    };
    let said = |player, text: &str| {
        order(&[], Action::Chat(Player::new(player).unwrap(), text.into()), PointerTarget::Nothing)
    };
    assert_eq!(tap(&[NamedKey::Backspace, NamedKey::Enter], "-Lvl 5é"), said(0, "-Lvl 5"));
    assert_eq!(tap(&[NamedKey::Escape], "never mind"), []);
    assert_eq!(tap(&[NamedKey::Enter], ""), []);
    assert_eq!(tap(&[NamedKey::ArrowUp, NamedKey::Tab, NamedKey::Enter], ""), said(1, "-Lvl 5"));
    assert_eq!(tap(&[NamedKey::Tab, NamedKey::Enter], &"é".repeat(200)), said(0, &"é".repeat(127)));
}

#[test]
fn escape_reaches_a_script_only_when_it_has_nothing_to_cancel() {
    let escape = Key::Named(NamedKey::Escape);
    assert_eq!(opened().tap(escape), []);

    let mut controller = with_a_script();
    for begun in [Key::Character('C'), Key::Character('O'), Key::Named(NamedKey::F1)] {
        controller.tap(begun);
        assert_eq!(controller.tap(escape), [], "{begun:?}");
    }
    let pressed = order(&[], Action::Escape(Player::default()), PointerTarget::Nothing);
    assert_eq!(controller.tap(escape), pressed);
}
