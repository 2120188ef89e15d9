//! Everything that is bundled, in rows from the top left.

use glam::{Vec2, Vec3, vec2};
use hotcast_frame::Pose;
use hotcast_renderer::ArtLibrary;

use crate::set::Set;

const MODELS: &str = "keep mine haunted-mine entangled-mine ancient tower well pine oak rock catapult \
    ward trap mire wisp gryphon hawk crow wolf bear boar soldier grunt archer mage acolyte ghoul brute \
    seer paladin";

/// Looks whose names end like this are shown in flight.
const FLYING: [&str; 11] = [
    "missile", "arrow", "boulder", "bolt", "coil", "orb", "shard", "nova", "-rock", "dart",
    "hammer",
];

fn place(index: usize, columns: usize, spacing: Vec2) -> Vec2 {
    vec2((index % columns) as f32 - (columns - 1) as f32 / 2.0, -((index / columns) as f32))
        * spacing
}

pub(crate) fn models() -> Set {
    let mut set = Set::new(vec2(0.0, -420.0), 1950.0);
    for (index, model) in MODELS.split(' ').enumerate() {
        let at = match index {
            0..6 => place(index, 6, vec2(280.0, 0.0)),
            _ => place(index - 6, 8, vec2(170.0, 270.0)) - Vec2::Y * 380.0,
        };
        set.figure(model, 1, at);
    }
    set
}

/// A column for each of several models, and a row for each pose.
pub(crate) fn poses() -> Set {
    use Pose::*;
    let poses = [(Walk, 0.1), (Attack, 0.25), (Attack, 0.45), (Spell, 0.3), (Decay, 4.0)];
    let models = ["soldier", "grunt", "archer", "mage", "paladin", "brute", "bear", "catapult"];
    let mut set = Set::new(vec2(0.0, -340.0), 1700.0);
    for (row, (pose, pose_time)) in (0..).zip(poses) {
        for model in models {
            let at = place(set.frame.units.len(), models.len(), vec2(160.0, 190.0));
            let figure = set.figure(model, row + 1, at);
            (figure.pose, figure.pose_time) = (pose, pose_time);
        }
    }
    set
}

/// Each look on a soldier or in flight. They are shown twice: newly born, and when they have stood a while.
pub(crate) fn looks() -> Vec<Set> {
    let art = ArtLibrary::default();
    let names: Vec<&str> = art.names().collect();
    let page = |(names, age): (&[&str], f32)| {
        let mut set = Set::new(vec2(0.0, -660.0), 2550.0);
        for (index, name) in names.iter().enumerate() {
            let at = place(index, 6, vec2(320.0, 420.0));
            if FLYING.iter().any(|ending| name.ends_with(ending)) {
                set.missile(name, (at + Vec2::X * 70.0).extend(60.0), Vec3::X * 800.0).age = age;
            } else {
                set.figure("soldier", 1, at);
                set.effect(name, at, age);
            }
        }
        set
    };
    names.chunks(24).flat_map(|names| [(names, 0.28), (names, 2.6)]).map(page).collect()
}
