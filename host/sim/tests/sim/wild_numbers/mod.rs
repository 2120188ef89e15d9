//! NaN, infinite, huge, negative and zero numbers from a pack neither hang the simulation nor spread through it.

mod reckless;

use std::fmt::Debug;

use ability_api::Player;
use ability_api::host::Module;
use hotcast_data::{GameData, MapFile, Source, compile};
use hotcast_model::{Action, Aim, Command, Scenario};
use hotcast_sim::{Detail, Encoding, Sim};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::support;
use reckless::{NUMBERS, WAYS};

const TABLES: [(&str, &str); 3] = [
    (
        "Missiles.txt",
        "Missile\tpSrvDoFunc\tpCltDoFunc\tVel\tRange\tCollideType\tSize\tCelFile\tAnimLen\tLoopAnim\n\
         bolt\t90\t90\t16\t12\t3\t1\tbolt\t8\t1",
    ),
    ("Skills.txt", "skill\tauratargetstate\nhex\thexed"),
    ("States.txt", "state\nhexed"),
];

struct Duel {
    sim: Sim,
    scenario: Scenario,
}

impl Duel {
    fn new() -> Self {
        let map = MapFile::parse(&Source::new("duel.toml", include_str!("duel.toml"))).unwrap();
        let data = GameData::parse("test", &TABLES.map(|(file, text)| Source::new(file, text)));
        let tables = compile(&[], &[&data.unwrap()], Some(&map)).unwrap().tables;
        let scenario = map.scenario(&tables).unwrap();
        let pack = support::pack("reckless", Module::linked(&reckless::HEADER).unwrap());
        let mut sim = Sim::new(tables, vec![pack], &[]).unwrap();
        sim.set_detail(Detail::Everything);
        sim.set_watched(true);
        Self { sim, scenario }
    }

    /// Casts with each way and number, a tick apart, and runs until the statuses have ended. Says what went wrong.
    fn fight(&mut self, casts: &[(usize, usize)]) -> Result<(), String> {
        self.sim.start(&self.scenario).unwrap();
        let casts_before = self.sim.tally().casts;
        let order = |action| {
            let (units, aim) = (vec!["caster".into()], Aim::Unit("target".into()));
            Command { units, action, aim, queued: false }
        };
        for &(way, number) in casts {
            let (alias, level) = reckless::alias_and_level(way, number);
            self.sim.tick(&[Action::Learn(alias, level), Action::Cast(alias)].map(order));
        }
        if self.sim.tally().casts == casts_before {
            return Err(format!("nothing was cast: {:?}", self.sim.take_events()));
        }
        for ticks in [2, 9, 9] {
            (0..ticks).for_each(|_| self.sim.tick(&[]));
            self.examine()?;
        }
        let (digest, save) = (self.sim.digest(), self.sim.snapshot(Encoding::Durable));
        self.sim.restore(&save, Encoding::Durable).map_err(|error| error.to_string())?;
        match self.sim.digest().differences(&digest)[..] {
            [] => Ok(()),
            ref parts => Err(format!("a save changes {parts:?}")),
        }
    }

    fn examine(&mut self) -> Result<(), String> {
        if let Some(fault) = self.sim.take_fault() {
            return Err(format!("{fault:?}"));
        }
        let (report, seen) = (self.sim.report(None), self.sim.frame(Player::new(0)));
        for (name, unit) in &report.units {
            let is_sound = unit.alive == (unit.life > 0.0)
                && (0.0..=unit.max_life).contains(&unit.life)
                && (0.0..=unit.max_mana).contains(&unit.mana)
                && unit.speed >= 0.0
                && unit.at.iter().all(|side| side.abs() <= self.scenario.bounds[1].x);
            if !is_sound {
                return Err(format!("{name} is {unit:?}"));
            }
        }
        all_finite(&(report, self.sim.frame(None), seen.sight, self.sim.take_events()))
    }
}

/// Looks at every number in a value, so that a new field is not missed. Only a duration may be endless.
fn all_finite(value: &impl Debug) -> Result<(), String> {
    let text = format!("{value:?}").replace("duration: inf", "");
    match text.find("NaN").or_else(|| text.find("inf")) {
        Some(at) => Err(format!("..{}", &text[at.saturating_sub(120)..at + 3])),
        None => Ok(()),
    }
}

#[test]
fn every_service_takes_every_wild_number() {
    let (mut duel, mut failures) = (Duel::new(), Vec::new());
    for (way, (name, _)) in WAYS.iter().enumerate() {
        for (number, value) in NUMBERS.iter().enumerate() {
            let failure = duel.fight(&[(way, number)]).err();
            failures.extend(failure.map(|failure| format!("{name} with {value:?}: {failure}")));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn wild_numbers_do_no_more_harm_together() {
    let duel = std::cell::RefCell::new(Duel::new());
    let casts = vec((0..WAYS.len(), 0..NUMBERS.len()), 1..14);
    let result = TestRunner::new(support::seeded(100)).run(&casts, |casts| {
        duel.borrow_mut().fight(&casts).map_err(|failure| {
            let named = casts.iter().map(|&(way, number)| (&WAYS[way].0, NUMBERS[number]));
            TestCaseError::fail(format!("{:?}: {failure}", Vec::from_iter(named)))
        })
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}
