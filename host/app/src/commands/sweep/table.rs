//! `--csv`: a row for each point.

use std::borrow::Cow;
use std::collections::BTreeMap;

use csv::{QuoteStyle, WriterBuilder};
use miette::{IntoDiagnostic, Result};

use super::results::{Point, Results};
use crate::fights::statistics::Share;
use crate::output::{Line, Summary, json};

/// Units get columns only up to this many in all. A spreadsheet has 16,384.
const MOST_COLUMNS: usize = 16_000;

/// A column of totals: whose figure it holds, by where to find that one's line.
struct Column<'a> {
    lines: fn(&Summary) -> &[Line],
    id: &'a str,
    figure: &'static str,
}

impl Column<'_> {
    fn value(&self, point: &Point) -> f64 {
        let line = (self.lines)(&point.summary).iter().find(|line| line.id == self.id);
        line.map_or(0.0, |line| line.figure(self.figure))
    }
}

/// By heading, the figures that are not zero at every point.
fn columns<'a>(
    results: &'a Results,
    noun: &str,
    lines: fn(&Summary) -> &[Line],
) -> Vec<(String, Column<'a>)> {
    let mut columns = BTreeMap::new();
    for line in results.points.iter().flat_map(|point| lines(&point.summary)) {
        for (place, &(figure, _)) in
            line.figures.iter().enumerate().filter(|(_, figure)| figure.1 != 0.0)
        {
            let column = || {
                (
                    format!("{noun} {} {figure}", line.title()),
                    Column { lines, id: &line.id, figure },
                )
            };
            columns.entry((&line.id, place)).or_insert_with(column);
        }
    }
    columns.into_values().collect()
}

pub(super) fn csv(results: &Results) -> Result<String> {
    let players = results.players();
    let mut totals = columns(results, "ability", |summary| &summary.abilities);
    let of_units = columns(results, "unit", |summary| &summary.units);
    if totals.len() + of_units.len() <= MOST_COLUMNS {
        totals.extend(of_units);
    }

    let counts = ["runs", "draws", "timeouts", "faults"];
    let mut header = Vec::from_iter(results.keys().into_iter().chain(counts).map(String::from));
    for player in &players {
        header.extend(
            ["wins", "win rate", "low", "high"].map(|figure| format!("player {player} {figure}")),
        );
    }
    header.extend(["mean length", "median length"].map(String::from));
    header.extend(totals.iter().map(|(heading, _)| heading.clone()));

    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
    let mut write = |cells: Vec<String>| {
        writer.write_record(cells.iter().map(|cell| as_text(cell).into_owned()))
    };
    write(header).into_diagnostic()?;
    for point in &results.points {
        let record = &point.record;
        let mut numbers = [record.runs, record.draws, record.timeouts, point.faults]
            .map(|count| count as f64)
            .to_vec();
        for player in &players {
            let Share { rate, low, high } = record.win_rate(*player);
            numbers.extend([
                record.wins.get(player).map_or(0.0, |&wins| wins as f64),
                rate,
                low,
                high,
            ]);
        }
        numbers.extend([record.mean_length(), record.length_at(0.5)]);
        numbers.extend(totals.iter().map(|(_, column)| column.value(point)));
        let numbers = numbers.into_iter().map(|number| json::figure(number).to_string());
        write(point.values().chain(numbers).collect()).into_diagnostic()?;
    }
    let text = String::from_utf8(writer.into_inner().into_diagnostic()?).into_diagnostic()?;
    // Without the mark, Excel reads it in the system's code page.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

/// A cell that a spreadsheet will not take for a formula. One that splits at semicolons or tabs begins a cell there too.
fn as_text(cell: &str) -> Cow<'_, str> {
    if cell.parse::<f64>().is_ok_and(f64::is_finite) {
        return cell.into();
    }
    let parts = cell.split_inclusive([';', '\t', '\r', '\n']);
    let guarded =
        |part: &str| match part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            true => format!("'{part}"),
            false => part.to_owned(),
        };
    parts.map(guarded).collect::<String>().into()
}
