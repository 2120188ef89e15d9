//! Map files. Parsing checks all that it can alone; [`MapFile::scenario`] checks what needs the tables.

mod bounds;
mod edit;
mod expect;
mod files;
mod firing;
mod item;
mod jitter;
mod mentions;
mod names;
mod order;
mod overrides;
mod placement;
mod real;
mod script;
mod training;
mod values;
mod zone;

use std::path::{Path, PathBuf};

use ability_api::{Millis, Player, Rawcode};
use glam::Vec2;
use hotcast_frame::Zone;
use hotcast_model::{Force, Scenario, Script, ScriptFile, Tables, Weather};

pub use expect::{Expectation, Subject};
pub(crate) use files::store;
pub use overrides::Override;
pub(crate) use real::RealMap;
pub(crate) use script::file as script_file;

use crate::document::{self, Node, Table};
use crate::keys::{Key, Shape, key};
use crate::rows::{self, Edits};
use crate::store::Archive;
use crate::text::Layer;
use crate::{Error, GameData, Source, limits};
use edit::Edited;
use firing::Fired;
use item::PlacedItem;
use names::Names;
use order::Order;
use overrides::Overlay;
use placement::{Class, Placed};

/// The top-level keys that a map has besides its rows.
pub(crate) const KEYS: &[Key] = &[
    key("base", Shape::Text, "A Warcraft III map to add to, as a path from this file."),
    key("script", Shape::NAMES, "JASS files, as paths from this file."),
    key("seed", Shape::Whole, "The seed of the random numbers."),
    key(
        "jitter",
        Shape::Number,
        "How far the seed may move each unit from its place, on each axis.",
    ),
    key("duration", Shape::Number, "How many seconds the map runs for."),
    key("step_ms", Shape::Whole, "Milliseconds from one tick to the next. The default is 50."),
    key("size", Shape::Pair, "Its width and height, centred on the origin."),
    key("hour", Shape::Number, "The time of day at the start, from 0 to 24."),
    key("allies", Shape::List(&Shape::List(&values::PLAYER)), "Groups of players who are allies."),
    key("unit", Shape::List(&Shape::Table(Class::Unit.keys())), "A unit, or a block of them."),
    key(
        "destructable",
        Shape::List(&Shape::Table(Class::Destructable.keys())),
        "A tree or the like.",
    ),
    key("item", Shape::List(&Shape::Table(&[item::KEYS])), "An item on the ground."),
    key("order", Shape::List(&Shape::Table(order::ALL_KEYS)), "An order, and when it is given."),
    key(
        "edit",
        Shape::List(&Shape::Table(edit::ALL_KEYS)),
        "Makes, changes or removes a unit at some time.",
    ),
    key("missile", Shape::List(&Shape::Table(&[firing::KEYS])), "Fires a row of `Missiles.txt`."),
    key("zone", Shape::List(&Shape::Table(zone::ZONE_KEYS)), "A wall, water or a town."),
    key("weather", Shape::List(&Shape::Table(zone::WEATHER_KEYS)), "Rain, snow and the like."),
    key("expect", Shape::List(&Shape::Schema(expect::schema)), "What must be so, and when."),
];

const DEFAULT_STEP: Millis = Millis(50);
const NOON: f32 = 12.0;

/// A map: a playground, a test and a benchmark. It is a TOML file, a Warcraft III map, or the one laid
/// over the other.
#[derive(Debug)]
pub struct MapFile {
    /// How long it runs, if it says.
    pub duration: Option<Millis>,
    /// Its `[[expect]]` tables, in file order.
    pub expectations: Vec<Expectation>,
    /// Its own, and then each of the command line's.
    pub(crate) edits: Vec<Edits>,
    pub(crate) real: Option<RealMap>,
    /// Whether `real` is all there is to it.
    is_warcraft: bool,
    scripts: Vec<ScriptFile>,
    /// The scripts and the base that it names.
    named: Vec<PathBuf>,
    seed: u64,
    jitter: f32,
    step: Millis,
    bounds: [Vec2; 2],
    hour: f32,
    alliances: Vec<Vec<Player>>,
    placed: Vec<Placed>,
    items: Vec<PlacedItem>,
    edited: Vec<Edited>,
    orders: Vec<Order>,
    firings: Vec<Fired>,
    /// What expectations name that only the tables know.
    mentioned: Vec<expect::Mention>,
    zones: Vec<Zone>,
    weather: Vec<Weather>,
    names: Names,
}

impl MapFile {
    /// Reads a map's own file, and after it the others that it needs.
    ///
    /// # Errors
    ///
    /// If one cannot be read, or if a TOML map or one of its scripts is in a code page.
    pub fn gather(path: &Path) -> Result<Vec<Source>, Error> {
        files::gather(path)
    }

    /// Parses what [`gather`](Self::gather) gave, and after that any [`Override`]s, with no more reading.
    ///
    /// # Errors
    ///
    /// At the first thing in them that is wrong.
    pub fn parse_all(sources: &[Source]) -> Result<Self, Error> {
        let overrides = sources.iter().rev().take_while(|it| Override::is_at(&it.path)).count();
        let (sources, overrides) = sources.split_at(sources.len() - overrides);
        let (own, rest) = sources
            .split_first()
            .ok_or_else(|| Error::in_file(Path::new("the map"), "it has no files"))?;
        let texts = Vec::from_iter([own].into_iter().chain(overrides));
        if own.bytes.is_empty() && !rest.is_empty() {
            let real = RealMap::parse(own, rest)?;
            let map =
                document::read_all(&texts, Layer::Map, |roots| Self::read(roots, Some(real)))?;
            return Ok(Self { is_warcraft: true, ..map });
        }
        if Archive::begins(&own.bytes) {
            return Err(Error::in_file(
                &own.path,
                "a Warcraft III map is read only from a plain file",
            )
            .help("save it as one"));
        }
        document::read_all(&texts, Layer::Map, |roots| {
            let named = files::Named::read(&roots[0])?;
            let [scripts, base] = named.split(rest)?;
            let base = base.split_first().filter(|_| named.base.is_some());
            let real = base.map(|(own, members)| RealMap::parse(own, members)).transpose()?;
            let paths =
                scripts.iter().chain(base.map(|(own, _)| own)).map(|file| file.path.clone());
            Ok(Self {
                named: paths.collect(),
                scripts: scripts.iter().map(script::written).collect::<Result<_, _>>()?,
                ..Self::read(roots, real)?
            })
        })
    }

    /// Parses a TOML map that names no other file.
    ///
    /// # Errors
    ///
    /// At the first key, value or unit name that is wrong.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        Self::parse_all(std::slice::from_ref(source))
    }

    /// The other files and folders on disk whose saving changes it: its scripts and its base. An unpacked
    /// map's folder is among them even if it is the map itself.
    pub fn watched(&self) -> Vec<PathBuf> {
        let own = self.real.iter().filter(|real| self.is_warcraft && real.path.is_dir());
        own.map(|real| &real.path).chain(&self.named).cloned().collect()
    }

    /// Its JASS, after the game's libraries.
    pub fn script(&self, game: &[&GameData]) -> Option<Script> {
        script::assemble(game, self.real.as_ref(), &self.scripts)
    }

    /// The seed of its random numbers.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether it is a Warcraft III map with no TOML file over it.
    pub fn is_warcraft(&self) -> bool {
        self.is_warcraft
    }

    /// The abilities that were made for it, or for its base, in the Object Editor, and those of its own table.
    /// An optimiser moves all that a map uses there.
    pub fn custom_abilities(&self) -> Vec<Rawcode> {
        self.real.iter().flat_map(RealMap::own_abilities).collect()
    }

    /// `roots` are its own table, and then the command line's.
    fn read(roots: &[Table<'_>], real: Option<RealMap>) -> Result<Self, Error> {
        let (root, overlay) = (&mut roots[0].clone(), Overlay::read(&roots[1..])?);
        root.only(&[KEYS, rows::KEYS, rows::MAP_KEYS], "a map")?;
        overlay.plain.iter().for_each(|&node| root.lay_over(node));

        let mut edits = Edits::default();
        edits.read(root)?;

        let mut room = limits::PLACED;
        let mut placed = Vec::new();
        for class in [Class::Unit, Class::Destructable] {
            let mut tables = root.each(class.key(), Node::table)?;
            if class == Class::Unit {
                overlay.lay_over_units(&mut tables)?;
            }
            for table in tables {
                placed.push(Placed::read(class, &table, &mut room)?);
            }
        }
        let items = root.each("item", |node| PlacedItem::read(&node.table()?))?;
        let made = root.each("edit", |node| Edited::name(&node.table()?))?;
        let mut names = Names::new(&placed, &items, &made, real.as_ref().map(|real| &real.world))?;
        let placed_positions =
            placed.iter().map(|placed| (&placed.placement.positions[..], &placed.position_at));
        let placed_positions: Vec<_> = placed_positions
            .chain(items.iter().map(|item| (std::slice::from_ref(&item.at), &item.position_at)))
            .collect();
        let edited = root.each("edit", |node| Edited::read(&node.table()?, &mut names))?;
        let orders = root.each("order", |node| Order::read(&node.table()?, &mut names))?;
        let firings = root.each("missile", |node| Fired::read(&node.table()?, &mut names))?;
        let zones = root.each("zone", |node| zone::zone(&node.table()?))?;
        let duration = root.optional("duration", values::time)?;
        let expect = |node: Node<'_>| Expectation::read(&node.table()?, duration, &mut names);
        let expectations = root.each("expect", expect)?;

        let step = root.optional("step_ms", |node| node.integer(1..=Scenario::LONGEST_STEP.0))?;
        let points =
            orders.iter().filter_map(Order::point).chain(firings.iter().flat_map(Fired::points));
        let points = points.chain(edited.iter().filter_map(Edited::point));
        let centres = zones.iter().map(|zone| zone.value.bounds[0].midpoint(zone.value.bounds[1]));
        let bounds = match (root.get("size"), &real) {
            (Some(size), Some(_)) => {
                return Err(size
                    .error("a map with a `base` has that map's size")
                    .help("remove `size`"));
            }
            (None, Some(real)) => {
                bounds::holding(real.world.bounds(), &placed_positions, "move it")?
            }
            (Some(size), None) => bounds::stated(size, &placed_positions)?,
            (None, None) => bounds::fitted(&placed_positions, points.chain(centres))?,
        };
        Ok(Self {
            duration,
            expectations,
            edits: [edits].into_iter().chain(overlay.edits).collect(),
            real,
            is_warcraft: false,
            scripts: Vec::new(),
            named: Vec::new(),
            seed: root.optional("seed", |node| node.integer(0..=u64::MAX))?.unwrap_or(0),
            jitter: root
                .optional("jitter", |node| node.number_f32(0.0..=limits::MAP_SIDE))?
                .unwrap_or(0.0),
            step: step.map_or(DEFAULT_STEP, Millis),
            bounds,
            firings,
            mentioned: root.each("expect", |node| expect::mentions(&node.table()?))?.concat(),
            zones: zones
                .into_iter()
                .map(|zone| zone::on_map(zone, bounds))
                .collect::<Result<_, _>>()?,
            weather: root.each("weather", |node| zone::weather(&node.table()?, bounds))?,
            hour: root.optional("hour", |node| node.number_f32(0.0..=24.0))?.unwrap_or(NOON) % 24.0,
            alliances: root.each("allies", values::alliance)?,
            placed,
            items,
            edited,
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
        self.scenario_on_seed(tables, self.seed)
    }

    /// The same with another seed in place of its own.
    ///
    /// # Errors
    ///
    /// As for [`scenario`](Self::scenario).
    pub fn scenario_on_seed(&self, tables: &Tables, seed: u64) -> Result<Scenario, Error> {
        let placements = |class| {
            let placed = self.placed.iter().filter(|placed| placed.class == class);
            placed.map(|placed| placed.resolve(tables)).collect::<Result<_, _>>()
        };
        let (units, destructables) = (placements(Class::Unit)?, placements(Class::Destructable)?);
        Placed::count_abilities(&self.placed, tables)?;
        self.names.check_types(tables)?;
        self.mentioned.iter().try_for_each(|mention| mention.check(tables))?;
        let mut orders =
            self.edited.iter().map(|edit| edit.resolve(tables)).collect::<Result<Vec<_>, _>>()?;
        orders.extend(order::resolve(&self.orders, tables)?);
        for firing in &self.firings {
            orders.push(firing.resolve(&tables.diablo)?);
        }
        let mut scenario = Scenario {
            seed,
            step: self.step,
            bounds: self.bounds,
            hour: self.hour,
            forces: self.alliances.iter().cloned().map(Force::of_allies).collect(),
            units,
            destructables,
            items: self.items.iter().map(|item| item.resolve(tables)).collect::<Result<_, _>>()?,
            zones: self.zones.clone(),
            weather: self.weather.clone(),
            orders,
            land: None,
            terrain_grid: None,
            script: None,
            notices: Vec::new(),
        };
        jitter::apply(&mut scenario, tables, self.jitter);
        if let Some(real) = &self.real {
            real.populate(tables, &mut scenario);
        }
        Ok(scenario)
    }
}
