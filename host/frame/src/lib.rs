//! What the simulation shows at one moment. The renderer sees nothing else of it: there is no rawcode
//! here, and nothing that decides an outcome.
//!
//! Distances are world units, with x east, y north and z up. Times are seconds.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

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
    /// Lightning.
    pub lightning: Vec<Bolt>,
    /// One-shot sounds that began within the last second.
    pub sounds: Vec<Sound>,
}

impl Frame {
    /// The name of a piece of art.
    pub fn art_name(&self, art: Art) -> &str {
        self.art.get(art.0 as usize).map_or("", String::as_str)
    }
}

/// A position in [`Frame::art`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Art(pub u32);

/// Tells one thing from the others of its list, from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u64);

/// A unit, structure, destructable or corpse.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// Which one.
    pub id: Id,
    /// Its model, if its row names one.
    pub model: Option<Art>,
    /// What to draw when there is no model.
    pub shape: Shape,
    /// Where its feet are.
    pub at: Vec3,
    /// The unit vector that it faces along.
    pub facing: Vec2,
    /// Its collision radius, or half the width of its footprint.
    pub radius: f32,
    /// Its owner's number: 0 to 23, or a neutral from 24 to 27.
    pub team: u8,
    /// Its share of its most life, from 0 to 1.
    pub life: f32,
    /// Its share of its most mana, if it can have any.
    pub mana: Option<f32>,
    /// What it is doing.
    pub pose: Pose,
    /// How long it has been doing that.
    pub pose_time: f32,
    /// Whether it is invisible, and shown only because the viewer can see through that.
    pub veiled: bool,
}

/// The broad look of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shape {
    /// A foot soldier who fights hand to hand, or not at all.
    Soldier,
    /// A foot soldier with a ranged attack.
    Archer,
    /// A hero.
    Hero,
    /// A summoned creature.
    Beast,
    /// A machine.
    Machine,
    /// Anything that flies.
    Flyer,
    /// A ward or trap.
    Ward,
    /// A building.
    Structure,
    /// A tree.
    Tree,
    /// Any other destructable.
    Rock,
}

/// What a figure is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pose {
    /// Standing.
    #[default]
    Stand,
    /// Moving.
    Walk,
    /// Swinging or shooting.
    Attack,
    /// Casting.
    Spell,
    /// Channelling.
    Channel,
    /// Falling.
    Death,
    /// Lying dead.
    Decay,
}

/// A projectile in flight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Projectile {
    /// Which one.
    pub id: Id,
    /// Its art, if its row names any.
    pub art: Option<Art>,
    /// Where it is.
    pub at: Vec3,
    /// How far it goes in a second.
    pub velocity: Vec3,
}

/// Spell or buff art.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    /// Which one.
    pub id: Id,
    /// What to show.
    pub art: Art,
    /// Where, at ground level or at the feet of the figure that it follows.
    pub at: Vec3,
    /// The figure that it follows.
    pub on: Option<Id>,
    /// Where on that figure, such as `overhead` or `hand,left`.
    pub attachment: Option<Art>,
    /// How long it has been showing.
    pub age: f32,
    /// How far it is through its final second, from 0 to 1. A one-shot has only that second.
    pub ending: Option<f32>,
}

/// A ribbon of lightning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bolt {
    /// Which one; also a seed for its crackle.
    pub id: Id,
    /// Its two ends.
    pub ends: [Vec3; 2],
    /// How it looks.
    pub style: BoltStyle,
    /// How long it has been showing.
    pub age: f32,
}

/// A row of `LightningData.slk`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoltStyle {
    /// Red, green, blue and opacity.
    pub color: [u8; 4],
    /// The ribbon's width.
    pub width: f32,
    /// The average distance between kinks.
    pub segment_length: f32,
    /// How far it kinks; 0.05 is usual.
    pub noise: f32,
    /// How long it lasts.
    pub duration: f32,
}

impl Default for BoltStyle {
    fn default() -> Self {
        Self { color: [255; 4], width: 30.0, segment_length: 100.0, noise: 0.05, duration: 2.0 }
    }
}

/// A one-shot sound.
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
}
