//! Reading the World Editor's little-endian files.

use crate::{Error, Source};

/// A place in a file. Each read names what it is of, for the error if the file ends there.
#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    source: &'a Source,
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(source: &'a Source) -> Self {
        Self { source, offset: 0 }
    }

    /// The bytes that are yet to be read.
    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.source.bytes[self.offset..]
    }

    /// An error at this place.
    pub(crate) fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::in_file(&self.source.path, format!("at byte {}: {cause}", self.offset))
    }

    pub(crate) fn bytes(&mut self, count: usize, what: &str) -> Result<&'a [u8], Error> {
        let bytes = self.rest().get(..count).ok_or_else(|| self.cut_short(what))?;
        self.offset += count;
        Ok(bytes)
    }

    pub(crate) fn array<const N: usize>(&mut self, what: &str) -> Result<[u8; N], Error> {
        let array = *self.rest().first_chunk().ok_or_else(|| self.cut_short(what))?;
        self.offset += N;
        Ok(array)
    }

    pub(crate) fn u8(&mut self, what: &str) -> Result<u8, Error> {
        self.array(what).map(u8::from_le_bytes)
    }

    pub(crate) fn u16(&mut self, what: &str) -> Result<u16, Error> {
        self.array(what).map(u16::from_le_bytes)
    }

    pub(crate) fn u32(&mut self, what: &str) -> Result<u32, Error> {
        self.array(what).map(u32::from_le_bytes)
    }

    pub(crate) fn i32(&mut self, what: &str) -> Result<i32, Error> {
        self.array(what).map(i32::from_le_bytes)
    }

    /// It may be NaN or infinite.
    pub(crate) fn f32(&mut self, what: &str) -> Result<f32, Error> {
        self.array(what).map(f32::from_le_bytes)
    }

    /// Bytes up to a zero, which is passed over.
    pub(crate) fn terminated(&mut self, what: &str) -> Result<&'a [u8], Error> {
        let length = self.rest().iter().position(|&byte| byte == 0);
        let length = length.ok_or_else(|| self.cut_short(what))?;
        Ok(&self.bytes(length + 1, what)?[..length])
    }

    /// The number of records that follow, each of at least `least_bytes`. It is safe to allocate for.
    pub(crate) fn count(&mut self, least_bytes: usize, what: &str) -> Result<usize, Error> {
        let start = self.clone();
        let count = self.u32(what)? as usize;
        if count.saturating_mul(least_bytes.max(1)) > self.rest().len() {
            return Err(start.error(format!("the file is too short for its {count} {what}")));
        }
        Ok(count)
    }

    fn cut_short(&self, what: &str) -> Error {
        self.error(format!("the file ends in {what}")).help("it may have been cut short")
    }
}
