//! Checks of real pixels. They need an adapter; a software one will do.

use std::sync::{LazyLock, Mutex};

use glam::{Vec2, Vec3, vec2, vec3};
use hotcast_frame::{Art, Effect, Figure, Id, Pose, Projectile, Shape};

use super::*;
use crate::Mark;
use crate::figures::SHAPES;
use crate::testing::{CAMERA, SIZE, bolt, figure, frame};

struct Picture(Vec<[u8; 3]>);

impl Picture {
    fn of(frame: &Frame) -> Self {
        Self::marked(frame, &[])
    }

    fn marked(frame: &Frame, marks: &[Mark]) -> Self {
        static SHARED: LazyLock<Mutex<Offscreen>> =
            LazyLock::new(|| Mutex::new(Offscreen::open().unwrap()));
        let scene = Scene { frame, camera: CAMERA, marks };
        Self(SHARED.lock().unwrap().draw(&scene, SIZE.as_uvec2()).unwrap())
    }

    /// The pixels within `reach` of where a point is drawn.
    fn around(&self, point: Vec3, reach: i32) -> impl Iterator<Item = [u8; 3]> {
        let centre = CAMERA.lens(SIZE).project(point).unwrap().as_ivec2();
        (-reach..=reach)
            .flat_map(move |y| (-reach..=reach).map(move |x| (centre.x + x, centre.y + y)))
            .map(|(x, y)| self.0[(y * SIZE.x as i32 + x) as usize])
    }

    fn differs_near(&self, other: &Self, point: Vec3) -> bool {
        !self.around(point, 4).eq(other.around(point, 4))
    }

    fn count(&self, wanted: impl Fn([u8; 3]) -> bool) -> usize {
        self.0.iter().filter(|&&pixel| wanted(pixel)).count()
    }
}

fn with_effect(art: &str, attachment: &str, age: f32, ending: Option<f32>) -> Frame {
    let (on, attachment_art) = (Some(Id(1)), Some(Art(1)));
    let effect = Effect {
        id: Id(1),
        art: Art(0),
        at: Vec3::ZERO,
        on,
        attachment: attachment_art,
        age,
        ending,
    };
    Frame { art: vec![art.into(), attachment.into()], effects: vec![effect], ..soldier() }
}

fn soldier() -> Frame {
    frame([figure(1, Shape::Soldier, 0.0, 0.0)])
}

#[test]
fn a_screenshot_is_a_png_of_the_size_asked_for() {
    let png = screenshot(&soldier(), 101, 67).unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    assert_eq!(reader.info().size(), (101, 67));
}

#[test]
fn an_impossible_size_is_an_error() {
    assert!(matches!(screenshot(&soldier(), 0, 100), Err(Error::Size { .. })));
}

#[test]
fn a_bolt_shows_between_its_ends_and_not_beyond() {
    let (bare, lit) =
        (Picture::of(&frame([])), Picture::of(&Frame { lightning: vec![bolt()], ..frame([]) }));
    for x in [-200.0, -100.0, 0.0, 100.0, 200.0] {
        let white = |pixel: [u8; 3]| pixel.iter().all(|&channel| channel > 200);
        assert!(lit.around(vec3(x, 0.0, 60.0), 14).any(white), "no bolt at {x}");
    }
    assert!(!lit.differs_near(&bare, vec3(0.0, 250.0, 60.0)));
    assert!(!lit.differs_near(&bare, vec3(430.0, 0.0, 60.0)));
}

#[test]
fn a_figure_wears_its_teams_colour() {
    let [red, blue] = [0, 1].map(|team| {
        let picture = Picture::of(&frame([Figure { team, ..figure(1, Shape::Hero, 0.0, 0.0) }]));
        let reds = picture.count(|[red, green, blue]| red / 2 > green.max(blue));
        (reds, picture.count(|[red, green, blue]| blue / 2 > red.max(green)))
    });
    assert!(red.0 > 50 && red.1 == 0, "{red:?}");
    assert!(blue.1 > 50 && blue.0 == 0, "{blue:?}");
}

#[test]
fn every_shape_and_pose_has_its_own_picture() {
    use Pose::*;
    let shapes = SHAPES.map(|shape| figure(1, shape, 0.0, 0.0));
    let poses = [Walk, Attack, Spell, Channel, Death, Decay].map(|pose| Figure {
        pose,
        pose_time: 0.2,
        ..figure(1, Shape::Soldier, 0.0, 0.0)
    });
    let mut seen = vec![Picture::of(&frame([])).0];
    for figure in shapes.into_iter().chain(poses) {
        let picture = Picture::of(&frame([figure.clone()])).0;
        assert!(!seen.contains(&picture), "{figure:?}");
        seen.push(picture);
    }
}

#[test]
fn a_life_bar_shortens_with_life() {
    let [full, hurt] = [1.0, 0.75].map(|life| {
        let picture = Picture::of(&frame([Figure { life, ..figure(1, Shape::Ward, 0.0, 0.0) }]));
        picture.count(|[red, green, blue]| green > 170 && red < 150 && blue < 110) as f32
    });
    assert!((0.65..0.85).contains(&(hurt / full)), "{hurt} of {full}");
}

#[test]
fn an_effect_shows_at_its_attachment() {
    let (bare, above) = (Picture::of(&soldier()), vec3(0.0, 0.0, 104.0));
    let [overhead, origin] =
        ["overhead", "origin"].map(|place| Picture::of(&with_effect("stun", place, 1.0, None)));
    assert!(overhead.differs_near(&bare, above) && !overhead.differs_near(&bare, Vec3::ZERO));
    assert!(origin.differs_near(&bare, Vec3::ZERO) && !origin.differs_near(&bare, above));
}

#[test]
fn known_and_unknown_effects_show_and_are_gone_when_they_end() {
    let bare = Picture::of(&soldier());
    for art in ["holy-light", r"Custom\Unheard.mdl"] {
        let [playing, over] =
            [0.3, 1.0].map(|age| Picture::of(&with_effect(art, "", age, Some(age))));
        assert!(playing.differs_near(&bare, vec3(0.0, 0.0, 50.0)), "{art}");
        assert!(over.0 == bare.0, "{art}");
    }
}

#[test]
fn a_projectile_trails_behind_itself() {
    let at = vec3(0.0, 0.0, 60.0);
    let missiles = vec![Projectile { id: Id(1), art: None, at, velocity: Vec3::X * 900.0 }];
    let (bare, shot) = (Picture::of(&frame([])), Picture::of(&Frame { missiles, ..frame([]) }));
    assert!(shot.differs_near(&bare, at - Vec3::X * 60.0));
    assert!(!shot.differs_near(&bare, at + Vec3::X * 60.0));
}

#[test]
fn an_area_mark_ends_at_its_radius() {
    let marked = Picture::marked(&frame([]), &[Mark::Area { at: Vec2::ZERO, radius: 200.0 }]);
    let bare = Picture::of(&frame([]));
    assert!(marked.differs_near(&bare, Vec3::X * 195.0));
    assert!(!marked.differs_near(&bare, Vec3::X * 215.0));
}

#[test]
fn the_ground_is_darker_beyond_the_maps_edge() {
    let picture =
        Picture::of(&Frame { bounds: [vec2(-999.0, -999.0), vec2(0.0, 999.0)], ..frame([]) });
    let [inside, outside] = [-250.0, 250.0]
        .map(|x| picture.around(Vec3::X * x, 20).flatten().map(u32::from).sum::<u32>());
    assert!(outside * 3 < inside * 2, "{outside} against {inside}");
}
