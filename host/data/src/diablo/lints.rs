//! Missiles whose cells are all sound, but whose children are probably not what was meant.

use hotcast_diagnostic::quote;
use hotcast_model::diablo::{Diablo, Function, Missile, MissileFlags, MissileId, Slot};

use crate::Warning;
use crate::text::Location;

/// In the order of the rows. `origins` says where each missile is written.
pub(crate) fn lints(tables: &Diablo, origins: &[Location]) -> Vec<Warning> {
    let is_endless = endless(tables);
    let mut warnings = Vec::new();
    for ((_, row), at) in tables.missiles().zip(origins) {
        let mut warn = |function: Function, child: MissileId, consequence: &str| {
            let (name, child) = (quote(&row.name), quote(&tables[child].name));
            let cause = format!("missile {name}: {function} makes {child}, {consequence}");
            warnings.push(Warning::at(at, cause));
        };
        if let Some((function, child)) = children(row).find(|(_, child)| is_endless[child.index()])
        {
            warn(
                function,
                child,
                "and the spawning never ends: it leads round in a circle of rows",
            );
        }
        for (function, child) in children(row).filter(|&(_, child)| lacks_twin(tables, row, child))
        {
            let consequence = "which has no client twin and may never be seen; \
                name it in a client column too, or set its `ClientSend`";
            warn(function, child, consequence);
        }
    }
    warnings.dedup();
    warnings
}

/// The missiles that a row's server functions make.
fn children(row: &Missile) -> impl Iterator<Item = (Function, MissileId)> {
    [Slot::SrvDo, Slot::SrvHit].into_iter().flat_map(|slot| {
        let behaviour = row.behaviour(slot);
        behaviour.offspring().map(|child| (behaviour.function, child))
    })
}

/// Whether a server child has art that nothing shows.
fn lacks_twin(tables: &Diablo, parent: &Missile, child: MissileId) -> bool {
    let child = &tables[child];
    let Some(art) = &child.animation.cel_file else { return false };
    let shown = [Slot::CltDo, Slot::CltHit].map(|slot| parent.behaviour(slot).children);
    let shown = shown.into_iter().flatten().chain([parent.explosion]).flatten();
    let mut shown_art = shown.filter_map(|twin| tables[twin].animation.cel_file.as_ref());
    !child.flags.contains(MissileFlags::CLIENT_SEND)
        && !shown_art.any(|other| other.eq_ignore_ascii_case(art))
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
