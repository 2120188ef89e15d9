//! When sounds start and stop, as time runs, stands still and jumps.

use hotcast_sound::Mixer;

use crate::support::*;

#[test]
fn a_one_shot_starts_once_and_outlasts_its_listing() {
    let listed = |time| Vec::from_iter((time < 1.0).then(|| shot(1, "clock").aged(time)));
    let samples = run(&mut Mixer::new(probes()), 2.5, listed);
    for seconds in [0.3, 0.9, 1.9] {
        assert_near(reading(&samples[..samples_in(seconds)]), seconds, 1e-3);
    }
    assert_eq!(peak(between(&left(&samples), 2.0, 2.5)), 0.0);
}

#[test]
fn a_one_shot_that_ends_while_it_is_listed_is_not_played_again() {
    let blip = library([("blip.wav", signal(0.02, |_| LEVEL))]);
    let samples = solo(&blip, &shot(1, "blip"), 0.5);
    assert_near(samples[100], LEVEL, 1e-5);
    assert_eq!(peak(between(&samples, 0.02, 0.5)), 0.0);
}

#[test]
fn a_one_shot_that_drops_out_of_sight_and_back_is_not_doubled() {
    let mut mixer = Mixer::new(probes());
    tick(&mut mixer, 0.0, [shot(1, "steady")]);
    tick(&mut mixer, 0.05, []);
    assert_near(reading(&tick(&mut mixer, 0.1, [shot(1, "steady").aged(0.1)])), 1.0, 1e-3);
}

#[test]
fn a_sound_that_is_first_seen_late_starts_that_far_in() {
    let after_a_tick = |sound| reading(&tick(&mut Mixer::new(probes()), 9.0, [sound]));
    assert_near(after_a_tick(shot(1, "clock").aged(0.7)), 0.75, 1e-3);
    assert_near(after_a_tick(looped(1, "clock").aged(6.5)), 0.55, 1e-3);
    assert_eq!(after_a_tick(shot(1, "clock").aged(3.0)), 0.0);
}

#[test]
fn a_sound_that_is_one_tick_old_keeps_its_attack() {
    let samples = tick(&mut Mixer::new(probes()), 9.0, [shot(1, "steady").aged(TICK)]);
    assert_near(reading(&samples[..1]), 1.0, 1e-3);
}

#[test]
fn a_loop_repeats_while_it_is_listed_and_then_fades_without_a_click() {
    let listed = |time| Vec::from_iter((time < 2.5).then(|| looped(1, "steady").aged(time)));
    let samples = left(&run(&mut Mixer::new(probes()), 3.0, listed));
    assert_near(rms(between(&samples, 0.05, 2.5)), CENTRE * LEVEL, 1e-4);
    assert_eq!(peak(between(&samples, 2.57, 3.0)), 0.0);
    assert!(steepest(&samples) < LEVEL / 500.0);
}

#[test]
fn a_pause_quiets_loops_and_lets_one_shots_finish() {
    let mut mixer = Mixer::new(probes());
    let sounds = || [looped(1, "steady"), shot(2, "clock")];
    let paused = Vec::from_iter((0..50).flat_map(|_| tick(&mut mixer, 1.0, sounds())));
    assert_near(reading(&paused[..samples_in(0.2)]), 1.0 + 0.2, 1e-3);
    assert_near(reading(&paused[..samples_in(1.5)]), 1.5, 1e-3);
    assert_eq!(reading(&paused), 0.0);
    assert_near(reading(&tick(&mut mixer, 1.05, sounds())), 1.0, 1e-3);
}

#[test]
fn loops_go_quiet_when_frames_stop_coming() {
    let mut mixer = Mixer::new(probes());
    assert_near(reading(&tick(&mut mixer, 0.0, [looped(1, "steady")])), 1.0, 1e-3);
    assert_eq!(reading(&listen(&mut mixer, 0.4)), 0.0);
}

#[test]
fn slow_motion_is_not_a_pause() {
    let mut mixer = Mixer::new(probes());
    let times = (0..40).map(|index| (index / 8) as f32 * TICK);
    let slow = Vec::from_iter(times.flat_map(|time| tick(&mut mixer, time, [looped(1, "steady")])));
    assert_near(rms(between(&left(&slow), 0.5, 2.0)), CENTRE * LEVEL, 1e-4);
}

#[test]
fn a_rewind_stops_one_shots_and_they_play_again_when_their_time_comes() {
    let mut mixer = Mixer::new(probes());
    let listed = |time| Vec::from_iter((time >= 0.5).then(|| shot(1, "clock").aged(time - 0.5)));
    let first = left(&run(&mut mixer, 1.0, listed));
    let second = left(&run(&mut mixer, 1.0, listed));
    assert!(steepest(&[first.clone(), second.clone()].concat()) < LEVEL / 500.0);
    assert_eq!(peak(between(&second, 0.07, 0.5)), 0.0);
    assert!(peak(&first) > 0.0 && between(&first, 0.5, 1.0) == between(&second, 0.5, 1.0));
}

#[test]
fn a_rewind_into_a_one_shot_is_silent_until_time_moves_on() {
    let mut mixer = Mixer::new(probes());
    let mut at = |time| reading(&tick(&mut mixer, time, [shot(1, "clock").aged(time)]));
    let [.., held, resumed] = [0.9, 0.6, 0.3, 0.3, 0.35].map(&mut at);
    assert_eq!(held, 0.0);
    assert_near(resumed, 0.4, 1e-3);
}

#[test]
fn a_loop_that_is_on_both_sides_of_a_rewind_is_not_interrupted() {
    let mut mixer = Mixer::new(probes());
    tick(&mut mixer, 5.0, [looped(1, "steady").aged(5.0)]);
    let samples = left(&tick(&mut mixer, 1.0, [looped(1, "steady").aged(1.0)]));
    assert_eq!((steepest(&samples), samples[0]), (0.0, CENTRE * LEVEL));
}

#[test]
fn after_a_skip_ahead_an_old_id_may_be_a_new_sound() {
    let mut mixer = Mixer::new(probes());
    tick(&mut mixer, 0.0, [shot(1, "steady").at(5000.0, 0.0)]);
    assert_near(reading(&tick(&mut mixer, 60.0, [shot(1, "clock").aged(0.5)])), 0.55, 1e-3);
}

#[test]
fn a_new_library_fades_loops_across_and_lets_one_shots_finish() {
    let mut mixer = Mixer::new(probes());
    let sounds = || [looped(1, "steady"), shot(2, "steady")];
    let mut samples = tick(&mut mixer, 0.0, sounds());
    mixer.set_library(library([("steady.wav", signal(1.0, |_| 3.0 * LEVEL))]));
    samples.extend([0.05, 0.1].into_iter().flat_map(|time| tick(&mut mixer, time, sounds())));
    assert_near(reading(&samples), 3.0 + 1.0, 1e-3);
    assert!(steepest(&left(&samples)) < LEVEL / 200.0);
}
