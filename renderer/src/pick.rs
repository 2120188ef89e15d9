//! Finds the figures under the pointer.

use glam::{Vec2, Vec3};
use hotcast_frame::{Figure, Frame, Shape};

use crate::figures::{FigureModels, is_alive};
use crate::{ModelCache, Projection};

/// However small a figure is drawn, it can be hit from this many pixels away.
const LEAST_REACH: f32 = 6.0;

/// Whether a figure is a living unit or structure, as opposed to scenery or a corpse.
pub fn is_live_unit(figure: &Figure) -> bool {
    is_alive(figure) && !figure.is_intangible && !matches!(figure.shape, Shape::Tree | Shape::Rock)
}

/// The figure at a pixel. Where several overlap, living units are preferred, and then the one that the pixel
/// is most squarely on.
pub fn figure_at<'a>(
    frame: &'a Frame,
    model_cache: &ModelCache,
    projection: &Projection,
    pixel: Vec2,
) -> Option<&'a Figure> {
    let figure_models = FigureModels::of(frame, model_cache);
    let hits = frame.units.iter().filter(|figure| !figure.is_intangible).filter_map(|figure| {
        let capsule = Capsule::of(figure, &figure_models, projection)?;
        let miss = capsule.spine_nearest(pixel).distance(pixel) / capsule.reach;
        (miss <= 1.0).then_some((figure, miss + f32::from(!is_live_unit(figure))))
    });
    hits.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(figure, _)| figure)
}

/// The living units that the box between two pixels touches.
pub fn units_within<'a, 'l>(
    frame: &'a Frame,
    model_cache: &ModelCache,
    projection: &'l Projection,
    [a, b]: [Vec2; 2],
) -> impl Iterator<Item = &'a Figure> + use<'a, 'l> {
    let (low, high, figure_models) = (a.min(b), a.max(b), FigureModels::of(frame, model_cache));
    let touched = move |capsule: Capsule| {
        let spine = capsule.spine_nearest(low.midpoint(high));
        spine.clamp(low, high).distance(spine) <= capsule.reach / 2.0
    };
    frame.units.iter().filter(move |figure| {
        is_live_unit(figure) && Capsule::of(figure, &figure_models, projection).is_some_and(touched)
    })
}

/// A figure as a capsule in the picture.
struct Capsule {
    feet: Vec2,
    neck: Vec2,
    reach: f32,
}

impl Capsule {
    fn of(figure: &Figure, figure_models: &FigureModels, projection: &Projection) -> Option<Self> {
        let (metrics, feet) = (figure_models.metrics(figure), projection.terrain.lift(figure.at));
        if metrics.height <= 0.0 {
            return None;
        }
        let height = if is_alive(figure) { metrics.height * 0.8 } else { 0.0 };
        Some(Self {
            feet: projection.pixel_of(feet)?,
            neck: projection.pixel_of(feet + Vec3::Z * height)?,
            reach: (metrics.girth * projection.magnification(feet)).max(LEAST_REACH),
        })
    }

    fn spine_nearest(&self, pixel: Vec2) -> Vec2 {
        let spine = self.neck - self.feet;
        let along = (pixel - self.feet).dot(spine) / spine.length_squared().max(f32::EPSILON);
        self.feet + spine * along.clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;
    use hotcast_frame::{Art, Id, Pose};

    use super::*;
    use crate::testing::test_assets::{TestAssets, magenta_board};
    use crate::testing::{CAMERA, SIZE, figure, frame};

    fn picked(frame: &Frame, point: Vec3) -> Option<Id> {
        let projection = CAMERA.projection(SIZE);
        figure_at(frame, &ModelCache::default(), &projection, projection.project(point).unwrap())
            .map(|figure| figure.id)
    }

    #[test]
    fn a_unit_is_hit_from_feet_to_head_and_not_beside() {
        let frame = frame([figure(1, Shape::Soldier, 0.0, 0.0)]);
        assert_eq!(picked(&frame, Vec3::ZERO), Some(Id(1)));
        assert_eq!(picked(&frame, vec3(0.0, 0.0, 80.0)), Some(Id(1)));
        assert_eq!(picked(&frame, vec3(70.0, 0.0, 40.0)), None);
    }

    #[test]
    fn a_figure_is_as_tall_as_its_model_of_the_games() {
        let board = Figure { model: Some(Art(0)), ..figure(1, Shape::Soldier, 0.0, 0.0) };
        let (frame, projection) =
            (Frame { art: vec!["a".into()], ..frame([board]) }, CAMERA.projection(SIZE));
        let pixel = projection.project(Vec3::Z * 180.0).unwrap();
        let model_caches = [TestAssets::of(magenta_board()).model_cache(), ModelCache::default()];
        let hits = model_caches
            .map(|model_cache| figure_at(&frame, &model_cache, &projection, pixel).is_some());
        assert_eq!(hits, [true, false]);
    }

    #[test]
    fn a_flyer_is_hit_in_the_air_and_not_on_the_ground_below() {
        let at = vec3(0.0, 0.0, 280.0);
        let frame = frame([Figure { at, ..figure(1, Shape::Flyer, 0.0, 0.0) }]);
        assert_eq!(picked(&frame, at), Some(Id(1)));
        assert_eq!(picked(&frame, Vec3::ZERO), None);
    }

    #[test]
    fn a_unit_wins_over_the_tree_and_the_corpse_that_it_stands_by() {
        let frame = frame([
            figure(1, Shape::Tree, 0.0, 0.0),
            Figure { pose: Pose::Decay, ..figure(2, Shape::Soldier, 0.0, 0.0) },
            figure(3, Shape::Soldier, 15.0, 0.0),
        ]);
        assert_eq!(picked(&frame, Vec3::ZERO), Some(Id(3)));
    }

    #[test]
    fn a_box_takes_the_living_units_in_it_whichever_way_it_is_drawn() {
        let frame = frame([
            figure(1, Shape::Soldier, -200.0, 0.0),
            figure(2, Shape::Tree, -200.0, 100.0),
            Figure { pose: Pose::Death, ..figure(3, Shape::Archer, -100.0, 0.0) },
            figure(4, Shape::Hero, 200.0, 0.0),
        ]);
        let (projection, corner) = (CAMERA.projection(SIZE), SIZE.with_x(SIZE.x / 2.0));
        for corners in [[Vec2::ZERO, corner], [corner, Vec2::ZERO]] {
            let ids: Vec<_> = units_within(&frame, &ModelCache::default(), &projection, corners)
                .map(|unit| unit.id)
                .collect();
            assert_eq!(ids, [Id(1)]);
        }
    }
}
