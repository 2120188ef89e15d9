//! The window of `hotcast play`.
//!
//! Events become [`input::Input`]s, which the [`controller`] turns into controls for the engine without
//! touching a window or a GPU. The [`hud`] lays panels over its state, and the [`screen`] draws both.

mod app;
mod controller;
mod hud;
mod input;
mod playback;
mod screen;

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::{Rc, Weak};

use winit::error::{EventLoopError, OsError};
use winit::event_loop::EventLoop;

use self::app::WindowApp;
use crate::commands::Outcome;
use crate::live::{Ending, Live};
use crate::output::console;

/// A connection to the desktop.
pub(crate) struct Display(EventLoop<()>);

/// There is no desktop to open a window on.
#[derive(Debug, thiserror::Error)]
#[error("there is no display to open a window on")]
pub(crate) struct NoDisplay(#[from] EventLoopError);

/// Why the window could not open, or could not go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error("cannot open a window")]
    Open(#[from] OsError),
    #[error("the graphics adapter cannot draw in this window")]
    Unsupported,
    #[error("lost the graphics device: {0}")]
    DeviceLost(String),
    #[error(transparent)]
    Graphics(#[from] hotcast_renderer::Error),
    #[error("lost the connection to the display")]
    Events(#[from] EventLoopError),
}

/// Connects to the desktop. Call it once, on the main thread.
pub(crate) fn open() -> Result<Display, NoDisplay> {
    Ok(Display(EventLoop::new()?))
}

impl Display {
    /// Shows a running map until the window is closed, the engine stops or a signal comes. However that
    /// ends, the run is stopped, and so writes its files.
    pub(crate) fn run(self, live: Live) -> Result<Ending, WindowError> {
        let live = Rc::new(live);
        STOP_AT_EXIT.set(StopAtExit(Rc::downgrade(&live)));
        let mut app = WindowApp::new(&live);
        // wgpu and winit panic at some failures of a driver or a display, and may do so again as `app` is dropped.
        let shown = panic::catch_unwind(AssertUnwindSafe(|| self.0.run_app(&mut app)));
        let ending = live.stop();
        shown.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
        app.outcome().map(|()| ending)
    }
}

thread_local! {
    static STOP_AT_EXIT: RefCell<StopAtExit> = const { RefCell::new(StopAtExit(Weak::new())) };
}

/// When the display is lost, Xlib calls `exit` from inside the event loop. That runs the main thread's
/// thread-local destructors, which are the last chance to write the run's files.
struct StopAtExit(Weak<Live>);

impl Drop for StopAtExit {
    fn drop(&mut self) {
        if let Some(live) = self.0.upgrade().filter(|live| !live.is_stopped()) {
            console::say("error: lost the connection to the display");
            live.stop();
            signal_hook::low_level::exit(Outcome::BadInput.exit_status().into());
        }
    }
}
