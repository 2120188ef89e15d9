//! Timers, sleeps, triggers and their events.

use crate::{MAP, Run, assert_logs, assert_logs_on, main_of};

fn function(name: &str, body: &str) -> String {
    format!("function {name} takes nothing returns nothing\n{body}\nendfunction\n")
}

/// A script whose trigger `t` logs `said` when the events of `body` come. `a` and `b` are the map's units.
fn logging(said: &str, body: &str) -> String {
    let locals = r#"local trigger t = CreateTrigger()
        local unit a = HotcastUnit("a")
        local unit b = HotcastUnit("b")
        call SetUnitUserData(a, 1)
        call SetUnitUserData(b, 2)
        call TriggerAddAction(t, function Say)"#;
    let who =
        "function Who takes unit u returns string\nreturn I2S(GetUnitUserData(u))\nendfunction\n";
    format!(
        "{who}{}{}",
        function("Say", &format!("call BJDebugMsg({said})")),
        main_of(&format!("{locals}\n{body}"))
    )
}

#[test]
fn a_periodic_timer_does_not_drift() {
    let count = function("Count", "set bj_forLoopAIndex = bj_forLoopAIndex + 1");
    let main = "call TimerStart(CreateTimer(), 0.03125, true, function Count)
        call TriggerSleepAction(3.01)
        call BJDebugMsg(I2S(bj_forLoopAIndex))";
    assert_logs(&(count + &main_of(main)), 3100, &["3050 96"]);
}

#[test]
fn a_timer_that_restarts_itself_at_once_lets_the_tick_end() {
    let again = "set bj_forLoopAIndex = bj_forLoopAIndex + 1\ncall TimerStart(GetExpiredTimer(), 0, false, function Again)";
    let main = "call TimerStart(CreateTimer(), 0, false, function Again)\ncall TriggerSleepAction(0.0505)\ncall BJDebugMsg(I2S(bj_forLoopAIndex))";
    assert_logs(&(function("Again", again) + &main_of(main)), 150, &["100 505"]);
}

#[test]
fn actions_run_in_order_across_sleeps_and_conditions_gate_them() {
    let text = "function IsEven takes nothing returns boolean
        return GetTriggerEvalCount(GetTriggeringTrigger()) % 2 == 0
        endfunction\n"
        .to_owned()
        + &function("First", "call BJDebugMsg(\"first\")\ncall TriggerSleepAction(0.1)")
        + &function(
            "Second",
            "call BJDebugMsg(\"second\")\ncall DisableTrigger(GetTriggeringTrigger())",
        )
        + &main_of(
            "local trigger t = CreateTrigger()
            call TriggerAddCondition(t, Not(Not(Condition(function IsEven))))
            call TriggerAddAction(t, function First)
            call TriggerRemoveAction(t, TriggerAddAction(t, function First))
            call TriggerAddAction(t, function Second)
            call TriggerRegisterTimerEvent(t, 0.2, true)",
        );
    assert_logs(&text, 1000, &["400 first", "500 second"]);
}

#[test]
fn damage_and_death_are_heard_inside_the_native_that_causes_them() {
    let said = r#"I2S(GetHandleId(GetTriggerEventId())) + " " + Who(GetTriggerUnit()) + Who(GetEventDamageSource()) + Who(GetKillingUnit()) + " " + R2S(GetEventDamage())"#;
    let body = r#"call TriggerRegisterUnitEvent(t, b, EVENT_UNIT_DAMAGED)
        call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_DEATH)
        call TriggerRegisterDeathEvent(t, b)
        call UnitDamageTargetBJ(a, b, 1500, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL)
        call BJDebugMsg("after")"#;
    assert_logs(
        &logging(said, body),
        100,
        &["0 52 210 1500.000", "0 20 201 0.000", "0 89 201 0.000", "0 after"],
    );
}

#[test]
fn a_trigger_that_fires_itself_is_stopped() {
    let hurt = "call UnitDamageTargetBJ(GetTriggerUnit(), GetTriggerUnit(), 1, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL)\n";
    let body = "call TriggerAddAction(t, function Hurt)\ncall TriggerRegisterUnitEvent(t, b, EVENT_UNIT_DAMAGED)
        call UnitDamageTargetBJ(a, b, 1, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL)\ncall BJDebugMsg(R2S(GetWidgetLife(b)))";
    let run = Run::new(&(function("Hurt", &hurt.repeat(2)) + &logging("\"\"", body)));
    // `main` and 32 triggers inside it each deal 1.
    assert_eq!(run.logs.last().unwrap(), "0 967.000");
    assert!(run.warnings[0].contains("events and their triggers are nested more than 32 deep"));
}

#[test]
fn triggers_that_run_after_an_event_nest_64_deep() {
    let kill = "call KillUnit(CreateUnit(Player(0), 'h000', 0, 0, 0))\n";
    let body = format!(
        "call TriggerAddAction(t, function Kill)
        call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_DEATH, null)\n{kill}"
    );
    let run = Run::new(&(function("Kill", &kill.repeat(2)) + &logging("\"\"", &body)));
    // `main` and 63 triggers inside it each kill one.
    assert_eq!(run.sim.tally().deaths, 64);
    assert!(run.warnings[0].contains("triggers are nested more than 64 deep"));
}

#[test]
fn orders_are_heard_with_their_ids_and_targets() {
    let said = r#"I2S(GetIssuedOrderId()) + " " + OrderId2String(GetIssuedOrderId()) + " " + R2S(GetOrderPointX()) + " " + Who(GetOrderTargetUnit())"#;
    let body = r#"call TriggerRegisterUnitEvent(t, a, EVENT_UNIT_ISSUED_ORDER)
        call TriggerRegisterUnitEvent(t, a, EVENT_UNIT_ISSUED_POINT_ORDER)
        call TriggerRegisterUnitEvent(t, a, EVENT_UNIT_ISSUED_TARGET_ORDER)
        call IssueTargetOrder(a, "move", b)
        call IssueImmediateOrder(a, "nonsense")
        call IssueImmediateOrderById(a, 851993)"#;
    let map =
        format!("order = [{{ time = 0.1, unit = 'a', order = 'move', point = [70, 0] }}]{MAP}");
    let expected =
        ["0 851986 move 0.000 2", "0 851993 holdposition 0.000 0", "100 851986 move 70.000 0"];
    assert_logs_on(&map, &logging(said, body), 200, &expected);
}

#[test]
fn a_region_tells_of_those_who_cross_its_edge() {
    let body = "call RegionAddRect(r, Rect(-100, -100, 300, 100))
        call RegionClearRect(r, Rect(100, -100, 300, 100))
        call TriggerRegisterEnterRegion(t, r, null)
        call TriggerRegisterLeaveRegion(t, r, null)
        call ShowUnit(a, false)
        call TriggerSleepAction(0.1)
        call ShowUnit(a, true)
        call SetUnitX(b, -60)
        call TriggerSleepAction(0.1)
        call SetUnitX(a, 200)
        call RemoveUnit(b)";
    let text = logging("Who(GetEnteringUnit()) + Who(GetLeavingUnit())", body);
    let text = format!("globals\nregion r = CreateRegion()\nendglobals\n{text}");
    assert_logs(&text, 400, &["100 20", "200 01"]);
}

#[test]
fn a_limit_and_a_range_fire_when_they_come_to_be_met() {
    let body = "call TriggerRegisterUnitLifeEvent(t, a, LESS_THAN, 500)
        call TriggerRegisterUnitInRangeSimple(t, 200, a)
        call TriggerRegisterUnitEvent(t, b, EVENT_UNIT_CHANGE_OWNER)
        call TriggerSleepAction(0.1)
        call SetWidgetLife(a, 400)
        call TriggerSleepAction(0.1)
        call SetUnitX(b, 190)
        call TriggerSleepAction(0.1)
        call SetUnitOwner(b, Player(3), true)";
    let said = "Who(GetTriggerUnit()) + I2S(GetPlayerId(GetChangingUnitPrevOwner()))";
    assert_logs(&logging(said, body), 500, &["100 10", "200 20", "300 21"]);
}
