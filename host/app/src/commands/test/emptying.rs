//! The check that tests can fail: with an ability's hooks emptied, some map that passes must stop passing.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ability_api::Rawcode;
use ability_api::host::ExportKind;
use hotcast_sim::Detail;
use miette::Result;

use crate::engine::{Engine, Remote, Retention, Setup};
use crate::project::Project;

/// The base codes whose emptying no map has noticed yet.
pub(super) struct Unnoticed {
    codes: BTreeSet<Rawcode>,
    /// The maps that have passed, if the packs that are tested are few enough to try each code on them all.
    passed: Option<Vec<(Setup, PathBuf)>>,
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
            codes: behaviours.map(|export| export.code).collect(),
            passed: (!given.is_empty()).then(Vec::new),
        }
    }

    /// Runs a map that has passed again, once for each of the codes that it gives its units and items.
    pub(super) fn try_map(&mut self, remote: Remote, setup: &Setup, path: &Path) -> Result<Remote> {
        let types =
            setup.scenario.units.iter().filter_map(|unit| setup.tables.units.get(unit.unit_type));
        let of_types = types.flat_map(|row| row.abilities.iter().chain(&row.skills)).copied();
        let aliases = super::given_abilities(setup).chain(of_types);
        let codes = BTreeSet::from_iter(
            aliases.filter_map(|alias| Some(setup.tables.abilities.get(alias)?.code)),
        );
        self.passed.iter_mut().for_each(|passed| passed.push((setup.clone(), path.to_owned())));
        self.try_codes(remote, setup, path, &codes & &self.codes)
    }

    /// Gives those that are left after they have been tried on every map, since one ability may grant or invoke another.
    pub(super) fn finish(mut self, mut remote: Remote) -> Result<BTreeSet<Rawcode>> {
        for (setup, path) in self.passed.take().unwrap_or_default() {
            remote = self.try_codes(remote, &setup, &path, self.codes.clone())?;
        }
        Ok(self.codes)
    }

    fn try_codes(
        &mut self,
        mut remote: Remote,
        setup: &Setup,
        path: &Path,
        codes: BTreeSet<Rawcode>,
    ) -> Result<Remote> {
        for code in codes {
            let mut setup = setup.clone();
            setup.emptied = Some(code);
            let mut engine = Engine::new(remote, setup, Retention::RECOVERY, Detail::Silent);
            if !super::run_map(&mut engine, path, None)?.failures.is_empty() {
                self.codes.remove(&code);
            }
            remote = engine.into_remote();
        }
        Ok(remote)
    }
}
