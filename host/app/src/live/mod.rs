//! A map that runs on its own thread at the clock's pace, for the window to show and steer.

mod driver;
mod view;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use miette::{Result, miette};

pub(crate) use view::{Clock, Control, Notice, PackState, Pointed, Span, Tone, View};

use crate::session::Session;
use driver::{Driver, Message};

/// The window's end.
pub(crate) struct Live {
    messages: Sender<Message>,
    view: Arc<Mutex<Arc<View>>>,
    notices: Receiver<Notice>,
    thread: JoinHandle<Result<()>>,
}

impl Live {
    /// Opens a session on a new thread, and returns once it has something to show.
    pub(crate) fn start(open: impl FnOnce() -> Result<Session> + Send + 'static) -> Result<Self> {
        let (messages, inbox) = mpsc::channel();
        let (outbox, notices) = mpsc::channel();
        let (ready, readiness) = mpsc::channel();
        let view = Arc::<Mutex<Arc<View>>>::default();
        let (shared, watcher_end) = (view.clone(), messages.clone());
        // Under --in-process packs run on this thread, so it gets a main thread's stack.
        let thread =
            thread::Builder::new().name("engine".into()).stack_size(8 << 20).spawn(move || {
                let driver = Driver::new(open()?, watcher_end, shared, outbox)?;
                let _ = ready.send(());
                driver.run(&inbox)
            });
        let thread =
            thread.map_err(|error| miette!("the engine's thread cannot be started: {error}"))?;
        let live = Self { messages, view, notices, thread };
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
