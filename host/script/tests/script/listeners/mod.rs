//! Packs, the script and the trace hear the same events.

mod pack;

use hotcast_model::{ChangeStage, EventKind, HitChange, HitStages, TraceValue};

use crate::{Run, main_of, script};

/// With `DefenseArmor` at 0.1, an armour of 10 halves physical damage.
const ROWS: &str = r#"
settings.DefenseArmor = 0.1
[ability]
Xhit = { code = "Xhit", DataA = 100, Rng = 9999 }
Xall = { code = "Xall" }
Xear = { code = "Xear" }
Xnor = { code = "Xnor" }
Xlat = { code = "Xlat" }
Xtho = { code = "Xtho" }
Xvig = { code = "Xvig" }
Xwit = { code = "Xwit" }
"#;
const STRIKE: &str = r#"call IssueTargetOrder(HotcastUnit("a"), "Xhit", HotcastUnit("b"))"#;

/// Runs a tick in which `a` and `b` have these keys, and each trigger is an event of `b`'s with its actions.
fn run([a, b]: [&str; 2], triggers: &[(&str, &str)], main: &str) -> Run {
    let map = format!(
        "unit = [{{ name = 'a', {a} }}, {{ name = 'b', player = 1, at = [200, 0], {b} }}]{ROWS}"
    );
    let (mut functions, mut body) = (String::new(), "local trigger t\n".to_owned());
    for (number, (event, actions)) in triggers.iter().enumerate() {
        functions +=
            &format!("function On{number} takes nothing returns nothing\n{actions}\nendfunction\n");
        body += &format!(
            "set t = CreateTrigger()
            call TriggerRegisterUnitEvent(t, HotcastUnit(\"b\"), EVENT_UNIT_{event})
            call TriggerAddAction(t, function On{number})\n"
        );
    }
    let text = functions + &main_of(&(body + main));
    let mut run = Run::with_packs(&map, script(&text), vec![pack::pack()]).until(50);
    assert_eq!(run.sim.take_fault(), None);
    run.logs.iter_mut().for_each(|line| *line = line.split_off("0 ".len()));
    run
}

fn life(run: &Run, name: &str) -> f32 {
    run.sim.report(None).units.into_iter().find(|unit| unit.0 == name).unwrap().1.life
}

fn say_damage(label: &str) -> String {
    format!("call BJDebugMsg(\"{label} \" + I2S(R2I(GetEventDamage())))")
}

#[test]
fn a_hit_goes_through_the_same_stages_whoever_deals_it() {
    let target = "life = 50, armor = 10, abilities = { Xall = 1 }";
    let triggers = [("DAMAGING", &*say_damage("DAMAGING")), ("DAMAGED", &*say_damage("DAMAGED"))];
    let by_script = r#"call UnitDamageTarget(HotcastUnit("a"), HotcastUnit("b"), 100, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)"#;
    for (weapon, main, by) in [
        ("", STRIKE, format!("{:?}", ability_api::Cause::Ability(ability_api::rawcode!("Xhit")))),
        ("", by_script, "Script".into()),
        (", attack = { damage = 100, range = 500 }", "", "Attack".into()),
    ] {
        let mut run = run(
            [&format!("abilities = {{ Xall = 1, Xhit = 1 }}{weapon}"), target],
            &triggers,
            main,
        );
        run.logs.retain(|line| line != "cast took 49");
        let heard = format!(
            "miss 100, evade {by}, deal 100, defend 200, DAMAGING 160, absorb 80, DAMAGED 70, dying 70, dealt 49, damaged 49"
        );
        assert_eq!((run.logs.join(", "), life(&run, "b")), (heard, 1.0));
        let stages = run.lines.iter().find_map(|line| match line {
            EventKind::Damage { stages, .. } => Some(*stages),
            _ => None,
        });
        let kept = HitStages {
            base: 100.0,
            source: 200.0,
            target: 160.0,
            armor: 80.0,
            absorb: 70.0,
            dying: 49.0,
        };
        assert_eq!(stages, Some(kept));
    }
}

#[test]
fn listeners_go_by_priority_with_the_script_before_the_late_ones() {
    let units = ["abilities = { Xhit = 1 }", "abilities = { Xlat = 1, Xnor = 1, Xear = 1 }"];
    let run = run(units, &[("DAMAGED", "call BJDebugMsg(\"script\")")], STRIKE);
    assert_eq!(run.logs, ["early", "normal", "script", "late", "cast took 100"]);
}

#[test]
fn a_hit_that_takes_no_life_is_traced_with_its_stages() {
    let run = run(
        ["abilities = { Xhit = 1 }", "armor = 10"],
        &[("DAMAGED", "call BlzSetEventDamage(0)")],
        STRIKE,
    );
    let stages = HitStages {
        base: 100.0,
        source: 100.0,
        target: 100.0,
        armor: 50.0,
        ..HitStages::default()
    };
    let change = |stage, unit: Option<&str>, by: &str, [from, to]: [f32; 2]| HitChange {
        stage,
        unit: unit.map(String::from),
        by: by.into(),
        from,
        to,
    };
    let line = EventKind::Harmless {
        source: Some("a".into()),
        target: "b".into(),
        by: "Xhit".into(),
        stages,
        changes: vec![
            change(ChangeStage::Armor, Some("b"), "armor", [100.0, 50.0]),
            change(ChangeStage::Absorb, None, "script", [50.0, 0.0]),
        ],
    };
    assert!(run.lines.contains(&line), "{:?}", run.lines);
    assert_eq!(run.logs, ["cast took 0"]);
}

#[test]
fn two_reflectors_do_not_feed_each_other() {
    let run = run(["abilities = { Xhit = 1, Xtho = 1 }", "abilities = { Xtho = 1 }"], &[], STRIKE);
    assert_eq!([life(&run, "a"), life(&run, "b")], [950.0, 900.0]);
}

/// Damage systems keep a unit alive through a hit in this way.
#[test]
fn an_action_inside_a_packs_call_is_complete_when_it_returns() {
    let actions = "call UnitAddAbility(GetTriggerUnit(), 'Xvig')
        call BJDebugMsg(I2S(BlzGetUnitMaxHP(GetTriggerUnit())))";
    let run = run(["abilities = { Xhit = 1 }", "life = 100"], &[("DAMAGED", actions)], STRIKE);
    assert_eq!(run.logs, ["2000", "cast took 100"]);
    assert_eq!(life(&run, "b"), 100.0);
}

#[test]
fn a_trigger_can_take_away_the_unit_and_the_ability_that_it_interrupts() {
    let actions = "call UnitRemoveAbility(GetTriggerUnit(), 'Xlat')
        call RemoveUnit(GetEventDamageSource())
        call RemoveUnit(GetTriggerUnit())";
    let units = ["abilities = { Xhit = 1 }", "abilities = { Xlat = 1 }"];
    assert_eq!(run(units, &[("DAMAGED", actions)], STRIKE).logs, ["cast took 0"]);
}

/// Twice in each, so that only unwinding can end it. The pack is in every round, and is not at fault.
#[test]
fn a_trigger_that_sets_itself_off_through_a_pack_ends_with_a_warning_for_the_script() {
    let actions = format!("{STRIKE}\n{STRIKE}");
    let units = ["abilities = { Xhit = 1 }", "life = 1e6, abilities = { Xnor = 1 }"];
    let run = run(units, &[("DAMAGED", &actions)], STRIKE);
    let [warning] = &run.warnings[..] else { panic!("{:?}", run.warnings) };
    assert!(
        warning.starts_with("t.j:2: events and their triggers are nested more than 32 deep"),
        "{warning}"
    );
}

#[test]
fn all_three_hear_a_change_of_owner() {
    let actions =
        "call BJDebugMsg(\"script: from \" + I2S(GetPlayerId(GetChangingUnitPrevOwner())))";
    let main = "call SetUnitOwner(HotcastUnit(\"b\"), Player(3), true)";
    let run = run(["life = 1", "abilities = { Xwit = 1 }"], &[("CHANGE_OWNER", actions)], main);
    assert_eq!(run.logs, ["pack: from 1 to 3", "script: from 1"]);
    let values = [TraceValue::Text("b".into()), TraceValue::Number(1.0), TraceValue::Number(3.0)];
    let fields = ["unit", "from", "to"].map(String::from).into_iter().zip(values).collect();
    assert_eq!(run.lines.last(), Some(&EventKind::Fields { event: "owner".into(), fields }));
}

#[test]
fn a_pack_and_the_script_hear_an_order() {
    let actions =
        "call BJDebugMsg(\"script: \" + OrderId2String(GetUnitCurrentOrder(GetOrderedUnit())))";
    let main = "call IssueImmediateOrder(HotcastUnit(\"b\"), \"holdposition\")";
    let run = run(["life = 1", "abilities = { Xwit = 1 }"], &[("ISSUED_ORDER", actions)], main);
    assert_eq!(run.logs, ["pack: holdposition None", "script: holdposition"]);
}

#[test]
fn all_three_hear_a_revival() {
    let actions = "call BJDebugMsg(\"script: \" + I2S(R2I(GetUnitX(GetRevivingUnit()))))";
    let main =
        "call KillUnit(HotcastUnit(\"b\"))\ncall ReviveHero(HotcastUnit(\"b\"), 640, 0, false)";
    let hero = "traits = ['hero'], abilities = { Xwit = 1 }";
    let run = run(["life = 1", hero], &[("HERO_REVIVE_FINISH", actions)], main);
    assert_eq!(run.logs, ["pack: Some(1000.0)", "script: 640"]);
    let fields = vec![("unit".into(), TraceValue::Text("b".into()))];
    assert_eq!(run.lines.last(), Some(&EventKind::Fields { event: "revive".into(), fields }));
}
