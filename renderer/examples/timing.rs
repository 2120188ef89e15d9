//! Times the preparing of a very large frame, and the drawing of an ordinary one.
//!
//! `cargo run --release -p hotcast-renderer --example timing`

use std::time::{Duration, Instant};

use glam::{UVec2, Vec2};
use hotcast_frame::{Art, Effect, Figure, Frame, Id, Pose, Shape};
use hotcast_renderer::{Camera, Edges, Error, Quality, Scene, Stage, Studio};

const SIZE: UVec2 = UVec2::new(1280, 800);
/// A look of five particles. Layers cost the CPU more than particles do, so it has four.
const LOOK: &str = "five";
const LOOKS: &str = "look.five.stand = [{ lie = 'light', opacity = 0.2 }, { lie = 'ground' }, \
    { form = 'orb' }, { form = 'star', count = 2, life = 1, height = [0, 90] }]";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut stage = Stage::new(Quality::Full);
    stage.set_art(hotcast_renderer::Artbook::read([("five.toml", LOOKS)])?);
    for (side, look) in [(10, LOOK), (100, LOOK), (100, "incinerate")] {
        let frame = army(side, 1, look);
        let scene = framed(&frame);
        let counts = stage.prepare(&scene, SIZE);
        let time = median(201, || Ok(stage.prepare(&scene, SIZE)))?;
        println!("prepare {counts:?}: {time:.2?}");
    }

    let frame = army(7, 8, "purge");
    for (edges, quality) in [(Edges::Hard, Quality::Plain), (Edges::Smooth, Quality::Full)] {
        let (mut studio, scene) = (Studio::with_quality(edges, quality)?, framed(&frame));
        let time = median(21, || studio.shoot(&scene, SIZE))?;
        println!(
            "draw and read back {} units in {quality:?} quality: {time:.0?}",
            frame.units.len()
        );
    }
    Ok(())
}

fn framed(frame: &Frame) -> Scene<'_> {
    Scene { frame, camera: Camera::framing(frame, SIZE.as_vec2()), marks: &[] }
}

fn median<T>(runs: usize, mut work: impl FnMut() -> Result<T, Error>) -> Result<Duration, Error> {
    let time = |_| {
        let start = Instant::now();
        std::hint::black_box(work()?);
        Ok(start.elapsed())
    };
    let mut times = (0..runs).map(time).collect::<Result<Vec<_>, Error>>()?;
    times.sort();
    Ok(times[runs / 2])
}

/// A square of units, with a look on one in `every`.
fn army(side: u32, every: usize, look: &str) -> Frame {
    let unit = |place: u32| Figure {
        id: Id(place.into()),
        model: None,
        shape: [Shape::Soldier, Shape::Archer, Shape::Beast][place as usize % 3],
        at: (UVec2::new(place % side, place / side).as_vec2() * 80.0).extend(0.0),
        facing: Vec2::X,
        radius: 16.0,
        team: (place % 2) as u8,
        life: 1.0,
        mana: None,
        pose: Pose::Walk,
        pose_time: 0.0,
        veiled: false,
    };
    let units: Vec<Figure> = (0..side * side).map(unit).collect();
    let effect = |unit: &Figure| Effect {
        id: unit.id,
        art: Art(0),
        at: unit.at,
        on: Some(unit.id),
        attachment: None,
        facing: unit.facing,
        team: Some(unit.team),
        radius: 0.0,
        age: 2.0,
        ending: None,
    };
    let effects = units.iter().step_by(every).map(effect).collect();
    let bounds = [Vec2::splat(-9000.0), Vec2::splat(9000.0)];
    Frame { bounds, art: vec![look.into()], units, effects, ..Frame::default() }
}
