//! How much room and time a model takes up. Files state their bounds, but often wrongly.

use glam::{Affine3A, Vec3, Vec3Swizzles};

use super::Skeleton;
use super::parts::{Emitter, EventAction, Geoset, Parts, Sequence};

/// How far through each sequence it is measured.
const SAMPLES: [f64; 4] = [0.0, 0.33, 0.67, 1.0];
/// Artists hide things by sending them far away, which should not keep a model in view.
const MOST_REACH: f32 = 4096.0;

#[derive(Default)]
pub(super) struct Extent {
    pub(super) height: f32,
    pub(super) radius: f32,
    pub(super) reach: f32,
    pub(super) lingers: f32,
    /// How many generations of models it spawns.
    pub(super) generations: u8,
}

impl Extent {
    pub(super) fn new(parts: &Parts, skeleton: &Skeleton, standing: &Sequence) -> Self {
        let mut extent = Self::default();
        for at in body(parts, skeleton, standing) {
            extent.height = extent.height.max(at.z);
            extent.radius = extent.radius.max(at.xy().length());
        }

        // How far beyond each node, and how long after the sequence's end, something shows.
        let mut beyond = Vec::new();
        for emitter in &parts.emitters {
            beyond.push((emitter.node, emitter.throw(), emitter.look.life));
        }
        for ribbon in &parts.ribbons {
            let height = ribbon.heights[0].extreme().max(ribbon.heights[1].extreme());
            beyond.push((ribbon.node, height, ribbon.life));
        }
        for event in &parts.events {
            match &event.action {
                EventAction::Sound(_) => beyond.push((event.node, 0.0, 1.0)),
                EventAction::Splat(it) => beyond.push((event.node, it.radius * 1.5, it.life())),
                EventAction::Spawn(child) => {
                    extent.generations = extent.generations.max(child.extent.generations + 1);
                    beyond.push((event.node, child.reach(), child.lingers()));
                }
            }
        }
        let longest = parts.sequences.iter().map(Sequence::seconds).fold(0.0, f64::max);
        extent.lingers = longest as f32 + beyond.iter().map(|it| it.2).fold(0.0, f32::max);

        let (balls, mut nodes) = (balls(parts), Vec::new());
        for (sequence, share) in parts.sequences.iter().flat_map(|it| SAMPLES.map(|at| (it, at))) {
            let moment = sequence.moment(sequence.seconds() * share, share);
            let joints = skeleton.joints(parts, &moment, None, &mut nodes).zip(&balls);
            let of_body = joints.map(|(joint, &(at, radius))| furthest(&joint, at, radius));
            let of_rest = beyond.iter().map(|&(node, radius, _)| {
                furthest(&parts.place_of(node, &moment, None), Vec3::ZERO, radius)
            });
            extent.reach = of_body.chain(of_rest).fold(extent.reach, f32::max).min(MOST_REACH);
        }
        extent
    }
}

/// The vertices of the solid geosets that show as it starts to stand, or else of all that show.
fn body(parts: &Parts, skeleton: &Skeleton, standing: &Sequence) -> impl Iterator<Item = Vec3> {
    let moment = standing.moment(0.0, 0.0);
    let joints = Vec::from_iter(skeleton.joints(parts, &moment, None, &mut Vec::new()));
    let shows = move |geoset: &Geoset, only_solid: bool| {
        let mut layers = parts.materials[geoset.material].layers.iter();
        geoset.alpha.at(&moment) > 0.0
            && layers.any(|it| it.alpha.at(&moment) > 0.0 && (it.blend.is_solid() || !only_solid))
    };
    let only_solid = parts.geosets.iter().any(|geoset| shows(geoset, true));
    let shown = parts.geosets.iter().filter(move |geoset| shows(geoset, only_solid));
    shown.flat_map(|geoset| geoset.indices.clone()).map(move |index| {
        let vertex = &parts.vertices[parts.indices[index as usize] as usize];
        joints[usize::from(vertex.joints[0])].transform_point3(vertex.position.into())
    })
}

/// For each joint, a ball that holds the vertices which chiefly follow it.
fn balls(parts: &Parts) -> Vec<(Vec3, f32)> {
    let mut boxes = vec![None; parts.joints.len()];
    for vertex in &parts.vertices {
        let at = Vec3::from(vertex.position);
        let (low, high) = boxes[usize::from(vertex.joints[0])].get_or_insert((at, at));
        (*low, *high) = (low.min(at), high.max(at));
    }
    let ball = |(low, high): (Vec3, Vec3)| (low.midpoint(high), low.distance(high) / 2.0);
    boxes.into_iter().map(|bounds| bounds.map(ball).unwrap_or_default()).collect()
}

/// How far from the origin a ball reaches once it is moved.
fn furthest(moved: &Affine3A, centre: Vec3, radius: f32) -> f32 {
    let scale = (0..3).map(|axis| moved.matrix3.col(axis).length()).fold(0.0, f32::max);
    moved.transform_point3(centre).length() + radius * scale
}

impl Emitter {
    /// How far from it a particle can show.
    fn throw(&self) -> f32 {
        let life = self.look.life;
        let speed = self.speed.extreme() * (1.0 + self.variation.extreme());
        (speed + self.gravity.extreme() * life / 2.0) * life
            + self.area[0].extreme().hypot(self.area[1].extreme()) / 2.0
            + self.look.sizes.into_iter().fold(0.0, f32::max)
    }
}
