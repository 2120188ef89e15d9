//! What a status, task or missile declares besides its modifiers. It is asked again whenever that may have changed.

use ability_api::{ItemLimits, Millis, Place, Player, Rawcode, Tag, Targets, WeaponRules};
use hotcast_model::UnitType;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Declared {
    pub(crate) tags: Vec<Tag>,
    pub(crate) strength: Option<f32>,
    /// The radius within which it hears of events.
    pub(crate) earshot: Option<f32>,
    pub(crate) area: Option<Area>,
    /// How long its aura stays on a unit that has left.
    pub(crate) linger: Option<Millis>,
    pub(crate) overlay: Overlay,
}

impl Declared {
    pub(super) const NONE: &Self = &Self {
        tags: Vec::new(),
        strength: None,
        earshot: None,
        area: None,
        linger: None,
        overlay: Overlay::NONE,
    };
}

/// What a status lays over its holder for as long as it lasts.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Overlay {
    pub(crate) owner: Option<Player>,
    pub(crate) form: Option<UnitType>,
    pub(crate) look: Option<UnitType>,
    pub(crate) tint: Option<[u8; 4]>,
    /// Each alias with its level.
    pub(crate) grants: Vec<(Rawcode, u32)>,
    /// Each alias with the one that takes its place.
    pub(crate) replacements: Vec<(Rawcode, Rawcode)>,
    /// Those of the status's own alias.
    pub(crate) charges: Option<u32>,
    pub(crate) item_limits: ItemLimits,
    pub(crate) weapon_rules: WeaponRules,
}

impl Overlay {
    pub(crate) const NONE: Self = Self {
        owner: None,
        form: None,
        look: None,
        tint: None,
        grants: Vec::new(),
        replacements: Vec::new(),
        charges: None,
        item_limits: ItemLimits::empty(),
        weapon_rules: WeaponRules::empty(),
    };
}

/// The circle that a status or task watches, or a missile's hitbox.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Area {
    /// With none, the holder or the missile.
    pub(crate) centre: Option<Place>,
    pub(crate) radius: f32,
    /// With none, the row's.
    pub(crate) mask: Option<Targets>,
    /// A hitbox's radius as it lands.
    pub(crate) final_radius: Option<f32>,
    pub(crate) is_stopped_by_walls: bool,
}
