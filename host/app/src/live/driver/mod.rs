//! The engine's thread: the clock, the loop, and the player's controls.

mod commands;
mod keeping;
mod map_text;
mod maps;
mod publishing;
mod tuning;
mod unsaved;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use ability_api::Millis;
use hotcast_model::{Event, EventKind};
use hotcast_packs::Change;
use miette::{IntoDiagnostic, Result, miette};

use self::commands::Step;
use self::maps::Maps;
use self::publishing::TerrainCache;
pub(super) use self::publishing::WindowChannels;
use self::tuning::Tuning;
use self::unsaved::UnsavedFights;
use super::{
    Catalogue, Control, MapChoice, NoticeKind, Profile, SharedJournal, Span, TuningAnswer,
};
use crate::engine::Setup;
use crate::files::Save;
use crate::hot_reload::HotReloader;
use crate::output::console;
use crate::session::Session;
use crate::showcases::Showcase;
use crate::time::duration;
use crate::worker::ViewOptions;

/// How many of the selected units are described.
const DESCRIBED: usize = 12;
const SPEEDS: (f32, f32) = (1.0 / 64.0, 64.0);
/// How many ticks may be run between two views when the simulation is behind the clock, and for how long.
const CATCH_UP: u32 = 16;
const LONGEST_CATCH_UP: Duration = Duration::from_millis(50);

pub(super) enum Message {
    Control(Control),
    Change(Change),
    Stop,
}

pub(super) struct Driver {
    session: Session,
    reloader: HotReloader,
    maps: Maps,
    channels: WindowChannels,
    end: Option<Millis>,
    focus: ViewOptions,
    /// With the setup that it lists.
    catalogue: (Arc<Setup>, Arc<Catalogue>),
    ground: TerrainCache,
    profile: Profile,
    last_tuning: TuningAnswer,
    journal: SharedJournal,
    /// The events that have yet to be shown as notices.
    untold: Vec<Event>,
    undo: Vec<Step>,
    unsaved: UnsavedFights,
    /// Whether any tick has run since the last view.
    has_ticked: bool,
    paused: bool,
    speed: f32,
    looping: Option<Span>,
    /// When the next tick is to run.
    due: Instant,
}

impl Driver {
    pub(super) fn new(
        mut session: Session,
        messages: Sender<Message>,
        channels: WindowChannels,
        unsaved_folder: Option<PathBuf>,
    ) -> Result<Self> {
        let on_change = move |change| drop(messages.send(Message::Change(change)));
        let labels = session.engine.setup().layers.labels(&session.origins.game);
        let labels = labels.unwrap_or_else(|error| {
            let message = format!("the game's labels are not shown: {error}");
            session.engine.tell(EventKind::Warning { message });
            hotcast_data::Labels::default()
        });
        let mut driver = Self {
            reloader: HotReloader::open(&session.engine, session.origins.clone(), on_change)?,
            end: session.requested_end(),
            maps: Maps::new(&session.engine, &session.origins),
            catalogue: (
                session.engine.setup().clone(),
                Arc::new(Catalogue::of(session.engine.setup(), labels.into())),
            ),
            session,
            channels,
            focus: ViewOptions { takes_pack_times: true, ..ViewOptions::default() },
            ground: TerrainCache::default(),
            profile: Profile::default(),
            last_tuning: TuningAnswer::default(),
            journal: SharedJournal::default(),
            untold: Vec::new(),
            undo: Vec::new(),
            unsaved: UnsavedFights::at(unsaved_folder),
            has_ticked: false,
            paused: false,
            speed: 1.0,
            looping: None,
            due: Instant::now(),
        };
        driver.begin_afresh();
        driver.publish()?;
        Ok(driver)
    }

    pub(super) fn run(mut self, inbox: &Receiver<Message>) -> Result<()> {
        let ran = self.run_until_stopped(inbox);
        let shelved = self.shelve();
        self.session.close(ran.and(shelved), false)
    }

    fn run_until_stopped(&mut self, inbox: &Receiver<Message>) -> Result<()> {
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
                    Message::Stop => return Ok(()),
                    // Of a run of seeks from a drag, only the last matters.
                    _ if is_seek(&message) && messages.peek().is_some_and(is_seek) => {}
                    Message::Control(control) => self.apply_control(control)?,
                    Message::Change(change) => self.edit(change)?,
                }
            }
            self.keep_pace()?;
            self.publish()?;
        }
        Ok(())
    }

    fn keep_pace(&mut self) -> Result<()> {
        let period = duration(self.session.engine.step()).div_f32(self.speed);
        let now = Instant::now();
        for _ in 0..CATCH_UP {
            if self.paused || self.due > now || now.elapsed() > LONGEST_CATCH_UP {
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
        let before = engine.now();
        self.take_notices()?;
        self.session.advance_to((before + Millis(1)).min(self.end.unwrap_or(Millis::FOREVER)))?;
        let events = self.session.announce()?;
        self.journal.lock().write(Span { start: before, end: self.session.engine.now() }, &events);
        self.untold.extend(events);
        self.profile.simulated += self.session.engine.now() - before;
        self.profile.ticks =
            self.profile.ticks.saturating_add(self.session.engine.tick_stats().latest);
        self.has_ticked = true;
        Ok(())
    }

    /// While a span loops, an edit takes it from the top, and an edited script is run from its start.
    fn edit(&mut self, change: Change) -> Result<()> {
        let script = self.session.engine.setup().scenario.script.clone();
        if self.reloader.is_edit(&change) {
            self.take_loop_from_the_top()?;
        }
        self.session.edit(&mut self.reloader, change)?;
        let followed = self.maps.follow_file(&mut self.reloader, &mut self.session.engine);
        followed.unwrap_or_else(|error| self.complain(&error));
        if self.looping.is_some() && self.session.engine.setup().scenario.script != script {
            let begun = self.session.engine.begin_again();
            begun.unwrap_or_else(|error| self.complain(&error));
        }
        Ok(())
    }

    /// Before an edit. A pass that has been played through is kept, to show beside the next.
    fn take_loop_from_the_top(&mut self) -> Result<()> {
        let Some(span) = self.looping else { return Ok(()) };
        if self.session.engine.reach().1 >= span.end {
            self.journal.lock().keep_pass(span);
        }
        self.session.engine.seek(span.start)
    }

    /// Forgets the last run's events and steps, since another has begun.
    fn begin_afresh(&mut self) {
        self.journal.lock().begin(self.session.engine.now());
        self.undo.clear();
    }

    /// Leaves the running map for the one that `open` begins.
    fn open(&mut self, open: impl FnOnce(&mut Self) -> Result<()>) {
        let opened = self.shelve().and_then(|()| open(self));
        if self.conclude(opened, &format!("opened {}", self.maps.state().name)) {
            (self.looping, self.profile) = Default::default();
            self.paused = self.maps.state().choice == MapChoice::Showcase(Showcase::EMPTY);
            self.session.engine.set_viewer(None);
            self.begin_afresh();
        }
    }

    fn apply_control(&mut self, control: Control) -> Result<()> {
        match control {
            Control::Order { units, action, at, queued } => {
                self.order(&units, action, at, queued)?
            }
            Control::Edit(edits) => self.edit_units(edits)?,
            Control::Undo => self.take_back().unwrap_or_else(|error| self.complain(&error)),
            Control::Keep(keeping) => {
                let what =
                    if keeping.with_outcome { "the fight and its outcome" } else { "the fight" };
                let kept = self.keep(keeping);
                let done = kept
                    .as_ref()
                    .map(|file| format!("wrote {what} to {}", file.display()))
                    .unwrap_or_default();
                self.conclude(kept.map(drop), &done);
            }
            Control::Search(text) => self.focus.search = text,
            Control::Select(units) => {
                self.focus.selected = units.into_iter().take(DESCRIBED).collect()
            }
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
            Control::Inspect(wanted) => self.focus.in_depth = wanted,
            Control::Viewer(viewer) => self.session.engine.set_viewer(viewer),
            Control::ResetProfile => self.profile = Profile::default(),
            Control::Warn(message) => self.session.engine.tell(EventKind::Warning { message }),
            Control::Tune(column, cells) => {
                let mut tuning = self.maps.tuning().clone();
                tuning.insert(column, cells, self.session.engine.setup());
                self.retune(tuning)?;
            }
            Control::TuneMissile { row, column, text } => {
                let mut tuning = self.maps.tuning().clone();
                tuning.missile_cells.insert((row, column), text);
                self.retune(tuning)?;
            }
            Control::DropTuning => self.retune(Tuning::default())?,
            Control::KeepTuning => {
                let kept = self.maps.keep();
                let done = match self.session.engine.setup().map().parsed.is_warcraft() {
                    true => "wrote the edited rows to a .tuned.toml file beside the map",
                    false => "wrote the edited rows to the map",
                };
                self.conclude(kept, done);
            }
            Control::Open(choice) => {
                self.open(|it| it.maps.open(choice, &mut it.reloader, &mut it.session.engine));
            }
            Control::OpenFile(file) => {
                self.open(|it| {
                    it.maps.adopt(file, false, &mut it.reloader, &mut it.session.engine)
                });
            }
            Control::Restart => {
                let begun = self.restart();
                self.conclude_restart(begun, "began the map again");
            }
            Control::UndoRestart => {
                let undone = self.session.engine.undo_restart();
                if self.conclude(undone, "went back to the earlier run") {
                    (self.looping, self.paused) = (None, true);
                    self.session.engine.pin(None);
                    self.begin_afresh();
                }
            }
            Control::QuickSave => {
                let saved = quick_save(&self.session)
                    .and_then(|path| Save::write(&mut self.session.engine, &path));
                self.conclude(saved, "quick saved");
            }
            Control::QuickLoad => {
                let save = quick_save(&self.session).and_then(|path| Save::read(&path));
                let loaded =
                    save.and_then(|save| self.session.engine.restart(|engine| save.resume(engine)));
                self.conclude_restart(loaded, "quick loaded");
            }
        }
        Ok(())
    }

    /// Says how something went that may fail without ending the run, and whether it was done.
    fn conclude(&mut self, outcome: Result<()>, done: &str) -> bool {
        match &outcome {
            Ok(()) => self.session.engine.tell(EventKind::Log { message: done.into() }),
            Err(error) => self.complain(error),
        }
        outcome.is_ok()
    }

    fn conclude_restart(&mut self, outcome: Result<()>, done: &str) {
        if self.conclude(outcome, done) {
            self.looping = None;
            self.begin_afresh();
            self.notify(NoticeKind::Plain, "Shift+Backspace goes back to the earlier run".into());
        }
    }

    fn complain(&self, error: &miette::Report) {
        let (time, message) = (self.session.engine.now(), console::plain(error));
        self.journal
            .lock()
            .add_notice(Event { time, kind: EventKind::Warning { message: message.clone() } });
        self.notify(NoticeKind::Bad, message);
    }

    /// Goes on with other edits to rows, in a step that can be undone.
    fn retune(&mut self, tuning: Tuning) -> Result<()> {
        let before = self.maps.tuning().clone();
        if self.tune(tuning)? {
            self.remember(Step::Tuning(before));
        }
        Ok(())
    }

    /// Says whether they were accepted.
    fn tune(&mut self, tuning: Tuning) -> Result<bool> {
        self.take_loop_from_the_top()?;
        let before = self.session.engine.setup().clone();
        let tuned = self.maps.tune(tuning, &mut self.reloader, &mut self.session.engine);
        self.last_tuning =
            TuningAnswer { count: self.last_tuning.count + 1, is_refused: tuned.is_err() };
        if let Err(error) = &tuned {
            self.complain(error);
        }
        self.reloader.retry_reverted(&mut self.session.engine, &before).map(|()| tuned.is_ok())
    }
}

/// Each map has its own quick save, in the user's data folder.
fn quick_save(session: &Session) -> Result<PathBuf> {
    let folder = hotcast_packs::home::data("saves")
        .ok_or_else(|| miette!("there is nowhere to keep a quick save; set HOTCAST_HOME"))?;
    std::fs::create_dir_all(&folder).into_diagnostic()?;
    let map = session.engine.setup().map().path();
    let whole = dunce::canonicalize(map).unwrap_or_else(|_| map.clone());
    let tag = xxhash_rust::xxh3::xxh3_64(whole.as_os_str().as_encoded_bytes()) as u32;
    Ok(folder
        .join(format!("{}-{tag:08x}.save", map.file_stem().unwrap_or_default().to_string_lossy())))
}

#[cfg(test)]
mod tests;
