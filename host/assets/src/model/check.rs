//! Everything that playing a model takes for granted. `docs/reference/models.md` states the limits to users.

use std::fmt::{self, Display};

use super::Model;
use super::parts::{Emitter, Event, EventAction, Layer, Motion, Parts, Ribbon, Track, Value};

/// The nodes that one joint may be the mean of.
const MOST_IN_JOINT: usize = 64;
const MOST_LAYERS: usize = 16;

/// Why some parts do not make a model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidModel(pub(super) String);

/// One of the parts, as a message names it.
#[derive(Clone, Copy)]
struct Part(&'static str, usize);

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, self.1)
    }
}

impl Part {
    fn refers(self, kind: &str, position: usize, count: usize) -> Result<(), InvalidModel> {
        if position < count {
            return Ok(());
        }
        Err(InvalidModel(format!(
            "{self} refers to {kind} {position}, but the model has only {count}"
        )))
    }

    fn needs(self, holds: bool, fault: &str) -> Result<(), InvalidModel> {
        if holds { Ok(()) } else { Err(InvalidModel(format!("{self} {fault}"))) }
    }

    fn numbers(self, are_sound: bool) -> Result<(), InvalidModel> {
        self.needs(are_sound, "has a value that is not a number, or is over a billion")
    }
}

/// Checks that there are at most `most` of a kind of part, and then each of them.
fn each<T>(
    kind: &'static str,
    items: &[T],
    most: usize,
    check: impl Fn(Part, &T) -> Result<(), InvalidModel>,
) -> Result<(), InvalidModel> {
    if items.len() > most {
        let count = items.len();
        return Err(InvalidModel(format!(
            "its {kind} count is {count}, which is over the limit of {most}"
        )));
    }
    items.iter().enumerate().try_for_each(|(position, item)| check(Part(kind, position), item))
}

pub(super) fn check(parts: &Parts) -> Result<(), InvalidModel> {
    let node = |part: Part, &node: &usize| part.refers("node", node, parts.nodes.len());
    each("sequence", &parts.sequences, 256, |part, sequence| {
        part.needs(sequence.span.is_sorted(), "ends before it starts")?;
        part.numbers(are_sound([sequence.speed, sequence.rarity]))
    })?;
    each("node", &parts.nodes, 2048, |part, it| {
        it.parent.iter().try_for_each(|parent| node(part, parent))?;
        part.numbers(it.pivot.is_sound() && it.motion.is_sound())
    })?;
    each("joint", &parts.joints, 4096, |part, nodes| {
        part.needs(nodes.len() <= MOST_IN_JOINT, &format!("has over {MOST_IN_JOINT} bones"))?;
        nodes.iter().try_for_each(|it| node(part, it))
    })?;
    geometry(parts)?;
    each("texture animation", &parts.scrolls, 1024, |part, it| part.numbers(it.is_sound()))?;
    each("material", &parts.materials, 1024, |part, material| {
        let layers = &material.layers;
        part.needs(layers.len() <= MOST_LAYERS, &format!("has over {MOST_LAYERS} layers"))?;
        layers.iter().try_for_each(|it| layer(part, it, parts))
    })?;
    each("attachment", &parts.attachments, 256, |part, it| node(part, &it.node))?;
    each("emitter", &parts.emitters, 256, |part, it| {
        node(part, &it.node)?;
        part.numbers(it.is_sound())
    })?;
    each("ribbon", &parts.ribbons, 256, |part, it| {
        node(part, &it.node)?;
        part.refers("material", it.material, parts.materials.len())?;
        part.numbers(it.is_sound())
    })?;
    each("event", &parts.events, 512, |part, it| {
        node(part, &it.node)?;
        event(part, it)
    })
}

fn geometry(parts: &Parts) -> Result<(), InvalidModel> {
    each("vertex", &parts.vertices, 1 << 18, |part, vertex| {
        let last = vertex.joints.into_iter().max().unwrap_or(0);
        part.refers("joint", last.into(), parts.joints.len())?;
        part.numbers(are_sound(vertex.position.into_iter().chain(vertex.normal).chain(vertex.uv)))
    })?;
    let (triangles, _) = parts.indices.as_chunks::<3>();
    each("triangle", triangles, 1 << 19, |part, corners| {
        let last = corners.iter().copied().max().unwrap_or(0);
        part.refers("vertex", last as usize, parts.vertices.len())
    })?;
    each("geoset", &parts.geosets, 512, |part, geoset| {
        let ends = [geoset.indices.start, geoset.indices.end].map(|end| end as usize);
        let is_whole = ends.iter().all(|end| end % 3 == 0 && *end <= parts.indices.len());
        part.needs(is_whole && ends.is_sorted(), "is not made of whole triangles")?;
        part.refers("material", geoset.material, parts.materials.len())?;
        part.numbers(geoset.color.is_sound() && geoset.alpha.is_sound())
    })
}

fn layer(part: Part, layer: &Layer, parts: &Parts) -> Result<(), InvalidModel> {
    for image in layer.image.values() {
        part.refers("texture", image as usize, parts.images.len())?;
    }
    if let Some(scroll) = layer.scroll {
        part.refers("texture animation", scroll, parts.scrolls.len())?;
    }
    part.numbers(layer.image.is_sound() && layer.alpha.is_sound())
}

fn event(part: Part, event: &Event) -> Result<(), InvalidModel> {
    part.needs(event.frames.is_sorted(), "has frames out of order")?;
    match &event.action {
        EventAction::Sound(_) => Ok(()),
        EventAction::Splat(splat) => {
            let colors = splat.colors.iter().flat_map(|color| color.to_array());
            part.numbers(are_sound(colors.chain(splat.times).chain([splat.radius])))
        }
        EventAction::Spawn(child) => {
            let is_shallow = child.extent.generations < Model::MOST_GENERATIONS;
            part.needs(is_shallow, "spawns too many generations of models")
        }
    }
}

fn are_sound(numbers: impl IntoIterator<Item = f32>) -> bool {
    numbers.into_iter().all(f32::is_sound)
}

impl Motion {
    fn is_sound(&self) -> bool {
        self.translation.is_sound() && self.rotation.is_sound() && self.scale.is_sound()
    }
}

impl Emitter {
    fn is_sound(&self) -> bool {
        let Self { look, visibility, rate, speed, variation, latitude, gravity, area, .. } = self;
        let tracks = [visibility, rate, speed, variation, latitude, gravity].into_iter();
        let colors = look.colors.iter().flat_map(|color| color.to_array());
        tracks.chain(area).all(Track::is_sound)
            && are_sound(colors.chain(look.sizes).chain([look.life, look.middle, look.tail_length]))
    }
}

impl Ribbon {
    fn is_sound(&self) -> bool {
        self.heights.iter().chain([&self.visibility, &self.alpha]).all(Track::is_sound)
            && self.color.is_sound()
            && self.cell.is_sound()
            && are_sound([self.rate, self.life, self.gravity])
    }
}
