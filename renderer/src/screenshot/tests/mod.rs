//! Checks of real pixels. They need an adapter; a software one will do.

mod effects;
mod figures;
mod land;
mod map_terrain;
mod models;

use std::sync::{LazyLock, Mutex, PoisonError};

use glam::{Vec2, Vec3, vec2, vec3};
use hotcast_frame::{Art, Effect, Figure, Frame, Id, Shape};

use super::*;
use crate::testing::{CAMERA, SIZE, effect, figure, frame, showing};
use crate::{ArtLibrary, Mark, ModelCache, Projection, Terrain};

/// A picture, and the way to find a point of the frame in it.
struct Shot {
    pixels: Vec<[u8; 3]>,
    projection: Projection,
}

/// What a picture depends on, apart from its frame.
#[derive(Default)]
struct Setting<'a> {
    art: ArtLibrary,
    terrain: Terrain,
    model_cache: ModelCache,
    marks: &'a [Mark],
}

impl Setting<'_> {
    fn with_looks(looks: &str) -> Self {
        Self { art: ArtLibrary::read([("art/test.toml", looks)]).unwrap(), ..Self::default() }
    }

    fn capture(&self, frame: &Frame) -> Shot {
        static SHARED: LazyLock<Mutex<OffscreenRenderer>> =
            LazyLock::new(|| Mutex::new(OffscreenRenderer::open().unwrap()));
        self.shoot_in(&mut SHARED.lock().unwrap_or_else(PoisonError::into_inner), frame)
    }

    fn shoot_in(&self, offscreen: &mut OffscreenRenderer, frame: &Frame) -> Shot {
        offscreen.renderer().set_art(self.art.clone());
        offscreen.renderer().set_terrain(self.terrain.clone());
        offscreen.renderer().set_model_cache(self.model_cache.clone());
        let scene = Scene { frame, camera: CAMERA, marks: self.marks };
        let pixels = offscreen.capture(&scene, SIZE.as_uvec2()).unwrap().pixels;
        Shot { pixels, projection: CAMERA.projection_over(&self.terrain, SIZE) }
    }
}

impl Shot {
    fn of(frame: &Frame) -> Self {
        Setting::default().capture(frame)
    }

    /// The pixels within `reach` of where a point is drawn.
    fn around(&self, point: Vec3, reach: i32) -> impl Iterator<Item = [u8; 3]> {
        let centre = self.projection.project(point).unwrap().as_ivec2();
        (-reach..=reach)
            .flat_map(move |y| (-reach..=reach).map(move |x| (centre.x + x, centre.y + y)))
            .map(|(x, y)| self.pixels[(y * SIZE.x as i32 + x) as usize])
    }

    /// The mean colour about a point, with channels up to 255.
    fn color(&self, point: Vec3) -> Vec3 {
        self.around(point, 2).map(|pixel| Vec3::from(pixel.map(f32::from))).sum::<Vec3>() / 25.0
    }

    /// How many times as bright as another picture this is about a point.
    fn gain(&self, other: &Self, point: Vec3) -> f32 {
        self.color(point).element_sum() / other.color(point).element_sum()
    }

    /// Whether there is more of a difference about a point than the glow of something else would make.
    fn differs_near(&self, other: &Self, point: Vec3) -> bool {
        let mut channels = self.around(point, 4).flatten().zip(other.around(point, 4).flatten());
        channels.any(|(a, b)| a.abs_diff(b) > 24)
    }

    fn is_magenta(&self, point: Vec3) -> bool {
        let color = self.color(point);
        color.x.min(color.z) > color.y * 2.0 + 20.0
    }

    fn count(&self, wanted: impl Fn([u8; 3]) -> bool) -> usize {
        self.pixels.iter().filter(|&&pixel| wanted(pixel)).count()
    }
}

/// Whether a pixel has the first team's colour.
fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red / 2 > green.max(blue)
}

fn soldier() -> Frame {
    frame([figure(1, Shape::Soldier, 0.0, 0.0)])
}

fn png_of_a_soldier(width: u32, height: u32) -> Result<Vec<u8>, Error> {
    let scene = Scene { frame: &soldier(), camera: CAMERA, marks: &[] };
    OffscreenRenderer::open()?.capture(&scene, UVec2::new(width, height))?.png()
}

#[test]
fn a_screenshot_is_a_png_of_the_size_asked_for() {
    let png = png_of_a_soldier(101, 67).unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    assert_eq!(reader.info().size(), (101, 67));
}

#[test]
fn an_impossible_size_is_an_error() {
    assert!(matches!(png_of_a_soldier(0, 100), Err(Error::Size { .. })));
}

#[test]
fn one_renderer_draws_any_size_and_is_not_swayed_by_what_it_drew_before() {
    let quake = Frame { units: soldier().units, ..showing("earthquake", effect()) };
    let other = Frame { night: 1.0, ..showing("holy-light", effect()) };
    for (edges, quality) in [(Edges::Smooth, Quality::Full), (Edges::Hard, Quality::Plain)] {
        let mut offscreen = OffscreenRenderer::with_quality(edges, quality).unwrap();
        let mut capture = |frame, width, height| {
            let scene = Scene { frame, camera: CAMERA, marks: &[] };
            offscreen.capture(&scene, UVec2::new(width, height)).unwrap()
        };
        let first = capture(&quake, 200, 150);
        for (width, height) in [(1, 1), (3, 700), (700, 3)] {
            assert_eq!(capture(&other, width, height).pixels.len() as u32, width * height);
        }
        assert!(capture(&other, 200, 150) != first);
        assert!(capture(&quake, 200, 150) == first, "{quality:?}");
    }
}

#[test]
fn plain_quality_shows_much_the_same_picture() {
    let frame = Frame { units: soldier().units, ..showing("purge", effect()) };
    let mut offscreen = OffscreenRenderer::with_quality(Edges::Hard, Quality::Plain).unwrap();
    let (plain, full) = (Setting::default().shoot_in(&mut offscreen, &frame), Shot::of(&frame));
    let channels = plain.pixels.as_flattened().iter().zip(full.pixels.as_flattened());
    let apart = channels.filter(|(a, b)| a.abs_diff(**b) > 40).count();
    assert!(apart < full.pixels.len() / 30, "{apart}");
    assert!(plain.differs_near(&Shot::of(&soldier()), Vec3::X * 40.0));
}
