use hotcast_frame::MissileMaterial;
use serde::Deserialize;

/// What a look is drawn for when there is no art by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum Role {
    Effect,
    Missile,
    Weather,
    /// The flare at each end of a bolt.
    Lightning,
    /// A missile of Diablo II's, of one material or of any.
    Cel(Option<MissileMaterial>, MissileKind),
}

/// How a missile of Diablo II's behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MissileKind {
    /// It moves.
    Bolt,
    /// It stays, and repeats.
    Patch,
    /// It stays, and plays once.
    Burst,
}

pub(crate) const MATERIALS: [(&str, MissileMaterial); 7] = [
    ("matter", MissileMaterial::Matter),
    ("fire", MissileMaterial::Fire),
    ("lightning", MissileMaterial::Lightning),
    ("cold", MissileMaterial::Cold),
    ("poison", MissileMaterial::Poison),
    ("magic", MissileMaterial::Magic),
    ("blood", MissileMaterial::Blood),
];

impl Role {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "effect" => Self::Effect,
            "missile" => Self::Missile,
            "weather" => Self::Weather,
            "lightning" => Self::Lightning,
            "bolt" => Self::Cel(None, MissileKind::Bolt),
            "patch" => Self::Cel(None, MissileKind::Patch),
            "burst" => Self::Cel(None, MissileKind::Burst),
            _ => {
                let (material, kind) = name.rsplit_once('-')?;
                let material = MATERIALS.iter().find(|(name, _)| *name == material)?.1;
                let Self::Cel(None, kind) = Self::named(kind)? else { return None };
                Self::Cel(Some(material), kind)
            }
        })
    }
}

impl TryFrom<String> for Role {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or_else(|| {
            let materials = MATERIALS.map(|(name, _)| name).join(", ");
            format!(
                "nothing is called `{name}`: a look stands in for effect, missile, weather, lightning, \
                 bolt, patch or burst, or for one of the last three with an essence ({materials}), as in \
                 `fire-bolt`"
            )
        })
    }
}
