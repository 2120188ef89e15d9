//! What a script writes on the screen, and the game's colour codes in it.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::Id;

/// Text that floats over a place. Its sizes are shares of the picture's height, so zooming does not change them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextTag {
    /// Which one.
    pub id: Id,
    /// What it says, with its colour codes.
    pub text: String,
    /// Where its bottom left corner began.
    pub at: Vec3,
    /// How far it has drifted since, to the right and upwards.
    pub drift: Vec2,
    /// The height of a line.
    pub height: f32,
    /// Red, green, blue and opacity. A colour code takes the place of the first three.
    pub color: [u8; 4],
}

/// Text that is displayed to players for a while.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// What it says, with its colour codes.
    pub text: String,
    /// How much longer it shows.
    pub remaining: f32,
}

/// The runs of a text between its codes, each with its red, green and blue if it has any. `|cAARRGGBB` begins a colour,
/// `|r` ends it, `|n` breaks the line and `||` is a bar.
pub fn colored_runs(text: &str) -> impl Iterator<Item = (&str, Option<[u8; 3]>)> {
    let (mut rest, mut color) = (text, None);
    std::iter::from_fn(move || {
        loop {
            let (run, length) = match rest.as_bytes() {
                [] => return None,
                [b'|', b'c' | b'C', ..] if let Some(code) = color_code(&rest[2..]) => {
                    color = Some(code);
                    ("", "|cAARRGGBB".len())
                }
                [b'|', b'r' | b'R', ..] => {
                    color = None;
                    ("", 2)
                }
                [b'|', b'n' | b'N', ..] => ("\n", 2),
                [b'|', b'|', ..] => ("|", 2),
                [b'|', ..] => ("|", 1),
                _ => {
                    let length = rest.find('|').unwrap_or(rest.len());
                    (&rest[..length], length)
                }
            };
            rest = &rest[length..];
            if !run.is_empty() {
                return Some((run, color));
            }
        }
    })
}

/// A text without its colour codes.
pub fn plain_text(text: &str) -> String {
    colored_runs(text).map(|(run, _)| run).collect()
}

/// The game takes no notice of the opacity, which comes first.
fn color_code(text: &str) -> Option<[u8; 3]> {
    let digits = text.get(..8).filter(|digits| digits.bytes().all(|it| it.is_ascii_hexdigit()))?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_lasts_until_it_is_ended_or_another_begins() {
        let runs = Vec::from_iter(colored_runs("a|cffFF8000b|nc|C000000ffd|re"));
        let (orange, blue) = (Some([255, 128, 0]), Some([0, 0, 255]));
        assert_eq!(
            runs,
            [("a", None), ("b", orange), ("\n", orange), ("c", orange), ("d", blue), ("e", None)]
        );
    }

    #[test]
    fn a_bar_that_begins_no_code_is_text() {
        assert_eq!(plain_text("|é||r|cff00é0000|c12|"), "|é|r|cff00é0000|c12|");
    }
}
