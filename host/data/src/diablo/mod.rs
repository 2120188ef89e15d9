//! Diablo II's tables: [`sheet`] finds the rows, [`stack`] gives them ids, and the rest give cells their
//! types. Only a file that is no table at all is an error; a bad cell is a warning.

mod calc;
mod damage;
mod edits;
mod lints;
mod missile;
mod reader;
mod sheet;
mod skill;
mod stack;
mod state;

use std::collections::BTreeSet;

use hotcast_model::diablo::{Diablo, Evaluator, Novice};

pub(crate) use edits::WrittenRow;
pub(crate) use lints::lints;
pub(crate) use sheet::{DiabloTable, TsvSheet};

use crate::rows::Edits;
use crate::{Error, Warning};
use edits::Placed;
use reader::{Notes, Reader};
use stack::Stack;

/// Stacks the packs' sheets and the game's, of which later ones win. Also gives each missile as it is written.
pub(crate) fn compile(
    bundled: &[&TsvSheet],
    game: &[&TsvSheet],
    map: &[Edits],
    warnings: &mut BTreeSet<Warning>,
) -> Result<(Diablo, Vec<WrittenRow>), Error> {
    let stack = Stack::new(bundled, game, warnings);
    let edits = edits::place(map.iter().flat_map(|edits| &edits.missile_cells), &stack)?;
    let mut notes = Notes::new(warnings);
    let tables = Diablo {
        missiles: build(&stack, DiabloTable::Missiles, &edits, &mut notes, missile::missile),
        skills: build(&stack, DiabloTable::Skills, &[], &mut notes, skill::skill),
        states: build(&stack, DiabloTable::States, &[], &mut notes, state::state),
        overlays: build(&stack, DiabloTable::Overlay, &[], &mut notes, state::overlay),
        stats: notes.stat_names(),
    };
    // A calc follows the same references whatever its numbers are, so one trial finds any circle.
    for (calc, complaint) in notes.into_referring_calcs() {
        if Evaluator::new(&tables, &mut Novice).try_calc(&calc, 1).is_none() {
            warnings.insert(complaint);
        }
    }
    edits::check(&edits, &stack, warnings)?;
    let rows = (0..).zip(stack.rows(DiabloTable::Missiles));
    Ok((tables, rows.map(|(id, &row)| WrittenRow::new(row, &of_row(&edits, id))).collect()))
}

fn of_row<'a, 'e>(edits: &'a [Placed<'e>], id: u32) -> Vec<&'a Placed<'e>> {
    edits.iter().filter(|edit| edit.id == id).collect()
}

/// Reads every row of one table.
fn build<Row>(
    stack: &Stack<'_>,
    table: DiabloTable,
    edits: &[Placed<'_>],
    notes: &mut Notes<'_>,
    read: fn(&mut Reader<'_, '_>) -> Row,
) -> Vec<Row> {
    let rows = (0..).zip(stack.rows(table));
    rows.map(|(id, &row)| read(&mut Reader::new(id, row, of_row(edits, id), stack, notes)))
        .collect()
}
