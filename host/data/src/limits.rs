//! How much input may ask for. The manual states these to users.

/// The bytes in any one file.
pub(crate) const FILE_BYTES: usize = 32 << 20;
/// The bytes in a TOML file, whose parsed form is many times its size.
pub(crate) const TOML_BYTES: usize = 8 << 20;
/// The tables and lists in a TOML file. A table takes two bytes to write and hundreds to hold.
pub(crate) const TOML_TABLES: usize = 500_000;
/// The single values in a TOML file.
pub(crate) const TOML_VALUES: usize = 1_000_000;
/// The bytes in all the files that are read from one map, or from one `--data` folder.
pub(crate) const GATHERED_BYTES: usize = 128 << 20;
/// The entries in either table of an MPQ archive.
pub(crate) const ARCHIVE_FILES: u32 = 1 << 20;
/// How far into a file its archive may begin.
pub(crate) const ARCHIVE_START: u64 = 16 << 20;
/// The languages in which a file is looked for in an archive.
pub(crate) const ARCHIVE_LOCALES: usize = 16;
/// The files and folders that are looked at to tell whether a folder holds art.
pub(crate) const ART_SEARCH: usize = 100_000;
/// The scripts that a TOML map names.
pub(crate) const SCRIPTS: usize = 256;
/// The objects in either table of one of the Object Editor's files.
pub(crate) const OBJECTS: usize = 100_000;
/// The bytes that are kept of a text in the Object Editor's files.
pub(crate) const OBJECT_TEXT_BYTES: usize = 4096;
/// The rows of an SLK table times the columns that are read from it, and the cells of a map's objects.
pub(crate) const TABLE_CELLS: usize = 4_000_000;
/// The rows of an SLK table, the ids in one folder's profiles, and the constants in one file.
pub(crate) const ROWS: usize = 100_000;
/// The levels of one ability, and the level of a unit.
pub(crate) const LEVELS: u32 = 1000;
/// The levels of all abilities together.
pub(crate) const TOTAL_LEVELS: u64 = 500_000;
/// The bytes in the cells of all levels together. One cell may serve a thousand.
pub(crate) const LEVEL_BYTES: usize = 128 << 20;
/// The size of any number.
pub(crate) const MAGNITUDE: f32 = 1e9;
/// Any time in a map, in seconds.
pub(crate) const SECONDS: f64 = 1e6;
/// The units and destructables that a map places.
pub(crate) const PLACED: usize = 1_000_000;
/// The abilities of all the units that a TOML map places.
pub(crate) const PLACED_ABILITIES: usize = 10_000_000;
/// The width and height of a map.
pub(crate) const MAP_SIDE: f32 = hotcast_model::Scenario::LONGEST_SIDE;
/// How far from the origin a map may place something.
pub(crate) const COORDINATE: f32 = 1e6;
/// A collision radius, and half the side of a footprint.
pub(crate) const RADIUS: f32 = 2048.0;
/// The gold in a mine.
pub(crate) const GOLD: u32 = 16_000_000;
/// The throws in one roll of dice.
pub(crate) const DICE: u32 = 1000;
/// The rows of one of Diablo II's tables.
pub(crate) const DIABLO_ROWS: usize = 65_535;
/// The bytes in a calc cell.
pub(crate) const CALC_BYTES: usize = 2048;
/// The brackets, calls, conditionals and minus signs around any part of a calc.
pub(crate) const CALC_NESTING: usize = 32;
/// The warnings that are kept.
pub(crate) const WARNINGS: usize = 100;
/// The warnings that reading one layer's files collects. Each line of a damaged file may give one.
pub(crate) const COLLECTED_WARNINGS: usize = 100_000;
/// The places in a map's file that are tried as the start of its archive.
pub(crate) const ARCHIVE_HEADERS: usize = 64;
/// The items that a unit can carry.
pub(crate) const ITEM_SLOTS: usize = 6;
