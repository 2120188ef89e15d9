//! Panning and fall-off.

use glam::Vec2;
use hotcast_sound::{Listener, Mixer};

use crate::support::*;

/// The left and right gains of a sound at a point.
fn gains(listener: Listener, x: f32, y: f32) -> Vec2 {
    let mut mixer = Mixer::new(probes());
    mixer.hear(&frame(0.0, [shot(1, "steady").at(x, y)]), listener);
    Vec2::from(listen(&mut mixer, 0.001)[0]) / LEVEL
}

#[test]
fn a_sound_is_louder_in_the_nearer_ear_and_as_loud_overall() {
    let [east, west, north] =
        [(400.0, 0.0), (-400.0, 0.0), (0.0, 400.0)].map(|(x, y)| gains(LISTENER, x, y));
    assert!(east.y > 2.0 * east.x && east.x > 0.0, "{east}");
    assert_eq!(west, Vec2::new(east.y, east.x));
    assert_eq!(north.x, north.y);
    assert_near(east.length(), north.length(), 1e-5);
}

#[test]
fn the_ears_turn_and_move_with_the_listener() {
    let facing_east = Listener { at: Vec2::new(5000.0, 0.0), right: Vec2::NEG_Y * 7.0, ..LISTENER };
    assert_eq!(gains(facing_east, 5000.0, -400.0), gains(LISTENER, 400.0, 0.0));
}

#[test]
fn loudness_falls_with_distance_to_nothing_at_the_range() {
    let levels = [0.0, 250.0, 500.0, 750.0, 990.0, 1000.0, 9000.0]
        .map(|distance| gains(LISTENER, 0.0, distance).length());
    assert_near(levels[0], 1.0, 1e-5);
    assert_near(levels[2], 1.0 / 3.0, 0.02);
    assert!(levels[..6].is_sorted_by(|near, far| near > far), "{levels:?}");
    assert!(levels[4] < 0.001);
    assert_eq!(levels[5..], [0.0, 0.0]);
}

#[test]
fn a_listener_over_a_map_hears_its_corners() {
    let listener = Listener::over([Vec2::new(1000.0, 1000.0), Vec2::new(9000.0, 5000.0)]);
    assert_near(gains(listener, 5000.0, 3000.0).length(), 1.0, 1e-5);
    assert!(gains(listener, 9000.0, 1000.0).length() > 0.3);
}

#[test]
fn a_loop_follows_its_position_smoothly() {
    let crossing = |time: f32| vec![looped(1, "steady").at(800.0 * time - 400.0, 0.0)];
    let samples = run(&mut Mixer::new(probes()), 1.05, crossing);
    let ([early_left, early_right], [left_ear, right_ear]) = (samples[2000], samples[50_000]);
    assert!(early_left > 2.0 * early_right && right_ear > 2.0 * left_ear);
    assert!(steepest(&left(&samples)) < LEVEL / 500.0);
}

#[test]
fn a_one_shot_stays_where_it_began_while_the_listener_moves() {
    let mut mixer = Mixer::new(probes());
    tick(&mut mixer, 0.0, [shot(1, "steady")]);
    mixer.hear(&frame(0.05, []), Listener { at: Vec2::new(400.0, 0.0), ..LISTENER });
    let last = Vec2::from(*listen(&mut mixer, 0.1).last().unwrap()) / LEVEL;
    assert!(last.abs_diff_eq(gains(LISTENER, -400.0, 0.0), 1e-5), "{last}");
}

#[test]
fn numbers_that_make_no_sense_are_silent_and_do_no_lasting_harm() {
    let mut mixer = Mixer::new(probes());
    let strays = [looped(2, "steady").at(f32::NAN, 0.0), shot(3, "steady").at(f32::INFINITY, 0.0)];
    assert_eq!(peak(&left(&tick(&mut mixer, 0.0, strays))), 0.0);
    for range in [0.0, -5.0, f32::NAN] {
        mixer.hear(&frame(f32::NAN, [looped(1, "steady")]), Listener { range, ..LISTENER });
        assert_eq!(peak(&left(&listen(&mut mixer, 0.01))), 0.0);
    }
    let ageless = [looped(1, "steady").aged(f32::NAN), looped(2, "steady").aged(f32::MAX)];
    assert_near(reading(&tick(&mut mixer, 0.1, ageless)), 2.0, 1e-3);
}
