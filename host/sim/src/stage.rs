//! Presentation: what has been asked to be seen and heard. It is saved but not hashed, and gameplay never
//! reads it. It holds requests rather than art, so edited art shows at once.

use std::collections::{BTreeMap, VecDeque};

use ability_api::{Effect, Millis, Place, Rawcode, Slot, Unit};
use glam::Vec2;
use hotcast_frame::BoltStyle;
use hotcast_model::{ArtSet, UnitType};
use serde::{Deserialize, Serialize};

use crate::packs::to_vec;
use crate::rules::Rules;
use crate::world::{InstanceId, Origin, World};
use ability_api::host::Animating;

/// How long a one-shot, and the end of a lasting effect, are shown.
pub(crate) const FLEETING: Millis = Millis::SECOND;
/// Requests beyond this many at once are dropped.
const CAPACITY: usize = 1_000_000;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Stage {
    pub(crate) lasting: BTreeMap<Effect, Showing>,
    /// One-shots and endings, in the order in which they go.
    pub(crate) fleeting: VecDeque<Showing>,
    pub(crate) bolts: Vec<Lightning>,
    pub(crate) sounds: VecDeque<Sounding>,
    /// By unit, and then by the status or task that asked.
    pub(crate) animations: BTreeMap<(Unit, InstanceId), Animation>,
    last_id: u64,
}

/// One entry of one slot of an alias's art.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct ArtRequest {
    alias: Rawcode,
    level: u32,
    slot: Slot,
    index: u32,
}

impl ArtRequest {
    pub(crate) fn new(origin: Origin, slot: Slot, index: u32) -> Self {
        Self { alias: origin.alias, level: origin.level, slot, index }
    }
}

/// A unit to follow, or a point. The point is also where the unit was at first.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Anchor {
    pub(crate) unit: Option<Unit>,
    pub(crate) at: Vec2,
}

impl Anchor {
    fn new(place: Place, world: &World) -> Option<Self> {
        Some(match place {
            Place::Unit(unit) => {
                Self { unit: Some(unit), at: world.units.bodies[world.units.find(unit)?].at }
            }
            Place::Point(point) => Self { unit: None, at: to_vec(point) },
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Showing {
    pub(crate) id: u64,
    pub(crate) art: ArtRequest,
    pub(crate) anchor: Anchor,
    pub(crate) height: f32,
    pub(crate) began: Millis,
    pub(crate) ends: Option<Millis>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lightning {
    pub(crate) id: u64,
    pub(crate) style: Rawcode,
    pub(crate) anchors: [Anchor; 2],
    pub(crate) began: Millis,
    pub(crate) ends: Millis,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sounding {
    pub(crate) id: u64,
    pub(crate) alias: Rawcode,
    pub(crate) level: u32,
    pub(crate) at: Vec2,
    pub(crate) began: Millis,
}

/// What one status or task asks of its holder's animation.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Animation {
    /// Names to play, whether exactly, and since when.
    pub(crate) played: Option<(String, bool, Millis)>,
    pub(crate) required: String,
}

impl Stage {
    pub(crate) fn show_once(&mut self, art: ArtRequest, at: Place, height: f32, world: &World) {
        if let Some(showing) = self.showing(art, at, height, world) {
            self.fleeting.push_back(Showing { ends: Some(world.now + FLEETING), ..showing });
        }
    }

    pub(crate) fn show_lasting(
        &mut self,
        effect: Effect,
        art: ArtRequest,
        at: Place,
        height: f32,
        world: &World,
    ) {
        if let Some(showing) = self.showing(art, at, height, world) {
            self.lasting.insert(effect, showing);
        }
    }

    pub(crate) fn end_effect(&mut self, effect: Effect, world: &World) {
        if let Some(showing) = self.lasting.remove(&effect) {
            self.fleeting.push_back(Showing { ends: Some(world.now + FLEETING), ..showing });
        }
    }

    pub(crate) fn strike(
        &mut self,
        style: Rawcode,
        ends: [Place; 2],
        duration: Millis,
        world: &World,
    ) {
        if let [Some(from), Some(to)] = ends.map(|place| Anchor::new(place, world))
            && self.has_room()
        {
            let (id, began) = (self.next_id(), world.now);
            self.bolts.push(Lightning {
                id,
                style,
                anchors: [from, to],
                began,
                ends: began + duration,
            });
        }
    }

    pub(crate) fn sound(&mut self, Origin { alias, level, .. }: Origin, at: Place, world: &World) {
        if let Some(Anchor { at, .. }) = Anchor::new(at, world)
            && self.has_room()
        {
            let id = self.next_id();
            self.sounds.push_back(Sounding { id, alias, level, at, began: world.now });
        }
    }

    pub(crate) fn animate(
        &mut self,
        owner: InstanceId,
        names: &str,
        how: Animating,
        world: &World,
    ) {
        let animation = self.animations.entry((world.instances[owner].holder, owner)).or_default();
        match how {
            Animating::Require => animation.required = names.to_lowercase(),
            _ => {
                animation.played =
                    Some((names.to_lowercase(), how == Animating::PlayExactly, world.now))
            }
        }
    }

    /// Drops what the ticks before `now` have seen the end of.
    pub(crate) fn expire(&mut self, now: Millis) {
        while self.fleeting.pop_front_if(|showing| showing.ends < Some(now)).is_some() {}
        while self.sounds.pop_front_if(|sound| sound.began + FLEETING < now).is_some() {}
        self.bolts.retain(|bolt| bolt.ends >= now);
    }

    fn showing(
        &mut self,
        art: ArtRequest,
        at: Place,
        height: f32,
        world: &World,
    ) -> Option<Showing> {
        let anchor = Anchor::new(at, world).filter(|_| self.has_room())?;
        Some(Showing { id: self.next_id(), art, anchor, height, began: world.now, ends: None })
    }

    fn has_room(&self) -> bool {
        self.lasting.len() + self.fleeting.len() + self.bolts.len() + self.sounds.len() < CAPACITY
    }

    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}

/// A model, and the point of its unit that it hangs from.
#[derive(Clone, Copy)]
pub(crate) struct Model<'a> {
    pub(crate) name: &'a str,
    pub(crate) attachment: &'a str,
}

impl Rules {
    pub(crate) fn model(&self, request: ArtRequest) -> Option<Model<'_>> {
        let in_slot = |slot| pick(self.art_of(request.alias, request.level), slot, request.index);
        in_slot(request.slot)
            .or_else(|| in_slot(Slot::Effect).filter(|_| request.slot == Slot::Area))
            .or_else(|| self.summons_burst(request).filter(|_| request.slot == Slot::Effect))
    }

    /// The special art of the type that a row summons, which stands in for effect art that the row lacks.
    fn summons_burst(&self, request: ArtRequest) -> Option<Model<'_>> {
        let level = self.tables.abilities.get(request.alias)?.level(request.level);
        let summoned = self.tables.units.get(UnitType(*level.units.first()?))?;
        pick(std::iter::once(&summoned.art), Slot::Special, request.index)
    }

    /// What a unit with this buff shows.
    pub(crate) fn buff_model(&self, buff: Rawcode) -> Option<Model<'_>> {
        pick(self.art_of_buff(buff), Slot::Target, 0)
    }

    pub(crate) fn lightning(&self, origin: Origin, index: u32) -> Option<Rawcode> {
        self.art_of(origin.alias, origin.level)
            .find_map(|art| entry(&art.lightning, index))
            .copied()
    }

    pub(crate) fn bolt_style(&self, id: Rawcode) -> BoltStyle {
        self.tables.lightning.get(id).copied().unwrap_or_default()
    }

    pub(crate) fn sound(&self, alias: Rawcode, level: u32) -> Option<&str> {
        self.art_of(alias, level).find_map(|art| art.sound.as_deref())
    }

    /// Where an alias's art is looked for: its row, its base code's, its buff's and its effect object's.
    fn art_of(&self, alias: Rawcode, level: u32) -> impl Iterator<Item = &ArtSet> {
        let row = self.tables.abilities.get(alias);
        let base = row.and_then(|row| self.tables.abilities.get(row.code));
        let objects = row.map(|row| row.level(level)).into_iter();
        let objects =
            objects.flat_map(|level| level.buffs.first().into_iter().chain(level.effects.first()));
        row.into_iter()
            .chain(base)
            .map(|row| &row.art)
            .chain(objects.flat_map(|&id| self.art_of_buff(id)))
    }

    fn art_of_buff(&self, buff: Rawcode) -> impl Iterator<Item = &ArtSet> {
        let row = self.tables.buffs.get(buff);
        row.into_iter()
            .chain(row.and_then(|row| self.tables.buffs.get(row.code)))
            .map(|row| &row.art)
    }
}

/// The entry of the first set that lists any models in the slot. An empty entry shows nothing.
fn pick<'a>(
    mut sets: impl Iterator<Item = &'a ArtSet>,
    slot: Slot,
    index: u32,
) -> Option<Model<'a>> {
    let slot = slot.code() as usize;
    let set = sets.find(|set| set.models[slot].iter().any(|name| !name.is_empty()))?;
    let name = entry(&set.models[slot], index).filter(|name| !name.is_empty())?;
    Some(Model { name, attachment: &set.attachments[slot] })
}

/// An index past the end means the last.
fn entry<T>(list: &[T], index: u32) -> Option<&T> {
    list.get(index as usize).or(list.last())
}
