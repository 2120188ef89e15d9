//! Which of the warnings about the data are shown.

use ability_api::Rawcode;
use hotcast_model::diablo::{MissileId, SkillId};

use super::Compiled;
use crate::warning::grouped;
use crate::{Warning, diablo, limits};

impl Compiled {
    /// Drops the warnings about function codes that a pack has given a meaning, by their keys.
    pub fn accept_functions(&mut self, is_implemented: impl Fn(Rawcode) -> bool) {
        self.all_warnings.retain(|warning| {
            warning.function.is_none_or(|function| !is_implemented(function.exported().key()))
        });
        self.choose_warnings();
    }

    pub(super) fn choose_warnings(&mut self) {
        self.warnings = grouped(&self.all_warnings);
        self.warnings_left_out = self.warnings.len().saturating_sub(limits::WARNINGS);
        self.warnings.truncate(limits::WARNINGS);
    }

    /// Rows of Diablo II's tables that load as written, and are probably not what was meant.
    pub fn diablo_lints(&self) -> Vec<Warning> {
        diablo::lints(&self.tables.diablo, &self.legend.diablo)
    }

    /// All the warnings and lints about a skill, if one is given, and these missiles.
    pub fn warnings_of_rows(&self, skill: Option<SkillId>, missiles: &[MissileId]) -> Vec<Warning> {
        let written = &self.legend.diablo;
        let rows = missiles.iter().filter_map(|id| written.missiles.get(id.index()));
        let rows = Vec::from_iter(rows.chain(skill.and_then(|id| written.skills.get(id.index()))));
        let all = self.all_warnings.iter().cloned().chain(self.diablo_lints());
        all.filter(|warning| rows.iter().any(|row| warning.is_at(&row.line))).collect()
    }

    /// All the warnings that name an ability, or are about a place that sets its cells.
    pub fn warnings_of_ability(&self, id: Rawcode) -> Vec<Warning> {
        let (origins, name) = (self.ability_origins.get(&id), id.to_string());
        let is_about_it = |warning: &&Warning| {
            warning.lint.is_none() && warning.mentions(&name)
                || origins.is_some_and(|origins| origins.places().any(|at| warning.is_at(at)))
        };
        self.all_warnings.iter().filter(is_about_it).cloned().collect()
    }
}
