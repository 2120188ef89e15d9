//! Things in flight.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Art, Id};

/// A projectile, or any other missile of Diablo II's: a cloud, a flame or a burst.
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
    /// How long it has been showing.
    pub age: f32,
    /// What a row of `Missiles.txt` says of its look. With no `art`, such a row is only its light.
    pub sprite: Option<Sprite>,
}

/// A missile's look, which is enough to draw a stand-in for art that is missing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    /// What it seems to be made of.
    pub material: MissileMaterial,
    /// Half its width.
    pub radius: f32,
    /// The unit vector that it faces along.
    pub facing: Vec2,
    /// How far it is through its animation, from 0 to 1.
    pub progress: f32,
    /// Whether that animation repeats. One that does not is a burst, which is over at 1.
    pub repeats: bool,
    /// How it covers what is behind it.
    pub blend: Blend,
    /// The light that it sheds.
    pub light: Option<Light>,
}

/// What a missile seems to be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum MissileMaterial {
    Matter,
    Fire,
    Lightning,
    Cold,
    Poison,
    Magic,
    Blood,
}

/// Which colour of a missile's art is see-through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blend {
    /// None.
    Opaque,
    /// Black: it glows.
    Black,
    /// White: it darkens.
    White,
}

/// A light.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Light {
    /// How far it reaches.
    pub radius: f32,
    /// Red, green and blue.
    pub color: [u8; 3],
}
