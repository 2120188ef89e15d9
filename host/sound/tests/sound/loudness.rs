//! The voice limit, the limiter and the volume control.

use std::f32::consts::TAU;

use hotcast_sound::{COPIES, Library, Mixer, VOICES, Volume};

use crate::support::*;

fn hertz(tone: usize) -> f32 {
    200.0 + 100.0 * tone as f32
}

/// Quiet sounds called 0, 1, 2 and so on, which can be told apart in a mix by their pitch.
fn tones(count: usize) -> Library {
    let file = |tone| signal(0.3, move |time| 0.01 * (TAU * hertz(tone) * time).sin());
    library((0..count).map(|tone| (format!("{tone}.wav"), file(tone))))
}

fn tones_in(samples: &[[f32; 2]]) -> Vec<usize> {
    (0..2 * VOICES).filter(|&tone| amplitude(&left(samples), hertz(tone)) > 1e-4).collect()
}

#[test]
fn the_nearest_sounds_get_the_voices() {
    let count = VOICES + 8;
    let mut mixer = Mixer::new(tones(count));
    let place = |tone: usize| shot(tone as u64, &tone.to_string()).at(0.0, 15.0 * tone as f32);
    let samples = tick(&mut mixer, 0.0, (0..count).rev().map(place));
    assert_eq!(tones_in(&samples), Vec::from_iter(0..VOICES));
}

#[test]
fn a_near_newcomer_takes_the_voice_of_the_farthest_sound() {
    let mut mixer = Mixer::new(tones(VOICES + 1));
    let place = |tone: usize| shot(tone as u64, &tone.to_string()).at(0.0, 20.0 * tone as f32);
    tick(&mut mixer, 0.0, (1..=VOICES).map(place));
    tick(&mut mixer, 0.05, [place(0)]);
    listen(&mut mixer, TICK);
    assert_eq!(tones_in(&listen(&mut mixer, TICK)), Vec::from_iter(0..VOICES));
}

#[test]
fn a_loud_sound_far_off_outranks_faint_ones_nearby() {
    let faint = (0..VOICES).map(|name| (format!("{name}.wav"), signal(0.1, |_| 1e-5)));
    let mut mixer = Mixer::new(library(faint.chain([("loud.wav".into(), signal(0.1, |_| LEVEL))])));
    let near = (0..VOICES).map(|name| shot(name as u64, &name.to_string()));
    let samples = tick(&mut mixer, 0.0, near.chain([shot(99, "loud").at(0.0, 500.0)]));
    assert_near(reading(&samples), 1.0 / 3.0, 0.02);
}

#[test]
fn of_thousands_of_copies_the_nearest_few_play() {
    for kind in [shot, looped] {
        let far = (0..5000).map(|id| kind(id, "steady").at(0.0, 700.0));
        let near = (5000..5010).map(|id| kind(id, "steady"));
        let samples = tick(&mut Mixer::new(probes()), 0.0, far.chain(near));
        assert_near(reading(&samples), COPIES as f32, 1e-3);
    }
}

#[test]
fn copies_are_bounded_across_frames() {
    let one_a_tick = |time: f32| vec![shot((time / TICK).round() as u64, "steady")];
    let samples = run(&mut Mixer::new(probes()), 1.0, one_a_tick);
    assert_near(peak(&left(&samples)) / CENTRE / LEVEL, COPIES as f32, 1e-3);
}

#[test]
fn loops_that_are_about_as_near_do_not_trade_a_voice() {
    let jostling = |time: f32| {
        let sway = if ((time / TICK).round() as u32).is_multiple_of(2) { 5.0 } else { -5.0 };
        let mut sounds = vec![looped(10, "steady").at(-300.0 + sway, 0.0)];
        sounds.push(looped(11, "steady").at(300.0 + sway, 0.0));
        sounds.extend((1..COPIES as u64).map(|id| looped(id, "steady")));
        sounds
    };
    let samples = run(&mut Mixer::new(probes()), 1.0, jostling);
    assert!(samples[samples_in(TICK)..].iter().all(|[left, right]| left - right > 0.3 * LEVEL));
}

#[test]
fn a_loop_that_lost_its_voice_gets_it_back() {
    let sounds = |time: f32| {
        let near = (1..=COPIES as u64).filter(|_| time < 0.2).map(|id| looped(id, "steady"));
        near.chain([looped(0, "steady").at(0.0, 500.0)]).collect()
    };
    let samples = run(&mut Mixer::new(probes()), 0.4, sounds);
    assert_near(reading(&samples[..samples_in(0.2)]), COPIES as f32, 1e-3);
    assert_near(reading(&samples), 1.0 / 3.0, 0.02);
}

#[test]
fn the_limiter_turns_a_din_down_without_clipping_it_and_then_lets_go() {
    let din = signal(0.5, |time| (TAU * 400.0 * time).sin());
    let mut mixer = Mixer::new(library([("din.wav", din), ("steady.wav", signal(3.0, |_| LEVEL))]));
    mixer.hear(&frame(0.0, (0..4).map(|id| shot(id, "din")).chain([shot(9, "steady")])), LISTENER);
    let samples = listen(&mut mixer, 2.0);
    let mix = left(&samples);
    assert_near(peak(&mix), 0.89, 0.01);
    let held = between(&mix, 0.2, 0.4);
    assert!(amplitude(held, 1200.0) < 0.01 * amplitude(held, 400.0));
    assert_near(reading(&samples), 1.0, 1e-3);
}

#[test]
fn volume_scales_the_mix_by_its_square_and_glides() {
    let mut mixer = Mixer::new(probes());
    let mut samples = tick(&mut mixer, 0.0, [shot(1, "steady")]);
    for (position, gain) in [(0.5, 0.25), (0.0, 0.0), (7.0, 1.0), (f32::NAN, 0.0), (-1.0, 0.0)] {
        mixer.set_volume(Volume::new(position));
        samples.extend(listen(&mut mixer, TICK));
        assert_near(reading(&samples), gain, 1e-5);
    }
    assert!(steepest(&left(&samples)) < LEVEL / 500.0);
}

#[test]
fn a_mixer_that_starts_muted_lets_nothing_out() {
    let mut mixer = Mixer::new(probes());
    mixer.set_volume(Volume::MUTE);
    assert_eq!(peak(&left(&tick(&mut mixer, 0.0, [shot(1, "steady")]))), 0.0);
}
