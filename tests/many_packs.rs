//! Packs that come and go while a map runs.

use crate::support::packs::{DOUBLED, Library, PLAIN, PROBE, archive};
use crate::support::scenes::PROBING;
use crate::support::{TestDir, assert_says, number};

const FIRST: &str = "version = '1.0.0'";

/// The probe, with a status that says when and why it ends.
static PARTING: Library = Library::new(|| {
    let hook = "fn end(&mut self, cx: &mut Context, why: End) { cx.log(format!(\"{why:?}\")); }\nfn migrate";
    PROBE.library("parting", &[("fn migrate", hook)])
});

/// A map that keeps casting a row of its own with the probe's code, whether or not any pack has that.
fn persisting() -> TestDir {
    let order = |half| {
        format!(
            "{{ time = {}, unit = 'seer', order = 'A000', target = 'foe' }},\n",
            f64::from(half) / 2.0
        )
    };
    let orders = String::from_iter((0..2000).map(order));
    TestDir::with_map(&format!(
        "unit = [
            {{ name = 'seer', abilities = {{ A000 = 1 }} }},
            {{ name = 'foe', player = 1, at = [200, 0], max_life = 1000000 }},
        ]
        ability.A000 = {{ code = 'Xpul', Rng = 500, Dur = 9000, DataA = 10, BuffID = 'Bpul' }}
        order = [{orders}]\n"
    ))
}

#[test]
fn a_pack_joins_a_running_map_and_leaves_it_and_the_recording_follows() {
    let dir = persisting();
    archive(&dir, "probe", FIRST, &PARTING);
    let mut run = dir.start("--record run.rec");
    assert_eq!(run.next("refused")["reason"], "no pack implements Xpul");

    dir.run("pack install probe.hcpack").exits(0);
    assert_eq!(run.next("reload")["pack"], "probe");
    assert_eq!(run.next("damage")["amount"], 10);

    dir.run("pack remove probe").exits(0);
    assert_eq!(run.next("status_end")["status"], "Bpul");
    assert_eq!(run.next("log")["message"], "Removed");
    let unload = run.next("unload");
    assert_eq!(run.next("refused")["reason"], "no pack implements Xpul");
    let report = run.finish().report();
    assert_eq!(report["units"]["foe"]["statuses"].as_array().unwrap().len(), 0);
    let hits = dir.trace().hits("A000");
    assert!(hits.iter().all(|&(time, _)| time < number(&unload["time"])), "{hits:?}");

    assert_says(&dir.run("replay run.rec").exits(2).stderr, &["needs the pack `probe`"]);
    let replayed = dir.run("replay run.rec --pack probe.hcpack --json").report();
    assert_eq!(replayed["hash"], report["hash"]);
    assert_eq!(replayed["replay"]["differences"].as_array().unwrap().len(), 0);
}

#[test]
fn a_pack_that_replaces_another_takes_its_ability_over_and_gives_it_back() {
    let dir = persisting();
    archive(&dir, "probe", FIRST, &PLAIN);
    archive(&dir, "rival", "version = '1.0.0'\nreplaces = ['probe']", &DOUBLED);
    dir.run("pack install probe.hcpack").exits(0);
    let mut run = dir.start("");
    assert_eq!(run.next("damage")["amount"], 10);

    for (command, event, amount) in
        [("install rival.hcpack", "reload", 20), ("remove rival", "unload", 10)]
    {
        dir.run(&format!("pack {command}")).exits(0);
        run.next("status_end");
        assert_eq!(run.next(event)["pack"], "rival");
        assert_eq!(run.next("damage")["amount"], amount);
    }
    run.finish().exits(0);
}

#[test]
fn a_removed_packs_rows_stay_if_the_map_names_them_and_its_missiles_end() {
    let dir = TestDir::with_map(PROBING);
    archive(&dir, "probe", FIRST, &PLAIN);
    dir.run("pack install probe.hcpack").exits(0);
    let mut run = dir.start("");
    run.next("missile");
    run.next("damage");

    dir.run("pack remove probe").exits(0);
    run.hear("the rows of `probe` stay until the run ends");
    assert_eq!(run.finish().report()["missiles"], 0);
}
