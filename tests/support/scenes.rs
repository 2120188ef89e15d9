//! Maps that several topics use. Those with no duration can be run in real time.

use std::ops::Range;

use serde_json::Value;

use super::{Running, TestDir, Trace, text};

/// For the probe pack: a pulse and a dart, both under way from the first tick.
pub(crate) const PROBING: &str = r#"
unit = [
    { name = "prober", abilities = { Xpul = 1, Xdrt = 1 } },
    { name = "victim", player = 1, at = [1000, 0], max_life = 1000000 },
]
order = [
    { unit = "prober", order = "Xpul", target = "victim" },
    { unit = "prober", order = "Xdrt", target = "victim" },
]
"#;

/// Chain Lightning at level 1, down a line of five.
pub(crate) const CHAIN: &str = r#"
unit = [
    { name = "seer", abilities = { AOcl = 1 } },
    { name = "a", player = 1, at = [300, 0] },
    { name = "b", player = 1, at = [600, 0] },
    { name = "c", player = 1, at = [900, 0] },
    { name = "d", player = 1, at = [1200, 0] },
    { name = "e", player = 1, at = [1500, 0] },
]
order = [{ unit = "seer", order = "AOcl", target = "a" }]
"#;

/// The values of `DataA` in the faulty pack's rows.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "some are tested only on Linux"))]
pub(crate) enum Fault {
    None = 0,
    Panic,
    Segfault,
    StackOverflow,
    Abort,
    Exit,
    Hang,
    EndlessTriggers,
    PanicInModify,
    SegfaultInModify,
    KeepsAStatic,
    CrashingThread,
    /// Once there is a file called `cue`.
    PanicOnCue,
    SpinsUntilCue,
    LongSearches,
    EndlessServices,
}

/// For the faulty pack: `A000`, an alias of `Xhex` with this fault, and `Xoth` with none.
pub(crate) fn hexing(fault: Fault) -> String {
    format!(
        r#"
unit = [
    {{ name = "witch", abilities = {{ A000 = 1, Xoth = 1 }}, max_life = 1000000 }},
    {{ name = "victim", player = 1, at = [300, 0], max_life = 1000000 }},
    {{ name = "other", player = 1, at = [0, 300], max_life = 1000000 }},
]
order = [
    {{ unit = "witch", order = "A000", target = "victim" }},
    {{ unit = "witch", order = "Xoth", target = "other" }},
]
ability.A000 = {{ base = "Xhex", DataA = {}, DataB = 1 }}
"#,
        fault as u32
    )
}

/// A folder with [`PROBING`], and this library as `probe.so`.
pub(crate) fn probing(library: &[u8]) -> TestDir {
    let dir = TestDir::with_map(PROBING);
    dir.save("probe.so", library);
    dir
}

impl Running<'_> {
    /// Waits for the next hit by this alias, and gives its amount.
    #[track_caller]
    pub(crate) fn next_hit(&mut self, alias: &str) -> Value {
        self.next_where("damage", |hit| hit["by"] == alias)["amount"].take()
    }
}

impl Trace {
    /// Checks that the probe's pulse counted every beat once, and gives the numbers that it counted.
    #[track_caller]
    pub(crate) fn unbroken_beats(&self) -> Range<u32> {
        let beats = self.all("log").into_iter().map(|log| text(&log["message"]).parse().unwrap());
        let beats: Vec<u32> = beats.collect();
        let counted = beats[0]..beats[0] + beats.len() as u32;
        assert_eq!(beats, counted.clone().collect::<Vec<_>>());
        counted
    }

    /// Checks that an alias hit ten times a second from the start, missing no beat and repeating none.
    #[track_caller]
    pub(crate) fn assert_steady(&self, alias: &str) {
        let times: Vec<f64> = self.hits(alias).iter().map(|(time, _)| *time).collect();
        let beats = (1..=times.len().max(1)).map(|beat| beat as f64 / 10.0);
        assert_eq!(times, beats.collect::<Vec<_>>());
    }
}

/// Chain Lightning, whose first level costs 120 and deals 85 and then 15% less, on two dummies.
pub(crate) const BOLT: &str = "duration = 1.0
unit = [
    { name = 'seer', abilities = { AOcl = 1 } },
    { name = 'a', player = 1, at = [300, 0] },
    { name = 'b', player = 1, at = [500, 0] },
]
order = [{ unit = 'seer', order = 'AOcl', target = 'a' }]
";

/// Two alike, who each have a chance of striking twice as hard.
pub(crate) const DUEL: &str = "duration = 30.0
ability.Xcri = { base = 'AOcr', DataA = 40, DataB = 2 }
unit = [
    { name = 'west', max_life = 100, attack.damage = 10, abilities = { Xcri = 1 } },
    { name = 'east', max_life = 100, attack.damage = 10, abilities = { Xcri = 1 }, player = 1, at = [200, 0] },
]
";
