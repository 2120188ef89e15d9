//! The clash, in which a tenth carry an aura, a tenth cast on cooldown and half have a ticking status.

use std::fmt::Write;

use hotcast_model::Report;
use miette::{Result, ensure};

use super::clash::{self, Formation};
use super::figure::Figure;
use super::turns::{Runner, take_turns};
use crate::project::Inputs;

/// The casters', in seconds.
const COOLDOWN: u32 = 2;
const AURA_BUFF: &str = "BHad";
const DISEASE_BUFF: &str = "Bapl";

/// The units stand as in the plain clash, with the three parts dealt out evenly among them.
///
/// The casters mend the nearest friend who is hurt, on autocast. The half who are marked as sappers catch a disease
/// at time zero from a carrier outside the fight, who is killed a second later.
pub(super) fn map(units: usize) -> String {
    let formation = Formation::of(units);
    let mut map = format!("duration = {}\nunit = [\n", clash::SECONDS);
    let mut orders = String::new();
    for (player, side, x) in formation.sides() {
        let mut names = String::new();
        for (number, at) in formation.places(x).enumerate() {
            let gift = match number % 10 {
                0 => ", abilities = { AHad = 1 }",
                4 => ", abilities = { Amen = 1 }, autocast = ['Amen']",
                _ if number % 2 == 1 => ", traits = ['sapper']",
                _ => "",
            };
            let fighter = clash::fighter().join(", ");
            _ = writeln!(
                map,
                "{{ name = '{side}{number}', player = {player}, at = {at}, {fighter}{gift} }},"
            );
            _ = write!(names, "'{side}{number}',");
        }
        _ = writeln!(orders, "{{ unit = [{names}], order = 'attack', point = [{}, 0] }},", -x);
    }
    let (y, reach) = (formation.width() / 2.0 + 1000.0, 4.0 * formation.offset());
    map + &format!(
        "{{ name = 'carrier', player = 'neutral_passive', at = [0, {y}], life = 1, \
         abilities = {{ Adse = 1 }} }},\n\
         {{ name = 'killer', player = 'neutral_passive', at = [50, {y}], attack.damage = 9 }},\n]\n\
         order = [\n{orders}{{ time = 1, unit = 'killer', order = 'attack', target = 'carrier' }},\n]\n\
         [ability]\n\
         Amen = {{ base = 'Ambt', Cool = {COOLDOWN}, Area = 250, DataA = 0, DataB = 0.05 }}\n\
         Adse = {{ base = 'Aap1', targs = 'sapper', Area = {reach}, DataC = 0 }}\n"
    )
}

pub(super) fn against_clash(inputs: &Inputs, units: usize) -> Result<Vec<Figure>> {
    let (mut plain, mut runner) =
        (clash::plain(inputs, units)?, Runner::begin(inputs, map(units))?);
    take_turns(|turn| plain.take(turn).and_then(|()| runner.take(turn)))?;

    let (report, tally) = (runner.engine.report()?, runner.engine.tick_stats().tally);
    let [under_aura, diseased] = [AURA_BUFF, DISEASE_BUFF].map(|buff| bearers(&report, buff));
    let living = report.units.iter().filter(|(_, unit)| unit.alive).count();
    // Some casters die, and one that is in the middle of a blow waits.
    let due = units / 10 * (clash::SECONDS / COOLDOWN) as usize;
    ensure!(tally.casts as usize >= due / 2, "there were {} casts of {due}", tally.casts);
    ensure!(under_aura >= living * 9 / 10, "only {under_aura} of {living} were under an aura");
    ensure!(diseased >= living * 4 / 10, "only {diseased} of {living} had the ticking status");

    let mut figure = clash::compare(runner.cpu_rate(), &mut plain, 2.0)?;
    figure.proof.extend(clash::fight(&mut runner)?);
    figure.proof.extend([
        ("casts", tally.casts as f64),
        ("calls", tally.calls as f64),
        ("under_aura", under_aura as f64),
        ("ticking", diseased as f64),
    ]);
    Ok(vec![figure])
}

fn bearers(report: &Report, buff: &str) -> usize {
    report.units.iter().filter(|(_, unit)| unit.statuses.iter().any(|has| has == buff)).count()
}
