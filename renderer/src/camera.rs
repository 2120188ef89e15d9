use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, Vec4Swizzles};
use hotcast_frame::Frame;

use crate::figures::Stature;
use crate::is_actor;

/// How far below the horizon the camera looks. It exceeds half of [`FIELD_OF_VIEW`], so every pixel
/// shows ground.
const PITCH: f32 = 50.0_f32.to_radians();
const FIELD_OF_VIEW: f32 = 32.0_f32.to_radians();
const NEAREST: f32 = 500.0;
const FARTHEST: f32 = 24_000.0;
/// Framing comes no closer than this, so that a duel is seen with its surroundings.
const NEAREST_FRAMING: f32 = 1300.0;
/// The share of the picture's width and height that framing fills.
const FRAMED_SHARE: Vec2 = Vec2::new(0.86, 0.78);

/// A camera that looks north and down at a point on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point in the middle of the picture.
    pub focus: Vec2,
    /// How far from it the camera is.
    pub distance: f32,
}

impl Camera {
    /// The closest camera that shows the action in a picture of `size` pixels: the living units, or
    /// failing those whatever figures there are, and all lightning.
    pub fn framing(frame: &Frame, size: Vec2) -> Self {
        let any_actor = frame.units.iter().any(is_actor);
        let figures = frame.units.iter().filter(|figure| !any_actor || is_actor(figure));
        let points: Vec<Vec3> = figures
            .flat_map(|figure| [figure.at, figure.at + Vec3::Z * Stature::of(figure).height])
            .chain(frame.lightning.iter().flat_map(|bolt| bolt.ends))
            .collect();
        let on_ground = points.iter().map(|point| [point.xy(); 2]);
        let [low, high] =
            on_ground.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or(frame.bounds);

        let mut camera = Self { focus: low.midpoint(high), distance: NEAREST_FRAMING };
        while camera.distance < FARTHEST && !camera.frames(&points, size) {
            camera.distance *= 1.04;
        }
        camera
    }

    fn frames(self, points: &[Vec3], size: Vec2) -> bool {
        let lens = self.lens(size);
        let reach = size * FRAMED_SHARE / 2.0;
        let fits = |pixel: Vec2| (pixel - size / 2.0).abs().cmple(reach).all();
        points.iter().all(|&point| lens.project(point).is_some_and(fits))
    }

    /// Moves the camera so that the ground under the pixel `from` comes under the pixel `to`.
    pub fn drag(&mut self, from: Vec2, to: Vec2, size: Vec2) {
        let lens = self.lens(size);
        self.focus += lens.ground_at(from) - lens.ground_at(to);
    }

    /// Comes `factor` times closer, within limits, while the ground under `pixel` stays there.
    pub fn zoom(&mut self, factor: f32, pixel: Vec2, size: Vec2) {
        let anchor = self.lens(size).ground_at(pixel);
        self.distance = (self.distance / factor).clamp(NEAREST, FARTHEST);
        self.focus += anchor - self.lens(size).ground_at(pixel);
    }

    /// Keeps the focus on the map.
    pub fn confine(&mut self, [low, high]: [Vec2; 2]) {
        self.focus = self.focus.max(low).min(high);
    }

    /// What this camera sees in a picture of `size` pixels.
    pub fn lens(self, size: Vec2) -> Lens {
        let size = size.max(Vec2::ONE);
        let (sin, cos) = PITCH.sin_cos();
        let (forward, up) = (Vec3::new(0.0, cos, -sin), Vec3::new(0.0, sin, cos));
        let eye = self.focus.extend(0.0) - forward * self.distance;
        let (near, far) = (self.distance / 16.0, self.distance * 4.0);
        let clip_from_world = directx::perspective(FIELD_OF_VIEW, size.x / size.y, near, far)
            * view::look_to_mat4(eye, forward, up);
        let focal_length = size.y / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
        Lens { size, eye, forward, up, focal_length, clip_from_world }
    }
}

/// Converts between the world and the pixels of one picture, which count from its top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub(crate) size: Vec2,
    pub(crate) eye: Vec3,
    pub(crate) forward: Vec3,
    pub(crate) up: Vec3,
    /// In pixels.
    pub(crate) focal_length: f32,
    pub(crate) clip_from_world: Mat4,
}

impl Lens {
    /// The picture's right-hand direction in the world.
    pub(crate) const RIGHT: Vec3 = Vec3::X;

    /// The pixel that shows a point, which may be off the picture. `None` if it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.clip_from_world * point.extend(1.0);
        (clip.w > 0.0).then(|| (clip.xy() / clip.w * Vec2::new(0.5, -0.5) + 0.5) * self.size)
    }

    /// The ground that a pixel shows. A pixel above the picture counts as on its top row.
    pub fn ground_at(&self, pixel: Vec2) -> Vec2 {
        let offset = (pixel.with_y(pixel.y.max(0.0)) - self.size / 2.0) / self.focal_length;
        let ray = self.forward + Self::RIGHT * offset.x - self.up * offset.y;
        (self.eye - ray * (self.eye.z / ray.z)).xy()
    }

    /// How many pixels one world unit spans at a point.
    pub(crate) fn magnification(&self, point: Vec3) -> f32 {
        self.focal_length / (point - self.eye).dot(self.forward)
    }

    /// The point `distance` nearer the camera that the same pixel shows.
    pub(crate) fn nearer(&self, point: Vec3, distance: f32) -> Vec3 {
        point + (self.eye - point).normalize_or_zero() * distance
    }

    /// Whether anything within `reach` of a point can be in the picture.
    pub(crate) fn sees(&self, point: Vec3, reach: f32) -> bool {
        let offset = point - self.eye;
        let across = Vec2::new(offset.dot(Self::RIGHT), offset.dot(self.up)).abs();
        let half_view = self.size / 2.0 / self.focal_length * (offset.dot(self.forward) + reach);
        across.cmple(half_view + reach).all()
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use hotcast_frame::Shape;

    use super::*;
    use crate::testing::{SIZE, figure, frame};

    const CAMERA: Camera = Camera { focus: vec2(300.0, -200.0), distance: 2000.0 };

    #[track_caller]
    fn assert_near(found: Vec2, expected: Vec2) {
        assert!(found.distance(expected) < 0.1, "{found} is not {expected}");
    }

    #[test]
    fn the_focus_is_in_the_middle_with_north_up_and_east_right() {
        let lens = CAMERA.lens(SIZE);
        assert_near(lens.project(CAMERA.focus.extend(0.0)).unwrap(), SIZE / 2.0);
        let north_east = lens.project((CAMERA.focus + 100.0).extend(0.0)).unwrap();
        assert!(north_east.x > SIZE.x / 2.0 && north_east.y < SIZE.y / 2.0);
    }

    #[test]
    fn the_ground_under_a_pixel_projects_back_to_it() {
        let lens = CAMERA.lens(SIZE);
        for pixel in [Vec2::ZERO, SIZE, vec2(17.0, 301.0)] {
            assert_near(lens.project(lens.ground_at(pixel).extend(0.0)).unwrap(), pixel);
        }
    }

    #[test]
    fn dragged_ground_follows_the_pointer() {
        let (mut camera, from, to) = (CAMERA, vec2(100.0, 50.0), vec2(400.0, 300.0));
        camera.drag(from, to, SIZE);
        assert_near(camera.lens(SIZE).ground_at(to), CAMERA.lens(SIZE).ground_at(from));
    }

    #[test]
    fn zoom_holds_the_ground_under_the_pointer_and_stops_at_its_limit() {
        let (mut camera, pixel) = (CAMERA, vec2(100.0, 50.0));
        camera.zoom(1000.0, pixel, SIZE);
        assert_eq!(camera.distance, NEAREST);
        assert_near(camera.lens(SIZE).ground_at(pixel), CAMERA.lens(SIZE).ground_at(pixel));
    }

    #[test]
    fn framing_shows_every_unit_and_ignores_far_trees() {
        let frame = frame([
            figure(1, Shape::Hero, 200.0, 900.0),
            figure(2, Shape::Soldier, 1800.0, 100.0),
            figure(3, Shape::Tree, -2000.0, -2000.0),
        ]);
        let camera = Camera::framing(&frame, SIZE);
        assert_near(camera.focus, vec2(1000.0, 500.0));
        let seen = frame.units.iter().map(|figure| camera.lens(SIZE).sees(figure.at, 0.0));
        assert_eq!(seen.collect::<Vec<_>>(), [true, true, false]);
    }

    #[test]
    fn something_just_off_the_picture_is_seen_if_it_reaches_in() {
        let lens = CAMERA.lens(SIZE);
        let outside = (lens.ground_at(vec2(0.0, 200.0)) - Vec2::X * 50.0).extend(0.0);
        assert!(lens.sees(outside, 60.0));
        assert!(!lens.sees(outside, 10.0));
    }
}
