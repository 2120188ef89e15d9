//! A pack's PNG, made ready for a cell of the atlas.

use std::fmt;
use std::io::Cursor;

use glam::Vec4;

/// The side of a cell, in texels.
pub(crate) const CELL_SIDE: u32 = 256;
/// How many sizes it is kept at, each half of the last.
pub(crate) const LEVELS: u32 = 6;
/// The longest side of a PNG.
const LONGEST_SIDE: u32 = 2048;

#[derive(Clone, PartialEq)]
pub(crate) struct Texture {
    pub(super) name: String,
    /// Rows of premultiplied RGBA from the top, for each level.
    pub(crate) levels: Vec<Vec<[u8; 4]>>,
}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Texture").field(&self.name).finish()
    }
}

impl Texture {
    pub(super) fn decode(name: String, bytes: &[u8]) -> Result<Self, String> {
        let unreadable = |error| format!("this cannot be read as a PNG: {error}");
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
        if width.max(height) > LONGEST_SIDE {
            return Err(format!(
                "it is {width} by {height} pixels, and a side may be {LONGEST_SIDE} at most"
            ));
        }
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(unreadable)?;

        let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        let mut image = Image { pixels: pixels.map(premultiplied).collect(), width: frame.width };
        let levels = (0..LEVELS).map(|level| {
            image = image.turned(CELL_SIDE >> level).turned(CELL_SIDE >> level);
            image.pixels.iter().map(|&pixel| (pixel + 0.5).to_array().map(|c| c as u8)).collect()
        });
        Ok(Self { name, levels: levels.collect() })
    }
}

fn premultiplied(samples: &[u8]) -> Vec4 {
    let (color, alpha) = match *samples {
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        [red, green, blue] => ([red, green, blue], u8::MAX),
        [grey, alpha] => ([grey; 3], alpha),
        _ => ([samples[0]; 3], u8::MAX),
    };
    let [red, green, blue] = color.map(f32::from);
    Vec4::new(red, green, blue, 255.0) * (f32::from(alpha) / 255.0)
}

struct Image {
    pixels: Vec<Vec4>,
    width: u32,
}

impl Image {
    /// Resamples each row to `length` pixels with a tent filter, and makes it a column. Doing so twice
    /// resizes the image.
    fn turned(&self, length: u32) -> Self {
        let (width, step) = (self.width as usize, self.width as f32 / length as f32);
        let rows = self.pixels.len() / width;
        let mut pixels = Vec::with_capacity(rows * length as usize);
        for place in 0..length {
            let (centre, reach) = ((place as f32 + 0.5) * step - 0.5, step.max(1.0));
            let first = (centre - reach).ceil() as usize;
            let last = ((centre + reach) as usize).min(width - 1);
            let weights: Vec<f32> =
                (first..=last).map(|tap| 1.0 - (tap as f32 - centre).abs() / reach).collect();
            let total: f32 = weights.iter().sum();
            pixels.extend(self.pixels.chunks_exact(width).map(|row| {
                let taps = row[first..].iter().zip(&weights);
                taps.map(|(&pixel, weight)| pixel * weight).sum::<Vec4>() / total
            }));
        }
        Self { pixels, width: rows as u32 }
    }
}
