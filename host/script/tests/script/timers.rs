//! Timers that are paused, resumed and destroyed. The game's habits are those in lep/jassdoc's notes.

use crate::{assert_logs, main_of};

/// A script whose timer `t` can call `Ring`, which logs what is left of it.
fn with_timer(body: &str) -> String {
    let ring = r#"function Ring takes nothing returns nothing
        call BJDebugMsg("ring " + R2S(TimerGetRemaining(GetExpiredTimer())))
        endfunction"#;
    format!("{ring}\n{}", main_of(&format!("local timer t = CreateTimer()\n{body}")))
}

#[test]
fn a_resumed_timer_runs_for_what_was_left_then_for_its_timeout_and_stops() {
    for periodic in [true, false] {
        let body = format!(
            r#"call TimerStart(t, 1, {periodic}, function Ring)
            call TriggerSleepAction(0.25)
            call PauseTimer(t)
            call TriggerSleepAction(1)
            call BJDebugMsg(R2S(TimerGetRemaining(t)) + " " + R2S(TimerGetElapsed(t)))
            call ResumeTimer(t)
            call TriggerSleepAction(0.1)
            call BJDebugMsg(R2S(TimerGetRemaining(t)) + " " + R2S(TimerGetElapsed(t)))"#
        );
        let logs = ["1250 0.750 0.250", "1350 0.650 0.100", "2000 ring 1.000", "3000 ring 0.750"];
        assert_logs(&with_timer(&body), 4500, &logs);
    }
}

#[test]
fn resuming_a_running_timer_or_a_new_one_does_nothing() {
    let body = "local trigger told = CreateTrigger()
        local timer idle = CreateTimer()
        call TriggerRegisterTimerExpireEvent(told, idle)
        call TriggerAddAction(told, function Ring)
        call ResumeTimer(idle)
        call TimerStart(t, 0.5, false, function Ring)
        call TriggerSleepAction(0.25)
        call ResumeTimer(t)";
    assert_logs(&with_timer(body), 1500, &["500 ring 0.000"]);
}

#[test]
fn an_expired_timer_can_be_resumed() {
    let body = "call TimerStart(t, 0.5, false, function Ring)
        call TriggerSleepAction(0.75)
        call ResumeTimer(t)";
    // With nothing left it runs for the shortest period, which ends just after the tick at 750.
    assert_logs(&with_timer(body), 2500, &["500 ring 0.000", "800 ring 0.500", "1300 ring 0.000"]);
}

#[test]
fn an_expired_timer_gives_what_was_left_at_its_last_pause() {
    // Old maps attach a number to a timer in this way.
    let body = "call TimerStart(t, 42, false, null)
        call PauseTimer(t)
        call TimerStart(t, 0.1, false, function Ring)";
    assert_logs(&with_timer(body), 500, &["100 ring 42.000"]);
}

#[test]
fn a_destroyed_timer_is_silent() {
    let body = "call TimerStart(t, 0.1, true, function Ring)
        call TriggerSleepAction(0.15)
        call DestroyTimer(t)";
    assert_logs(&with_timer(body), 500, &["100 ring 0.100"]);
}
