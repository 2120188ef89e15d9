//! From layers to tables: [`stack`] decides which cell wins, and the rest give cells their types.

mod ability;
mod art;
mod item;
mod reader;
mod record;
mod settings;
mod stack;
mod targets;
mod unit;
mod weapon;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::LazyLock;

use ability_api::Rawcode;
use hotcast_model::diablo::MissileId;
use hotcast_model::{Table, Tables, UnitType};

use crate::rows::Kind;
use crate::text::{Layer, Location};
use crate::{Error, GameData, MapFile, PackData, Source, Warning, diablo, limits};
use reader::Reader;
use stack::Stack;

/// The host's own layer, below every pack.
static BASE: LazyLock<PackData> = LazyLock::new(|| {
    let files = [
        Source::new("hotcast:base/constants.toml", include_str!("../../base/constants.toml")),
        Source::new("hotcast:base/types.toml", include_str!("../../base/types.toml")),
    ];
    PackData::parse(&files).expect("the embedded base data is valid")
});

/// The result of stacking layers.
#[derive(Clone, Debug)]
pub struct Compiled {
    /// What a simulation runs on.
    pub tables: Tables,
    /// Likely mistakes in the game data, by file and line.
    pub warnings: Vec<Warning>,
    ability_origins: BTreeMap<Rawcode, Location>,
    missile_origins: Vec<Location>,
}

/// Where a row was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The file.
    pub path: PathBuf,
    /// The line of its id, from 1.
    pub line: usize,
    /// What the file belongs to.
    pub layer: Layer,
}

impl Origin {
    fn of(at: &Location) -> Self {
        Self { path: at.file().path().to_owned(), line: at.line(), layer: at.layer() }
    }
}

impl Compiled {
    /// The last TOML table or SLK row that defined or edited an ability.
    pub fn origin_of_ability(&self, id: Rawcode) -> Option<Origin> {
        self.ability_origins.get(&id).map(Origin::of)
    }

    /// The row of `Missiles.txt` that a missile comes from.
    pub fn origin_of_missile(&self, id: MissileId) -> Option<Origin> {
        self.missile_origins.get(id.index()).map(Origin::of)
    }

    /// Drops the warnings about function codes that a pack has given a meaning, by their keys.
    pub fn accept_functions(&mut self, is_implemented: impl Fn(Rawcode) -> bool) {
        self.warnings.retain(|warning| {
            warning.function.is_none_or(|function| !is_implemented(function.exported().key()))
        });
    }

    /// Missiles that load as written, but spawn without end or make a child that may never be seen.
    pub fn missile_lints(&self) -> Vec<Warning> {
        diablo::lints(&self.tables.diablo, &self.missile_origins)
    }
}

/// Stacks the host's base data, `packs`, `game` and the map's edits. Later ones win.
///
/// # Errors
///
/// At the first value that cannot be used, and at an edit of a row or setting that no layer has.
pub fn compile(
    packs: &[&PackData],
    game: &[&GameData],
    map: Option<&MapFile>,
) -> Result<Compiled, Error> {
    let packs = [&[&*BASE], packs].concat();
    let map = map.map(|map| &map.edits);
    let stack = Stack::new(&packs, game, map)?;

    let mut warnings: BTreeSet<_> = game.iter().flat_map(|data| &data.warnings).cloned().collect();
    warnings.extend(packs.iter().flat_map(|pack| &pack.warnings).cloned());
    let warn = &mut warnings;
    let abilities = ability::table(&stack, warn)?;
    let buffs = build(&stack, Kind::Buff, warn, |id| id, art::buff)?;
    let sheets = Vec::from_iter(game.iter().flat_map(|data| &data.diablo));
    let bundled = Vec::from_iter(packs.iter().flat_map(|pack| &pack.diablo));
    let (diablo, missile_origins) = diablo::compile(&bundled, &sheets, warn);
    let tables = Tables {
        buffs: art::with_miscased_buffs(buffs, &abilities),
        abilities,
        units: build(&stack, Kind::Unit, warn, UnitType, unit::unit)?,
        destructables: build(&stack, Kind::Destructable, warn, UnitType, unit::destructable)?,
        items: build(&stack, Kind::Item, warn, |id| id, item::item)?,
        lightning: build(&stack, Kind::Lightning, warn, |id| id, art::lightning)?,
        settings: settings::stack(&packs, game, map)?,
        diablo,
    };
    let origins = stack.rows(Kind::Ability).iter().map(|(&id, record)| (id, record.at.clone()));
    Ok(Compiled {
        tables,
        warnings: warnings.into_iter().take(limits::WARNINGS).collect(),
        ability_origins: origins.collect(),
        missile_origins,
    })
}

/// Reads every row of one kind.
fn build<Id: Ord, Row>(
    stack: &Stack<'_>,
    kind: Kind,
    warnings: &mut BTreeSet<Warning>,
    key: fn(Rawcode) -> Id,
    read: fn(&mut Reader<'_>) -> Result<Row, Error>,
) -> Result<Table<Id, Row>, Error> {
    let rows = stack.rows(kind).iter();
    rows.map(|(&id, record)| Ok((key(id), read(&mut Reader::new(id, record, warnings))?))).collect()
}
