//! A model that is known to be whole.

mod check;
mod emitters;
mod events;
mod extent;
pub mod parts;
mod skeleton;
mod track;

use std::borrow::Cow;
use std::fmt;

use bytemuck::{Pod, Zeroable};
use hotcast_frame::Request;

pub use check::InvalidModel;
pub(crate) use skeleton::Skeleton;
pub(crate) use track::{Moment, between};

use crate::AssetId;
use extent::Extent;
use parts::{Parts, Sequence};

/// The requests that are answered once, when a model is made.
const USUAL: [&str; 11] = [
    "stand",
    "walk",
    "attack",
    "spell",
    "spell channel",
    "stand channel",
    "birth",
    "death",
    "decay flesh",
    "decay bone",
    "dissipate",
];
/// The least time that a sequence takes, so that one of no length cannot repeat without end.
const SHORTEST: f64 = 0.03;

/// A corner of a model's triangles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// Where it is at rest.
    pub position: [f32; 3],
    /// The unit vector that it faces along at rest.
    pub normal: [f32; 3],
    /// Its place in its pictures, from their top left.
    pub uv: [f32; 2],
    /// The [`Joint`](crate::Joint)s that it follows, counted from its draw's first.
    pub joints: [u16; 4],
    /// How much it follows each. They come to 255.
    pub weights: [u8; 4],
}

/// Geometry, paint, particles and events, and the sequences that animate them. Whatever it is asked to
/// play, it cannot fail.
pub struct Model {
    id: AssetId,
    pub(crate) parts: Parts,
    pub(crate) skeleton: Skeleton,
    extent: Extent,
    usual: [Vec<usize>; USUAL.len()],
}

impl Model {
    /// How many generations of models may be spawned by a model.
    pub const MOST_GENERATIONS: u8 = 2;

    /// Checks some parts, and makes them a model.
    ///
    /// # Errors
    ///
    /// If there are too many of any, or one refers to another that is missing, or a number is unusable.
    pub fn new(mut parts: Parts) -> Result<Self, InvalidModel> {
        check::check(&parts)?;
        if parts.sequences.is_empty() {
            let (name, span) = ("stand".into(), [0, 1000]);
            parts.sequences.push(Sequence { name, span, loops: true, ..Sequence::default() });
        }
        let sequences = parts.sequences.iter_mut().map(|sequence| &mut sequence.name);
        let attachments = parts.attachments.iter_mut().map(|attachment| &mut attachment.name);
        sequences.chain(attachments).for_each(|name| *name = name.trim().to_lowercase());

        let usual = USUAL.map(|names| family(&parts.sequences, Request { names, required: "" }));
        let skeleton = Skeleton::new(&parts)?;
        let standing = &parts.sequences[usual[0].first().copied().unwrap_or(0)];
        let extent = Extent::new(&parts, &skeleton, standing);
        Ok(Self { id: AssetId::next(), parts, skeleton, extent, usual })
    }

    /// What to key its upload by.
    pub fn id(&self) -> AssetId {
        self.id
    }

    /// The corners of its triangles.
    pub fn vertices(&self) -> &[Vertex] {
        &self.parts.vertices
    }

    /// Its triangles.
    pub fn indices(&self) -> &[u32] {
        &self.parts.indices
    }

    /// What it can play, with names in lower case. There is at least one.
    pub fn sequences(&self) -> &[Sequence] {
        &self.parts.sequences
    }

    /// How tall its body stands.
    pub fn height(&self) -> f32 {
        self.extent.height
    }

    /// How far its body stands out from its upright.
    pub fn radius(&self) -> f32 {
        self.extent.radius
    }

    /// How far from its origin anything of it is likely to be drawn, while it stays in one place.
    pub fn reach(&self) -> f32 {
        self.extent.reach
    }

    /// How long it can be seen for when it is played once.
    pub(crate) fn lingers(&self) -> f32 {
        self.extent.lingers
    }

    /// The variants that best fit some names, or none if it lacks their family.
    pub(crate) fn variants(&self, names: &str, required: &str) -> Cow<'_, [usize]> {
        match USUAL.iter().position(|usual| required.is_empty() && *usual == names) {
            Some(position) => Cow::Borrowed(&self.usual[position]),
            None => family(&self.parts.sequences, Request { names, required }).into(),
        }
    }
}

fn family(sequences: &[Sequence], request: Request<'_>) -> Vec<usize> {
    let mut chosen = request.choose(sequences.iter().map(|sequence| sequence.name.as_str()));
    let wanted = words(request.names).next();
    chosen.retain(|&variant| words(&sequences[variant].name).any(|word| Some(word) == wanted));
    chosen
}

/// The words of a name, without its numbers.
pub(crate) fn words(name: &str) -> impl Iterator<Item = &str> + Clone {
    name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

impl Sequence {
    /// How long it takes.
    pub fn seconds(&self) -> f64 {
        ((f64::from(self.span[1]) - f64::from(self.span[0])) / 1000.0).max(SHORTEST)
    }

    /// The moment some `seconds` into it, or its end.
    pub(crate) fn moment(&self, seconds: f64, clock: f64) -> Moment {
        let [start, end] = self.span.map(f64::from);
        let frame = (start + seconds * 1000.0).max(start).min(end);
        Moment { frame, span: self.span, loops: self.loops, clock: clock * 1000.0 }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("id", &self.id).finish_non_exhaustive()
    }
}
