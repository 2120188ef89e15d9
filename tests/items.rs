//! What maps cannot say about items and resources: their events, their art, and what other packs see of them.

use serde_json::{Value, json};

use crate::support::packs::{AUDITING, PLAIN};
use crate::support::{TestDir, Trace, number, text};

/// Runs a map for 2 s, with a pack's library if one is given.
fn run(map: &str, library: Option<&[u8]>) -> (Value, Trace) {
    let dir = TestDir::with_map(map);
    let pack = library.map_or("", |library| {
        dir.save("pack.so", library);
        "--pack pack.so"
    });
    let report =
        dir.run(&format!("run map.toml --for 2 --json --trace trace.jsonl {pack}")).report();
    (report, dir.trace())
}

/// The kinds of event in order, without the map's own spawns.
fn kinds(trace: &Trace) -> Vec<&str> {
    trace.0.iter().map(|event| text(&event["event"])).filter(|&kind| kind != "spawn").collect()
}

fn field<'a>(trace: &'a Trace, kind: &str, key: &str) -> Vec<&'a str> {
    trace.all(kind).into_iter().map(|event| text(&event[key])).collect()
}

#[test]
fn every_use_has_its_event_after_its_effect() {
    let units = "unit = [{ name = 'a', life = 1, items = ['phea', 'wprg'] }, { name = 'b', player = 1, at = [900, 0] }]
        item = [{ name = 'rune', type = 'rhe1' }]";
    let cases: [(&str, &str, &[&str]); 3] = [
        ("order = 'use', item = 'phea'", "phea", &["cast", "heal", "item_use"]),
        (
            "order = 'use', item = 'wprg', target = 'b'",
            "wprg",
            &["cast", "status", "item_use", "disabled"],
        ),
        ("order = 'pickup', target = 'rune'", "rhe1", &["item_pickup", "cast", "heal", "item_use"]),
    ];
    for (order, item, expected) in cases {
        let (_, trace) = run(&format!("{units}\norder = [{{ unit = 'a', {order} }}]"), None);
        assert_eq!(kinds(&trace), expected, "{order}");
        assert_eq!(field(&trace, "item_use", "unit"), ["a"]);
        assert_eq!(field(&trace, "item_use", "item"), [item]);
    }
}

#[test]
fn a_gift_is_a_drop_and_a_pickup() {
    let map = "unit = [{ name = 'a', items = ['wprg'] }, { name = 'b', at = [100, 0] }]
        order = [
            { unit = 'a', order = 'give', item = 'wprg', target = 'b' },
            { time = 1, unit = 'b', order = 'drop', item = 'wprg', point = [100, 50] },
        ]";
    let (report, trace) = run(map, None);
    assert_eq!(kinds(&trace), ["item_drop", "item_pickup", "item_drop"]);
    assert_eq!(field(&trace, "item_drop", "unit"), ["a", "b"]);
    assert_eq!(field(&trace, "item_pickup", "unit"), ["b"]);
    let lying = &report["items"][0];
    assert_eq!((&lying["name"], &lying["charges"]), (&json!("wprg#1"), &json!(3)));
    assert_eq!([0, 1].map(|axis| lying["at"][axis].as_f64()), [Some(100.0), Some(50.0)]);
}

#[test]
fn a_failed_cancelled_or_stale_use_publishes_nothing() {
    let map = "unit = [
            { name = 'whole', items = ['phea'] },
            { name = 'stopped', at = [0, 100], items = ['wprg'] },
            { name = 'butter', at = [0, 200], items = ['wprg'] },
            { name = 'mourner', at = [0, 300] },
            { name = 'foe', player = 1, at = [1000, 100] },
        ]
        item = [{ name = 'rune', type = 'rre1', at = [0, 300] }]
        order = [
            { unit = 'whole', order = 'use', item = 'phea' },
            { unit = 'stopped', order = 'use', item = 'wprg', target = 'foe' },
            { unit = 'butter', order = 'drop', item = 'wprg', point = [200, 200] },
            { unit = 'butter', order = 'use', item = 'wprg', target = 'foe', queue = true },
            { time = 0.5, unit = 'stopped', order = 'stop' },
            { time = 1, unit = 'mourner', order = 'pickup', target = 'rune' },
        ]";
    let (_, trace) = run(map, None);
    assert_eq!(kinds(&trace), ["refused", "item_drop", "refused", "refused"]);
    assert_eq!(field(&trace, "refused", "unit"), ["whole", "butter", "mourner"]);
    assert_eq!(
        field(&trace, "refused", "reason"),
        [
            "it is at full life",
            "it no longer carries the item",
            "there is no corpse to raise nearby"
        ]
    );
}

#[test]
fn a_used_up_item_outlasts_its_listeners_and_no_more() {
    let map = "unit = [{ name = 'a', life = 1, abilities = { Xaud = 1 }, items = ['phea'] }]
        item = [{ name = 'coins', type = 'gold' }]
        order = [
            { time = 0.1, unit = 'a', order = 'use', item = 'phea' },
            { time = 1, unit = 'a', order = 'pickup', target = 'coins' },
        ]";
    let (_, trace) = run(map, Some(&AUDITING));
    assert_eq!(field(&trace, "log", "message"), ["phea has 0", "gone", "gold has 0", "gone"]);
}

#[test]
fn a_shield_blocks_another_packs_spell_unasked() {
    let map = "unit = [
            { name = 'a', abilities = { Xpul = 1 } },
            { name = 'b', player = 1, at = [300, 0], items = ['spsh'] },
        ]
        order = [
            { unit = 'a', order = 'Xpul', target = 'b' },
            { time = 1, unit = 'a', order = 'Xpul', target = 'b' },
        ]";
    let (_, trace) = run(map, Some(&PLAIN));
    assert_eq!(field(&trace, "cast", "ability"), ["Xpul", "Xpul"]);
    assert_eq!(trace.hits("Xpul")[0], (1.1, 10.0));
}

#[test]
fn lasting_art_is_on_the_ring_the_trees_and_the_well() {
    let map = "unit = [
            { type = 'ugol', at = [0, 2000] },
            { name = 'wisp', type = 'ewsp' },
            { name = 'life', type = 'etol', at = [2000, 0] },
            { name = 'mine', type = 'ngol', player = 27, at = [2600, 0] },
            { name = 'well', type = 'emow', at = [0, -2000] },
        ]
        destructable = [{ name = 'oak', at = [100, 0] }]
        order = [
            { unit = 'wisp', order = 'Awha', target = 'oak' },
            { unit = 'life', order = 'Aent', target = 'mine' },
        ]
        ability = { Aent = { Cast = 0 }, Abgm = { DataC = 2 } }";
    let (report, _) = run(map, None);
    let effects = report["effects"].as_array().unwrap().iter();
    let mut places = Vec::from_iter(effects.map(|effect| {
        let at = [0, 1].map(|axis| number(&effect["at"][axis]).round() as i32);
        (effect["on"].as_str(), at)
    }));
    places.sort();
    let expected = [
        (None, [0, 1800]),
        (None, [0, 2200]),
        (Some("life"), [2000, 0]),
        (Some("oak"), [100, 0]),
        (Some("well"), [0, -2000]),
    ];
    assert_eq!(places, expected);
}

#[test]
fn lasting_art_is_turned_raised_and_heard() {
    let map = "unit = [
            { type = 'ugol', at = [0, 2000] },
            { name = 'wisp', type = 'ewsp' },
            { type = 'emow', at = [0, -2000], max_mana = 200, mana = 50 },
        ]
        destructable = [{ name = 'oak', at = [100, 0] }]
        order = [{ unit = 'wisp', order = 'Awha', target = 'oak' }]
        ability = { Abgm = { DataC = 4 }, Ambt = { DataD = 80 } }
        unit_type.emow.regenMana = 0";
    let (report, _) = run(map, None);
    let of = |art: &str, key: &str| {
        let effects =
            report["effects"].as_array().unwrap().iter().filter(|effect| effect["art"] == art);
        Vec::from_iter(effects.map(|effect| (number(&effect[key]).round() as i32).rem_euclid(360)))
    };
    assert_eq!(of("haunt", "facing"), [90, 180, 270, 0]);
    assert_eq!((of("harvest", "height"), of("moon-water", "height")), (vec![150], vec![20]));
    assert_eq!(report["loops"], json!(["harvest-loop"]));

    let (report, _) = run(
        &map.replace("'oak' }]\n", "'oak' }, { time = 1, unit = 'wisp', order = 'stop' }]\n"),
        None,
    );
    assert_eq!(report["loops"], json!([]));
}
