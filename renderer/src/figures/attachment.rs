use glam::{Vec2, Vec3};
use serde::Deserialize;

use super::FigureMetrics;

/// How far above the head `overhead` is, which clears the life bar.
const CLEARANCE: f32 = 50.0;

/// A place on a figure for an effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Attachment {
    part: Part,
    /// 1 on its left, -1 on its right, and 0 in the middle.
    side: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Part {
    #[default]
    Origin,
    Foot,
    Chest,
    Hand,
    Weapon,
    Head,
    Overhead,
}

const PARTS: [(&str, Part); 7] = [
    ("origin", Part::Origin),
    ("foot", Part::Foot),
    ("chest", Part::Chest),
    ("hand", Part::Hand),
    ("weapon", Part::Weapon),
    ("head", Part::Head),
    ("overhead", Part::Overhead),
];

impl Attachment {
    /// The nearest place to the game's tokens, such as `hand,left`.
    pub(crate) fn named(tokens: &str) -> Option<Self> {
        let has = |word| tokens.split([',', ' ']).any(|token| token.eq_ignore_ascii_case(word));
        let part = PARTS.iter().find(|(name, _)| has(name))?.1;
        let is_right = has("right") || matches!(part, Part::Hand | Part::Weapon);
        Some(Self { part, side: if has("left") { 1.0 } else { -f32::from(is_right) } })
    }

    /// The game's tokens for it.
    pub(crate) fn tokens(self) -> String {
        let part = PARTS.iter().find(|(_, part)| *part == self.part).map_or("", |(name, _)| name);
        let side = [",right", "", ",left"][(self.side + 1.0) as usize];
        format!("{part}{side}")
    }

    /// Its offset from a figure's feet.
    pub(crate) fn offset(self, metrics: FigureMetrics, facing: Vec2) -> Vec3 {
        let (ahead, aside, up) = match self.part {
            Part::Origin => (0.0, 0.0, 0.0),
            Part::Foot => (0.0, 0.35, 0.04),
            Part::Chest => (0.0, 0.4, 0.55),
            Part::Hand => (0.5, 0.85, 0.46),
            Part::Weapon => (1.05, 0.88, 0.75),
            Part::Head => (0.1, 0.2, 0.88),
            Part::Overhead if metrics.height <= 0.0 => (0.0, 0.0, 0.0),
            Part::Overhead => (0.0, 0.0, 1.0 + CLEARANCE / metrics.height),
        };
        let level = facing.rotate(Vec2::new(ahead, aside * self.side)) * metrics.girth;
        level.extend(up * metrics.height)
    }
}

impl TryFrom<String> for Attachment {
    type Error = String;

    fn try_from(tokens: String) -> Result<Self, String> {
        Self::named(&tokens).ok_or_else(|| {
            let parts = PARTS.map(|(name, _)| name).join(", ");
            format!("`{tokens}` is no place on a figure: write one of {parts}")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hands_are_on_their_own_sides_whichever_way_a_figure_faces() {
        let offset =
            |name, facing| Attachment::named(name).unwrap().offset(FigureMetrics::USUAL, facing);
        assert!(offset("hand,left", Vec2::X).y > 10.0 && offset("Right Hand", Vec2::X).y < -10.0);
        assert!(offset("hand,left", Vec2::Y).x < -10.0);
        assert_eq!(Attachment::named("Left Foot").unwrap().tokens(), "foot,left");
        assert_eq!(Attachment::named("sprite,first"), None);
    }
}
