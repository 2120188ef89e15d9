//! A map that the World Editor made.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_model::{Scenario, ScriptFile, ScriptRole, Tables};

use super::{mentions, script};
use crate::game::{Balance, stock_names};
use crate::objects::{self, Objects};
use crate::rows::Kind;
use crate::source::ReadBudget;
use crate::store::{self, Store};
use crate::text::{Layer, Location, Text};
use crate::w3x::{self, DataSet, INFO, Info, Language, Strings, TERRAIN, World};
use crate::warning::some_of;
use crate::{Error, GameData, Source, limits};

const STRINGS: &str = "war3map.wts";
const CONSTANTS: &str = "war3mapMisc.txt";
/// The first that is there is run.
const SCRIPTS: [&str; 2] = ["war3map.j", "scripts\\war3map.j"];

#[derive(Debug)]
pub(crate) struct RealMap {
    pub(super) path: PathBuf,
    /// The whole of it, as the origin of rows that stand in for those that it needs.
    pub(crate) at: Location,
    pub(super) world: World,
    pub(crate) balance: Balance,
    /// Its constants, and its own copies of the game's files, which optimisers make of its objects.
    pub(crate) data: GameData,
    pub(crate) objects: Objects,
    pub(super) strings: Strings,
    pub(super) script: Option<ScriptFile>,
    /// The language of its script, if that is not JASS.
    foreign_language: Option<&'static str>,
}

impl RealMap {
    /// The letter of its tileset.
    pub(crate) fn tileset(&self) -> char {
        self.world.tileset()
    }

    pub(super) fn gather(path: &Path) -> Result<Vec<Source>, Error> {
        let store = Store::of_map(path)?;
        let own = w3x::MEMBERS.into_iter().chain([STRINGS]).chain(SCRIPTS).map(String::from);
        let names = own.chain(objects::file_names()).chain(stock_names()).chain([CONSTANTS.into()]);
        let mut budget = ReadBudget::new(path);
        let mut sources = vec![Source::new(path, [])];
        for name in names {
            sources.extend(store.read(&name)?.map(|member| budget.take(member)).transpose()?);
        }
        if store.read(INFO)?.is_none() && store.read(TERRAIN)?.is_none() {
            let what = if path.is_dir() { "a folder" } else { "an archive" };
            return Err(Error::in_file(path, format!("this is {what} with no {INFO}"))
                .help("name a TOML map, a .w3x or .w3m file, or an unpacked map's folder"));
        }
        Ok(sources)
    }

    /// Parses the `members` of the map whose path `own` has.
    pub(super) fn parse(own: &Source, members: &[Source]) -> Result<Self, Error> {
        let prefix = own.path.to_string_lossy();
        let by_name = BTreeMap::from_iter(members.iter().filter_map(|member| {
            let path = member.path.to_string_lossy();
            Some((folded(path.strip_prefix(&*prefix)?), member))
        }));
        let find = |name: &str| by_name.get(&folded(name)).copied();

        let world = World::parse(&own.path, find)?;
        let strings =
            find(STRINGS).map(|file| Strings::parse(&lossy_text(file))).unwrap_or_default();
        let script = SCRIPTS.into_iter().find_map(find);
        let script = script.map(|file| script::file(file, ScriptRole::Editors));
        let foreign_language = match &script {
            _ if world.info.language == Language::Lua => Some("Lua"),
            Some(script) if script::is_vjass(&String::from_utf8_lossy(&script.text)) => {
                Some("uncompiled vJass")
            }
            _ => None,
        };
        Ok(Self {
            path: own.path.clone(),
            at: Text::of_objects(&own.path, String::new()).at(0..0),
            balance: balance(&world.info),
            data: GameData::decode(String::new(), members, Layer::Map)?,
            objects: Objects::parse(find, &strings)?,
            world,
            strings,
            script: script.filter(|_| foreign_language.is_none()),
            foreign_language,
        })
    }

    /// Reads no more of a map than its balance needs.
    pub(super) fn balance_of(store: &Store) -> Result<Balance, Error> {
        let info = store.read(INFO)?.map(|file| Info::parse(&file)).transpose()?;
        Ok(info.as_ref().map(balance).unwrap_or_default())
    }

    /// The types that the editor placed.
    pub(crate) fn placed_types(&self) -> impl Iterator<Item = (Kind, Rawcode)> {
        let placed = self.world.placed_types();
        [
            (Kind::Unit, placed.units),
            (Kind::Destructable, placed.destructables),
            (Kind::Item, placed.items),
        ]
        .into_iter()
        .flat_map(|(kind, ids)| ids.into_iter().map(move |id| (kind, id)))
    }

    /// The types that its script may make.
    pub(crate) fn scripted_types(&self) -> Vec<(Kind, Rawcode)> {
        let Some(script) = &self.script else { return Vec::new() };
        mentions::types(&String::from_utf8_lossy(&script.text)).take(limits::OBJECTS).collect()
    }

    /// Its new abilities, and the rows of its own table of them.
    pub(super) fn own_abilities(&self) -> BTreeSet<Rawcode> {
        let objects = self.objects.all.iter();
        let new =
            objects.filter(|&(&(kind, id), object)| kind == Kind::Ability && id != object.base);
        // Compiling the map reports a table that cannot be read.
        let tables = self.data.contents(self.balance).into_iter().flat_map(|data| &data.tables);
        let rows = tables.filter(|table| table.name.kind() == Kind::Ability);
        let rows = rows.flat_map(|table| &table.entries).map(|entry| entry.id);
        new.map(|(&(_, id), _)| id).chain(rows).collect()
    }

    /// Adds its land and all that is placed on it.
    pub(super) fn populate(&self, tables: &Tables, scenario: &mut Scenario) {
        let added = scenario.units.iter().flat_map(|unit| &unit.positions);
        let around =
            added.map(|&at| [at; 2]).reduce(|[low, high], [at, _]| [low.min(at), high.max(at)]);
        self.world.populate(tables, scenario);
        if let Some(land) = scenario.land.as_mut().map(Arc::make_mut) {
            // The units that a TOML map adds are what its author wants to see.
            land.start = around.map(|[low, high]| low.midpoint(high)).or(land.start);
            land.doodads.iter_mut().for_each(|doodad| self.objects.dress(doodad));
        }
        let unrun = self.foreign_language.map(|language| {
            format!("its script is {language}, which is not run; it opens with the units that are placed")
        });
        let notices = self.stand_ins(tables).into_iter().chain(unrun);
        scenario.notices.extend(notices.map(|notice| format!("{}: {notice}", self.path.display())));
    }

    /// Sums up the rows that it needs and no layer has.
    fn stand_ins(&self, tables: &Tables) -> Option<String> {
        let bodies = tables.units.iter().chain(tables.destructables.iter());
        let bodies = bodies.filter(|(_, row)| row.is_stand_in).map(|(id, _)| id.0);
        let items = tables.items.iter().filter(|(_, row)| row.is_stand_in).map(|(id, _)| id);
        let abilities = self.objects.all.iter().filter(|((kind, _), object)| {
            *kind == Kind::Ability && tables.abilities.get(object.base).is_none()
        });
        let ids = BTreeSet::from_iter(bodies.chain(items).chain(abilities.map(|(&(_, id), _)| id)));
        let help = "give `--data` a version of the game that has them";
        Some(format!("stand-ins take the place of the stock rows for {}; {help}", some_of(&ids)?))
    }
}

fn balance(info: &Info) -> Balance {
    match (info.data_set, info.is_expansion) {
        (DataSet::Melee, true) => Balance::MeleeV1,
        (DataSet::Melee, false) => Balance::MeleeV0,
        (DataSet::Custom, true) => Balance::CustomV1,
        (DataSet::Custom, false) => Balance::CustomV0,
    }
}

fn folded(name: &str) -> String {
    store::folded(name.trim_start_matches(['/', '\\']))
}

/// The editor writes UTF-8, but cuts long texts in the middle of a character.
fn lossy_text(file: &Source) -> String {
    let text = encoding_rs::UTF_8.decode(&file.bytes).0;
    if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") }
}
