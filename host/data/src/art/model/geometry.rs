//! Geosets, and the bones that their vertices follow.

use std::collections::HashMap;

use glam::Vec3;
use hotcast_assets::Vertex;
use hotcast_assets::parts::{Geoset, Parts};
use wc3::model::geometry::{self as file, SkinWeights};
use wc3::model::{CommonModelAccess as _, DynamicModel, ModelVersion, visit_model};

use super::tracks::blue_first;
use super::{Fault, Reader, at_most};

const TRIANGLES: u32 = 4;
const MOST_JOINTS: usize = 4096;
/// The weights of a vertex that follows one joint.
const WHOLLY: [u8; 4] = [u8::MAX, 0, 0, 0];

/// What is needed of a geoset, in any version of the format.
struct FileGeoset<'a> {
    positions: &'a [[f32; 3]],
    normals: &'a [[f32; 3]],
    uvs: &'a [[f32; 2]],
    primitives: &'a [u32],
    indices: &'a [u16],
    /// For each vertex, the group of bones whose mean it follows.
    groups: &'a [u8],
    group_sizes: &'a [u32],
    /// The bones of all the groups, one after another.
    bones: &'a [u32],
    /// In place of groups, up to four weighted positions in `bones`.
    skin: Option<&'a [SkinWeights]>,
    material: u32,
    is_finest: bool,
}

impl<'a> FileGeoset<'a> {
    fn of<V: ModelVersion>(geoset: &'a file::Geoset<V>) -> Self {
        Self {
            positions: geoset.vertices(),
            normals: geoset.normals(),
            uvs: geoset.uv_sets().first().map_or(&[], Vec::as_slice),
            primitives: geoset.primitive_types(),
            indices: geoset.face_indices(),
            groups: geoset.vertex_groups(),
            group_sizes: geoset.matrix_group_sizes(),
            bones: geoset.matrix_indices(),
            skin: geoset.try_skin_weights().ok().flatten().filter(|skin| !skin.is_empty()),
            material: geoset.material_id,
            // Classic models saved in a later version have a level of -1.
            is_finest: geoset.try_level_of_detail().map_or(true, |level| level.cast_signed() <= 0),
        }
    }
}

/// Numbers each distinct group of bones.
#[derive(Default)]
struct Joints<'a>(HashMap<&'a [u32], u16>);

impl<'a> Joints<'a> {
    fn of(&mut self, bones: &'a [u32], parts: &mut Parts) -> Result<u16, Fault> {
        at_most("joint", parts.joints.len(), MOST_JOINTS)?;
        Ok(*self.0.entry(bones).or_insert_with(|| {
            parts.joints.push(bones.iter().map(|&bone| bone as usize).collect());
            parts.joints.len() as u16 - 1
        }))
    }
}

impl Reader<'_> {
    pub(super) fn geometry(&self, file: &DynamicModel, parts: &mut Parts) -> Result<(), Fault> {
        visit_model!(file, |model| {
            let geosets = model.geosets();
            self.geosets(&Vec::from_iter(geosets.iter().map(FileGeoset::of)), file, parts)
        })
    }

    fn geosets(
        &self,
        pieces: &[FileGeoset<'_>],
        file: &DynamicModel,
        parts: &mut Parts,
    ) -> Result<(), Fault> {
        let animations = file.geoset_animations();
        let animations = HashMap::<_, _>::from_iter(animations.iter().map(|it| (it.geoset_id, it)));
        let mut joints = Joints::default();
        for (number, piece) in (0..).zip(pieces).filter(|(_, piece)| piece.is_finest) {
            let start = parts.indices.len() as u32;
            add(piece, &mut joints, parts).map_err(|fault| format!("geoset {number}: {fault}"))?;
            let (mut color, mut alpha) = (Vec3::ONE.into(), 1.0.into());
            if let Some(animation) = animations.get(&number) {
                alpha = self.number(&animation.alpha, 1.0)?;
                if animation.flags.color() || animation.color.track().is_some() {
                    color = self.color(&animation.color, blue_first)?;
                }
            }
            let (indices, material) = (start..parts.indices.len() as u32, piece.material as usize);
            parts.geosets.push(Geoset { indices, material, color, alpha });
        }
        Ok(())
    }
}

fn add<'a>(
    piece: &FileGeoset<'a>,
    joints: &mut Joints<'a>,
    parts: &mut Parts,
) -> Result<(), Fault> {
    let (first, count) = (parts.vertices.len() as u32, piece.positions.len());
    if piece.primitives.iter().any(|&it| it != TRIANGLES) || !piece.indices.len().is_multiple_of(3)
    {
        return Err("it is not made of triangles".into());
    }
    if let Some(index) = piece.indices.iter().find(|&&index| usize::from(index) >= count) {
        return Err(format!("a triangle refers to vertex {index}, but it has only {count}"));
    }
    parts.indices.extend(piece.indices.iter().map(|&index| first + u32::from(index)));

    // A vertex names its group in one byte.
    let (mut groups, mut bones) = (Vec::new(), piece.bones);
    for &size in piece.group_sizes.iter().take(if piece.skin.is_some() { 0 } else { 256 }) {
        let split = bones.split_at_checked(size as usize);
        let (group, rest) = split.ok_or("its groups need more bones than it lists")?;
        groups.push(joints.of(group, parts)?);
        bones = rest;
    }
    for (number, &position) in piece.positions.iter().enumerate() {
        let weighted = piece.skin.and_then(|skin| skin.get(number));
        let group = piece.groups.get(number).and_then(|&group| groups.get(usize::from(group)));
        let (joints, weights) = match (weighted.filter(|it| it.weights != [0; 4]), group) {
            (Some(weighted), _) => skinned(weighted, piece.bones, joints, parts)?,
            (None, Some(&joint)) => ([joint; 4], WHOLLY),
            (None, None) => ([joints.of(&[], parts)?; 4], WHOLLY),
        };
        // Editors leave NaN in the normals and picture places of slivers, and the game draws them.
        let normal =
            piece.normals.get(number).map_or(Vec3::Z, |&it| Vec3::from(it).normalize_or(Vec3::Z));
        let uv = piece.uvs.get(number).copied().unwrap_or_default();
        let uv = uv.map(|place| if place.is_finite() { place } else { 0.0 });
        parts.vertices.push(Vertex { position, normal: normal.into(), uv, joints, weights });
    }
    Ok(())
}

/// The joints of a vertex that has weights, heaviest first, with those made to come to 255.
fn skinned<'a>(
    weighted: &SkinWeights,
    bones: &'a [u32],
    joints: &mut Joints<'a>,
    parts: &mut Parts,
) -> Result<([u16; 4], [u8; 4]), Fault> {
    let total: u32 = weighted.weights.into_iter().map(u32::from).sum();
    let mut slots = [0, 1, 2, 3];
    slots.sort_by_key(|&slot| u8::MAX - weighted.weights[slot]);
    let mut weights = slots.map(|slot| (u32::from(weighted.weights[slot]) * 255 / total) as u8);
    weights[0] += u8::MAX - weights.iter().sum::<u8>();
    let mut followed = [0; 4];
    for (joint, slot) in followed.iter_mut().zip(slots).filter(|(_, it)| weighted.weights[*it] > 0)
    {
        let bone = usize::from(weighted.bone_indices[slot]);
        let lacking = || format!("a vertex refers to bone {bone}, but it has only {}", bones.len());
        *joint = joints.of(bones.get(bone..=bone).ok_or_else(lacking)?, parts)?;
    }
    Ok((followed, weights))
}
