use glam::{Vec2, vec2, vec3};
use hotcast_frame::{Art, Effect, Pulse, Shape, Sight, Weather, Zone, ZoneKind};

use super::*;
use crate::figures::Model;
use crate::testing::shelf::{Shelf, magenta_board};
use crate::testing::{CAMERA, SIZE, bolt, effect, figure, frame, missile, showing};

fn prepare(stage: &mut Stage, frame: &Frame) -> Counts {
    stage.prepare(&Scene { frame, camera: CAMERA, marks: &[] }, SIZE.as_uvec2())
}

/// Soldiers in view, each with an effect and a missile.
fn crowd(count: u64) -> Frame {
    let units = (0..count).map(|id| figure(id, Shape::Soldier, (id % 100) as f32, 0.0));
    Frame {
        art: vec!["earthquake".into()],
        effects: (0..count).map(|id| Effect { on: Some(Id(id)), ..effect() }).collect(),
        missiles: vec![missile(None); count as usize],
        ..frame(units)
    }
}

#[test]
fn draw_calls_do_not_grow_with_a_crowd() {
    let [one, many] = [1, 2000].map(|count| prepare(&mut Stage::default(), &crowd(count)));
    assert_eq!(many, Counts { units: 2000, particles: one.particles * 2000, ..one });
    assert!(one.particles > 50);
}

#[test]
fn plain_quality_thins_only_a_crowds_particles() {
    let particles = |quality, count| prepare(&mut Stage::new(quality), &crowd(count)).particles;
    assert_eq!(particles(Quality::Plain, 10), particles(Quality::Full, 10));
    assert!(particles(Quality::Plain, 1000) < particles(Quality::Full, 1000) / 2);
}

#[test]
fn what_is_out_of_view_is_left_out() {
    let far = Frame {
        units: vec![figure(1, Shape::Soldier, 1900.0, 0.0)],
        ..showing("stun", Effect { at: vec3(1900.0, 0.0, 0.0), ..effect() })
    };
    let mut stage = Stage::default();
    assert_eq!(prepare(&mut stage, &far), prepare(&mut stage, &frame([])));
    let wide = showing("earthquake", Effect { radius: 1800.0, ..far.effects[0] });
    assert!(prepare(&mut stage, &wide).particles > 0);
}

#[test]
fn a_name_with_no_look_is_given_once_and_finds_the_look_that_a_pack_adds() {
    let mut stage = Stage::default();
    for name in ["stun", "Odd.mdl", "Odd.mdl", "ODD.MDL"] {
        prepare(&mut stage, &showing(name, effect()));
    }
    assert_eq!(stage.take_stand_ins(), ["Odd.mdl"]);

    stage.set_art(
        Artbook::read([("a.toml", "look.x = { keywords = ['odd'], stand = [{ count = 77 }] }")])
            .unwrap(),
    );
    assert_eq!(prepare(&mut stage, &showing("Odd.mdl", effect())).particles, 77);
    stage.set_art(Artbook::default());
    assert_ne!(prepare(&mut stage, &showing("Odd.mdl", effect())).particles, 77);
    assert!(stage.take_stand_ins().is_empty());
}

#[test]
fn absurd_numbers_come_to_a_bounded_amount_of_work() {
    for wild in [f32::NAN, f32::INFINITY, -1e30, 1e30, 0.0] {
        let (at, bounds) = (Vec2::ZERO, [Vec2::splat(-wild), vec2(wild, wild)]);
        let frame = Frame {
            time: wild,
            night: wild,
            shake: wild,
            units: vec![Figure {
                radius: wild,
                model: Some(Art(9)),
                ..figure(1, Shape::Rock, wild, 0.0)
            }],
            lightning: vec![hotcast_frame::Bolt {
                ends: [Vec3::ZERO, Vec3::splat(wild)],
                ..bolt()
            }],
            sight: Some(vec![Sight::round(at, wild)]),
            zones: vec![Zone { kind: ZoneKind::Wall, bounds }],
            weather: vec![Weather { art: Art(9), bounds }],
            pulses: vec![Pulse {
                id: Id(1),
                at,
                radius: wild,
                height: wild,
                interval: wild,
                age: wild,
                duration: wild,
                kind: Default::default(),
            }],
            ..showing(
                "earthquake",
                Effect { radius: wild, age: wild, attachment: Some(Art(9)), ..effect() },
            )
        };
        let mut stage = Stage::default();
        for size in [UVec2::ZERO, SIZE.as_uvec2()] {
            stage.prepare(&Scene { frame: &frame, camera: CAMERA, marks: &[] }, size);
            let instances: u32 =
                stage.draws.iter().filter_map(|draw| Some(stage.list(draw.list?).0)).sum();
            assert!(instances < 100_000, "{instances} for {wild}");
        }
    }
}

/// Figures in view that all have the model `a`.
fn worn(count: u64) -> Frame {
    let units = crowd(count).units.into_iter().map(|it| Figure { model: Some(Art(0)), ..it });
    Frame { art: vec!["a".into()], ..frame(units) }
}

#[test]
fn a_wood_of_one_model_takes_the_draw_calls_of_one_tree() {
    let mut stage = Stage::default();
    stage.set_wardrobe(Shelf::of(magenta_board()).wardrobe());
    let [one, many] = [1, 3000].map(|count| prepare(&mut stage, &worn(count)));
    assert_eq!((many.draw_calls, stage.list(List::Parts).0), (one.draw_calls, 3000));
}

#[test]
fn a_picture_does_not_wait_for_a_model_or_call_it_missing() {
    let shelf = Shelf::of(magenta_board());
    let (gate, mut stage) = (shelf.gate.clone(), Stage::default());
    let (held, wardrobe) = (gate.lock().unwrap(), shelf.wardrobe().in_background());
    let frame = Frame { effects: vec![effect()], ..worn(1) };
    stage.set_wardrobe(wardrobe.clone());
    let mut drawn = || {
        prepare(&mut stage, &frame);
        [List::Figures(Model::Soldier), List::Parts].map(|list| stage.list(list).0)
    };
    assert_eq!(drawn(), [1, 0]);

    drop(held);
    while !wardrobe.take_news() {
        std::thread::yield_now();
    }
    assert_eq!(drawn(), [0, 2]);
    assert_eq!(stage.take_stand_ins(), [""; 0]);
}
