//! The event loop: carries input to the engine and views to the screen, and decides when to draw.

use std::sync::Arc;
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::WindowError;
use super::hud::Hud;
use super::input::{Input, Translator};
use super::playback::Playback;
use super::screen::Screen;
use super::workbench::Workbench;
use crate::live::Live;

pub(super) struct Shell<'a> {
    title: &'a str,
    live: &'a Live,
    /// `None` until the desktop lets the window open.
    screen: Option<Screen>,
    translator: Translator,
    workbench: Workbench,
    playback: Playback,
    hud: Hud,
    last_update: Instant,
    /// Whether anything has happened since the last picture.
    stale: bool,
    failure: Option<WindowError>,
}

impl<'a> Shell<'a> {
    pub(super) fn new(title: &'a str, live: &'a Live) -> Self {
        Self {
            title,
            live,
            screen: None,
            translator: Translator::default(),
            workbench: Workbench::default(),
            playback: Playback::default(),
            hud: Hud::default(),
            last_update: Instant::now(),
            stale: true,
            failure: None,
        }
    }

    pub(super) fn outcome(self) -> Result<(), WindowError> {
        self.failure.map_or(Ok(()), Err)
    }

    /// Catches up with the engine and the clock.
    fn update(&mut self) {
        let now = Instant::now();
        let elapsed = (now - std::mem::replace(&mut self.last_update, now)).as_secs_f32();
        self.stale |= self.playback.advance(elapsed) | self.workbench.advance(elapsed);

        let view = self.live.view();
        if !Arc::ptr_eq(&view, self.workbench.view()) {
            self.playback.follow(&view);
            self.workbench.follow(view);
            self.stale = true;
        }
        for notice in self.live.notices() {
            self.hud.announce(notice);
            self.stale = true;
        }
    }

    fn draw(&mut self) -> Result<(), WindowError> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let panels = screen.lay_out(|context| self.hud.show(context, &mut self.workbench));
        let scene = hotcast_renderer::Scene {
            frame: self.playback.frame(),
            camera: self.workbench.camera(),
            marks: &self.workbench.marks(),
        };
        self.stale = false;
        screen.present(&scene, panels)
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: WindowError) {
        self.failure = Some(error);
        events.exit();
    }
}

impl ApplicationHandler for Shell<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.screen.is_some() {
            return;
        }
        match Screen::open(events, self.title, Hud::context()) {
            Ok(screen) => {
                self.workbench.input(Input::Resized(screen.size()));
                self.screen = Some(screen);
            }
            Err(error) => self.fail(events, error),
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = self.draw() {
                    self.fail(events, error);
                }
            }
            event => {
                screen.observe(&event);
                if let Some(input) = self.translator.translate(&event, screen) {
                    self.workbench.input(input);
                }
                self.stale = true;
            }
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.live.finished() {
            return events.exit();
        }
        let Some(interval) = self.screen.as_ref().map(Screen::frame_interval) else { return };
        if self.last_update.elapsed() >= interval {
            self.update();
            self.screen.iter().for_each(|screen| screen.request_redraw(self.stale));
        }
        self.workbench.take_controls().into_iter().for_each(|control| self.live.send(control));
        events.set_control_flow(ControlFlow::WaitUntil(self.last_update + interval));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go before the connection to the display does.
        self.screen = None;
    }
}
