//! From instances to the lists that a renderer draws. `docs/reference/models.md` states the limits to users.

mod body;
mod lists;
mod marks;
mod particles;
mod ribbons;
mod weather;

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Affine3A, Mat3, Vec3, Vec4};

pub use lists::{Batch, Decal, Joint, MeshDraw, Quad, View};

use crate::model::parts::{Image, ImageSource};
use crate::{AssetId, Blend, ModelInstance, Paint, Texture};
use lists::Order;

/// How many instances, events, particles and lengths of ribbon one picture looks at, drawn or not.
const MOST_EFFORT: usize = 1 << 20;

/// The models in one picture. It keeps its memory from one picture to the next, and leaves out whatever
/// does not fit its limits.
#[derive(Debug, Default)]
pub struct Canvas {
    view: View,
    joints: Vec<Joint>,
    meshes: Vec<MeshDraw>,
    quads: Vec<Quad>,
    batches: Vec<Batch>,
    decals: Vec<Decal>,
    effort: usize,
    /// The first joint of each pose so far, by its model, sequence, frame and clock.
    poses: HashMap<(AssetId, usize, [u64; 2]), u32>,
    nodes: Vec<Affine3A>,
}

impl Canvas {
    /// The most [`joints`](Self::joints) in a picture.
    pub const MOST_JOINTS: usize = 1 << 16;
    /// The most [`meshes`](Self::meshes).
    pub const MOST_MESHES: usize = 1 << 16;
    /// The most [`quads`](Self::quads).
    pub const MOST_QUADS: usize = 1 << 17;
    /// The most [`batches`](Self::batches).
    pub const MOST_BATCHES: usize = 1 << 13;
    /// The most [`decals`](Self::decals).
    pub const MOST_DECALS: usize = 1 << 12;

    /// Starts a picture.
    pub fn begin(&mut self, view: View) {
        (self.view, self.effort) = (view, 0);
        self.joints.clear();
        self.meshes.clear();
        self.quads.clear();
        self.batches.clear();
        self.decals.clear();
        self.poses.clear();
    }

    /// Adds an instance's body, particles, ribbons, splats and spawned models.
    pub fn draw(&mut self, instance: &ModelInstance<'_>) {
        let parts = &instance.model.parts;
        // From the world's axes to the model's, which undoes its turn but not its scale.
        let axes = [0, 1, 2].map(|axis| instance.placement.matrix3.col(axis).normalize_or_zero());
        let inwards = Mat3::from_cols(axes[0].into(), axes[1].into(), axes[2].into()).transpose();
        let View { right, up, .. } = self.view;
        let camera = inwards * Mat3::from_cols(right.cross(up), right, up);

        self.body(instance, &camera);
        for emitter in parts.emitters.iter().enumerate() {
            self.particles(instance, emitter, &camera);
        }
        for ribbon in &parts.ribbons {
            self.ribbon(instance, ribbon, &camera);
        }
        self.marks(instance);
    }

    /// Puts the lists in the order to draw them in.
    pub fn finish(&mut self) {
        self.meshes.sort_unstable_by_key(|draw| draw.order);
        self.batches.sort_unstable_by_key(|batch| batch.order);
    }

    /// The poses of [`meshes`](Self::meshes). Instances in the same pose share one.
    pub fn joints(&self) -> &[Joint] {
        &self.joints
    }

    /// Opaque geosets come first, sorted so that equal ones can be instanced. Transparent ones follow, by
    /// priority and from far to near. A geoset's layers lie in the same plane.
    pub fn meshes(&self) -> &[MeshDraw] {
        &self.meshes
    }

    /// The quads of [`batches`](Self::batches).
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// Particles, ribbons and weather, by priority and from far to near.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// Splats and footprints.
    pub fn decals(&self) -> &[Decal] {
        &self.decals
    }

    /// Counts one more thing as examined. Returns whether the picture is still within its budget.
    fn spend_effort(&mut self) -> bool {
        self.effort += 1;
        self.effort <= MOST_EFFORT
    }

    fn add_quad(&mut self, quad: Quad) {
        if self.quads.len() < Self::MOST_QUADS {
            self.quads.push(quad);
        }
    }

    /// Makes a batch of the quads from `first` on, which are about `at`.
    fn close_batch(&mut self, first: usize, paint: Paint, priority: i32, at: Vec3) {
        if self.batches.len() == Self::MOST_BATCHES {
            self.quads.truncate(first);
        }
        if first < self.quads.len() {
            let order = self.clear_order(priority, at, self.batches.len());
            self.batches.push(Batch { paint, quads: first as u32..self.quads.len() as u32, order });
        }
    }

    fn clear_order(&self, priority: i32, at: Vec3, turn: usize) -> Order {
        Order::Clear { priority, nearness: -self.view.eye.distance(at) as i32, turn: turn as u32 }
    }
}

impl Image {
    /// A sprite's paint, and the colour that multiplies it. There is no `instance` for weather.
    fn paint(&self, blend: Blend, instance: Option<&ModelInstance<'_>>) -> (Paint, Vec4) {
        let team =
            instance.map_or(Vec3::ONE, |instance| Vec3::from(instance.team.map(f32::from)) / 255.0);
        let (texture, color) = match &self.source {
            ImageSource::File(file) => (file.as_ref(), Vec3::ONE),
            ImageSource::Replaceable(usual) => {
                (instance.and_then(|instance| instance.skin).or(usual.as_ref()), Vec3::ONE)
            }
            ImageSource::Team => (Some(Texture::white()), team),
            ImageSource::TeamGlow => (Some(Texture::glow()), team),
        };
        let (texture, blend) = match (texture, blend) {
            (Some(texture), _) => (texture, blend),
            (None, Blend::Opaque | Blend::Cutout) => (Texture::grey(), blend),
            (None, Blend::Add) => (Texture::dot(), blend),
            (None, _) => (Texture::dot(), Blend::Alpha),
        };
        (Paint { wrap: self.wrap, ..Paint::sprite(Arc::clone(texture), blend) }, color.extend(1.0))
    }
}
