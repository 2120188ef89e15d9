//! Missiles across steps, saves and edits.

use hotcast_data::compile;
use hotcast_sim::Encoding;

use crate::observed::Observed;
use crate::support::Range;
use crate::trial::Trial;

/// Most kinds of state at once: dice, memories, paths, marks, pierces, shares and poison.
fn battle() -> Trial {
    let rows = "missile orb pSrvDoFunc=15 pSrvHitFunc=29 Vel=10 Range=30 Param1=2 Param2=19 sHitPar1=8 SubMissile1=bolt HitSubMissile1=curl
        missile bolt @bolt @cold EMax=40 Range=25 Pierce=1 SrcDamage=64 ToHit=1 Size=3
        missile curl @bolt @fire pSrvDoFunc=16 Param1=6 Param2=2 Range=25 Accel=200 MaxVel=30 Size=3
        missile chain @bolt @ten MaxDamage=30 pSrvHitFunc=12 sHitPar1=20 NextHit=1 NextDelay=4
        missile spring pSrvDoFunc=25 SubMissile1=gas
        missile gas pSrvDoFunc=3 CollideType=3 Size=2 Range=20 EType=pois EMin=30 EMax=90 ELen=15
        missile hammer @bolt @ten CollideKill=0 Size=3
        skill S calc1=4 calc2=2";
    let trial = Trial::new(rows)
        .owner("stats = { item_pierce = 50, mindamage = 3, maxdamage = 9, tohit = 100 }");
    let trial = trial.foe("foes", [9, 0], "count = 16; spacing = 128; stats = { armorclass = 50 }");
    let trial = trial.fire("orb", "").fire("chain", "target = 'foes.4'; count = 5").fire_at(
        "spring",
        [9, 0],
        "",
    );
    trial.fire("hammer", "path = 'spiral'").fire("hammer", "path = 'zigzag'; time = 1.0")
}

pub(crate) fn edit(range: &mut Range, rows: &str) {
    let tables = compile(&[], &[&Trial::new(rows).data()], None).unwrap().tables;
    range.sim.retune(tables).unwrap();
}

#[test]
fn any_step_gives_the_same_result() {
    let after = |step| {
        let mut range = Range::stepping(&battle().data(), &battle().map(), step, Vec::new());
        let report = range.run(2000 / step).report();
        let units = report.units.into_iter().map(|(_, unit)| (unit.life, unit.statuses));
        (Vec::from_iter(units), report.missile_rows)
    };
    let usual = after(40);
    assert!(usual.0.iter().filter(|unit| unit.0 < 1000.0).count() > 2 && usual.1.len() > 1);
    for step in [1, 25, 50, 125, 1000] {
        assert_eq!(after(step), usual, "{step} ms");
    }
}

#[test]
fn a_run_that_is_restored_before_every_frame_stays_the_same() {
    for encoding in [Encoding::Compact, Encoding::Durable] {
        let (mut steady, mut restored) = (battle().run(0), battle().run(0));
        for frame in 0..70 {
            let mut next = battle().run(0);
            next.sim.restore(&restored.sim.snapshot(encoding), encoding).unwrap();
            restored = next;
            assert_eq!(restored.run(1).sim.digest(), steady.run(1).sim.digest(), "frame {frame}");
        }
    }
}

#[test]
fn an_edit_reaches_the_speed_life_and_damage_of_a_missile_in_flight() {
    let mut range =
        Trial::new("missile m @bolt @ten CollideKill=0 Range=10").foe("a", [9, 0], "").shoot("", 4);
    edit(&mut range, "missile m @bolt @fire CollideKill=0 Range=30 Vel=32");
    assert_eq!(range.run(4).spots("m"), [[9.0, 0.0]]);
    assert_eq!((range.lost("a"), range.outlast("m")), (20.0, 22));
}

#[test]
fn an_edit_reaches_a_functions_parameters_and_sets_a_still_child_moving() {
    let rows = |period, child| {
        format!("missile m pSrvDoFunc=37 Param1={period} SubMissile1=k; missile k {child}")
    };
    let mut range = Trial::new(&rows(1, "")).shoot("", 3);
    edit(&mut range, &rows(6, "@slow"));
    assert_eq!(range.run(4).made("k"), [1, 6]);
    assert_eq!(range.cells("k"), [[22, 2], [20, 0]]);
}

#[test]
fn an_edit_leaves_alone_what_the_maker_chose() {
    let mut range = Trial::new("missile m Range=50").shoot("life = 10", 4);
    edit(&mut range, "missile m Range=90");
    assert_eq!(range.outlast("m"), 6);
}

#[test]
fn missiles_keep_their_rows_and_skills_when_those_are_renumbered_and_go_with_a_deleted_row() {
    let rows = "missile m @bolt pSrvHitFunc=16; state hex; skill S auratargetstate=hex calc4=7";
    let mut range = Trial::new(&format!("missile old; {rows}"))
        .foe("a", [3, 0], "")
        .fire("old", "")
        .shoot("", 2);
    edit(&mut range, &format!("missile new; missile newer; skill First; state first; {rows}"));
    assert_eq!(Vec::from_iter(range.report().missile_rows.into_keys()), ["m"]);
    assert_eq!(range.run(10).lasted("a", "hex"), 7);
}
