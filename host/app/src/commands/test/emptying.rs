//! The check that tests can fail: with an ability's hooks emptied, some map that passes must stop passing.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use ability_api::Rawcode;
use ability_api::host::ExportKind;
use miette::Result;

use super::one_map;
use crate::engine::{Remote, Setup};
use crate::project::Project;

/// The base codes whose emptying no map has noticed yet.
pub(super) struct Unnoticed {
    codes: Mutex<BTreeSet<Rawcode>>,
    /// The maps that have passed, if the packs that are tested are few enough to try each code on them all.
    passed: Option<Mutex<Vec<(Setup, PathBuf)>>>,
}

impl Unnoticed {
    /// Those of the packs that were given or found. With none of those, every pack's.
    pub(super) fn of(project: &Project) -> Self {
        let given = &project.origins.packs;
        let is_tested = |name| given.is_empty() || given.iter().any(|(pack, _)| pack == name);
        let builds = project.builds.iter().filter(|build| is_tested(build.name()));
        let exports = builds.flat_map(|build| &build.description.exports);
        let behaviours = exports
            .filter(|export| matches!(export.kind, ExportKind::Ability | ExportKind::Passive));
        Self {
            codes: Mutex::new(behaviours.map(|export| export.code).collect()),
            passed: (!given.is_empty()).then(Mutex::default),
        }
    }

    /// Runs a map that has passed again, once for each of the codes that it gives its units and items.
    pub(super) fn try_map(&self, remote: Remote, setup: &Setup, path: &Path) -> Result<Remote> {
        let types =
            setup.scenario.units.iter().filter_map(|unit| setup.tables.units.get(unit.unit_type));
        let of_types = types.flat_map(|row| row.abilities.iter().chain(&row.skills)).copied();
        let trained = setup.scenario.units.iter().flat_map(|unit| &unit.training.skills);
        let skills = trained.filter_map(|(name, _)| setup.tables.skill_alias(name));
        let aliases = one_map::given_abilities(setup).chain(of_types).chain(skills);
        let codes = BTreeSet::from_iter(
            aliases.filter_map(|alias| Some(setup.tables.abilities.get(alias)?.code)),
        );
        self.passed.iter().for_each(|passed| locked(passed).push((setup.clone(), path.to_owned())));
        self.try_codes(remote, setup, path, codes)
    }

    /// Gives those that are left after they have been tried on every map, since one ability may grant or invoke another.
    pub(super) fn finish(self, mut remote: Remote) -> Result<Vec<Rawcode>> {
        let passed = self.passed.as_ref().map(|passed| std::mem::take(&mut *locked(passed)));
        for (setup, path) in passed.unwrap_or_default() {
            let left = locked(&self.codes).clone();
            remote = self.try_codes(remote, &setup, &path, left)?;
        }
        Ok(locked(&self.codes).iter().copied().collect())
    }

    fn try_codes(
        &self,
        mut remote: Remote,
        setup: &Setup,
        path: &Path,
        codes: BTreeSet<Rawcode>,
    ) -> Result<Remote> {
        for code in codes.into_iter().filter(|code| locked(&self.codes).contains(code)) {
            let mut setup = setup.clone();
            setup.emptied = Some(code);
            let result;
            (remote, result) = one_map::run(remote, setup, path, None)?;
            if !result.failures.is_empty() {
                locked(&self.codes).remove(&code);
            }
        }
        Ok(remote)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
