//! The game's models on screen.

#![cfg(feature = "graphics")]

#[path = "../host/data/tests/data/art/folder.rs"]
mod folder;

use std::ops::Range;

use crate::captures::peaks;
use crate::captures::pictures::{WIDTH, columns, extent};
use crate::support::{Finish, Finished, TestDir, game_data};

/// The camera centres on the two. The quake is cast between them, and reaches neither.
const QUAKE: &str = r"
    unit = [
        { name = 'seer', type = 'h000', at = [-600, 0], mana = 1000, abilities = { AOeq = 1 } },
        { name = 'broken', type = 'h001', player = 1, at = [600, 0], abilities = { AHad = 1 } },
    ]
    order = [{ unit = 'seer', order = 'AOeq', point = [0, 0] }]
    unit_type.h000 = { base = 'dummy', file = 'Units\Golem\Golem.mdl' }
    unit_type.h001 = { base = 'dummy', file = 'Bad.mdl' }
    ability.AHad.Targetart = 'Bad.mdl'";

/// From the west: a standing footman, a dead one, an archmage, and where its spell explodes.
const PARADE: &str = "
    unit = [
        { type = 'hfoo', at = [-600, 0] },
        { type = 'hfoo', at = [-250, 0], player = 1, life = 0 },
        { name = 'mage', type = 'Hamg', at = [150, 0], player = 1, abilities = { AOcl = 1 } },
        { name = 'target', at = [600, 0], player = 2 },
    ]
    order = [{ unit = 'mage', order = 'AOcl', target = 'target' }]
    allies = [[0, 1]]
    ability.AOcl = { DataA = 0, Targetart = 'Explosion.mdl' }";

fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red > 100 && red / 3 > green.max(blue)
}

fn is_blue([red, green, blue]: [u8; 3]) -> bool {
    blue > 150 && blue / 2 > red.max(green)
}

/// How many pixels of `shot.png` are `wanted`, among some of its columns.
fn count(dir: &TestDir, among: Range<usize>, wanted: impl Fn([u8; 3]) -> bool) -> usize {
    columns(dir, wanted)[among].iter().sum()
}

/// A run's warnings, but for those about abilities.
fn warnings(ran: &Finished) -> Vec<&str> {
    let lines = ran.exits(0).stderr.lines();
    lines
        .filter(|line| line.starts_with("warning") && !line.contains("no pack implements"))
        .collect()
}

/// Runs `hotcast` with some of the game's folders.
fn run_with(dir: &TestDir, arguments: &str, folders: &[&str]) -> Finished {
    let mut command = dir.hotcast(arguments);
    for folder in folders {
        command.arg("--data").arg(game_data(folder));
    }
    command.finish()
}

#[test]
fn earthquake_is_seen_and_heard_from_data_alone_and_a_bad_model_costs_only_itself() {
    let dir = TestDir::with_map(QUAKE);
    let row = format!("[XOeq]\nEffectart={}\nEffectsoundlooped=EarthquakeLoop\n", folder::QUAKE);
    dir.save("game/Units/OrcAbilityFunc.txt", row);
    let without_art = dir.run("run map.toml --data game --for 2.2 --json");
    folder::write(&dir.path("game"));
    dir.save("game/Bad.mdx", "MDLXjunk");
    let ran =
        dir.run("run map.toml --data game --for 2.2 --json --screenshot shot.png --wav run.wav");
    assert_eq!(ran.hash(), without_art.hash());
    assert!(matches!(warnings(&ran)[..], [only] if only.contains("Bad.mdx")), "{ran:?}");

    let is_splat =
        |pixel: [u8; 3]| (0..3).all(|it| pixel[it].abs_diff(folder::SPLAT_COLOR[it]) < 30);
    let splat = extent(&columns(&dir, is_splat));
    assert!(splat.contains(&(WIDTH / 2)) && splat.len() > WIDTH / 4, "{splat:?}");
    assert!(count(&dir, 0..splat.start, is_red) > 100, "the golem has its team's colour");
    assert!(count(&dir, splat.end..WIDTH, is_blue) > 100, "the broken one has a stand-in");
    assert!(peaks(&dir, 1.5, 2.0)[0] > 0.01);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn the_games_units_wear_their_textures_and_an_explosion_leaves_its_splat() {
    let dir = TestDir::with_map(PARADE);
    let arguments = "run map.toml --for 3.4 --json --screenshot shot.png";
    let ran = run_with(&dir, arguments, &["tft-1.27.1", "art", "models"]);
    let without_art = run_with(&dir, "run map.toml --for 3.4 --json", &["tft-1.27.1"]);
    assert_eq!(ran.hash(), without_art.hash());
    // The samples lack one texture, and the game's splat has a mode whose meaning is not known.
    let [texture, splat] = warnings(&ran)[..] else { panic!("{ran:?}") };
    assert!(texture.contains("HeroArchmage.blp") && splat.contains("`BlendMode`"), "{ran:?}");

    let [standing, dead, mage, splat] = [0..260, 260..600, 600..900, 900..WIDTH];
    // The painted plates have dark edges, which neither the ground nor a bundled figure has.
    let is_black = |pixel: [u8; 3]| pixel.iter().all(|&channel| channel < 24);
    assert!(count(&dir, standing.clone(), is_red) > 100);
    assert!(count(&dir, dead.clone(), is_black) > 100);
    assert!(count(&dir, mage, |[red, _, blue]| blue > 180 && blue / 2 > red) > 300);
    assert!(count(&dir, splat, |pixel| pixel.iter().all(|&channel| channel < 32)) > 1000);
    let is_steel =
        |[red, green, blue]: [u8; 3]| red > 70 && red.abs_diff(green).max(red.abs_diff(blue)) < 16;
    let steel = columns(&dir, is_steel);
    let [standing, dead] = [standing, dead].map(|among| extent(&steel[among]).len());
    assert!(standing > 20 && dead > standing * 3 / 2, "{standing} and {dead} wide");
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn a_real_map_is_seen_from_its_start_with_its_own_ground() {
    let (dir, map) = (TestDir::new(), game_data("maps/archives/LostTemple-RoC-beta120.w3m"));
    dir.save("map.w3m", std::fs::read(map).unwrap());
    run_with(&dir, "run map.w3m --for 0.1 --screenshot shot.png", &["tft-1.27.1"]).exits(0);
    // A town stands on dirt among trees, and the sea is behind it.
    let is_dirt = |[red, green, blue]: [u8; 3]| red > green && green > blue && red > 90;
    let is_sea = |[red, green, blue]: [u8; 3]| blue > green && blue / 2 > red && blue < 150;
    assert!(count(&dir, WIDTH / 3..WIDTH * 2 / 3, is_dirt) > 50_000);
    assert!(count(&dir, 0..WIDTH, is_sea) > 5_000);
}
