//! The processor's share of drawing a very large fight.

use std::time::Instant;

use glam::UVec2;
use hotcast_frame::{Art, Effect, Frame};
use hotcast_renderer::{
    ArtLibrary, Counts, FrameBuilder, Projection, Quality, Scene, Terrain, Tween,
};
use miette::{IntoDiagnostic, Result, ensure};

use super::figure::{Figure, Unit};
use super::statistics::median;
use super::{CROWD, begin};
use crate::project::Inputs;
use crate::time::milliseconds;
use crate::worker::ViewOptions;

const SIZE: UVec2 = UVec2::new(1280, 800);
const PICTURES: u16 = 201;
const PARTICLES: usize = 50_000;
/// A look of five particles. Layers cost the processor more than particles do, so it has four.
const LOOK: &str = "look.five.stand = [{ lie = 'light', opacity = 0.2 }, { lie = 'ground' }, \
    { form = 'orb' }, { form = 'star', count = 2, life = 1, height = [0, 90] }]";

pub(super) fn preparing() -> Result<Vec<Figure>> {
    let (_, few) = prepare(CROWD / 100)?;
    let (measured, counts) = prepare(CROWD)?;
    ensure!(counts.units >= CROWD && counts.particles >= PARTICLES, "only {counts:?} were in view");
    Ok(vec![
        Figure {
            name: "preparing one picture",
            measured,
            target: 4.0,
            unit: Unit::Milliseconds,
            proof: vec![("units", counts.units as f64), ("particles", counts.particles as f64)],
        },
        Figure {
            name: "draw calls, over those for a hundredth",
            measured: counts.draw_calls as f64 / few.draw_calls as f64,
            target: 1.0,
            unit: Unit::Times,
            proof: vec![("draw_calls", counts.draw_calls as f64)],
        },
    ])
}

/// Blends two ticks of a marching army and lists what to draw, as the window does for each picture.
fn prepare(units: usize) -> Result<(f64, Counts)> {
    let half = units / 2;
    let map = format!(
        "size = [20000, 20000]
        unit = [
            {{ name = 'foot', type = 'hfoo', count = {half}, spacing = 64 }},
            {{ name = 'shot', type = 'hrif', count = {half}, spacing = 64, at = [{}, 0] }},
        ]
        order = [
            {{ unit = 'foot', order = 'move', point = [0, 9000] }},
            {{ unit = 'shot', order = 'move', point = [4600, 9000] }},
        ]",
        (half.isqrt() + 2) * 64
    );
    let (mut engine, _) = begin(&Inputs::default(), map)?;
    let (mut tween, mut builder) = (Tween::default(), FrameBuilder::new(Quality::Full));
    builder.set_art(ArtLibrary::read([("five.toml", LOOK)]).into_diagnostic()?);
    for ticks in [10.0, 1.0] {
        engine.advance_to(engine.now() + engine.step() * ticks)?;
        tween.push(&adorned(engine.view(&ViewOptions::default())?.frame));
    }

    let camera = Projection::framing(tween.at(1.0), &Terrain::default(), SIZE.as_vec2());
    let mut picture =
        |share| builder.prepare(&Scene { frame: tween.at(share), camera, marks: &[] }, SIZE);
    let counts = picture(0.0);
    let times = (0..PICTURES).map(|number| {
        let started = Instant::now();
        std::hint::black_box(picture(f32::from(number) / f32::from(PICTURES)));
        milliseconds(started.elapsed())
    });
    Ok((median(times), counts))
}

/// With the look on every unit.
fn adorned(mut frame: Frame) -> Frame {
    let art = Art(frame.art.len() as u32);
    frame.art.push("five".into());
    frame.effects.extend(frame.units.iter().map(|unit| Effect {
        id: unit.id,
        art,
        at: unit.at,
        on: Some(unit.id),
        attachment: None,
        facing: unit.facing,
        team: Some(unit.team),
        radius: 0.0,
        age: 2.0 + frame.time,
        ending: None,
        style: None,
    }));
    frame
}
