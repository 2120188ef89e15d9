//! What a player is shown, where a map's expectations cannot tell.

use ability_api::{Millis, Player, rawcode};
use hotcast_model::Force;
use hotcast_sim::Sim;

use crate::support;

fn run_until(sim: &mut Sim, time: Millis) {
    while sim.now() < time {
        sim.tick(&[]);
    }
}

#[test]
fn a_frame_shows_the_units_that_a_report_does() {
    // The crowd stretches from well within sight of the walkers and the tower to well beyond it.
    let map = r#"
        unit = [
            { name = "walkers", count = 9, spacing = 300, at = [-1800, 0] },
            { type = "hgtw", at = [0, 2600] },
            { player = 1, count = 1600, spacing = 70 },
        ]
        order = [{ unit = "walkers", order = "move", point = [-1800, -2500] }]
    "#;
    let (mut sim, scenario) = support::warcraft(map, &[]);
    sim.start(&scenario).unwrap();
    for seconds in 0..4 {
        run_until(&mut sim, Millis(seconds * 1000));
        let (frame, report) = (sim.frame(Player::new(0)), sim.report(Player::new(0)));
        let drawn = Vec::from_iter(frame.units.iter().filter_map(|unit| sim.name_of(unit.id)));
        assert!((100..1500).contains(&drawn.len()), "{}", drawn.len());
        assert_eq!(drawn, Vec::from_iter(report.units.into_iter().map(|(name, _)| name)));
    }
}

#[test]
fn a_force_is_allied_and_shares_its_vision_by_separate_marks() {
    let map = r#"unit = [{ name = "one" }, { player = 1, at = [5000, 0] }]"#;
    let (mut sim, mut scenario) = support::warcraft(map, &[]);
    let players = Vec::from_iter([0, 1].map(|number| Player::new(number).unwrap()));
    for (is_allied, shares_vision) in [(true, true), (true, false), (false, true), (false, false)] {
        scenario.forces = vec![Force { players: players.clone(), is_allied, shares_vision }];
        sim.start(&scenario).unwrap();
        // A player's report lists its friends, and the units that it sees.
        let report = sim.report(Player::new(0));
        assert_eq!(
            (report.players.len() == 2, report.units.len() == 2),
            (is_allied, shares_vision)
        );
    }
}

#[test]
fn a_tree_has_no_command_to_entangle_while_it_has_a_mine() {
    // The mine is entangled at 3.5 s, and killed at 5 s.
    let map = r#"
        unit = [
            { name = "tree", type = "etol", abilities = { AOfs = 1 } },
            { name = "mine", type = "ngol", player = 27, at = [600, 0] },
            { name = "judge", player = 1, at = [600, 400], abilities = { A000 = 1 } },
        ]
        order = [
            { unit = "tree", order = "Aent", target = "mine" },
            { time = 5, unit = "judge", order = "A000", target = "egol#1" },
        ]
        ability.A000 = { base = "ANfd", DataA = 0, DataC = 99999 }
    "#;
    let (mut sim, scenario) = support::warcraft(map, &[]);
    sim.start(&scenario).unwrap();
    let tree = sim.frame(None).units[0].id;
    let (both, other) = (&[rawcode!("Aent"), rawcode!("AOfs")][..], &[rawcode!("AOfs")][..]);
    for (seconds, expected) in [(3, both), (4, other), (6, both)] {
        run_until(&mut sim, Millis(seconds * 1000));
        let card = sim.inspect(tree).unwrap().abilities;
        assert_eq!(Vec::from_iter(card.iter().map(|button| button.alias)), expected, "{seconds}");
    }
}
