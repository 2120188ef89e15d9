//! The Warcraft packs and the arena leave nothing behind: not after random orders, deaths, saves and reloads at every ability and item,
//! and not when each of their own maps is cut short.

mod coverage;
mod deeds;
mod leftovers;
mod puppeteer;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ability_api::{Millis, Player, Rawcode, rawcode};
use glam::Vec2;
use hotcast_data::{MapFile, Source};
use hotcast_model::{Action, Report, Scenario, Tables, UnitType};
use hotcast_sim::script::{ScriptActions, Switchable, Target};
use hotcast_sim::{Detail, Digest, Encoding, Pack, Sim};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::{self, Warcraft};
use coverage::Coverage;
use deeds::{Deed, Subject};
use puppeteer::Puppeteer;

/// How many abilities and items one brawl draws on, and how many of the types that have abilities.
const SUBJECTS_AT_ONCE: usize = 24;
const TYPES_AT_ONCE: usize = 20;
/// Longer than any bundled status lasts on a unit that it did not summon.
const PATIENCE: Millis = Millis(700_000);
/// The one buff that is meant to outlast its caster for ever.
const RUNES_SHIELD: Rawcode = rawcode!("BNss");

#[derive(Clone, Debug)]
struct Brawl {
    /// Units that have abilities by their type.
    natives: Vec<(UnitType, Player)>,
    moves: Vec<Move>,
    /// Whether the combatants are removed at the end, and not killed.
    ends_in_removal: bool,
}

#[derive(Clone, Debug)]
enum Move {
    Do(Deed),
    Wait(u32),
    /// A tick goes by without the pack.
    Unload,
    /// A tick goes by without one base code, as if it had kept faulting.
    SwitchOff(Rawcode),
    /// This alone must make no difference.
    Interrupt(Interruption),
}

#[derive(Clone, Copy, Debug)]
enum Interruption {
    Load(Encoding),
    Rebuild,
    Retune,
}

struct Arena {
    packs: Vec<Pack>,
    tables: Tables,
    scenario: Scenario,
    /// The types that have abilities.
    types: Vec<UnitType>,
    puppeteer: Puppeteer,
    coverage: Coverage,
}

/// How a brawl went.
struct Outcome {
    /// After each interruption, and at the very end.
    digests: Vec<Digest>,
    /// After the last move.
    climax: Report,
}

impl Arena {
    fn new() -> Self {
        let map = MapFile::parse(&Source::new("arena.toml", include_str!("arena.toml"))).unwrap();
        Self::of(&all_packs(), &map, Coverage::default())
    }

    fn of(warcraft: &Warcraft, map: &MapFile, coverage: Coverage) -> Self {
        let (tables, scenario) = warcraft.compile(map, &[]);
        let scenario = Scenario { script: Some(Arc::default()), ..scenario };
        let gifted = tables.units.iter().filter(|(_, row)| !row.abilities.is_empty());
        let types = gifted.map(|(id, _)| id).collect();
        Self {
            packs: warcraft.packs.clone(),
            tables,
            scenario,
            types,
            puppeteer: Puppeteer::default(),
            coverage,
        }
    }

    fn subjects(&self) -> Vec<Subject> {
        let abilities = self.tables.abilities.iter().map(|(alias, _)| Subject::Ability(alias));
        abilities.chain(self.tables.items.iter().map(|(id, _)| Subject::Item(id))).collect()
    }

    fn brawl(&self, subjects: Vec<Subject>) -> impl Strategy<Value = Brawl> + use<> {
        use Interruption::*;
        let interruptions = &[Load(Encoding::Compact), Load(Encoding::Durable), Rebuild, Retune];
        let codes = Vec::from_iter(subjects.iter().filter_map(|subject| match *subject {
            Subject::Ability(alias) => Some(self.tables.abilities.get(alias)?.code),
            Subject::Item(_) => None,
        }));
        let one = prop_oneof![
            140 => deeds::deed(subjects, self.types.clone()).prop_map(Move::Do),
            40 => (1..12_u32).prop_map(Move::Wait),
            10 => select(interruptions.to_vec()).prop_map(Move::Interrupt),
            2 => select(codes).prop_map(Move::SwitchOff),
            1 => Just(Move::Unload),
        ];
        (
            vec((select(self.types.clone()), deeds::player()), TYPES_AT_ONCE),
            vec(one, 100..200),
            any::<bool>(),
        )
            .prop_map(|(natives, moves, ends_in_removal)| Brawl {
                natives,
                moves,
                ends_in_removal,
            })
    }

    fn check(&self, config: Config, subjects: Vec<Subject>) {
        let result = TestRunner::new(config).run(&self.brawl(subjects), |brawl| {
            let (unbroken, broken) = (self.play(&brawl, false), self.play(&brawl, true));
            for (number, (one, other)) in unbroken.digests.iter().zip(&broken.digests).enumerate() {
                let parts = one.differences(other);
                prop_assert!(parts.is_empty(), "{parts:?} differ by interruption {number}");
            }
            prop_assert_eq!(unbroken.climax, broken.climax);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{failure}"));
    }

    fn empty_sim(&self) -> Sim {
        let mut sim = Sim::new(self.tables.clone(), self.packs.clone(), &[]).unwrap();
        sim.set_language(Box::new(self.puppeteer.clone()));
        sim.observe(Box::new(self.coverage.clone()));
        sim.set_detail(Detail::Everything);
        sim
    }

    fn play(&self, brawl: &Brawl, is_interrupted: bool) -> Outcome {
        let (mut sim, mut digests) = (self.empty_sim(), Vec::new());
        sim.start(&self.scenario).unwrap();
        let cast = brawl.natives.clone();
        self.direct(&mut sim, move |api| {
            for (place, (unit_type, owner)) in (0_u8..).zip(cast) {
                let at = Vec2::new(f32::from(place % 5), f32::from(place / 5)) * 250.0 - 500.0;
                api.create_unit(owner, unit_type, at, 0.0).unwrap();
            }
        });
        for one in brawl.moves.iter().cloned() {
            match one {
                Move::Do(deed) => self.direct(&mut sim, move |api| _ = deed.perform(api)),
                Move::Wait(ticks) => self.wait(&mut sim, ticks),
                Move::Unload => self.do_without(&mut sim, Vec::new(), &[]),
                Move::SwitchOff(code) => self.do_without(&mut sim, self.packs.clone(), &[code]),
                Move::Interrupt(how) => {
                    if is_interrupted {
                        self.interrupt(&mut sim, how);
                    }
                    digests.push(sim.digest());
                }
            }
        }
        let climax = sim.report(None);
        self.wind_down(&mut sim, brawl.ends_in_removal).unwrap_or_else(|found| panic!("{found}"));
        digests.push(sim.digest());
        Outcome { digests, climax }
    }

    fn direct(&self, sim: &mut Sim, job: impl FnOnce(&mut ScriptActions<'_>) + 'static) {
        self.puppeteer.tick_with(sim, job);
        self.wait(sim, 0);
    }

    fn wait(&self, sim: &mut Sim, ticks: u32) {
        (0..ticks).for_each(|_| sim.tick(&[]));
        assert_eq!(sim.take_fault(), None);
        sim.take_events();
    }

    fn do_without(&self, sim: &mut Sim, packs: Vec<Pack>, switched_off: &[Rawcode]) {
        sim.swap(packs, &[], None, switched_off).unwrap();
        self.wait(sim, 1);
        sim.swap(self.packs.clone(), &[], None, &[]).unwrap();
    }

    fn interrupt(&self, sim: &mut Sim, how: Interruption) {
        match how {
            Interruption::Load(encoding) => {
                let save = sim.snapshot(encoding);
                *sim = self.empty_sim();
                sim.restore(&save, encoding).unwrap();
            }
            Interruption::Rebuild => {
                let rebuilt = &Vec::from_iter(self.packs.iter().map(|pack| pack.name.clone()));
                sim.swap(self.packs.clone(), rebuilt, None, &[]).unwrap();
            }
            Interruption::Retune => sim.retune(self.tables.clone()).unwrap(),
        }
    }

    /// Does away with all but the bystanders, who must then be as if nothing had ever been cast.
    fn wind_down(&self, sim: &mut Sim, removes: bool) -> Result<(), String> {
        let deadline = sim.now() + PATIENCE;
        loop {
            self.direct(sim, move |api| clear_the_field(api, removes));
            self.wait(sim, 100);
            let mut found = leftovers::shown(sim);
            found.extend(self.displaced(sim));
            if found.is_empty() {
                found = leftovers::hidden(sim, &self.packs);
            }
            if found.is_empty() {
                break;
            }
            if sim.now() >= deadline {
                return Err(format!("these never end: {found:#?}"));
            }
        }
        let calls = sim.tally().calls;
        self.wait(sim, 20);
        if sim.tally().calls == calls { Ok(()) } else { Err("a pack is still being called".into()) }
    }

    /// Takes every pack away, after which none of their statuses, tasks or lasting effects may be left.
    fn unload(&self, sim: &mut Sim) -> Result<(), String> {
        sim.swap(Vec::new(), &[], None, &[]).unwrap();
        self.wait(sim, 1);
        match &leftovers::hidden(sim, &[])[..] {
            [] => Ok(()),
            found => Err(format!("these outlast their pack: {found:#?}")),
        }
    }

    /// The living units that are not at their type's height.
    fn displaced(&self, sim: &Sim) -> impl Iterator<Item = String> {
        sim.report(None).units.into_iter().filter_map(|(name, unit)| {
            let proper = self.tables.units.get(unit.r#type.parse().ok()?)?.fly_height;
            (unit.alive && unit.height != proper).then(|| format!("{name} is {} up", unit.height))
        })
    }
}

fn all_packs() -> Warcraft {
    Warcraft::with(&[&example_arena::HOTCAST_PACK])
}

fn clear_the_field(api: &mut ScriptActions<'_>, removes: bool) {
    let spared = deeds::bystanders(api);
    for unit in Vec::from_iter(api.actors().map(|actor| actor.unit())) {
        if spared.contains(&unit) {
            api.set_owner(unit, Player::default());
            api.remove_buff(unit, RUNES_SHIELD);
            for switchable in deeds::SWITCHABLES {
                api.switch(unit, switchable, false);
            }
            api.order(unit, &Action::Stop, Target::None);
        } else if removes {
            api.remove(unit);
        } else {
            api.kill(unit);
        }
    }
}

#[test]
fn brawls_with_every_ability_and_item_leave_nothing_behind() {
    let arena = Arena::new();
    let subjects = arena.subjects();
    let brawls = subjects.len().div_ceil(SUBJECTS_AT_ONCE);
    for brawl in 0..brawls {
        let config = Config { rng_seed: RngSeed::Fixed(brawl as u64), ..support::seeded(1) };
        arena.check(config, subjects.iter().copied().skip(brawl).step_by(brawls).collect());
    }
}

/// How a map is cut short.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Cut {
    Deaths,
    Removals,
    Unloading,
}

fn maps_of_packs() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let families =
        root.join("abilities/warcraft").read_dir().unwrap().map(|family| family.unwrap().path());
    let folders = families
        .chain([root.join("examples/arena")])
        .filter_map(|pack| pack.join("maps").read_dir().ok());
    folders
        .flatten()
        .map(|map| map.unwrap().path())
        .filter(|path| path.extension() == Some("toml".as_ref()))
}

/// Each map is cut short at the first and the last of its expectations, and at one between.
#[test]
fn every_behaviour_runs_in_a_map_and_leaves_nothing_behind_when_that_is_cut_short() {
    let (packs, coverage, mut failures) = (all_packs(), Coverage::default(), Vec::new());
    for path in maps_of_packs() {
        let map = MapFile::parse_all(&MapFile::gather(&path).unwrap()).unwrap();
        let arena = Arena::of(&packs, &map, coverage.clone());
        let end = map.duration.unwrap_or_default();
        let times =
            BTreeSet::from_iter(map.expectations.iter().map(|expected| expected.time).chain([end]));
        let times = Vec::from_iter(times.into_iter().filter(|&time| time > Millis::ZERO));
        let [first, middle, last] = [0, (times.len() - 1) / 2, times.len() - 1].map(|at| times[at]);
        for (time, cut) in [
            (first, Cut::Deaths),
            (middle, Cut::Removals),
            (middle, Cut::Unloading),
            (last, Cut::Deaths),
        ] {
            let mut sim = arena.empty_sim();
            sim.start(&arena.scenario).unwrap();
            arena.wait(&mut sim, time.0.div_ceil(arena.scenario.step.0));
            sim.set_orders(Vec::new());
            let ended = match cut {
                Cut::Unloading => arena.unload(&mut sim),
                _ => arena.wind_down(&mut sim, cut == Cut::Removals),
            };
            failures
                .extend(ended.err().map(|found| format!("{path:?}, {cut:?} at {time:?}: {found}")));
        }
    }
    let mut unreached = coverage.unreached(&packs.packs);
    // Only a save from 0.1 holds this status.
    unreached.retain(|export| !export.ends_with(" nocked"));
    failures.extend(unreached.iter().map(|export| format!("no map runs {export}")));
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Without this, a search that had gone blind would pass.
#[test]
fn what_is_still_at_work_is_found() {
    let arena = Arena::new();
    let mut sim = arena.empty_sim();
    sim.start(&arena.scenario).unwrap();
    arena.direct(&mut sim, |api| {
        let seer = api.create_unit(Player::default(), UnitType::DUMMY, Vec2::ZERO, 0.0);
        let (seer, far_sight) = (seer.unwrap(), rawcode!("AOfs"));
        api.set_ability(seer, far_sight, 1);
        api.set_mana(seer, 500.0);
        let cast = Action::Cast(far_sight);
        assert!(api.order(seer, &cast, Target::Point(Vec2::X)));
        clear_the_field(api, true);
    });
    arena.wait(&mut sim, 20);
    let found = [leftovers::shown(&sim), leftovers::hidden(&mut sim, &arena.packs)].concat();
    for kind in ["EffectReport", "AOfs has one running", "lasting: ", "reveal: "] {
        assert!(found.iter().any(|one| one.contains(kind)), "no {kind} in {found:#?}");
    }
}

#[test]
fn a_structure_that_dies_out_of_the_world_leaves_no_footprint() {
    let arena = Arena::new();
    let mut sim = arena.empty_sim();
    sim.start(&arena.scenario).unwrap();
    let tower = |api: &ScriptActions<'_>| api.named("bystander-tower").unwrap();
    arena.direct(&mut sim, move |api| {
        assert!(api.switch(tower(api), Switchable::Hidden, true));
    });
    arena.direct(&mut sim, move |api| {
        let site = api.actor(tower(api)).unwrap().at();
        assert!(api.kill(tower(api)));
        let walker = api.create_unit(Player::default(), UnitType::DUMMY, site, 0.0);
        assert_eq!(api.actor(walker.unwrap()).unwrap().at(), site);
    });
}
