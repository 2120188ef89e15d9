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

use winit::error::{EventLoopError, OsError};
use winit::event_loop::EventLoop;

use self::app::WindowApp;
use crate::live::Live;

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
    /// Shows a running map until the window is closed, the engine stops or Ctrl-C is pressed.
    pub(crate) fn run(self, live: &Live) -> Result<(), WindowError> {
        let mut app = WindowApp::new(live);
        self.0.run_app(&mut app)?;
        app.outcome()
    }
}
