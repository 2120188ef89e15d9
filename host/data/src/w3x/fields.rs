//! The kinds of field that several of a map's files have.

use std::ops::RangeInclusive;

use ability_api::Rawcode;
use glam::{Vec2, Vec3};

use crate::Error;
use crate::binary::Cursor;

/// The size of most fields.
pub(super) const WORD: usize = 4;

impl Cursor<'_> {
    pub(super) fn magic(&mut self, magic: &str) -> Result<(), Error> {
        if !self.rest().starts_with(magic.as_bytes()) {
            return Err(self.error(format!("it does not begin with `{magic}`")));
        }
        self.bytes(magic.len(), "its header").map(drop)
    }

    pub(super) fn version(&mut self, known: RangeInclusive<u32>) -> Result<u32, Error> {
        let start = self.clone();
        match self.u32("its version")? {
            version if known.contains(&version) => Ok(version),
            version => Err(start.error(format!(
                "it is of version {version}, and Hotcast reads {} to {}",
                known.start(),
                known.end()
            ))),
        }
    }

    pub(super) fn id(&mut self, what: &str) -> Result<Rawcode, Error> {
        self.array(what).map(|bytes| Rawcode::from_u32(u32::from_be_bytes(bytes)))
    }

    /// `None` for zeros.
    pub(super) fn optional_id(&mut self, what: &str) -> Result<Option<Rawcode>, Error> {
        Ok(Some(self.id(what)?).filter(|id| id.to_u32() != 0))
    }

    pub(super) fn text(&mut self, what: &str) -> Result<String, Error> {
        Ok(String::from_utf8_lossy(self.terminated(what)?).into_owned())
    }

    pub(super) fn vec2(&mut self, what: &str) -> Result<Vec2, Error> {
        Ok(Vec2::new(self.f32(what)?, self.f32(what)?))
    }

    pub(super) fn vec3(&mut self, what: &str) -> Result<Vec3, Error> {
        Ok(self.vec2(what)?.extend(self.f32(what)?))
    }

    pub(super) fn skip_words(&mut self, count: usize, what: &str) -> Result<(), Error> {
        self.bytes(count * WORD, what).map(drop)
    }

    pub(super) fn skip_texts(&mut self, count: usize, what: &str) -> Result<(), Error> {
        (0..count).try_for_each(|_| self.terminated(what).map(drop))
    }

    /// A count, and that many records of at least `least_bytes` each.
    pub(super) fn list<T>(
        &mut self,
        least_bytes: usize,
        what: &str,
        mut record: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        /// No list of any map is longer.
        const LONGEST: usize = 250_000;
        let start = self.clone();
        let count = self.count(least_bytes, what)?;
        if count > LONGEST {
            return Err(start.error(format!("it has {count} {what}, over the limit of {LONGEST}")));
        }
        (0..count).map(|_| record(self)).collect()
    }
}
