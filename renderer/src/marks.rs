//! What the window draws on the ground to show what the player is doing.

use glam::Vec2;
use hotcast_frame::Id;

use crate::color::Color;
use crate::figures::{Roster, Stature};
use crate::sprites::{Form, Ink, Sprite, Sprites};

const FRIENDLY: Color = Color::hex(0x6dff7a);
const HOSTILE: Color = Color::hex(0xff5a48);
const HOVERED: Color = Color::hex(0xfff0b0);
const MAGIC: Color = Color::hex(0x8fd4ff);

/// A sign to the player that is no part of the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// A ring under a selected figure.
    Selected(Id),
    /// A ring under the figure that a click would reach.
    Hovered(Id),
    /// How far a figure can cast.
    Range {
        /// The caster.
        of: Id,
        /// The distance from its edge.
        range: f32,
    },
    /// What a spell would cover.
    Area {
        /// Its centre.
        at: Vec2,
        /// Its radius.
        radius: f32,
    },
    /// Rings that close on where an order was given.
    Order {
        /// The place.
        at: Vec2,
        /// Whether the order was to attack.
        hostile: bool,
        /// How far they have closed, from 0 to 1.
        progress: f32,
    },
}

impl Mark {
    pub(crate) fn draw(self, roster: Roster, sprites: &mut Sprites) {
        let mut circle = |at: Vec2, radius, form, color, opacity| {
            let ink = Ink { form, color, opacity, cover: 1.0 };
            sprites.ground.push(Sprite::level(at.extend(0.0), radius, 0.0, ink));
        };
        match self {
            Self::Selected(id) | Self::Hovered(id) => {
                let Some(figure) = roster.get(id) else { return };
                let (color, scale) =
                    if self == Self::Selected(id) { (FRIENDLY, 1.25) } else { (HOVERED, 1.45) };
                let radius = Stature::of(figure).girth * scale;
                circle(figure.at.truncate(), radius, Form::Circle, color, 0.95);
            }
            Self::Range { of, range } => {
                let Some(caster) = roster.get(of) else { return };
                circle(caster.at.truncate(), caster.radius + range, Form::Dashes, MAGIC, 0.8);
            }
            Self::Area { at, radius } => circle(at, radius, Form::Circle, MAGIC, 0.9),
            Self::Order { at, hostile, progress } => {
                let (color, left) = (if hostile { HOSTILE } else { FRIENDLY }, 1.0 - progress);
                for radius in [28.0, 56.0] {
                    circle(at, 6.0 + radius * left, Form::Circle, color, left.sqrt());
                }
            }
        }
    }
}
