//! Textures.

use std::fmt::Display;

use hotcast_assets::Texture;
use wc3::blp::BlpRef;

use crate::{Error, Source};

pub(super) fn read(source: &Source) -> Result<Texture, Error> {
    decode(&source.bytes)
        .map_err(|cause| Error::in_file(&source.path, cause).help("export it again"))
}

fn decode(bytes: &[u8]) -> Result<Texture, String> {
    let damaged = |error: &dyn Display| format!("the picture cannot be decoded ({error})");
    let blp = BlpRef::read(bytes).map_err(|error| damaged(&error))?;
    let (width, height) = match &blp {
        BlpRef::Blp1(blp) => (blp.header.width, blp.header.height),
        BlpRef::Blp2(blp) => (blp.header.width, blp.header.height),
    };
    let most = Texture::MOST_SIDE;
    let misfit = format!("it is {width} by {height} pixels, and a side must be from 1 to {most}");
    if width.max(height) > most {
        return Err(misfit);
    }
    let picture = blp.decode_mip(0).map_err(|error| damaged(&error))?;
    Texture::new([width, height], picture.as_chunks().0.to_vec()).ok_or(misfit)
}
