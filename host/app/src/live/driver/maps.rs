//! Which map is running, and the edits to its rows that are not saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use hotcast_data::{MapFile, Override, Source};
use hotcast_model::EventKind;
use miette::{IntoDiagnostic, Result, WrapErr, miette};

use super::tuning::Tuning;
use crate::engine::{Engine, Layer};
use crate::files::write_atomically;
use crate::hot_reload::HotReloader;
use crate::live::{MapChoice, MapState, TunedColumn};
use crate::project::Origins;
use crate::showcases::SHOWCASES;
use crate::time::milliseconds_since;

pub(super) type Map = Arc<Layer<MapFile>>;

pub(super) struct Maps {
    choice: MapChoice,
    /// The map that the run began with, unless that was a showcase.
    own: Option<Map>,
    own_file: Option<PathBuf>,
    /// What the command line lays over that file.
    overrides: Vec<Override>,
    /// The running map as it is saved, and as it was last given to the engine.
    untuned: Map,
    tuned: Map,
    tuning: Tuning,
    /// That of the maps that have been left.
    saved_tunings: Vec<(MapChoice, Tuning)>,
}

impl Maps {
    pub(super) fn new(engine: &Engine, origins: &Origins) -> Self {
        let (own_file, overrides) = (origins.map.clone(), origins.overrides.clone());
        let map = engine.setup().layers.map.clone().expect("a setup has a map");
        let showcase = SHOWCASES.into_iter().find(|showcase| {
            own_file.is_none() && overrides.is_empty() && map.path() == Path::new(showcase.name)
        });
        Self {
            choice: showcase.map_or(MapChoice::Own, MapChoice::Showcase),
            own: showcase.is_none().then(|| map.clone()),
            own_file,
            overrides,
            untuned: map.clone(),
            tuned: map,
            tuning: Tuning::default(),
            saved_tunings: Vec::new(),
        }
    }

    pub(super) fn state(&self) -> MapState {
        let name =
            |map: &Map| map.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
        MapState {
            choice: self.choice,
            name: name(&self.untuned),
            own: self.own.as_ref().map(name),
            is_file: self.file(self.choice).is_some(),
            tuned: self.tuning.cells.keys().copied().collect(),
        }
    }

    pub(super) fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// Begins a map, with the edits that it had when it was left.
    pub(super) fn open(
        &mut self,
        choice: MapChoice,
        reloader: &mut HotReloader,
        engine: &mut Engine,
    ) -> Result<()> {
        let untuned = match (choice, &self.own_file) {
            (MapChoice::Showcase(showcase), _) => showcase.layer()?,
            (MapChoice::Own, Some(file)) => Layer::read_map(file)?.overridden(&self.overrides)?,
            (MapChoice::Own, None) => {
                self.own.clone().ok_or_else(|| miette!("no map was given"))?
            }
        };
        self.saved_tunings.retain(|(map, _)| *map != self.choice);
        self.saved_tunings.push((self.choice, self.tuning.clone()));
        let saved_tunings = self.saved_tunings.iter().find(|(map, _)| *map == choice);
        let tuning = saved_tunings.map(|(_, tuning)| tuning.clone()).unwrap_or_default();
        let tuning = fitted(tuning, &untuned, engine)?;
        let tuned = tuning.laid_over(&untuned)?;
        reloader.replace_map(tuned.clone(), self.file(choice), engine, Engine::begin_on)?;
        (self.choice, self.untuned, self.tuned, self.tuning) = (choice, untuned, tuned, tuning);
        Ok(())
    }

    /// Goes on with other edits. If they are refused, the old ones stay.
    pub(super) fn tune(
        &mut self,
        tuning: Tuning,
        reloader: &mut HotReloader,
        engine: &mut Engine,
    ) -> Result<()> {
        let paused = Instant::now();
        let tuned = tuning.laid_over(&self.untuned)?;
        reloader.replace_map(tuned.clone(), self.file(self.choice), engine, |engine, layers| {
            engine.retune(layers)?
        })?;
        (self.tuned, self.tuning) = (tuned, tuning);
        engine.tell(EventKind::Retune {
            file: "the row editor".into(),
            pause_ms: milliseconds_since(paused),
        });
        Ok(())
    }

    /// Lays the edits over the map again, if its file has been saved.
    pub(super) fn follow_file(
        &mut self,
        reloader: &mut HotReloader,
        engine: &mut Engine,
    ) -> Result<()> {
        let Some(saved) = reloader.map().filter(|saved| !Arc::ptr_eq(saved, &self.tuned)) else {
            return Ok(());
        };
        (self.untuned, self.tuned) = (saved.clone(), saved.clone());
        self.tuning = fitted(self.tuning.clone(), &self.untuned, engine)?;
        if self.tuning.cells.is_empty() {
            Ok(())
        } else {
            self.tune(self.tuning.clone(), reloader, engine)
        }
    }

    /// Writes the edits into the map's file, as that is now, or beside it if it is a Warcraft III map.
    pub(super) fn keep(&mut self) -> Result<()> {
        let file = self.file(self.choice).ok_or_else(|| miette!("this map has no file"))?;
        if self.untuned.parsed.is_warcraft() {
            // The map itself lacks them, so they stay edits, and outlive its next save in the editor.
            return write(&self.tuning.beside(&file)?);
        }
        let tuned = self.tuning.laid_over(&Layer::read_map(&file)?)?;
        write(&tuned.sources[0])?;
        (self.untuned, self.tuning) = (tuned.overridden(&self.overrides)?, Tuning::default());
        Ok(())
    }

    fn file(&self, choice: MapChoice) -> Option<PathBuf> {
        self.own_file.clone().filter(|_| choice == MapChoice::Own)
    }
}

fn write(Source { path, bytes }: &Source) -> Result<()> {
    let written = write_atomically(path, bytes).into_diagnostic();
    written.wrap_err_with(|| format!("{}: it cannot be written", path.display()))
}

/// Without the edits to rows that the map no longer has.
fn fitted(mut tuning: Tuning, map: &Map, engine: &mut Engine) -> Result<Tuning> {
    if tuning.cells.is_empty() {
        return Ok(tuning);
    }
    let setup = engine.setup().with_layers(engine.setup().layers.with_map(map.clone()))?;
    for (TunedColumn { alias, column }, _) in
        tuning.cells.extract_if(.., |tuned, _| setup.tables.abilities.get(tuned.alias).is_none())
    {
        let message = format!("the row {alias} is gone, and so is the edit to its {column}");
        engine.tell(EventKind::Warning { message });
    }
    Ok(tuning)
}
