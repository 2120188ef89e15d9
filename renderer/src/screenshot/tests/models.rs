use std::sync::Arc;

use glam::Vec4;
use hotcast_assets::parts::{Cells, Event, EventAction, Image, ImageSource, Look, Parts, Splat};
use hotcast_assets::{Blend, WeatherEmitter};
use hotcast_frame::{Bolt, Doodad, Land, Weather};

use super::*;
use crate::testing::test_assets::{HAND, MAGENTA, TestAssets, board, file, magenta_board, plain};
use crate::testing::{bolt, land, missile, on_level};

/// The middle of a board at the origin.
const MIDDLE: Vec3 = vec3(0.0, 0.0, 100.0);

fn shot(test_assets: TestAssets, frame: &Frame) -> Shot {
    let terrain = Terrain::flat();
    Setting { model_cache: test_assets.model_cache(), terrain, ..Setting::default() }.capture(frame)
}

fn game_model(figure: Figure) -> Frame {
    Frame { art: vec!["a".into()], ..frame([Figure { model: Some(Art(0)), ..figure }]) }
}

#[test]
fn each_blend_lays_its_layer_over_the_one_beneath() {
    let cases = [
        (Blend::Opaque, 100, [40.0, 80.0, 120.0]),
        (Blend::Cutout, 100, [100.0, 100.0, 100.0]),
        (Blend::Cutout, 200, [40.0, 80.0, 120.0]),
        (Blend::Alpha, 128, [70.0, 90.0, 110.0]),
        (Blend::Add, 128, [120.0, 140.0, 160.0]),
        (Blend::Modulate, 255, [16.0, 31.0, 47.0]),
        (Blend::Modulate2x, 255, [31.0, 63.0, 94.0]),
    ];
    for (blend, alpha, expected) in cases {
        let layers = [(file([100; 4]), Blend::Opaque), (file([40, 80, 120, alpha]), blend)];
        let color =
            shot(TestAssets::of(board(layers)), &game_model(Figure::default())).color(MIDDLE);
        assert!(color.abs_diff_eq(expected.into(), 5.0), "{blend:?}: {color}");
    }
}

#[test]
fn a_board_has_its_teams_colour_or_its_rows_texture_and_no_back() {
    let team = board([(ImageSource::Team, Blend::Opaque)]);
    let color = shot(TestAssets::of(team), &game_model(Figure { team: 1, ..Figure::default() }))
        .color(MIDDLE);
    assert!(color.z > color.x * 3.0, "{color}");

    let [front, back] = [Vec2::X, Vec2::NEG_X].map(|facing| {
        let test_assets = TestAssets::of(board([(ImageSource::Replaceable(None), Blend::Opaque)]));
        let figure = Figure { facing, texture: Some(Art(0)), ..Figure::default() };
        shot(TestAssets { texture: Some(plain(MAGENTA)), ..test_assets }, &game_model(figure))
            .is_magenta(MIDDLE)
    });
    assert!(front && !back);
}

#[test]
fn vertices_follow_their_joints_by_weight_and_cast_a_shadow() {
    let mut parts = magenta_board();
    parts.nodes[1].motion.translation = (Vec3::X * 300.0).into();
    parts.joints.push(vec![1]);
    for vertex in &mut parts.vertices {
        (vertex.joints, vertex.weights) = ([0, 1, 0, 0], [170, 85, 0, 0]);
    }
    let moved = shot(TestAssets::of(parts), &game_model(Figure::default()));
    let found = [20.0, 60.0, 140.0, 180.0].map(|x| moved.is_magenta(MIDDLE.with_x(x)));
    assert_eq!(found, [false, true, true, false]);
    assert!(moved.gain(&shot(TestAssets::default(), &frame([])), vec3(240.0, 50.0, 0.0)) < 0.8);
}

#[test]
fn looks_and_models_go_on_the_attachments_of_either_kind_of_figure() {
    let held = |art, figure| {
        let effect =
            Effect { art: Art(art), on: Some(Id(0)), attachment: Some(Art(1)), ..effect() };
        let art = ["a", "hand,left", "blot"].map(String::from).into();
        Frame { art, effects: vec![effect], ..frame([figure]) }
    };
    let wearer = || Figure { model: Some(Art(0)), ..Figure::default() };
    let blot = "look.blot.stand = [{ form = 'orb', size = 60, color = '#ff00ff', cover = 0.7 }]";
    let model_cache = TestAssets::of(magenta_board()).model_cache();
    let setting = Setting { model_cache, terrain: Terrain::flat(), ..Setting::with_looks(blot) };

    let bare = setting.capture(&game_model(wearer()));
    assert!(setting.capture(&held(2, wearer())).differs_near(&bare, HAND));
    assert!(setting.capture(&held(0, wearer())).is_magenta(HAND + MIDDLE));
    // A soldier's hand is about 40 up.
    let top = vec3(14.0, 24.0, 225.0);
    assert!(setting.capture(&held(0, Figure::default())).is_magenta(top) && !bare.is_magenta(top));
}

#[test]
fn missiles_and_doodads_have_their_models_and_tiles_their_pictures() {
    let flying = Frame { art: vec!["a".into()], missiles: vec![missile(None)], ..frame([]) };
    assert!(shot(TestAssets::of(magenta_board()), &flying).is_magenta(Vec3::Z * 230.0));

    let (kind, at, facing, scale) = ("LOsp".into(), Vec3::X * 200.0, Vec2::X, Vec3::ONE);
    let doodads = vec![Doodad { kind, model: None, variation: 0, at, facing, scale }];
    let test_assets =
        TestAssets { texture: Some(plain([0, 0, 200, 255])), ..TestAssets::of(magenta_board()) };
    let model_cache = test_assets.model_cache();
    let terrain =
        Terrain::of_land(&Arc::new(Land { doodads, ..land(|_| on_level(0)) }), &model_cache);
    let shot = Setting { model_cache, terrain: terrain.unwrap(), ..Setting::default() }
        .capture(&frame([]));
    let ground = shot.color(Vec3::ZERO);
    assert!(shot.is_magenta(at + MIDDLE) && ground.z > 150.0 && ground.y < 30.0, "{ground}");
}

#[test]
fn a_splat_lies_on_the_ground_after_its_effect_has_gone() {
    let splat = Splat {
        texture: plain(MAGENTA),
        sheet: Default::default(),
        cells: Default::default(),
        blend: Blend::Alpha,
        radius: 150.0,
        times: [0.1, 5.0, 1.0],
        colors: [Vec4::ONE; 3],
    };
    let action = EventAction::Splat(Arc::new(splat));
    let events = vec![Event { node: 0, frames: vec![100], period: None, action }];
    let afterglow = vec![Effect { age: 3.0, ending: Some(3.0), ..effect() }];
    let frame = Frame { art: vec!["a".into()], afterglow, ..frame([]) };
    let shot = shot(TestAssets::of(Parts { events, ..magenta_board() }), &frame);
    assert_eq!([130.0, 170.0].map(|x| shot.is_magenta(vec3(x, -100.0, 0.0))), [true, false]);
}

#[test]
fn lightning_and_weather_take_the_games_pictures() {
    let look = Look {
        image: Image { source: file(MAGENTA), wrap: [false; 2] },
        sheet: Default::default(),
        blend: Blend::Alpha,
        lit: false,
        life: 1.0,
        middle: 0.5,
        colors: [Vec4::ONE; 3],
        sizes: [20.0; 3],
        head: Some([Cells::default(); 2]),
        tail: None,
        tail_length: 0.0,
        level: false,
    };
    let (tilt, latitude, variation, acceleration) = Default::default();
    let fall = WeatherEmitter {
        look,
        rate: 20.0,
        height: 100.0,
        tilt,
        latitude,
        speed: -50.0,
        variation,
        acceleration,
    };
    let weather = vec![Weather { art: Art(0), bounds: frame([]).bounds }];
    let lightning = vec![Bolt { kind: Some(Art(0)), ..bolt() }];
    for scene in [Frame { weather, ..frame([]) }, Frame { lightning, ..frame([]) }] {
        let (texture, weather) = (Some(plain(MAGENTA)), Some(Arc::new(fall.clone())));
        let shot = shot(TestAssets { texture, weather, ..TestAssets::default() }, &scene);
        let count = shot.count(|[red, green, blue]| red.min(blue) > green.saturating_add(60));
        assert!(count > 1000, "{count} in {scene:?}");
    }
}
