//! What explains abilities' rows to people: the names of their columns, and their descriptions.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_model::diablo::MissileId;
use hotcast_model::{AbilityRow, Cell, ColumnNames, LevelColumn};

use super::naming::level_column;
use crate::Warning;
use crate::diablo::{WrittenRow, WrittenTables};
use crate::rows::{Kind, Value};

/// A description is cut short once its cells have made it this long.
const MOST_BYTES: usize = 16 << 10;

/// The names of abilities' columns, their descriptions and icons, and missiles' cells. None affects a simulation.
#[derive(Clone, Debug, Default)]
pub struct Legend {
    /// The names.
    pub names: ColumnNames,
    /// By alias: one, or one for each level.
    pub(super) descriptions: BTreeMap<Rawcode, Arc<[Value]>>,
    /// By the id of an ability or an item type.
    pub(super) icons: BTreeMap<Rawcode, Value>,
    pub(super) diablo: WrittenTables,
}

impl Legend {
    /// The path of the game's icon for an ability or an item type.
    pub fn icon(&self, id: Rawcode) -> Option<&str> {
        self.icons.get(&id)?.tokens().next()
    }

    /// Each header of a missile's table, with that row's cell.
    pub fn missile_cells(&self, id: MissileId) -> Vec<(String, String)> {
        self.diablo.missiles.get(id.index()).map(WrittenRow::cells).unwrap_or_default()
    }

    /// The columns of a row that are worth showing: those that it has, and any others that its pack declares.
    pub fn columns(&self, row: &AbilityRow) -> Vec<LevelColumn> {
        let declared = self.names.current(row.code).filter_map(|declared| declared.column());
        let mut all =
            Vec::from_iter(row.levels.iter().flat_map(|level| level.columns()).chain(declared));
        all.sort();
        all.dedup();
        all
    }

    /// The description of an ability, with the numbers of a level from 1.
    pub fn describe(&self, id: Rawcode, row: &AbilityRow, level: u32) -> Option<String> {
        let texts = self.descriptions.get(&id)?;
        let text = texts.get(level.saturating_sub(1) as usize).or(texts.last())?.text();
        let (mut filled, mut copied) = (String::new(), 0);
        for Placeholder { span, name, is_percentage } in placeholders(text) {
            let Some(column) = self.column(row.code, name) else { continue };
            if filled.len() > MOST_BYTES {
                return Some(filled + "…");
            }
            filled += &text[copied..span.start];
            filled += &match row.level(level).cell(column) {
                Cell::Number(share) if is_percentage => format!("{}%", rounded(share * 100.0)),
                Cell::Number(number) => number.to_string(),
                Cell::Text(text) => text,
            };
            copied = span.end;
        }
        Some(filled + &text[copied..]).filter(|filled| !filled.is_empty())
    }

    /// A warning for each placeholder of a description that is no column of its row.
    pub(super) fn lints(&self, id: Rawcode, code: Rawcode) -> impl Iterator<Item = Warning> {
        let texts = self.descriptions.get(&id).into_iter().flat_map(|texts| texts.iter());
        texts.flat_map(move |text| {
            let names = placeholders(text.text()).map(|placeholder| placeholder.name);
            names.filter(move |name| self.column(code, name).is_none()).map(move |name| {
                let cause =
                    format!("the description has `{{{name}}}`, which is no column of {code}");
                Warning::at(text.at(), cause)
            })
        })
    }

    fn column(&self, code: Rawcode, name: &str) -> Option<LevelColumn> {
        let own = Kind::Ability.column(name).and_then(level_column);
        own.or_else(|| self.names.column(code, name, None))
    }
}

/// `{name}`, or `{name:%}` for a share as a percentage.
struct Placeholder<'a> {
    span: Range<usize>,
    name: &'a str,
    is_percentage: bool,
}

fn placeholders(text: &str) -> impl Iterator<Item = Placeholder<'_>> {
    text.match_indices('{').filter_map(|(start, _)| {
        let rest = &text[start + 1..];
        let (name, rest) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
        let end =
            ["}", ":%}"].into_iter().find(|&end| !name.is_empty() && rest.starts_with(end))?;
        let span = start..start + 1 + name.len() + end.len();
        Some(Placeholder { span, name, is_percentage: end != "}" })
    })
}

/// Without the error that multiplying leaves: 0.15 is 15%, not 15.000001%.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1e3).round() / 1e3
}
