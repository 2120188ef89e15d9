//! `war3map.w3r`: named rectangles, and their weather.

use ability_api::Rawcode;
use glam::Vec2;

use super::fields::WORD;
use crate::binary::Cursor;
use crate::{Error, Source};

#[derive(Debug)]
pub(super) struct Region {
    pub(super) name: String,
    /// Its south-west and north-east corners.
    pub(super) bounds: [Vec2; 2],
    pub(super) weather: Option<Rawcode>,
}

pub(super) fn read(source: &Source) -> Result<Vec<Region>, Error> {
    const WHAT: &str = "a region";
    let mut file = Cursor::new(source);
    file.version(2..=5)?;
    file.list(7 * WORD, "regions", |file| {
        let start = file.clone();
        let (one, other) = (file.vec2(WHAT)?, file.vec2(WHAT)?);
        if !one.is_finite() || !other.is_finite() {
            return Err(start.error("a region's corner is not a number"));
        }
        let name = file.text("a region's name")?;
        file.skip_words(1, WHAT)?;
        let weather = file.optional_id("a region's weather")?;
        file.skip_texts(1, "a region's sound")?;
        file.skip_words(1, "a region's colour")?;
        Ok(Region { name, bounds: [one.min(other), one.max(other)], weather })
    })
}
