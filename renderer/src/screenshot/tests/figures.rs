use hotcast_frame::Pose;

use super::*;
use crate::figures::Model;

#[test]
fn a_figure_wears_its_teams_colour() {
    let [red, blue] = [0, 1].map(|team| {
        let picture = Shot::of(&frame([Figure { team, ..figure(1, Shape::Hero, 0.0, 0.0) }]));
        let reds = picture.count(is_red);
        (reds, picture.count(|[red, green, blue]| blue / 2 > red.max(green)))
    });
    assert!(red.0 > 50 && red.1 == 0, "{red:?}");
    assert!(blue.1 > 50 && blue.0 == 0, "{blue:?}");
}

#[test]
fn a_figure_is_scaled_and_tinted() {
    let [plain, doubled, black] = [(1.0, 255), (2.0, 255), (1.0, 0)].map(|(scale, red)| {
        let hero = Figure { scale, tint: [red, 255, 255, 255], ..figure(1, Shape::Hero, 0.0, 0.0) };
        Shot::of(&frame([hero])).count(is_red)
    });
    assert!((plain * 3..plain * 6).contains(&doubled) && black == 0, "{plain} {doubled} {black}");
}

#[test]
fn a_life_bar_shortens_with_life() {
    let [full, hurt] = [1.0, 0.75].map(|life| {
        let picture = Shot::of(&frame([Figure { life, ..figure(1, Shape::Ward, 0.0, 0.0) }]));
        picture.count(|[red, green, blue]| green > 170 && red < 150 && blue < 110) as f32
    });
    assert!((0.65..0.85).contains(&(hurt / full)), "{hurt} of {full}");
}

#[test]
fn every_model_and_pose_has_its_own_picture() {
    use Pose::*;
    let plain = || figure(1, Shape::Soldier, 0.0, 0.0);
    let models = Model::ALL.iter().filter(|&&model| model != Model::Unseen).map(|model| Frame {
        art: vec![model.name().into()],
        ..frame([Figure { model: Some(Art(0)), ..plain() }])
    });
    let poses = [Walk, Attack, Spell, Channel, Death, Decay]
        .map(|pose| frame([Figure { pose, pose_time: 0.2, ..plain() }]));
    let mut seen = vec![Shot::of(&frame([])).pixels];
    for frame in models.chain(poses) {
        let pixels = Shot::of(&frame).pixels;
        assert!(!seen.contains(&pixels), "{frame:?}");
        seen.push(pixels);
    }
}

#[test]
fn a_tower_shades_the_ground_and_the_figures_to_its_east() {
    let tower =
        Figure { model: Some(Art(0)), radius: 56.0, ..figure(2, Shape::Structure, -125.0, -58.0) };
    let capture =
        |units: &[Figure]| Shot::of(&Frame { art: vec!["tower".into()], ..frame(units.to_vec()) });
    let rock = Figure { radius: 22.0, ..figure(1, Shape::Rock, 0.0, 0.0) };
    let (bare, shaded) = (capture(&[]), capture(std::slice::from_ref(&tower)));
    assert!(shaded.gain(&bare, Vec3::ZERO) < 0.7);
    assert!(shaded.gain(&bare, vec3(-250.0, -116.0, 0.0)) > 0.99);
    let (sunny, under) = (capture(std::slice::from_ref(&rock)), capture(&[rock, tower]));
    assert!(under.gain(&sunny, Vec3::Z * 24.0) < 0.8);
}

#[test]
fn a_figure_stands_on_the_ground_where_picking_finds_it() {
    let setting = Setting { terrain: crate::testing::hillside(), ..Setting::default() };
    let (chest, placed) =
        (vec3(300.0, 100.0, 45.0), frame([figure(1, Shape::Soldier, 300.0, 100.0)]));
    let (bare, shot) = (setting.capture(&frame([])), setting.capture(&placed));
    assert!(shot.differs_near(&bare, chest));
    assert!(!shot.differs_near(&bare, chest - Vec3::Z * 110.0));
    let found = crate::figure_at(
        &placed,
        &ModelCache::default(),
        &shot.projection,
        shot.projection.project(chest).unwrap(),
    );
    assert_eq!(found.map(|figure| figure.id), Some(Id(1)));
}

#[test]
fn a_look_can_dye_a_figure_and_hold_it_still() {
    let setting = Setting::with_looks("look.cold = { dye = '#0040ff', still = true }");
    let capture = |pose| {
        let units = vec![Figure { pose, pose_time: 0.2, ..figure(1, Shape::Soldier, 0.0, 0.0) }];
        setting.capture(&Frame { units, ..showing("cold", Effect { on: Some(Id(1)), ..effect() }) })
    };
    let blues = |shot: &Shot| shot.count(|[red, green, blue]| blue / 3 * 2 > red.max(green));
    assert!(blues(&capture(Pose::Stand)) > blues(&Shot::of(&soldier())) + 100);
    assert!(capture(Pose::Stand).pixels == capture(Pose::Attack).pixels);
}
