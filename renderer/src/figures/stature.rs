use hotcast_frame::{Figure, Shape};
use serde::Deserialize;

use crate::dice::Dice;

/// The collision radius of a unit that is drawn at its mesh's own size.
const USUAL_RADIUS: f32 = 28.0;

/// How large a figure is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stature {
    /// The multiple of its mesh's size.
    pub(crate) scale: f32,
    /// From its feet to its top.
    pub(crate) height: f32,
    /// From its middle to its side.
    pub(crate) girth: f32,
}

impl Stature {
    /// That of a foot soldier, for which looks are designed.
    pub(crate) const USUAL: Self = Self { scale: 1.0, height: 88.0, girth: 28.0 };

    pub(crate) fn of(figure: &Figure) -> Self {
        let (height, girth) = match figure.shape {
            Shape::Soldier | Shape::Archer => (Self::USUAL.height, Self::USUAL.girth),
            Shape::Hero => (98.0, 30.0),
            Shape::Beast => (62.0, 36.0),
            Shape::Machine => (76.0, 46.0),
            Shape::Flyer => (44.0, 40.0),
            Shape::Ward => (78.0, 20.0),
            Shape::Structure => (215.0, 100.0),
            Shape::Tree => (200.0, 52.0),
            Shape::Rock => (56.0, 44.0),
        };
        // A collision radius says little about a unit's size, but a footprint has to be filled.
        let bulk = (figure.radius / USUAL_RADIUS).sqrt().clamp(1.0, 1.6);
        let scale = match figure.shape {
            Shape::Structure | Shape::Rock => (figure.radius / girth).max(0.5),
            Shape::Tree => 0.85 + 0.4 * Dice::new(!figure.id.0).unit(),
            Shape::Hero => bulk * 1.25,
            _ => bulk,
        };
        Self { scale, height: height * scale, girth: girth * scale }
    }

    /// How far above its feet an attachment is.
    pub(crate) fn height_of(self, attachment: Attachment) -> f32 {
        match attachment {
            Attachment::Origin => 0.0,
            Attachment::Chest => self.height * 0.55,
            Attachment::Head => self.height * 0.88,
            Attachment::Overhead => self.height + 14.0,
        }
    }
}

/// A place on a figure for an effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Attachment {
    #[default]
    Origin,
    Chest,
    Head,
    Overhead,
}

impl Attachment {
    /// The nearest place to the game's tokens, such as `hand,left`.
    pub(crate) fn named(tokens: &str) -> Option<Self> {
        const PLACES: [(&str, Attachment); 7] = [
            ("origin", Attachment::Origin),
            ("foot", Attachment::Origin),
            ("chest", Attachment::Chest),
            ("hand", Attachment::Chest),
            ("weapon", Attachment::Chest),
            ("head", Attachment::Head),
            ("overhead", Attachment::Overhead),
        ];
        tokens.split([',', ' ']).find_map(|token| {
            PLACES.iter().find(|(name, _)| name.eq_ignore_ascii_case(token)).map(|place| place.1)
        })
    }
}
