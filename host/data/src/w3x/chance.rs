//! The editor's random units and items.

use std::collections::BTreeMap;

use ability_api::Rawcode;

use super::fields::WORD;
use crate::Error;
use crate::binary::Cursor;

/// Sets of types, of which the map gets one.
#[derive(Debug)]
pub(super) struct Group {
    number: u32,
    /// Each with its chance in percent.
    sets: Vec<(Vec<Option<Rawcode>>, u32)>,
}

impl Group {
    pub(super) fn read(file: &mut Cursor<'_>) -> Result<Self, Error> {
        const WHAT: &str = "a group of random units";
        let number = file.u32(WHAT)?;
        file.skip_texts(1, WHAT)?;
        let width = file.list(WORD, "positions", |file| file.skip_words(1, WHAT))?.len();
        let sets = file.list((1 + width) * WORD, "sets of random units", |file| {
            let chance = file.u32(WHAT)?;
            Ok(((0..width).map(|_| file.optional_id(WHAT)).collect::<Result<_, _>>()?, chance))
        })?;
        Ok(Self { number, sets })
    }
}

/// How a random unit or item gets its type.
#[derive(Debug)]
pub(super) enum RandomType {
    /// Any type of some level, which takes more of the game's tables than Hotcast reads.
    Any,
    Group {
        number: u32,
        position: u32,
    },
    /// Types with their chances in percent.
    Own(Vec<(Option<Rawcode>, u32)>),
}

/// The result of a random choice.
#[derive(Clone, Copy)]
pub(super) enum RollResult {
    Type(Rawcode),
    Nothing,
    AnyType,
}

impl RandomType {
    pub(super) fn read(file: &mut Cursor<'_>) -> Result<Self, Error> {
        const WHAT: &str = "a unit's random type";
        Ok(match file.i32(WHAT)? {
            0 => file.skip_words(1, WHAT).map(|()| Self::Any)?,
            1 => Self::Group { number: file.u32(WHAT)?, position: file.u32(WHAT)? },
            2 => Self::Own(file.list(2 * WORD, "random types", |file| {
                Ok((file.optional_id(WHAT)?, file.u32(WHAT)?))
            })?),
            _ => Self::Any,
        })
    }

    /// The types that its own table can give.
    pub(super) fn own_types(&self) -> impl Iterator<Item = Rawcode> {
        let table = if let Self::Own(table) = self { &table[..] } else { &[] };
        table.iter().filter_map(|entry| entry.0).filter(|&id| !is_wildcard(id))
    }
}

/// The random choices of one run.
pub(super) struct RandomRolls<'a> {
    seed: u64,
    /// The set that each group has drawn, by the group's number.
    sets: BTreeMap<u32, &'a [Option<Rawcode>]>,
}

impl<'a> RandomRolls<'a> {
    pub(super) fn new(seed: u64, groups: &'a [Group]) -> Self {
        let set = |group: &'a Group| {
            let set = pick(&group.sets, percentile(!seed, group.number.into()));
            (group.number, set.map_or(&[][..], Vec::as_slice))
        };
        Self { seed, sets: groups.iter().map(set).collect() }
    }

    /// The type of the placement at that position in its file.
    pub(super) fn of(&self, random_type: &RandomType, placement: usize) -> RollResult {
        let id = match random_type {
            RandomType::Any => return RollResult::AnyType,
            RandomType::Group { number, position } => match self.sets.get(number) {
                Some(set) => set.get(*position as usize),
                None => return RollResult::AnyType,
            },
            RandomType::Own(table) => pick(table, percentile(self.seed, placement as u64)),
        };
        match id.copied().flatten() {
            Some(id) if is_wildcard(id) => RollResult::AnyType,
            Some(id) => RollResult::Type(id),
            None => RollResult::Nothing,
        }
    }
}

/// Whether an id stands for any unit, building or item of a level, as `YYU3` and `YiI2` do.
fn is_wildcard(id: Rawcode) -> bool {
    matches!(id.to_u32().to_be_bytes(), [b'Y', _, b'U' | b'B' | b'I', _])
}

/// Chances that come to under 100 leave room for nothing.
fn pick<T>(table: &[(T, u32)], mut percentile: u32) -> Option<&T> {
    for (entry, chance) in table {
        match percentile.checked_sub(*chance) {
            Some(rest) => percentile = rest,
            None => return Some(entry),
        }
    }
    None
}

/// A number under 100, from SplitMix64.
fn percentile(seed: u64, ticket: u64) -> u32 {
    let mut bits = seed.wrapping_add((ticket + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    ((bits ^ bits >> 31) % 100) as u32
}
