//! Nothing that a script or a save holds can cause a panic.

use hotcast_script::check;
use hotcast_sim::Encoding;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{MAP, Run, main_of, script};

const SAMPLE: &str = r#"type thing extends handle
native UnitAlive takes unit u returns boolean
globals
    constant real R = 1.5 * 0x10
    integer array a
    hashtable h = InitHashtable ( )
endglobals
function F takes integer n , string s returns integer
    local real array own
    if n > 'hfoo' or not ( s == "é\n" ) and true then
        set own [ n ] = - R / 2
    elseif n % 2 != $F then
        debug call F ( n - 1 , s + s )
    endif
    call TriggerSleepAction ( .05 )
    return s
    return a [ n ]
endfunction
function main takes nothing returns nothing
    local integer i = 0
    call TimerStart ( CreateTimer ( ) , 0.1 , true , function DoNothing )
    loop
        exitwhen i == 9
        call SaveUnitHandle ( h , i , F ( i , "x" ) , HotcastUnit ( "a" ) )
        set i = i + 1
    endloop
endfunction
"#;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mutated_script_compiles_or_says_where_it_is_wrong(
        edits in vec((any::<Index>(), any::<Index>(), select(&["", "", "", "\"", "'", "\\é", "\r", "\u{2028}", "0x", "."][..])), 1..4),
    ) {
        let mut words = Vec::from_iter(SAMPLE.split(' ').map(String::from));
        for (to, from, noise) in edits {
            let to = to.index(words.len());
            words[to] = format!("{}{noise}", from.get(&words));
        }
        if let Err(error) = check(&script(&words.join(" "))) {
            prop_assert!(error.to_string().starts_with("t.j:"));
            miette::GraphicalReportHandler::new().render_report(&mut String::new(), &error).unwrap();
        }
    }
}

#[test]
fn a_save_with_any_byte_of_its_script_changed_is_refused_or_runs() {
    let mut run = Run::new(SAMPLE).until(100);
    let bare = Run::new(&main_of("")).until(100).sim.snapshot(Encoding::Compact);
    let whole = run.sim.snapshot(Encoding::Compact);
    let start = whole.iter().zip(&bare).take_while(|(one, other)| one == other).count();
    let mut loaded = 0;
    for at in start..whole.len() {
        // The library's functions that were dropped leave a long run of the same few bytes.
        if whole[start..at]
            .windows(24)
            .rev()
            .take(80)
            .any(|earlier| whole[at..].starts_with(earlier))
        {
            continue;
        }
        let mut damaged = whole.clone();
        damaged[at] ^= 1 << (at % 5);
        if run.sim.restore(&damaged, Encoding::Compact).is_ok() {
            run = run.until(250);
            loaded += 1;
        }
    }
    assert!(loaded > 300, "only {loaded} were loaded, so few were run");
}

#[test]
fn every_native_takes_null_and_extreme_arguments() {
    let page = hotcast_script::natives_page();
    let makers = [
        ("unit", "CreateUnit(Player(0), 'h000', 0, 0, 0)"),
        ("widget", "HotcastUnit(\"b\")"),
        ("player", "Player(1)"),
        ("location", "Location(R, -R)"),
        ("rect", "Rect(-R, -R, R, R)"),
        ("region", "hc_RegionOf(Rect(-R, -R, R, R))"),
        ("group", "GetUnitsOfPlayerAll(Player(0))"),
        ("timer", "CreateTimer()"),
        ("trigger", "CreateTrigger()"),
        ("hashtable", "InitHashtable()"),
        ("effect", "AddSpecialEffect(\"\", R, R)"),
        ("lightning", "AddLightning(\"CLPB\", true, R, R, 0, 0)"),
        ("code", "function DoNothing"),
        ("boolean", "true"),
        ("string", "\"move\""),
        ("real", "R"),
        ("integer", "I"),
    ];
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `")?.split_once(" | "));
    let calls = Vec::from_iter(rows.map(|(names, rest)| {
        let takes = rest
            .split('|')
            .next()
            .unwrap()
            .split(',')
            .filter_map(|taken| taken.trim_matches([' ', '*']).split_once(' '));
        let arguments = takes.map(|(of, _)| {
            makers.iter().find(|maker| maker.0 == of).map_or("null", |maker| maker.1)
        });
        format!(
            "call {}({})",
            names.split('`').next().unwrap(),
            Vec::from_iter(arguments).join(", ")
        )
    }));
    assert!(calls.len() > 500);
    let huge = format!("3{}.", "0".repeat(38));
    for (real, integer) in [("0", "0"), (&huge, "2147483647"), (&format!("-{huge}"), "-2147483648")]
    {
        let mut text = format!("globals\nreal R = {real}\ninteger I = {integer}\nendglobals\n");
        text.extend(calls.iter().enumerate().map(|(n, call)| {
            format!("function F{n} takes nothing returns nothing\n{call}\nendfunction\n")
        }));
        text += &main_of(&format!(
            "{}call BJDebugMsg(\"end\")",
            String::from_iter((0..calls.len()).map(|n| format!("call ExecuteFunc(\"F{n}\")\n")))
        ));
        let run = Run::on(MAP, script(&text)).until_with_saves(200);
        run.sim.frame(None);
        assert_eq!(run.logs.last().unwrap(), "0 end");
    }
}
