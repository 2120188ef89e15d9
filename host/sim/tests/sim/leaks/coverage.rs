//! What the brawls have really set off.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use ability_api::Rawcode;
use ability_api::host::{ExportInfo, ExportKind, Hook};
use hotcast_model::{Event, EventKind, Tables};
use hotcast_sim::{CallSite, Observer};

use super::deeds::Subject;

#[derive(Clone, Default)]
pub(super) struct Coverage(Rc<RefCell<Seen>>);

#[derive(Default)]
struct Seen {
    /// The position of each export that has done more than answer a question, with the alias.
    calls: BTreeSet<(usize, Rawcode)>,
    carried: BTreeSet<String>,
    used: BTreeSet<String>,
}

impl Observer for Coverage {
    fn running(&mut self, site: Option<CallSite>) {
        let acts = |site: &CallSite| {
            !matches!(site.hook, Hook::Validate | Hook::Autocast | Hook::TurnOff | Hook::Unknown)
        };
        if let Some(site) = site.filter(acts) {
            self.0.borrow_mut().calls.insert((site.export as usize, site.alias));
        }
    }
}

impl Coverage {
    pub(super) fn note(&self, events: Vec<Event>) {
        let mut seen = self.0.borrow_mut();
        for event in events {
            match event.kind {
                EventKind::ItemPickup { item, .. } => _ = seen.carried.insert(item),
                EventKind::ItemUse { item, .. } => _ = seen.used.insert(item),
                _ => {}
            }
        }
    }

    /// The aliases that were never cast or whose passive never began, and the items that were never used or,
    /// if they have no use, never carried.
    pub(super) fn untried(&self, tables: &Tables, exports: &[ExportInfo]) -> Vec<Subject> {
        let seen = self.0.borrow();
        let abilities = tables.abilities.iter().filter(|&(alias, row)| {
            let mut own = exports.iter().enumerate().filter(|(_, export)| {
                matches!(export.kind, ExportKind::Ability | ExportKind::Passive)
                    && export.code == row.code
            });
            own.any(|(position, _)| !seen.calls.contains(&(position, alias)))
        });
        let items = tables.items.iter().filter(|(id, row)| {
            !(if row.usable { &seen.used } else { &seen.carried }).contains(&id.to_string())
        });
        let abilities = abilities.map(|(alias, _)| Subject::Ability(alias));
        abilities.chain(items.map(|(id, _)| Subject::Item(id))).collect()
    }

    /// The abilities, passives, statuses, tasks and missiles that never ran under any alias.
    pub(super) fn unreached(&self, exports: &[ExportInfo]) -> Vec<String> {
        let reached = BTreeSet::from_iter(self.0.borrow().calls.iter().map(|call| call.0));
        let others = exports.iter().enumerate().filter(|(position, _)| !reached.contains(position));
        others.map(|(_, export)| format!("{} {}", export.code, export.name)).collect()
    }
}
