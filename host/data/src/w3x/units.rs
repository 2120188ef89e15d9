//! `war3mapUnits.doo`: units, items and start locations.

use ability_api::{Rawcode, rawcode};

use super::chance::RandomType;
use super::fields::WORD;
use super::info::FEW_SLOTS;
use super::widget::{self, Layout, Widget};
use crate::binary::Cursor;
use crate::{Error, Source};

const START_LOCATION: Rawcode = rawcode!("sloc");
const RANDOM_ITEM: Rawcode = rawcode!("iDNR");
const RANDOM: [Rawcode; 3] = [rawcode!("uDNR"), rawcode!("bDNR"), RANDOM_ITEM];

/// A unit or an item.
#[derive(Debug)]
pub(super) struct PlacedUnit {
    pub(super) widget: Widget,
    /// In the map's own numbering.
    pub(super) owner: u32,
    /// In percent.
    pub(super) life: Option<u32>,
    pub(super) mana: Option<u32>,
    /// The editor gives some to every unit, and only a mine has a use for it.
    pub(super) gold: u32,
    /// 1 for a unit that is no hero, and 0 for an item.
    pub(super) level: u32,
    /// In the order of their slots.
    pub(super) items: Vec<Rawcode>,
    pub(super) abilities: Vec<Ability>,
    /// How it gets its type, if that is random.
    pub(super) random_type: Option<RandomType>,
}

#[derive(Debug)]
pub(super) struct Ability {
    pub(super) alias: Rawcode,
    pub(super) autocasts: bool,
    /// 0 unless a hero has learned it.
    pub(super) level: u32,
}

impl PlacedUnit {
    /// Whether it is an item, as far as can be told without tables.
    pub(super) fn seems_an_item(&self) -> bool {
        self.level == 0 || self.widget.id == RANDOM_ITEM
    }

    /// Whether its owner is one that no map of twelve players has.
    pub(super) fn is_of_a_wide_map(&self) -> bool {
        self.owner >= u32::from(FEW_SLOTS) + 4
    }
}

/// Start locations are left out, since the map's info has them too.
pub(super) fn read(source: &Source) -> Result<Vec<PlacedUnit>, Error> {
    let mut units = widget::read_all(source, "units", record, <[u8]>::is_empty)?;
    units.retain(|unit| unit.widget.id != START_LOCATION);
    Ok(units)
}

fn record(file: &mut Cursor<'_>, layout: Layout) -> Result<PlacedUnit, Error> {
    const WHAT: &str = "a unit";
    // A negative number stands for the type's own.
    let amount = |file: &mut Cursor<'_>| Ok::<_, Error>(u32::try_from(file.i32(WHAT)?).ok());
    let widget = Widget::read(file, layout, WHAT)?;
    file.u8(WHAT)?;
    let owner = file.u32(WHAT)?;
    file.u16(WHAT)?;
    let (life, mana) = (amount(file)?.filter(|&life| life > 0), amount(file)?);
    let is_expansions = layout.version >= 8 && layout.subversion >= 11;
    file.skip_words(is_expansions.into(), WHAT)?;
    widget::skip_drops(file)?;
    let gold = amount(file)?.unwrap_or(0);
    file.skip_words(1, "a unit's acquisition range")?;
    let level = amount(file)?.unwrap_or(1);
    if is_expansions || layout.subversion == 10 {
        file.skip_words(3, "a hero's attributes")?;
    }
    let mut items =
        file.list(2 * WORD, "carried items", |file| Ok((file.u32(WHAT)?, file.id(WHAT)?)))?;
    items.sort_by_key(|&(slot, _)| slot);
    let abilities = file.list(3 * WORD, "abilities", |file| {
        let (alias, autocasts) = (file.id(WHAT)?, file.u32(WHAT)? != 0);
        Ok(Ability { alias, autocasts, level: amount(file)?.unwrap_or(0) })
    })?;
    let random_type = Some(RandomType::read(file)?).filter(|_| RANDOM.contains(&widget.id));
    if layout.version > 6 && layout.subversion > 7 {
        file.skip_words(3, WHAT)?;
    }
    let items = items.into_iter().map(|(_, item)| item).collect();
    Ok(PlacedUnit { widget, owner, life, mana, gold, level, items, abilities, random_type })
}
