//! Times the calls into packs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ability_api::Rawcode;
use ability_api::host::FunctionCode;
use hotcast_sim::{CallSite, Observer};

use super::status::StatusWriter;

/// Time by alias, or by a missile function's key. It includes the services that a call uses, but not the
/// calls that it leads to.
pub(crate) type PackTimes = BTreeMap<Rawcode, Duration>;

#[derive(Clone, Default)]
pub(super) struct Stopwatch(Rc<RefCell<Timings>>);

#[derive(Default)]
struct Timings {
    running: Option<(Rawcode, Instant)>,
    spent: PackTimes,
}

impl Stopwatch {
    /// The time since this was last called.
    pub(super) fn take(&self) -> PackTimes {
        std::mem::take(&mut self.0.borrow_mut().spent)
    }

    /// An observer that times each call, and passes it on to the status writer.
    pub(super) fn beside(&self, status_writer: Option<StatusWriter>) -> impl Observer + use<> {
        Timed(self.clone(), status_writer)
    }
}

struct Timed(Stopwatch, Option<StatusWriter>);

impl Observer for Timed {
    fn running(&mut self, site: Option<CallSite>) {
        self.1.iter_mut().for_each(|status_writer| status_writer.running(site));
        let (timings, now) = (&mut *self.0.0.borrow_mut(), Instant::now());
        let key =
            |site: CallSite| FunctionCode::from_key(site.code).map_or(site.alias, |_| site.code);
        if let Some((key, since)) =
            std::mem::replace(&mut timings.running, site.map(|site| (key(site), now)))
        {
            *timings.spent.entry(key).or_default() += now - since;
        }
    }
}
