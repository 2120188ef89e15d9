//! The part of the world that a picture shows.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};
use hotcast_frame::Frame;

use super::Scene;
use crate::{Camera, Projection, Quality, Terrain};

/// Figures up to this far above the ground are charted, and so shadowed and lit.
const HEADROOM: f32 = 320.0;
/// The charts extend this far beyond the view, because a pulse can raise ground into it.
const MARGIN: f32 = 90.0;
/// The largest offset that camera shake can cause.
const HARDEST_SHAKE: f32 = 200.0;
/// Grass shrinks away as the camera draws back from the first distance to the second.
const GRASS_DISTANCES: [f32; 2] = [2800.0, 3800.0];
const MOST_TUFTS: f32 = 128.0;
/// A tuft has three blades.
const TUFT_VERTICES: u32 = 9;

/// `Globals` in `common.wgsl`, which explains each field.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub(crate) struct Globals {
    clip_from_world: Mat4,
    eye: Vec3,
    time: f32,
    forward: Vec3,
    night: f32,
    up: Vec3,
    focal_length: f32,
    bounds: [Vec2; 2],
    chart: [Vec2; 2],
    size: Vec2,
    cells: Vec2,
    terrain: Vec4,
    levels: Vec2,
    tufts: UVec2,
    tuft_spacing: f32,
    tuft_size: f32,
    shadow_side: f32,
    seen: f32,
    water: Vec3,
    cliff: f32,
}

impl Globals {
    pub(super) fn grass_vertices(&self) -> u32 {
        self.tufts.element_product() * TUFT_VERTICES
    }
}

#[derive(Debug)]
pub(super) struct View {
    pub(super) projection: Projection,
    /// The south-west and north-east corners of the charts.
    pub(super) chart: [Vec2; 2],
    /// The least and the greatest height of the ground on them.
    levels: [f32; 2],
}

impl View {
    pub(super) fn new(scene: &Scene, terrain: &Terrain, size: UVec2, quality: Quality) -> Self {
        let focus = scene.camera.focus + shake(scene.frame);
        let projection = Camera { focus, ..scene.camera }.projection_over(terrain, size.as_vec2());

        let pixels =
            [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| corner * projection.size);
        let between = |[lowest, highest]: [f32; 2]| {
            let corners = [lowest, highest + HEADROOM]
                .into_iter()
                .flat_map(|level| pixels.map(|pixel| projection.level_at(pixel, level)));
            corners.fold([focus; 2], |[low, high], at| [low.min(at), high.max(at)])
        };
        let levels @ [lowest, highest] = terrain.range_within(between(terrain.0.range));
        let [low, high] = between(levels);

        // Sizes come in steps and corners in whole texels, so that nothing crawls as the camera pans.
        // Shadows slant, so hills need a wider chart.
        let wanted = (high - low + MARGIN * 2.0 + (highest - lowest)) * 1.04;
        let span = wanted.map(|side| ((side.log2() * 4.0).ceil() / 4.0).exp2());
        let cell = span / quality.chart_cells().as_vec2();
        let corner = ((low.midpoint(high) - span / 2.0) / cell).round() * cell;
        Self { projection, chart: [corner, corner + span], levels }
    }

    /// The part of a rectangle that is on the charts, if any.
    pub(super) fn clip(&self, [low, high]: [Vec2; 2]) -> Option<[Vec2; 2]> {
        let part = [low.max(self.chart[0]), high.min(self.chart[1])];
        (part[0].cmplt(part[1]) & low.cmplt(high)).all().then_some(part)
    }

    /// Cuts a rectangle into equal tiles no larger than `side`, and gives the number, centre and size of
    /// each that is on the charts. Tiles grow where there would be more than `most` across them.
    pub(super) fn tiles(
        &self,
        [low, high]: [Vec2; 2],
        side: f32,
        most: f32,
    ) -> impl Iterator<Item = (UVec2, Vec2, Vec2)> {
        let [from, to] = self.clip([low, high]).unwrap_or([low; 2]);
        let doublings = ((self.chart[1] - self.chart[0]).max_element() / most / side).log2().ceil();
        let size = (high - low) / ((high - low) / (side * doublings.max(0.0).exp2())).ceil();
        let first = ((from - low) / size).as_uvec2();
        let end = ((to - low) / size - 0.001).ceil().as_uvec2();
        let end = end.min(first.saturating_add(UVec2::splat(most as u32 * 2 + 2)));
        let numbers = (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| (x, y)));
        numbers.map(UVec2::from).map(move |tile| (tile, low + (tile.as_vec2() + 0.5) * size, size))
    }

    pub(super) fn globals(&self, frame: &Frame, quality: Quality) -> Globals {
        let (projection, grid, span) =
            (&self.projection, &*self.projection.terrain.0, self.chart[1] - self.chart[0]);
        let map_terrain = grid.map_terrain.as_ref();
        let [near, far] = GRASS_DISTANCES;
        let tuft_size = ((far - projection.camera.distance) / (far - near)).clamp(0.0, 1.0);
        let tuft_spacing = if quality == Quality::Full { 48.0 } else { 96.0 };
        let tufts = (span / tuft_spacing).ceil().min(Vec2::splat(MOST_TUFTS)) * tuft_size.ceil();
        Globals {
            clip_from_world: projection.clip_from_world,
            eye: projection.eye,
            time: frame.time,
            forward: projection.forward,
            night: frame.night.clamp(0.0, 1.0),
            up: projection.up,
            focal_length: projection.focal_length,
            bounds: frame.bounds,
            chart: [self.chart[0], span],
            size: projection.size,
            cells: quality.chart_cells().as_vec2(),
            terrain: grid.origin.extend(grid.spacing).extend(grid.repeats.into()),
            levels: self.levels.into(),
            tufts: tufts.as_uvec2(),
            tuft_spacing,
            tuft_size,
            shadow_side: quality.shadow_side() as f32,
            seen: frame.sight.is_none().into(),
            water: map_terrain.map_or(Vec3::ZERO, |map_terrain| map_terrain.water),
            cliff: map_terrain.map_or(0.0, |map_terrain| (map_terrain.swatches.len() - 1) as f32),
        }
    }
}

/// Two pairs of waves whose periods do not line up, so that it seems random.
fn shake(frame: &Frame) -> Vec2 {
    let wave = |rate: f32, phase: f32| (frame.time * rate + phase).sin();
    let swing = Vec2::new(wave(47.0, 1.0) + wave(29.0, 2.0), wave(53.0, 4.0) + wave(37.0, 0.0));
    swing / 2.0 * frame.shake.clamp(0.0, HARDEST_SHAKE)
}
