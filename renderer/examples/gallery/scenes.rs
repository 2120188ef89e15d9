//! The art as it is seen in play.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};
use hotcast_frame::{Bolt, BoltStyle, Id, Pose, Pulse, Sight, Weather, Zone, ZoneKind};

use crate::set::Set;

/// A walled town by a pond, at the edge of a wood.
fn outskirts() -> Set {
    let mut set = Set::new(vec2(0.0, 30.0), 2000.0);
    set.frame.time = 12.0;
    let zone = |kind, west, south, east, north| Zone {
        kind,
        bounds: [vec2(west, south), vec2(east, north)],
    };
    set.frame.zones = vec![
        zone(ZoneKind::Town, -1300.0, 400.0, -380.0, 1200.0),
        zone(ZoneKind::Wall, -1300.0, 340.0, -760.0, 410.0),
        zone(ZoneKind::Wall, -400.0, 560.0, -330.0, 1200.0),
        zone(ZoneKind::Water, 420.0, -700.0, 1200.0, -340.0),
        zone(ZoneKind::Water, 700.0, -340.0, 1200.0, -180.0),
    ];
    set.figure("keep", 1, vec2(-760.0, 700.0));
    set.figure("tower", 1, vec2(-370.0, 480.0));
    set.figure("mine", 27, vec2(10.0, 760.0)).facing = -Vec2::Y;
    set.figure("rock", 27, vec2(-640.0, -430.0));
    for (column, row) in (0..9).flat_map(|column| (0..5).map(move |row| (column, row))) {
        if column + row * 2 > 3 {
            set.figure("tree", 27, vec2(260.0 + column as f32 * 110.0, 520.0 + row as f32 * 110.0));
        }
    }
    set
}

pub(crate) fn battle() -> Set {
    let mut set = outskirts();
    let ranks = [(1, "soldier", -190.0), (1, "archer", -480.0), (0, "grunt", -60.0)];
    for (team, model, x) in ranks {
        for file in 0..5_u8 {
            let at = vec2(x + f32::from(file % 2) * 26.0, f32::from(file) * 105.0 - 290.0);
            let figure = set.figure(model, team, at);
            (figure.pose, figure.pose_time) = (Pose::Attack, f32::from(file) * 0.13);
            figure.life = 1.0 - f32::from(file * 3 % 5) * 0.15;
        }
    }
    set.figure("gryphon", 1, vec2(-690.0, 120.0));
    set.figure("paladin", 1, vec2(-330.0, -330.0)).pose = Pose::Spell;
    set.effect("aura-devotion", vec2(-330.0, -330.0), 3.0);
    set.effect("holy-light", vec2(-190.0, 130.0), 0.35).ending = Some(0.35);
    set.effect("purge", vec2(-60.0, -290.0), 1.3);
    set.effect("item", vec2(190.0, -400.0), 2.0);
    set.figure("seer", 0, vec2(330.0, -170.0)).pose = Pose::Spell;
    set.figure("wolf", 0, vec2(140.0, -270.0)).pose = Pose::Walk;
    set.figure("catapult", 1, vec2(600.0, 200.0));
    set.missile("fire-bolt", vec3(90.0, 330.0, 70.0), vec3(900.0, -150.0, 0.0));
    set.missile("arrow", vec3(-300.0, 30.0, 90.0), Vec3::X * 1200.0);

    let at = vec2(520.0, 160.0);
    set.effect("earthquake", at, 3.2).radius = 250.0;
    let pulse = Pulse {
        id: Id(1),
        at,
        radius: 250.0,
        height: 48.0,
        interval: 0.2,
        age: 0.4,
        duration: 1.0,
        kind: Default::default(),
    };
    set.frame.pulses.push(pulse);
    let chain = [vec3(300.0, -160.0, 90.0), vec3(-190.0, -80.0, 55.0), vec3(-454.0, -185.0, 55.0)];
    for (id, &ends) in (0..).zip(chain.array_windows()) {
        let style = BoltStyle { color: [150, 190, 255, 255], width: 50.0, ..BoltStyle::default() };
        set.frame.lightning.push(Bolt { id: Id(id), ends, style, kind: None, age: 0.2 });
    }
    set
}

/// A frozen orb and a meteor.
pub(crate) fn night() -> Set {
    let mut set = outskirts();
    set.frame.night = 1.0;
    set.figure("mage", 1, vec2(-640.0, -160.0)).pose = Pose::Spell;
    let orb = vec3(-230.0, -60.0, 60.0);
    set.missile("ice-orb", orb, Vec3::X * 300.0);
    for shard in 0..26_u8 {
        let way = Vec2::from_angle(f32::from(shard) * TAU * 0.297).extend(0.0);
        let flown = 70.0 + f32::from(shard) * 14.0;
        set.missile("ice-shard", orb + way * flown, way * 600.0).age = flown / 600.0;
    }
    let victims = [(40.0, 130.0, "frozen"), (120.0, -240.0, "chilled"), (380.0, 10.0, "burning")];
    for (x, y, ailment) in victims {
        set.figure("ghoul", 0, vec2(x, y));
        set.effect(ailment, vec2(x, y), 1.5);
    }
    set.effect("meteor-mark", vec2(700.0, 160.0), 1.5);
    set.missile("meteor-rock", vec3(620.0, 160.0, 260.0), vec3(300.0, 0.0, -900.0));
    for flame in 0..7_u8 {
        let at = vec2(400.0, 60.0)
            + Vec2::from_angle(f32::from(flame) * 2.4) * (50.0 + f32::from(flame) * 12.0);
        set.missile("ground-fire", at.extend(0.0), Vec3::ZERO);
    }
    set
}

/// The battle as one side sees it, with rain in the west and snow in the east.
pub(crate) fn fog() -> Set {
    let mut set = battle();
    let sights = [(-330.0, -150.0, 480.0), (-700.0, 500.0, 400.0), (560.0, 180.0, 300.0)];
    set.frame.sight = Some(sights.map(|(x, y, radius)| Sight::round(vec2(x, y), radius)).into());
    for (name, west) in [("RAhr", -2000.0), ("snow", 0.0)] {
        let bounds = [vec2(west, -2000.0), vec2(west + 2000.0, 2000.0)];
        let weather = Weather { art: set.art(name), bounds };
        set.frame.weather.push(weather);
    }
    set
}

/// The battle from afar, out to the map's edge, with a nova and poison beside it.
pub(crate) fn dusk() -> Set {
    let mut set = battle();
    set.camera.distance = 4200.0;
    set.frame.night = 0.4;
    set.frame.bounds = [vec2(-1700.0, -1200.0), vec2(1700.0, 1400.0)];
    for spoke in 0..40_u8 {
        let way = Vec2::from_angle(f32::from(spoke) / 40.0 * TAU).extend(0.0);
        set.missile("spark-nova", vec3(-1100.0, -500.0, 40.0) + way * 260.0, way * 700.0);
        if spoke % 4 == 0 {
            set.missile("venom-cloud", vec3(-100.0, -800.0, 0.0) + way * 110.0, Vec3::ZERO);
        }
    }
    set
}
