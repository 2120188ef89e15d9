//! The limits on registered events and on memory.

use crate::{Run, main_of};

/// A `main` that runs a statement without end, 5,000 times a thread and 20 threads a tick, while a timer says that the
/// script is still running.
fn forever(globals: &str, statement: &str) -> Run {
    let text = format!(
        "globals\ninteger n = 0\n{globals}\nendglobals
        function Some takes nothing returns nothing
            loop
                set n = n + 1
                {statement}
                exitwhen n % 5000 == 0
            endloop
        endfunction
        function Beat takes nothing returns nothing
            call BJDebugMsg(\"running\")
        endfunction
        {}",
        main_of(
            "call TimerStart(CreateTimer(), 0.0025, true, function Some)
            call TimerStart(CreateTimer(), 0.15, false, function Beat)"
        )
    );
    Run::new(&text).until(200)
}

#[track_caller]
fn assert_refused(run: &Run, cause: &str) {
    assert_eq!(run.warnings.len(), 1, "{:?}", run.warnings);
    assert!(
        run.warnings[0].starts_with("t.j:") && run.warnings[0].contains(cause),
        "{:?}",
        run.warnings
    );
}

#[test]
fn too_many_events_end_the_thread_that_registers_them() {
    let trigger = "trigger t = CreateTrigger()";
    let run = forever(
        trigger,
        "call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_END_CINEMATIC)",
    );
    assert_refused(&run, "more than 200000 events are registered, so the thread ends");
    assert_eq!(run.logs, ["150 running"]);

    let run =
        forever(trigger, "call TriggerRegisterGameStateEvent(t, GAME_STATE_TIME_OF_DAY, EQUAL, 3)");
    assert_refused(&run, "more than 10000 region, range and limit events");
}

#[test]
fn the_events_of_destroyed_triggers_do_not_count() {
    let run = forever(
        "trigger t = null",
        "call DestroyTrigger(t)
        set t = CreateTrigger()
        call TriggerRegisterGameStateEvent(t, GAME_STATE_TIME_OF_DAY, EQUAL, 3)",
    );
    assert_eq!(run.warnings, [""; 0]);
}

#[test]
fn a_script_that_holds_too_much_is_stopped() {
    let globals = format!(
        "string long = \"{}\"\nstring array a\nhashtable h = InitHashtable()",
        "x".repeat(16_000)
    );
    for statement in ["set a[n] = long", "call SaveStr(h, 0, n, long)"] {
        let run = forever(&globals, statement);
        assert_refused(&run, "the script holds more than 256 MiB, so it is stopped for good");
        assert_eq!(run.logs, [""; 0]);
    }
    assert_eq!(forever(&globals, "set a[n % 100] = long").warnings, [""; 0]);
}
