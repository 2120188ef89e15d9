//! From layers to tables: [`stack`] decides which cell wins, and the rest give cells their types.

mod ability;
mod art;
mod cells;
mod item;
mod legend;
mod lints;
mod naming;
mod objects;
mod origin;
mod reader;
mod record;
mod settings;
mod stack;
mod targets;
mod tech;
mod unit;
mod warnings;
mod weapon;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use ability_api::Rawcode;
use hotcast_model::diablo::{MissileId, SkillId};
use hotcast_model::{ColumnNames, LevelColumn, Table, Tables, UnitType};

use crate::parallel::both;
use crate::rows::Kind;
use crate::{Error, GameData, MapFile, PackData, Source, Warning, diablo};
pub use legend::Legend;
pub use naming::Naming;
pub(crate) use naming::level_column;
pub use origin::Origin;
use origin::Origins;
use reader::Reader;
use stack::Stack;

/// The host's own layer, below every pack.
pub(crate) static BASE: LazyLock<PackData> = LazyLock::new(|| {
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
    /// How many more there are than `warnings` may hold.
    pub warnings_left_out: usize,
    /// What explains the abilities' rows.
    pub legend: Legend,
    ability_origins: BTreeMap<Rawcode, Origins>,
    /// One for each place, with none left out.
    all_warnings: Vec<Warning>,
}

impl Compiled {
    /// The last TOML table, SLK row or object that defined or edited an ability.
    pub fn origin_of_ability(&self, id: Rawcode) -> Option<Origin> {
        self.ability_origins.get(&id).map(|origins| Origin::of(&origins.row))
    }

    /// What set one cell of an ability, at a level from 1, if anything did.
    pub fn origin_of_cell(&self, id: Rawcode, level: u32, column: LevelColumn) -> Option<Origin> {
        self.ability_origins.get(&id)?.cell(level, column).map(Origin::of)
    }

    /// The row of `Missiles.txt` that a missile comes from.
    pub fn origin_of_missile(&self, id: MissileId) -> Option<Origin> {
        self.legend.diablo.missiles.get(id.index()).map(|row| Origin::of(&row.line))
    }

    /// The row of `Skills.txt` that a skill comes from.
    pub fn origin_of_skill(&self, id: SkillId) -> Option<Origin> {
        self.legend.diablo.skills.get(id.index()).map(|row| Origin::of(&row.line))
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
    let packs = Vec::from_iter(packs.iter().map(|&pack| ("", pack)));
    let naming = Naming { names: &ColumnNames::default(), unloaded: &BTreeSet::new() };
    compile_named(&packs, naming, game, map)
}

/// The same for rows that call columns by the names which packs declare. Each of `packs` has its pack's name.
///
/// # Errors
///
/// As [`compile`], and if a declared name is ambiguous.
pub fn compile_named(
    packs: &[(&str, &PackData)],
    naming: Naming<'_>,
    game: &[&GameData],
    map: Option<&MapFile>,
) -> Result<Compiled, Error> {
    naming.check()?;
    let named_packs = [&[("", &*BASE)], packs].concat();
    let packs = Vec::from_iter(named_packs.iter().map(|&(_, pack)| pack));
    let real = map.and_then(|map| map.real.as_ref());
    let edits = map.map_or(&[][..], |map| &map.edits);
    let layers = Vec::from_iter(game.iter().copied().chain(real.map(|real| &real.data)));
    let balance = real.map(|real| real.balance).unwrap_or_default();
    let game = layers.iter().map(|data| data.contents(balance)).collect::<Result<Vec<_>, _>>()?;

    let mut warnings: BTreeSet<_> = game.iter().flat_map(|data| &data.warnings).cloned().collect();
    warnings.extend(packs.iter().flat_map(|pack| &pack.warnings).cloned());
    warnings.extend(real.iter().flat_map(|real| &real.objects.warnings).cloned());

    let mut stack = Stack::new(&named_packs, naming, &game, &mut warnings)?;
    if let Some(real) = real {
        stack.apply_objects(real, &layers)?;
        stack.add_stand_ins(real, &game);
    }
    edits.iter().try_for_each(|edits| stack.apply_edits(edits, None, naming))?;

    let mut ability_origins = BTreeMap::new();
    let warn = &mut warnings;
    // These two are most of the work.
    let mut unit_warnings = BTreeSet::new();
    let (units, abilities) = both(
        || build(&stack, Kind::Unit, &mut unit_warnings, UnitType, unit::unit),
        || ability::table(&stack, naming.names, warn, &mut ability_origins),
    );
    warn.append(&mut unit_warnings);
    let abilities = abilities?;
    let buffs = build(&stack, Kind::Buff, warn, |id| id, art::buff)?;
    let sheets = Vec::from_iter(game.iter().flat_map(|data| &data.diablo));
    let bundled = Vec::from_iter(packs.iter().flat_map(|pack| &pack.diablo));
    let (diablo, written) = diablo::compile(&bundled, &sheets, edits, warn)?;
    let mut setting_warnings = Vec::new();
    let tables = Tables {
        buffs: art::with_miscased_buffs(buffs, &abilities),
        abilities: diablo::with_skills(abilities, &diablo),
        units: units?,
        tech: tech::table(&stack, real.map(|real| real.tileset())),
        destructables: build(&stack, Kind::Destructable, warn, UnitType, unit::destructable)?,
        items: build(&stack, Kind::Item, warn, |id| id, item::item)?,
        lightning: build(&stack, Kind::Lightning, warn, |id| id, art::lightning)?,
        settings: settings::stack(&packs, &game, edits, &mut setting_warnings)?,
        diablo,
    };
    warnings.extend(setting_warnings);
    let mut compiled = Compiled {
        tables,
        warnings_left_out: 0,
        warnings: Vec::new(),
        legend: Legend {
            names: naming.names.clone(),
            descriptions: stack.descriptions(),
            icons: stack.icons(),
            diablo: written,
        },
        ability_origins,
        all_warnings: warnings.into_iter().collect(),
    };
    compiled.choose_warnings();
    Ok(compiled)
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
