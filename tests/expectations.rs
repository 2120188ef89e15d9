//! Expectations of ranges, events, conditions, stacks and cooldowns.

use crate::support::scenes::BOLT;
use crate::support::{Finished, TestDir, assert_says};

/// War Stomp stuns for 3 s, and has a cooldown of 6.
const STOMP: &str = "duration = 1.0
unit = [{ name = 'chief', abilities = { AOws = 1 } }, { name = 'foes', player = 1, at = [150, 0], count = 2 }]
order = [{ unit = 'chief', order = 'AOws' }, { time = 0.5, unit = 'chief', order = 'AOws' }]
";

fn tested(map: &str, expected: &str) -> Finished {
    TestDir::with_map(&format!("{map}expect = [{{ {expected} }}]")).run("test map.toml")
}

#[test]
fn each_kind_holds_when_it_is_so() {
    for (map, expected) in [
        (BOLT, "unit = 'a', life = { min = 900, max = 915 }, at = [{ min = 299 }, { max = 0 }]"),
        (BOLT, "units = { min = 3 }"),
        (BOLT, "event = 'damage', by = 'AOcl', count = 2"),
        (BOLT, "event = 'damage', time = 0.25, count = 1"),
        (BOLT, "event = 'damage', amount = { max = 80 }, stages.base = 72.25, target = 'b'"),
        (BOLT, "event = 'miss', count = 0"),
        (BOLT, "event = 'spawn', player = 1, count = { min = 2, max = 2 }"),
        (STOMP, "event = 'disabled', unit = 'foes', count = 2"),
        (STOMP, "unit = 'foes', conditions = ['stunned'], stacks = { BPSE = 1 }, cooldowns = {}"),
        (
            STOMP,
            "unit = 'chief', conditions = [], stacks = { BPSE = 0 }, cooldowns = { AOws = 5, AOcl = 0.0 }",
        ),
    ] {
        tested(map, expected).exits(0);
    }
}

#[test]
fn each_kind_fails_when_it_is_not_so() {
    for (map, expected, failure) in [
        (
            BOLT,
            "unit = 'a', life = { min = 900, max = 910 }",
            "expected from 900 to 910, found 915",
        ),
        (BOLT, "unit = 'a', life = { min = 916 }", "expected at least 916"),
        (
            BOLT,
            "event = 'damage', by = 'AOcl', count = 3",
            "`damage` events with by \"AOcl\": expected 3, found 2",
        ),
        (BOLT, "event = 'death'", "`death` events: expected at least 1, found 0"),
        (STOMP, "unit = 'foes', conditions = []", "found [\"stunned\"]"),
        (STOMP, "unit = 'foes', stacks = { BPSE = { min = 2 } }", "found {\"BPSE\":1}"),
        (STOMP, "unit = 'chief', cooldowns = {}", "found {\"AOws\":5}"),
    ] {
        assert_says(&tested(map, expected).exits(1).stdout, &[failure]);
    }
}

#[test]
fn a_slip_that_would_always_pass_is_refused() {
    for (expected, words) in [
        ("event = 'damag', count = 0", "did you mean `damage`"),
        ("event = 'damage', sorce = 'a', count = 0", "did you mean `source`"),
        ("event = 'damage', target = 'c', count = 0", "no unit is named `c`"),
        ("event = 'damage', count = -1", "a whole number"),
        ("unit = 'a', life = { min = 2, max = 1 }", "nothing is in this range"),
        ("unit = 'a', life = { min = 1, mx = 2 }", "did you mean `max`"),
        ("unit = 'a', alive = { min = 1 }", "true or false"),
        ("unit = 'a', conditions = ['stuned']", "did you mean `stunned`"),
        ("unit = 'a', cooldowns = { Xcol = 0 }", "there is no ability `Xcol`"),
        ("unit = 'a', stacks = { Xbuf = 0 }", "there is no buff `Xbuf`"),
    ] {
        assert_says(&tested(BOLT, expected).exits(2).stderr, &[words]);
    }
}

#[test]
fn a_passing_map_tells_of_a_refused_order_unless_it_expects_that() {
    let note = "note: [0.5 s] chief refused AOws";
    assert_says(&tested(STOMP, "units = 3").exits(0).stdout, &["ok    map.toml", note]);
    assert_says(
        &tested(STOMP, "event = 'refused', ability = 'AOcl', count = 0").exits(0).stdout,
        &[note],
    );
    assert!(!tested(STOMP, "event = 'refused', unit = 'chief'").exits(0).stdout.contains("note"));
}
