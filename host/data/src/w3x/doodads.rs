//! `war3map.doo`: destructables and doodads, which the file does not tell apart.

use super::fields::WORD;
use super::widget::{self, Layout, Widget};
use crate::binary::Cursor;
use crate::{Error, Source};

#[derive(Debug)]
pub(super) struct PlacedDoodad {
    pub(super) widget: Widget,
    /// Its life in percent. The editor gives none to a doodad.
    pub(super) life: Option<u8>,
}

pub(super) fn read(source: &Source) -> Result<Vec<PlacedDoodad>, Error> {
    // What follows is a version, a count, and the doodads that take the place of a piece of cliff.
    let is_end = |rest: &[u8]| match rest.as_chunks::<WORD>() {
        ([], []) => true,
        ([_, count, words @ ..], []) => {
            words.len() as u64 == 4 * u64::from(u32::from_le_bytes(*count))
        }
        _ => false,
    };
    widget::read_all(source, "doodads", record, is_end)
}

fn record(file: &mut Cursor<'_>, layout: Layout) -> Result<PlacedDoodad, Error> {
    const WHAT: &str = "a doodad";
    let widget = Widget::read(file, layout, WHAT)?;
    if layout.version >= 7 {
        file.u8(WHAT)?;
    }
    let life = Some(file.u8(WHAT)?).filter(|&life| life != u8::MAX);
    if layout.version >= 8 {
        file.skip_words(1, WHAT)?;
        widget::skip_drops(file)?;
    }
    file.skip_words(1, WHAT)?;
    Ok(PlacedDoodad { widget, life })
}
