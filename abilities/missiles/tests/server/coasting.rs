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
