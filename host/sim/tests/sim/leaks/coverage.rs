//! What the brawls and maps have really set off.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use ability_api::host::{ExportInfo, Hook};
use hotcast_sim::{CallSite, Observer, Pack};

/// The positions of the packs and exports that have done more than answer a question.
#[derive(Clone, Default)]
pub(super) struct Coverage(Rc<RefCell<BTreeSet<(u32, u32)>>>);

impl Observer for Coverage {
    fn running(&mut self, site: Option<CallSite>) {
        let acts = |site: &CallSite| {
            !matches!(site.hook, Hook::Validate | Hook::Autocast | Hook::TurnOff | Hook::Unknown)
        };
        self.0.borrow_mut().extend(site.filter(acts).map(|site| (site.pack, site.export)));
    }
}

impl Coverage {
    /// The abilities, passives, statuses, tasks and missiles that never ran.
    pub(super) fn unreached(&self, packs: &[Pack]) -> Vec<String> {
        let mut unreached = Vec::new();
        for (position, pack) in (0..).zip(packs) {
            for (export, ExportInfo { code, name, .. }) in (0..).zip(&pack.exports) {
                if !self.0.borrow().contains(&(position, export)) {
                    unreached.push(format!("{}: {code} {name}", pack.name));
                }
            }
        }
        unreached
    }
}
