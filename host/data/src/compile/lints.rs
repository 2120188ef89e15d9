//! Abilities' rows that load as written, and will not do what their author meant.

use std::collections::BTreeSet;

use ability_api::Rawcode;
use hotcast_model::{AbilityRow, LevelColumn};

use super::Compiled;
use crate::Warning;
use crate::text::{Dialect, Layer};

impl Compiled {
    /// What TOML rows lack: a column that their pack declares, a buff that they name, a column that their description
    /// names, or, for a pack's own row, a behaviour.
    pub fn ability_lints(&self, is_implemented: impl Fn(Rawcode) -> bool) -> Vec<Warning> {
        let mut lints = BTreeSet::new();
        for (id, row) in self.tables.abilities.iter().filter(|(_, row)| row.skill.is_none()) {
            let (at, code) = (&self.ability_origins[&id].row, row.code);
            if at.layer() == Layer::Bundled && !(row.is_inert || is_implemented(code)) {
                let cause = format!(
                    "no pack implements {id}, whose code is {code}; list its type in `export_pack!`"
                );
                lints.insert(Warning::at(at, cause));
            }
            for declared in self.legend.names.current(code).filter(|it| !it.is_optional) {
                let is_missing =
                    |column: &LevelColumn| row.levels.iter().any(|it| it.missing.contains(*column));
                if let Some(column) = declared.column().filter(is_missing) {
                    let (column, pack) = (column.quoted(Some(&declared.name)), &declared.pack);
                    let cause = format!(
                        "{id} has no {column}, which the pack `{pack}` reads; give it one, if only 0"
                    );
                    lints.insert(Warning::at(at, cause));
                }
            }
            lints.extend(self.undefined_buffs(id, row));
            lints.extend(self.legend.lints(id, code));
        }
        lints.into_iter().collect()
    }

    /// The game's own tables name many buffs that have no row, so only cells that are written in TOML count.
    fn undefined_buffs(&self, id: Rawcode, row: &AbilityRow) -> Vec<Warning> {
        let mut lints = Vec::new();
        for (number, level) in (1..).zip(&row.levels) {
            for (column, buffs) in
                [(LevelColumn::Buffs, &level.buffs), (LevelColumn::Effects, &level.effects)]
            {
                let at = self.ability_origins[&id].cell(number, column);
                let Some(at) = at.filter(|at| at.dialect() == Dialect::Own) else { continue };
                let undefined = buffs.iter().filter(|&&buff| self.tables.buffs.get(buff).is_none());
                lints.extend(undefined.map(|buff| {
                    let cause = format!(
                        "`{column}` names {buff}, which is not defined; add a `[buff.{buff}]` table"
                    );
                    Warning::at(at, cause)
                }));
            }
        }
        lints
    }
}
