//! The rules of casting a skill, on tables of the tests' own.

use hotcast_data::{MapFile, Source, compile};

use crate::observed::Observed;
use crate::support::Range;
use crate::trial::{Trial, time};

const AURA: &str =
    "state s; skill S srvdofunc=66 aura=1 aurastate=s perdelay=10 aurarangecalc=5 @fire";

fn with_skill(tables: &str) -> Trial {
    Trial::new(tables).owner("skills = { S = 3 }")
}

/// Has a running map go on under other tables.
fn retune(range: &mut Range, edited: &Trial) {
    let map = MapFile::parse(&Source::new("map.toml", edited.map())).unwrap();
    range.sim.retune(compile(&[], &[&edited.data()], Some(&map)).unwrap().tables).unwrap();
}

#[test]
fn srvmissile_is_fired_whatever_the_do_function_and_lobbed_if_the_row_says_so() {
    let tables =
        "missile m @slow; missile k @slow; skill S srvdofunc=26 srvmissilea=k srvmissile=m";
    let range = with_skill(tables).cast("S", "point = [96, 0]").run(20);
    assert_eq!([range.live("m"), range.live("k")], [1, 1]);
    let range = with_skill(&format!("{tables} lob=1")).cast("S", "point = [96, 0]").run(20);
    assert_eq!([range.live("m"), range.live("k")], [0, 1]);
}

#[test]
fn mana_grows_with_the_level_and_has_a_floor() {
    let cost = |cells| {
        let trial = with_skill(&format!("missile m; skill S srvmissile=m {cells}"));
        1000.0 - trial.cast("S", "").run(1).unit("me").mana
    };
    assert_eq!(cost("mana=10 lvlmana=3 manashift=7"), 8.0);
    assert_eq!(cost("mana=10 lvlmana=-9 manashift=8 minmana=2"), 2.0);
}

#[test]
fn only_a_skill_with_in_town_is_cast_in_one() {
    let refusals = |cells| {
        let trial = with_skill(&format!("state s; skill S srvdofunc=18 aurastate=s {cells}"));
        trial.zone("town", [0, 0], [9, 9]).cast("S", "").run(1).refusals()
    };
    assert_eq!(refusals(""), ["S: it cannot be cast in a town"]);
    assert_eq!(refusals("InTown=1"), [""; 0]);
}

#[test]
fn a_local_delay_holds_up_only_its_own_skill_and_only_for_a_player() {
    let tables =
        "missile m; skill S srvmissile=m localdelay=10; skill T srvmissile=m localdelay=10";
    let made_by = |traits| {
        let trial =
            Trial::new(tables).owner(&format!("traits = [{traits}]; skills = {{ S = 1, T = 1 }}"));
        let orders = [("S", 0), ("T", 1), ("S", 9), ("S", 10)];
        orders
            .iter()
            .fold(trial, |trial, (skill, frame)| trial.cast(skill, &time(*frame)))
            .run(12)
            .made("m")
    };
    assert_eq!(made_by("'hero'"), [0, 1, 10]);
    assert_eq!(made_by(""), [0, 1, 9, 10]);
}

#[test]
fn a_channel_ends_with_its_casters_mana() {
    let tables = "missile m @slow; skill S srvstfunc=11 srvdofunc=19 srvmissilea=m calc1=5 mana=10 manashift=8 startmana=20";
    let flames = |mana| {
        Trial::new(tables)
            .owner(&format!("mana = {mana}; skills = {{ S = 1 }}"))
            .cast("S", "")
            .run(20)
    };
    assert_eq!(flames(35).made("m"), [2, 4]);
    assert_eq!(flames(15).refusals(), ["S: it needs 20 mana to begin"]);
}

#[test]
fn an_aura_takes_over_from_another_and_is_not_hurried_by_a_second_cast() {
    let tables = format!("{AURA}; state t; skill T srvdofunc=65 aura=1 aurastate=t perdelay=10");
    let trial = Trial::new(&tables).owner("skills = { S = 1, T = 1 }").foe("a", [3, 0], "");
    let range = trial.cast("S", "").cast("S", &time(5)).cast("T", &time(18)).run(50);
    assert_eq!(range.wounded_in("a"), [0, 10]);
    assert_eq!(range.unit("me").statuses, ["t"]);
}

#[test]
fn a_healing_aura_is_paid_for_only_while_it_heals() {
    let tables = "state s; skill S srvdofunc=65 aura=1 aurastate=s auratargetstate=s perdelay=10 aurarangecalc=5 \
        aurastat1=hitpoints aurastatcalc1=2560 mana=3 manashift=8";
    let range = with_skill(tables).friend("f", [3, 0], "life = 980").cast("S", "").run(50);
    assert_eq!([range.unit("f").life, range.unit("me").mana], [1000.0, 1000.0 - 2.0 * 3.0]);
}

#[test]
fn a_passive_stat_of_a_buff_counts_only_while_the_buff_lasts() {
    let tables = "state s; skill S srvdofunc=18 aurastate=s auralencalc=5 passivestat1=item_maxhp_percent passivecalc1=50";
    let trial = with_skill(tables).cast("S", &time(2));
    assert_eq!(
        [1, 4, 9].map(|frames| trial.run(frames).unit("me").max_life),
        [1000.0, 1500.0, 1000.0]
    );
}

#[test]
fn a_lower_level_does_not_replace_a_state_and_resistance_shortens_a_curse() {
    let tables = "state s curse=1; skill S srvdofunc=30 auratargetstate=s aurarangecalc=2 auralencalc=20 \
        aurastat1=item_maxhp_percent aurastatcalc1=-10*lvl";
    let trial = with_skill(tables).friend("novice", [0, 3], "skills = { S = 1 }").foe(
        "a",
        [3, 0],
        "stats = { curse_resistance = 50 }",
    );
    let trial = trial
        .cast("S", "target = 'a'")
        .table("order", &format!("unit = 'novice'; order = 'S'; target = 'a'; {}", time(2)));
    assert_eq!([10, 11].map(|frames| trial.run(frames).unit("a").max_life), [700.0, 1000.0]);
}

#[test]
fn blaze_leaves_a_missile_in_each_cell_that_its_caster_enters() {
    let tables =
        "missile m; state s; skill S srvdofunc=23 srvmissilea=m aurastate=s auralencalc=100";
    let trial = Trial::new(tables).owner("speed = 300; skills = { S = 1 }").cast("S", "");
    let mut cells =
        trial.cast("move", &format!("point = [128, 0]; {}", time(1))).run(40).cells("m");
    cells.sort();
    assert_eq!(cells, [[1, 0], [2, 0], [3, 0], [4, 0]]);
}

#[test]
fn a_hammer_gains_a_share_of_concentration() {
    let tables = "missile m @bolt Skill=S Size=3; state concentration; skill S srvdofunc=73 srvmissilea=m Param1=4 HitShift=8 EType=mag EMin=20 EMax=20; \
        skill T srvdofunc=65 aura=1 aurastate=concentration aurastat1=damagepercent aurastatcalc1=100";
    let trial = Trial::new(tables).owner("skills = { S = 1, T = 1 }").foe("a", [1, 0], "");
    assert_eq!(trial.cast("T", "").cast("S", &time(1)).run(40).lost("a"), 30.0);
}

#[test]
fn states_absorb_and_answer_missiles() {
    let struck = |cells: &str| {
        let tables = format!(
            "missile m @bolt @ten @fire ReturnFire=1; missile k @slow; state s; skill T srvdofunc=18 aurastate=s {cells}"
        );
        let trial = Trial::new(&tables).owner("life = 500").foe("a", [3, 0], "skills = { T = 1 }");
        trial.table("order", "unit = 'a'; order = 'T'").shoot("", 5)
    };
    let pool = "auraevent1=absorbdamage aurastat1=bonearmor aurastatcalc1=15*256";
    let (bones, winds) = (
        struck(&format!("{pool} auraeventfunc1=22")),
        struck(&format!("{pool} auraeventfunc1=25")),
    );
    assert_eq!((bones.lost("a"), bones.is_in("a", "s")), (20.0, true));
    assert_eq!((winds.lost("a"), winds.is_in("a", "s")), (10.0 + 5.0, false));
    assert_eq!(struck("auraevent1=hitbymissile auraeventfunc1=1 srvmissilea=k").made("k").len(), 1);
    assert_eq!(
        struck("auraevent1=damagedbymissile auraeventfunc1=5 calc1=50").unit("me").life,
        505.0
    );
}

#[test]
fn an_edit_reaches_a_running_aura() {
    let trial = |tables: &str| with_skill(tables).foe("a", [3, 0], "").cast("S", "");
    let mut range = trial(AURA).run(5);
    retune(&mut range, &trial(&format!("{AURA} EMin=50 EMax=50 perdelay=5")));
    assert_eq!(range.run(12).wounds("a"), [(0, 20.0), (10, 50.0), (15, 50.0)]);
}

#[test]
fn an_edit_reaches_a_state_and_a_delay_that_have_begun() {
    const BUFF: &str = "state s; skill S srvdofunc=18 aurastate=s auralencalc=100 delay=100 aurastat1=item_maxhp_percent aurastatcalc1=10";
    let trial = |tables: &str| with_skill(tables).cast("S", "").cast("S", &time(20));
    let mut range = trial(BUFF).run(5);
    retune(&mut range, &trial(&format!("{BUFF} auralencalc=10 delay=20 aurastatcalc1=30")));
    assert_eq!(range.run(5).unit("me").max_life, 1300.0);
    assert_eq!(range.run(1).unit("me").max_life, 1000.0);
    assert_eq!(range.run(10).unit("me").max_life, 1300.0);
}

#[test]
fn pulses_keep_their_time_whatever_the_step() {
    let trial = with_skill(&format!("{AURA} perdelay=7")).foe("a", [3, 0], "").cast("S", "");
    for step in [40, 50, 500] {
        let mut range = Range::stepping(&trial.data(), &trial.map(), step, Vec::new());
        assert_eq!(range.run(6000 / step + 1).wounds("a").len(), 1 + 6000 / (7 * 40), "{step}");
    }
}

#[test]
fn a_skills_result_flags_knock_back_and_do_not_kill() {
    let range = with_skill(&format!("{AURA} ResultFlags=11"))
        .foe("a", [3, 0], "speed = 100")
        .cast("S", "")
        .run(8);
    assert_eq!((range.lost("a"), range.cell_of("a")), (20.0, [6, 0]));
}

#[test]
fn resistance_to_curses_keeps_terror_off() {
    let tables = "state terror curse=1; skill S srvdofunc=30 auratargetstate=terror aurarangecalc=9 auralencalc=20";
    let trial = with_skill(tables).foe("a", [3, 0], "stats = { curse_resistance = 100 }").foe(
        "b",
        [3, 3],
        "",
    );
    let range = trial.cast("S", "target = 'a'").run(2);
    assert_eq!(["a", "b"].map(|unit| range.is_in(unit, "terror")), [false, true]);
}

#[test]
fn a_passive_is_refused_by_its_name() {
    assert_eq!(
        with_skill("skill S passive=1").cast("S", "").run(1).refusals(),
        ["S: it is passive"]
    );
}
