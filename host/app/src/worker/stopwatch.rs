//! Times the calls into packs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ability_api::Rawcode;
use ability_api::host::FunctionCode;
use hotcast_sim::{CallSite, Observer};

use super::crumb::Trail;

/// Time by alias, or by a missile function's key. It includes the services that a call uses, but not the
/// calls that it leads to.
pub(crate) type Spent = BTreeMap<Rawcode, Duration>;

#[derive(Clone, Default)]
pub(super) struct Stopwatch(Rc<RefCell<Laps>>);

#[derive(Default)]
struct Laps {
    running: Option<(Rawcode, Instant)>,
    spent: Spent,
}

impl Stopwatch {
    /// The time since this was last called.
    pub(super) fn take(&self) -> Spent {
        std::mem::take(&mut self.0.borrow_mut().spent)
    }

    /// An observer that times each call, and passes it on to the trail.
    pub(super) fn beside(&self, trail: Option<Trail>) -> impl Observer + use<> {
        Timed(self.clone(), trail)
    }
}

struct Timed(Stopwatch, Option<Trail>);

impl Observer for Timed {
    fn running(&mut self, site: Option<CallSite>) {
        self.1.iter_mut().for_each(|trail| trail.running(site));
        let (laps, now) = (&mut *self.0.0.borrow_mut(), Instant::now());
        let payer =
            |site: CallSite| FunctionCode::from_key(site.code).map_or(site.alias, |_| site.code);
        if let Some((payer, since)) =
            std::mem::replace(&mut laps.running, site.map(|site| (payer(site), now)))
        {
            *laps.spent.entry(payer).or_default() += now - since;
        }
    }
}
