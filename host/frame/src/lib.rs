//! What the simulation shows at one moment. The renderer sees nothing else of it: there is no rawcode
//! here, and nothing that decides an outcome.
//!
//! Distances are world units, with x east, y north and z up from the ground. Times are seconds.

mod animation;
mod effect;
mod figure;
mod land;
mod projectile;
mod scenery;
mod text;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

pub use animation::{AnimationState, Request, in_turn, is_family};
pub use effect::{Bolt, BoltStyle, Effect, EffectStyle};
pub use figure::{Figure, Pose, Shape, Slide};
pub use land::{Pulse, PulseKind, Sight, Weather, Zone, ZoneKind};
pub use projectile::{Blend, Light, MissileMaterial, Projectile, Sprite};
pub use scenery::{Corner, Doodad, Land, Repaint};
pub use text::{Message, TextTag, colored_runs, plain_text};

/// How long [`Frame::afterglow`] keeps an effect.
pub const AFTERGLOW: f32 = 12.0;

/// Everything to draw and play after one tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// Simulated time.
    pub time: f32,
    /// The map's south-west and north-east corners.
    pub bounds: [Vec2; 2],
    /// The names that [`Art`] values refer to: bundled names or the game's file paths.
    pub art: Vec<String>,
    /// Units, structures, destructables and corpses, in an order that is stable from frame to frame.
    pub units: Vec<Figure>,
    /// Projectiles in flight.
    pub missiles: Vec<Projectile>,
    /// Spell and buff art.
    pub effects: Vec<Effect>,
    /// The effects whose final second is over, for [`AFTERGLOW`] more, in which a model's longer sequences,
    /// particles and splats can finish. Their [`ending`](Effect::ending) goes on past 1.
    pub afterglow: Vec<Effect>,
    /// Lightning.
    pub lightning: Vec<Bolt>,
    /// The loops that are playing, and the one-shots that began within [`Sound::LISTED_FOR`].
    pub sounds: Vec<Sound>,
    /// How dark it is, from 0 by day to 1 by night.
    pub night: f32,
    /// What the viewer can see, with fog over the rest; `None` if all is shown.
    pub sight: Option<Vec<Sight>>,
    /// Marked ground.
    pub zones: Vec<Zone>,
    /// Ground that is heaving.
    pub pulses: Vec<Pulse>,
    /// Rain, snow and the like.
    pub weather: Vec<Weather>,
    /// How far the camera is thrown about.
    pub shake: f32,
    /// A script's floating text.
    pub text_tags: Vec<TextTag>,
    /// What a script has displayed to players, oldest first.
    pub messages: Vec<Message>,
    /// The corners of the [`Land`] whose ground a script has changed.
    pub repaints: Vec<Repaint>,
}

impl Frame {
    /// The name of a piece of art.
    pub fn art_name(&self, art: Art) -> &str {
        self.art.get(art.0 as usize).map_or("", String::as_str)
    }
}

/// Whether a model's name is one that maps give to what is not to be seen: `.mdl`, `none.mdl` and the like. The game
/// draws nothing because it finds no file, but here a missing file would get a stand-in.
pub fn is_blank_model(name: &str) -> bool {
    const WORDS: [&str; 6] = ["", "none", "blank", "empty", "nothing", "null"];
    let is_ending = |ending: &str| ["mdl", "mdx"].iter().any(|it| ending.eq_ignore_ascii_case(it));
    let stem = name.trim().rsplit_once('.').filter(|(_, ending)| is_ending(ending));
    let stem = stem.map_or(name, |(stem, _)| stem).trim_matches([' ', '_', '-', '.', '\\', '/']);
    WORDS.iter().any(|word| stem.eq_ignore_ascii_case(word))
}

/// A position in [`Frame::art`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Art(pub u32);

/// Tells one thing from the others of its list, from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u64);

/// A sound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    /// Which one.
    pub id: Id,
    /// Its label.
    pub label: Art,
    /// Where it comes from.
    pub at: Vec3,
    /// How long ago it began.
    pub age: f32,
    /// Whether it repeats for as long as frames list it. A one-shot plays to its end regardless.
    pub looped: bool,
}

impl Sound {
    /// How long frames list a one-shot for.
    pub const LISTED_FOR: f32 = 1.0;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_model_is_told_from_one_that_may_exist() {
        for name in ["", " ", ".mdl", " .MDX", "none.mdl", "None", "_blank.mdl", "_", r"\.mdl"] {
            assert!(is_blank_model(name), "{name:?}");
        }
        for name in ["a.mdl", "nonesuch.mdl", r"Imported\Null.mdx", "dummy.mdl", "é"] {
            assert!(!is_blank_model(name), "{name:?}");
        }
    }
}
