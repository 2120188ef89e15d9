//! Units and the like.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Art, Id};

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
