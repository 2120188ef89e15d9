//! Guessing what text that is not UTF-8 was saved in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

/// The likeliest code page of text that is not valid UTF-8. It has none if it is UTF-8 all the same: tools
/// cut strings short in the middle of a character.
pub(super) fn guess(bytes: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE_BYTES: usize = 64 << 10;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample = Vec::from_iter(lines.flatten().copied().take(SAMPLE_BYTES));
    let (mut sound, mut broken) = (0, 0);
    for chunk in sample.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    // Much of a two-byte code page is UTF-8 by chance.
    if sound >= 2 * broken {
        return None;
    }
    if is_barely_western(&sample) {
        return Some(WINDOWS_1252);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    Some(detector.guess(None, Utf8Detection::Deny))
}

/// Whether text has too few bytes beyond ASCII to tell by, and Windows-1252 makes sense of each: as an
/// accented letter in a Latin word, or as a word processor's punctuation or a sign.
fn is_barely_western(bytes: &[u8]) -> bool {
    const FEW: usize = 4;
    let text = Vec::from_iter(WINDOWS_1252.decode_without_bom_handling(bytes).0.chars());
    let makes_sense = |at: usize| {
        let beside = [at.checked_sub(1), Some(at + 1)].map(|place| text.get(place?));
        let mut beside = beside.into_iter().flatten();
        if text[at].is_alphabetic() {
            beside.any(char::is_ascii_alphabetic)
        } else {
            "‘’“”–—…«»°×©®™€\u{a0}".contains(text[at]) && beside.all(char::is_ascii)
        }
    };
    let mut unusual = (0..text.len()).filter(|&at| !text[at].is_ascii());
    unusual.clone().count() <= FEW && unusual.all(makes_sense)
}
