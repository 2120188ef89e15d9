//! Units and the like.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::{AnimationState, Art, Id};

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
    /// The player whose colour it wears, if not its owner.
    pub color: Option<u8>,
    /// Its life as a fraction of the maximum.
    pub life: f32,
    /// Its mana as a fraction of the maximum, if it can have any.
    pub mana: Option<f32>,
    /// What it is doing.
    pub pose: Pose,
    /// How long it has been doing that.
    pub pose_time: f32,
    /// Whether it is invisible, and shown only because the viewer can see through that.
    pub veiled: bool,
    /// Whether it has no bar and cannot be selected.
    pub is_intangible: bool,
    /// Which sequence it plays.
    pub animation: AnimationState,
    /// How fast it is walking.
    pub speed: f32,
    /// What its model is scaled by. [`radius`](Self::radius) is not.
    pub scale: f32,
    /// Red, green, blue and opacity, which multiply its own.
    pub tint: [u8; 4],
    /// The number that follows its model's name, if the model comes in several.
    pub variation: Option<u8>,
    /// What fills its model's replaceable texture, as a tree's row says.
    pub texture: Option<Art>,
    /// Its latest forced movement, if that is recent and it has not been teleported since.
    pub slide: Option<Slide>,
}

/// An unbroken stretch of forced movement, such as a dash or a knockback. However fast it is, it is no teleport.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slide {
    /// Where it began.
    pub from: Vec2,
    /// The time of the last frame before it.
    pub began: f32,
    /// The time of the first frame that has all of it so far.
    pub until: f32,
}

/// A healthy soldier who stands at the origin.
impl Default for Figure {
    fn default() -> Self {
        Self {
            id: Id(0),
            model: None,
            shape: Shape::Soldier,
            at: Vec3::ZERO,
            facing: Vec2::X,
            radius: 16.0,
            team: 0,
            color: None,
            life: 1.0,
            mana: None,
            pose: Pose::Stand,
            pose_time: 0.0,
            veiled: false,
            is_intangible: false,
            animation: AnimationState::default(),
            speed: 0.0,
            scale: 1.0,
            tint: [255; 4],
            variation: None,
            texture: None,
            slide: None,
        }
    }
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

impl Pose {
    /// The names of the sequence that shows it.
    pub fn names(self) -> &'static str {
        match self {
            Self::Stand => "stand",
            Self::Walk => "walk",
            Self::Attack => "attack",
            Self::Spell => "spell",
            Self::Channel => "spell channel",
            Self::Death => "death",
            Self::Decay => "decay",
        }
    }
}
