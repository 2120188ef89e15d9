//! Models: MDX, and MDL, which is the same as text.

mod emitters;
mod geometry;
mod materials;
mod tracks;

use std::path::Path;

use glam::Vec3;
use hotcast_assets::Model;
use hotcast_assets::parts::{Attachment, Billboard, Event, Ignores, Node, Parts, Sequence};
use wc3::model::mdl::Read as _;
use wc3::model::{CommonModelAccess as _, DynamicModel, scene, visit_model};

use super::{GameArt, rows};
use crate::text::Text;
use crate::{Error, Layer, Source};

/// These are checked before anything is read or set aside for them. [`Model::new`] checks the rest.
const MOST_NODES: usize = 2048;
const MOST_TEXTURES: usize = 1024;
const MOST_EVENTS: usize = 512;
/// What a file writes where it refers to nothing.
const NONE: u32 = u32::MAX;

/// Why a model cannot be used.
type Fault = String;

/// What every part of one model is read with.
struct Reader<'a> {
    art: &'a GameArt,
    path: &'a Path,
    /// The length of each global sequence.
    periods: Vec<u32>,
    is_text: bool,
}

/// Reads a model that has been spawned by so many generations of others, and all that it needs.
pub(super) fn read(source: &Source, art: &GameArt, generation: u8) -> Result<Model, Error> {
    let refuse = |cause: Fault| Error::in_file(&source.path, cause).help("export it again");
    let is_text = source.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("mdl"))
        && !source.bytes.starts_with(b"MDLX");
    let file = if is_text {
        let text = Text::decode(source, Layer::GameData)?;
        DynamicModel::decode_mdl(text.content()).map_err(|error| {
            Error::at(&text.at(error.span.start..error.span.end), error.kind.to_string())
        })?
    } else {
        DynamicModel::decode_mdx(&source.bytes, 800)
            .map_err(|error| refuse(format!("the model is damaged: {error}")))?
    };
    let reader = Reader { art, path: &source.path, periods: file.global_sequences(), is_text };
    let parts = reader.parts(&file, generation).map_err(refuse)?;
    Model::new(parts).map_err(|flaw| refuse(flaw.to_string()))
}

impl Reader<'_> {
    fn parts(&self, file: &DynamicModel, generation: u8) -> Result<Parts, Fault> {
        let (textures, events) = (file.textures(), file.event_objects());
        at_most("texture", textures.len(), MOST_TEXTURES)?;
        at_most("event", events.len(), MOST_EVENTS)?;
        let mut parts = Parts {
            sequences: file.sequences().iter().map(sequence).collect(),
            nodes: self.nodes(&visit_model!(file, |it| it.nodes()), &file.pivot_points())?,
            attachments: Vec::from_iter(file.attachments().iter().map(|it| Attachment {
                name: it.node.name.text().into(),
                node: it.node.object_id as usize,
            })),
            ..Parts::default()
        };
        self.geometry(file, &mut parts)?;
        self.materials(file, &mut parts)?;
        parts.images = textures.iter().map(|texture| self.image(texture)).collect();
        self.emitters(file, &mut parts)?;
        for event in events {
            let (node, period) = (event.node.object_id as usize, Some(event.global_sequence_id));
            let period = self.period(period.filter(|&id| id != NONE))?;
            for action in rows::event_actions(self.art, &event.node.name.text(), generation) {
                parts.events.push(Event { node, frames: event.frames().into(), period, action });
            }
        }
        Ok(parts)
    }

    /// Each node is put at its id, which is how everything refers to it.
    fn nodes(&self, nodes: &[scene::Node], pivots: &[[f32; 3]]) -> Result<Vec<Node>, Fault> {
        let ends = nodes.iter().map(|node| (node.object_id as usize).saturating_add(1));
        let count = ends.max().unwrap_or(0);
        at_most("node", count, MOST_NODES)?;
        let mut placed = vec![Node::default(); count];
        for node in nodes {
            let (id, flags) = (node.object_id as usize, node.flags);
            let billboards = [
                (flags.billboarded(), Billboard::Free),
                (flags.billboard_lock_x(), Billboard::AboutX),
                (flags.billboard_lock_y(), Billboard::AboutY),
                (flags.billboard_lock_z(), Billboard::AboutZ),
            ];
            placed[id] = Node {
                parent: (node.parent_id != NONE).then_some(node.parent_id as usize),
                pivot: pivots.get(id).copied().map_or(Vec3::ZERO, Vec3::from),
                motion: self.motion(&node.translation, &node.rotation, &node.scaling)?,
                ignores: Ignores {
                    translation: flags.dont_inherit_translation(),
                    rotation: flags.dont_inherit_rotation(),
                    scale: flags.dont_inherit_scaling(),
                },
                billboard: billboards.into_iter().find(|(is_set, _)| *is_set).map(|(_, it)| it),
            };
        }
        Ok(placed)
    }
}

fn sequence(sequence: &wc3::model::animation::Sequence) -> Sequence {
    Sequence {
        name: sequence.name.text().into(),
        span: sequence.interval.map(u32::cast_signed),
        loops: !sequence.flags.non_looping(),
        speed: sequence.move_speed,
        rarity: sequence.rarity,
    }
}

fn at_most(kind: &str, count: usize, most: usize) -> Result<(), Fault> {
    if count <= most {
        return Ok(());
    }
    Err(format!("its {kind} count is {count}, which is over the limit of {most}"))
}
