//! An instance's geosets.

use std::sync::Arc;

use glam::{Affine2, EulerRot, Mat3, Vec2, Vec4};

use super::{Canvas, Joint, MeshDraw, Order};
use crate::model::Moment;
use crate::model::parts::{Layer, Motion};
use crate::{ModelInstance, Paint};

/// An opacity that would not change a pixel.
pub(super) const FAINT: f32 = 0.5 / 255.0;

impl Canvas {
    pub(super) fn body(&mut self, instance: &ModelInstance<'_>, camera: &Mat3) {
        let Some((run, moment)) = instance.playback.present() else { return };
        let (model, mut posed) = (instance.model, None);
        for (number, geoset) in (0..).zip(&model.parts.geosets) {
            let color = geoset.color.at(&moment).extend(geoset.alpha.at(&moment)) * instance.tint;
            if color.w < FAINT {
                continue;
            }
            let (material, mut is_solid) = (&model.parts.materials[geoset.material], None);
            for (depth, layer) in (0..).zip(&material.layers) {
                let (paint, own_color, uv) = layer.at(instance, &moment);
                let color = (color * own_color).clamp(Vec4::ZERO, Vec4::ONE);
                if color.w < FAINT || self.meshes.len() == Self::MOST_MESHES {
                    continue;
                }
                let pose = || self.pose(instance, run.sequence, &moment, camera);
                let Some(first_joint) = *posed.get_or_insert_with(pose) else { return };
                // The bottom layer decides whether the geoset can be seen through.
                let turn = self.meshes.len();
                let order = if *is_solid.get_or_insert(paint.depth_write && color.w > 1.0 - FAINT) {
                    let (model, turn) = (model.id(), turn as u32);
                    Order::Solid { model, geoset: number, layer: depth, turn }
                } else {
                    self.clear_order(material.priority, instance.placement.translation.into(), turn)
                };
                self.meshes.push(MeshDraw {
                    model: Arc::clone(model),
                    indices: geoset.indices.clone(),
                    first_joint,
                    placement: instance.placement,
                    paint,
                    color,
                    uv,
                    order,
                });
            }
        }
    }

    /// The first joint of an instance's pose, unless there is no room for it.
    fn pose(
        &mut self,
        instance: &ModelInstance<'_>,
        sequence: usize,
        at: &Moment,
        camera: &Mat3,
    ) -> Option<u32> {
        let (parts, skeleton) = (&instance.model.parts, &instance.model.skeleton);
        let times = [(skeleton.moves_in[sequence], at.frame), (skeleton.follows_clock, at.clock)];
        let times = times.map(|(matters, time)| if matters { time.to_bits() } else { 0 });
        let key = (!skeleton.has_billboard).then_some((instance.model.id(), sequence, times));
        if let Some(&first) = key.and_then(|key| self.poses.get(&key)) {
            return Some(first);
        }
        if self.joints.len() + parts.joints.len() > Self::MOST_JOINTS {
            return None;
        }
        let first = self.joints.len() as u32;
        let joints = skeleton.joints(parts, at, Some(camera), &mut self.nodes);
        self.joints.extend(joints.map(Joint::from));
        self.poses.extend(key.map(|key| (key, first)));
        Some(first)
    }
}

impl Layer {
    /// Its paint, its colour, and how its picture has moved.
    pub(super) fn at(
        &self,
        instance: &ModelInstance<'_>,
        moment: &Moment,
    ) -> (Paint, Vec4, Affine2) {
        let parts = &instance.model.parts;
        let Self { lit, two_sided, depth_test, depth_write, .. } = *self;
        let image = &parts.images[self.image.at(moment) as usize];
        let (paint, color) = image.paint(self.blend, Some(instance));
        let uv = self.scroll.map_or(Affine2::IDENTITY, |it| scrolled(&parts.scrolls[it], moment));
        let paint = Paint { lit, two_sided, depth_test, depth_write, ..paint };
        (paint, color.with_w(self.alpha.at(moment)), uv)
    }
}

/// A picture is moved, and then turned and scaled about its middle.
fn scrolled(motion: &Motion, moment: &Moment) -> Affine2 {
    let middle = Vec2::splat(0.5);
    let (angle, ..) = motion.rotation.at(moment).to_euler(EulerRot::ZYX);
    Affine2::from_translation(middle)
        * Affine2::from_scale(motion.scale.at(moment).truncate())
        * Affine2::from_angle(angle)
        * Affine2::from_translation(motion.translation.at(moment).truncate() - middle)
}
