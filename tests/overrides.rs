//! `--seed`, `--set` and `--jitter`.

use serde_json::json;

use crate::support::scenes::{BOLT, DUEL};
use crate::support::{Finish, TestDir, number};

#[test]
fn a_seed_is_the_same_as_the_maps_own() {
    let dir = TestDir::with_map(DUEL);
    dir.save("seeded.toml", format!("seed = 7\n{DUEL}"));
    let hash = |arguments: &str| dir.run(&format!("run --json {arguments}")).hash();
    assert_eq!(hash("map.toml --seed 7"), hash("seeded.toml"));
    assert_eq!(hash("seeded.toml --seed 0"), hash("map.toml"));
    assert_ne!(hash("map.toml"), hash("seeded.toml"));
}

#[test]
fn a_cell_is_set_by_its_key_or_its_name_and_the_last_wins() {
    let dir = TestDir::with_map(&format!("ability.AOcl.DataA = 1\n{BOLT}"));
    let life = |sets: &str| {
        dir.run(&format!("run map.toml --json {sets}")).report()["units"]["a"]["life"].take()
    };
    assert_eq!(life("--set ability.AOcl.DataA=170"), 830);
    assert_eq!(life("--set ability.AOcl.DataA=170 --set ability.AOcl.damage=[30,40]"), 970);
    assert_eq!(
        life("--set ability.AOcl.DataA=100 --set settings.DamageBonusSpells=[1,1,1,1,0.5,1,1,1]"),
        950
    );
    // A word that is no TOML value is text.
    assert_eq!(life("--set ability.AOcl.targs=air,enemy"), 1000);
}

#[test]
fn a_units_key_is_laid_over_its_own() {
    let dir = TestDir::with_map(DUEL);
    let sets = "--set unit.west.attack.cooldown=0.1 --set unit.west.abilities.AHad=1 --set unit.east.count=2";
    let report = dir
        .run(&format!("run map.toml --json --summary {sets} --set ability.Xcri.DataA=100"))
        .report();
    // It has kept its damage and its critical strike, and so kills each with five blows of 20.
    assert_eq!(report["summary"]["units"]["west"]["dealt"], 200);
    assert_eq!(report["units"]["west"]["statuses"], json!(["BHad"]));
}

#[test]
fn a_mistake_is_refused_and_shown() {
    let dir = TestDir::with_map(BOLT);
    for (set, words) in [
        ("ability.AOcI.DataA=1", &["<command line>", "there is no ability `AOcI`"][..]),
        ("unit_type.hfoO.HP=1", &["there is no unit type `hfoO`", "hfoo"]),
        ("ability.AOcl.damag=1", &["did you mean `damage`"]),
        ("ability.AOcl.Cost=much", &["ability.AOcl.Cost = \"much\""]),
        ("settings.MaxUnitSped=1", &["MaxUnitSpeed"]),
        ("unit.sear.level=2", &["did you mean `seer`"]),
        ("unit.seer.levl=2", &["did you mean `level`"]),
        ("script=other.j", &["unknown key `script`"]),
        ("DataA", &["KEY=VALUE"]),
    ] {
        dir.run(&format!("run map.toml --set {set}")).refuses(words);
    }
    let mut smuggling = dir.hotcast("run map.toml --set");
    smuggling.arg("ability.AOcl.Cost=1\n[[unit]]").finish().refuses(&["Cost"]);
}

#[test]
fn saves_and_recordings_keep_what_was_set() {
    let dir = TestDir::with_map(BOLT);
    let sets = "--set ability.AOcl.DataA=200 --seed 3 --jitter 20";
    let whole = dir.run(&format!("run map.toml --json {sets} --record all")).hash();
    assert_eq!(dir.run("replay all --json").hash(), whole);
    dir.run(&format!("run map.toml {sets} --for 0.1 --save early")).exits(0);
    assert_eq!(dir.run("run --load early --json").hash(), whole);
    dir.run("run --load early --seed 4")
        .refuses(&["`seed` cannot be set in a fight that has begun"]);
}

#[test]
fn what_is_set_outlasts_an_edit_to_the_map() {
    let dir = TestDir::with_map(&BOLT.replace("duration = 1.0", "").replace("order = [", "#"));
    let mut run = dir.start("--set ability.AOcl.DataA=170");
    run.next("spawn");
    // One order in each second, of which some are still to come however slow the machine is.
    let orders = (1..300)
        .map(|time| format!("{{ time = {time}, unit = 'seer', order = 'AOcl', target = 'a' }},"));
    dir.edit("map.toml", "#", &format!("order = [{}]\n#", String::from_iter(orders)));
    assert_eq!(run.next("damage")["amount"], 170);
}

#[test]
fn jitter_moves_each_unit_within_its_distance_as_the_seed_has_it() {
    let dir = TestDir::with_map("jitter = 10\nunit = [{ name = 'a', count = 4, spacing = 200 }]");
    let places = |seed| {
        let report = dir.run(&format!("run map.toml --for 0 --json --seed {seed}")).report();
        let units = report["units"].as_object().unwrap().values();
        Vec::from_iter(
            units.flat_map(|unit| [0, 1].map(|axis| number(&unit["at"][axis]).abs() - 100.0)),
        )
    };
    assert!(
        places(1).iter().all(|offset| offset.abs() <= 10.0 && *offset != 0.0),
        "{:?}",
        places(1)
    );
    assert_eq!(places(1), places(1));
    assert_ne!(places(1), places(2));
}
