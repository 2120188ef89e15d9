//! Which map is running, and the edits to its rows that are not saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use hotcast_data::{MapFile, Override, Source};
use hotcast_model::EventKind;
use miette::{Result, bail, miette};

use super::map_text::MapText;
use super::tuning::{self, Tuning};
use crate::engine::{Engine, Layer};
use crate::files::write_output;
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
    openings: u64,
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
            openings: 0,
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
            tuned_missiles: self.tuning.missile_cells.keys().cloned().collect(),
            openings: self.openings,
            ..MapState::default()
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
        self.openings += 1;
        Ok(())
    }

    /// Begins the map in a file, which is the user's own from now on. It may be the running fight, as that was just
    /// kept; otherwise the command line's changes, which were for another map, are dropped.
    pub(super) fn adopt(
        &mut self,
        file: PathBuf,
        is_same_fight: bool,
        reloader: &mut HotReloader,
        engine: &mut Engine,
    ) -> Result<()> {
        let overrides = if is_same_fight && self.choice == MapChoice::Own {
            self.overrides.clone()
        } else {
            Vec::new()
        };
        let map = Layer::read_map(&file)?.overridden(&overrides)?;
        reloader.replace_map(map.clone(), Some(file.clone()), engine, Engine::begin_on)?;
        reloader.set_overrides(overrides.clone());
        self.saved_tunings.retain(|(map, _)| ![MapChoice::Own, self.choice].contains(map));
        (self.choice, self.own, self.own_file) = (MapChoice::Own, Some(map.clone()), Some(file));
        (self.untuned, self.tuned, self.tuning, self.overrides) =
            (map.clone(), map, Tuning::default(), overrides);
        self.openings += u64::from(!is_same_fight);
        Ok(())
    }

    pub(super) fn toml_file(&self) -> Option<PathBuf> {
        self.file(self.choice).filter(|_| !self.untuned.parsed.is_warcraft())
    }

    pub(super) fn has_overrides(&self) -> bool {
        self.choice == MapChoice::Own && !self.overrides.is_empty()
    }

    /// The running map with its edited rows, as TOML for a file at `path`, and the other files that it needs. The
    /// map's own file is read again, since it may have been saved with a mistake that is not running.
    pub(super) fn as_text(&self, path: &Path) -> Result<(MapText, Vec<Source>)> {
        let own = self.file(self.choice);
        let map =
            if own.as_deref() == Some(path) { &Layer::read_map(path)? } else { &self.untuned };
        let mut sources = map.sources.clone();
        sources.retain(|source| !Override::is_at(&source.path));
        if map.parsed.is_warcraft() {
            sources.insert(0, Source::new(map.path(), tuning::based_on(map.path())));
        }
        let mut text = MapText::parse(&self.tuning.over(&sources.remove(0))?)?;
        let folder = |file: &Path| std::path::absolute(file).ok()?.parent().map(Path::to_owned);
        match own.as_deref().and_then(folder) {
            None if !sources.is_empty() => {
                bail!("this map's script or base is not on disk, so no file can name it")
            }
            Some(old) if Some(&old) != folder(path).as_ref() => text.uproot(&old),
            _ => {}
        }
        // Those of a showcase or a pack's map are about a fight that the user has changed.
        if own.is_none() {
            text.document.remove("expect");
        }
        Ok((text, sources))
    }

    /// Goes on with other edits. If they are refused, the old ones stay.
    pub(super) fn tune(
        &mut self,
        tuning: Tuning,
        reloader: &mut HotReloader,
        engine: &mut Engine,
    ) -> Result<()> {
        let paused = Instant::now();
        let tuned = tuning.laid_over(&self.untuned).map_err(without_place)?;
        let retune = |engine: &mut Engine, layers| engine.retune(layers)?.map_err(without_place);
        reloader.replace_map(tuned.clone(), self.file(self.choice), engine, retune)?;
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
        if self.tuning.is_empty() {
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
    write_output(path, bytes)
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

/// The edits are in no file yet, so an error about them has no line to give.
fn without_place(error: miette::Report) -> miette::Report {
    match error.downcast_ref::<hotcast_data::Error>() {
        Some(error) => miette!("{}", error.cause()),
        None => error,
    }
}
