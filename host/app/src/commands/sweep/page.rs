//! `--html`: one page that needs no other file, and has no script.

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use miette::Result;

use super::charts::{self, Across, Hue, Reading, Scale};
use super::results::{FAULTS_SHOWN, Point, Results};
use crate::output::{Line, in_table};
use crate::time::seconds;

/// How many combinations of the other keys get charts.
const MOST_PANELS: usize = 24;
/// How many points have their totals listed, and how many lines each lists.
const MOST_LISTED: usize = 50;

pub(super) fn html(results: &Results) -> Result<String> {
    let Results { map, set, seeds, points, faults, .. } = results;
    let panels =
        if points.len() == 1 { vec![of_one_point(results, &points[0])?] } else { panels(results)? };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="generator" content="Hotcast sweep";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (map) " · Hotcast sweep" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main {
                h1 { (map) }
                p.about {
                    (results.runs()) " fights, on seeds " (seeds.start) " to " (seeds.end - 1)
                    @for set in set { " · " (set) }
                }
                @for finding in results.findings() { p.finding { (finding) } }
                @for panel in panels { (panel) }
                h2 { "Results" }
                .card { (table(&results.rows())) p.note { "In brackets are 95% confidence intervals." } }
                h2 { "An average fight" }
                @for point in points.iter().take(MOST_LISTED) { (totals(point, points.len() == 1)) }
                @if points.len() > MOST_LISTED { p.note { "--csv and --json have the rest." } }
                @if !faults.is_empty() { h2 { "Faults" } }
                @for fault in faults.iter().take(FAULTS_SHOWN) { .card { (fault.message) pre { (fault.command) } } }
            } }
        }
    };
    Ok(page.into_string())
}

fn table(rows: &[Vec<String>]) -> Markup {
    html! { table {
        thead { tr { @for cell in &rows[0] { th { (cell) } } } }
        tbody { @for row in &rows[1..] { tr { @for cell in row { td { (cell) } } } } }
    } }
}

/// Its values from the key at that place on.
fn values_in_words(point: &Point, from: usize) -> String {
    let pairs = point.set.iter().zip(point.values()).skip(from);
    Vec::from_iter(pairs.map(|(set, value)| format!("{} = {value}", set.key()))).join(", ")
}

fn totals(point: &Point, is_open: bool) -> Markup {
    html! { details.card open[is_open] {
        summary { @if point.set.is_empty() { "Totals" } @else { (values_in_words(point, 0)) } }
        @for (heading, lines) in [("ability", &point.summary.abilities), ("unit", &point.summary.units)] {
            @if !lines.is_empty() { (table(&in_table(heading, &lines[..lines.len().min(MOST_LISTED)]))) }
        }
    } }
}

/// The SVG is the plotting crate's, which escapes its text.
fn figure(title: &str, note: &str, svg: String, legend: &[String]) -> Markup {
    html! { figure {
        figcaption { (title) }
        p.note { (note) }
        (PreEscaped(svg))
        ul.legend { @for (place, name) in legend.iter().enumerate() {
            li { i style={ "background:" (Hue(place).css()) } {} (name) }
        } }
    } }
}

fn win_rate(point: &Point, player: u8) -> Reading {
    let share = point.record.win_rate(player);
    Reading { value: share.rate, span: [share.low, share.high] }
}

/// Those that did the most damage at any point, as many as have colours.
fn strongest<'a>(points: &[&'a Point]) -> Vec<&'a Line> {
    let mut lines = Vec::from_iter(points.iter().flat_map(|point| &point.summary.abilities));
    lines.retain(|line| line.figure("damage") > 0.0);
    lines.sort_by(|one, other| other.figure("damage").total_cmp(&one.figure("damage")));
    let mut strongest: Vec<&Line> = Vec::new();
    for line in lines {
        if strongest.len() < Hue::COUNT && strongest.iter().all(|other| other.id != line.id) {
            strongest.push(line);
        }
    }
    strongest
}

fn of_one_point(results: &Results, point: &Point) -> Result<Markup> {
    let wins = results
        .players()
        .into_iter()
        .map(|player| (format!("player {player}"), win_rate(point, player)));
    let lengths = point.record.lengths.iter().map(|(&length, &count)| (seconds(length), count));
    let damage = strongest(&[point])
        .into_iter()
        .map(|line| (line.title(), Reading::exact(line.figure("damage"))));
    Ok(html! { .charts {
        (figure("Win rate", "With 95% confidence intervals", charts::bars(Scale::Percent, &Vec::from_iter(wins))?, &[]))
        (figure("Fight length", "How many fights had each", charts::histogram(&Vec::from_iter(lengths))?, &[]))
        (figure("Damage by ability", "In an average fight", charts::bars(Scale::Plain, &Vec::from_iter(damage))?, &[]))
    } })
}

/// Charts along the first key, for each combination of the others.
fn panels(results: &Results) -> Result<Vec<Markup>> {
    let (mut places, mut groups) = (BTreeMap::new(), Vec::<(String, Vec<&Point>)>::new());
    for point in results.points.iter().filter(|point| point.record.runs > 0) {
        let place = *places.entry(values_in_words(point, 1)).or_insert_with_key(|title| {
            groups.push((title.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[place].1.push(point);
    }
    let strongest = strongest(&Vec::from_iter(&results.points));
    let mut panels = Vec::new();
    for (title, points) in groups.iter().take(MOST_PANELS) {
        panels.push(html! { @if !title.is_empty() { h2 { (title) } } (panel(results, points, &strongest)?) });
    }
    if groups.len() > MOST_PANELS {
        panels.push(html! { p.note { (groups.len() - MOST_PANELS) " more combinations are only in the table." } });
    }
    Ok(panels)
}

fn panel(results: &Results, points: &[&Point], strongest: &[&Line]) -> Result<Markup> {
    let across = Across {
        key: points[0].set[0].key(),
        labels: points.iter().filter_map(|point| point.values().next()).collect(),
        numbers: points.iter().map(|point| point.set[0].value().as_f64()).collect(),
    };
    let series = |reading: &dyn Fn(&Point) -> Reading| {
        Vec::from_iter(points.iter().map(|point| reading(point)))
    };
    let players = results.players();
    let wins =
        Vec::from_iter(players.iter().map(|&player| series(&|point| win_rate(point, player))));
    let lengths = series(&|Point { record, .. }| Reading {
        value: record.length_at(0.5),
        span: [0.1, 0.9].map(|share| record.length_at(share)),
    });
    let damage = Vec::from_iter(strongest.iter().map(|wanted| {
        series(&|point| {
            let line = point.summary.abilities.iter().find(|line| line.id == wanted.id);
            Reading::exact(line.map_or(0.0, |line| line.figure("damage")))
        })
    }));
    let players = Vec::from_iter(players.iter().map(|player| format!("player {player}")));
    let abilities = Vec::from_iter(strongest.iter().map(|line| line.title()));
    Ok(html! { .charts {
        (figure("Win rate", "With 95% confidence intervals", charts::lines(&across, Scale::Percent, &wins)?, &players))
        (figure("Fight length", "The median, and the middle 80% of fights", charts::lines(&across, Scale::Seconds, &[lengths])?, &[]))
        (figure("Damage by ability", "In an average fight", charts::lines(&across, Scale::Plain, &damage)?, &abilities))
    } })
}
