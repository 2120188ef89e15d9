//! A map that runs on its own thread at the clock's pace, for the window to show and steer.

mod catalogue;
mod driver;
mod journal;
mod profile;
mod view;

use std::cell::{Cell, RefCell};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use miette::{Result, miette};

pub(crate) use catalogue::{Catalogue, Entry, EntryKind};
pub(crate) use journal::{Milestone, SharedJournal};
pub(crate) use profile::Profile;
pub(crate) use view::{
    Clock, Control, MapChoice, MapState, Notice, NoticeKind, PackState, PointerTarget,
    SaveFightOptions, Span, TunedColumn, TuningAnswer, View,
};

use crate::output::console;
use crate::session::Session;
use driver::{Driver, Message, WindowChannels};

/// The window's end.
pub(crate) struct Live {
    messages: Sender<Message>,
    view: Arc<Mutex<Arc<View>>>,
    notices: Receiver<Notice>,
    /// `None` once it has been stopped.
    thread: RefCell<Option<JoinHandle<Result<()>>>>,
    ending: Cell<Ending>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Clean,
    /// With an error, which has been printed.
    Failed,
}

impl Live {
    /// Opens a session on a new thread, and returns once it has something to show.
    pub(crate) fn start(open: impl FnOnce() -> Result<Session> + Send + 'static) -> Result<Self> {
        let (messages, inbox) = mpsc::channel();
        let (notifier, notices) = mpsc::channel();
        let (ready, readiness) = mpsc::channel();
        let view = Arc::<Mutex<Arc<View>>>::default();
        let channels = WindowChannels { view: view.clone(), notices: notifier };
        let watcher_end = messages.clone();
        // Under --in-process packs run on this thread, so it gets a main thread's stack.
        let thread =
            thread::Builder::new().name("engine".into()).stack_size(8 << 20).spawn(move || {
                let driver = Driver::new(
                    open()?,
                    watcher_end,
                    channels,
                    hotcast_packs::home::data("unsaved"),
                )?;
                let _ = ready.send(());
                driver.run(&inbox)
            });
        let thread =
            thread.map_err(|error| miette!("the engine's thread cannot be started: {error}"))?;
        let (thread, ending) = (RefCell::new(Some(thread)), Cell::new(Ending::Clean));
        let live = Self { messages, view, notices, thread, ending };
        match readiness.recv() {
            Ok(()) => Ok(live),
            Err(_) => Err(live
                .join()
                .err()
                .unwrap_or_else(|| miette!("the engine stopped as it started"))),
        }
    }

    pub(crate) fn send(&self, control: Control) {
        let _ = self.messages.send(Message::Control(control));
    }

    /// The latest view.
    pub(crate) fn view(&self) -> Arc<View> {
        self.view.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The notices since this was last called.
    pub(crate) fn notices(&self) -> Vec<Notice> {
        self.notices.try_iter().collect()
    }

    /// Whether the run has ended, so that the window should close.
    pub(crate) fn finished(&self) -> bool {
        self.thread.borrow().as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Ends the run, and waits for its save and recording to be written. It may be called again. An error is
    /// printed here, because the process may be ending without a return to `main`.
    pub(crate) fn stop(&self) -> Ending {
        let _ = self.messages.send(Message::Stop);
        if let Err(error) = self.join() {
            console::complain(&error);
            self.ending.set(Ending::Failed);
        }
        self.ending.get()
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.thread.borrow().is_none()
    }

    fn join(&self) -> Result<()> {
        let Some(thread) = self.thread.take() else { return Ok(()) };
        thread.join().unwrap_or_else(|_| Err(miette!("the engine stopped with an internal error")))
    }
}
