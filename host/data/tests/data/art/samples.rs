//! The real models and textures under `HOTCAST_GAME_DATA`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{Affine3A, Vec3};
use hotcast_assets::{AssetSource, ModelInstance};
use hotcast_data::Lookup;
use hotcast_data::art::GameArt;
use hotcast_frame::Pose;

use super::fixtures::*;
use crate::support::game_data;

fn root() -> PathBuf {
    game_data("warcraft")
}

fn samples() -> GameArt {
    let folders = ["art", "models", "blp"].map(|folder| root().join(folder));
    GameArt::new(Arc::new(Lookup::open(&folders, None).unwrap()))
}

/// The names within `folder` of all its files of one kind.
fn named(folder: &Path, extension: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    Vec::from_iter(entries.flat_map(|path| {
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        if path.is_dir() {
            named(&path, extension).iter().map(|inner| format!("{name}/{inner}")).collect()
        } else {
            Vec::from_iter(name.ends_with(extension).then_some(name))
        }
    }))
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn every_model_plays_every_sequence() {
    let art = samples();
    let names = ["art", "models"].map(|folder| named(&root().join(folder), ".mdx")).concat();
    assert_eq!(names.len(), 12);
    for name in names {
        let model = art.model(&name, None).unwrap_or_else(|| panic!("{:?}", art.take_warnings()));
        let mut shown = 0;
        for (index, sequence) in (0..).zip(model.sequences()) {
            for share in [0.0, 0.3, 0.6, 0.99] {
                let mut frame = posed(Pose::Stand, sequence.seconds() as f32 * share);
                frame.units[0].animation.index = Some(index);
                let instance = figure(&model, &frame);
                assert_eq!(instance.playing().unwrap().0.span, sequence.span);
                let canvas = picture(&[instance]);
                let joints = canvas.joints().iter().flat_map(|joint| joint.0.concat());
                let quads = canvas.quads().iter().flat_map(|quad| quad.corners.concat());
                assert!(joints.chain(quads).all(f32::is_finite), "{name}: {}", sequence.name);
                shown += canvas.meshes().len() + canvas.quads().len();
            }
        }
        assert!(shown > 0, "{name}");
    }
    let warnings = art.take_warnings();
    let is_expected =
        |it: &String| it.contains("there is no texture") || it.contains("`BlendMode`");
    assert!(warnings.iter().all(is_expected), "{warnings:#?}");
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn the_units_stand_upright_and_fall_down() {
    let art = samples();
    for name in ["Units\\Human\\Footman\\Footman", "Units\\Human\\HeroArchMage\\HeroArchMage"] {
        let model = art.model(name, None).unwrap();
        let head = |pose, time| figure(&model, &posed(pose, time)).attachment("head").translation.z;
        assert!(head(Pose::Stand, 0.5) > model.height() * 0.6, "{name}");
        assert!(head(Pose::Death, 3.5) < head(Pose::Stand, 0.5) * 0.4, "{name}");
        let hand = |tokens| figure(&model, &posed(Pose::Stand, 0.0)).attachment(tokens).translation;
        assert!(hand("hand,left").y > 0.0 && hand("hand,right").y < 0.0, "{name}");
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn the_explosion_leaves_its_splat() {
    let art = samples();
    let model = art.model("Explosion.mdl", None).unwrap();
    // Its Birth starts at frame 7633, and its event is at 8033.
    let at = |age| {
        let place = Affine3A::from_translation(Vec3::X * 500.0);
        picture(&[ModelInstance::effect(&model, &effect(age, Some(0.0)), place)]).decals().to_vec()
    };
    assert_eq!([0.39, 0.41, 4.59, 4.61].map(|age| at(age).len()), [0, 1, 1, 0]);
    let splat = &at(2.0)[0];
    let texture = art.texture("ReplaceableTextures\\Splats\\ThunderClapUbersplat.blp").unwrap();
    assert_eq!((&splat.paint.texture, splat.radius, splat.color.w), (&texture, 280.0, 1.0));
    assert!((splat.at.x - 500.0).abs() < 50.0);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn every_texture_decodes() {
    let (art, names) = (samples(), named(&root().join("art"), ".blp"));
    assert_eq!(names.iter().filter_map(|name| art.texture(name)).count(), 37);
    assert_eq!(art.lightning("CLPB").unwrap().tiling, 0.5);
    assert_eq!(art.take_warnings(), [""; 0]);
}

/// A picture's size, and its red, green, blue and opacity.
fn reference_picture(path: &Path) -> ([u32; 2], Vec<u8>) {
    let file = fs::read(path).unwrap();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(info.color_type, png::ColorType::Rgba);
    ([info.width, info.height], bytes)
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn decoded_pictures_match_their_references() {
    let art = samples();
    // A palette is exact. JPEG decoders may round differently.
    for (blp, reference, most, most_on_average) in [
        ("colorPalettedMip8Blp1.blp", "color.png", 0, 0.0),
        ("map101.blp", "map101.png", 1, 0.2),
        ("colorJpg75Mip8Blp1.blp", "color.png", 1, 0.2),
    ] {
        let texture = art.texture(blp).unwrap();
        let (size, reference) = reference_picture(&root().join("blp").join(reference));
        assert_eq!(texture.size(), size);
        let channels = texture.levels()[0].pixels.as_flattened().iter().zip(&reference);
        let errors = Vec::from_iter(channels.map(|(found, expected)| found.abs_diff(*expected)));
        let worst = *errors.iter().max().unwrap();
        let mean = errors.iter().copied().map(f64::from).sum::<f64>() / errors.len() as f64;
        println!("{blp}: {worst} at most, {mean:.3} on average");
        assert!(worst <= most && mean <= most_on_average, "{blp}: {worst}, {mean}");
    }
}
