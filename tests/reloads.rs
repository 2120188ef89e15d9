//! New code takes over a running map, and what is under way carries on.

use std::collections::BTreeSet;
use std::fs;

use crate::support::packs::{self, DOUBLED, PLAIN, PROBE, RESHAPED, TAME};
use crate::support::scenes::{PROBING, probing};
use crate::support::{TestDir, number, poll, text};

/// One chain, with enough targets to outlast any build.
const LONG_CHAIN: &str = r#"
unit = [
    { name = "seer", at = [-1400, -1400], abilities = { AOcl = 1 } },
    { name = "crowd", player = 1, count = 1600 },
]
order = [{ unit = "seer", order = "AOcl", target = "crowd.0" }]
ability.AOcl = { DataA = 10, DataB = 1600, DataC = 0, Area = 4000, Cool = 9000 }
"#;

#[test]
fn an_edit_to_chain_lightning_changes_the_later_jumps_of_the_same_cast() {
    const SOURCE: &str = "long-chain/src/chain_lightning.rs";
    let dir = TestDir::with_map(LONG_CHAIN);
    packs::copy_bundled(&dir, "warcraft-chains", "long-chain");
    dir.edit(SOURCE, "MOST_TARGETS: usize = 32", "MOST_TARGETS: usize = 1600");
    let mut run = dir.start("--pack long-chain");
    assert_eq!(run.next_hit("AOcl"), 10);

    dir.edit(SOURCE, "Damage::spell(damage)", "Damage::spell(damage * 3.0)");
    let reload = run.next("reload");
    assert_eq!(reload["pack"], "warcraft-chains");
    assert!(number(&reload["build_ms"]) > 0.0 && number(&reload["pause_ms"]) > 0.0, "{reload}");
    run.next_hit("AOcl");
    let (report, trace) = (run.finish().report(), dir.trace());

    trace.only("cast");
    let jumps = trace.all("damage");
    for (jump, hit) in jumps.iter().enumerate() {
        let time = jump as f64 * 0.25;
        let amount = if time < number(&reload["time"]) { 10.0 } else { 30.0 };
        assert_eq!((number(&hit["time"]), number(&hit["amount"])), (time, amount));
        assert_eq!(report["units"][text(&hit["target"])]["life"], 1000.0 - amount);
    }
    let struck: BTreeSet<_> = jumps.iter().map(|hit| text(&hit["target"])).collect();
    assert_eq!(struck.len(), jumps.len(), "the chain forgot whom it had struck");
    assert_eq!(report["units"]["seer"]["mana"], 880);
}

#[test]
fn a_status_and_a_missile_carry_on_under_the_new_code() {
    let dir = probing(&PLAIN);
    let mut run = dir.start("--pack probe.so");
    assert_eq!(run.next_hit("Xpul"), 10);

    dir.save("probe.so", &*DOUBLED);
    run.next("reload");
    assert_eq!(run.next_hit("Xpul"), 20);
    // The dart took its charge of 70 from the row when it was thrown.
    dir.save("map.toml", format!("{PROBING}ability.Xdrt = {{ Missilespeed = 9000, DataA = 1 }}"));
    assert_eq!(run.next_hit("Xdrt"), 140);

    assert_eq!(run.finish().report()["units"]["victim"]["statuses"][0], "Bpul");
    assert_eq!(dir.trace().unbroken_beats().start, 1);
    dir.trace().assert_steady("Xpul");
}

#[test]
fn state_gains_and_loses_fields() {
    let dir = probing(&PLAIN);
    let mut run = dir.start("--pack probe.so");
    run.next_hit("Xpul");
    // The gained field starts from the state's default of 5, not from the zero of its type.
    for (library, amount) in [(&RESHAPED, 15), (&PLAIN, 10)] {
        dir.save("probe.so", &**library);
        run.next("reload");
        assert_eq!(run.next_hit("Xpul"), amount);
    }
    run.finish().exits(0);
    assert_eq!(dir.trace().unbroken_beats().start, 1);
}

#[test]
fn a_migrate_hook_carries_a_renamed_field() {
    let hook = "migrate(stored: &mut Stored) { stored.rename(\"beats\", \"count\") }";
    let edits = [("beats", "count"), ("migrate(_stored: &mut Stored) {}", hook)];
    let renamed = PROBE.library("renamed", &edits);
    let dir = probing(&PLAIN);
    let mut run = dir.start("--pack probe.so");
    run.next("log");

    dir.save("probe.so", renamed);
    run.next("reload");
    run.next("log");
    run.finish().exits(0);
    dir.trace().assert_none("warning");
    assert_eq!(dir.trace().unbroken_beats().start, 1);
}

#[test]
fn a_library_can_be_overwritten_in_place() {
    let dir = probing(&PLAIN);
    let mut run = dir.start("--pack probe.so");
    run.next_hit("Xpul");

    fs::write(dir.path("probe.so"), &*DOUBLED).unwrap();
    run.next("reload");
    assert_eq!(run.next_hit("Xpul"), 20);
    run.finish().exits(0);
    dir.trace().assert_none("fault");
}

#[test]
fn the_last_of_a_burst_of_saves_wins() {
    let dir = TestDir::with_map(PROBING);
    PROBE.write(&dir, "burst");
    let mut run = dir.start("--pack burst");
    run.next_hit("Xpul");

    // Each waits for a beat, so that some come while an earlier one is being built.
    for power in 2..=9 {
        let [old, new] = [power - 1, power].map(|power| format!("POWER: f32 = {power}.0"));
        dir.edit("burst/src/lib.rs", &old, &new);
        run.next_hit("Xpul");
    }
    run.next_where("damage", |hit| hit["amount"] == 90);
    run.finish().exits(0);

    let trace = dir.trace();
    let amounts: Vec<f64> = trace.hits("Xpul").iter().map(|(_, amount)| *amount).collect();
    assert!(amounts.is_sorted(), "an earlier save overtook a later one: {amounts:?}");
    trace.assert_none("reload_failed");
    trace.assert_steady("Xpul");
}

#[test]
fn two_packs_run_and_reload_side_by_side() {
    let dir = probing(&PLAIN);
    dir.edit("map.toml", "Xdrt = 1", "Xhex = 1");
    dir.edit("map.toml", "\"Xdrt\"", "\"Xhex\"");
    dir.save("hex.so", &*TAME);
    let [doubled, armed] = [&*DOUBLED, &*packs::ARMED];
    let mut run = dir.start("--pack probe.so --pack hex.so");
    assert_eq!([run.next_hit("Xpul"), run.next_hit("Xhex")], [10, 1]);

    dir.save("probe.so", doubled);
    assert_eq!(run.next("reload")["pack"], "probe");
    assert_eq!([run.next_hit("Xpul"), run.next_hit("Xhex")], [20, 1]);
    dir.save("hex.so", armed);
    assert_eq!(run.next("reload")["pack"], "faulty");
    assert_eq!([run.next_hit("Xpul"), run.next_hit("Xhex")], [20, 3]);

    run.finish().exits(0);
    ["Xpul", "Xhex"].into_iter().for_each(|alias| dir.trace().assert_steady(alias));
}

/// A worker is replaced after 200 loads, since it can never unload a library.
#[test]
fn a_run_outlasts_its_workers_and_keeps_few_copies() {
    let dir = probing(&PLAIN);
    let builds = [&*DOUBLED, &*PLAIN];
    let mut run = dir.start("--pack probe.so");
    run.next_hit("Xpul");
    for library in builds.into_iter().cycle().take(211) {
        dir.save("probe.so", library);
        run.next("reload");
    }
    assert_eq!(run.next_hit("Xpul"), 20);
    // Those since the latest snapshot go with the next.
    let temporary = || {
        dir.path("tmp").read_dir().unwrap().flat_map(|it| it.unwrap().path().read_dir().unwrap())
    };
    poll(|| (temporary().count() < 10).then_some(())).expect("the old copies are deleted");

    run.finish().exits(0);
    assert_eq!(dir.trace().unbroken_beats().start, 1);
    dir.trace().assert_none("fault");
}

#[test]
fn a_pack_reloads_in_the_fronts_own_process() {
    let dir = probing(&PLAIN);
    let mut run = dir.start("--pack probe.so --in-process");
    run.next_hit("Xpul");

    dir.save("probe.so", &*DOUBLED);
    run.next("reload");
    assert_eq!(run.next_hit("Xpul"), 20);
    run.finish().exits(0);
    assert_eq!(dir.trace().unbroken_beats().start, 1);
}
