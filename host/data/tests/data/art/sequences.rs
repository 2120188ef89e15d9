//! Which sequence plays, and how far it has got.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{Affine3A, Vec3};
use hotcast_assets::{Model, ModelInstance};
use hotcast_frame::{Art, Effect, EffectStyle, Frame, Id, Pose, Projectile};

use super::fixtures::*;

/// Sequences of a second each. One that does not loop ends in `!`, and a rare one in `?`.
fn with(names: &[&str]) -> Arc<Model> {
    let anims = (0..).zip(names).map(|(number, name)| {
        let flags = match name.chars().last() {
            Some('!') => "NonLooping,",
            Some('?') => "Rarity 4,",
            _ => "",
        };
        let (name, start) = (name.trim_end_matches(['!', '?']), number * 2000);
        format!(
            "Anim \"{name}\" {{ Interval {{ {start}, {} }}, MoveSpeed 200, {flags} }}",
            start + 1000
        )
    });
    model(&format!("Sequences {} {{ {} }}", names.len(), String::from_iter(anims)))
}

/// The sequence and the milliseconds into it.
fn playing(instance: ModelInstance<'_>) -> String {
    instance.playing().map_or("nothing".into(), |(sequence, frame)| {
        format!("{} @{:.0}", sequence.name, frame - f64::from(sequence.span[0]))
    })
}

fn as_effect(names: &[&str], age: f32, ended: Option<f32>) -> String {
    playing(ModelInstance::effect(&with(names), &effect(age, ended), Affine3A::IDENTITY))
}

fn as_figure(names: &[&str], pose: Pose, time: f32) -> String {
    playing(figure(&with(names), &posed(pose, time)))
}

#[test]
fn a_lasting_effect_is_born_stands_and_dies() {
    let whole = ["Death!", "Stand", "Birth!"];
    assert_eq!(as_effect(&whole, 0.25, None), "birth @250");
    assert_eq!(as_effect(&whole, 7.5, None), "stand @500");
    assert_eq!(as_effect(&whole, 8.0, Some(7.75)), "death @250");
    assert_eq!(as_effect(&whole, 0.75, Some(0.25)), "death @500");
    assert_eq!(as_effect(&whole, 9.0, Some(7.75)), "nothing");
    assert_eq!(as_effect(&["Stand"], 0.25, None), "stand @250");
    assert_eq!(as_effect(&["Stand"], 3.01, Some(3.0)), "nothing");
}

/// A script's effect, which may have been told to play something.
fn as_scripted(names: &[&str], told: Option<&str>, time: f32, ended_at: Option<f32>) -> String {
    let frame = Frame { art: told.into_iter().map(String::from).collect(), ..Frame::default() };
    let style =
        EffectStyle { names: told.map(|_| Art(0)), time, ended_at, ..EffectStyle::default() };
    let effect = Effect { style: Some(style), ..effect(60.0, None) };
    playing(ModelInstance::styled_effect(&with(names), &frame, &effect, Affine3A::IDENTITY))
}

#[test]
fn a_scripts_effect_plays_its_death_however_soon_it_ends_or_else_finishes_its_sequence() {
    assert_eq!(as_scripted(&["Birth!", "Stand", "Death!"], None, 0.25, Some(0.0)), "death @250");
    assert_eq!(as_scripted(&["Birth!", "Stand"], None, 0.25, Some(0.0)), "birth @250");
    assert_eq!(as_scripted(&["Birth!", "Stand"], None, 1.25, Some(0.0)), "nothing");
    assert_eq!(as_scripted(&["Stand"], None, 3.75, Some(3.25)), "stand @750");
    assert_eq!(as_scripted(&["Stand"], None, 4.25, Some(3.25)), "nothing");
}

#[test]
fn a_scripts_effect_plays_what_it_is_told_and_then_stands() {
    let names = ["Birth!", "Stand", "Attack!", "Attack Slam!", "Death!"];
    assert_eq!(as_scripted(&names, Some("attack slam"), 0.5, None), "attack slam @500");
    assert_eq!(as_scripted(&names, Some("attack"), 1.5, None), "stand @500");
    assert_eq!(as_scripted(&names, Some("morph"), 0.5, None), "stand @500");
    assert_eq!(as_scripted(&names, Some("death"), 9.0, None), "death @1000");
}

#[test]
fn a_stand_that_does_not_loop_stops_but_can_still_die() {
    let names = ["Stand!", "Death!"];
    assert_eq!([0.5, 1.5].map(|age| as_effect(&names, age, None)), ["stand @500", "nothing"]);
    assert_eq!(as_effect(&names, 5.5, Some(5.0)), "death @500");
}

#[test]
fn a_one_shot_plays_its_birth_or_else_its_stand_once() {
    let at = |names: &[&str]| [0.5, 1.5].map(|age| as_effect(names, age, Some(0.0)));
    assert_eq!(at(&["Stand", "Birth!", "Death!"]), ["birth @500", "nothing"]);
    assert_eq!(at(&["Death!", "Stand"]), ["stand @500", "nothing"]);
    assert_eq!(at(&["Death!"]), ["death @500", "nothing"]);
    assert_eq!(at(&["Walk"]), ["nothing", "nothing"]);
}

#[test]
fn a_missile_points_along_its_flight_and_never_runs_out() {
    let velocity = Vec3::new(0.0, 300.0, 400.0);
    let missile =
        Projectile { id: Id(1), art: None, at: Vec3::ZERO, velocity, age: 2.5, sprite: None };
    for (names, expected) in
        [(&["Birth!", "Stand!"][..], "stand @500"), (&["Birth!"], "birth @500")]
    {
        let model = with(names);
        let instance = ModelInstance::missile(&model, &missile, Vec3::ZERO);
        assert_near(instance.placement.transform_vector3(Vec3::X), [0.0, 0.6, 0.8]);
        assert_near(instance.placement.transform_vector3(Vec3::Z), [0.0, -0.8, 0.6]);
        assert_eq!(playing(instance), expected);
    }
}

#[test]
fn variants_play_in_turn_and_a_walk_keeps_pace() {
    let model = with(&["Stand", "Walk", "Walk - 2", "Walk Defend"]);
    let walk = |speed, time| {
        let mut frame = posed(Pose::Walk, time);
        frame.units[0].speed = speed;
        playing(figure(&model, &frame))
    };
    assert_eq!(
        [0.5, 1.5, 2.0].map(|time| walk(200.0, time)),
        ["walk @500", "walk - 2 @500", "walk @0"]
    );
    assert_eq!(walk(100.0, 1.5), "walk @750");
}

#[test]
fn a_rare_variant_waits_a_time_that_differs_between_figures() {
    let model = with(&["Stand 2?", "Stand 1"]);
    let waits = BTreeSet::from_iter((0..40).map(|id| {
        (0..10u8).position(|second| {
            let mut frame = posed(Pose::Stand, f32::from(second) + 0.5);
            frame.units[0].id = Id(id);
            playing(figure(&model, &frame)) == "stand 2 @500"
        })
    }));
    assert_eq!(waits, [2, 3, 4, 5].map(Some).into());
}

#[test]
fn a_form_takes_its_own_sequences_and_a_morph_is_stretched() {
    let model = with(&["Stand", "Morph!", "Stand Alternate", "Morph Alternate!"]);
    let mut frame = posed(Pose::Stand, 1.5);
    frame.art.extend(["alternateex".into(), "morph".into()]);
    frame.units[0].animation.required = Some(Art(1));
    assert_eq!(playing(figure(&model, &frame)), "stand alternate @500");
    (frame.units[0].animation.names, frame.units[0].animation.once_in) = (Some(Art(2)), Some(2.0));
    assert_eq!(playing(figure(&model, &frame)), "morph alternate @750");
    frame.units[0].animation.index = Some(1);
    assert_eq!(playing(figure(&model, &frame)), "morph @750");
}

#[test]
fn what_plays_once_gives_way_to_a_stand() {
    let names = ["Stand", "Attack!", "Spell!", "Stand Channel"];
    assert_eq!(
        [0.5, 1.25].map(|time| as_figure(&names, Pose::Attack, time)),
        ["attack @500", "stand @250"]
    );
    assert_eq!(as_figure(&names, Pose::Channel, 4.5), "stand channel @500");
    assert_eq!(as_figure(&names[..3], Pose::Channel, 4.5), "spell @500");
    assert_eq!(as_figure(&names, Pose::Walk, 4.5), "stand @500");
}

#[test]
fn a_corpse_decays_dissipates_or_lies_as_it_fell() {
    let at = |names: &[&str]| [0.5, 1.5, 9.0].map(|time| as_figure(names, Pose::Decay, time));
    let rotting = ["Stand", "Death!", "Decay Bone!", "Decay Flesh!"];
    assert_eq!(at(&rotting), ["decay flesh @500", "decay bone @500", "decay bone @1000"]);
    assert_eq!(at(&["Stand", "Decay!"]), ["decay @500", "decay @1000", "decay @1000"]);
    assert_eq!(at(&["Death!", "Dissipate!"])[0], "dissipate @500");
    assert_eq!(at(&rotting[..2]), ["death @1000"; 3]);
    assert_eq!(at(&["Stand"]), ["nothing"; 3]);
    assert_eq!(as_figure(&rotting, Pose::Death, 5.0), "death @1000");
}
