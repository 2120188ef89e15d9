//! Where a model's nodes are at one moment. Each result takes a point from where it is at rest to where
//! it is now, in the model's own space.

use glam::{Affine3A, Mat3, Mat3A, Vec3};

use super::parts::{Billboard, Ignores, Node, Parts};
use super::{InvalidModel, Moment};

/// How many ancestors a node may have.
const MOST_DEPTH: usize = 128;

/// What is worth knowing of a model's nodes before any is posed.
pub(crate) struct Skeleton {
    /// The nodes that joints depend on, parents first.
    order: Vec<usize>,
    /// Whether any of those turns to the camera.
    pub(crate) has_billboard: bool,
    /// Whether any of those follows a global sequence.
    pub(crate) follows_clock: bool,
    /// For each sequence, whether any of those moves in it.
    pub(crate) moves_in: Vec<bool>,
}

impl Skeleton {
    pub(super) fn new(parts: &Parts) -> Result<Self, InvalidModel> {
        let nodes = &parts.nodes;
        let line = |node| std::iter::successors(Some(node), |&node: &usize| nodes[node].parent);
        if let Some(node) = (0..nodes.len()).find(|&node| line(node).nth(MOST_DEPTH + 1).is_some())
        {
            let cause = format!("node {node} has parents that form a ring, or over {MOST_DEPTH}");
            return Err(InvalidModel(cause));
        }
        let mut is_needed = vec![false; nodes.len()];
        for &bone in parts.joints.iter().flatten() {
            line(bone).for_each(|node| is_needed[node] = true);
        }
        let mut order = Vec::from_iter((0..nodes.len()).filter(|&node| is_needed[node]));
        order.sort_by_cached_key(|&node| line(node).count());

        let needed = || order.iter().map(|&node| &nodes[node]);
        let moves_in = |span| needed().any(|node| node.moves_in(span));
        Ok(Self {
            has_billboard: needed().any(|node| node.billboard.is_some()),
            follows_clock: needed().any(Node::follows_clock),
            moves_in: parts.sequences.iter().map(|sequence| moves_in(sequence.span)).collect(),
            order,
        })
    }

    /// Every joint, with `nodes` as room to work in. `camera` is as for [`Parts::pose_of`].
    pub(crate) fn joints<'a>(
        &self,
        parts: &'a Parts,
        moment: &Moment,
        camera: Option<&Mat3>,
        nodes: &'a mut Vec<Affine3A>,
    ) -> impl Iterator<Item = Affine3A> + use<'a> {
        nodes.resize(parts.nodes.len().max(nodes.len()), Affine3A::IDENTITY);
        for &position in &self.order {
            let node = &parts.nodes[position];
            let parent = node.parent.map_or(Affine3A::IDENTITY, |parent| nodes[parent]);
            nodes[position] = node.pose(&parent, moment, camera);
        }
        parts.joints.iter().map(|bones| match bones[..] {
            [] => Affine3A::IDENTITY,
            [bone] => nodes[bone],
            _ => {
                let share = 1.0 / bones.len() as f32;
                bones.iter().fold(Affine3A::ZERO, |mean, &bone| Affine3A {
                    matrix3: mean.matrix3 + nodes[bone].matrix3 * share,
                    translation: mean.translation + nodes[bone].translation * share,
                })
            }
        })
    }
}

impl Parts {
    /// One node. `camera` holds the ways to the camera, to its right and up, in the model's space; without
    /// it billboards do not turn.
    pub(crate) fn pose_of(&self, node: usize, moment: &Moment, camera: Option<&Mat3>) -> Affine3A {
        let node = &self.nodes[node];
        let parent = node.parent.map(|parent| self.pose_of(parent, moment, camera));
        node.pose(&parent.unwrap_or(Affine3A::IDENTITY), moment, camera)
    }

    /// The same, with its origin moved to the node's pivot.
    pub(crate) fn place_of(&self, node: usize, moment: &Moment, camera: Option<&Mat3>) -> Affine3A {
        self.pose_of(node, moment, camera) * Affine3A::from_translation(self.nodes[node].pivot)
    }
}

impl Node {
    fn moves_in(&self, span: [i32; 2]) -> bool {
        let motion = &self.motion;
        motion.translation.within(span).len() > 1
            || motion.rotation.within(span).len() > 1
            || motion.scale.within(span).len() > 1
    }

    fn follows_clock(&self) -> bool {
        let motion = &self.motion;
        motion.translation.period.or(motion.rotation.period).or(motion.scale.period).is_some()
    }

    fn pose(&self, parent: &Affine3A, moment: &Moment, camera: Option<&Mat3>) -> Affine3A {
        let at = self.pivot + self.motion.translation.at(moment);
        let turn = Mat3A::from_quat(self.motion.rotation.at(moment));
        let scale = self.motion.scale.at(moment);
        let facing = self.billboard.zip(camera);
        let matrix3 = if self.ignores == Ignores::default() && facing.is_none() {
            parent.matrix3 * scaled(turn, scale)
        } else {
            let (parents_turn, parents_scale) = split(parent.matrix3);
            let inherited = if self.ignores.rotation { turn } else { parents_turn * turn };
            let turn = match facing {
                None => inherited,
                Some((Billboard::Free, &camera)) => Mat3A::from(camera) * turn,
                Some((billboard, camera)) => swivelled(inherited, billboard, camera.x_axis),
            };
            scaled(turn, if self.ignores.scale { scale } else { parents_scale * scale })
        };
        let at = if self.ignores.translation { at } else { parent.transform_point3(at) };
        Affine3A { matrix3, translation: (at - matrix3 * self.pivot).into() }
    }
}

fn scaled(turn: Mat3A, scale: Vec3) -> Mat3A {
    Mat3A::from_cols(turn.x_axis * scale.x, turn.y_axis * scale.y, turn.z_axis * scale.z)
}

/// A matrix's rotation and scale.
fn split(matrix: Mat3A) -> (Mat3A, Vec3) {
    let [x, y, z] = [0, 1, 2].map(|axis| matrix.col(axis));
    let unit = |axis: usize| matrix.col(axis).normalize_or(Mat3A::IDENTITY.col(axis));
    (Mat3A::from_cols(unit(0), unit(1), unit(2)), Vec3::new(x.length(), y.length(), z.length()))
}

/// Turns about one axis, to face as nearly as it can `towards` the camera.
fn swivelled(turn: Mat3A, billboard: Billboard, towards: Vec3) -> Mat3A {
    let Mat3 { x_axis: x, y_axis: y, z_axis: z } = turn.into();
    let facing = |axis, otherwise| towards.reject_from_normalized(axis).normalize_or(otherwise);
    let [x, y, z] = match billboard {
        Billboard::AboutX => [x, facing(x, z).cross(x), facing(x, z)],
        Billboard::AboutY => [facing(y, x), y, facing(y, x).cross(y)],
        Billboard::AboutZ | Billboard::Free => [facing(z, x), z.cross(facing(z, x)), z],
    };
    Mat3::from_cols(x, y, z).into()
}
