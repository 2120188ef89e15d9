//! Land such as a Warcraft III map has.

use std::sync::Arc;

use glam::{IVec2, Vec2, vec2};
use hotcast_frame::{Corner, Id, Land, Pulse, PulseKind, Sight};
use hotcast_renderer::Terrain;

use crate::set::Set;

const SIDE: i32 = 33;

/// A plateau with a ramp, a lake, blight, and a strip of each kind of ground.
pub(crate) fn highlands(tileset: char) -> Set {
    let kinds = match tileset {
        'N' => ["snw", "drt", "drd", "snr", "rck", "ice", "grs", "brk", "cbp"],
        _ => ["grs", "drt", "dro", "drg", "rok", "grd", "crp", "brk", "cbp"],
    };
    let places = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| IVec2::new(x, y) - SIDE / 2));
    let land = Land {
        origin: Vec2::splat(-2048.0),
        columns: SIDE as u32,
        corners: places.map(corner).collect(),
        tileset,
        grounds: kinds.map(|kind| format!("{tileset}{kind}")).into(),
        ..Land::default()
    };
    let mut set = Set::new(Vec2::ZERO, 3000.0);
    set.terrain =
        Terrain::of_land(&Arc::new(land), &Default::default()).expect("the land is whole");
    for (model, x, y) in [("soldier", -640.0, 130.0), ("archer", -380.0, 520.0), ("seer", 0.0, 0.0)]
    {
        set.figure(model, 1, vec2(x, y));
    }
    set.figure("grunt", 0, vec2(440.0, 400.0)).tint = [255, 90, 90, 255];
    set.figure("wolf", 0, vec2(200.0, -100.0)).scale = 2.0;
    set.figure("tree", 27, vec2(-900.0, 800.0));
    set.effect("aura-devotion", Vec2::ZERO, 3.0);
    set
}

pub(crate) fn fog() -> Set {
    let mut set = highlands('L');
    let watched = Sight { half: vec2(250.0, 120.0), ..Sight::round(vec2(900.0, 900.0), 0.0) };
    set.frame.sight = Some(vec![Sight { level: 2, ..Sight::round(Vec2::ZERO, 900.0) }, watched]);
    for (kind, x, height) in [(PulseKind::Crater, -400.0, 70.0), (PulseKind::Ripple, 350.0, 20.0)] {
        let (at, duration) = (vec2(x, -250.0), f32::INFINITY);
        let pulse =
            Pulse { id: Id(0), at, radius: 300.0, height, interval: 0.5, age: 2.0, duration, kind };
        set.frame.pulses.push(pulse);
    }
    set
}

/// The corner so many tiles from the middle.
fn corner(at: IVec2) -> Corner {
    let from = |x, y| at.distance_squared(IVec2::new(x, y));
    let level =
        2 + u8::from(at.y >= 2 && at.x < -1 || from(-2, 6) < 10) + u8::from(from(-7, 7) < 7)
            - u8::from(from(7, 3) < 8);
    let is_ramp = (-6..=-4).contains(&at.x) && (0..=2).contains(&at.y);
    let foot = if is_ramp && at.y == 1 { 0.5 } else { 0.0 };
    let hollow = (18 - from(5, 3)).max(0) as f32 * 4.0;
    Corner {
        height: (f32::from(level) - 2.0 + foot) * Land::TILE - hollow,
        water: (from(6, 3) < 26).then_some(-30.0),
        level,
        ground: if at.y < -2 { (at.x + 9).max(0) as u8 / 2 } else { u8::from(from(0, 0) < 3) },
        is_ramp,
        is_blighted: from(2, 7) < 6,
        is_boundary: at.x < -9 || at.y > 8,
        ..Corner::default()
    }
}
