//! Events come at the game's moments: those of damage, variables, regions, removal, skills and chat.

use hotcast_model::{Action, Aim, Command};

use crate::{MAP, Run, assert_logs, assert_logs_on, assert_true, main_of, script};

const UNITS: &str = "local unit a = HotcastUnit(\"a\")\nlocal unit b = HotcastUnit(\"b\")";
const TRIGGER: &str = "local trigger t = CreateTrigger()";

/// A function of these statements that takes and returns nothing.
fn action(name: &str, body: &str) -> String {
    format!("function {name} takes nothing returns nothing\n{body}\nendfunction\n")
}

fn hit(amount: &str) -> String {
    format!(
        "call UnitDamageTarget(a, b, {amount}, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_FIRE, WEAPON_TYPE_AXE_MEDIUM_CHOP)"
    )
}

#[test]
fn both_damage_events_come_before_life_is_lost_even_for_nothing() {
    let note = action(
        "Note",
        "call BJDebugMsg(I2S(GetHandleId(GetTriggerEventId())) + \" \" + R2S(GetEventDamage()) + \" \" + R2S(GetWidgetLife(GetTriggerUnit())))",
    );
    let body = format!(
        "{UNITS}\n{TRIGGER}
        call TriggerRegisterUnitEvent(t, b, EVENT_UNIT_DAMAGING)
        call TriggerRegisterUnitEvent(t, b, EVENT_UNIT_DAMAGED)
        call TriggerAddAction(t, function Note)
        {}\n{}\n{}
        call BJDebugMsg(R2S(GetWidgetLife(b)))",
        hit("100"),
        hit("0"),
        hit("-30")
    );
    let expected = [
        "0 314 100.000 1000.000",
        "0 52 100.000 1000.000",
        "0 314 0.000 900.000",
        "0 52 0.000 900.000",
        "0 314 -30.000 900.000",
        "0 52 -30.000 900.000",
        "0 930.000",
    ];
    assert_logs(&(note + &main_of(&body)), 50, &expected);
}

#[test]
fn a_trigger_changes_a_hits_types_before_armour_and_its_amount_at_either_time() {
    let functions = action(
        "Before",
        "if BlzGetEventDamageType() == DAMAGE_TYPE_FIRE and BlzGetEventAttackType() == ATTACK_TYPE_CHAOS then
            call BlzSetEventDamageType(DAMAGE_TYPE_NORMAL)
        endif",
    ) + &action(
        "After",
        "if BlzGetEventWeaponType() == WEAPON_TYPE_AXE_MEDIUM_CHOP and not BlzSetEventDamageType(DAMAGE_TYPE_COLD) then
            call BlzSetEventDamage(-GetEventDamage())
        endif",
    );
    // 50 armour lets 1 / (1 + 0.06 x 50) of physical damage through.
    let claims = format!(
        "call BlzSetUnitArmor(b, 50)
        {0}
        GetWidgetLife(b) == 600
        call TriggerRegisterPlayerUnitEvent(t, Player(1), EVENT_PLAYER_UNIT_DAMAGING, null)
        call TriggerAddAction(t, function Before)
        {0}
        GetWidgetLife(b) == 500
        set t = CreateTrigger()
        call TriggerRegisterUnitEvent(t, b, EVENT_UNIT_DAMAGED)
        call TriggerAddAction(t, function After)
        {0}
        GetWidgetLife(b) == 600",
        hit("400")
    );
    assert_true(&functions, &format!("{UNITS}\n{TRIGGER}"), &claims);
}

#[test]
fn a_limit_on_life_fires_inside_the_hit_that_meets_it() {
    let restore = action("Restore", "call SetWidgetLife(GetTriggerUnit(), 950)");
    let claims = format!(
        "call TriggerRegisterUnitStateEvent(t, b, UNIT_STATE_LIFE, LESS_THAN, 900)
        call TriggerAddAction(t, function Restore)
        {0}
        GetWidgetLife(b) == 940
        {0}
        GetWidgetLife(b) == 950
        call SetWidgetLife(b, 5)
        GetWidgetLife(b) == 950",
        hit("60")
    );
    assert_true(&restore, &format!("{UNITS}\n{TRIGGER}"), &claims);
}

#[test]
fn damage_at_a_point_comes_after_its_delay_and_spares_nobody() {
    let body = format!(
        "{UNITS}
        call UnitDamagePoint(a, 0.2, 300, 250, 0, 40, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
        call TriggerSleepAction(0.15)
        call BJDebugMsg(R2S(GetWidgetLife(a) + GetWidgetLife(b)))
        call TriggerSleepAction(0.1)
        call BJDebugMsg(R2S(GetWidgetLife(a) + GetWidgetLife(b)))"
    );
    assert_logs(&main_of(&body), 400, &["150 2000.000", "250 1920.000"]);
}

#[test]
fn a_variable_event_fires_inside_the_set_that_meets_its_limit() {
    let declarations = "globals\nreal signal = 0\ninteger heard = 0\nendglobals\n".to_owned()
        + &action("Count", "set heard = heard + 1");
    let claims = r#"
        call TriggerRegisterVariableEvent(t, "signal", EQUAL, 1)
        call TriggerAddAction(t, function Count)
        set signal = 1
        heard == 1
        set signal = 1
        set signal = 2
        heard == 1
        set signal = 1
        heard == 2
        call DestroyTrigger(t)
        set signal = 0
        set signal = 1
        heard == 2 and TriggerRegisterVariableEvent(CreateTrigger(), "nothing", EQUAL, 1) == null"#;
    assert_true(&declarations, TRIGGER, claims);
}

#[test]
fn a_variable_event_that_fires_itself_ends_at_the_limit() {
    let text = "globals\nreal signal = 0\nendglobals\n".to_owned()
        + &action("Again", "set signal = 0\nset signal = 1\nset signal = 0\nset signal = 1")
        + &main_of(&format!(
            "{TRIGGER}
            call TriggerRegisterVariableEvent(t, \"signal\", EQUAL, 1)
            call TriggerAddAction(t, function Again)
            set signal = 1
            call BJDebugMsg(\"on\")"
        ));
    let run = Run::new(&text);
    assert_eq!((run.logs, run.warnings.len()), (vec!["0 on".to_owned()], 1));
    assert!(run.warnings[0].contains("triggers are nested more than 64 deep"));
}

#[test]
fn a_regions_filter_runs_at_once_and_its_trigger_afterwards() {
    let functions = "function Sees takes nothing returns boolean
            call BJDebugMsg(\"filter \" + GetUnitName(GetFilterUnit()))
            return true
        endfunction\n"
        .to_owned()
        + &action("Enters", "call BJDebugMsg(\"enters \" + GetUnitName(GetEnteringUnit()))");
    let body = format!(
        "{UNITS}\n{TRIGGER}
        local region r = CreateRegion()
        call BlzSetUnitName(a, \"a\")
        call TriggerRegisterEnterRegion(t, r, Filter(function Sees))
        call TriggerAddAction(t, function Enters)
        // `b` is there already, and does not enter.
        call RegionAddRect(r, Rect(400, -400, 900, 400))
        call RemoveUnit(CreateUnit(Player(0), 'h000', 700, 200, 0))
        call BJDebugMsg(\"made\")
        call ShowUnit(a, false)
        call SetUnitX(a, 800)
        call BJDebugMsg(\"moved\")"
    );
    let expected = ["0 filter Straw Man", "0 made", "0 filter a", "0 moved", "0 enters a"];
    assert_logs(&(functions + &main_of(&body)), 200, &expected);
}

#[test]
fn a_unit_with_defend_lowers_its_shield_at_death_and_has_lost_it_when_it_leaves() {
    let map =
        format!("{MAP}\nability.A000 = {{ code = 'Xdef', Unorder = 'undefend', inert = true }}");
    let note = action(
        "Note",
        "call BJDebugMsg(OrderId2String(GetIssuedOrderId()) + I2S(GetUnitUserData(GetTriggerUnit())) + I2S(GetUnitAbilityLevel(GetTriggerUnit(), 'A000')))",
    );
    let body = format!(
        "{UNITS}\n{TRIGGER}
        call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_ISSUED_ORDER)
        call TriggerAddAction(t, function Note)
        call UnitAddAbility(a, 'A000')
        call SetUnitUserData(a, 7)
        call KillUnit(b)
        call KillUnit(a)
        call UnitSuspendDecay(a, true)
        call TriggerSleepAction(0.5)
        call RemoveUnit(a)"
    );
    assert_logs_on(&map, &(note + &main_of(&body)), 700, &["0 undefend71", "500 undefend70"]);
}

#[test]
fn an_order_is_told_by_the_name_that_it_was_given() {
    let note = action(
        "Note",
        "call BJDebugMsg(OrderId2String(GetIssuedOrderId()) + \" \" + R2S(GetOrderPointX()))",
    );
    let body = format!(
        "{UNITS}\n{TRIGGER}
        call TriggerRegisterUnitEvent(t, a, EVENT_UNIT_ISSUED_ORDER)
        call TriggerRegisterUnitEvent(t, a, EVENT_UNIT_ISSUED_POINT_ORDER)
        call TriggerRegisterUnitEvent(t, a, EVENT_UNIT_ISSUED_TARGET_ORDER)
        call TriggerAddAction(t, function Note)
        call SetUnitPosition(a, 0, 100)
        call SetUnitMoveSpeed(a, 200)
        call IssuePointOrder(a, \"smart\", 300, 0)
        call IssueTargetOrder(a, \"move\", b)"
    );
    assert_logs(
        &(note + &main_of(&body)),
        50,
        &["0 stop 0.000", "0 smart 300.000", "0 move 0.000"],
    );
}

#[test]
fn chat_matches_whole_lines_or_parts_whatever_their_case_and_esc_comes() {
    let functions = action(
        "Said",
        "call BJDebugMsg(GetEventPlayerChatStringMatched() + \"/\" + GetEventPlayerChatString())",
    ) + &action(
        "Pressed",
        "call BJDebugMsg(\"esc \" + I2S(GetPlayerId(GetTriggerPlayer())))",
    );
    let body = format!(
        "{TRIGGER}
        call TriggerRegisterPlayerChatEvent(t, Player(0), \"-reset\", true)
        call TriggerRegisterPlayerChatEvent(t, Player(0), \"-level\", false)
        call TriggerAddAction(t, function Said)
        set t = CreateTrigger()
        call TriggerRegisterPlayerEvent(t, Player(1), EVENT_PLAYER_END_CINEMATIC)
        call TriggerAddAction(t, function Pressed)"
    );
    let mut run = Run::on(MAP, script(&(functions + &main_of(&body)))).until_with_saves(200);
    let [first, second] = [0, 1].map(|number| ability_api::Player::new(number).unwrap());
    let actions = [
        Action::Chat(first, "-Reset".into()),
        Action::Chat(first, "-reset all".into()),
        Action::Chat(first, "now -LEVEL 5".into()),
        Action::Chat(second, "-level 5".into()),
        Action::Escape(first),
        Action::Escape(second),
    ];
    run.sim.tick(&actions.map(|action| Command {
        units: vec![],
        action,
        aim: Aim::None,
        queued: false,
    }));
    assert_eq!(run.until(300).logs, ["200 -reset/-Reset", "200 -level/now -LEVEL 5", "200 esc 1"]);
}

#[test]
fn a_condition_of_another_type_holds_unless_it_is_zero_or_null() {
    let functions = "function Two takes nothing returns integer\nreturn 2\nendfunction
        function Zero takes nothing returns real\nreturn 0.\nendfunction
        function Empty takes nothing returns string\nreturn \"\"\nendfunction";
    let claims = "
        call TriggerAddCondition(t, Condition(function Two))
        call TriggerAddCondition(t, Condition(function Empty))
        TriggerEvaluate(t)
        call TriggerAddCondition(t, Condition(function Zero))
        not TriggerEvaluate(t)";
    assert_true(functions, TRIGGER, claims);
}
