//! Things for tests to draw.

use glam::{Vec2, vec2, vec3};
use hotcast_frame::{Bolt, BoltStyle, Figure, Frame, Id, Pose, Shape};

use crate::Camera;

pub(crate) const SIZE: Vec2 = vec2(500.0, 360.0);
pub(crate) const CAMERA: Camera = Camera { focus: Vec2::ZERO, distance: 1200.0 };

pub(crate) fn frame(units: impl IntoIterator<Item = Figure>) -> Frame {
    let bounds = [Vec2::splat(-2048.0), Vec2::splat(2048.0)];
    Frame { bounds, units: units.into_iter().collect(), ..Frame::default() }
}

pub(crate) fn figure(id: u64, shape: Shape, x: f32, y: f32) -> Figure {
    Figure {
        id: Id(id),
        model: None,
        shape,
        at: vec3(x, y, 0.0),
        facing: Vec2::X,
        radius: 16.0,
        team: 0,
        life: 1.0,
        mana: None,
        pose: Pose::Stand,
        pose_time: 0.0,
        veiled: false,
    }
}

pub(crate) fn bolt() -> Bolt {
    let ends = [vec3(-300.0, 0.0, 60.0), vec3(300.0, 0.0, 60.0)];
    Bolt { id: Id(1), ends, style: BoltStyle::default(), age: 0.2 }
}
