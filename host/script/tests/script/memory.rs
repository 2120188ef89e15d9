//! Handles that nothing refers to.

use hotcast_sim::Encoding;

use crate::{Run, assert_logs, main_of};

#[test]
fn a_lost_effect_is_reported_with_the_line_that_made_it_and_goes_on_showing() {
    let run = Run::new(&main_of(
        r#"local effect e = AddSpecialEffect("first.mdl", 0, 0)
        set e = AddSpecialEffect("second.mdl", 0, 0)
        call DestroyEffect(e)
        call AddSpecialEffectLocBJ(Location(0, 0), "third.mdl")
        set bj_lastCreatedEffect = null"#,
    ))
    .until(2000);
    let [first, third] = run.warnings.try_into().unwrap();
    assert!(
        first.starts_with("t.j:2: the last handle of the effect `first.mdl` made here was lost"),
        "{first}"
    );
    assert!(third.starts_with("t.j:5: the last handle of the effect `third.mdl`"), "{third}");
    assert_eq!(run.sim.report(None).effects.len(), 2);
}

#[test]
fn an_effect_goes_with_its_unit_and_is_not_lost() {
    let body = r#"local effect held = AddSpecialEffectTarget("held.mdl", HotcastUnit("a"), "")
        call AddSpecialEffectTarget("dropped.mdl", HotcastUnit("a"), "")
        call TriggerSleepAction(0.5)
        call RemoveUnit(HotcastUnit("a"))"#;
    let run = Run::new(&main_of(body)).until(500);
    assert_eq!(run.sim.report(None).effects.len(), 2);

    let run = run.until(2000);
    let [warning] = run.warnings.try_into().unwrap();
    assert!(warning.contains("`dropped.mdl`"), "{warning}");
    // The program names each once, and nothing else does.
    let save = run.sim.snapshot(Encoding::Durable);
    for name in [&b"held.mdl"[..], b"dropped.mdl"] {
        assert_eq!(save.windows(name.len()).filter(|bytes| *bytes == name).count(), 1);
    }
}

#[test]
fn an_effect_is_not_lost_while_anything_holds_it() {
    let text = r#"globals
        effect one
        effect array many
        hashtable table = InitHashtable()
        integer id
        endglobals
        function main takes nothing returns nothing
            local effect own = AddSpecialEffect("a", 0, 0)
            local effect array more
            set more[3] = AddSpecialEffect("b", 0, 0)
            set one = AddSpecialEffect("c", 0, 0)
            set many[9] = AddSpecialEffect("d", 0, 0)
            set id = GetHandleId(AddSpecialEffect("e", 0, 0))
            call SaveEffectHandle(table, 1, 2, AddSpecialEffect("f", 0, 0))
            call TriggerSleepAction(1)
        endfunction"#;
    let run = Run::new(text).until(1000);
    assert_eq!(run.warnings, [""; 0]);
    let lines =
        Vec::from_iter(run.until(1500).warnings.iter().map(|warning| warning[..6].to_owned()));
    assert_eq!(lines, ["t.j:8:", "t.j:10"]);
}

#[test]
fn a_script_that_leaks_does_not_grow() {
    let leak = "function Leak takes nothing returns nothing
        local trigger t = CreateTrigger()
        call GetUnitsInRangeOfLocAll(999, Location(0, 0))
        call TriggerRegisterTimerEventPeriodic(t, 0.1)
        call TriggerRegisterEnterRectSimple(t, Rect(0, 0, 9, 9))
        call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_DEATH)
        call DestroyTrigger(t)
        endfunction\n";
    let run = Run::new(&format!(
        "{leak}{}",
        main_of("call TimerStart(CreateTimer(), 0.01, true, function Leak)")
    ))
    .until(3000);
    let early = run.sim.snapshot(Encoding::Compact).len();
    let late = run.until(30_000).sim.snapshot(Encoding::Compact).len();
    // 2,700 more leaks would take more than 100 bytes each.
    assert!(late < early + 10_000, "{early} bytes became {late}");
}

#[test]
fn an_id_is_used_again_only_when_its_object_is_destroyed_and_unheld() {
    let body = r#"local location held = Location(1, 1)
        local integer freed = GetHandleId(held) + 1 - 0x100000
        call RemoveLocation(Location(2, 2))
        call Location(3, 3)
        call RemoveLocation(held)
        call TriggerSleepAction(0.5)
        call BJDebugMsg(I2S(GetHandleId(Location(4, 4)) - 0x100000 - freed))
        call BJDebugMsg(I2S(GetHandleId(Location(5, 5)) - 0x100000 - freed))
        call BJDebugMsg(R2S(GetLocationX(held)))"#;
    assert_logs(&main_of(body), 550, &["500 0", "500 2", "500 0.000"]);
}
