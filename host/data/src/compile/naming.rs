//! Columns that rows call by the names which packs declare.

use std::collections::BTreeSet;

use ability_api::Rawcode;
use hotcast_model::{ColumnNames, LevelColumn};

use super::origin::column_of;
use crate::Error;
use crate::rows::{self, Column, Field, Kind, NamedField, Value};

/// What [`compile_named`](super::compile_named) knows of the names of columns.
#[derive(Clone, Copy, Debug)]
pub struct Naming<'a> {
    /// Those that are known.
    pub names: &'a ColumnNames,
    /// The base codes of packs whose libraries are not loaded. Any key of their rows may be a name, and is passed over.
    pub unloaded: &'a BTreeSet<Rawcode>,
}

impl Naming<'_> {
    /// The columns that the `named` keys of one TOML table mean. That is of a `pack`, or else of the map, and has
    /// `fields` by their own keys.
    pub(super) fn resolve<'f>(
        self,
        code: Rawcode,
        pack: Option<&str>,
        fields: &[Field],
        named: &'f [NamedField],
    ) -> Result<Vec<(Column, &'f [Value])>, Error> {
        let mut cells: Vec<(Column, &[Value])> = Vec::new();
        for NamedField { name, values } in named {
            let Some(column) = self.names.column(code, &name.value, pack).map(column_of) else {
                if rows::is_unused(Kind::Ability, &name.value) || self.unloaded.contains(&code) {
                    continue;
                }
                let declared = Vec::from_iter(self.names.current(code).map(|it| it.name.as_str()));
                return Err(rows::unknown_key(Kind::Ability, &name.value, &name.at, &declared));
            };
            let mut given = fields.iter().map(|field| field.0).chain(cells.iter().map(|it| it.0));
            if given.any(|other| other == column) {
                let cause = format!("`{}` is `{column}`, which is given twice", name.value);
                return Err(Error::at(&name.at, cause).help("keep one of the two"));
            }
            cells.push((column, values.as_deref().map_err(Error::clone)?));
        }
        Ok(cells)
    }

    /// The `Data` columns that packs read as numbers.
    pub(super) fn numeric_data(self) -> impl Iterator<Item = (Rawcode, Column)> {
        self.names.codes().flat_map(move |code| {
            let numeric = self.names.current(code).filter(|declared| declared.is_numeric);
            numeric.filter_map(move |declared| Some((code, column_of(declared.column()?))))
        })
    }

    /// Refuses a name that means two things, since a row that used it would set the wrong cell.
    pub(super) fn check(self) -> Result<(), Error> {
        for code in self.names.codes() {
            for declared in self.names.current(code) {
                let (name, Some(column)) = (&declared.name, declared.column()) else { continue };
                let is_reserved = ["base", "description"].contains(&name.as_str())
                    || Kind::Ability.column(name).is_some_and(|own| own != column_of(column));
                let cause = match self.names.column(code, name, None) {
                    _ if is_reserved => "is already a key of rows".into(),
                    Some(other) if other != column => format!("is also its name for `{other}`"),
                    _ => continue,
                };
                let cause = format!("`{name}`, its name for `{column}` of {code}, {cause}");
                let pack = format!("the pack `{}`", declared.pack);
                return Err(Error::in_file(pack.as_ref(), cause).help("rename it in `columns!`"));
            }
        }
        Ok(())
    }
}

/// The column of a level that a column of a file fills.
pub(crate) fn level_column(column: Column) -> Option<LevelColumn> {
    LevelColumn::all().find(|&other| column_of(other) == column)
}
