//! A ribbon's lengths, each joining where its node was at two ticks of a clock.

use glam::{Mat3, Vec2, Vec3, Vec4};
use smallvec::SmallVec;

use super::body::FAINT;
use super::{Canvas, Quad};
use crate::ModelInstance;
use crate::model::Moment;
use crate::model::parts::Ribbon;

/// How many lengths one ribbon has. A finer one is coarsened.
const MOST_LENGTHS: f32 = 256.0;

/// Where the ribbon was laid at one time.
#[derive(Clone, Copy)]
struct Edge {
    ends: [Vec3; 2],
    /// Its share of its life, from 0 to 1.
    lived: f32,
}

impl Canvas {
    pub(super) fn ribbon(&mut self, instance: &ModelInstance<'_>, ribbon: &Ribbon, camera: &Mat3) {
        let playback = &instance.playback;
        let ticks = f64::from(ribbon.rate.min(MOST_LENGTHS / ribbon.life));
        if ribbon.life <= 0.0 || ticks <= 0.0 {
            return;
        }
        // From old to new, with `None` where it was not being laid.
        let (mut edges, mut latest) = (SmallVec::<[Option<Edge>; 64]>::new(), None);
        let (oldest, lead) = (playback.now - f64::from(ribbon.life), playback.clock - playback.now);
        for run in playback.runs(ribbon.life) {
            let window = [run.from.max(oldest), run.until.min(playback.now)];
            latest = Some(playback.moment(&run, window[1]));
            if ribbon.visibility.values_in(run.span).all(|visibility| visibility <= 0.0) {
                edges.push(None);
                continue;
            }
            let [first, last] = window.map(|time| ((time + lead) * ticks).floor() as i64);
            let between = (first..last).map(|tick| (tick + 1) as f64 / ticks - lead);
            for time in [window[0]].into_iter().chain(between).chain([window[1]]) {
                if !self.spend_effort() {
                    return;
                }
                edges.push(edge(instance, ribbon, time, &playback.moment(&run, time), camera));
            }
        }
        if let Some(moment) = latest {
            self.paint_ribbon(instance, ribbon, &edges, &moment);
        }
    }

    /// All of it has the colours and picture of the latest `moment`.
    fn paint_ribbon(
        &mut self,
        instance: &ModelInstance<'_>,
        ribbon: &Ribbon,
        edges: &[Option<Edge>],
        moment: &Moment,
    ) {
        let material = &instance.model.parts.materials[ribbon.material];
        let color = ribbon.color.at(moment).extend(ribbon.alpha.at(moment) * instance.tint.w);
        let [left, top, right, bottom] = ribbon.sheet.bounds(ribbon.cell.at(moment));
        for layer in &material.layers {
            let ((mut paint, own_color, scroll), first) =
                (layer.at(instance, moment), self.quads.len());
            let color: Vec4 = color * own_color;
            let corner = |edge: &Edge, v| {
                scroll.transform_point2(Vec2::new(left + (right - left) * edge.lived, v))
            };
            for pair in edges.windows(2).filter(|_| color.w >= FAINT) {
                if let [Some(old), Some(new)] = pair
                    && old.ends != new.ends
                {
                    let (from, to) = (corner(new, top), corner(old, bottom));
                    let corners = [new.ends[0], new.ends[1], old.ends[1], old.ends[0]];
                    self.add_quad(Quad::new(corners, [from.x, from.y, to.x, to.y], color));
                }
            }
            paint.two_sided = true;
            self.close_batch(
                first,
                paint,
                material.priority,
                instance.placement.translation.into(),
            );
        }
    }
}

fn edge(
    instance: &ModelInstance<'_>,
    ribbon: &Ribbon,
    time: f64,
    at: &Moment,
    camera: &Mat3,
) -> Option<Edge> {
    (ribbon.visibility.at(at) > 0.0).then(|| {
        let age = (instance.playback.now - time) as f32;
        let own = instance.model.parts.place_of(ribbon.node, at, Some(camera));
        let place = instance.placement_at(time) * own;
        let fallen = Vec3::Z * ribbon.gravity * age * age / 2.0;
        let heights = [ribbon.heights[0].at(at), -ribbon.heights[1].at(at)];
        let ends = heights.map(|height| place.transform_point3(Vec3::Y * height) - fallen);
        Edge { ends, lived: age / ribbon.life }
    })
}
