//! Finding the art that a request means.

use ability_api::{Player, Rawcode, Slot};
use hotcast_frame::{BoltStyle, is_blank_model};
use hotcast_model::{ArtSet, UnitType};
use serde::{Deserialize, Serialize};

use crate::rules::Rules;
use crate::world::Origin;

/// One entry of one slot of an alias's art.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct ArtRequest {
    alias: Rawcode,
    level: u32,
    slot: Slot,
    index: u32,
    /// Whose colour it may show.
    pub(crate) player: Player,
}

impl ArtRequest {
    pub(crate) fn new(origin: Origin, slot: Slot, index: u32) -> Self {
        Self { alias: origin.alias, level: origin.level, slot, index, player: origin.player }
    }
}

/// A model, and the point of its unit that it hangs from.
#[derive(Clone, Copy, PartialEq)]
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

    /// The name of an alias's missile, even if that is blank: one with none at all gets a stand-in.
    pub(crate) fn missile_name(&self, origin: Origin) -> Option<&str> {
        let slot = Slot::Missile.code() as usize;
        let mut sets = self.art_of(origin.alias, origin.level);
        sets.find_map(|set| set.models[slot].first()).map(String::as_str)
    }

    /// The special art of the type that a row summons, which stands in for effect art that the row lacks.
    fn summons_burst(&self, request: ArtRequest) -> Option<Model<'_>> {
        let level = self.tables.abilities.get(request.alias)?.level(request.level);
        let summoned = self.tables.units.get(UnitType(*level.units.first()?))?;
        pick(std::iter::once(&summoned.art), Slot::Special, request.index)
    }

    /// What a unit with this buff shows: an entry of its target art at each attachment point, in order.
    pub(crate) fn buff_models(&self, buff: Rawcode) -> impl Iterator<Item = Model<'_>> {
        let slot = Slot::Target.code() as usize;
        let set = self.art_of_buff(buff).find(|set| !set.models[slot].is_empty());
        set.into_iter().flat_map(move |set| {
            let points = std::iter::once(&set.attachments[slot]).chain(&set.further_attachments);
            (0..).zip(points).filter_map(move |(index, attachment)| {
                let name = entry(&set.models[slot], index).filter(|name| !is_blank_model(name))?;
                Some(Model { name, attachment })
            })
        })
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

    /// The sound that goes on while lasting art does.
    pub(crate) fn looped_sound(&self, request: ArtRequest) -> Option<&str> {
        self.art_of(request.alias, request.level).find_map(|art| art.looped_sound.as_deref())
    }

    /// The sound of a buff being put on.
    pub(crate) fn buff_sound(&self, buff: Rawcode) -> Option<&str> {
        self.art_of_buff(buff).find_map(|art| art.sound.as_deref())
    }

    pub(crate) fn buff_loop(&self, buff: Rawcode) -> Option<&str> {
        self.art_of_buff(buff).find_map(|art| art.looped_sound.as_deref())
    }

    /// The radius of the ground that art marks; 0 for any but area art.
    pub(crate) fn marked_radius(&self, request: ArtRequest) -> f32 {
        let row = self.tables.abilities.get(request.alias).filter(|_| request.slot == Slot::Area);
        row.map_or(0.0, |row| row.level(request.level).area)
    }

    /// Where an alias's art is looked for: its row, its base code's, its buff's and its effect object's.
    fn art_of(&self, alias: Rawcode, level: u32) -> impl Iterator<Item = &ArtSet> {
        let row = self.tables.abilities.get(alias);
        let base = row.and_then(|row| self.tables.abilities.get(row.code));
        let objects = row.map(|row| row.level(level)).into_iter();
        let objects =
            objects.flat_map(|level| level.buffs.first().into_iter().chain(level.effects.first()));
        // A script may name a buff or a unit type where an ability is expected.
        let unit = row.is_none().then(|| self.tables.units.get(UnitType(alias))).flatten();
        let objects = objects.copied().chain(row.is_none().then_some(alias));
        row.into_iter()
            .chain(base)
            .map(|row| &row.art)
            .chain(objects.flat_map(|id| self.art_of_buff(id)))
            .chain(unit.map(|row| &row.art))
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
    let set = sets.find(|set| !set.models[slot].is_empty())?;
    let name = entry(&set.models[slot], index).filter(|name| !name.is_empty())?;
    Some(Model { name, attachment: &set.attachments[slot] })
}

/// An index past the end means the last.
fn entry<T>(list: &[T], index: u32) -> Option<&T> {
    list.get(index as usize).or(list.last())
}
