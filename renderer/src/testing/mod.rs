//! Things for tests to draw.

pub(crate) mod test_assets;

use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3, vec2, vec3};
use hotcast_frame::{
    Art, Blend, Bolt, BoltStyle, Corner, Effect, Figure, Frame, Id, Land, MissileMaterial,
    Projectile, Shape, Sprite,
};

use crate::{Camera, ModelCache, Terrain};

pub(crate) const SIZE: Vec2 = vec2(500.0, 360.0);
pub(crate) const CAMERA: Camera = Camera { focus: Vec2::ZERO, distance: 1200.0 };

pub(crate) fn frame(units: impl IntoIterator<Item = Figure>) -> Frame {
    let bounds = [Vec2::splat(-2048.0), Vec2::splat(2048.0)];
    Frame { bounds, units: units.into_iter().collect(), ..Frame::default() }
}

pub(crate) fn figure(id: u64, shape: Shape, x: f32, y: f32) -> Figure {
    Figure { id: Id(id), shape, at: vec3(x, y, 0.0), ..Figure::default() }
}

pub(crate) fn bolt() -> Bolt {
    let ends = [vec3(-300.0, 0.0, 60.0), vec3(300.0, 0.0, 60.0)];
    Bolt { id: Id(1), ends, style: BoltStyle::default(), kind: None, age: 0.2 }
}

/// Ground that climbs steadily to the north-east.
pub(crate) fn hillside() -> Terrain {
    Terrain::new(Vec2::splat(-1000.0), 2000.0, 2, vec![0.0, 500.0, 300.0, 800.0]).unwrap()
}

/// Grass, snow and dirt about the origin. `corner` is given how many tiles from there each corner is.
pub(crate) fn land(corner: impl Fn(IVec2) -> Corner) -> Land {
    let places = (-12..=12).flat_map(|y| (-12..=12).map(move |x| IVec2::new(x, y)));
    Land {
        origin: Vec2::splat(-12.0 * Land::TILE),
        columns: 25,
        corners: places.map(corner).collect(),
        tileset: 'L',
        grounds: ["Lgrs", "Wsnw", "Ldrt"].map(String::from).into(),
        ..Land::default()
    }
}

/// A corner on a cliff level, with nothing else to raise it.
pub(crate) fn on_level(level: u8) -> Corner {
    Corner { height: f32::from(level) * Land::TILE, level, ..Corner::default() }
}

pub(crate) fn map_terrain(corner: impl Fn(IVec2) -> Corner) -> Terrain {
    Terrain::of_land(&Arc::new(land(corner)), &ModelCache::default()).unwrap()
}

/// A lasting effect at the origin, with the frame's first art.
pub(crate) fn effect() -> Effect {
    Effect { id: Id(1), age: 1.5, ..Effect::default() }
}

pub(crate) fn showing(art: &str, effect: Effect) -> Frame {
    Frame { art: vec![art.into()], effects: vec![effect], ..frame([]) }
}

/// A missile that flies east over the origin, with the frame's first art.
pub(crate) fn missile(sprite: Option<Sprite>) -> Projectile {
    let (at, velocity) = (Vec3::Z * 60.0, Vec3::X * 900.0);
    Projectile { id: Id(1), art: Some(Art(0)), at, velocity, age: 1.0, sprite }
}

pub(crate) fn sprite(material: MissileMaterial) -> Sprite {
    let (facing, blend) = (Vec2::X, Blend::Black);
    Sprite { material, radius: 24.0, facing, progress: 0.3, repeats: true, blend, light: None }
}

/// A PNG of one colour.
pub(crate) fn png(side: u32, color: [u8; 4]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = color.repeat((side * side) as usize);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}
