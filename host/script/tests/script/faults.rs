//! What goes wrong in one thread ends that thread alone.

use crate::{Run, main_of};

/// Runs `body` in a thread that `main` starts, and gives the one warning. `body` starts on line 5.
#[track_caller]
fn fault(body: &str) -> String {
    let run = Run::new(&format!(
        "globals\ninteger unset\nendglobals\nfunction Bad takes nothing returns nothing\n{body}
        call BJDebugMsg(\"went on\")\nendfunction\n{}",
        main_of("call ExecuteFunc(\"Bad\")\ncall ExecuteFunc(\"Bad\")\ncall BJDebugMsg(\"main\")")
    ));
    assert_eq!(run.logs, ["0 main"]);
    let [warning] = run.warnings.try_into().unwrap();
    warning
}

#[test]
fn each_kind_of_fault_is_reported_once_with_its_line() {
    for (body, expected) in [
        ("local integer i = 1 / 0", "t.j:5: division by zero"),
        ("local real r = 1. / 0", "t.j:5: division by zero"),
        ("local integer i = unset", "t.j:5: `unset` is read before it is set"),
        ("local unit u\ncall KillUnit(u)", "t.j:6: `u` is read before it is set"),
        ("loop\nendloop", "t.j:5: the operation limit (3000000 without a sleep) is reached"),
        ("call Bad()", "t.j:5: calls are nested more than 4096 deep"),
        (
            "call ExecuteFunc(\"Bad\")\ncall ExecuteFunc(\"Bad\")",
            "t.j:5: triggers are nested more than 64 deep",
        ),
        ("call ExecuteFunc(\"Nowhere\")", "t.j:5: no function `Nowhere` takes nothing"),
        (
            "local string s = \"x\"\nloop\nset s = s + s\nendloop",
            "t.j:7: a string would be longer than 16384",
        ),
    ] {
        let warning = fault(body);
        assert!(warning.contains(expected), "{body}: {warning}");
    }
}

#[test]
fn a_trace_names_each_call() {
    let inner = "function Inner takes integer n returns integer\nreturn 1 / n\nendfunction\n";
    assert_eq!(
        Run::new(&format!("{inner}{}", main_of("call Inner(1)\ncall Inner(0)"))).warnings,
        ["t.j:2: division by zero, so the thread ends; in `Inner`, called by `main` at t.j:6"]
    );
}

#[test]
fn a_timers_function_cannot_sleep() {
    let nap = "function Nap takes nothing returns nothing\ncall PolledWait(1)\ncall BJDebugMsg(\"woke\")\nendfunction\n";
    let run = Run::new(&format!(
        "{nap}{}",
        main_of("call TimerStart(CreateTimer(), 0, false, function Nap)")
    ))
    .until(2000);
    assert_eq!(run.logs, [""; 0]);
    assert!(run.warnings[0].contains("cannot sleep") && run.warnings[0].contains("`Nap` at t.j:2"));
}

#[test]
fn endless_threads_that_start_endless_threads_come_to_an_end() {
    let spin = "function Spin takes nothing returns nothing\nloop\nendloop\nendfunction\n";
    let run = Run::new(&format!("{spin}{}", main_of("loop\ncall ExecuteFunc(\"Spin\")\nendloop")))
        .until(100);
    assert!(
        run.warnings.last().unwrap().contains("the operation limit for all threads"),
        "{:?}",
        run.warnings
    );
}
