//! `hotcast diff`.

use serde_json::{Value, json};

use crate::support::scenes::{BOLT, DUEL};
use crate::support::{Finish, TestDir, assert_says, packs};

fn change<'a>(result: &'a Value, id: &str, figure: &str) -> &'a Value {
    let mut changes = result["changes"].as_array().unwrap().iter();
    changes.find(|change| change["id"] == id && change["figure"] == figure).unwrap_or(&Value::Null)
}

#[test]
fn it_shows_the_totals_and_the_first_event_that_a_cell_changes() {
    let dir = TestDir::with_map(BOLT);
    // The second target's share is all that changes, and the bolt reaches it after a quarter of a second.
    let result = dir.run("diff map.toml --set ability.AOcl.DataC=0.5 --json").report();
    assert_eq!(result["before"]["abilities"]["AOcl"]["damage"], 157.25);
    assert_eq!(result["after"]["abilities"]["AOcl"]["damage"], 127.5);
    assert_eq!(
        [&result["first_difference"], &result["after"]["winners"]],
        [&json!(0.25), &json!([])]
    );
    assert_eq!(result["first_events"]["after"]["amount"], 42.5);
    assert_eq!(*change(&result, "a", "taken"), Value::Null);

    let shown = dir.run("diff map.toml --set ability.AOcl.DataC=0.5");
    assert_says(
        &shown.exits(0).stdout,
        &["AOcl (Chain Lightning)  damage  157.25  127.5  -29.75", "at 0.25 s"],
    );
}

#[test]
fn it_tells_no_difference_from_one_that_no_event_shows() {
    let dir = TestDir::with_map(BOLT);
    assert_eq!(dir.run("diff map.toml --seed 4 --json").report()["first_difference"], Value::Null);
    assert_says(
        &dir.run("diff map.toml --jitter 9").exits(0).stdout,
        &["the two fights are the same"],
    );
    assert_says(
        &dir.run("diff map.toml --set ability.AOcl.Cool=99").exits(0).stdout,
        &["no event differs, but"],
    );
}

#[test]
fn several_seeds_tell_an_edit_from_chance() {
    let dir = TestDir::with_map(DUEL);
    let wins = |set: &str| {
        change(
            &dir.run(&format!("diff map.toml --seeds 60 --json --set {set}")).report(),
            "0",
            "wins",
        )
        .clone()
    };
    let stronger = wins("unit.west.attack.damage=50");
    assert_eq!([&stronger["after"], &stronger["beyond_chance"]], [&json!(1), &json!(true)]);
    // This changes a few rolls, and favours neither.
    let alike = dir.run("diff map.toml --seeds 60 --json --set ability.Xcri.DataA=45").report();
    let changes = alike["changes"].as_array().unwrap();
    assert!(
        !changes.is_empty()
            && changes.iter().all(|it| it["of"] != "player" || it["beyond_chance"] == false)
    );
}

#[test]
fn before_is_a_library_or_a_revision_and_the_repository_is_left_alone() {
    let dir = TestDir::new();
    dir.run("new repo/diffed").exits(0);
    packs::copy_crate(&dir, &dir.path("repo/diffed"), "repo/diffed");
    dir.save("old.so", packs::build(&dir, "repo/diffed"));
    let git = |arguments: &str| {
        let mut command = dir.command("git");
        command.args(
            "-C repo -c user.name=test -c user.email=test@example.com"
                .split(' ')
                .chain(arguments.split(' ')),
        );
        command.finish().exits(0).stdout.clone()
    };
    for step in ["init", "add .", "commit -m first"] {
        git(step);
    }
    dir.edit("repo/diffed/src/kindle.rs", "POWER: f32 = 1.0", "POWER: f32 = 2.0");
    dir.edit("repo/diffed/data/abilities.toml", "Cost = 50", "Cost = 60");
    let status = git("status --porcelain");

    let diff = |before: &str| {
        dir.run(&format!("diff repo/diffed/maps/demo.toml --for 3.5 --json {before}"))
    };
    for before in ["--before old.so", "--before-rev HEAD"] {
        let result = diff(&format!("--pack repo/diffed {before}")).report();
        let figures = |side: &str| {
            ["dealt", "mana"].map(|figure| result[side]["units"]["witch"][figure].clone())
        };
        assert_eq!([figures("before"), figures("after")], [[60, 50], [120, 60]]);
    }
    assert_eq!(git("status --porcelain"), status);
    diff("--pack repo/diffed --before-rev nowhere").refuses(&["git has no revision `nowhere`"]);
    diff("--pack repo/diffed --before-rev=--all").refuses(&["git has no revision"]);
    diff("--pack old.so --before-rev HEAD").refuses(&["needs a pack's crate"]);
    dir.save("map.toml", BOLT);
    dir.run("diff map.toml --before old.so").refuses(&["`diffed`, which is not loaded"]);
}
