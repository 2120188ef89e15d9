//! What the World Editor calls each ability's columns.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_model::LevelColumn;

use super::GameData;
use super::slk::{Cell, SlkSheet};
use crate::compile::level_column;
use crate::rows::{Column, Kind};
use crate::store::stores;
use crate::text::{Layer, Text};
use crate::{Error, Source};

const STRINGS: &str = "UI\\WorldEditStrings.txt";
/// How many times one of those strings may stand for another.
const MOST_REDIRECTS: usize = 8;

/// The game's own labels for the columns whose meaning depends on the ability, such as "Damage per Target".
///
/// They are only shown, so they are no layer of data, and no save or recording holds them.
#[derive(Debug, Default)]
pub struct Labels(BTreeMap<(Rawcode, LevelColumn), Arc<str>>);

impl Labels {
    /// Those of some `--data` paths, which have been read as `game`. There are none unless these have both
    /// `AbilityMetaData.slk` and the editor's strings.
    ///
    /// # Errors
    ///
    /// If either file cannot be read.
    pub fn read(paths: &[PathBuf], game: &[&GameData]) -> Result<Self, Error> {
        let mut strings = Vec::new();
        for path in paths {
            for store in stores(path)? {
                strings.extend(store.read(STRINGS)?);
            }
        }
        Self::parse(&strings, game)
    }

    /// The same from the editor's files of strings, of which later ones win.
    ///
    /// # Errors
    ///
    /// If a file is not text, or the metadata is no table.
    pub fn parse(strings: &[Source], game: &[&GameData]) -> Result<Self, Error> {
        let mut labels = Self::default();
        let metadata = game.iter().rev().find_map(|data| data.metadata(Kind::Ability));
        let Some(metadata) = metadata.filter(|_| !strings.is_empty()) else { return Ok(labels) };
        let files = strings.iter().map(|source| Text::decode(source, Layer::GameData));
        let files = files.collect::<Result<Vec<_>, _>>()?;
        let lines = files.iter().flat_map(|file| file.lines());
        let strings: HashMap<&str, &str> = lines
            .filter_map(|line| line.split_once('='))
            .map(|(key, text)| (key.trim(), text.trim().trim_matches('"')))
            .collect();

        let sheet = SlkSheet::parse(metadata)?;
        let mut rows = sheet.rows();
        let is_header =
            |row: &&[Cell<'_>]| row.iter().any(|cell| cell.text.eq_ignore_ascii_case("field"));
        let Some(header) = rows.find(is_header) else { return Ok(labels) };
        let heading = |name| header.iter().find(|cell| cell.text.eq_ignore_ascii_case(name));
        let headings = ["field", "data", "displayName", "useSpecific"].map(heading);
        for row in rows {
            let under = |heading: &Cell<'_>| row.iter().rfind(|cell| cell.column == heading.column);
            let [field, data, key, abilities] =
                headings.map(|heading| heading.and_then(under).map_or("", |cell| cell.text));
            let column = match field.eq_ignore_ascii_case("Data") {
                true => data.parse::<u8>().ok().and_then(|it| it.checked_sub(1)).map(Column::Data),
                false => Kind::Ability.column(field),
            };
            let texts = std::iter::successors(strings.get(key), |&text| strings.get(text));
            let label = texts.take(MOST_REDIRECTS).last().map(|&label| Arc::<str>::from(label));
            if let Some((column, label)) = column.and_then(level_column).zip(label) {
                // The stock tables have a full stop for one comma.
                let ids = abilities.split([',', '.']).filter_map(|id| Rawcode::new(id.trim()));
                labels.0.extend(ids.map(|id| ((id, column), label.clone())));
            }
        }
        Ok(labels)
    }

    /// The label of a column of an alias, or else of its base code.
    pub fn get(&self, alias: Rawcode, code: Rawcode, column: LevelColumn) -> Option<&str> {
        [alias, code].into_iter().find_map(|id| self.0.get(&(id, column))).map(|label| &**label)
    }
}
