//! Edits to abilities' rows that are made in the window. They are written into the text of the map, whose
//! rows are the top layer, so that saves and recordings have them like any other edit. A Warcraft III map
//! has no text, so it becomes the `base` of one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hotcast_data::{Override, Source};
use hotcast_model::Cell;
use miette::{Result, bail, miette};
use toml_edit::{Item, Table, TableLike, Value};

use super::map_text::{self, MapText};
use super::maps::Map;
use crate::engine::{Layer, Setup};
use crate::live::TunedColumn;

#[derive(Clone, Debug, Default)]
pub(super) struct Tuning {
    pub(super) cells: BTreeMap<TunedColumn, Vec<Cell>>,
    /// The names that a map may have for a column, besides its key. The first is the one to write.
    names: BTreeMap<TunedColumn, Vec<String>>,
    /// By a missile's name and a header.
    pub(super) missile_cells: BTreeMap<(String, String), String>,
}

impl Tuning {
    pub(super) fn insert(&mut self, tuned: TunedColumn, cells: Vec<Cell>, setup: &Setup) {
        if let Some(row) = setup.tables.abilities.get(tuned.alias) {
            let known = &setup.legend.names;
            let names = known.all(row.code).iter().map(|declared| declared.name.clone());
            let names =
                names.filter(|name| known.column(row.code, name, None) == Some(tuned.column));
            self.names.insert(tuned, names.collect());
        }
        self.cells.insert(tuned, cells);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.missile_cells.is_empty()
    }

    /// A map with the edits on top.
    pub(super) fn laid_over(&self, map: &Map) -> Result<Map> {
        if self.is_empty() {
            return Ok(map.clone());
        }
        let mut sources = map.sources.clone();
        if map.parsed.is_warcraft() {
            sources.insert(0, Source::new(map.path(), based_on(map.path())));
        }
        sources[0] = self.over(&sources[0])?;
        // An edit in the window is later than the command line, and so wins over that too.
        if sources.last().is_some_and(|last| Override::is_at(&last.path)) {
            sources.extend(self.cells.iter().map(|(TunedColumn { alias, column }, cells)| {
                Override::new(&format!("ability.{alias}.{column}"), &values(cells).to_string())
                    .source()
            }));
            sources.extend(self.missile_cells.iter().map(|((name, column), cell)| {
                Override::new(
                    &format!("missile_row.{name}.{column}"),
                    &missile_value(cell).to_string(),
                )
                .source()
            }));
        }
        Layer::of_map_files(sources)
    }

    /// The TOML map that keeps the edits to a Warcraft III map, with all that it already holds.
    pub(super) fn beside(&self, map: &Path) -> Result<Source> {
        let map = &std::path::absolute(map).map_or_else(|_| map.to_owned(), resolved);
        let path = map.with_extension("tuned.toml");
        if !path.exists() {
            return self.over(&Source::new(path, based_on(map)));
        }
        let kept = Layer::read_map(&path)?;
        if !kept.parsed.watched().contains(map) {
            bail!("{}: its `base` is not this map; move it away first", path.display());
        }
        Ok(self.laid_over(&kept)?.sources[0].clone())
    }

    /// A TOML file with the edits in it, and with its comments and layout as they were.
    pub(super) fn over(&self, map: &Source) -> Result<Source> {
        let mut text = MapText::parse(map)?;
        let root = text.document.as_table_mut();
        let failed = |key| miette!("{}: `{key}` is not a table of rows", map.path.display());
        for (tuned @ TunedColumn { alias, column }, cells) in &self.cells {
            let mut keys = self.names.get(tuned).cloned().unwrap_or_default();
            keys.push(column.to_string());
            let row = table_in(root, "ability").and_then(|rows| table_in(rows, &alias.to_string()));
            set(row.ok_or_else(|| failed("ability"))?, &keys, values(cells));
        }
        for ((name, column), cell) in &self.missile_cells {
            let row = table_in(root, "missile_row").and_then(|rows| {
                let spelling = rows
                    .iter()
                    .find(|(key, _)| key.eq_ignore_ascii_case(name))
                    .map(|(key, _)| key.to_owned());
                table_in(rows, spelling.as_ref().unwrap_or(name))
            });
            set(
                row.ok_or_else(|| failed("missile_row"))?,
                std::slice::from_ref(column),
                missile_value(cell),
            );
        }
        Ok(text.into_source(&map.path))
    }
}

fn missile_value(cell: &str) -> Value {
    cell.parse::<i64>().map_or_else(|_| cell.into(), Value::from)
}

/// A path that ends in a name, even if it was given as `..`.
fn resolved(path: PathBuf) -> PathBuf {
    if path.file_name().is_some() { path } else { dunce::canonicalize(&path).unwrap_or(path) }
}

/// A TOML map that only names a map in its own folder.
pub(super) fn based_on(map: &Path) -> String {
    let name = map.file_name().unwrap_or(map.as_os_str()).to_string_lossy();
    format!("base = {}\n", Value::from(&*name))
}

fn table_in<'a>(parent: &'a mut dyn TableLike, key: &str) -> Option<&'a mut dyn TableLike> {
    if !parent.contains_key(key) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(key, Item::Table(table));
    }
    parent.get_mut(key)?.as_table_like_mut()
}

/// Sets whichever of a column's `keys` the row has, or else the first.
fn set(row: &mut dyn TableLike, keys: &[String], new: Value) {
    let old = row
        .iter()
        .map(|(key, _)| key)
        .find(|key| keys.iter().any(|it| it.eq_ignore_ascii_case(key)));
    let key = old.unwrap_or(&keys[0]).to_owned();
    map_text::set(row, &key, new);
}

/// One for each level, unless they are all the same.
fn values(cells: &[Cell]) -> Value {
    match cells {
        [first, rest @ ..] if rest.iter().all(|cell| cell == first) => value(first),
        _ => cells.iter().map(value).collect(),
    }
}

fn value(cell: &Cell) -> Value {
    match cell {
        Cell::Number(number) => map_text::number(*number),
        Cell::Text(text) => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use ability_api::rawcode;
    use hotcast_data::{PackData, compile};
    use hotcast_model::LevelColumn;
    use toml_edit::DocumentMut;

    use super::*;

    fn tuning(column: LevelColumn, names: &[&str], cells: &[Cell]) -> Tuning {
        let tuned = TunedColumn { alias: rawcode!("AOcl"), column };
        let names = names.iter().map(|&name| name.into()).collect();
        Tuning {
            cells: [(tuned, cells.to_vec())].into(),
            names: [(tuned, names)].into(),
            ..Tuning::default()
        }
    }

    fn written(tuning: &Tuning, map: &str) -> String {
        String::from_utf8(tuning.over(&Source::new("map", map)).unwrap().bytes).unwrap()
    }

    fn tuned(map: &str, column: LevelColumn, cells: &[Cell]) -> String {
        written(&tuning(column, &[], cells), map)
    }

    #[test]
    fn a_named_column_is_written_by_its_name_unless_the_map_has_its_key() {
        let tuning = tuning(LevelColumn::Data(0), &["damage"], &[Cell::Number(9.0)]);
        for (before, after) in
            [("", "damage = 9\n"), ("Damage = 1\n", "Damage = 9\n"), ("DataA = 1\n", "DataA = 9\n")]
        {
            let row = |cells| format!("[ability.AOcl]\n{cells}");
            assert_eq!(written(&tuning, &row(before)), row(after));
        }
    }

    #[test]
    fn a_stated_column_keeps_its_spelling_comment_and_line_ends() {
        let map = "# A duel\r\n[ability.AOcl]\r\ndataa = 1 # damage\r\n";
        let edited = tuned(map, LevelColumn::Data(0), &[Cell::Number(0.1), Cell::Number(90.0)]);
        assert_eq!(edited, map.replace("1 #", "[0.1, 90] #"));
    }

    #[test]
    fn a_row_is_added_in_the_maps_own_style() {
        let cells = [Cell::Number(2.0), Cell::Number(2.0)];
        assert_eq!(
            tuned("seed = 1\n", LevelColumn::Cooldown, &cells),
            "seed = 1\n\n[ability.AOcl]\nCool = 2\n"
        );
        let inline = tuned("ability = {}\n", LevelColumn::Cooldown, &cells);
        assert_eq!(inline, "ability = { AOcl = { Cool = 2 } }\n");
    }

    #[test]
    fn a_warcraft_map_is_tuned_and_kept_as_the_base_of_a_toml_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("it's #1.w3x");
        // One tile of terrain, and no more.
        let header = [&b"W3E!\x0b\0\0\0L"[..], &[0; 12], &[2, 0, 0, 0, 2, 0, 0, 0], &[0; 8]];
        std::fs::create_dir(&path).unwrap();
        std::fs::write(path.join("war3map.w3e"), [header.concat(), vec![0; 4 * 7]].concat())
            .unwrap();

        let pack = PackData::parse(&[Source::new("pack.toml", "[ability.AOcl]")]).unwrap();
        let numbers = |map: &Map| {
            let tables = compile(&[&pack], &[], Some(&map.parsed)).unwrap().tables;
            assert!(map.parsed.scenario(&tables).unwrap().land.is_some());
            let level = tables.abilities.get(rawcode!("AOcl")).unwrap().level(1);
            (level.cost, level.cooldown)
        };
        let edit = |column| tuning(column, &[], &[Cell::Number(7.0)]);
        let tuned = edit(LevelColumn::Cost).laid_over(&Layer::read_map(&path).unwrap()).unwrap();
        assert_eq!((numbers(&tuned), tuned.path()), ((7.0, 0.0), &path));

        let kept = path.with_extension("tuned.toml");
        for column in [LevelColumn::Cost, LevelColumn::Cooldown] {
            let file = edit(column).beside(&path).unwrap();
            assert_eq!(file.path, kept);
            std::fs::write(file.path, file.bytes).unwrap();
        }
        assert_eq!(numbers(&Layer::read_map(&kept).unwrap()), (7.0, 7.0));

        std::fs::write(kept, "seed = 1").unwrap();
        let refusal = edit(LevelColumn::Cost).beside(&path).unwrap_err().to_string();
        assert!(refusal.contains("is not this map"), "{refusal}");
    }

    #[test]
    fn text_stays_text() {
        let text = "a\"\n[[unit]]";
        let edited: DocumentMut =
            tuned("", LevelColumn::Buffs, &[Cell::Text(text.into())]).parse().unwrap();
        assert_eq!((edited.len(), edited["ability"]["AOcl"]["BuffID"].as_str()), (1, Some(text)));
    }
}
