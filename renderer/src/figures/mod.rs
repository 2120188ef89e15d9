//! Units, structures and destructables: which mesh each has, and how large it is.

mod attachment;
mod figure_index;
mod figure_models;
mod mesh_builder;
mod meshes;
mod model;

use hotcast_frame::{Figure, Pose};

pub(crate) use self::attachment::Attachment;
pub(crate) use self::figure_index::FigureIndex;
pub(crate) use self::figure_models::FigureModels;
pub(crate) use self::mesh_builder::Vertex;
pub(crate) use self::meshes::{Meshes, Prop};
pub(crate) use self::model::{Build, FigureMetrics, Model};

pub(crate) fn is_alive(figure: &Figure) -> bool {
    !matches!(figure.pose, Pose::Death | Pose::Decay)
}
