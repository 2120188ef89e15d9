//! Edits to abilities' rows that are made in the window. They are written into the text of the map, whose
//! rows are the top layer, so that saves and recordings have them like any other edit.

use std::collections::BTreeMap;

use hotcast_data::Source;
use hotcast_model::Cell;
use miette::{Result, miette};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use crate::live::TunedColumn;

#[derive(Clone, Debug, Default)]
pub(super) struct Tuning(pub(super) BTreeMap<TunedColumn, Vec<Cell>>);

impl Tuning {
    /// A map with the edits in it, and with its comments and layout as they were.
    pub(super) fn over(&self, map: &Source) -> Result<Source> {
        if self.0.is_empty() {
            return Ok(map.clone());
        }
        let failed = |cause: &str| {
            miette!("{}: its rows cannot be edited, because {cause}", map.path.display())
        };
        let text = str::from_utf8(&map.bytes).map_err(|_| failed("it is not saved as UTF-8"))?;
        let mut document: DocumentMut = text.parse().map_err(|_| failed("it is not plain TOML"))?;
        for (TunedColumn { alias, column }, cells) in &self.0 {
            let rows = table_in(document.as_table_mut(), "ability");
            let row = rows.and_then(|rows| table_in(rows, &alias.to_string()));
            set(
                row.ok_or_else(|| failed("`ability` is not a table of rows"))?,
                &column.to_string(),
                cells,
            );
        }
        let mut edited = document.to_string();
        if text.contains("\r\n") {
            edited = edited.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        Ok(Source::new(&map.path, edited))
    }
}

fn table_in<'a>(parent: &'a mut dyn TableLike, key: &str) -> Option<&'a mut dyn TableLike> {
    if !parent.contains_key(key) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(key, Item::Table(table));
    }
    parent.get_mut(key)?.as_table_like_mut()
}

fn set(row: &mut dyn TableLike, column: &str, cells: &[Cell]) {
    let mut new = match cells {
        [first, rest @ ..] if rest.iter().all(|cell| cell == first) => value(first),
        _ => cells.iter().map(value).collect(),
    };
    let old = row.iter_mut().find(|(key, _)| key.get().eq_ignore_ascii_case(column));
    if let Some(old) = old.and_then(|(_, item)| item.as_value_mut()) {
        *new.decor_mut() = old.decor().clone();
        *old = new;
    } else {
        row.insert(column, Item::Value(new));
    }
}

fn value(cell: &Cell) -> Value {
    match cell {
        // Its own spelling is the shortest, which widening it would lose.
        Cell::Number(number) => {
            number.to_string().parse().unwrap_or_else(|_| f64::from(*number).into())
        }
        Cell::Text(text) => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use ability_api::rawcode;
    use hotcast_model::LevelColumn;

    use super::*;

    fn tuned(map: &str, column: LevelColumn, cells: &[Cell]) -> String {
        let tuning =
            Tuning([(TunedColumn { alias: rawcode!("AOcl"), column }, cells.to_vec())].into());
        String::from_utf8(tuning.over(&Source::new("map", map)).unwrap().bytes).unwrap()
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
    fn text_stays_text() {
        let text = "a\"\n[[unit]]";
        let edited: DocumentMut =
            tuned("", LevelColumn::Buffs, &[Cell::Text(text.into())]).parse().unwrap();
        assert_eq!((edited.len(), edited["ability"]["AOcl"]["BuffID"].as_str()), (1, Some(text)));
    }
}
