//! The bundled sounds, and the labels that lead to them.

use hotcast_sound::{Library, Mixer};

use crate::support::*;

fn play(name: &str, seconds: f32) -> Vec<f32> {
    let kind = if name.ends_with("-loop") { looped } else { shot };
    solo(&Library::bundled(), &kind(1, name), seconds)
}

#[test]
fn every_sound_is_audible_unclipped_and_centred_on_zero() {
    for name in Library::bundled().names() {
        let samples = play(name, 1.0);
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!((0.02..0.9).contains(&peak(&samples)), "{name}: {}", peak(&samples));
        assert!(offset.abs() < 0.005, "{name}: {offset}");
    }
}

#[test]
fn the_manual_lists_every_sound() {
    let manual = include_str!("../../../../docs/reference/sound.md");
    for name in Library::bundled().names() {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn heavy_things_sound_low_and_brittle_things_high() {
    for name in ["thunder", "quake-loop"] {
        assert!(pitch(between(&play(name, 1.5), 0.5, 1.5)) < 600.0, "{name}");
    }
    for name in ["ice-shatter", "coins", "poison-hiss", "rain-loop"] {
        assert!(pitch(&play(name, 0.5)) > 2000.0, "{name}");
    }
}

#[test]
fn the_games_labels_pick_sounds_by_keyword() {
    let cases = [
        ("EarthquakeLoop", true, Some("quake-loop")),
        ("WispHarvestLoop", true, Some("harvest-loop")),
        ("RainOfFireLoop", true, Some("fire-loop")),
        ("RainOfFireWave", false, Some("fire-blast")),
        ("HumanFireLarge", true, Some("fire-loop")),
        ("InnerFireCast", false, Some("shield")),
        ("DrainLoop", true, Some("hum-loop")),
        ("LightningBolt", false, Some("zap")),
        ("ReceiveGold", false, Some("coins")),
        ("sorceress_frozenorb", false, Some("ice-cast")),
        ("sorceress_iceblast_impact_1", false, Some("ice-shatter")),
        ("sorceress_blizzard_loop", false, Some("wind-loop")),
        ("necromancer_poisonnova", false, Some("poison-hiss")),
        ("druid_tornado", false, Some("whoosh")),
        ("druid_tornado", true, Some("wind-loop")),
        ("weapon_xbow_1", false, Some("arrow")),
        ("PeasantVoice", false, None),
        ("magnet", false, None),
    ];
    for (label, looped, sound) in cases {
        assert_eq!(Library::bundled().resolve(label, looped), sound, "{label}");
    }
}

#[test]
fn an_unknown_label_plays_quietly_and_is_reported_once() {
    let mut mixer = Mixer::new(Library::bundled());
    let samples = tick(&mut mixer, 0.0, [shot(1, "kazoo"), looped(2, "kazoo"), shot(3, "")]);
    assert!((0.01..0.1).contains(&peak(&left(&samples))));
    assert_eq!(mixer.take_unknown_labels(), ["kazoo"]);

    mixer.set_library(probes());
    tick(&mut mixer, 0.05, [shot(4, "kazoo"), shot(5, "tuba"), shot(6, "steady"), shot(7, "zap")]);
    assert_eq!(mixer.take_unknown_labels(), ["tuba"]);
}
