//! A bad file costs only itself.

use std::sync::Arc;

use hotcast_assets::{AssetSource, Model, add_sounds};
use hotcast_frame::{Frame, Pose};
use proptest::prelude::*;
use proptest::sample::Index;

use super::fixtures::*;
use super::folder::{self, GOLEM, QUAKE};
use crate::support::seeded;

const QUAKE_TEXT: &str = include_str!("quake.mdl");

/// The one warning for a model, which must not load, or keep a good one from loading.
fn refusal(name: &str, bytes: &[u8]) -> String {
    let art = art(&[(name, bytes)]);
    assert!(art.model("bad", None).or(art.model("BAD.mdx", None)).is_none());
    assert!(art.model(GOLEM, None).is_some());
    let [warning] = art.take_warnings().try_into().unwrap();
    warning
}

#[test]
fn a_flaw_is_named_with_its_file_and_its_part() {
    for (from, to, expected) in [
        ("ObjectId 0,", "ObjectId 0, Parent 0,", "node 0 has parents that form a ring"),
        (
            "ObjectId 0,",
            "ObjectId 0, Parent 99,",
            "node 0 refers to node 99, but the model has only 11",
        ),
        (
            "ObjectId 10,",
            "ObjectId 4000000000,",
            "its node count is 4000000001, which is over the limit of 2048",
        ),
        ("Matrices { 0 }", "Matrices { 50 }", "joint 0 refers to node 50"),
        ("MaterialID 0", "MaterialID 3", "geoset 0 refers to material 3"),
        ("static TextureID 3", "static TextureID 4", "material 0 refers to texture 4"),
        (
            "{ 0, 0, 80 }",
            "{ 0, 0, 1e30 }",
            "vertex 4 has a value that is not a number, or is over a billion",
        ),
        ("static Speed 60", "static Speed 1e30", "emitter 0 has a value"),
        ("{ 1233, 10274 }", "{ 10274, 1233 }", "sequence 1 ends before it starts"),
        (
            "Linear,",
            "Linear, GlobalSeqId 2,",
            "it refers to global sequence 2, but the model has only 0",
        ),
    ] {
        let warning = refusal("bad.mdl", QUAKE_TEXT.replacen(from, to, 1).as_bytes());
        assert!(warning.starts_with(&format!("bad.mdl: {expected}")), "{warning}");
    }
}

#[test]
fn a_file_that_cannot_be_parsed_is_named_with_the_place() {
    let whole = mdx(QUAKE_TEXT);
    let warning = refusal("bad.mdx", &whole[..whole.len() - 5]);
    assert!(
        warning.starts_with("bad.mdx: the model is damaged: ") && warning.contains("PIVT"),
        "{warning}"
    );
    assert!(refusal("bad.mdx", b"").starts_with("bad.mdx: the model is damaged"));
    let warning =
        refusal("bad.mdl", QUAKE_TEXT.replace("Model \"Quake\"", "Model Quake").as_bytes());
    assert!(warning.starts_with("bad.mdl:4:7: "), "{warning}");
}

#[test]
fn a_missing_or_bad_texture_gets_a_stand_in_and_one_warning() {
    let mut huge = folder::blp(1, [0; 3], |_| 1.0);
    huge[12..16].copy_from_slice(&5000u32.to_le_bytes());
    let model = QUAKE_TEXT.replace("EQ_Rock2", "Gone");
    let art = art(&[
        ("quake.mdl", model.as_bytes()),
        ("Textures/Red_Glow3.blp", &huge),
        ("Textures/Dust5A.blp", b"GIF89a"),
    ]);
    let quake = art.model("quake", None).unwrap();
    assert!(art.model(QUAKE, None).is_some());
    assert_eq!(
        art.take_warnings(),
        [
            "quake.mdl: there is no texture `Textures\\Gone.blp`, which it needs",
            "Textures/Dust5A.blp: this is not a BLP, DDS or TGA picture; export it again",
            "Textures/Red_Glow3.blp: it is 5000 by 1 pixels, and a side must be from 1 to 4096; export it again",
        ]
    );
    let canvas = picture(&[lasting(&quake, 0.5)]);
    assert_eq!((canvas.meshes().len(), canvas.batches().len()), (2, 1));
}

#[test]
fn a_layer_whose_texture_animation_is_gone_stays_still() {
    let model = QUAKE_TEXT.replace("static TextureID 0,", "static TextureID 0, TVertexAnimId 3,");
    let model = art(&[("still.mdl", model.as_bytes())]).model("still", None).unwrap();
    assert_eq!(picture(&[lasting(&model, 0.5)]).meshes()[0].uv, glam::Affine2::IDENTITY);
}

#[test]
fn a_bad_table_costs_only_its_events() {
    let art = art(&[("Splats/UberSplatData.slk", b"ID\nC;X1;K1")]);
    let quake = art.model(QUAKE, None).unwrap();
    let canvas = picture(&[lasting(&quake, 2.0)]);
    assert_eq!((canvas.meshes().len(), canvas.decals().len()), (2, 0));
    let [warning] = art.take_warnings().try_into().unwrap();
    assert!(warning.starts_with("Splats/UberSplatData.slk:2:1: "), "{warning}");
}

#[test]
fn a_track_or_a_table_that_is_too_long_is_refused() {
    let keys = String::from_iter((0..=65_536).map(|frame| format!("{frame}: 0,")));
    let model =
        QUAKE_TEXT.replace("1 { DontInterp, 62300: 0,", &format!("65537 {{ DontInterp, {keys}"));
    let warning = refusal("bad.mdl", model.as_bytes());
    assert!(warning.contains("its key count is 65537, which is over the limit"), "{warning}");

    let table = format!("ID\n{}E", "C;K1\n".repeat(500_001));
    let art = art(&[("TerrainArt/Terrain.slk", table.as_bytes())]);
    assert_eq!(art.tile("1"), None);
    assert_eq!(
        art.take_warnings(),
        ["TerrainArt/Terrain.slk: the table is over the limit of 500000 cells"]
    );
}

#[test]
fn warnings_stop_at_their_limit() {
    let textures = (0..150).map(|number| format!("Bitmap {{ Image \"{number}.blp\", }}"));
    let model = text(&format!("Textures 150 {{ {} }}", String::from_iter(textures)));
    let art = art(&[("many.mdl", model.as_bytes())]);
    assert!(art.model("many", None).is_some());
    let warnings = art.take_warnings();
    assert_eq!(warnings[100..], ["more art is missing or damaged than is listed"]);
}

fn play(model: &Arc<Model>, time: f32) {
    picture(&[lasting(model, time)]);
    for pose in [Pose::Walk, Pose::Attack, Pose::Death, Pose::Decay] {
        let instance = figure(model, &posed(pose, time));
        instance.attachment("hand,left");
        picture(&[instance]);
    }
}

#[test]
fn no_time_upsets_a_model() {
    let art = art(&[]);
    for time in [-1.0, 1e9, f32::MAX, f32::INFINITY, f32::NAN] {
        [QUAKE, GOLEM].into_iter().for_each(|name| play(&art.model(name, None).unwrap(), time));
        add_sounds(&art, &posed(Pose::Death, time), &mut Frame::default());
    }
}

fn words() -> impl Strategy<Value = u32> {
    let numbers = [f32::NAN, f32::INFINITY, -1.0, 1e-30, 1e9].map(f32::to_bits);
    prop_oneof![
        0..12u32,
        any::<u32>(),
        Just(u32::MAX),
        Just(1 << 31),
        prop::sample::select(numbers.to_vec())
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, ..seeded() })]

    #[test]
    fn a_mutated_file_plays_or_is_refused_with_its_name(
        file in 0..3usize,
        changes in prop::collection::vec((any::<Index>(), words()), 1..4),
        time in 0.0..12.0f32,
    ) {
        let (name, mut bytes) = match file {
            0 => ("bad.mdx", mdx(QUAKE_TEXT)),
            1 => ("bad.mdx", mdx(include_str!("golem.mdl"))),
            _ => ("bad.blp", folder::blp(4, [1, 2, 3], |_| 1.0)),
        };
        // Most of a file is the padding of names, where a change does nothing.
        let places = 0..bytes.len() - 8;
        let places = Vec::from_iter(places.filter(|&at| bytes[at..at + 8] != [0; 8]));
        for (place, word) in changes {
            bytes[*place.get(&places)..][..4].copy_from_slice(&word.to_le_bytes());
        }
        let art = art(&[(name, &bytes)]);
        let is_usable = art.model("bad", None).map(|model| play(&model, time)).is_some()
            || art.texture("bad").is_some();
        let warnings = art.take_warnings();
        prop_assert!(is_usable || warnings.last().unwrap().starts_with(name), "{warnings:?}");
        prop_assert!(!warnings.concat().contains("gave up"), "{warnings:?}");
    }
}
