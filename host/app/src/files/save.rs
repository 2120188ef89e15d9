//! Saves: the simulation's state, and enough about what it ran on to say what has changed since.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hotcast_model::diablo::Diablo;
use hotcast_model::{ColumnNames, EventKind, Tables};
use hotcast_packs::is_bundled;
use hotcast_sim::Encoding;
use miette::{Result, WrapErr, bail};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::container::{self, FileKind};
use super::stored::{ENGINE_VERSION, StoredLayer, StoredSnapshot};
use crate::engine::{Engine, Layer};
use crate::project::Project;

/// How many changed rows a warning names.
const ROWS_NAMED: usize = 8;

#[derive(Serialize, Deserialize)]
pub(crate) struct Save {
    #[serde(skip)]
    path: PathBuf,
    engine: String,
    snapshot: StoredSnapshot,
    /// Its later orders are still to be given.
    map: StoredLayer,
    /// Every pack of the user's that the run uses, with its rows, which stand in if it is missing.
    packs: Vec<StoredLayer>,
    /// The names of the `--data` folders.
    game_data: Vec<String>,
    /// A hash of each row, which means nothing to another release.
    rows: BTreeMap<String, u32>,
    /// What the rows above may call their columns.
    #[serde(default)]
    column_names: ColumnNames,
}

impl Save {
    pub(crate) fn write(engine: &mut Engine, path: &Path) -> Result<()> {
        let snapshot = engine.snapshot(Encoding::Durable)?;
        let (_, setup) = engine.unused_packs(&engine.footprints(), [&snapshot.bytes[..]]);
        let save = Self {
            path: PathBuf::new(),
            engine: ENGINE_VERSION.into(),
            snapshot: StoredSnapshot::of(&snapshot),
            map: StoredLayer::of(setup.map()),
            packs: setup
                .layers
                .packs
                .iter()
                .filter(|layer| !is_bundled(&layer.name))
                .map(|layer| StoredLayer::of(layer))
                .collect(),
            game_data: setup.layers.game.iter().map(|layer| layer.name.clone()).collect(),
            rows: row_hashes(&setup.tables),
            column_names: ColumnNames::clone(&setup.layers.known_names),
        };
        container::write(path, FileKind::Save, &save)
    }

    pub(crate) fn read(path: &Path) -> Result<Self> {
        Ok(Self { path: path.to_owned(), ..container::read(path, FileKind::Save)? })
    }

    /// Its packs that do not come with Hotcast.
    fn own_packs(&self) -> impl Iterator<Item = &StoredLayer> {
        self.packs.iter().filter(|pack| !is_bundled(&pack.name))
    }

    /// Fills in from the save what the project lacks: the map, and if allowed the rows of missing packs.
    pub(crate) fn complete(&self, project: &mut Project, allow_missing_packs: bool) -> Result<()> {
        let missing: Vec<_> =
            self.own_packs().filter(|pack| project.layers.pack(&pack.name).is_none()).collect();
        if !missing.is_empty() && !allow_missing_packs {
            let names: Vec<_> = missing.iter().map(|pack| format!("`{}`", pack.name)).collect();
            bail!(
                help = "give it with --pack, or pass --allow-missing-packs to go on without it and keep its state for the next save",
                "{}: the save needs the pack {}, which is missing",
                self.path.display(),
                names.join(" and the pack "),
            );
        }
        project.layers.known_names = self.column_names.clone().into();
        for pack in missing {
            project.layers.set_pack(Layer::of_pack(&pack.name, pack.sources())?);
        }
        if project.layers.map.is_none() {
            project.layers.map =
                Some(self.map.to_map().wrap_err_with(|| self.path.display().to_string())?);
        }
        Ok(())
    }

    /// Has the engine go on from here, and warns of what is not as it was.
    pub(crate) fn resume(&self, engine: &mut Engine) -> Result<()> {
        let snapshot = self.snapshot.to_snapshot();
        let begun = engine.begin(Some(snapshot.clone()));
        begun.wrap_err_with(|| {
            format!("{}: the save cannot be loaded{}", self.path.display(), self.data_hint(engine))
        })?;

        let setup = engine.setup().clone();
        let path = self.path.display();
        for pack in self.own_packs().filter(|pack| setup.build(&pack.name).is_none()) {
            let message = format!(
                "{path}: the pack `{}` is missing; its state is kept, frozen, for the next save",
                pack.name
            );
            engine.tell(EventKind::Warning { message });
        }
        // A pack that the run does not use may have edited rows, to no effect.
        let (_, used) = engine.unused_packs(&engine.footprints(), [&snapshot.bytes[..]]);
        let rows = row_hashes(&used.tables);
        let changed = self.rows.iter().filter(|&(row, hash)| rows.get(row) != Some(hash));
        let mut changed: Vec<&str> = changed.map(|(row, _)| row.as_str()).collect();
        if self.engine != ENGINE_VERSION {
            // Another release may hash the same row differently.
            let message = format!(
                "{path}: saved by Hotcast {}; the game data may have changed since",
                self.engine
            );
            engine.tell(EventKind::Warning { message });
        } else if !changed.is_empty() {
            let more = changed.len().saturating_sub(ROWS_NAMED);
            let more = if more > 0 { format!(" and {more} more") } else { String::new() };
            changed.truncate(ROWS_NAMED);
            let (rows, hint) = (changed.join(", "), self.data_hint(engine));
            let message =
                format!("{path}: the game data has changed since it was saved{hint}: {rows}{more}");
            engine.tell(EventKind::Warning { message });
        }
        Ok(())
    }

    /// Says which `--data` the save was made with, if that is not what is given now.
    fn data_hint(&self, engine: &Engine) -> String {
        if engine.setup().layers.game.iter().map(|layer| &layer.name).eq(&self.game_data) {
            String::new()
        } else if self.game_data.is_empty() {
            " (it was made without --data)".into()
        } else {
            format!(" (it was made with --data {})", self.game_data.join(" --data "))
        }
    }
}

fn row_hashes(tables: &Tables) -> BTreeMap<String, u32> {
    fn hash(row: &impl Serialize) -> u32 {
        xxh3_64(&postcard::to_stdvec(row).expect("plain data serialises")) as u32
    }
    let abilities = tables.abilities.iter().filter(|(_, row)| row.skill.is_none());
    let abilities = abilities.map(|(id, row)| (format!("ability {id}"), hash(row)));
    let units = tables.units.iter().map(|(id, row)| (format!("unit type {id}"), hash(row)));
    let destructables =
        tables.destructables.iter().map(|(id, row)| (format!("destructable type {id}"), hash(row)));
    let items = tables.items.iter().map(|(id, row)| (format!("item type {id}"), hash(row)));
    let buffs = tables.buffs.iter().map(|(id, row)| (format!("buff {id}"), hash(row)));
    let Diablo { missiles, skills, .. } = &tables.diablo;
    let missiles = missiles.iter().map(|row| (format!("missile {}", row.name), hash(row)));
    let skills = skills.iter().map(|row| (format!("skill {}", row.name), hash(row)));
    abilities
        .chain(missiles)
        .chain(skills)
        .chain(units)
        .chain(destructables)
        .chain(items)
        .chain(buffs)
        .chain([("the settings".into(), hash(&tables.settings))])
        .collect()
}
