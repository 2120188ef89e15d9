//! Rows whose children are probably not what was meant.

use std::collections::HashSet;

use hotcast_diagnostic::quote;
use hotcast_model::diablo::{Diablo, Function, Missile, MissileFlags, MissileId, Slot};

use super::{Findings, Lint};
use crate::diablo::{WrittenRow, WrittenTables};

/// The server's slots that have children, each with its first such column and the client's slot that mirrors it.
const SLOTS: [(Slot, &str, Slot); 2] =
    [(Slot::SrvDo, "SubMissile1", Slot::CltDo), (Slot::SrvHit, "HitSubMissile1", Slot::CltHit)];
/// The values of `srvdofunc` that are there to fire `srvmissilea`.
const FIRING_FUNCTIONS: [i32; 21] =
    [8, 10, 12, 17, 19, 22, 24, 26, 28, 29, 43, 48, 63, 68, 73, 75, 80, 117, 118, 123, 125];

pub(super) fn check(tables: &Diablo, written: &WrittenTables, findings: &mut Findings) {
    let is_endless = endless(tables);
    let shown_anywhere = tables.missiles.iter().flat_map(|row| shown_art(tables, row)).collect();
    for ((_, row), written) in tables.missiles().zip(&written.missiles) {
        let makes =
            |function, child: MissileId| format!("{function} makes {}", quote(&tables[child].name));
        if let Some((function, child)) = children(row).find(|(_, child)| is_endless[child.index()])
        {
            let cause = "and the spawning never ends: it leads round in a circle of rows";
            findings.add(written, Lint::Endless, format!("{}, {cause}", makes(function, child)));
        }
        for (function, child) in children(row) {
            if lacks_twin(tables, row, function.slot, child, &shown_anywhere) {
                let cause = "which has no client twin and may never be seen; \
                    name it in a client column too, or set its `ClientSend`";
                findings.add(
                    written,
                    Lint::NoClientTwin,
                    format!("{}, {cause}", makes(function, child)),
                );
            }
        }
        check_blank_children(row, written, findings);
    }
    for (row, written) in tables.skills.iter().zip(&written.skills) {
        let code = row.do_function;
        if FIRING_FUNCTIONS.contains(&code) && !written.is_filled("srvmissilea") {
            let cause = format!("`srvdofunc` {code} fires `srvmissilea`, which is blank");
            findings.add(written, Lint::NoSubMissile, cause);
        }
    }
}

fn check_blank_children(row: &Missile, written: &WrittenRow, findings: &mut Findings) {
    for (slot, column, mirror) in SLOTS {
        let (behaviour, function) = (row.behaviour(slot), row.behaviour(slot).function);
        let needs_one = (1..usize::MAX).contains(&function.children_used());
        // A row that hurts by itself may leave a trail that is only shown, as the game's poison traps do.
        let is_for_show = || {
            row.behaviour(mirror).children[0].is_some()
                && row.skill.is_none()
                && row.has_own_damage()
        };
        // A link that names no row has had its warning.
        if needs_one
            && behaviour.offspring().next().is_none()
            && !written.is_filled(column)
            && !is_for_show()
        {
            findings.add(
                written,
                Lint::NoSubMissile,
                format!("{function} makes `{column}`, which is blank"),
            );
        }
    }
}

/// The missiles that a row's server functions make.
fn children(row: &Missile) -> impl Iterator<Item = (Function, MissileId)> {
    SLOTS.into_iter().flat_map(|(slot, ..)| {
        let behaviour = row.behaviour(slot);
        behaviour.offspring().map(|child| (behaviour.function, child))
    })
}

fn art(row: &Missile) -> Option<String> {
    row.animation.cel_file.as_deref().map(str::to_ascii_lowercase)
}

/// The art of the rows that a row's client columns name.
fn shown_art(tables: &Diablo, row: &Missile) -> impl Iterator<Item = String> {
    let shown = [Slot::CltDo, Slot::CltHit].map(|slot| row.behaviour(slot).children);
    shown
        .into_iter()
        .flatten()
        .chain([row.explosion])
        .flatten()
        .filter_map(|twin| art(&tables[twin]))
}

/// Whether a child that the server makes in `slot` has art that nothing shows.
fn lacks_twin(
    tables: &Diablo,
    parent: &Missile,
    slot: Slot,
    child: MissileId,
    shown_anywhere: &HashSet<String>,
) -> bool {
    let Some(wanted) = art(&tables[child]) else { return false };
    if tables[child].flags.contains(MissileFlags::CLIENT_SEND)
        || shown_art(tables, parent).any(|art| art == wanted)
    {
        return false;
    }
    // A parent that is never seen in flight is the server's half of an effect, whose look is put together apart:
    // from other children, or by another row.
    let is_seen =
        parent.animation.cel_file.is_some() && parent.behaviour(Slot::SrvDo).function.code != 0;
    let has_stand_in = SLOTS.into_iter().any(|(server, _, mirror)| {
        server == slot && parent.behaviour(mirror).children[0].is_some()
    });
    is_seen || !(has_stand_in || shown_anywhere.contains(&wanted))
}

/// For each missile, whether its descendants go on for ever. A row ends if all of its children do, so
/// working up from the childless leaves only the circles and what leads to them.
fn endless(tables: &Diablo) -> Vec<bool> {
    let mut parents = vec![Vec::new(); tables.missiles.len()];
    let mut open_children = vec![0_usize; tables.missiles.len()];
    for (id, row) in tables.missiles() {
        for (_, child) in children(row) {
            parents[child.index()].push(id.index());
            open_children[id.index()] += 1;
        }
    }
    let mut ended = Vec::from_iter((0..parents.len()).filter(|&row| open_children[row] == 0));
    while let Some(row) = ended.pop() {
        for &parent in &parents[row] {
            open_children[parent] -= 1;
            if open_children[parent] == 0 {
                ended.push(parent);
            }
        }
    }
    open_children.into_iter().map(|open| open > 0).collect()
}
