//! Diablo II's missiles as a modder meets them: edited in flight, extended by a pack, and given bad input.

use serde_json::{Value, json};

use crate::support::packs::{self, MODDING};
use crate::support::{Running, TestDir, Trace, assert_says, number, text};

const TABLE: &str = "mod/Missiles.txt";

/// An orb so slow that it outlasts any build, and then meets the victim.
const SLOW_ORB: &str = "\
Missile|pSrvDoFunc|Vel|Range|Param1|SubMissile1|SubMissile2|CollideType|Size|CollideKill|HitShift|MinDamage|MaxDamage
orb|15|1|90000|2|shard|spark|3|1|1|8|10|10
shard|1|16|5
spark|1|16|5";

const ORB_MAP: &str = r#"
unit = [{ name = "mage" }, { name = "victim", player = 1, at = [16000, 0] }]
missile = [{ unit = "mage", missile = "orb", point = [320, 0] }]
"#;

/// Two units for a map to add its firings to.
const DUEL: &str = r#"duration = 1
unit = [{ name = "mage" }, { name = "foe", player = 1, at = [320, 0] }]
"#;

/// A folder with a map, and a table in `mod` whose cells are separated by `|`.
fn dir(map: &str, table: &str) -> TestDir {
    let dir = TestDir::with_map(map);
    dir.save(TABLE, table.replace('|', "\t"));
    dir
}

/// A folder with this map and `modder.so`.
fn modded(map: &str) -> TestDir {
    let dir = TestDir::with_map(map);
    dir.save("modder.so", &*MODDING);
    dir
}

/// The duel, in which the mage fires each of these rows at the foe.
fn firing(rows: &[&str]) -> String {
    let firing = |row| format!("[[missile]]\nunit = 'mage'\ntarget = 'foe'\nmissile = '{row}'\n");
    DUEL.to_owned() + &String::from_iter(rows.iter().map(firing))
}

/// Runs `map.toml` to its end.
#[track_caller]
fn run(dir: &TestDir, arguments: &str) -> (Value, Trace) {
    let report = dir.run(&format!("run map.toml --json --trace trace.jsonl {arguments}")).report();
    (report, dir.trace())
}

/// When each missile of a row was made.
fn launches(trace: &Trace, row: &str) -> Vec<f64> {
    let made = trace.all("missile").into_iter().filter(|event| event["missile"] == row);
    made.map(|event| number(&event["time"])).collect()
}

#[track_caller]
fn await_launch(run: &mut Running<'_>, row: &str) {
    run.next_where("missile", |event| event["missile"] == row);
}

/// Checks that the one orb shed shards until `edited`, and sparks from then on.
#[track_caller]
fn assert_changed_in_flight(trace: &Trace, edited: &Value) {
    let edited = number(&edited["time"]);
    assert_eq!(launches(trace, "orb"), [0.0]);
    assert!(launches(trace, "shard").iter().all(|&time| time < edited), "{trace:?}");
    assert!(launches(trace, "spark").iter().all(|&time| time >= edited), "{trace:?}");
}

#[test]
fn an_edited_cell_changes_an_orb_in_flight() {
    let dir = dir(ORB_MAP, SLOW_ORB);
    let mut run = dir.start("--data mod");
    await_launch(&mut run, "shard");

    dir.edit(TABLE, "shard\tspark", "spark\tshard");
    let retune = run.next("retune");
    await_launch(&mut run, "spark");

    // A row above it changes its id too.
    dir.edit(TABLE, "\t10\t10", "\t25\t25");
    dir.edit(TABLE, "orb\t15\t1\t", "usurper\norb\t15\t200\t");
    assert_eq!(run.next_hit("orb"), 25);
    assert_eq!(run.finish().report()["units"]["victim"]["life"], 975);
    assert_changed_in_flight(&dir.trace(), &retune);
}

#[test]
fn an_edited_function_changes_an_orb_in_flight() {
    let dir = dir(ORB_MAP, SLOW_ORB);
    packs::copy_bundled(&dir, "missiles", "edited-missiles");
    let mut run = dir.start("--data mod --pack edited-missiles");
    await_launch(&mut run, "shard");

    let [old, new] = [1, 2].map(|child| format!("shot.sub({child}).along(direction("));
    dir.edit("edited-missiles/src/trails.rs", &old, &new);
    let reload = run.next("reload");
    assert_eq!(reload["pack"], "missiles");
    await_launch(&mut run, "spark");
    assert_eq!(run.finish().report()["missile_rows"]["orb"], 1);
    assert_changed_in_flight(&dir.trace(), &reload);
}

#[test]
fn a_pack_adds_a_function_code() {
    let dir = modded(&firing(&["dripper"]));
    let (report, trace) = run(&dir, "--pack modder.so");
    assert_eq!(launches(&trace, "drop"), [0.0, 0.2, 0.4, 0.6]);
    assert_eq!(report["missile_rows"], json!({"drop": 4}));
    trace.assert_none("warning");
    let audit = dir.run("audit dripper --pack modder.so --json").report();
    assert_eq!(audit["functions"], json!({"SrvDo 138": "modder"}));

    // With the rows and without the code, the dripper only flies.
    dir.save(TABLE, include_str!("fixtures/modder.txt"));
    let (_, trace) = run(&dir, "--data mod");
    assert_eq!((launches(&trace, "dripper").len(), launches(&trace, "drop").len()), (1, 0));
    let warning = "no pack implements SrvDo 138, so the missile `dripper` runs without it";
    assert!(trace.all("warning").iter().any(|event| event["message"] == warning), "{trace:?}");
}

#[test]
fn a_pack_replaces_a_stock_function() {
    let dir = modded(&firing(&["sparknova"]));
    let waves = |arguments| launches(&run(&dir, arguments).1, "sparkwave").len();
    assert_eq!([waves(""), waves("--pack modder.so")], [32, 1]);
    let functions = &dir.run("audit sparknova --pack modder.so --json").report()["functions"];
    assert_eq!([&functions["SrvDo 1"], &functions["SrvHit 5"]], ["missiles", "modder"]);
}

#[test]
fn a_pack_fills_the_hooks_that_are_otherwise_only_signals() {
    let dir = modded(&firing(&["prayer", "egg"]));
    dir.save(TABLE, include_str!("fixtures/modder.txt"));
    for (arguments, life, hatched) in [("--data mod", 1000, 0), ("--pack modder.so", 923, 1)] {
        let (report, trace) = run(&dir, arguments);
        let fields = |event: &&Value| json!([event["missile"], event["name"], event["detail"]]);
        let signals = Value::from_iter(trace.all("signal").iter().map(fields));
        let expected =
            json!([["egg", "spawn_monster", "12 in mode 0"], ["prayer", "skill_function", "7"]]);
        assert_eq!(signals, expected);
        assert_eq!(trace.all("signal")[0]["at"], json!([320, 0]));

        assert_eq!(report["units"]["foe"]["life"], life);
        assert_eq!(trace.hits("prayer").len(), hatched);
        let spawns = trace.all("spawn").into_iter().filter(|event| event["type"] == "h012");
        assert_eq!(spawns.count(), hatched);
    }
}

#[test]
fn a_packs_abilities_fire_rows_and_see_their_flags() {
    let lives = |order: &str| {
        let dir = modded(&format!(
            "duration = 2
            unit = [
                {{ name = 'mage', abilities = {{ {order} = 1 }} }},
                {{ name = 'foe', player = 1, at = [320, 0], abilities = {{ Xmir = 1 }} }},
            ]
            order = [{{ unit = 'mage', order = '{order}', target = 'foe' }}]"
        ));
        let (report, _) = run(&dir, "--pack modder.so");
        ["mage", "foe"].map(|unit| number(&report["units"][unit]["life"]))
    };
    // Three darts of 10, which have ReturnFire, and so three needles of 3 in answer.
    assert_eq!(lives("Xvol"), [991.0, 970.0]);
    // One needle, which has NoMultiShot, and no answer.
    assert_eq!(lives("Xone"), [1000.0, 997.0]);
}

#[test]
fn a_function_that_panics_is_switched_off_and_the_rest_run_on() {
    let dir = modded(&firing(&["dud", "dripper"]));
    let (report, trace) = run(&dir, "--pack modder.so");
    let fault = trace.only("fault");
    assert_eq!((&fault["pack"], &fault["time"]), (&json!("modder"), &json!(0.2)));
    let words = ["missile `dud`", "the dud blew up", "src/lib.rs:", "SrvDo 139 is switched off"];
    assert_says(text(&fault["message"]), &words);
    assert_eq!(report["missile_rows"], json!({"drop": 4, "dud": 1}));
    trace.assert_none("warning");
}

#[test]
fn warcrafts_armour_and_immunity_meet_a_missile() {
    const BOLT: &str = "\
Missile|pSrvDoFunc|Vel|Range|CollideType|Size|LastCollide|HitShift|MinDamage|MaxDamage|EType|EMin|EMax|ELen
bolt|1|32|25|3|1|1|8|80|80|cold|20|20|100";
    let map = r#"
        duration = 1
        unit = [
            { name = "mage" },
            { name = "bare", player = 1, at = [192, 0] },
            { name = "mailed", player = 1, at = [384, 0], armor = 10 },
            { name = "immune", player = 1, at = [576, 0], abilities = { Amim = 1 } },
            { name = "friend", at = [768, 0] },
        ]
        missile = [{ unit = "mage", missile = "bolt" }]
    "#;
    let (report, trace) = run(&dir(map, BOLT), "--data mod");
    let of = |field: &str| {
        let units = ["bare", "mailed", "immune", "friend"].into_iter();
        Value::from_iter(units.map(|unit| report["units"][unit][field].clone()))
    };
    // Ten armour lets 1 / 1.6 of the physical part through.
    assert_eq!(of("life"), json!([900, 930, 920, 1000]));
    assert_eq!(of("statuses"), json!([["cold"], ["cold"], [], []]));
    assert_eq!(of("speed"), json!([150, 150, 300, 300]));
    assert!(trace.all("damage").iter().all(|hit| hit["source"] == "mage"), "{trace:?}");
}

#[test]
fn a_row_that_spawns_without_end_stops_at_the_cap() {
    // Each makes one more on every frame, so there are 2 to the 18th by the 18th.
    let table = "Missile|pSrvDoFunc|Range|Param1|SubMissile1\nweed|15|1000|1|weed";
    let dir = dir(&firing(&["weed"]), table);
    let ran = dir.run("run map.toml --data mod --for 0.8 --json");
    assert_eq!(ran.report()["missiles"], 250_000);
    assert_says(&ran.stderr, &["250000 missiles", "`weed`", "hotcast check"]);
    assert_eq!(ran.stderr.matches("which is the limit").count(), 1, "{}", ran.stderr);
    assert_says(&dir.run("check --data mod").exits(1).stdout, &["`weed`", "never ends"]);
}

#[test]
fn a_wrong_missile_zone_weather_or_training_gives_its_place_and_cause() {
    const FIRE: &str = "[[missile]]\nunit = 'mage'\nmissile = 'iceorb'\n";
    const ZONE: &str = "[[zone]]\ntype = 'wall'\n";
    let dir = TestDir::new();
    // The mistake is in the last line of each.
    for (before, mistake, cause) in [
        ("[[missile]]\nunit = 'mage'\n", "missile = 'iceorp'", "`iceorb`"),
        ("[[missile]]\nunit = 'mage'\n", "missile = 3", "text"),
        ("[[missile]]\nmissile = 'iceorb'\n", "unit = 'nobody'", "nobody"),
        ("", "[[missile]]", "`unit`"),
        (FIRE, "levl = 2", "`level`"),
        (FIRE, "level = 0", "from 1 to 1000"),
        (FIRE, "life = 1.5", "whole number"),
        (FIRE, "count = -1", "from 0"),
        (FIRE, "path = 'wavy'", "zigzag"),
        (FIRE, "skill = 'Ice Orp'", "`Ice Orb`"),
        (FIRE, "target = 'nobody'", "nobody"),
        (FIRE, "point = [1]", "two numbers"),
        (FIRE, "from = [nan, 0]", "from"),
        ("[[zone]]\nsize = [64, 64]\n", "type = 'lava'", "water"),
        ("", "[[zone]]", "`type`"),
        (ZONE, "size = [0, 64]", "from 1"),
        (ZONE, "size = 64", "two numbers"),
        (ZONE, "radius = 64", "radius"),
        ("", "[[weather]]", "`type`"),
        ("[[weather]]\n", "type = 3", "text"),
        ("[[weather]]\n", "type = ''", "name of some art"),
        ("[[weather]]\ntype = 'rain'\n", "size = [-1, 1]", "from 1"),
        ("", "stats = { fireresits = 50 }", "`fireresist`"),
        ("", "stats = { luck = 50 }", "`x_`"),
        ("", "stats = { fireresist = 0.5 }", "whole number"),
        ("", "stats = { fireresist = 5, FireResist = 5 }", "twice"),
        ("", "stats = 5", "table"),
        ("", "skills = { 'Ice Orp' = 1 }", "`Ice Orb`"),
        ("", "skills = { Arc = -1 }", "from 0"),
        ("", "skills = { Arc = { level = 2 } }", "`points`"),
        ("", "skills = { Arc = 1, arc = 2 }", "twice"),
        ("", "states = ['colt']", "`cold`"),
        ("", "states = [1]", "text"),
        ("[[expect]]\n", "missile_rows = { iceorp = 0 }", "`iceorb`"),
        ("[[expect]]\n", "missile_rows = { IceOrb = 0 }", "`iceorb`"),
    ] {
        let map = format!("duration = 1\n[[unit]]\nname = 'mage'\n{before}{mistake}");
        dir.save("map.toml", &map);
        let refused = dir.run("run map.toml");
        // The message also quotes the map, in which the cause must not be looked for.
        let place = format!("map.toml:{}", map.lines().count());
        refused.refuses(&[&place]);
        assert_says(&refused.stderr.replace(mistake, ""), &[cause]);
    }
    dir.save("map.toml", format!("size = [640, 640]\n{ZONE}at = [400, 0]\nsize = [64, 64]"));
    dir.run("run map.toml --for 1").refuses(&["map.toml:2", "zone is outside the map"]);
}

/// It slides a cell in each of three frames. Where missiles outnumber units, a frame begins by noting which cells
/// are near one.
#[test]
fn a_unit_that_is_knocked_into_a_fire_burns_as_it_arrives() {
    const TABLE: &str = "\
Missile|pSrvDoFunc|Vel|Range|CollideType|Size|CollideKill|KnockBack|HitShift|MinDamage|MaxDamage
fire|1||100|3|1|||8|1|1
gust|1|32|20|3|1|1|100|8|5|5";
    for bystanders in [1, 100] {
        let map = format!(
            "duration = 1
            step_ms = 40
            unit = [
                {{ name = 'mage' }},
                {{ name = 'foe', player = 1, at = [320, 0] }},
                {{ at = [0, 2000], count = {bystanders} }},
            ]
            missile = [
                {{ unit = 'mage', missile = 'fire', point = [416, 0] }},
                {{ unit = 'mage', missile = 'fire', point = [0, 320] }},
                {{ unit = 'mage', missile = 'fire', point = [0, -320] }},
                {{ unit = 'mage', missile = 'gust', target = 'foe' }},
            ]"
        );
        let (report, trace) = run(&dir(&map, TABLE), "--data mod");
        assert_eq!(report["units"]["foe"]["at"], json!([416, 0]));
        assert_eq!(trace.hits("gust"), [(0.24, 5.0)]);
        assert_eq!(trace.hits("fire")[0], (0.36, 1.0));
    }
}
