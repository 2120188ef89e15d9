use glam::{Vec2, vec2, vec3};
use hotcast_frame::{Art, Effect, Pulse, Shape, Sight, Weather, Zone, ZoneKind};

use super::*;
use crate::figures::Model;
use crate::testing::test_assets::{TestAssets, magenta_board};
use crate::testing::{CAMERA, SIZE, bolt, effect, figure, frame, missile, showing};

fn prepare(builder: &mut FrameBuilder, frame: &Frame) -> Counts {
    builder.prepare(&Scene { frame, camera: CAMERA, marks: &[] }, SIZE.as_uvec2())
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
    let [one, many] = [1, 2000].map(|count| prepare(&mut FrameBuilder::default(), &crowd(count)));
    assert_eq!(many, Counts { units: 2000, particles: one.particles * 2000, ..one });
    assert!(one.particles > 50);
}

#[test]
fn plain_quality_thins_only_a_crowds_particles() {
    let particles =
        |quality, count| prepare(&mut FrameBuilder::new(quality), &crowd(count)).particles;
    assert_eq!(particles(Quality::Plain, 10), particles(Quality::Full, 10));
    assert!(particles(Quality::Plain, 1000) < particles(Quality::Full, 1000) / 2);
}

#[test]
fn what_is_out_of_view_is_left_out() {
    let far = Frame {
        units: vec![figure(1, Shape::Soldier, 1900.0, 0.0)],
        ..showing("stun", Effect { at: vec3(1900.0, 0.0, 0.0), ..effect() })
    };
    let mut builder = FrameBuilder::default();
    assert_eq!(prepare(&mut builder, &far), prepare(&mut builder, &frame([])));
    let wide = showing("earthquake", Effect { radius: 1800.0, ..far.effects[0] });
    assert!(prepare(&mut builder, &wide).particles > 0);
}

#[test]
fn a_name_with_no_look_is_given_once_and_finds_the_look_that_a_pack_adds() {
    let mut builder = FrameBuilder::default();
    for name in ["stun", "Odd.mdl", "Odd.mdl", "ODD.MDL"] {
        prepare(&mut builder, &showing(name, effect()));
    }
    assert_eq!(builder.take_stand_ins(), ["Odd.mdl"]);

    builder.set_art(
        ArtLibrary::read([("a.toml", "look.x = { keywords = ['odd'], stand = [{ count = 77 }] }")])
            .unwrap(),
    );
    assert_eq!(prepare(&mut builder, &showing("Odd.mdl", effect())).particles, 77);
    builder.set_art(ArtLibrary::default());
    assert_ne!(prepare(&mut builder, &showing("Odd.mdl", effect())).particles, 77);
    assert!(builder.take_stand_ins().is_empty());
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
        let mut builder = FrameBuilder::default();
        for size in [UVec2::ZERO, SIZE.as_uvec2()] {
            builder.prepare(&Scene { frame: &frame, camera: CAMERA, marks: &[] }, size);
            let instances: u32 =
                builder.draws.iter().filter_map(|draw| Some(builder.list(draw.list?).0)).sum();
            assert!(instances < 100_000, "{instances} for {wild}");
        }
    }
}

/// Figures in view that all have the model `a`.
fn game_model(count: u64) -> Frame {
    let units = crowd(count).units.into_iter().map(|it| Figure { model: Some(Art(0)), ..it });
    Frame { art: vec!["a".into()], ..frame(units) }
}

#[test]
fn a_wood_of_one_model_takes_the_draw_calls_of_one_tree() {
    let mut builder = FrameBuilder::default();
    builder.set_model_cache(TestAssets::of(magenta_board()).model_cache());
    let [one, many] = [1, 3000].map(|count| prepare(&mut builder, &game_model(count)));
    assert_eq!((many.draw_calls, builder.list(List::Parts).0), (one.draw_calls, 3000));
}

#[test]
fn a_picture_does_not_wait_for_a_model_or_call_it_missing() {
    let test_assets = TestAssets::of(magenta_board());
    let (gate, mut builder) = (test_assets.gate.clone(), FrameBuilder::default());
    let (held, model_cache) = (gate.lock().unwrap(), test_assets.model_cache().in_background());
    let frame = Frame { effects: vec![effect()], ..game_model(1) };
    builder.set_model_cache(model_cache.clone());
    let mut drawn = || {
        prepare(&mut builder, &frame);
        [List::Figures(Model::Soldier), List::Parts].map(|list| builder.list(list).0)
    };
    assert_eq!(drawn(), [1, 0]);

    drop(held);
    while !model_cache.take_has_loaded() {
        std::thread::yield_now();
    }
    assert_eq!(drawn(), [0, 2]);
    assert_eq!(builder.take_stand_ins(), [""; 0]);
}

#[test]
fn a_blank_dummy_has_no_body_or_bar_and_carries_an_effect_at_its_height_and_scale() {
    for model in ["", ".mdl", "none.mdl", r"war3mapImported\dummy.mdx"] {
        let at = Vec3::Z * 200.0;
        let dummy = Figure {
            model: Some(Art(1)),
            at,
            scale: 3.0,
            life: 0.5,
            ..figure(1, Shape::Flyer, 0.0, 0.0)
        };
        let frame = Frame {
            art: ["stun", model, "overhead"].map(String::from).into(),
            effects: vec![Effect { at, on: Some(Id(1)), attachment: Some(Art(2)), ..effect() }],
            ..frame([dummy])
        };
        let mut builder = FrameBuilder::default();
        prepare(&mut builder, &frame);
        let FigureInstances { figures, bars, .. } = &builder.figure_instances;
        assert!(figures.iter().all(Vec::is_empty) && bars.is_empty(), "{model:?}");
        assert_eq!((builder.emitters()[0].anchor, builder.emitters()[0].scale), (at, 3.0));
        assert_eq!(builder.take_stand_ins(), [""; 0]);
    }
}

#[test]
fn a_locust_with_a_spells_model_is_drawn_as_that_spell_and_not_as_a_soldier() {
    let drawn = |is_intangible| {
        let dummy =
            Figure { model: Some(Art(0)), is_intangible, ..figure(1, Shape::Soldier, 0.0, 0.0) };
        let art = vec![r"Abilities\Weapons\FireBallMissile\FireBallMissile.mdl".into()];
        let mut builder = FrameBuilder::default();
        let counts = prepare(&mut builder, &Frame { time: 5.0, art, ..frame([dummy]) });
        (
            counts.particles > 0,
            builder.list(List::Figures(Model::Soldier)).0,
            builder.figure_instances.bars.len(),
        )
    };
    assert_eq!([true, false].map(drawn), [(true, 0, 0), (false, 1, 1)]);
}
