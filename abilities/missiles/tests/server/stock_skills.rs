//! The game's own skills. The values are worked out from the rows of patch 1.13, or are the Amazon Basin's.

use hotcast_data::{GameData, compile};
use hotcast_model::EventKind;

use crate::game_data::folder;
use crate::observed::Observed;
use crate::support::Range;
use crate::trial::{At, HERO, Trial, time};

const EAST: &str = "point = [640, 0]";
const BRAWLER: &str = "attack = { damage = 40, cooldown = 100, range = 100 }";

struct Classic(GameData);

fn classic() -> Classic {
    Classic(GameData::read(&folder("lod-1.13")).unwrap())
}

fn caster(skill: &str, level: u32) -> Trial {
    Trial::new("").owner(&format!("{HERO}; skills = {{ '{skill}' = {level} }}"))
}

/// With the foes `near` and `far`, that many cells away and one more.
fn ringed(skill: &str, level: u32, radius: i32) -> Trial {
    caster(skill, level).foe("near", [radius, 0], "").foe("far", [-radius - 1, 0], "")
}

impl Classic {
    fn run(&self, trial: &Trial, frames: u32) -> Range {
        let mut range = Range::on(&self.0, &trial.map());
        range.run(frames);
        range
    }

    fn cast(&self, skill: &str, level: u32, frames: u32) -> Range {
        self.run(&caster(skill, level).cast(skill, EAST), frames)
    }
}

fn launched(range: &Range) -> usize {
    range.events.iter().filter(|(_, event)| matches!(event, EventKind::Missile { .. })).count()
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn a_cast_costs_its_published_mana() {
    let game = classic();
    let costs = [
        ("Fire Wall", 31.0),
        ("Blizzard", 32.0),
        ("Frozen Orb", 29.5),
        ("Bone Spirit", 16.5),
        ("Chain Lightning", 18.0),
    ];
    for (skill, cost) in costs {
        assert_eq!(1000.0 - game.cast(skill, 10, 1).unit("me").mana, cost, "{skill}");
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn a_delay_holds_up_every_skill_that_has_one() {
    let game = classic();
    for (skill, delay) in [("Fire Wall", 35), ("Blizzard", 45), ("Meteor", 30)] {
        let trial = Trial::new("").owner(&format!(
            "traits = ['hero']; skills = {{ '{skill}' = 1, 'Frozen Orb' = 1, Nova = 1 }}"
        ));
        let orders = [(skill, 0), ("Nova", 1), ("Frozen Orb", delay - 1), ("Frozen Orb", delay)];
        let trial = orders.iter().fold(trial, |trial, (name, frame)| {
            trial.cast(name, &format!("{EAST}; {}", time(*frame)))
        });
        let range = game.run(&trial, 50);
        assert_eq!(
            (range.made("frozenorb"), range.made("nova").len()),
            (vec![delay], 64),
            "{skill}"
        );
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn volleys_have_their_counts() {
    let game = classic();
    let counts = [
        ("Fire Bolt", 9, 1),
        ("Multiple Shot", 9, 10),
        ("Multiple Shot", 30, 24),
        ("Teeth", 9, 10),
        ("Shock Wave", 9, 5),
        ("Guided Arrow", 9, 1),
        ("Charged Bolt", 9, 11),
        ("Charged Bolt", 30, 24),
        ("Nova", 9, 64),
        ("Howl", 9, 64),
        ("War Cry", 9, 64),
        ("Fire Wall", 9, 3),
        ("Chain Lightning", 9, 1),
        ("Shock Field", 8, 8),
        ("Blessed Hammer", 9, 1),
        ("Twister", 9, 3),
        ("Tornado", 9, 1),
        ("Firestorm", 9, 3),
        ("Meteor", 9, 1),
        ("Volcano", 9, 1),
    ];
    for (skill, level, count) in counts {
        assert_eq!(launched(&game.cast(skill, level, 1)), count, "{skill} {level}");
    }
    assert_eq!(game.cast("Blizzard", 1, 150).made("blizzard1").len(), 25);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn a_chain_strikes_its_published_number_of_foes() {
    let row = (0..12).fold(caster("Chain Lightning", 10), |trial, n| {
        trial.foe(&format!("v{n}"), [6 + 8 * n, 0], "")
    });
    let range = classic().run(&row.cast("Chain Lightning", "target = 'v0'"), 150);
    assert_eq!(range.made("chainlightning").len(), (25 + 10) / 5);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn channels_go_on_until_the_next_order() {
    let game = classic();
    let channelled =
        |skill| game.run(&caster(skill, 1).cast(skill, EAST).cast("stop", &time(11)), 30);
    assert_eq!(channelled("Inferno").made("infernoflame1"), [2, 4, 6, 8, 10]);
    assert_eq!(channelled("Inferno").unit("me").mana, 1000.0 - 6.0 * 36.0 / 64.0);
    assert_eq!(channelled("Blade Fury").made("bladefragment1"), [0, 5, 10]);
    assert_eq!(game.cast("Inferno", 1, 39).live("infernoflame1"), (17 + 3) / 2 / 2);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn strafe_has_an_arrow_for_each_foe_within_its_bounds() {
    let game = classic();
    for (foes, arrows) in [(1, 2 + 8 / 4), (7, 7), (14, 10)] {
        let trial = (0..foes).fold(caster("Strafe", 8), |trial, n| {
            trial.foe(&format!("v{n}"), [20, 3 * n - 20], "")
        });
        assert_eq!(
            game.run(&trial.cast("Strafe", EAST), 60).made("strafebolt").len(),
            arrows,
            "{foes}"
        );
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn states_reach_as_far_and_last_as_long_as_published() {
    let game = classic();
    for (skill, state, radius, frames) in [
        ("Inner Sight", "innersight", 20, 100 + 100 * 2),
        ("Slow Missiles", "slowmissiles", 20, 150 + 150 * 2),
        ("Amplify Damage", "amplifydamage", 2 + 2, 125 + 75 * 2),
        ("Decrepify", "decrepify", 6, 85 + 15 * 2),
    ] {
        let mut range = game.run(&ringed(skill, 2, radius).cast(skill, "point = [0, 0]"), frames);
        assert_eq!(["near", "far"].map(|unit| range.is_in(unit, state)), [true, false], "{skill}");
        assert!(!range.run(1).is_in("near", state), "{skill}");
    }
    for (skill, state, frames) in [
        ("Frozen Armor", "frozenarmor", 2700 + 300 * 2),
        ("Enchant", "enchant", 3000 + 600 * 2),
        ("Battle Orders", "battleorders", 500 + 250 * 2),
        ("Thunder Storm", "thunderstorm", 600 + 200 * 2),
        ("Hurricane", "hurricane", 250),
    ] {
        let mut range = game.cast(skill, 2, frames);
        assert!(range.is_in("me", state) && !range.run(1).is_in("me", state), "{skill}");
    }
    assert_eq!(game.cast("Battle Orders", 6, 1).unit("me").max_life, 1000.0 * 1.5);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn auras_and_storms_pulse_within_their_radius() {
    let game = classic();
    for (skill, radius, pulses) in [
        ("Holy Fire", 6, &[0, 50][..]),
        ("Holy Freeze", 6, &[0, 50]),
        ("Hurricane", 9, &[20, 40, 60]),
        ("Blade Shield", 6, &[25, 50]),
        ("Static Field", 5, &[0]),
    ] {
        let range = game.run(&ringed(skill, 1, radius).cast(skill, ""), 65);
        assert_eq!([range.wounded_in("near"), range.wounded_in("far")], [pulses, &[]], "{skill}");
    }
    assert_eq!(
        game.run(&ringed("Static Field", 1, 5).cast("Static Field", ""), 1).lost("near"),
        250.0
    );
    let storm = game.run(&ringed("Thunder Storm", 1, 17).cast("Thunder Storm", ""), 400);
    assert!(storm.lost("near") > 0.0 && storm.lost("far") == 0.0);
    let rocks = game.cast("Armageddon", 1, 33);
    assert_eq!(rocks.made("armageddoncontrol"), [8, 16, 24, 32]);
    assert!(
        rocks
            .cells("armageddoncontrol")
            .iter()
            .all(|cell: &At| cell.iter().all(|side| side.abs() <= 8))
    );

    let might = caster("Might", 3).friend("near", [20, 0], "").friend("far", [-21, 0], "");
    let range = game.run(&might.cast("Might", ""), 120);
    assert_eq!(["me", "near", "far"].map(|unit| range.is_in(unit, "might")), [true, true, false]);
    let range = game.run(&ringed("Conviction", 1, 20).cast("Conviction", ""), 60);
    assert_eq!(["near", "far"].map(|unit| range.is_in(unit, "conviction")), [true, false]);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn armours_and_curses_answer_an_attack() {
    let game = classic();
    let attacked = |skill| {
        let trial = caster(skill, 1)
            .foe("a", [2, 0], &format!("{BRAWLER}; life = 500"))
            .cast(skill, "point = [64, 0]");
        game.run(
            &trial.table(
                "order",
                &format!("unit = 'a'; order = 'attack'; target = 'me'; {}", time(1)),
            ),
            25,
        )
    };
    assert!(attacked("Frozen Armor").is_in("a", "freeze"));
    assert!((6.0..8.0).contains(&attacked("Shiver Armor").lost("a")));
    assert_eq!(attacked("Bone Armor").lost("me"), 40.0 - 20.0);
    assert_eq!(attacked("Iron Maiden").lost("a"), 40.0 * 2.0);
    assert_eq!(attacked("Thorns").lost("a"), 40.0 * 2.5);
    let shielded = attacked("Energy Shield");
    assert_eq!(
        [shielded.lost("me"), shielded.unit("me").mana],
        [40.0 * 0.8, 1000.0 - 5.0 - 40.0 * 0.2 * 2.0]
    );
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn skills_that_need_a_corpse_or_a_target_take_one() {
    let game = classic();
    let slain = |skill: &str| {
        let trial = caster(skill, 1).foe("a", [3, 0], "life = 1").fire("firebolt", "target = 'a'");
        game.run(
            &trial
                .cast(skill, "point = [96, 0]")
                .cast(skill, &format!("point = [96, 0]; {}", time(20))),
            21,
        )
    };
    let clouds = slain("Poison Explosion");
    assert_eq!(clouds.refusals(), ["Poison Explosion: there is no monster's corpse there"]);
    assert_eq!(clouds.made("poisonexplosioncloud").len(), 8);
    assert_eq!(launched(&slain("Grim Ward")), 2);

    let fist = "Fist of the Heavens";
    assert_eq!(game.cast(fist, 1, 1).refusals(), [format!("{fist}: it must be aimed at a foe")]);
    let range = game.run(&caster(fist, 1).foe("a", [9, 0], "").cast(fist, "target = 'a'"), 15);
    assert_eq!(range.wounded_in("a"), [9]);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn what_is_left_out_is_refused_with_its_reason() {
    let game = classic();
    for (skill, reason) in [
        ("Zeal", "a melee skill"),
        ("Clay Golem", "summons a pet"),
        ("Book of Townportal", "needs an item"),
    ] {
        let range = game.cast(skill, 1, 1);
        assert!(range.refusals()[0].contains(reason), "{:?}", range.refusals());
        assert_eq!(range.unit("me").mana, 1000.0);
    }
}

/// Those whose do function the pack has, or that only fire `srvmissile`.
fn castable(data: &GameData) -> Vec<(String, bool)> {
    const CODES: [i32; 31] = [
        6, 8, 10, 12, 17, 18, 19, 20, 22, 23, 24, 25, 26, 28, 29, 30, 43, 48, 54, 63, 65, 66, 68,
        73, 75, 80, 81, 117, 118, 123, 124,
    ];
    let skills = compile(&[], &[data], None).unwrap().tables.diablo.skills.into_iter();
    let skills = skills.filter(|row| {
        CODES.contains(&row.do_function) || (row.do_function == 0 && row.missiles[0].is_some())
    });
    skills.map(|row| (row.name, row.class.is_some())).collect()
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn every_such_skill_of_every_edition_is_cast_and_does_something() {
    for edition in ["lod-1.13", "d2r-1.6", "mod-d2r-reimagined"] {
        let data = GameData::read(&folder(edition)).unwrap();
        let skills = castable(&data);
        let of_classes = skills.iter().filter(|skill| skill.1).count();
        assert!(
            of_classes == 101 || (edition.starts_with("mod") && of_classes > 101),
            "{edition}: {of_classes}"
        );
        let mut trial = Trial::new("");
        // Each caster has a foe and a corpse, far from the others'.
        for (number, (skill, _)) in (0..).zip(&skills) {
            let [x, y] = [number % 16 * 60 - 480, number / 16 * 60 - 480];
            trial = trial
                .friend(
                    &format!("c{number}"),
                    [x, y],
                    &format!("{HERO}; skills = {{ \"{skill}\" = 10 }}"),
                )
                .foe(&format!("v{number}"), [x + 3, y], "max_life = 100000")
                .foe(&format!("d{number}"), [x + 3, y + 3], "life = 0")
                .table(
                    "order",
                    &format!(
                        "unit = 'c{number}'; order = \"{skill}\"; target = 'v{number}'; {}",
                        time(1)
                    ),
                );
        }
        let map = trial.map().replace("[8192, 8192]", "[32768, 32768]");
        let mut range = Range::on(&data, &map).watched();
        range.run(2);
        assert_eq!(range.refusals(), [""; 0], "{edition}");
        for (number, (skill, _)) in (0..).zip(&skills).filter(|(_, skill)| skill.1) {
            let mut casts = range.events.iter().map(|(_, event)| event).skip_while(
                |event| !matches!(event, EventKind::Cast { unit, .. } if *unit == format!("c{number}")),
            );
            assert!(
                matches!(casts.next(), Some(EventKind::Cast { ability, .. }) if ability == skill),
                "{edition}: {skill}"
            );
            let has_acted =
                casts.next().is_some_and(|event| !matches!(event, EventKind::Cast { .. }));
            assert!(
                has_acted || range.unit(&format!("c{number}")).order == *skill,
                "{edition}: {skill}"
            );
        }
        assert_eq!(range.run(100).warnings(), [""; 0], "{edition}");
    }
}
