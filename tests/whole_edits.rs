//! All of an edit reaches what is running: lengths, periods, new hooks and changed fields.
//!
//! A reload, a retune and a load hand the world over in one way. Most of these tests load, which is at an exact time.

use crate::support::packs::{CLOCKWORK, Library, PLAIN, RESHAPED};
use crate::support::scenes::probing;
use crate::support::{TestDir, Trace, assert_says, number, text};

const WINDING: &str = r#"
unit = [{ name = "clock", abilities = { Xidl = 1, Xwnd = 1 }, max_life = 1000000 }]
order = [{ unit = "clock", order = "Xwnd" }]
"#;

static FIRST: Library = Library::new(|| CLOCKWORK.library("clockwork", &[]));
/// Its period is a quarter as long, and its passive has gained `apply` and `tick`.
static QUICKENED: Library = Library::new(|| {
    let hooks = "
        fn apply(&mut self, cx: &mut Context) { cx.tick_every(Millis(500)) }
        fn tick(&mut self, cx: &mut Context) { cx.damage(cx.holder(), Damage::spell(7.0)); }";
    CLOCKWORK.library("quickened", &[("Millis(1000)", "Millis(250)"), ("// HOOKS", hooks)])
});
const IN_SECONDS: [(&str, &str); 2] =
    [("wait: Millis,", "wait: f32,"), ("wait: Millis(1500)", "wait: 1.5")];

/// A folder with the first build as `clock.so`, and a save of it at 2.1 s.
fn wound_up() -> TestDir {
    let dir = TestDir::with_map(WINDING);
    dir.save("clock.so", &*FIRST);
    dir.run("run map.toml --pack clock.so --for 2.1 --save wound.save --trace trace.jsonl")
        .exits(0);
    dir
}

const GO_ON: &str = "run --load wound.save --pack clock.so --for 1 --trace trace.jsonl";

fn times(trace: &Trace, alias: &str) -> Vec<f64> {
    trace.hits(alias).iter().map(|(time, _)| *time).collect()
}

#[test]
fn a_shortened_duration_ends_a_running_status() {
    let dir = TestDir::with_map(
        "unit = [{ name = 'shaman', abilities = { Ablo = 1 } }, { name = 'grunt', at = [200, 0] }]
         order = [{ unit = 'shaman', order = 'Ablo', target = 'grunt' }]
         ability.Ablo.Dur = 9000",
    );
    let mut run = dir.start("");
    run.next("status");
    dir.edit("map.toml", "9000", "0.5");
    let retuned = number(&run.next("retune")["time"]);
    assert_eq!(number(&run.next("status_end")["time"]), retuned.max(0.5));
    run.finish().exits(0);
}

#[test]
fn every_length_that_came_from_a_row_follows_it() {
    let map = r#"
        unit = [
            { name = "shaman", abilities = { Ablo = 1 } },
            { name = "grunt", at = [200, 0] },
            { name = "king", at = [0, 600], abilities = { AHtb = 1 } },
            { name = "hero", player = 1, at = [100, 600], traits = ["hero"] },
            { name = "blademaster", at = [0, 1200], abilities = { AOww = 1 } },
            { name = "naga", at = [0, -600], abilities = { ANmo = 1 } },
            { name = "soaked", player = 1, at = [300, -600] },
            { name = "archimonde", at = [0, -1200], abilities = { ANfd = 1 } },
            { name = "doomed", player = 1, at = [300, -1200] },
        ]
        order = [
            { unit = "shaman", order = "Ablo", target = "grunt" },
            { unit = "king", order = "AHtb", target = "hero" },
            { unit = "blademaster", order = "AOww" },
            { unit = "naga", order = "ANmo", point = [300, -600] },
            { unit = "archimonde", order = "ANfd", target = "doomed" },
            { time = 4.95, unit = "king", order = "AHtb", target = "hero" },
            { time = 5, unit = "king", order = "AHtb", target = "hero" },
        ]
        [ability]
    "#;
    let dir = TestDir::with_map(&format!(
        "{map}
         Ablo = {{ Dur = 60 }}
         AHtb = {{ HeroDur = 3, Cool = 60, Missilespeed = 0 }}
         AOww = {{ Dur = 0 }}
         ANmo = {{ Dur = 60, DataB = 30 }}
         ANfd = {{ DataA = 60 }}"
    ));
    dir.run("run map.toml --for 2 --save fight.save").exits(0);
    let rows = "Ablo = { Dur = 4 }
        AHtb = { HeroDur = 4.5, Cool = 5, Missilespeed = 0 }
        AOww = { Dur = 1 }
        ANmo = { Dur = 5.5, DataB = 2.5 }
        ANfd = { DataA = 3 }";
    dir.save("map.toml", format!("{map}\n{rows}"));
    let report =
        dir.run("run map.toml --load fight.save --for 6 --json --trace trace.jsonl").report();

    let trace = dir.trace();
    let ends = trace.all("status_end").into_iter();
    let ends = Vec::from_iter(ends.map(|end| (number(&end["time"]), text(&end["unit"]))));
    // By its new length the bladestorm is over already.
    assert_eq!(ends, [(2.0, "blademaster"), (4.0, "grunt"), (4.5, "hero")]);
    assert_eq!(times(&trace, "ANmo"), [2.5, 5.0]);
    assert_eq!(report["units"]["naga"]["order"], "idle");
    assert_eq!(times(&trace, "ANfd"), [3.0]);
    assert_eq!(number(&trace.only("refused")["time"]), 4.95);
    assert_eq!(times(&trace, "AHtb"), [5.0]);
}

#[test]
fn a_declared_period_follows_the_code_and_a_passive_runs_the_hooks_that_it_gains() {
    let dir = wound_up();
    assert_eq!(
        (times(&dir.trace(), "Xwnd"), times(&dir.trace(), "Xidl")),
        (vec![1.0, 2.0], vec![])
    );

    dir.save("clock.so", &*QUICKENED);
    dir.run(GO_ON).exits(0);
    assert_eq!(times(&dir.trace(), "Xwnd"), [2.25, 2.5, 2.75, 3.0]);
    assert_eq!(times(&dir.trace(), "Xidl"), [2.6]);
}

#[test]
fn the_same_holds_at_a_reload() {
    let (dir, quickened) = (wound_up(), &*QUICKENED);
    let mut run = dir.start("--pack clock.so");
    run.next_hit("Xwnd");
    dir.save("clock.so", quickened);
    let reloaded = number(&run.next("reload")["time"]);
    assert_eq!([run.next_hit("Xidl"), run.next_hit("Xidl")], [7, 7]);
    run.finish().exits(0);

    let millis = |time: f64| ((time - reloaded) * 1000.0).round() as i64;
    let [status, passive] = ["Xwnd", "Xidl"].map(|alias| {
        Vec::from_iter(times(&dir.trace(), alias).into_iter().map(millis).filter(|&time| time >= 0))
    });
    assert_eq!(passive[..2], [500, 1000]);
    assert_eq!([status[1] - status[0], status[2] - status[1]], [250, 250]);
}

#[test]
fn nested_options_survive_from_hook_to_hook_and_in_a_save() {
    let dir = wound_up();
    let fields = "Wound { wait: Millis(1500), maybe: Some(None), flag: Some(()) }";
    assert_eq!(dir.trace().all("log")[1]["message"], fields);
    dir.run(GO_ON).exits(0);
    assert_eq!(dir.trace().only("log")["message"], fields);
}

#[test]
fn a_time_becomes_seconds_only_through_a_migrate_hook() {
    let dir = wound_up();
    dir.save("clock.so", CLOCKWORK.library("in-seconds", &IN_SECONDS));
    dir.run(GO_ON).refuses(&["`wound`", "`wait`", "1500", "`migrate`"]);

    let hook = "migrate(stored: &mut Stored) {
        if let Some(wait) = stored.take::<Millis>(\"wait\") { stored.set(\"wait\", wait.seconds()) }
    }";
    let edits = [IN_SECONDS[0], IN_SECONDS[1], ("migrate(_stored: &mut Stored) {}", hook)];
    dir.save("clock.so", CLOCKWORK.library("migrated-to-seconds", &edits));
    dir.run(GO_ON).exits(0);
    assert_says(text(&dir.trace().only("log")["message"]), &["wait: 1.5,"]);
    dir.trace().assert_none("warning");
}

#[test]
fn a_reload_and_a_load_name_the_fields_that_they_drop_and_default() {
    const WORDS: &[&str] = &["`probe`", "`pulsing`", "dropped `spare`; defaulted `bonus`"];
    let (dir, reshaped) = (probing(&PLAIN), &*RESHAPED);
    dir.run("run map.toml --pack probe.so --for 1 --save probe.save").exits(0);
    let mut run = dir.start("--pack probe.so");
    run.next_hit("Xpul");
    dir.save("probe.so", reshaped);
    assert_says(text(&run.next("warning")["message"]), WORDS);
    assert_says(&run.finish().exits(0).stderr, WORDS);

    assert_says(&dir.run("run --load probe.save --pack probe.so --for 0").exits(0).stderr, WORDS);
}
