//! Draws every shape in every pose, and every bundled look, for judging changes to the art.
//!
//! `cargo run --example gallery -- FOLDER` writes `figures.png` and `looks.png` there.

use std::path::PathBuf;

use glam::{Vec2, Vec3, vec2, vec3};
use hotcast_frame::{Art, Bolt, BoltStyle, Effect, Figure, Frame, Id, Pose, Projectile, Shape};

const PROJECTILES: [&str; 6] =
    ["arrow", "boulder", "magic-bolt", "storm-bolt", "fire-bolt", "death-coil"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write to")?);
    for (name, frame) in [("figures.png", figures()), ("looks.png", looks()?)] {
        std::fs::write(folder.join(name), hotcast_renderer::screenshot(&frame, 2400, 1500)?)?;
    }
    Ok(())
}

/// A column for each shape, and a row for each pose.
fn figures() -> Frame {
    use {Pose::*, Shape::*};
    let shapes = [Soldier, Archer, Hero, Beast, Machine, Flyer, Ward, Rock, Tree, Structure];
    let poses =
        [(Decay, 4.0), (Spell, 0.3), (Attack, 0.45), (Attack, 0.25), (Walk, 0.1), (Stand, 0.0)];
    let mut frame = meadow();
    for (row, (pose, pose_time)) in (0..).zip(poses) {
        for (column, shape) in (0_u8..).zip(shapes) {
            let at = vec3(f32::from(column) * 150.0, f32::from(row) * 170.0, 0.0);
            let plain = figure(&frame, shape, at);
            let (team, life) = (5 - row, f32::from(row) / 5.0);
            frame.units.push(Figure { pose, pose_time, team, life, ..plain });
        }
    }
    frame
}

/// Each look on or beside a soldier, in alphabetical order from the top left.
fn looks() -> Result<Frame, toml::de::Error> {
    let file: toml::Table = toml::from_str(include_str!("../art/looks.toml"))?;
    let names = file["look"].as_table().into_iter().flat_map(toml::Table::keys);
    let mut frame = Frame { art: names.cloned().collect(), ..meadow() };
    frame.art.sort();
    frame.art.push("unknown".into());
    for place in 0..frame.art.len() as u32 {
        let at = vec3((place % 8) as f32 * 300.0, (place / 8) as f32 * -340.0, 0.0);
        let (unit, art) = (figure(&frame, Shape::Soldier, at), Art(place));
        let id = unit.id;
        if PROJECTILES.contains(&frame.art_name(art)) {
            let (at, velocity) = (at + vec3(-60.0, 0.0, 60.0), Vec3::X * 900.0);
            frame.missiles.push(Projectile { id, art: Some(art), at, velocity });
        } else {
            let (on, attachment, ending) = (Some(id), None, None);
            frame.effects.push(Effect { id, art, at, on, attachment, age: 0.35, ending });
        }
        frame.units.push(unit);
    }
    let ends = [vec3(1000.0, -1360.0, 60.0), vec3(1700.0, -1300.0, 60.0)];
    let style = BoltStyle { width: 50.0, ..BoltStyle::default() };
    frame.lightning.push(Bolt { id: Id(0), ends, style, age: 0.2 });
    Ok(frame)
}

fn meadow() -> Frame {
    Frame { bounds: [vec2(-250.0, -2000.0), Vec2::splat(3000.0)], ..Frame::default() }
}

fn figure(frame: &Frame, shape: Shape, at: Vec3) -> Figure {
    Figure {
        id: Id(frame.units.len() as u64),
        model: None,
        shape,
        at: at.with_z(if shape == Shape::Flyer { 80.0 } else { 0.0 }),
        facing: Vec2::from_angle(-0.5),
        radius: if matches!(shape, Shape::Structure | Shape::Rock) { 56.0 } else { 16.0 },
        team: 1,
        life: 1.0,
        mana: (shape == Shape::Hero).then_some(0.6),
        pose: Pose::Stand,
        pose_time: 0.0,
        veiled: false,
    }
}
