//! What the worker is doing, kept in a shared file so that the front can tell after a crash or in a hang.

use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::rc::Rc;

use ability_api::host::Hook;
use ability_api::{Millis, Rawcode};
use hotcast_packs::{Breadcrumb, Crumb};
use hotcast_sim::{CallSite, Observer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Activity {
    #[default]
    Host,
    /// Loading a library, which runs its constructors.
    Loading,
    Pack(CallSite),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct WorkerStatus {
    pub(super) activity: Activity,
    /// The latest tick that it began.
    pub(super) tick: Millis,
    /// Counts the times that control has left the host. While it stands still, one call is still running.
    pub(super) entries: u32,
}

impl WorkerStatus {
    pub(super) fn read(path: &Path) -> io::Result<Self> {
        let Crumb([activity, tick, entries, pack, export, hook, alias, code]) =
            Breadcrumb::read(path)?;
        let (alias, code) = (Rawcode::from_u32(alias), Rawcode::from_u32(code));
        let activity = match activity {
            0 => Activity::Host,
            1 => Activity::Loading,
            _ => {
                Activity::Pack(CallSite { pack, export, hook: Hook::from_code(hook), alias, code })
            }
        };
        Ok(Self { activity, tick: Millis(tick), entries })
    }

    #[inline(always)]
    fn crumb(self) -> Crumb {
        let (activity, [pack, export, hook, alias, code]) = match self.activity {
            Activity::Host => (0, [0; 5]),
            Activity::Loading => (1, [0; 5]),
            Activity::Pack(site) => (
                2,
                [site.pack, site.export, site.hook.code(), site.alias.to_u32(), site.code.to_u32()],
            ),
        };
        Crumb([activity, self.tick.0, self.entries, pack, export, hook, alias, code])
    }
}

/// The worker's end.
#[derive(Clone)]
pub(super) struct StatusWriter(Rc<RefCell<WriterState>>);

/// What the next crumb needs of the last. There are two for each call into a pack, so this is no more.
struct WriterState {
    breadcrumb: Breadcrumb,
    tick: Millis,
    entries: u32,
    is_away: bool,
}

impl StatusWriter {
    pub(super) fn create(path: &Path) -> io::Result<Self> {
        let breadcrumb = Breadcrumb::create(path)?;
        let state = WriterState { breadcrumb, tick: Millis::ZERO, entries: 0, is_away: false };
        Ok(Self(Rc::new(RefCell::new(state))))
    }

    pub(super) fn ticking(&self, tick: Millis) {
        self.0.borrow_mut().tick = tick;
        self.note(Activity::Host);
    }

    /// Notes that a library is loading, until the result is dropped.
    pub(super) fn loading(&self) -> impl Drop + use<> {
        struct Loading(StatusWriter);
        impl Drop for Loading {
            fn drop(&mut self) {
                self.0.note(Activity::Host);
            }
        }
        self.note(Activity::Loading);
        Loading(self.clone())
    }

    #[inline(always)]
    fn note(&self, activity: Activity) {
        let WriterState { breadcrumb, tick, entries, is_away } = &mut *self.0.borrow_mut();
        let was_away = std::mem::replace(is_away, !matches!(activity, Activity::Host));
        *entries = entries.wrapping_add((*is_away && !was_away).into());
        breadcrumb.write(WorkerStatus { activity, tick: *tick, entries: *entries }.crumb());
    }
}

impl Observer for StatusWriter {
    fn running(&mut self, site: Option<CallSite>) {
        match site {
            Some(site) => self.note(Activity::Pack(site)),
            None => self.note(Activity::Host),
        }
    }
}
