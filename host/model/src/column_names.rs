//! The names that packs give the columns of their abilities.

use std::collections::BTreeMap;

use ability_api::Rawcode;
use ability_api::host::ExportInfo;
use serde::{Deserialize, Serialize};

use crate::LevelColumn;

/// What rows may call their columns, by base code.
///
/// Besides those of the pack that runs a code, it has the names of packs which that one replaces, and any that are
/// [remembered](Self::remember). Saves and recordings hold it, since their rows are text that uses the names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ColumnNames(BTreeMap<Rawcode, Vec<DeclaredColumn>>);

/// One pack's name for one column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeclaredColumn {
    /// The pack.
    pub pack: String,
    /// In lower case.
    pub name: String,
    column: u32,
    /// Whether it is declared by the build that now runs the code.
    #[serde(skip)]
    pub is_current: bool,
    /// Whether a row may leave it out.
    #[serde(skip)]
    pub is_optional: bool,
    /// Whether it is read as a number.
    #[serde(skip)]
    pub is_numeric: bool,
    /// Whether it holds the row's order name.
    #[serde(skip)]
    pub names_order: bool,
}

impl DeclaredColumn {
    /// The column, unless it is one from a later release.
    pub fn column(&self) -> Option<LevelColumn> {
        LevelColumn::from_code(self.column)
    }
}

impl ColumnNames {
    /// Those of some packs, each with its name and in load order. The last to implement a code runs it.
    pub fn of<'a>(packs: impl DoubleEndedIterator<Item = (&'a str, &'a [ExportInfo])>) -> Self {
        let (mut names, mut runners) = (Self::default(), BTreeMap::new());
        for (pack, exports) in packs.rev() {
            for export in exports {
                let is_current = *runners.entry(export.code).or_insert(pack) == pack;
                for info in &export.columns {
                    let declared = DeclaredColumn {
                        pack: pack.into(),
                        name: info.name.clone(),
                        column: info.column,
                        is_current,
                        is_optional: info.is_optional,
                        is_numeric: info.is_numeric,
                        names_order: info.names_order,
                    };
                    // A type that is both an ability and a passive may declare its columns twice.
                    let all = names.0.entry(export.code).or_default();
                    if !all.contains(&declared) {
                        all.push(declared);
                    }
                }
            }
        }
        names
    }

    /// Adds the names that `former` has and this lacks, so that rows which were written for it can still be read.
    pub fn remember(&mut self, former: &Self) {
        for (code, columns) in &former.0 {
            let all = self.0.entry(*code).or_default();
            for old in columns {
                if all.iter().all(|new| (&new.pack, &new.name) != (&old.pack, &old.name)) {
                    all.push(DeclaredColumn { is_current: false, ..old.clone() });
                }
            }
        }
    }

    /// All the names for a code's columns. The current ones come first.
    pub fn all(&self, code: Rawcode) -> &[DeclaredColumn] {
        self.0.get(&code).map_or(&[], Vec::as_slice)
    }

    /// The columns that the pack which runs a code declares.
    pub fn current(&self, code: Rawcode) -> impl Iterator<Item = &DeclaredColumn> {
        self.all(code).iter().filter(|declared| declared.is_current)
    }

    /// The codes that have any.
    pub fn codes(&self) -> impl Iterator<Item = Rawcode> {
        self.0.keys().copied()
    }

    /// The column that a name means, in any case. In a pack's own rows, its own names come first.
    pub fn column(&self, code: Rawcode, name: &str, pack: Option<&str>) -> Option<LevelColumn> {
        let matching =
            self.all(code).iter().filter(|declared| declared.name.eq_ignore_ascii_case(name));
        matching.min_by_key(|declared| Some(declared.pack.as_str()) != pack)?.column()
    }

    /// What the pack that runs a code calls a column.
    pub fn name(&self, code: Rawcode, column: LevelColumn) -> Option<&str> {
        let declared = self.current(code).find(|declared| declared.column() == Some(column));
        declared.map(|declared| declared.name.as_str())
    }
}
