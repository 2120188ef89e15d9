//! Splats, footprints, spawned models and sounds.

use std::sync::Arc;

use glam::{Affine3A, Vec2, Vec3};
use hotcast_assets::{AssetSource, Blend, ModelInstance, add_sounds, placement};
use hotcast_data::Lookup;
use hotcast_data::art::GameArt;
use hotcast_frame::{Frame, Pose, Sound};

use super::fixtures::*;
use super::folder::{self, GOLEM, QUAKE, SPLAT_COLOR};

/// The quake's Birth lasts from frame 167 to 1200, and its Stand from 1233 to 10274.
const BIRTH: f32 = 1.033;
const STAND_LENGTH: f32 = 9.041;

fn sounds(art: &GameArt, frame: &Frame) -> Vec<(String, Sound)> {
    let mut heard = Frame::default();
    add_sounds(art, frame, &mut heard);
    heard.sounds.iter().map(|sound| (heard.art_name(sound.label).into(), sound.clone())).collect()
}

#[test]
fn the_quake_leaves_each_splat_at_its_frame_and_its_place() {
    let quake = art(&[]).model(QUAKE, None).unwrap();
    let standing = |frame: f32| BIRTH + (frame - 1233.0) / 1000.0;
    for (time, [x, y]) in [
        (1.033 - 0.167, [7.568, 7.219]),
        (standing(1300.0), [173.838, -24.387]),
        (standing(2801.0), [-130.571, -182.247]),
        (standing(4559.0), [-130.571, 180.168]),
        (standing(5922.0), [95.024, 91.402]),
        (standing(7979.0), [-109.46, -57.197]),
        (standing(9787.0), [125.551, -125.525]),
        (standing(1300.0) + STAND_LENGTH, [173.838, -24.387]),
    ] {
        // It faces north, at (1000, 500).
        let (place, at) = (
            placement(Vec3::new(1000.0, 500.0, 0.0), Vec2::Y, 1.0),
            Vec2::new(1000.0 - y, 500.0 + x),
        );
        let alpha = |age: f32| {
            let canvas =
                picture(&[ModelInstance::effect(&quake, &effect(time + age, None), place)]);
            let decal = canvas.decals().iter().find(|decal| decal.at.distance(at) < 0.01)?;
            assert_eq!((decal.radius, decal.paint.blend), (280.0, Blend::Alpha));
            assert_eq!(decal.paint.texture.levels()[0].pixels[0][..3], SPLAT_COLOR);
            Some((decal.color.w * 100.0).round())
        };
        let alphas = [-0.01, 0.1, 0.2, 2.2, 3.2, 4.1, 4.21].map(alpha);
        assert_eq!(
            alphas,
            [None, Some(50.0), Some(100.0), Some(100.0), Some(50.0), Some(5.0), None]
        );
    }
}

#[test]
fn splats_whose_blend_is_not_supported_cover_the_ground_and_give_one_warning() {
    let table = folder::table("Name|Dir|file|BlendMode|Decay\nTHND|Textures|Dust5A|1|2");
    let art = art(&[("Splats/UberSplatData.slk", &table)]);
    let quake = art.model(QUAKE, None).unwrap();
    assert_eq!(picture(&[lasting(&quake, 1.0)]).decals()[0].paint.blend, Blend::Alpha);
    let [warning] = art.take_warnings().try_into().unwrap();
    assert!(warning.starts_with("Splats/UberSplatData.slk: a value of `BlendMode` above 0"));
}

#[test]
fn a_splat_outlasts_the_effect_but_none_is_left_after_its_end() {
    let quake = art(&[]).model(QUAKE, None).unwrap();
    let at = |age| {
        picture(&[ModelInstance::effect(&quake, &effect(age, Some(1.05)), Affine3A::IDENTITY)])
    };
    assert_eq!([2.0, 5.0, 5.1].map(|age| at(age).decals().len()), [1, 1, 0]);
    assert_eq!([2.0, 2.1].map(|age| at(age).meshes().len()), [2, 0]);
}

#[test]
fn the_quake_is_heard_once_from_its_first_frame_through_three_tables() {
    let folder = tempfile::tempdir().unwrap();
    folder::write(folder.path());
    let art = GameArt::new(Arc::new(Lookup::open(&[folder.path().into()], None).unwrap()));
    let at = |age| {
        let (names, effects) = (vec![QUAKE.into()], vec![effect(age, None)]);
        sounds(&art, &Frame { time: 50.0 + age, art: names, effects, ..Frame::default() })
    };
    let heard = [0.0, 0.9].map(at).concat();
    let [(label, first), (_, later)] = &heard[..] else { panic!("{heard:?}") };
    assert_eq!(
        (label.as_str(), first.age, later.age, later.id),
        ("Earthquake", 0.0, 0.9, first.id)
    );
    assert_near(first.at, [-5.516, 11.992, 91.675]);
    assert_eq!([1.1, BIRTH + STAND_LENGTH + 0.1].map(|age| at(age).len()), [0, 0]);

    let file = &art.recordings(label).unwrap().files[0];
    assert!(file.path.ends_with("Abilities/Spells/Orc/EarthQuake/EarthquakeRock.wav"));
    assert_eq!(art.take_warnings(), [""; 0]);
}

#[test]
fn footprints_lie_where_a_walker_was_and_fade_behind_it() {
    let golem = art(&[]).model(GOLEM, None).unwrap();
    let mut frame = posed(Pose::Walk, 2.375);
    frame.units[0].speed = 200.0;
    let canvas = picture(&[figure(&golem, &frame)]);
    let [old, new] = canvas.decals() else { panic!("{:?}", canvas.decals()) };
    assert_near([new.at.x, new.at.y, new.radius, new.color.w], [-25.0, 15.0, 12.0, 1.0]);
    assert_near([old.at.x, old.color.w], [-225.0, 0.5]);
}

#[test]
fn blood_runs_through_its_cells_and_stays_under_the_corpse() {
    let golem = art(&[]).model(GOLEM, None).unwrap();
    let blood = |pose, time| {
        let canvas = picture(&[figure(&golem, &posed(pose, time))]);
        canvas.decals().first().map(|it| (it.paint.blend, it.uv, (it.color.w * 100.0).round()))
    };
    assert_eq!(blood(Pose::Death, 0.4), None);
    assert_eq!(blood(Pose::Death, 1.0), Some((Blend::Modulate, [0.0, 0.0, 0.5, 0.5], 95.0)));
    assert_eq!(blood(Pose::Death, 2.0), Some((Blend::Modulate, [0.5, 0.0, 1.0, 0.5], 85.0)));
    assert_eq!(blood(Pose::Decay, 6.5), Some((Blend::Modulate, [0.5, 0.5, 1.0, 1.0], 20.0)));
    assert_eq!(blood(Pose::Decay, 8.6), None);
}

#[test]
fn a_model_that_spawns_itself_stops_after_two_generations() {
    let golem = art(&[]).model(GOLEM, None).unwrap();
    let chips = |time| {
        let canvas = picture(&[figure(&golem, &posed(Pose::Death, time))]);
        let chips = canvas.meshes().iter().filter(|draw| draw.model.id() != golem.id());
        let mut heights = Vec::from_iter(chips.map(|draw| draw.placement.translation.z));
        heights.sort_by(f32::total_cmp);
        heights
    };
    assert_eq!([0.9, 1.05, 1.9, 3.05].map(chips), [&[][..], &[70.0], &[70.0, 90.0], &[90.0]]);
}

#[test]
fn a_death_is_heard_once_and_each_death_anew() {
    let art = art(&[]);
    let [(label, first)] = &sounds(&art, &posed(Pose::Death, 1.85))[..] else { panic!() };
    assert_eq!(label, "GolemDeath");
    assert_eq!(sounds(&art, &posed(Pose::Death, 1.95))[0].1.id, first.id);
    assert_eq!(sounds(&art, &posed(Pose::Decay, 0.1)), []);

    let again = Frame { time: 500.0, ..posed(Pose::Death, 1.85) };
    assert_ne!(sounds(&art, &again)[0].1.id, first.id);
}

#[test]
fn an_event_of_a_global_sequence_keeps_its_own_time() {
    let model = model(&format!(
        r#"{STAND} GlobalSequences 1 {{ Duration 3000, }}
        EventObject "UBRxTHND" {{ ObjectId 0, EventTrack 1 {{ GlobalSeqId 0, 2500, }} }}"#
    ));
    let count = |age| picture(&[lasting(&model, age)]).decals().len();
    assert_eq!([2.4, 2.6, 5.6, 6.8].map(count), [0, 1, 2, 1]);
}

#[test]
fn a_sound_table_may_name_its_events_itself() {
    let table = folder::table("SoundName|AnimationEventCode|FileNames\nThud|FALL|Sound/Thud.wav");
    let art = art(&[
        ("UI/SoundInfo/AnimLookups.slk", &folder::table("AnimSoundEvent|SoundLabel")),
        ("UI/SoundInfo/AnimSounds.slk", &table),
        ("Sound/Thud.flac", b"fLaC"),
    ]);
    let [(label, _)] = &sounds(&art, &posed(Pose::Death, 1.85))[..] else { panic!() };
    assert_eq!(art.recordings(label).unwrap().files[0].bytes, b"fLaC");
}
