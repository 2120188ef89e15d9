//! Textures: BLP, DDS and TGA.

use std::fmt::Display;
use std::io::Cursor;

use hotcast_assets::Texture;
use image::codecs::dds::DdsDecoder;
use image::codecs::tga::TgaDecoder;
use image::{DynamicImage, ImageDecoder};
use wc3::blp::BlpDecoder;

use crate::{Error, Source};

/// Its first bytes say what a file is. TGA has no such mark, so that goes by the name.
pub(super) fn read(source: &Source) -> Result<Texture, Error> {
    let bytes = &source.bytes[..];
    let is_tga = source.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("tga"));
    let texture = match bytes {
        [b'B', b'L', b'P', ..] => decode(BlpDecoder::new(bytes)),
        [b'D', b'D', b'S', b' ', ..] => decode(DdsDecoder::new(bytes)),
        _ if is_tga => decode(TgaDecoder::new(Cursor::new(bytes))),
        _ => Err("this is not a BLP, DDS or TGA picture".into()),
    };
    texture.map_err(|cause| Error::in_file(&source.path, cause).help("export it again"))
}

fn decode(decoder: Result<impl ImageDecoder, impl Display>) -> Result<Texture, String> {
    let damaged = |error: &dyn Display| format!("the picture cannot be decoded ({error})");
    let decoder = decoder.map_err(|error| damaged(&error))?;
    let ((width, height), most) = (decoder.dimensions(), Texture::MOST_SIDE);
    let misfit = format!("it is {width} by {height} pixels, and a side must be from 1 to {most}");
    if width.max(height) > most {
        return Err(misfit);
    }
    let picture = DynamicImage::from_decoder(decoder).map_err(|error| damaged(&error))?;
    let pixels = picture.into_rgba8().as_chunks().0.to_vec();
    Texture::new([width, height], pixels).ok_or(misfit)
}
