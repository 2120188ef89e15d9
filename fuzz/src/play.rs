//! What follows parsing: compiling with the bundled packs, and running.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ability_api::Player;
use ability_api::host::Module;
use hotcast_data::{GameData, MapFile, Naming, PackData, Source, compile_named};
use hotcast_model::{ColumnNames, Scenario, Tables};
use hotcast_packs::CrateFiles;
use hotcast_script::Jass;
use hotcast_sim::{Detail, Encoding, Pack, Sim};
use miette::{Diagnostic, GraphicalReportHandler};

/// A larger map is slow by right, so it is not run.
const MOST_PLACED: usize = 200;
const TICKS: usize = 40;

/// The rows of the bundled packs.
pub(crate) static ROWS: LazyLock<Vec<PackData>> = LazyLock::new(|| {
    modules()
        .map(|(_, module)| {
            let files = describe(&module).files.into_iter();
            let rows = files.filter(|(path, _)| CrateFiles::holds_rows(path.as_ref()));
            let rows = Vec::from_iter(rows.map(|(path, bytes)| Source::new(path, bytes)));
            PackData::parse(&rows).expect("the bundled rows are valid")
        })
        .collect()
});

thread_local! {
    static PACKS: Vec<Pack> = modules().map(|(name, module)| {
        Pack { name: name.into(), exports: describe(&module).exports, module, lost: Vec::new() }
    }).collect();
}

fn modules() -> impl Iterator<Item = (&'static str, Module)> {
    let headers = warcraft::PACKS.into_iter().chain([&missiles::HOTCAST_PACK]);
    let modules = headers.map(|header| Module::linked(header).expect("a bundled pack fits"));
    hotcast_packs::BUNDLED.into_iter().zip(modules)
}

fn describe(module: &Module) -> ability_api::host::Description {
    module.describe().unwrap_or_else(|fault| panic!("{fault}"))
}

/// The value, or else nothing once the error has been drawn as a user would see it.
pub(crate) fn shown<T>(result: Result<T, impl Diagnostic>) -> Option<T> {
    let draw = |error| GraphicalReportHandler::new().render_report(&mut String::new(), &error);
    result.map_err(|error| draw(error).expect("an error can be drawn")).ok()
}

pub(crate) fn prepare(map: &MapFile, game: &[&GameData]) -> Option<(Tables, Scenario)> {
    let tables = shown(PACKS.with(|packs| {
        let names = ColumnNames::of(packs.iter().map(|pack| (&*pack.name, &*pack.exports)));
        let rows = Vec::from_iter(packs.iter().map(|pack| &*pack.name).zip(ROWS.iter()));
        compile_named(&rows, Naming { names: &names, unloaded: &BTreeSet::new() }, game, Some(map))
    }))?
    .tables;
    let mut scenario = shown(map.scenario(&tables))?;
    scenario.script = map.script(game).map(Into::into);
    Some((tables, scenario))
}

pub(crate) fn empty_sim(tables: Tables) -> Option<Sim> {
    let mut sim = Sim::new(tables, PACKS.with(|packs| packs.to_vec()), &[]).ok()?;
    sim.set_language(Box::new(Jass::default()));
    sim.set_detail(Detail::Everything);
    sim.set_watched(true);
    Some(sim)
}

pub(crate) fn start(tables: Tables, scenario: &Scenario) -> Option<Sim> {
    let placed = scenario.units.iter().chain(&scenario.destructables);
    if placed.map(|block| block.positions.len()).sum::<usize>() > MOST_PLACED {
        return None;
    }
    let mut sim = empty_sim(tables)?;
    sim.start(scenario).ok().map(|()| sim)
}

/// Runs it for a while, and looks at it in every way.
pub(crate) fn run(sim: &mut Sim) {
    for _ in 0..TICKS {
        sim.tick(&[]);
        sim.take_events();
        if sim.take_fault().is_some() || sim.population() > 10 * MOST_PLACED {
            break;
        }
    }
    sim.report(None);
    sim.floaters(None);
    sim.frame(Player::new(0));
}

/// Runs a scenario, whose state must then be fit to save and load.
pub(crate) fn play(tables: Tables, scenario: &Scenario) {
    let Some(mut sim) = start(tables, scenario) else { return };
    run(&mut sim);
    let snapshot = sim.snapshot(Encoding::Compact);
    sim.restore(&snapshot, Encoding::Compact).expect("a run's own snapshot loads");
}

pub(crate) fn play_map(map: &MapFile, game: &[&GameData]) {
    if let Some((tables, scenario)) = prepare(map, game) {
        play(tables, &scenario);
    }
}
