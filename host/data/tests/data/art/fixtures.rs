//! Making models, and playing them.

use std::sync::{Arc, LazyLock};

use glam::{Affine3A, Mat4, Vec3};
use hotcast_assets::{AssetSource, Canvas, MeshDraw, Model, ModelInstance, Quad, View};
use hotcast_data::art::GameArt;
use hotcast_data::{Lookup, Source};
use hotcast_frame::{AnimationState, Art, Effect, Figure, Frame, Id, Pose};
use wc3::model::DynamicModel;
use wc3::model::mdl::Read as _;

use super::folder;

pub(super) const STAND: &str = r#"Sequences 1 { Anim "Stand" { Interval { 0, 1000 }, } }"#;

/// The files of [`folder`] with its models in binary, and others over them.
pub(super) fn art(others: &[(&str, &[u8])]) -> GameArt {
    static OWN: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
        let binary = |(name, bytes): (&str, Vec<u8>)| match name.strip_suffix(".mdl") {
            Some(stem) => (format!("{stem}.mdx"), mdx(str::from_utf8(&bytes).unwrap())),
            None => (name.to_owned(), bytes),
        };
        folder::files().into_iter().map(binary).collect()
    });
    let own = OWN.iter().cloned();
    let files = own.chain(others.iter().map(|&(name, bytes)| (name.into(), bytes.into())));
    let files = files.map(|(name, bytes)| (name.clone(), Source::new(name, bytes)));
    GameArt::new(Arc::new(Lookup::default().with_bundled(files)))
}

pub(super) fn mdx(text: &str) -> Vec<u8> {
    let model = DynamicModel::decode_mdl(text);
    model.unwrap_or_else(|error| panic!("{}", error.diagnostic(text))).encode_mdx().unwrap()
}

/// A whole model's text, from what follows its heading.
pub(super) fn text(blocks: &str) -> String {
    format!("Version {{ FormatVersion 800, }} Model \"Test\" {{ }}\n{blocks}")
}

/// A model that needs no warning.
pub(super) fn model(blocks: &str) -> Arc<Model> {
    let art = art(&[("test.mdl", text(blocks).as_bytes())]);
    let model = art.model("test", None);
    assert_eq!(art.take_warnings(), [""; 0]);
    model.unwrap()
}

/// A triangle with a corner at (10, 0, 0), which follows the mean of some bones.
pub(super) fn triangle(bones: &str, material: u32) -> String {
    let count = bones.split(',').count();
    format!(
        "Geoset {{ Vertices 3 {{ {{ 10, 0, 0 }}, {{ 0, 10, 0 }}, {{ 0, 0, 10 }}, }}
            Normals 3 {{ {{ 0, 0, 1 }}, {{ 0, 0, 1 }}, {{ 0, 0, 1 }}, }}
            TVertices 3 {{ {{ 0, 0 }}, {{ 1, 0 }}, {{ 0, 1 }}, }} VertexGroup {{ 0, 0, 0, }}
            Faces 1 3 {{ Triangles {{ {{ 0, 1, 2 }}, }} }} Groups 1 {count} {{ Matrices {{ {bones} }}, }}
            MaterialID {material}, SelectionGroup 0, }}"
    )
}

/// A lasting effect at the origin, which may have ended at some age.
pub(super) fn effect(age: f32, ended: Option<f32>) -> Effect {
    Effect { id: Id(7), age, ending: ended.map(|ended| age - ended), ..Effect::default() }
}

pub(super) fn lasting(model: &Arc<Model>, age: f32) -> ModelInstance<'_> {
    ModelInstance::effect(model, &effect(age, None), Affine3A::IDENTITY)
}

/// A frame with one figure at the origin, whose model is the first art.
pub(super) fn posed(pose: Pose, time: f32) -> Frame {
    let animation = AnimationState { time, ..AnimationState::default() };
    let figure =
        Figure { model: Some(Art(0)), pose, pose_time: time, animation, ..Figure::default() };
    Frame {
        time: 100.0 + time,
        art: vec![folder::GOLEM.into()],
        units: vec![figure],
        ..Frame::default()
    }
}

pub(super) fn figure<'a>(model: &'a Arc<Model>, frame: &Frame) -> ModelInstance<'a> {
    ModelInstance::figure(model, frame, &frame.units[0], frame.units[0].at)
}

/// From the south, on the level.
pub(super) fn picture(instances: &[ModelInstance<'_>]) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.begin(View::default());
    instances.iter().for_each(|instance| canvas.draw(instance));
    canvas.finish();
    canvas
}

/// Where a draw puts one of its model's vertices, as a vertex shader would.
pub(super) fn skinned(canvas: &Canvas, draw: &MeshDraw, vertex: usize) -> Vec3 {
    let vertex = draw.model.vertices()[vertex];
    let pulls = vertex.joints.into_iter().zip(vertex.weights).map(|(joint, weight)| {
        let [x, y, z] = canvas.joints()[draw.first_joint as usize + usize::from(joint)].0;
        let matrix = Mat4::from_cols_array_2d(&[x, y, z, [0.0, 0.0, 0.0, 1.0]]).transpose();
        matrix.transform_point3(vertex.position.into()) * f32::from(weight) / 255.0
    });
    draw.placement.transform_point3(pulls.sum())
}

pub(super) fn centre(quad: &Quad) -> Vec3 {
    quad.corners.into_iter().map(Vec3::from).sum::<Vec3>() / 4.0
}

#[track_caller]
pub(super) fn assert_near<const N: usize>(found: impl Into<[f32; N]>, expected: [f32; N]) {
    let found = found.into();
    let is_near = found.iter().zip(expected).all(|(found, it)| (found - it).abs() < 0.02);
    assert!(is_near, "{found:?} is not {expected:?}");
}
