//! Emitters and ribbons.

use std::sync::Arc;

use glam::{Affine3A, Vec3};
use hotcast_assets::{Model, ModelInstance, Quad};
use hotcast_frame::Pose;

use super::fixtures::*;

const TEXTURE: &str = r#"Textures 1 { Bitmap { Image "Textures\Dust5A.blp", } }"#;
const STEADY: &str = "static EmissionRate 10, static Speed 100,";

/// Particles that last a second, and grow from 10 to 20 to 40 as they go from red to green to blue.
fn emitter(properties: &str) -> Arc<Model> {
    model(&format!(
        r#"{STAND} {TEXTURE} ParticleEmitter2 "Test" {{ ObjectId 0, LifeSpan 1, Time 0.5, TextureID 0,
            SegmentColor {{ Color {{ 0, 0, 1 }}, Color {{ 0, 1, 0 }}, Color {{ 1, 0, 0 }}, }}
            Alpha {{ 255, 255, 55 }}, ParticleScaling {{ 10, 20, 40 }}, {properties} }}"#
    ))
}

/// From old to new.
fn quads(instance: ModelInstance<'_>) -> Vec<Quad> {
    picture(&[instance]).quads().to_vec()
}

#[test]
fn a_stream_fills_at_its_rate_and_each_particle_follows_its_arc() {
    let model = emitter(&format!("{STEADY} static Gravity 80,"));
    assert_eq!([0.05, 0.55, 7.35].map(|age| quads(lasting(&model, age)).len()), [0, 5, 10]);
    let oldest = quads(lasting(&model, 0.85))[0];
    let height = 100.0 * 0.75 - 80.0 * 0.75 * 0.75 / 2.0;
    assert_near(oldest.corners[0], [-30.0, 0.0, height + 30.0]);
    assert_near(oldest.corners[2], [30.0, 0.0, height - 30.0]);
    assert_near(oldest.color.map(|it| f32::from(it) / 255.0), [0.0, 0.5, 0.5, 155.0 / 255.0]);
}

#[test]
fn each_half_of_a_life_has_its_cells() {
    let cells = "Rows 2, Columns 4, LifeSpanUVAnim { 0, 1, 1 }, DecayUVAnim { 4, 7, 1 },";
    let model = emitter(&format!("{STEADY} {cells}"));
    let corner = |age: f32| quads(lasting(&model, 0.1 + age))[0].uv[..2].to_vec();
    assert_eq!(
        [0.1, 0.4, 0.55, 0.95].map(corner),
        [[0.0, 0.0], [0.25, 0.0], [0.0, 0.5], [0.75, 0.5]]
    );
}

#[test]
fn a_lower_rate_and_a_hidden_stretch_emit_fewer() {
    let count = |properties: &str| quads(lasting(&emitter(properties), 0.995)).len();
    assert_eq!(count("static EmissionRate 100, Visibility 2 { DontInterp, 0: 1, 305: 0, }"), 30);
    assert!(count("EmissionRate 2 { Linear, 0: 0, 1000: 100, }").abs_diff(50) <= 2);
    assert_eq!(count("static EmissionRate -25,"), 0);
    assert!((2030..=2048).contains(&count("static EmissionRate 1000000,")));
}

#[test]
fn a_squirt_is_one_burst_at_each_key() {
    let model = emitter("Squirt 1, EmissionRate 3 { DontInterp, 0: 0, 200: 7, 600: 3, }");
    assert_eq!(
        [0.1, 0.3, 0.7, 1.1, 1.3].map(|age| quads(lasting(&model, age)).len()),
        [0, 7, 10, 10, 10]
    );
}

#[test]
fn particles_start_in_their_area_and_leave_within_their_cone_or_fan() {
    let burst = |properties: &str| {
        let model =
            emitter(&format!("Squirt 1, EmissionRate 1 {{ DontInterp, 0: 200, }} {properties}"));
        Vec::from_iter(quads(lasting(&model, 0.5)).iter().map(centre))
    };
    let furthest =
        |places: Vec<Vec3>| places.into_iter().map(Vec3::abs).fold(Vec3::ZERO, Vec3::max) / 50.0;
    let is_about = |found: Vec3, expected: [f32; 3]| found.abs_diff_eq(expected.into(), 0.06);
    assert!(is_about(furthest(burst("static Length 100, static Width 50,")), [1.0, 0.5, 0.0]));
    assert!(is_about(furthest(burst("static Speed 100, static Latitude 30,")), [0.5, 0.5, 1.0]));
    assert!(is_about(
        furthest(burst("LineEmitter, static Speed 100, static Latitude 30,")),
        [0.0, 0.5, 1.0]
    ));
    assert!(is_about(furthest(burst("static Speed 100, static Variation 0.5,")), [0.0, 0.0, 1.5]));
}

#[test]
fn a_tail_trails_and_a_level_head_lies_flat() {
    let both = quads(lasting(&emitter(&format!("{STEADY} Both, TailLength 0.3, XYQuad,")), 0.15));
    let [head, tail] = both[..] else { panic!("{both:?}") };
    assert_near(head.corners.map(|corner| corner[2]), [5.0; 4]);
    assert_near(tail.corners[0], [-11.0, 0.0, 5.0]);
    assert_near(tail.corners[2], [11.0, 0.0, -25.0]);
}

#[test]
fn a_mover_leaves_its_particles_behind_unless_it_carries_them() {
    for (space, behind) in [("", -150.0), ("ModelSpace,", 0.0)] {
        let model = emitter(&format!("{space} {STEADY}"));
        let mut instance = lasting(&model, 0.6);
        instance.velocity = Vec3::X * 300.0;
        assert_near(centre(&quads(instance)[0]), [behind, 0.0, 50.0]);
    }
}

#[test]
fn a_particle_starts_where_its_emitter_then_was() {
    let model = emitter(&format!(
        "Translation 2 {{ Linear, 0: {{ 0, 0, 0 }}, 1000: {{ 500, 0, 0 }}, }} {STEADY}"
    ));
    assert_near(centre(&quads(lasting(&model, 0.6))[0]), [50.0, 0.0, 50.0]);
}

#[test]
fn particles_finish_their_lives_after_their_effect_ends() {
    let model = emitter(STEADY);
    let count = |age| {
        quads(ModelInstance::effect(&model, &effect(age, Some(3.05)), Affine3A::IDENTITY)).len()
    };
    assert_eq!([3.05, 3.55, 4.05].map(count), [10, 5, 0]);
}

#[test]
fn a_figures_stream_runs_on_when_it_does_something_else() {
    let model = emitter(&format!("{STEADY} static Latitude 40,"));
    let [before, after] = [(Pose::Stand, 7.25), (Pose::Attack, 0.0)].map(|(pose, time)| {
        let mut frame = posed(pose, time);
        frame.time = 200.05;
        Vec::from_iter(quads(figure(&model, &frame)).iter().map(centre))
    });
    assert_eq!((before.len(), after.len()), (10, 10));
    before.into_iter().zip(after).for_each(|(before, after)| assert_near(after, before.into()));
}

#[test]
fn a_ribbon_joins_where_its_node_has_been_while_it_showed() {
    let ribbon = |visibility: &str| {
        let model = model(&format!(
            r#"{STAND} {TEXTURE} Materials 1 {{ Material {{ Layer {{ FilterMode Additive, static TextureID 0, }} }} }}
            RibbonEmitter "Test" {{ ObjectId 0, static HeightAbove 10, static HeightBelow 5, static Alpha 1,
                static Color {{ 0, 0, 1 }}, EmissionRate 10, LifeSpan 0.5, Gravity 16, MaterialID 0, {visibility} }}"#
        ));
        let mut instance = lasting(&model, 0.75);
        instance.velocity = Vec3::X * 100.0;
        quads(instance)
    };
    let whole = ribbon("");
    let [oldest, .., newest] = whole[..] else { panic!() };
    assert_eq!((whole.len(), newest.color), (6, [255, 0, 0, 255]));
    assert_near(newest.corners[0], [0.0, 10.0, 0.0]);
    assert_near(oldest.corners[2], [-50.0, -5.0, -2.0]);
    assert_near([newest.uv[0], oldest.uv[2]], [0.0, 1.0]);
    assert_eq!(ribbon("Visibility 2 { DontInterp, 0: 1, 450: 0, }").len(), 2);
}
