use serde::{Deserialize, Serialize};

/// A word that a status [declares](crate::Modifiers::tag), by which any pack can know it.
///
/// Two tags are the same if their words are, so packs need share no code to combine.
///
/// ```
/// # use ability_api::prelude::*;
/// const WET: Tag = Tag::new("wet");
///
/// /// Twice as strong against the wet, whichever pack soaked them.
/// fn cast(cx: &mut Context, target: Unit) {
///     let factor = if cx.has_tag(target, WET) { 2.0 } else { 1.0 };
///     cx.damage(target, Damage::spell(60.0) * factor);
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tag(u64);

impl Tag {
    /// Makes a status count as good for its holder, even from an enemy.
    pub const HELPFUL: Self = Self::new("helpful");
    /// Makes a status count as bad for its holder, even from a friend.
    pub const HARMFUL: Self = Self::new("harmful");

    /// The tag of this word. Letter case counts.
    pub const fn new(word: &str) -> Self {
        // FNV-1a. Saves and built libraries hold the result, so it must never change.
        let (mut hash, mut bytes) = (0xcbf2_9ce4_8422_2325_u64, word.as_bytes());
        while let [byte, rest @ ..] = bytes {
            (hash, bytes) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), rest);
        }
        Self(hash)
    }

    #[doc(hidden)]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    #[doc(hidden)]
    pub const fn to_bits(self) -> u64 {
        self.0
    }
}
