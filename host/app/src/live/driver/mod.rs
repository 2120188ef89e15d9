//! The engine's thread: the clock, the loop, and the player's controls.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use ability_api::Millis;
use hotcast_frame::Id;
use hotcast_model::{Action, Aim, Command, Event, EventKind};
use hotcast_packs::Change;
use miette::{IntoDiagnostic, Result, miette};

use super::{Clock, Control, Notice, PackState, Pointed, Span, Tone, View};
use crate::files::Save;
use crate::output::{Herald, console};
use crate::session::Session;
use crate::workshop::Workshop;

/// How many of the selected units are described.
const DESCRIBED: usize = 12;
const SPEEDS: (f32, f32) = (1.0 / 64.0, 64.0);
/// How many ticks may be run between two views when the simulation is behind the clock.
const CATCH_UP: u32 = 16;

pub(super) enum Message {
    Control(Control),
    Change(Change),
    Stop,
}

pub(super) struct Driver {
    session: Session,
    workshop: Workshop,
    view: Arc<Mutex<Arc<View>>>,
    notices: Sender<Notice>,
    end: Option<Millis>,
    selected: Vec<Id>,
    paused: bool,
    speed: f32,
    looping: Option<Span>,
    /// When the next tick is to run.
    due: Instant,
}

impl Driver {
    pub(super) fn new(
        session: Session,
        messages: Sender<Message>,
        view: Arc<Mutex<Arc<View>>>,
        notices: Sender<Notice>,
    ) -> Result<Self> {
        let on_change = move |change| drop(messages.send(Message::Change(change)));
        let mut driver = Self {
            workshop: Workshop::open(&session.engine, session.origins.clone(), on_change)?,
            end: session.requested_end(),
            session,
            view,
            notices,
            selected: Vec::new(),
            paused: false,
            speed: 1.0,
            looping: None,
            due: Instant::now(),
        };
        driver.publish()?;
        Ok(driver)
    }

    pub(super) fn run(mut self, inbox: &Receiver<Message>) -> Result<()> {
        while self.end.is_none_or(|end| self.session.engine.now() < end) {
            let first = match self.paused {
                true => inbox.recv().ok(),
                false => {
                    inbox.recv_timeout(self.due.saturating_duration_since(Instant::now())).ok()
                }
            };
            let mut messages = first
                .into_iter()
                .chain(inbox.try_iter())
                .collect::<Vec<_>>()
                .into_iter()
                .peekable();
            while let Some(message) = messages.next() {
                let is_seek =
                    |message: &Message| matches!(message, Message::Control(Control::Seek(_)));
                match message {
                    Message::Stop => return self.session.close(false),
                    // Of a run of seeks from a drag, only the last matters.
                    _ if is_seek(&message) && messages.peek().is_some_and(is_seek) => {}
                    Message::Control(control) => self.obey(control)?,
                    Message::Change(change) => self.edit(change)?,
                }
            }
            self.keep_pace()?;
            self.publish()?;
        }
        self.session.close(false)
    }

    fn keep_pace(&mut self) -> Result<()> {
        let period = Duration::from_millis(self.session.engine.step().0.into()).div_f32(self.speed);
        let now = Instant::now();
        for _ in 0..CATCH_UP {
            if self.paused || self.due > now || now.elapsed() > Duration::from_millis(50) {
                break;
            }
            self.tick()?;
            self.due += period;
        }
        // Time that could not be kept up with is let go.
        self.due = self.due.clamp(now, now + period);
        Ok(())
    }

    fn tick(&mut self) -> Result<()> {
        let engine = &mut self.session.engine;
        if let Some(span) = self.looping.filter(|span| engine.now() >= span.end) {
            engine.seek(span.start)?;
        }
        engine.advance_to((engine.now() + Millis(1)).min(self.end.unwrap_or(Millis::FOREVER)))
    }

    /// While a span loops, an edit takes it from the top.
    fn edit(&mut self, change: Change) -> Result<()> {
        if let Some(span) = self.looping.filter(|_| self.workshop.is_edit(&change)) {
            self.session.engine.seek(span.start)?;
        }
        self.workshop.apply(&mut self.session.engine, change)
    }

    fn obey(&mut self, control: Control) -> Result<()> {
        match control {
            Control::Order { units, action, at, queued } => {
                self.order(&units, action, at, queued)?
            }
            Control::Select(units) => self.selected = units.into_iter().take(DESCRIBED).collect(),
            Control::Pause(paused) => self.paused = paused,
            Control::Step => {
                self.paused = true;
                self.tick()?;
            }
            Control::Speed(speed) if speed.is_finite() => {
                self.speed = speed.clamp(SPEEDS.0, SPEEDS.1)
            }
            Control::Speed(_) => {}
            Control::Seek(time) => self.session.engine.seek(time)?,
            Control::Loop(span) => {
                self.looping = span.filter(|span| span.start < span.end);
                self.session.engine.pin(self.looping.map(|span| span.start));
            }
            Control::Restart => {
                self.attempt("began the map again", |session| session.engine.begin(None), true)
            }
            Control::QuickSave => {
                self.attempt(
                    "quick saved",
                    |session| {
                        quick_save(session).and_then(|path| Save::write(&mut session.engine, &path))
                    },
                    false,
                );
            }
            Control::QuickLoad => {
                self.attempt(
                    "quick loaded",
                    |session| Save::read(&quick_save(session)?)?.resume(&mut session.engine),
                    true,
                );
            }
        }
        Ok(())
    }

    /// Does something that may fail without ending the run, and says how it went.
    fn attempt(
        &mut self,
        done: &str,
        action: impl FnOnce(&mut Session) -> Result<()>,
        ends_loop: bool,
    ) {
        let kind = match action(&mut self.session) {
            Ok(()) => {
                self.looping = self.looping.filter(|_| !ends_loop);
                EventKind::Log { message: done.into() }
            }
            Err(error) => return self.notify(Tone::Bad, console::plain(&error)),
        };
        self.session.engine.tell(kind);
    }

    fn order(&mut self, units: &[Id], action: Action, at: Pointed, queued: bool) -> Result<()> {
        let engine = &mut self.session.engine;
        let aim = match at {
            Pointed::Nothing => Some(Aim::None),
            Pointed::Ground(point) => Some(Aim::Point(point)).filter(|_| point.is_finite()),
            Pointed::Unit(target) => engine.names(&[target])?.pop().map(Aim::Unit),
        };
        let units = engine.names(units)?;
        if let Some(aim) = aim.filter(|_| !units.is_empty()) {
            engine.command(Command { units, action, aim, queued });
        }
        Ok(())
    }

    fn publish(&mut self) -> Result<()> {
        let (frame, selected) = self.session.engine.view(&self.selected)?;
        for event in self.session.announce()? {
            self.relay(&event);
        }
        let engine = &self.session.engine;
        let (start, end) = engine.reach();
        let clock = Clock {
            now: engine.now(),
            step: engine.step(),
            paused: self.paused,
            speed: self.speed,
            history: Span { start, end },
            looping: self.looping,
        };
        let view = View { frame, selected, clock, packs: self.pack_states() };
        *self.view.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(view);
        Ok(())
    }

    fn pack_states(&self) -> Vec<PackState> {
        let states = self.workshop.packs.iter().map(|pack| PackState {
            name: pack.name.clone(),
            watched: Some(pack.location.path().to_owned()),
            building: pack.building.is_some(),
            problem: pack.problem.clone(),
        });
        let mut states: Vec<PackState> = states.collect();
        if let Some((name, problem)) = self.workshop.data_problem.clone() {
            match states.iter_mut().find(|state| state.name == name) {
                Some(state) => drop(state.problem.get_or_insert(problem)),
                None => states.push(PackState {
                    name,
                    watched: None,
                    building: false,
                    problem: Some(problem),
                }),
            }
        }
        states
    }

    fn relay(&mut self, event: &Event) {
        let tone = match &event.kind {
            EventKind::Reload { .. } | EventKind::Retune { .. } => Tone::Good,
            EventKind::Refused { .. } | EventKind::Warning { .. } => Tone::Warning,
            EventKind::ReloadFailed { pack, .. } => {
                // The cause has a panel of its own.
                return self.notify(Tone::Bad, format!("the edit to {pack} cannot be used"));
            }
            EventKind::Fault { pack, message } => {
                let faulty = self.workshop.packs.iter_mut().filter(|watched| watched.name == *pack);
                faulty.for_each(|watched| watched.problem = Some(message.clone()));
                Tone::Bad
            }
            _ => Tone::Plain,
        };
        Herald::in_words(event).into_iter().for_each(|text| self.notify(tone, text));
    }

    fn notify(&self, tone: Tone, text: String) {
        let _ = self.notices.send(Notice { tone, text });
    }
}

/// Each map has its own quick save, in the user's data folder.
fn quick_save(session: &Session) -> Result<PathBuf> {
    let folder = crate::home::data("saves")
        .ok_or_else(|| miette!("there is nowhere to keep a quick save; set HOTCAST_HOME"))?;
    std::fs::create_dir_all(&folder).into_diagnostic()?;
    let map = session.engine.setup().map().path();
    let whole = std::fs::canonicalize(map).unwrap_or_else(|_| map.clone());
    let tag = xxhash_rust::xxh3::xxh3_64(whole.as_os_str().as_encoded_bytes()) as u32;
    Ok(folder
        .join(format!("{}-{tag:08x}.save", map.file_stem().unwrap_or_default().to_string_lossy())))
}

#[cfg(test)]
mod tests;
