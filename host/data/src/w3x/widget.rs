//! What the two `.doo` files share: a header, and the first part of each record.

use ability_api::Rawcode;
use glam::Vec3;

use super::fields::WORD;
use crate::binary::Cursor;
use crate::{Error, Source, limits};

/// The bytes of a [`Widget`] that has no skin.
pub(super) const WIDGET_BYTES: usize = 9 * WORD;

/// How a file's records are laid out.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) version: u32,
    pub(super) subversion: u32,
    has_skins: bool,
}

/// Something that stands on the map.
#[derive(Debug)]
pub(super) struct Widget {
    pub(super) id: Rawcode,
    pub(super) variation: u8,
    pub(super) at: Vec3,
    /// Radians anticlockwise from east.
    pub(super) facing: f32,
    pub(super) scale: Vec3,
}

impl Widget {
    pub(super) fn read(file: &mut Cursor<'_>, layout: Layout, what: &str) -> Result<Self, Error> {
        const LARGEST_SCALE: f32 = 1000.0;
        let (id, variation) = (file.id(what)?, file.u32(what)?);
        let start = file.clone();
        let (at, facing, scale) = (file.vec3(what)?, file.f32(what)?, file.vec3(what)?);
        if !at.abs().cmple(Vec3::splat(limits::COORDINATE)).all() {
            return Err(start.error(format!("{what} stands at {at}, which is on no map")));
        }
        file.skip_words(layout.has_skins.into(), what)?;
        let is_scale = scale.abs().cmple(Vec3::splat(LARGEST_SCALE)).all();
        Ok(Self {
            id,
            variation: variation.try_into().unwrap_or(0),
            at,
            facing: if facing.is_finite() { facing.rem_euclid(std::f32::consts::TAU) } else { 0.0 },
            scale: if is_scale { scale } else { Vec3::ONE },
        })
    }
}

/// Reads a file's records. `is_end` says whether some bytes are what should follow them.
///
/// Patch 1.32 put a skin into each record and left the version as it was. So both layouts are tried,
/// and the one that ends in the right place wins.
pub(super) fn read_all<T>(
    source: &Source,
    what: &str,
    record: impl Fn(&mut Cursor<'_>, Layout) -> Result<T, Error>,
    is_end: impl Fn(&[u8]) -> bool,
) -> Result<Vec<T>, Error> {
    let mut header = Cursor::new(source);
    header.magic("W3do")?;
    let (version, subversion) = (header.version(6..=8)?, header.u32("its version")?);
    let attempt = |has_skins| {
        let (mut file, layout) = (header.clone(), Layout { version, subversion, has_skins });
        let records = file.list(WIDGET_BYTES, what, |file| record(file, layout))?;
        Ok((records, is_end(file.rest())))
    };
    // A skin begins with a letter, where a record that has none goes on with a few flags.
    let seems_skinned = header.rest().get(WORD + WIDGET_BYTES).is_some_and(u8::is_ascii_graphic);
    match attempt(seems_skinned && version >= 8) {
        Ok((records, true)) => Ok(records),
        likely => match attempt(!seems_skinned && version >= 8) {
            Ok((records, true)) => Ok(records),
            _ => likely.map(|(records, _)| records),
        },
    }
}

/// Passes over the items that something drops as it dies, which is the script's to see to.
pub(super) fn skip_drops(file: &mut Cursor<'_>) -> Result<(), Error> {
    let set = |file: &mut Cursor<'_>| {
        let items = file.count(2 * WORD, "dropped items")?;
        file.skip_words(2 * items, "a dropped item")
    };
    file.list(WORD, "sets of dropped items", set).map(drop)
}
