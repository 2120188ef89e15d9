//! The event loop: carries input to the engine and views to the screen, and decides when to draw.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hotcast_sound::{Library, Listener, Speaker};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::WindowError;
use super::controller::{Controller, Tool};
use super::hud::Hud;
use super::input::{Input, InputTranslator, Key};
use super::playback::Playback;
use super::screen::Screen;
use crate::live::{Control, Live, View};
use crate::{media, signals};

/// How far sounds are heard in full, as a share of the camera's distance.
const EARSHOT: f32 = 0.7;
/// A graphics device that is lost sooner than this after it replaced another is not replaced in turn.
const SHORTEST_DEVICE_LIFE: Duration = Duration::from_secs(3);

pub(super) struct WindowApp<'a> {
    live: &'a Live,
    /// `None` until the desktop lets the window open.
    screen: Option<Screen>,
    translator: InputTranslator,
    controller: Controller,
    playback: Playback,
    hud: Hud,
    speaker: Speaker,
    last_update: Instant,
    device_replaced: Option<Instant>,
    /// Whether anything has happened since the last picture.
    stale: bool,
    failure: Option<WindowError>,
}

impl<'a> WindowApp<'a> {
    pub(super) fn new(live: &'a Live) -> Self {
        Self {
            live,
            screen: None,
            translator: InputTranslator::default(),
            controller: Controller::default(),
            playback: Playback::default(),
            hud: Hud::new(),
            speaker: Speaker::open(Library::bundled()),
            last_update: Instant::now(),
            device_replaced: None,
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
        self.stale |= self.playback.advance(elapsed) | self.controller.advance(elapsed);

        let view = self.live.view();
        if !Arc::ptr_eq(&view, self.controller.view()) {
            self.apply_view(&view, &Arc::clone(self.controller.view()));
            self.playback.follow(&view);
            self.controller.follow(view);
            self.stale = true;
        }
        self.stale |= self.controller.view().media.model_cache.take_has_loaded();
        for notice in self.live.notices() {
            self.hud.announce(notice);
            self.stale = true;
        }
        self.play_sound();
    }

    /// Takes up a view's title, terrain, art and sounds, where they are new.
    fn apply_view(&mut self, view: &View, old: &View) {
        let Some(screen) = &mut self.screen else { return };
        if !view.terrain.is(&old.terrain) {
            screen.renderer().set_terrain(view.terrain.clone());
        }
        if title(view) != title(old) {
            screen.set_title(&title(view));
        }
        if !Arc::ptr_eq(&view.media, &old.media) {
            screen.renderer().set_art(view.media.art());
            let model_cache = view.media.model_cache.in_background();
            let sounds = view.media.sounds.clone();
            self.speaker
                .set_library(model_cache.shared().into_iter().fold(sounds, Library::with_assets));
            screen.renderer().set_model_cache(model_cache.clone());
            self.controller.set_model_cache(model_cache);
        }
    }

    fn play_sound(&mut self) {
        let camera = self.controller.camera();
        self.speaker.set_volume(self.hud.volume());
        self.speaker
            .hear(self.playback.frame(), Listener::new(camera.focus, camera.distance * EARSHOT));
        let silence = self.speaker.take_silence().map(|silence| silence.to_string());
        let missing = self
            .speaker
            .take_unknown_labels()
            .into_iter()
            .map(|label| media::missing_sound(&label));
        missing.chain(silence).for_each(|warning| self.live.send(Control::Warn(warning)));
    }

    fn replace_lost_device(&mut self) -> Result<(), WindowError> {
        let Some(cause) = self.screen.as_ref().and_then(Screen::device_loss).cloned() else {
            return Ok(());
        };
        if self
            .device_replaced
            .replace(Instant::now())
            .is_some_and(|last| last.elapsed() < SHORTEST_DEVICE_LIFE)
        {
            return Err(WindowError::DeviceLost(cause));
        }
        self.screen = self.screen.take().map(|screen| screen.reopen(Hud::context())).transpose()?;
        self.apply_view(&Arc::clone(self.controller.view()), &View::default());
        self.live.send(Control::Warn(format!(
            "the graphics device was lost ({cause}), and has been opened again"
        )));
        Ok(())
    }

    fn draw(&mut self) -> Result<(), WindowError> {
        self.replace_lost_device()?;
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let frame = self.playback.frame();
        // As they are before the panels act, since that may open or close the dock.
        let (width, camera) = (self.controller.world_size().x, self.controller.camera());
        let panels = screen.lay_out(|context| self.hud.show(context, &mut self.controller, frame));
        let scene = hotcast_renderer::Scene { frame, camera, marks: &self.controller.marks() };
        self.stale = false;
        screen.present(&scene, width, panels)?;
        for warning in self.controller.view().media.take_art_warnings(screen.renderer()) {
            self.live.send(Control::Warn(warning));
        }
        Ok(())
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: WindowError) {
        self.failure = Some(error);
        events.exit();
    }
}

fn title(view: &View) -> String {
    format!(
        "Hotcast: {}{}",
        view.map.name,
        if view.map.has_unsaved_work { " (unsaved)" } else { "" }
    )
}

impl ApplicationHandler for WindowApp<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.screen.is_some() {
            return;
        }
        match Screen::open(events, &title(&self.live.view()), Hud::context()) {
            Ok(screen) => {
                self.controller.input(Input::Resized(screen.size()));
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
                let input = self.translator.translate(
                    &event,
                    screen,
                    self.controller.chat().line().is_some(),
                );
                let is_typed = |input: &Input| match input {
                    Input::KeyDown { key: Key::Chord('S' | 'E'), .. } => false,
                    Input::KeyDown { key: Key::Named(name), .. }
                        if Tool::of_key(*name).is_some() =>
                    {
                        false
                    }
                    Input::KeyDown { .. } | Input::Typed(_) => screen.is_typing(),
                    _ => false,
                };
                if let Some(input) = input.filter(|input| !is_typed(input)) {
                    self.controller.input(input);
                }
                self.stale = true;
            }
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.live.finished() || signals::received().is_some() {
            return events.exit();
        }
        let Some(interval) = self.screen.as_ref().map(Screen::frame_interval) else { return };
        if self.last_update.elapsed() >= interval {
            self.update();
            self.screen.iter().for_each(|screen| screen.request_redraw(self.stale));
        }
        self.controller.take_controls().into_iter().for_each(|control| self.live.send(control));
        events.set_control_flow(ControlFlow::WaitUntil(self.last_update + interval));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On macOS, Quit ends the process as soon as this returns.
        self.live.stop();
        // The surface must go before the connection to the display does.
        self.screen = None;
    }
}
