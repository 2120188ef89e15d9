//! A frame that is put together by hand.

use glam::{Vec2, Vec3};
use hotcast_frame::{Art, Effect, Figure, Frame, Id, Projectile, Shape};
use hotcast_renderer::{Camera, Terrain};

pub(crate) struct Set {
    pub(crate) frame: Frame,
    pub(crate) camera: Camera,
    pub(crate) terrain: Terrain,
}

impl Set {
    pub(crate) fn new(focus: Vec2, distance: f32) -> Self {
        let bounds = [Vec2::splat(-4000.0), Vec2::splat(4000.0)];
        Self {
            frame: Frame { bounds, ..Frame::default() },
            camera: Camera { focus, distance },
            terrain: Terrain::default(),
        }
    }

    pub(crate) fn art(&mut self, name: &str) -> Art {
        self.frame.art.push(name.into());
        Art(self.frame.art.len() as u32 - 1)
    }

    pub(crate) fn figure(&mut self, model: &str, team: u8, at: Vec2) -> &mut Figure {
        let (shape, radius) = match model {
            "seer" | "paladin" => (Shape::Hero, 24.0),
            "gryphon" | "hawk" | "crow" => (Shape::Flyer, 16.0),
            "tower" | "well" => (Shape::Structure, 56.0),
            "keep" | "mine" | "haunted-mine" | "entangled-mine" | "ancient" => {
                (Shape::Structure, 90.0)
            }
            "tree" | "pine" | "oak" => (Shape::Tree, 48.0),
            "rock" => (Shape::Rock, 44.0),
            _ => (Shape::Soldier, 16.0),
        };
        let figure = Figure {
            id: Id(self.frame.units.len() as u64),
            model: Some(self.art(model)),
            shape,
            at: at.extend(if shape == Shape::Flyer { 90.0 } else { 0.0 }),
            facing: Vec2::from_angle(if team == 0 { -2.7 } else { -0.5 }),
            radius,
            team,
            life: 1.0,
            mana: (shape == Shape::Hero).then_some(0.6),
            ..Figure::default()
        };
        self.frame.units.push_mut(figure)
    }

    /// An effect on the figure at a place, or else on the ground there.
    pub(crate) fn effect(&mut self, name: &str, at: Vec2, age: f32) -> &mut Effect {
        let bearer = self.frame.units.iter().find(|figure| figure.at.truncate() == at);
        let effect = Effect {
            id: Id(self.frame.effects.len() as u64),
            on: bearer.map(|figure| figure.id),
            team: bearer.map(|figure| figure.team),
            art: self.art(name),
            at: at.extend(0.0),
            age,
            ..Effect::default()
        };
        self.frame.effects.push_mut(effect)
    }

    pub(crate) fn missile(&mut self, name: &str, at: Vec3, velocity: Vec3) -> &mut Projectile {
        let (id, art) = (Id(self.frame.missiles.len() as u64), Some(self.art(name)));
        self.frame.missiles.push_mut(Projectile { id, art, at, velocity, age: 1.3, sprite: None })
    }
}
