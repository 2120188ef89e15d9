//! The four sets of numbers that the game keeps side by side.

use std::path::Path;

/// Which of them a map plays by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Balance {
    /// Melee in The Frozen Throne, which is what the plain files hold.
    #[default]
    MeleeV1,
    MeleeV0,
    CustomV1,
    CustomV0,
}

impl Balance {
    pub(super) const ALL: [Self; 4] =
        [Self::MeleeV1, Self::MeleeV0, Self::CustomV1, Self::CustomV0];

    fn name(self) -> &'static str {
        ["Melee_V1", "Melee_V0", "Custom_V1", "Custom_V0"][self as usize]
    }

    /// The folders whose files replace the plain ones: the classic game's, and Reforged's.
    pub(crate) fn folders(self) -> Vec<String> {
        match self {
            Self::MeleeV1 => Vec::new(),
            _ => vec![self.name().into(), format!("_balance\\{}.w3mod", self.name())],
        }
    }

    /// The one that a file such as `Custom_V1/Units/UnitBalance.slk` is for.
    pub(super) fn of_file(path: &Path) -> Self {
        let path = path.to_string_lossy().to_ascii_lowercase();
        let folder = path.rsplit(['/', '\\']).nth(2).unwrap_or_default().trim_end_matches(".w3mod");
        Self::ALL
            .into_iter()
            .find(|set| set.name().eq_ignore_ascii_case(folder))
            .unwrap_or_default()
    }

    /// Whether it is the one that a key's suffix, such as `custom,V0`, names.
    pub(super) fn has_suffix(self, suffix: &str) -> bool {
        self.name().eq_ignore_ascii_case(&suffix.replace(',', "_"))
    }
}
