//! Draws the bundled art, for judging changes to it.
//!
//! `cargo run -p hotcast-renderer --example gallery -- FOLDER [SHEET...]` writes a PNG of each sheet there.

mod lands;
mod scenes;
mod set;
mod sheets;

use std::path::PathBuf;

use glam::UVec2;
use hotcast_renderer::{Edges, OffscreenRenderer, Quality, Scene};

const SIZE: UVec2 = UVec2::new(1600, 1000);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = std::env::args().skip(1);
    let folder = PathBuf::from(args.next().ok_or("name a folder to write to")?);
    let wanted: Vec<String> = args.collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|w| name.starts_with(w));

    let mut full = vec![
        ("models".to_owned(), sheets::models()),
        ("poses".to_owned(), sheets::poses()),
        ("battle".to_owned(), scenes::battle()),
        ("night".to_owned(), scenes::night()),
        ("dusk".to_owned(), scenes::dusk()),
        ("fog".to_owned(), scenes::fog()),
        ("land".to_owned(), lands::highlands('L')),
        ("land-snow".to_owned(), lands::highlands('N')),
        ("land-fog".to_owned(), lands::fog()),
    ];
    full.extend((1..).zip(sheets::looks()).map(|(page, set)| (format!("looks-{page}"), set)));
    let plain =
        vec![("plain".to_owned(), scenes::battle()), ("land-plain".to_owned(), lands::fog())];

    for (mut sets, edges, quality) in
        [(full, Edges::Smooth, Quality::Full), (plain, Edges::Hard, Quality::Plain)]
    {
        sets.retain(|(name, _)| is_wanted(name));
        if sets.is_empty() {
            continue;
        }
        let mut offscreen = OffscreenRenderer::with_quality(edges, quality)?;
        for (name, set) in sets {
            offscreen.renderer().set_terrain(set.terrain);
            let scene = Scene { frame: &set.frame, camera: set.camera, marks: &[] };
            let png = offscreen.capture(&scene, SIZE)?.png()?;
            std::fs::write(folder.join(name).with_extension("png"), png)?;
        }
    }
    Ok(())
}
