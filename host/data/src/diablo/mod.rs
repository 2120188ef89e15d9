//! Diablo II's tables: [`sheet`] finds the rows, [`stack`] gives them ids, and the rest give cells their
//! types. Only a file that is no table at all is an error; a bad cell is a warning.

mod aliases;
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
mod written;

use std::collections::BTreeSet;

use hotcast_model::diablo::{Diablo, Evaluator, Novice};

pub(crate) use aliases::with_skills;
pub(crate) use lints::{Lint, lints};
pub(crate) use sheet::{DiabloTable, TsvSheet};
pub(crate) use written::{WrittenRow, WrittenTables};

use crate::rows::Edits;
use crate::{Error, Warning};
use edits::Placed;
use reader::{Notes, Reader};
use stack::Stack;

/// Stacks the packs' sheets and the game's, of which later ones win. Also gives the rows as they are written.
pub(crate) fn compile(
    bundled: &[&TsvSheet],
    game: &[&TsvSheet],
    map: &[Edits],
    warnings: &mut BTreeSet<Warning>,
) -> Result<(Diablo, WrittenTables), Error> {
    let stack = Stack::new(bundled, game, warnings);
    let missile_edits = edits::place(
        DiabloTable::Missiles,
        map.iter().flat_map(|edits| &edits.missile_cells),
        &stack,
    )?;
    let skill_edits =
        edits::place(DiabloTable::Skills, map.iter().flat_map(|edits| &edits.skill_cells), &stack)?;
    let mut notes = Notes::new(warnings);
    let tables = Diablo {
        missiles: build(
            &stack,
            DiabloTable::Missiles,
            &missile_edits,
            &mut notes,
            missile::missile,
        ),
        skills: build(&stack, DiabloTable::Skills, &skill_edits, &mut notes, skill::skill),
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
    edits::check(DiabloTable::Missiles, &missile_edits, &stack, warnings)?;
    edits::check(DiabloTable::Skills, &skill_edits, &stack, warnings)?;
    warnings.retain(|warning| !warning.is_accepted());
    let written = WrittenTables {
        missiles: written(&stack, DiabloTable::Missiles, &missile_edits),
        skills: written(&stack, DiabloTable::Skills, &skill_edits),
        states: written(&stack, DiabloTable::States, &[]),
    };
    Ok((tables, written))
}

fn written(stack: &Stack<'_>, table: DiabloTable, edits: &[Placed<'_>]) -> Vec<WrittenRow> {
    let rows = (0..).zip(stack.rows(table));
    rows.map(|(id, &row)| WrittenRow::new(row, &of_row(edits, id))).collect()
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
