//! Recordings: WAV, Ogg Vorbis and FLAC.

use std::io::Cursor;
use std::ops::RangeInclusive;
use std::panic;

use rodio::decoder::DecoderError;
use rodio::{Decoder, Source};

use crate::clip::Clip;

const MOST_MIB: usize = 32;
const MOST_SECONDS: usize = 60;
const MOST_CHANNELS: usize = 8;
const RATES: RangeInclusive<u32> = 8_000..=192_000;
/// How many seconds may be missing from the length in a header. Some encoders count padding in it.
const SLACK: f32 = 0.05;

/// Why a recording cannot be used.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unusable {
    #[error("the file is larger than {MOST_MIB} MiB; shorten it, or save it as Ogg Vorbis")]
    TooLarge,
    #[error("the sound is longer than {MOST_SECONDS} seconds; shorten it")]
    TooLong,
    #[error("the file holds no sound; export it again")]
    Empty,
    #[error("this is not PCM WAV, Ogg Vorbis or FLAC, or its header is damaged; export it again")]
    Unrecognised,
    #[error("the file is damaged ({0}); export it again")]
    Damaged(&'static str),
    #[error(
        "the file is cut short or damaged: it holds {found:.2} of its {declared:.2} seconds; export it again"
    )]
    CutShort { found: f32, declared: f32 },
    #[error("the sample at {0:.3} seconds is not a number; export it again")]
    NotANumber(f32),
    #[error("its sample rate is {} Hz; resample it to between {} and {}", .0, RATES.start(), RATES.end())]
    Rate(u32),
    #[error("it has {0} channels; export it with 1 to {MOST_CHANNELS}")]
    Channels(usize),
}

/// A recording, with its channels mixed down to one.
pub(super) fn decode(bytes: &[u8]) -> Result<Clip, Unusable> {
    if bytes.is_empty() {
        return Err(Unusable::Empty);
    }
    if bytes.len() > MOST_MIB << 20 {
        return Err(Unusable::TooLarge);
    }
    let mut bytes = bytes.to_vec();
    if let Some(format) = wav_format(&mut bytes) {
        vet_wav(format)?;
    }
    // A decoder that asserts on a damaged file must not end the game.
    panic::catch_unwind(move || mix_down(open(bytes)?)).unwrap_or(Err(Unusable::Unrecognised))
}

/// The contents of the `fmt ` chunk, if this is a WAV file that has one.
fn wav_format(bytes: &mut [u8]) -> Option<&mut [u8]> {
    let mut chunk = bytes.starts_with(b"RIFF").then_some(b"RIFFsizeWAVE".len())?;
    loop {
        let (tag, rest) = bytes.get(chunk..)?.split_first_chunk()?;
        let size = u32::from_le_bytes(*rest.first_chunk()?) as usize;
        let contents = chunk + 8..size.checked_add(chunk + 8)?;
        if tag == b"fmt " {
            return bytes.get_mut(contents);
        }
        chunk = contents.end.checked_next_multiple_of(2)?;
    }
}

/// Keeps from the WAV decoder the headers that it panics on, rather than refuses.
fn vet_wav(format: &mut [u8]) -> Result<(), Unusable> {
    const EXTENSIBLE: [u8; 2] = [0xfe, 0xff];
    let Some(&[kind0, kind1, count0, count1, ref rate @ ..]) = format.first_chunk::<8>() else {
        return Err(Unusable::Unrecognised);
    };
    check_format(u32::from_le_bytes(*rate), u16::from_le_bytes([count0, count1]).into())?;
    // Which loudspeaker each channel is meant for makes no difference to a mix of them all.
    if let Some(loudspeakers) = format.get_mut(20..24).filter(|_| [kind0, kind1] == EXTENSIBLE) {
        loudspeakers.fill(0);
    }
    Ok(())
}

fn check_format(rate: u32, channels: usize) -> Result<(), Unusable> {
    if !RATES.contains(&rate) {
        return Err(Unusable::Rate(rate));
    }
    if !(1..=MOST_CHANNELS).contains(&channels) {
        return Err(Unusable::Channels(channels));
    }
    Ok(())
}

fn open(bytes: Vec<u8>) -> Result<impl Source, Unusable> {
    let builder = Decoder::builder().with_byte_len(bytes.len() as u64);
    builder.with_data(Cursor::new(bytes)).build().map_err(|error| match error {
        DecoderError::DecodeError(what) | DecoderError::LimitError(what) => Unusable::Damaged(what),
        DecoderError::IoError(_) => Unusable::Damaged("it ends inside its header"),
        DecoderError::NoStreams => Unusable::Empty,
        _ => Unusable::Unrecognised,
    })
}

fn mix_down(source: impl Source) -> Result<Clip, Unusable> {
    let (rate, channels) = (source.sample_rate().get(), usize::from(source.channels().get()));
    check_format(rate, channels)?;
    let seconds = |samples: usize| samples as f32 / rate as f32;
    let declared = source.total_duration().unwrap_or_default().as_secs_f32();

    let mut samples = Vec::new();
    let mut sum = 0.0;
    for (sample, channel) in source.zip((1..=channels).cycle()) {
        if sample.is_nan() {
            return Err(Unusable::NotANumber(seconds(samples.len())));
        }
        if samples.len() == MOST_SECONDS * rate as usize {
            return Err(Unusable::TooLong);
        }
        sum += sample.clamp(-1.0, 1.0);
        if channel == channels {
            samples.push(sum / channels as f32);
            sum = 0.0;
        }
    }

    // A file that was written to a pipe declares a huge length, for want of the real one.
    let found = seconds(samples.len());
    if found + SLACK < declared && declared <= MOST_SECONDS as f32 {
        return Err(Unusable::CutShort { found, declared });
    }
    if samples.is_empty() {
        return Err(Unusable::Empty);
    }
    Ok(Clip::new(samples, rate))
}
