//! Every mesh. Figures are seen from above and afar, so heads, shoulders and weapons are large, and the
//! team's colour is on top.

pub(super) mod buildings;
pub(super) mod creatures;
pub(super) mod folk;
mod palette;
mod props;
pub(super) mod scenery;

use std::ops::Range;

use serde::Deserialize;

use super::Model;
use super::mesh_builder::{MeshBuilder, Vertex};

/// A mesh that a layer's particles can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Prop {
    Rock,
    Crystal,
    Spike,
    Arrow,
    Hammer,
    Shield,
    Chest,
    Coin,
}

impl Prop {
    pub(crate) const ALL: [Self; 8] = {
        use Prop::*;
        [Rock, Crystal, Spike, Arrow, Hammer, Shield, Chest, Coin]
    };

    fn builder(self) -> fn(&mut MeshBuilder) {
        match self {
            Self::Rock => props::rock,
            Self::Crystal => props::crystal,
            Self::Spike => props::spike,
            Self::Arrow => props::arrow,
            Self::Hammer => props::hammer,
            Self::Shield => props::shield,
            Self::Chest => props::chest,
            Self::Coin => props::coin,
        }
    }
}

/// All the meshes, and which of the indices each has.
#[derive(Debug)]
pub(crate) struct Meshes {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) indices: Vec<u32>,
    pub(crate) models: Vec<Range<u32>>,
    pub(crate) props: Vec<Range<u32>>,
}

impl Meshes {
    pub(crate) fn builder() -> Self {
        let mut builder = MeshBuilder::default();
        let models = Model::ALL.iter().map(|model| builder.mesh(model.design().builder)).collect();
        let props = Prop::ALL.iter().map(|prop| builder.mesh(prop.builder())).collect();
        Self { vertices: builder.vertices, indices: builder.indices, models, props }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_model_is_small_enough_for_a_software_adapter() {
        for (model, mesh) in Model::ALL.iter().zip(Meshes::builder().models) {
            let triangles = if *model == Model::Unseen { 0..=0 } else { 20..=400 };
            assert!(triangles.contains(&(mesh.len() / 3)), "{model:?} has {}", mesh.len() / 3);
        }
    }
}
