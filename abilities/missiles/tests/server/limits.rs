//! Tables that ask for too much.

use hotcast_sim::{Detail, Encoding};

use crate::observed::Observed;
use crate::support::Range;
use crate::trial::{HERO, Trial, seeded};

const WILD: [i32; 14] =
    [i32::MIN, -1_000_001, -129, -1, 0, 0, 1, 1, 2, 5, 24, 255, 1_000_001, i32::MAX];

const MISSILE_COLUMNS: &str = "SrvCalc1 SHitCalc1 DmgCalc1 Param1 Param2 Param3 Param4 Param5 sHitPar1 sHitPar2
    sHitPar3 dParam1 dParam2 Vel MaxVel VelLev Accel Range LevRange Activate SubLoop SubStart SubStop Size
    CollideKill CollideFriend LastCollide NextHit NextDelay ToHit AlwaysExplode CanSlow KnockBack Pierce MissileSkill
    ResultFlags HitFlags Holy ApplyMastery SrcDamage Half2HSrc SrcMissDmg MinDamage MaxDamage MinLevDam1 MaxLevDam5
    DmgSymPerCalc EMin EMax MinELev1 MaxELev5 EDmgSymPerCalc ELen ELevLen3 DamageRate";
const SKILL_COLUMNS: &str =
    "Param1 Param2 Param3 Param4 Param5 Param6 calc1 calc2 calc4 auralencalc aurarangecalc
    aurafilter aurastatcalc1 ToHit LevToHit SrcDam MinDam MaxDam EMin EMax ELen ELenSymPerCalc";
/// What a row has unless it is given something wild, so that most missiles get to touch a unit.
const TAME: &str = "@bolt @ten @cold Range=6 Size=3 ResultFlags=1";

fn unwatched(trial: &Trial) -> Range {
    let mut range = Range::stepping(&trial.data(), &trial.map(), 40, Vec::new());
    range.sim.set_detail(Detail::Notices);
    range
}

#[test]
fn rows_that_spawn_without_end_stop_at_the_cap_with_one_warning() {
    let cases = [
        ("pSrvDoFunc=37 SubMissile1=m SubMissile2=m SubMissile3=m", 13),
        ("Range=1 pSrvHitFunc=9 sHitPar1=999 HitSubMissile1=m", 2),
    ];
    for (cells, frames) in cases {
        let mut range = unwatched(&Trial::new(&format!("missile m {cells}")).fire("m", ""));
        assert!((200_000..=250_000).contains(&range.run(frames).live("m")), "{cells}");
        let warnings = range.warnings();
        assert!(warnings.len() == 1 && warnings[0].contains("250000"), "{warnings:?}");
    }
}

#[test]
fn a_row_that_strikes_with_itself_does_not_recurse_without_end() {
    let range = Trial::bolt("@ten pSrvHitFunc=4 sHitPar1=1 HitSubMissile1=m", "").touch();
    assert!((2..10).contains(&range.wounds("a").len()));
}

/// Two wild rows, fired among units with wild stats. The case's number seeds it, and picks `m`'s functions.
fn wild_trial(case: i32) -> Trial {
    let mut draw = seeded(case);
    let mut rand = move |bound: usize| (draw(1 << 30) >> 10) as usize % bound;
    let elements = ability_api::diablo::Element::ALL;
    let mut cells = |columns: &str| {
        let mut cells =
            format!("HitShift={} EType={}", rand(9), elements[rand(elements.len())].name());
        for column in columns.split_whitespace() {
            match WILD[rand(WILD.len())] {
                _ if rand(3) > 0 => {}
                // A calc has no literal for it.
                i32::MIN => cells += &format!(" {column}={}", -i32::MAX),
                value => cells += &format!(" {column}={value}"),
            }
        }
        cells
    };
    let functions = |case: i32| {
        format!(
            "pSrvDoFunc={} pSrvHitFunc={} pSrvDmgFunc={}",
            1 + case % 37,
            1 + case % 59,
            case % 16
        )
    };
    let children = "SubMissile1=k SubMissile2=k SubMissile3=k HitSubMissile1=k HitSubMissile2=k";
    let rows = [
        format!("missile m {TAME} {} {} {children}", functions(case), cells(MISSILE_COLUMNS)),
        format!(
            "missile k {TAME} {} {} CollideType={}",
            functions(case * 7 + 3),
            cells(MISSILE_COLUMNS),
            case % 9
        ),
        format!(
            "state hex; skill S summon=x aurastate=hex auratargetstate=hex aurastat1=velocitypercent {}",
            cells(SKILL_COLUMNS)
        ),
    ];
    let mut stats = || {
        let some = hotcast_model::diablo::Stat::ALL.iter().filter_map(|stat| {
            let value = WILD[rand(WILD.len())].clamp(-1_000_000, 1_000_000);
            (rand(4) == 0).then(|| format!("{} = {value}", stat.name()))
        });
        format!("stats = {{ {} }}", Vec::from_iter(some).join(", "))
    };
    let trial = Trial::new(&rows.join(";")).owner(&stats()).foe("a", [3, 0], &stats()).foe(
        "b",
        [3, 2],
        HERO,
    );
    let path = ["straight", "lob", "spiral", "zigzag"][rand(4)];
    let keys = format!(
        "level = {}; count = {}; loops = 1000000",
        [1, 30, 1000][rand(3)],
        [0, 3, 1_000_000][rand(3)]
    );
    trial
        .zone("wall", [0, 6], [9, 1])
        .fire("m", &format!("target = 'a'; {keys}"))
        .fire("m", &format!("path = '{path}'; {keys}"))
}

#[test]
fn wild_cells_never_fault_and_leave_a_world_that_can_be_saved() {
    for case in 0..300 {
        println!("case {case}");
        let mut range = unwatched(&wild_trial(case));
        for _ in 0..12 {
            if range.run(1).sim.population() > 5000 {
                break;
            }
        }
        let is_sane = |unit: &hotcast_model::UnitReport| {
            unit.life.is_finite()
                && unit.mana.is_finite()
                && unit.at.iter().all(|side| side.abs() <= 4096.0)
        };
        assert!(range.report().units.iter().all(|(_, unit)| is_sane(unit)));
        let digest = range.sim.digest();
        range.sim.restore(&range.sim.snapshot(Encoding::Compact), Encoding::Compact).unwrap();
        assert_eq!(range.sim.digest(), digest);
    }
}
