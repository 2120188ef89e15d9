use hotcast_frame::{Pulse, PulseKind, Sight, Weather, Zone, ZoneKind};

use super::*;

#[test]
fn an_area_mark_ends_at_its_radius() {
    let marks = &[Mark::Area { at: Vec2::ZERO, radius: 200.0 }];
    let marked = Setting { marks, ..Setting::default() }.capture(&frame([]));
    let bare = Shot::of(&frame([]));
    assert!(marked.differs_near(&bare, Vec3::X * 195.0));
    assert!(!marked.differs_near(&bare, Vec3::X * 215.0));
}

#[test]
fn the_ground_is_darker_beyond_the_maps_edge() {
    let picture =
        Shot::of(&Frame { bounds: [vec2(-999.0, -999.0), vec2(0.0, 999.0)], ..frame([]) });
    let [inside, outside] = [-250.0, 250.0]
        .map(|x| picture.around(Vec3::X * x, 20).flatten().map(u32::from).sum::<u32>());
    assert!(outside * 3 < inside * 2, "{outside} against {inside}");
}

#[test]
fn a_slope_is_brighter_when_it_faces_the_sun() {
    let [towards, away] = [[0.0, 400.0], [400.0, 0.0]].map(|heights| {
        let terrain = Terrain::new(Vec2::splat(-1000.0), 2000.0, 2, heights.into()).unwrap();
        Setting { terrain, ..Setting::default() }.capture(&frame([]))
    });
    assert!(towards.gain(&away, Vec3::ZERO) > 1.2);
}

#[test]
fn fog_covers_what_is_out_of_sight_and_has_a_soft_edge() {
    let sight = Some(vec![Sight::round(vec2(-200.0, 0.0), 250.0)]);
    let (clear, fogged) = (Shot::of(&frame([])), Shot::of(&Frame { sight, ..frame([]) }));
    let [inside, edge, outside] = [-200.0, 50.0, 300.0].map(|x| fogged.gain(&clear, Vec3::X * x));
    assert_eq!(inside, 1.0);
    assert!(outside < 0.65 && outside + 0.1 < edge && edge < 0.9, "{edge}, {outside}");
}

#[test]
fn a_box_of_sight_is_clear_to_its_corners() {
    let sight = Sight { half: vec2(300.0, 200.0), ..Sight::round(Vec2::ZERO, 0.0) };
    let (clear, fogged) =
        (Shot::of(&frame([])), Shot::of(&Frame { sight: Some(vec![sight]), ..frame([]) }));
    assert_eq!(fogged.gain(&clear, vec3(200.0, 100.0, 0.0)), 1.0);
    assert!(fogged.gain(&clear, Vec3::Y * 310.0) < 0.65);
}

#[test]
fn a_crater_takes_a_figure_down_for_good_and_a_ripple_keeps_moving() {
    let shot = |kind, age| {
        let (at, duration) = (Vec2::ZERO, f32::INFINITY);
        let pulse = Pulse {
            id: Id(1),
            at,
            radius: 300.0,
            height: 90.0,
            interval: 1.0,
            age,
            duration,
            kind,
        };
        Shot::of(&Frame { pulses: vec![pulse], ..soldier() })
    };
    let crater = shot(PulseKind::Crater, 1.0);
    assert_eq!([45.0, -45.0].map(|z| crater.around(Vec3::Z * z, 6).any(is_red)), [false, true]);
    assert!(crater.pixels == shot(PulseKind::Crater, 500.5).pixels);
    assert!(
        shot(PulseKind::Ripple, 1.0).differs_near(&shot(PulseKind::Ripple, 1.5), Vec3::X * 140.0)
    );
}

#[test]
fn night_is_darker_and_bluer() {
    let [day, night] = [0.0, 1.0].map(|night| Shot::of(&Frame { night, ..frame([]) }));
    let share = night.color(Vec3::ZERO) / day.color(Vec3::ZERO);
    assert!(share.x < 0.6 && share.z > share.x * 1.3, "{share}");
}

#[test]
fn zones_are_paved_flooded_and_walled_within_their_bounds() {
    let bare = Shot::of(&frame([]));
    let [town, water, wall] = [ZoneKind::Town, ZoneKind::Water, ZoneKind::Wall].map(|kind| {
        // The halves meet at the origin, where no seam may show.
        let half = |west| Zone { kind, bounds: [vec2(west, -100.0), vec2(west + 150.0, 100.0)] };
        let shot = Shot::of(&Frame { zones: vec![half(-150.0), half(0.0)], ..frame([]) });
        assert!(!shot.differs_near(&bare, Vec3::X * -260.0), "{kind:?}");
        shot
    });
    let is_grey = |color: Vec3| color.min_element() > color.max_element() * 0.7;
    assert!(is_grey(town.color(Vec3::ZERO)) && !is_grey(bare.color(Vec3::ZERO)));
    assert!(water.color(Vec3::ZERO).z > water.color(Vec3::ZERO).x * 2.0);
    let top = vec3(-40.0, 85.0, 92.0);
    assert!(is_grey(wall.color(top)) && !is_grey(town.color(top)));
}

#[test]
fn a_pulse_heaves_the_ground_within_its_radius_while_it_lasts() {
    let bare = Shot::of(&frame([]));
    let [early, later, over] = [0.3, 0.5, 1.0].map(|age| {
        let (at, interval) = (Vec2::ZERO, 0.2);
        let pulse = Pulse {
            id: Id(1),
            at,
            radius: 200.0,
            height: 48.0,
            interval,
            age,
            duration: 1.0,
            kind: Default::default(),
        };
        Shot::of(&Frame { pulses: vec![pulse], ..frame([]) })
    });
    let moved = |a: &Shot, b| [-70.0, 0.0, 70.0].iter().any(|&x| a.differs_near(b, Vec3::X * x));
    assert!(moved(&early, &bare) && moved(&early, &later));
    assert!(!early.differs_near(&bare, Vec3::X * 260.0));
    assert!(over.pixels == bare.pixels);
}

#[test]
fn weather_falls_only_over_its_bounds() {
    let weather =
        vec![Weather { art: Art(0), bounds: [vec2(100.0, -2000.0), vec2(2000.0, 2000.0)] }];
    let shot = Shot::of(&Frame { art: vec!["SNls".into()], weather, ..frame([]) });
    let is_flake = |pixel: &[u8; 3]| pixel.iter().all(|&channel| channel > 190);
    let [west, east] =
        [-260.0, 260.0].map(|x| shot.around(Vec3::X * x, 80).filter(is_flake).count());
    assert!(west == 0 && east > 20, "{west}, {east}");
}

#[test]
fn a_shake_moves_the_whole_picture() {
    let [still, shaken] = [0.0, 120.0].map(|shake| Shot::of(&Frame { shake, ..soldier() }));
    let chest = Vec3::Z * 45.0;
    assert!(still.around(chest, 6).any(is_red) && !shaken.around(chest, 6).any(is_red));
    assert!(shaken.count(is_red) > 50);
}
