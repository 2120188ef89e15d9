use hotcast_frame::Essence;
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
    /// A missile of Diablo II's, of one essence or of any.
    Cel(Option<Essence>, Habit),
}

/// How a missile of Diablo II's behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Habit {
    /// It moves.
    Bolt,
    /// It stays, and repeats.
    Patch,
    /// It stays, and plays once.
    Burst,
}

pub(crate) const ESSENCES: [(&str, Essence); 7] = [
    ("matter", Essence::Matter),
    ("fire", Essence::Fire),
    ("lightning", Essence::Lightning),
    ("cold", Essence::Cold),
    ("poison", Essence::Poison),
    ("magic", Essence::Magic),
    ("blood", Essence::Blood),
];

impl Role {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "effect" => Self::Effect,
            "missile" => Self::Missile,
            "weather" => Self::Weather,
            "lightning" => Self::Lightning,
            "bolt" => Self::Cel(None, Habit::Bolt),
            "patch" => Self::Cel(None, Habit::Patch),
            "burst" => Self::Cel(None, Habit::Burst),
            _ => {
                let (essence, habit) = name.rsplit_once('-')?;
                let essence = ESSENCES.iter().find(|(name, _)| *name == essence)?.1;
                let Self::Cel(None, habit) = Self::named(habit)? else { return None };
                Self::Cel(Some(essence), habit)
            }
        })
    }
}

impl TryFrom<String> for Role {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or_else(|| {
            let essences = ESSENCES.map(|(name, _)| name).join(", ");
            format!(
                "nothing is called `{name}`: a look stands in for effect, missile, weather, lightning, \
                 bolt, patch or burst, or for one of the last three with an essence ({essences}), as in \
                 `fire-bolt`"
            )
        })
    }
}
