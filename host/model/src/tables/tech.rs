use serde::{Deserialize, Serialize};

use super::UnitType;

/// How scripts name, count and draw a type of unit. An id that stands for several types, such as `TWN1` for
/// the halls of the first tier, has one too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TechRow {
    /// What scripts call it: `name` in `UnitUI.slk`, or `custom_` and the id for a map's own type.
    pub script_name: String,
    /// `Upgrade`: the types that it can become.
    pub upgrades: Vec<UnitType>,
    /// `DependencyOr`: the types that count as it.
    pub equivalents: Vec<UnitType>,
    /// Whether it is a creep of the map's tileset that is neither `special` nor of the `campaign`.
    pub is_random_creep: bool,
    /// Whether it has `nbrandom`, and is of the map's tileset.
    pub is_random_building: bool,
}
