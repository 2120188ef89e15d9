//! Units, structures and destructables: which mesh each has, and how large it is.

mod attachment;
mod cast;
mod meshes;
mod model;
mod roster;
mod sculpt;

use hotcast_frame::{Figure, Pose};

pub(crate) use self::attachment::Attachment;
pub(crate) use self::cast::Cast;
pub(crate) use self::meshes::{Meshes, Prop};
pub(crate) use self::model::{Build, Model, Stature};
pub(crate) use self::roster::Roster;
pub(crate) use self::sculpt::Vertex;

pub(crate) fn is_alive(figure: &Figure) -> bool {
    !matches!(figure.pose, Pose::Death | Pose::Decay)
}
