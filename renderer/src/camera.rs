use glam::{Vec2, Vec3, Vec3Swizzles};
use hotcast_frame::Frame;

use crate::figures::FigureModels;
use crate::{ModelCache, Projection, Terrain, is_live_unit};

const NEAREST: f32 = 500.0;
const FARTHEST: f32 = 24_000.0;
/// Framing comes no closer than this, so that a duel is seen with its surroundings.
const NEAREST_FRAMING: f32 = 1300.0;
/// A real map opens from this far, which shows a town and what is round it.
const OPENING: f32 = 4200.0;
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
    /// Keeps the focus on the map.
    pub fn confine(&mut self, [low, high]: [Vec2; 2]) {
        self.focus = self.focus.max(low).min(high);
    }

    /// What this camera sees of the default terrain in a picture of `size` pixels.
    #[cfg(test)]
    pub(crate) fn projection(self, size: Vec2) -> Projection {
        self.projection_over(&Terrain::default(), size)
    }

    /// What this camera sees of a terrain in a picture of `size` pixels.
    pub fn projection_over(self, terrain: &Terrain, size: Vec2) -> Projection {
        Projection::new(self, terrain, size)
    }
}

impl Projection {
    /// The closest camera that shows the action in a picture of `size` pixels: the living units, or
    /// failing those whatever figures there are, and all lightning.
    pub fn framing(frame: &Frame, terrain: &Terrain, size: Vec2) -> Camera {
        let (any_live_unit, figure_models) =
            (frame.units.iter().any(is_live_unit), FigureModels::of(frame, &ModelCache::default()));
        let figures = frame.units.iter().filter(|figure| !any_live_unit || is_live_unit(figure));
        let points: Vec<Vec3> = figures
            .flat_map(|figure| {
                [figure.at, figure.at + Vec3::Z * figure_models.metrics(figure).height]
            })
            .chain(frame.lightning.iter().flat_map(|bolt| bolt.ends))
            .collect();
        let on_ground = points.iter().map(|point| [point.xy(); 2]);
        let [low, high] =
            on_ground.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or(frame.bounds);

        let mut camera = Camera { focus: low.midpoint(high), distance: NEAREST_FRAMING };
        while camera.distance < FARTHEST && !camera.projection_over(terrain, size).frames(&points) {
            camera.distance *= 1.04;
        }
        camera
    }

    /// The camera that a map is first seen through: on a real map's start, or else [framing](Self::framing)
    /// the action.
    pub fn opening(frame: &Frame, terrain: &Terrain, size: Vec2) -> Camera {
        let framing = Self::framing(frame, terrain, size);
        let Some(land) = terrain.land() else { return framing };
        if framing.distance <= OPENING && frame.units.iter().any(is_live_unit) {
            return framing;
        }
        let [low, high] = frame.bounds;
        Camera { focus: land.start.unwrap_or(low.midpoint(high)), distance: OPENING }
    }

    fn frames(&self, points: &[Vec3]) -> bool {
        let reach = self.size * FRAMED_SHARE / 2.0;
        let fits = |pixel: Vec2| (pixel - self.size / 2.0).abs().cmple(reach).all();
        points.iter().all(|&point| self.project(point).is_some_and(fits))
    }

    /// The camera, moved so that the ground under the pixel `from` comes under the pixel `to`.
    pub fn dragged(&self, from: Vec2, to: Vec2) -> Camera {
        self.pinned(self.camera, self.ground_at(from), to)
    }

    /// The camera, `factor` times closer within limits, with the same ground under `pixel`.
    pub fn zoomed(&self, factor: f32, pixel: Vec2) -> Camera {
        let distance = (self.camera.distance / factor).clamp(NEAREST, FARTHEST);
        self.pinned(Camera { distance, ..self.camera }, self.ground_at(pixel), pixel)
    }

    /// Moves `camera` until `pixel` shows `ground`. It rises and sinks with its focus, so this takes a few
    /// tries.
    fn pinned(&self, mut camera: Camera, ground: Vec2, pixel: Vec2) -> Camera {
        let level = self.terrain.height_at(ground);
        for _ in 0..8 {
            let projection = camera.projection_over(&self.terrain, self.size);
            camera.focus += ground - projection.level_at(pixel, level);
        }
        camera
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use hotcast_frame::Shape;

    use super::*;
    use crate::testing::{SIZE, figure, frame, hillside, land, map_terrain, on_level};

    const CAMERA: Camera = Camera { focus: vec2(300.0, -200.0), distance: 2000.0 };

    #[track_caller]
    fn assert_near(found: Vec2, expected: Vec2) {
        assert!(found.distance(expected) < 0.1, "{found} is not {expected}");
    }

    #[test]
    fn the_focus_is_in_the_middle_with_north_up_and_east_right() {
        let projection = CAMERA.projection(SIZE);
        assert_near(projection.project(CAMERA.focus.extend(0.0)).unwrap(), SIZE / 2.0);
        let north_east = projection.project((CAMERA.focus + 100.0).extend(0.0)).unwrap();
        assert!(north_east.x > SIZE.x / 2.0 && north_east.y < SIZE.y / 2.0);
    }

    #[test]
    fn the_ground_under_a_pixel_projects_back_to_it() {
        for terrain in [
            Terrain::default(),
            Terrain::flat(),
            hillside(),
            map_terrain(|at| on_level((at.y > 0).into())),
        ] {
            let projection = CAMERA.projection_over(&terrain, SIZE);
            for pixel in [Vec2::ZERO, SIZE, vec2(17.0, 301.0)] {
                assert_near(
                    projection.project(projection.ground_at(pixel).extend(0.0)).unwrap(),
                    pixel,
                );
            }
        }
    }

    #[test]
    fn dragged_ground_follows_the_pointer() {
        let (from, to) = (vec2(100.0, 50.0), vec2(400.0, 300.0));
        let camera = CAMERA.projection(SIZE).dragged(from, to);
        assert_near(camera.projection(SIZE).ground_at(to), CAMERA.projection(SIZE).ground_at(from));
    }

    #[test]
    fn zoom_holds_the_ground_under_the_pointer_and_stops_at_its_limit() {
        let pixel = vec2(100.0, 50.0);
        let camera = CAMERA.projection(SIZE).zoomed(1000.0, pixel);
        assert_eq!(camera.distance, NEAREST);
        assert_near(
            camera.projection(SIZE).ground_at(pixel),
            CAMERA.projection(SIZE).ground_at(pixel),
        );
    }

    #[test]
    fn framing_shows_every_unit_and_ignores_far_trees() {
        let frame = frame([
            figure(1, Shape::Hero, 200.0, 900.0),
            figure(2, Shape::Soldier, 1800.0, 100.0),
            figure(3, Shape::Tree, -2000.0, -2000.0),
        ]);
        let camera = Projection::framing(&frame, &Terrain::default(), SIZE);
        assert_near(camera.focus, vec2(1000.0, 500.0));
        let seen = frame.units.iter().map(|figure| camera.projection(SIZE).sees(figure.at, 0.0));
        assert_eq!(seen.collect::<Vec<_>>(), [true, true, false]);
    }

    #[test]
    fn a_real_map_opens_at_its_start_unless_all_its_units_fit_in_one_view() {
        let start = vec2(-1000.0, 700.0);
        let land = hotcast_frame::Land { start: Some(start), ..land(|_| on_level(0)) };
        let terrain = Terrain::of_land(&land.into(), &ModelCache::default()).unwrap();
        let [near, far] = [400.0, 9000.0].map(|x| {
            let frame = frame([0.0, x].map(|x| figure(1, Shape::Soldier, x, 0.0)));
            Projection::opening(&frame, &terrain, SIZE).focus
        });
        assert_eq!([near, far], [vec2(200.0, 0.0), start]);
    }

    #[test]
    fn something_just_off_the_picture_is_seen_if_it_reaches_in() {
        let projection = CAMERA.projection_over(&Terrain::flat(), SIZE);
        let outside = (projection.ground_at(vec2(0.0, 200.0)) - Vec2::X * 50.0).extend(0.0);
        assert!(projection.sees(outside, 60.0));
        assert!(!projection.sees(outside, 10.0));
    }
}
