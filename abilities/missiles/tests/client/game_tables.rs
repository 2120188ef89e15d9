//! Every row of the game's own tables, and of a mod's.

use std::path::Path;

use glam::Vec2;
use hotcast_data::{GameData, compile};
use hotcast_model::{Action, Aim, Command, EventKind, Firing};
use hotcast_sim::Encoding;

use crate::support::Range;

const MAP: &str = "size = [6000, 6000]\n[[unit]]\nname = 'caster'\n\
    [[unit]]\nname = 'foe'\nplayer = 1\nat = [384, 0]\ncount = 9\nspacing = 96\nmax_life = 1000000\n";
/// Long enough for the latest event of any set piece.
const MOST_FRAMES: u32 = 660;

/// Fires each row watched and unwatched, and gives the warnings.
fn fire_every_row(folder: &str) -> Vec<String> {
    let root = std::env::var_os("HOTCAST_GAME_DATA").expect("HOTCAST_GAME_DATA is not set");
    let data = GameData::read(&Path::new(&root).join("diablo").join(folder)).unwrap();
    let tables = compile(&[], &[&data], None).unwrap().tables;
    let mut ranges = [Range::on(&data, MAP).watched(), Range::on(&data, MAP)];
    let start = ranges[0].sim.snapshot(Encoding::Compact);
    let (mut warnings, mut shown) = (Vec::new(), 0);
    for row in tables.diablo.missiles.iter().filter(|row| !row.name.is_empty()) {
        let firing = Firing { missile: row.name.clone(), level: 10, ..Firing::default() };
        let (action, aim) = (Action::Fire(Box::new(firing)), Aim::Point(Vec2::new(384.0, 0.0)));
        let fire = [Command { units: vec!["caster".into()], action, aim, queued: false }];
        for range in &mut ranges {
            range.sim.restore(&start, Encoding::Compact).unwrap();
            range.sim.tick(&fire);
        }
        let mut is_shown = false;
        for _ in 0..MOST_FRAMES / 5 {
            let [watched, unwatched] = &mut ranges;
            let is_drawn = !watched.frame().missiles.is_empty();
            is_shown |= is_drawn;
            assert_eq!(watched.run(5).sim.digest(), unwatched.run(5).sim.digest(), "{}", row.name);
            if !is_drawn && watched.sim.population() == 10 {
                break;
            }
        }
        shown += usize::from(is_shown);
        ranges[1].events.clear();
        warnings.extend(ranges[0].events.drain(..).filter_map(|(_, kind)| match kind {
            EventKind::Warning { message } => Some(message),
            _ => None,
        }));
    }
    assert!(shown * 10 > tables.diablo.missiles.len() * 8, "only {shown} rows showed anything");
    warnings
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn every_classic_row_is_shown_with_nothing_missing() {
    assert_eq!(fire_every_row("lod-1.13"), [""; 0]);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn every_resurrected_row_is_shown_without_changing_the_hash() {
    fire_every_row("d2r-1.6");
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn every_row_of_a_mod_is_shown_without_changing_the_hash() {
    fire_every_row("mod-d2r-reimagined");
}
