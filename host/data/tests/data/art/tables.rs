//! Finding things by name, and through the tables.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use hotcast_assets::{AssetSource, Blend, Canvas, View};

use super::fixtures::*;
use super::folder::{self, QUAKE, table};

/// A model that can be told by its one sequence's name.
fn named(name: &str) -> Vec<u8> {
    mdx(&text(&STAND.replace("Stand", name)))
}

#[test]
fn a_model_is_loaded_once_however_it_is_spelled() {
    let art = art(&[]);
    let [first, second] = [QUAKE, "abilities/spells/orc/earthquake/EARTHQUAKETARGET.mdx"]
        .map(|name| art.model(name, None).unwrap());
    assert!(Arc::ptr_eq(&first, &second));
    assert!(["holy-light", "", ".mdl"].iter().all(|name| art.model(name, None).is_none()));
    assert_eq!(art.take_warnings(), [""; 0]);
}

#[test]
fn a_variation_follows_the_name_and_falls_back_on_the_first() {
    let doodads =
        table("Scenery\ndoodID|dir|file|numVar\nLOtr|Trees|Oak|3\nLOrk|_|Props\\Rock.mdl|1");
    let art = art(&[
        ("Doodads/Doodads.slk", &doodads),
        ("Trees/Oak/Oak0.mdx", &named("first")),
        ("Trees/Oak/Oak2.mdx", &named("third")),
        ("Props/Rock.mdx", &named("rock")),
        ("Props/Rock2.mdx", &named("another")),
    ]);
    let oak = |variation| art.model("Trees\\Oak\\Oak.mdl", variation);
    let found =
        [oak(Some(2)), oak(Some(1)), oak(None), art.doodad("LOtr", 2), art.doodad("LOrk", 2)];
    let names = found.map(|model| model.unwrap().sequences()[0].name.clone());
    assert_eq!(names, ["third", "first", "first", "third", "rock"]);
}

#[test]
fn lightning_and_tiles_lead_to_their_textures() {
    let art = art(&[
        (
            "Splats/LightningData.slk",
            &table("Name|Dir|file|TexCoordScale\nCLPB|Textures|Dust5A.blp|0.5\nNONE|Textures|-"),
        ),
        (
            "TerrainArt/Terrain.slk",
            &table("tileID|dir|file\nLgrs|Textures|LavaLump\nLgrS|Textures|Dust5A"),
        ),
    ]);
    let texture = |name: &str| Some(art.texture(&format!("Textures\\{name}")).unwrap());
    let bolt = art.lightning("CLPB").unwrap();
    assert_eq!((Some(bolt.texture), bolt.tiling), (texture("Dust5A"), 0.5));
    assert!(art.lightning("NONE").or(art.lightning("CLSB")).is_none());
    assert_eq!([art.tile("Lgrs"), art.tile("LgrS")], [texture("LavaLump"), texture("Dust5A")]);
}

#[test]
fn weather_falls_at_its_rate_over_its_area_wherever_the_camera_is() {
    let weather = table(
        "effectID|texDir|texFile|alphaMode|height|emrate|lifespan|veloc|head|midTime|alphaMid|scaleMid
        SNls|Textures|Dust5A|1|400|20|2|-200|1|0.5|255|8",
    );
    let snow = art(&[("TerrainArt/Weather.slk", &weather)]).weather("SNls").unwrap();
    let flakes = |east: f32| {
        let mut canvas = Canvas::default();
        canvas.begin(View::default());
        canvas.weather(&snow, [Vec2::ZERO, Vec2::new(east, 512.0)], 33.0, |_| 100.0);
        assert_eq!(canvas.batches()[0].paint.blend, Blend::Add);
        Vec::from_iter(canvas.quads().iter().map(centre))
    };
    let (wide, narrow) = (flakes(1024.0), flakes(300.0));
    assert_eq!(wide.len(), 2 * 20 * 2);
    let (low, high) = (Vec3::new(0.0, 0.0, 100.0), Vec3::new(1024.0, 512.0, 500.0));
    assert!(wide.iter().all(|flake| flake.clamp(low, high) == *flake));
    assert_eq!(narrow, Vec::from_iter(wide.into_iter().filter(|flake| flake.x <= 300.0)));
}

#[test]
fn a_label_gives_the_files_that_are_there_and_a_path_gives_itself() {
    let sounds = table(
        "SoundName|FileNames|DirectoryBase|Volume|Pitch|PitchVariance\nZap|a.wav, gone.wav,b.wav|Zaps\\|63.5|2|0.1\nMute|_",
    );
    let art = art(&[
        ("UI/SoundInfo/AbilitySounds.slk", &sounds),
        ("Zaps/a.wav", b"a"),
        ("Zaps/b.wav", b"b"),
    ]);
    let zap = art.recordings("zap").unwrap();
    assert_eq!(Vec::from_iter(zap.files.iter().map(|file| file.bytes[0])), b"ab");
    assert_eq!([zap.volume, zap.pitch, zap.pitch_variance], [0.5, 2.0, 0.1]);
    assert_eq!(art.recordings("Zaps\\B.wav").unwrap().files[0].bytes, b"b");
    assert_eq!([art.recordings("Mute"), art.recordings("thunder")], [None, None]);
}

#[test]
fn each_kind_of_picture_is_decoded() {
    // Two pixels, from the bottom up, with blue first.
    let tga =
        [&[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 32, 8][..], &[1, 2, 3, 4, 5, 6, 7, 8]]
            .concat();
    // One block of DXT1, all red.
    let mut header = [0u32; 31];
    (header[0], header[1], header[2], header[3], header[18], header[19]) =
        (124, 0x1007, 4, 4, 32, 4);
    (header[20], header[26]) = (u32::from_le_bytes(*b"DXT1"), 0x1000);
    let dds = [&b"DDS "[..], &header.map(u32::to_le_bytes).concat(), &[0, 0xf8, 0, 0, 0, 0, 0, 0]]
        .concat();
    let blp = folder::blp(1, [10, 20, 30], |_| 0.2);
    let art = art(&[("a.tga", &tga), ("b.dds", &dds), ("c.blp", &blp)]);
    let pixels = |name| art.texture(name).unwrap().levels()[0].pixels.clone();
    assert_eq!(pixels("a.blp"), [[7, 6, 5, 8], [3, 2, 1, 4]]);
    assert_eq!(pixels("b.tif"), [[255, 0, 0, 255]; 16]);
    assert_eq!(pixels("c"), [[10, 20, 30, 51]]);
}
