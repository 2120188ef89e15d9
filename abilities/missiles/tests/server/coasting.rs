//! A missile whose Do function has nothing more to do, and what has that called again.

use hotcast_sim::Encoding;

use crate::continuity::edit;
use crate::observed::Observed;
use crate::probe;
use crate::trial::Trial;

#[test]
fn a_coasting_missile_flies_and_hits_with_no_more_calls() {
    let range = Trial::bolt("@ten", "").touch();
    assert_eq!((range.lost("a"), range.sim.tally().calls), (10.0, 1));
}

#[test]
fn an_edit_gives_a_coasting_missile_another_function() {
    let mut range = Trial::new("missile m; missile k").shoot("", 3);
    edit(&mut range, "missile m pSrvDoFunc=37 Param1=5 SubMissile1=k; missile k");
    assert_eq!(range.run(4).made("k"), [5]);
}

#[test]
fn a_reload_and_a_load_each_have_the_function_called_once_more() {
    let mut range = Trial::new("missile m pSrvDoFunc=90").shoot("", 3);
    assert_eq!(range.sim.tally().calls, 1);
    range.sim.swap(vec![probe::pack()], &["probe".into()], None, &[]).unwrap();
    assert_eq!(range.run(3).sim.tally().calls, 2);
    let snapshot = range.sim.snapshot(Encoding::Compact);
    range.sim.restore(&snapshot, Encoding::Compact).unwrap();
    assert_eq!(range.run(3).sim.tally().calls, 3);
}

#[test]
fn a_hit_function_has_the_do_function_called_in_the_next_frame() {
    let mut range = Trial::bolt("pSrvDoFunc=90 pSrvHitFunc=90", "").touch();
    assert_eq!(range.report().missiles, 1);
    assert_eq!(range.run(1).report().missiles, 0);
}

/// A watched run takes no shortcut through a frame.
#[test]
fn a_crowd_of_coasting_missiles_does_the_same_watched_or_not() {
    let rows = "missile ring pSrvHitFunc=5 sHitPar1=1 Range=1 HitSubMissile1=bolt
        missile bolt @bolt @ten CollideKill=0 Vel=19 Range=200 Size=2
        missile volley pSrvHitFunc=5 sHitPar1=1 Range=1 HitSubMissile1=dart
        missile dart @bolt @ten Vel=31 Range=40
        missile orb pSrvDoFunc=15 Vel=5 Range=60 Param1=1 Param2=19 SubMissile1=slug
        missile slug @bolt @ten Accel=50 MaxVel=30
        missile runner pSrvDoFunc=9 Vel=20 Range=30 SubMissile1=fire
        missile fire pSrvDoFunc=5 CollideType=3 Size=3 Range=30 MinDamage=9 MaxDamage=9";
    let open = Trial::new(rows).foe("foes", [14, 0], "count = 16; spacing = 160");
    let open = ["ring", "volley", "orb", "runner"].iter().fold(open, |all, row| all.fire(row, ""));
    let zoned = open.clone().zone("wall", [-9, 0], [1, 8]).zone("town", [0, 12], [6, 4]);
    for trial in [open, zoned.zone("water", [6, 0], [2, 2])] {
        let [mut watched, mut unwatched] = [trial.run(0), trial.run(0)];
        unwatched.sim.set_watched(false);
        for frame in 0..210 {
            assert_eq!(unwatched.run(1).sim.digest(), watched.run(1).sim.digest(), "frame {frame}");
        }
        assert_eq!((unwatched.made("bolt").len(), unwatched.report().missiles), (64, 0));
        assert!(unwatched.sim.tally().damage > 0.0);
    }
}

#[test]
fn a_building_is_touched_at_its_edge_however_many_missiles_there_are() {
    for others in [0, 5] {
        let trial = Trial::new("missile m @bolt @ten; missile other")
            .raw("[unit_type.keep]; pathTex = '8x8'")
            .foe("a", [10, 0], "type = 'keep'");
        let trial = (0..others).fold(trial, |trial, _| trial.fire("other", ""));
        let mut range = trial.shoot("", 0);
        range.sim.set_watched(false);
        // Its footprint begins in cell 6.
        assert_eq!(range.run(10).wounded_in("a"), [7], "with {others} others");
    }
}
