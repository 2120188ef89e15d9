//! Map files. Parsing checks all that it can alone; [`MapFile::scenario`] checks what needs the tables.

mod bounds;
mod expect;
mod firing;
mod item;
mod names;
mod order;
mod placement;
mod training;
mod values;
mod zone;

use std::path::{Path, PathBuf};

use ability_api::{Millis, Player};
use glam::Vec2;
use hotcast_frame::Zone;
use hotcast_model::{Scenario, Script, Tables, Weather};

pub use expect::{Expectation, Subject};

use crate::document::{self, Node, Table};
use crate::rows::Edits;
use crate::text::{Layer, Located};
use crate::{Error, GameData, Source, limits};
use firing::Fired;
use item::PlacedItem;
use names::Names;
use order::Order;
use placement::{Class, Placed};

const KEYS: &[&str] = &[
    "seed",
    "duration",
    "step_ms",
    "size",
    "hour",
    "allies",
    "unit",
    "destructable",
    "order",
    "expect",
    "script",
    "item",
    "missile",
    "zone",
    "weather",
];

const DEFAULT_STEP: Millis = Millis(50);
const LONGEST_STEP: Millis = Millis(60_000);
const NOON: f32 = 12.0;

/// A TOML map: a playground, a test and a benchmark.
#[derive(Debug)]
pub struct MapFile {
    /// How long it runs, if it says.
    pub duration: Option<Millis>,
    /// Its `[[expect]]` tables, in file order.
    pub expectations: Vec<Expectation>,
    pub(crate) edits: Edits,
    seed: u64,
    step: Millis,
    bounds: [Vec2; 2],
    hour: f32,
    alliances: Vec<Vec<Player>>,
    placed: Vec<Placed>,
    items: Vec<PlacedItem>,
    orders: Vec<Order>,
    firings: Vec<Fired>,
    /// The rows of `Missiles.txt` that expectations count.
    counted: Vec<Located<String>>,
    zones: Vec<Zone>,
    weather: Vec<Weather>,
    names: Names,
}

impl MapFile {
    /// Reads a map's own file, and after it the others that it needs.
    ///
    /// # Errors
    ///
    /// If one cannot be read.
    pub fn gather(path: &Path) -> Result<Vec<Source>, Error> {
        Ok(vec![Source::read(path)?])
    }

    /// Parses what [`gather`](Self::gather) gave, with no more reading.
    ///
    /// # Errors
    ///
    /// At the first thing in them that is wrong.
    pub fn parse_all(sources: &[Source]) -> Result<Self, Error> {
        Self::parse(sources.first().ok_or_else(|| Error::in_file(Path::new("map"), "it is empty"))?)
    }

    /// The other files and folders on disk whose saving changes it.
    pub fn watched(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Its JASS, after the game's libraries.
    ///
    /// # Errors
    ///
    /// If a file is not text.
    pub fn script(&self, _game: &[&GameData]) -> Result<Option<Script>, Error> {
        Ok(None)
    }

    /// Parses a map.
    ///
    /// # Errors
    ///
    /// At the first key, value or unit name that is wrong.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        if is_warcraft_map(source) {
            let cause = "this version of Hotcast does not support Warcraft III map files";
            return Err(Error::in_file(&source.path, cause).help("use a TOML map"));
        }
        document::read(source, Layer::Map, Self::read)
    }

    fn read(root: &Table<'_>) -> Result<Self, Error> {
        root.only(&[KEYS, &Edits::keys()].concat(), "a map")?;
        values::refuse_unsupported(root, "script", "scripts")?;

        let mut edits = Edits::default();
        edits.read(root)?;

        let mut room = limits::PLACED;
        let mut placed = Vec::new();
        for class in [Class::Unit, Class::Destructable] {
            let read = |node: Node<'_>| Placed::read(class, &node.table()?, &mut room);
            placed.extend(root.each(class.key(), read)?);
        }
        let items = root.each("item", |node| PlacedItem::read(&node.table()?))?;
        let mut names = Names::new(&placed, &items)?;
        let spots =
            placed.iter().map(|placed| (&placed.placement.positions[..], &placed.position_at));
        let spots: Vec<_> = spots
            .chain(items.iter().map(|item| (std::slice::from_ref(&item.at), &item.position_at)))
            .collect();
        let orders = root.each("order", |node| Order::read(&node.table()?, &mut names))?;
        let firings = root.each("missile", |node| Fired::read(&node.table()?, &mut names))?;
        let zones = root.each("zone", |node| zone::zone(&node.table()?))?;
        let duration = root.optional("duration", values::time)?;
        let expect = |node: Node<'_>| Expectation::read(&node.table()?, duration, &mut names);
        let expectations = root.each("expect", expect)?;

        let step = root.optional("step_ms", |node| node.integer(1..=LONGEST_STEP.0))?;
        let points =
            orders.iter().filter_map(Order::point).chain(firings.iter().flat_map(Fired::points));
        let centres = zones.iter().map(|zone| zone.value.bounds[0].midpoint(zone.value.bounds[1]));
        let bounds = match root.get("size") {
            Some(size) => bounds::stated(size, &spots)?,
            None => bounds::fitted(&spots, points.chain(centres))?,
        };
        Ok(Self {
            duration,
            expectations,
            edits,
            seed: root.optional("seed", |node| node.integer(0..=u64::MAX))?.unwrap_or(0),
            step: step.map_or(DEFAULT_STEP, Millis),
            bounds,
            firings,
            counted: root.each("expect", |node| expect::counted_rows(&node.table()?))?.concat(),
            zones: zones
                .into_iter()
                .map(|zone| zone::on_map(zone, bounds))
                .collect::<Result<_, _>>()?,
            weather: root.each("weather", |node| zone::weather(&node.table()?, bounds))?,
            hour: root.optional("hour", |node| node.number_f32(0.0..=24.0))?.unwrap_or(NOON) % 24.0,
            alliances: root.each("allies", values::alliance)?,
            placed,
            items,
            orders,
            names,
        })
    }

    /// How the map begins and what it orders, on tables that were compiled with it.
    ///
    /// # Errors
    ///
    /// At the first type, ability or order name that the tables do not have.
    pub fn scenario(&self, tables: &Tables) -> Result<Scenario, Error> {
        let placements = |class| {
            let placed = self.placed.iter().filter(|placed| placed.class == class);
            placed.map(|placed| placed.resolve(tables)).collect::<Result<_, _>>()
        };
        let (units, destructables) = (placements(Class::Unit)?, placements(Class::Destructable)?);
        self.names.check_types(tables)?;
        self.counted.iter().try_for_each(|row| expect::check_counted(row, &tables.diablo))?;
        let mut orders = order::resolve(&self.orders, tables)?;
        for firing in &self.firings {
            orders.push(firing.resolve(&tables.diablo)?);
        }
        Ok(Scenario {
            seed: self.seed,
            step: self.step,
            bounds: self.bounds,
            hour: self.hour,
            alliances: self.alliances.clone(),
            units,
            destructables,
            items: self.items.iter().map(|item| item.resolve(tables)).collect::<Result<_, _>>()?,
            zones: self.zones.clone(),
            weather: self.weather.clone(),
            orders,
            land: None,
            relief: None,
            script: None,
            notices: Vec::new(),
        })
    }
}

fn is_warcraft_map(source: &Source) -> bool {
    let extension = source.path.extension().unwrap_or_default();
    ["w3x", "w3m"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        || [b"HM3W", b"MPQ\x1a"].iter().any(|magic| source.bytes.starts_with(*magic))
}
