//! A map that runs on its own thread at the clock's pace, for the window to show and steer.

mod catalogue;
mod driver;
mod profile;
mod view;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use hotcast_model::Event;
use miette::{Result, miette};

pub(crate) use catalogue::{Catalogue, Entry, EntryKind};
pub(crate) use profile::Profile;
pub(crate) use view::{
    Clock, Control, MapChoice, MapState, Notice, NoticeKind, PackState, PointerTarget, Span,
    TunedColumn, View,
};

use crate::session::Session;
use driver::{Driver, Message, WindowChannels};

/// The window's end.
pub(crate) struct Live {
    messages: Sender<Message>,
    view: Arc<Mutex<Arc<View>>>,
    notices: Receiver<Notice>,
    events: Receiver<Event>,
    thread: JoinHandle<Result<()>>,
}

impl Live {
    /// Opens a session on a new thread, and returns once it has something to show.
    pub(crate) fn start(open: impl FnOnce() -> Result<Session> + Send + 'static) -> Result<Self> {
        let (messages, inbox) = mpsc::channel();
        let ((notifier, notices), (logger, events)) = (mpsc::channel(), mpsc::channel());
        let (ready, readiness) = mpsc::channel();
        let view = Arc::<Mutex<Arc<View>>>::default();
        let channels = WindowChannels { view: view.clone(), notices: notifier, events: logger };
        let watcher_end = messages.clone();
        // Under --in-process packs run on this thread, so it gets a main thread's stack.
        let thread =
            thread::Builder::new().name("engine".into()).stack_size(8 << 20).spawn(move || {
                let driver = Driver::new(open()?, watcher_end, channels)?;
                let _ = ready.send(());
                driver.run(&inbox)
            });
        let thread =
            thread.map_err(|error| miette!("the engine's thread cannot be started: {error}"))?;
        let live = Self { messages, view, notices, events, thread };
        match readiness.recv() {
            Ok(()) => Ok(live),
            Err(_) => Err(live
                .stop()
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

    /// The events since this was last called.
    pub(crate) fn events(&self) -> impl Iterator<Item = Event> {
        self.events.try_iter()
    }

    /// Whether the run has ended, so that the window should close.
    pub(crate) fn finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Ends the run, and waits for its save and recording to be written.
    pub(crate) fn stop(self) -> Result<()> {
        let _ = self.messages.send(Message::Stop);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
