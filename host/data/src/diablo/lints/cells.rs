//! Cells that Hotcast can read, and that the game would read otherwise than their author meant.

use hotcast_diagnostic::quote;

use super::{Findings, Lint, name, stats};
use crate::Layer;
use crate::diablo::{DiabloTable, WrittenRow, sheet};
use crate::suggest::choose_from;

/// The bits that the game keeps of a column, as D2MOO's tables have them. Left out are the columns whose range is
/// checked as they are read.
const WIDTHS: &[(DiabloTable, u32, &str)] = &[
    (
        DiabloTable::Missiles,
        8,
        "vel vellev maxvel activate size nextdelay knockback holy srcdamage srcmissdmg hitclass qty light flicker \
         initsteps animlen animspeed substart substop numdirections cltsrctown",
    ),
    (
        DiabloTable::Missiles,
        16,
        "range levrange accel resultflags animrate xoffset yoffset zoffset",
    ),
    (DiabloTable::Skills, 8, "srcdam"),
    (DiabloTable::Skills, 16, "mana lvlmana minmana startmana resultflags maxlvl reqlevel"),
];

/// `rows` are those of one table, in the order of their ids.
pub(super) fn check(rows: &[WrittenRow], findings: &mut Findings) {
    check_ids(rows, findings);
    for row in rows {
        for (header, cell) in row.cells() {
            if !cell.is_empty() && !sheet::is_comment(&cell) {
                check_width(row, &header, &cell, findings);
                stats::check(row, &header, &cell, findings);
            }
        }
        for word in name::accepted(row.header.text(), row.line.text()) {
            if !Lint::NAMES.iter().any(|name| name.eq_ignore_ascii_case(word)) {
                let (word, help) = (quote(word), choose_from(word, Lint::NAMES));
                let cause = format!("`*accept` names {word}, which is no lint; {help}");
                findings.add(row, Lint::BadCell, cause);
            }
        }
    }
}

fn check_width(row: &WrittenRow, header: &str, cell: &str, findings: &mut Findings) {
    let Some(number) = cell.parse::<i32>().ok().filter(|number| !(-128..=255).contains(number))
    else {
        return;
    };
    let key = sheet::key(header);
    // Resurrected 3, which added `Radius`, made `Range` a calc of 32 bits.
    if key == "range" && row.cell("Radius").is_some() {
        return;
    }
    let width = WIDTHS.iter().find(|(table, _, columns)| {
        *table == row.table && columns.split(' ').any(|column| column == key)
    });
    let Some(&(_, bits, _)) = width else { return };
    let most = (1 << bits) - 1;
    if !(-(1 << (bits - 1))..=most).contains(&number) {
        let kept = number & most;
        let cause = format!(
            "`{header}` is {number}, but the game keeps {bits} bits of it, and reads {kept}"
        );
        findings.add(row, Lint::TooLarge, cause);
    }
}

/// A row that is added or taken out moves all those after it, so only the first of such a run is reported. A table
/// that does not begin at 0 is an excerpt, whose ids cannot be judged.
fn check_ids(rows: &[WrittenRow], findings: &mut Findings) {
    let id_of = |row: &WrittenRow| row.cell("Id").or(row.cell("*Id"))?.parse::<i32>().ok();
    if rows.first().and_then(id_of) != Some(0) {
        return;
    }
    let mut last_shift = 0;
    for (position, row) in (0..).zip(rows).filter(|(_, row)| row.line.layer() == Layer::GameData) {
        let Some(id) = id_of(row) else { continue };
        let shift = i64::from(id) - position;
        if shift != 0 && shift != last_shift {
            let cause = format!(
                "`Id` is {id}, but it is row {position}, and the game goes by the position; \
                 put new rows at the end, and take none out"
            );
            findings.add(row, Lint::IdOutOfPlace, cause);
        }
        last_shift = shift;
    }
}
