use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, Vec4Swizzles};

use crate::{Camera, Terrain};

/// How far below the horizon the camera looks. It exceeds half of [`FIELD_OF_VIEW`], so every pixel
/// shows ground.
const PITCH: f32 = 50.0_f32.to_radians();
const FIELD_OF_VIEW: f32 = 32.0_f32.to_radians();

/// Towards the sun, as in `lighting.wgsl`.
pub(crate) const SUN: Vec3 = Vec3::new(-0.60, -0.28, 0.75);

/// Converts between the world and the pixels of one picture, which count from its top left corner.
///
/// Its public methods take points as a frame gives them, with z counted from the ground.
#[derive(Clone, Debug)]
pub struct Projection {
    pub(crate) camera: Camera,
    pub(crate) terrain: Terrain,
    pub(crate) size: Vec2,
    pub(crate) eye: Vec3,
    pub(crate) forward: Vec3,
    pub(crate) up: Vec3,
    /// In pixels.
    pub(crate) focal_length: f32,
    pub(crate) clip_from_world: Mat4,
    /// How far the picture's right and top edges are from its middle, one unit from the eye.
    half_view: Vec2,
}

impl Projection {
    /// The picture's right-hand direction in the world.
    pub(crate) const RIGHT: Vec3 = Vec3::X;

    pub(crate) fn new(camera: Camera, terrain: &Terrain, size: Vec2) -> Self {
        let size = size.max(Vec2::ONE);
        let (sin, cos) = PITCH.sin_cos();
        let (forward, up) = (Vec3::new(0.0, cos, -sin), Vec3::new(0.0, sin, cos));
        let eye =
            camera.focus.extend(terrain.focal_height(camera.focus)) - forward * camera.distance;
        let [low, high] = terrain.0.range;
        let (near, far) = (camera.distance / 16.0, (camera.distance + high - low) * 4.0);
        let clip_from_world = directx::perspective(FIELD_OF_VIEW, size.x / size.y, near, far)
            * view::look_to_mat4(eye, forward, up);
        let focal_length = size.y / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
        let (terrain, half_view) = (terrain.clone(), size / 2.0 / focal_length);
        Self { camera, terrain, size, eye, forward, up, focal_length, clip_from_world, half_view }
    }

    /// The pixel that shows a point, which may be off the picture. `None` if it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        self.pixel_of(self.terrain.lift(point))
    }

    /// The ground that a pixel shows. A pixel above the picture counts as on its top row.
    pub fn ground_at(&self, pixel: Vec2) -> Vec2 {
        self.terrain.raycast(self.eye, self.ray(pixel))
    }

    pub(crate) fn pixel_of(&self, world: Vec3) -> Option<Vec2> {
        let clip = self.clip_from_world * world.extend(1.0);
        (clip.w > 0.0).then(|| (clip.xy() / clip.w * Vec2::new(0.5, -0.5) + 0.5) * self.size)
    }

    /// Where a pixel's ray comes down to a height.
    pub(crate) fn level_at(&self, pixel: Vec2, level: f32) -> Vec2 {
        let ray = self.ray(pixel);
        (self.eye + ray * ((level - self.eye.z) / ray.z).max(0.0)).xy()
    }

    fn ray(&self, pixel: Vec2) -> Vec3 {
        let offset = (pixel.with_y(pixel.y.max(0.0)) - self.size / 2.0) / self.focal_length;
        self.forward + Self::RIGHT * offset.x - self.up * offset.y
    }

    /// How many pixels one unit spans at a point of the world.
    pub(crate) fn magnification(&self, world: Vec3) -> f32 {
        self.focal_length / (world - self.eye).dot(self.forward)
    }

    /// The point `distance` nearer the camera that the same pixel shows.
    pub(crate) fn nearer(&self, world: Vec3, distance: f32) -> Vec3 {
        world + (self.eye - world).normalize_or_zero() * distance
    }

    /// Whether anything within `reach` of a point of the world can be in the picture.
    pub(crate) fn sees(&self, world: Vec3, reach: f32) -> bool {
        let offset = world - self.eye;
        let across = Vec2::new(offset.x, offset.dot(self.up)).abs();
        across.cmple(self.half_view * (offset.dot(self.forward) + reach) + reach).all()
    }
}
