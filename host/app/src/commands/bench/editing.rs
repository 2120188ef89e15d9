//! The edit loop, through the real watcher and cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use ability_api::Millis;
use hotcast_model::EventKind;
use hotcast_packs::Change;
use miette::{IntoDiagnostic, Result, WrapErr, bail, ensure, miette};

use super::begin;
use super::checkout::Checkout;
use super::figure::{Figure, Unit};
use super::sample_pack::{SamplePack, Variant};
use super::statistics::{greatest, median};
use crate::engine::Engine;
use crate::hot_reload::HotReloader;
use crate::output::console;
use crate::project::Inputs;
use crate::project::Origins;
use crate::time::milliseconds;

/// The demo's first fire lasts for ten burns, and its victim survives these.
const EDITS: u32 = 7;
/// How long the watcher may stay silent after a save.
const TIMEOUT: Duration = Duration::from_secs(120);

pub(super) fn new_pack(sample_pack: &SamplePack) -> Result<Vec<Figure>> {
    let begun = sample_pack.begin(sample_pack.demo_map()?)?;
    let edits = Edits::make(begun, |power| sample_pack.save(Variant::Power(power)))?;
    Ok(vec![edits.live("save to live", 200.0)])
}

/// Edits Chain Lightning while it is cast once a second: first its code, and then its state too.
pub(super) fn bundled_pack(checkout: &Checkout) -> Result<Vec<Figure>> {
    let folder = checkout.folder("warcraft-chains");
    let edited_file = EditedFile::open(&folder.join("src/chain_lightning.rs"))?;
    let mut map = String::from(
        "ability.AOcl = { Cool = 0, Cost = 0 }
        unit = [
            { name = 'seer', abilities = { AOcl = 1 } },
            { name = 'victim', player = 1, at = [300, 0], max_life = 100000 },
        ]\n",
    );
    for time in 1..EDITS + 2 {
        map += &format!(
            "[[order]]\ntime = {time}\nunit = 'seer'\norder = 'AOcl'\ntarget = 'victim'\n"
        );
    }
    let inputs = Inputs { packs: vec![folder], ..Inputs::default() };
    let sit = |name, adds_field: bool| {
        edited_file.save(&[])?;
        let edits = Edits::make(begin(&inputs, map.clone())?, |power| {
            let field = if adds_field { format!(" field{power}: u32,") } else { String::new() };
            edited_file.save(&[
                ("cx.get(DAMAGE)", format!("cx.get(DAMAGE) * {power}.0")),
                ("struct Chain {", format!("struct Chain {{{field}")),
            ])
        })?;
        Ok(edits.live(name, 500.0))
    };
    [("save to live", false), ("save to live, with a new field", true)]
        .into_iter()
        .map(|(name, adds_field)| sit(name, adds_field))
        .collect()
}

/// Edits a new pack's row, alone and then under the game's tables.
pub(super) fn rows(sample_pack: &SamplePack, game_data: Option<PathBuf>) -> Result<Vec<Figure>> {
    let retune = |name, data| {
        let edited_file = EditedFile::open(sample_pack.data_file())?;
        let begun = sample_pack.begin_on(data, sample_pack.demo_map()?)?;
        let edits = Edits::make(begun, |power| {
            edited_file.save(&[("damage = [20,", format!("damage = [{},", 20 * power))])
        })?;
        Ok(edits.live(name, 100.0))
    };
    if game_data.is_none() {
        console::say("with --data this is also measured on the game's tables");
    }
    let on_game = game_data.map(|data| ("save to live, on the game's tables", vec![data]));
    let cases = [("save to live", Vec::new())].into_iter().chain(on_game);
    cases.map(|(name, data)| retune(name, data)).collect()
}

pub(super) fn on_crowd(sample_pack: &SamplePack, units: usize) -> Result<Vec<Figure>> {
    let begun = sample_pack.begin(sample_pack.burning(units, [0.0; 2], Millis::ZERO))?;
    let edits = Edits::make(begun, |power| sample_pack.save(Variant::Power(power)))?;
    ensure!(edits.statuses == units, "only {} statuses were live", edits.statuses);
    let mut figure = edits.figure("the swap's pause", 10.0, |edit| edit.pause_ms);
    figure.proof.push(("statuses", edits.statuses as f64));
    Ok(vec![figure])
}

/// A file that is edited, until this is dropped.
struct EditedFile {
    path: PathBuf,
    original: String,
}

impl EditedFile {
    fn open(path: &Path) -> Result<Self> {
        let read = fs::read_to_string(path).into_diagnostic();
        let original = read.wrap_err_with(|| format!("{}: it cannot be read", path.display()))?;
        Ok(Self { path: path.to_owned(), original })
    }

    /// Saves the original with these phrases replaced.
    fn save(&self, replacements: &[(&str, String)]) -> Result<()> {
        let mut text = self.original.clone();
        for (phrase, replacement) in replacements {
            ensure!(text.contains(phrase), "{}: it no longer has `{phrase}`", self.path.display());
            text = text.replace(phrase, replacement);
        }
        fs::write(&self.path, text).into_diagnostic()
    }
}

impl Drop for EditedFile {
    fn drop(&mut self) {
        // Only copies are edited, and the next bench makes them anew.
        let _ = self.save(&[]);
    }
}

/// What one save cost.
struct Edit {
    /// From before the file was written to after the swap.
    live_ms: f64,
    build_ms: f64,
    pause_ms: f64,
}

/// The saves of one sitting, and what they did.
struct Edits {
    each: Vec<Edit>,
    /// In a second, before the first and after the last.
    damage: [f64; 2],
    statuses: usize,
}

impl Edits {
    /// Saves once between each second's damage and the next. `save` must multiply that by its argument.
    fn make(
        (mut engine, origins): (Engine, Origins),
        save: impl Fn(u32) -> Result<()>,
    ) -> Result<Self> {
        let (sender, changes) = mpsc::channel();
        let mut reloader =
            HotReloader::open(&engine, origins, move |change| drop(sender.send(change)))?;
        engine.advance_to(Millis(500))?;
        let before = damage_in_a_second(&mut engine)?;
        ensure!(before > 0.0, "the ability did no damage");
        let (mut each, mut after) = (Vec::new(), before);
        for power in 2..2 + EDITS {
            let saved = Instant::now();
            save(power)?;
            each.push(loop {
                let change = changes.recv_timeout(TIMEOUT);
                let change = change.map_err(|_| miette!("a save did not lead to a reload"))?;
                if let Some(edit) = apply(&mut reloader, &mut engine, change, saved)? {
                    break edit;
                }
            });
            after = damage_in_a_second(&mut engine)?;
            let expected = before * f64::from(power);
            ensure!(after == expected, "after an edit the damage was {after}, not {expected}");
        }
        let statuses = engine.report()?.units.iter().map(|(_, unit)| unit.statuses.len()).sum();
        Ok(Self { each, damage: [before, after], statuses })
    }

    fn live(&self, name: &'static str, target: f64) -> Figure {
        let mut figure = self.figure(name, target, |edit| edit.live_ms);
        figure.proof.extend([
            ("build_ms", median(self.each.iter().map(|edit| edit.build_ms))),
            ("pause_ms", median(self.each.iter().map(|edit| edit.pause_ms))),
        ]);
        figure
    }

    fn figure(&self, name: &'static str, target: f64, time: fn(&Edit) -> f64) -> Figure {
        Figure {
            name,
            measured: median(self.each.iter().map(time)),
            target,
            unit: Unit::Milliseconds,
            proof: vec![
                ("edits", self.each.len() as f64),
                ("slowest_ms", greatest(self.each.iter().map(time))),
                ("damage_before", self.damage[0]),
                ("damage_after", self.damage[1]),
            ],
        }
    }
}

/// Acts on a change, and says what the edit cost if it is now live.
fn apply(
    reloader: &mut HotReloader,
    engine: &mut Engine,
    change: Change,
    saved: Instant,
) -> Result<Option<Edit>> {
    let is_new = matches!(change, Change::Built { .. } | Change::PackData { .. });
    reloader.apply(engine, change)?;
    let live_ms = milliseconds(saved.elapsed());
    for event in engine.take_events() {
        let (build_ms, pause_ms) = match event.kind {
            EventKind::Reload { build_ms, pause_ms, .. } if is_new => (build_ms, pause_ms),
            EventKind::Retune { pause_ms, .. } if is_new => (0.0, pause_ms),
            EventKind::ReloadFailed { message, .. } => bail!("a reload failed: {message}"),
            _ => continue,
        };
        return Ok(Some(Edit { live_ms, build_ms: build_ms.into(), pause_ms: pause_ms.into() }));
    }
    Ok(None)
}

fn damage_in_a_second(engine: &mut Engine) -> Result<f64> {
    let before = engine.tick_stats().tally.damage;
    engine.advance_to(engine.now() + Millis::SECOND)?;
    Ok(engine.tick_stats().tally.damage - before)
}
