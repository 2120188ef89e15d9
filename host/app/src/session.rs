//! One run of a map from the command line, with or without a window: how it opens and how it ends.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ability_api::{Millis, Player};
use clap::Args;
use hotcast_model::{Event, Meter, Report};
use hotcast_packs::Change;
use hotcast_sim::Detail;
use miette::{Result, bail};

use crate::engine::{END_OF_TIME, Engine, Retention, Setup};
use crate::files::{OutputKind, Recording, Save, check_outputs};
use crate::hot_reload::HotReloader;
use crate::media::Media;
use crate::output::capture::Soundtrack;
use crate::output::{EventReporter, Summary, console, json};
use crate::overrides::OverrideOptions;
use crate::project::{Inputs, Origins, Project};
use crate::signals;

/// What `play` and `run` share.
#[derive(Args, Clone, Default)]
pub(crate) struct SessionOptions {
    #[command(flatten)]
    pub(crate) inputs: Inputs,
    #[command(flatten)]
    pub(crate) overrides: OverrideOptions,
    /// How long to run from where it starts [default: up to the map's duration; in a window, until closed]
    #[arg(long = "for", value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub(crate) length: Option<Millis>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// Write events as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub(crate) trace: Option<PathBuf>,
    /// Start from a save instead of the map's beginning
    #[arg(long, value_name = "FILE")]
    pub(crate) load: Option<PathBuf>,
    /// Load a save even if some of its packs are missing, and keep their state for the next save
    #[arg(long, requires = "load")]
    pub(crate) allow_missing_packs: bool,
    /// Save when the run ends
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
    /// Write a recording for `hotcast replay`
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    /// Report and draw only what this player can see
    #[arg(long, value_name = "PLAYER", value_parser = player)]
    pub(crate) viewer: Option<Player>,
    /// Write the last frame as a PNG; no display is needed
    #[arg(long, value_name = "FILE")]
    pub(crate) screenshot: Option<PathBuf>,
    /// Write the run's sound as a WAV file; no sound card is needed
    #[arg(long, value_name = "FILE")]
    pub(crate) wav: Option<PathBuf>,
    /// Whether its events are to be added up.
    #[arg(skip)]
    pub(crate) is_metered: bool,
    /// Whether its result is to have those totals.
    #[arg(skip)]
    pub(crate) has_summary: bool,
}

impl SessionOptions {
    fn outputs(&self) -> impl Iterator<Item = (OutputKind, &Path)> {
        let outputs = [
            (OutputKind::Save, &self.save),
            (OutputKind::Recording, &self.record),
            (OutputKind::Trace, &self.trace),
            (OutputKind::Screenshot, &self.screenshot),
            (OutputKind::Sound, &self.wav),
        ];
        outputs.into_iter().filter_map(|(kind, path)| Some((kind, path.as_deref()?)))
    }
}

pub(crate) fn seconds(text: &str) -> Result<Millis, String> {
    let limit = crate::time::seconds(END_OF_TIME);
    let seconds = text.parse().ok().filter(|seconds| (0.0..=limit).contains(seconds));
    seconds
        .map(|seconds: f64| Millis::from_seconds(seconds))
        .ok_or_else(|| format!("expected seconds, from 0 to {limit}"))
}

fn player(text: &str) -> Result<Player, String> {
    text.parse()
        .ok()
        .and_then(Player::new)
        .ok_or_else(|| format!("expected a number from 0 to {}", Player::COUNT - 1))
}

pub(crate) struct Session {
    pub(crate) engine: Engine,
    pub(crate) origins: Origins,
    pub(crate) reporter: EventReporter,
    media: Arc<Media>,
    soundtrack: Option<Soundtrack>,
    meter: Option<Meter>,
    options: SessionOptions,
    began: Millis,
}

impl Session {
    /// Begins the project's map, or the save that the options name.
    pub(crate) fn open(
        mut project: Project,
        options: &SessionOptions,
        retention: Retention,
    ) -> Result<Self> {
        // The save that is loaded is not among the inputs, so that --save may replace it. No other kind can.
        check_outputs(options.outputs(), &project.input_paths())?;
        if options.screenshot.is_some() && !cfg!(feature = "graphics") {
            bail!("--screenshot needs a build of Hotcast with the `graphics` feature");
        }
        let save = options.load.as_deref().map(Save::read).transpose()?;
        if let Some(save) = &save {
            save.complete(&mut project, options.allow_missing_packs)?;
        }
        let Project { mut remote, builds, mut layers, mut origins } = project;
        origins.overrides = options.overrides.all();
        if let Some(late) = origins.overrides.iter().find(|it| save.is_some() && !it.is_of_data()) {
            bail!(
                help = "with --load, only rows and settings can be set",
                "`{}` cannot be set in a fight that has begun",
                late.key()
            );
        }
        layers.map = layers.map.map(|map| map.overridden(&origins.overrides)).transpose()?;
        remote.is_watched |= options.screenshot.is_some() || options.wav.is_some();
        let media = Media::load(&builds, &origins)?;
        let setup = Setup::new(builds, layers)?;
        let reporter = EventReporter::new(options.trace.as_deref())?;
        let meter = options.is_metered.then(Meter::default);
        let detail = if meter.is_some() { Detail::Everything } else { reporter.detail() };
        let mut engine = Engine::new(remote, setup, retention, detail);
        engine.set_viewer(options.viewer);
        if options.record.is_some() {
            engine.record();
        }
        match save {
            Some(save) => save.resume(&mut engine)?,
            None => engine.begin(None)?,
        }
        let (began, options) = (engine.now(), options.clone());
        let mut session =
            Self { began, engine, origins, reporter, media, soundtrack: None, meter, options };
        if let Some(path) = &session.options.wav {
            session.soundtrack =
                Some(Soundtrack::begin(path, &session.media, began, session.end())?);
        }
        Ok(session)
    }

    /// When a run with no window is to end. Without `--for` that is the map's duration, as it was last
    /// edited.
    pub(crate) fn end(&self) -> Option<Millis> {
        let end = self.requested_end().or(self.engine.setup().map().parsed.duration);
        end.map(|end| end.min(END_OF_TIME))
    }

    /// Runs the ticks before `until`.
    pub(crate) fn advance_to(&mut self, until: Millis) -> Result<()> {
        let Some(soundtrack) = &mut self.soundtrack else { return self.engine.advance_to(until) };
        while self.engine.now() < until.min(END_OF_TIME) {
            self.engine.advance_to(self.engine.now() + Millis(1))?;
            soundtrack.listen(&mut self.engine)?;
        }
        Ok(())
    }

    /// Acts on a change to a watched file.
    pub(crate) fn edit(&mut self, reloader: &mut HotReloader, change: Change) -> Result<()> {
        let before = self.engine.setup().clone();
        reloader.apply(&mut self.engine, change)?;
        reloader.retry_reverted(&mut self.engine, &before)?;
        if let Some(media) = reloader.take_media() {
            self.soundtrack.iter_mut().for_each(|soundtrack| soundtrack.set_media(&media));
            self.media = media;
        }
        Ok(())
    }

    #[cfg(feature = "graphics")]
    pub(crate) fn media(&self) -> &Arc<Media> {
        &self.media
    }

    /// When `--for` has it end.
    pub(crate) fn requested_end(&self) -> Option<Millis> {
        self.options.length.map(|length| self.began + length)
    }

    /// Passes the waiting events on, and returns them.
    pub(crate) fn announce(&mut self) -> Result<Vec<Event>> {
        let events = self.engine.take_events();
        if let Some(meter) = &mut self.meter {
            events.iter().for_each(|event| meter.note(event));
        }
        self.reporter.announce(&events)?;
        Ok(events)
    }

    /// Whether the events that have been announced have decided the fight.
    pub(crate) fn is_decided(&self) -> bool {
        self.meter.as_ref().is_some_and(Meter::is_decided)
    }

    /// Writes all that was asked for, however the run went, and prints the result if it went well. One file
    /// that fails does not cost the others.
    pub(crate) fn close(mut self, ran: Result<()>, with_table: bool) -> Result<()> {
        if signals::received().is_some() {
            console::say("interrupted; finishing, unless Ctrl-C is pressed again");
        }
        let (engine, options) = (&mut self.engine, &self.options);
        let written = [
            options.save.as_deref().map(|path| engine.salvage(|engine| Save::write(engine, path))),
            options
                .record
                .as_deref()
                .map(|path| engine.salvage(|engine| Recording::write(engine, path))),
            self.soundtrack.take().map(|soundtrack| soundtrack.finish(engine.now())),
            // This comes last, because a graphics driver that has failed may end the process.
            #[cfg(feature = "graphics")]
            options.screenshot.as_deref().map(|path| {
                engine
                    .salvage(|engine| crate::output::capture::screenshot(engine, &self.media, path))
            }),
        ];
        let report = engine.salvage(Engine::report);
        let announced = self.announce().map(drop);
        let outcomes = [ran].into_iter().chain(written.into_iter().flatten()).chain([announced]);
        let mut errors = Vec::from_iter(outcomes.filter_map(Result::err));
        let mut seen = HashSet::new();
        errors.retain(|error| seen.insert(error.to_string()));
        if let Some(last) = errors.pop() {
            errors.iter().for_each(console::complain);
            return Err(last);
        }
        if !(self.options.json || with_table) {
            return Ok(());
        }
        let report = report?;
        let summary = match self.meter.as_ref().filter(|_| self.options.has_summary) {
            Some(meter) => Some(Summary::of_run(meter, &report, &mut self.engine)?),
            None => None,
        };
        if self.options.json {
            let mut result = json::report(&report, self.engine.tick_stats());
            summary.into_iter().for_each(|summary| result["summary"] = summary.json());
            console::result(result)
        } else if let Some(summary) = summary {
            console::result(format_args!("{}\n\n{}", summary.in_words(), last_line(&report)))
        } else {
            console::result(format_args!("{}\n{}", unit_table(&report), last_line(&report)))
        }
    }
}

/// A table of the first units.
fn unit_table(report: &Report) -> String {
    const UNITS_SHOWN: usize = 24;
    let number = |value: f32| json::of((value * 100.0).round() / 100.0).to_string();
    let header = ["unit", "type", "player", "life", "mana", "at", "order", "statuses"]
        .map(String::from)
        .to_vec();
    let rows = report.units.iter().take(UNITS_SHOWN).map(|(name, unit)| {
        let at = format!("{:.0}, {:.0}", unit.at[0], unit.at[1]);
        let (life, mana, statuses) =
            (number(unit.life), number(unit.mana), unit.statuses.join(" "));
        vec![
            name.clone(),
            unit.r#type.clone(),
            unit.player.to_string(),
            life,
            mana,
            at,
            unit.order.clone(),
            statuses,
        ]
    });
    let mut text = console::table(&[header].into_iter().chain(rows).collect::<Vec<_>>());
    if report.units.len() > UNITS_SHOWN {
        text += &format!("\nand {} more; --json lists them all", report.units.len() - UNITS_SHOWN);
    }
    text
}

fn last_line(report: &Report) -> String {
    let alive = report.units.iter().filter(|(_, unit)| unit.alive).count();
    format!(
        "at {}: {alive} of {} alive, hash {}",
        console::seconds(report.time),
        report.units.len(),
        report.hash
    )
}
