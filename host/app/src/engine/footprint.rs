//! Which packs a run uses, so that its save or recording asks for no others.
//!
//! A pack is used if the run can reach one of its rows or base codes. Ids are the same four bytes in a map's
//! text, in a script, in the World Editor's files and in MessagePack, so one search serves for all of them,
//! and for the state that packs store. A chance match only keeps a pack that could have been left out.

use std::collections::{BTreeSet, HashMap, HashSet};

use ability_api::Rawcode;
use hotcast_model::{Action, Tables};
use hotcast_packs::BUNDLED;
use serde::Serialize;

use super::file_store::{FileStore, LayerText};
use super::{Engine, Setup};

/// What one pack can change about a run.
#[derive(Clone)]
pub(crate) struct Footprint {
    pack: String,
    /// Its rows, and the base codes that it implements.
    ids: Vec<Rawcode>,
    dependencies: Vec<String>,
    /// Its rows as they are written, which may be based on another pack's.
    text: LayerText,
    /// Whether it has rows or functions for Diablo II's missiles or skills, which are known by name.
    has_missiles: bool,
    /// Whether it acts on every map, through a constant or a passive that comes with a trait.
    is_global: bool,
}

impl Footprint {
    /// Those of all but the bundled packs, which every Hotcast has.
    pub(super) fn of_packs(setup: &Setup, files: &mut FileStore) -> Vec<Self> {
        let builds = setup.builds.iter().filter(|build| !BUNDLED.contains(&build.name()));
        let footprints = builds.filter_map(|build| {
            let (rows, exports) = (setup.layers.pack(build.name())?, &build.description.exports);
            let others = setup.layers.packs.iter().filter(|other| other.name != rows.name);
            Some(Self {
                pack: build.name().into(),
                ids: rows.parsed.ids().chain(hotcast_packs::claims(exports)).collect(),
                dependencies: build.manifest.dependencies.keys().cloned().collect(),
                text: files.keep(rows),
                has_missiles: rows.parsed.has_missile_tables()
                    || exports.iter().any(|export| export.function().is_some()),
                is_global: rows.parsed.shares_a_setting(others.map(|other| &other.parsed))
                    || exports.iter().any(|export| !export.innate_to.is_empty()),
            })
        });
        footprints.collect()
    }
}

/// The ids that a run can reach.
struct Reach {
    /// The rows that have not been reached yet, encoded.
    unreached_rows: HashMap<u32, Vec<u8>>,
    /// The packs' ids that have not been reached yet.
    unreached_ids: HashSet<u32>,
    /// Whether any id begins with these two bytes, which saves nearly every lookup.
    is_prefix: Vec<bool>,
}

impl Reach {
    fn new(tables: &Tables, footprints: &[Footprint]) -> Self {
        let abilities = tables.abilities.iter().map(|(id, row)| (id, encode(row)));
        let units = tables.units.iter().chain(tables.destructables.iter());
        let units = units.map(|(id, row)| (id.0, encode(row)));
        let items = tables.items.iter().map(|(id, row)| (id, encode(row)));
        let buffs = tables.buffs.iter().map(|(id, row)| (id, encode(row)));
        let mut unreached_rows = HashMap::<_, Vec<_>>::new();
        for (id, row) in abilities.chain(units).chain(items).chain(buffs) {
            unreached_rows.entry(id.to_u32()).or_default().extend(row);
        }
        let ids = footprints.iter().flat_map(|footprint| &footprint.ids);
        let unreached_ids = HashSet::from_iter(ids.map(|id| id.to_u32()));
        let mut is_prefix = vec![false; 1 << 16];
        unreached_rows
            .keys()
            .chain(&unreached_ids)
            .for_each(|id| is_prefix[(id >> 16) as usize] = true);
        Self { unreached_rows, unreached_ids, is_prefix }
    }

    /// Reaches the ids in `bytes`, and those that their rows name.
    fn search(&mut self, bytes: &[u8]) {
        let mut rows = self.rows_named_in(bytes);
        while let Some(row) = rows.pop() {
            rows.extend(self.rows_named_in(&row));
        }
    }

    fn rows_named_in(&mut self, bytes: &[u8]) -> Vec<Vec<u8>> {
        let ids = bytes.array_windows().map(|&id| u32::from_be_bytes(id));
        let rows = ids.filter(|id| self.is_prefix[(id >> 16) as usize]).filter_map(|id| {
            self.unreached_ids.remove(&id);
            self.unreached_rows.remove(&id)
        });
        rows.collect()
    }

    fn touches(&self, footprint: &Footprint) -> bool {
        footprint.ids.iter().any(|id| !self.unreached_ids.contains(&id.to_u32()))
    }
}

/// Whether it fires a missile, or gives a unit a skill.
pub(super) fn brings_missiles(action: &Action, tables: &Tables) -> bool {
    let is_skill = |alias| tables.abilities.get(alias).is_some_and(|row| row.skill.is_some());
    match action {
        Action::Fire(_) => true,
        Action::Learn(alias, _) => is_skill(*alias),
        Action::Edit(edit) => edit.abilities.iter().any(|&(alias, _)| is_skill(alias)),
        _ => false,
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec(value).expect("plain data serialises")
}

impl Engine {
    /// The names of those `footprints`' packs that the run has no use for, and the present setup without them.
    /// `evidence` is what else the run consists of, besides its present map.
    pub(crate) fn unused_packs<'a>(
        &self,
        footprints: &[Footprint],
        evidence: impl IntoIterator<Item = &'a [u8]>,
    ) -> (BTreeSet<String>, Setup) {
        let setup = &*self.latest;
        let mut unused = BTreeSet::from_iter(footprints.iter().map(|it| it.pack.clone()));
        if unused.is_empty() {
            return (unused, setup.clone());
        }
        let mut reach = Reach::new(&setup.tables, footprints);
        evidence.into_iter().for_each(|bytes| reach.search(bytes));
        setup.map().sources.iter().for_each(|source| reach.search(&source.bytes));
        reach.search(&encode(&setup.scenario));

        let mut actions = setup.scenario.orders.iter().map(|order| &order.command.action);
        let mut has_missiles = self.may_have_missiles
            || actions.any(|action| brings_missiles(action, &setup.tables))
            || setup.scenario.units.iter().any(|unit| !unit.training.skills.is_empty());
        let bundled = setup.builds.iter().filter(|build| BUNDLED.contains(&build.name()));
        let mut needed =
            Vec::from_iter(bundled.flat_map(|build| build.manifest.dependencies.keys()));
        while let Some(used) = footprints.iter().find(|it| {
            unused.contains(&it.pack)
                && (it.is_global
                    || it.has_missiles && has_missiles
                    || needed.contains(&&it.pack)
                    || reach.touches(it))
        }) {
            unused.remove(&used.pack);
            for version in footprints.iter().filter(|it| it.pack == used.pack) {
                version.text.files.iter().for_each(|(_, bytes)| reach.search(bytes));
                needed.extend(&version.dependencies);
            }
            // Its code may fire any missile.
            has_missiles = true;
        }
        // The map may need a pack in some other way, as by setting one of its options.
        match setup.without(&unused) {
            Ok(reduced) => (unused, reduced),
            Err(_) => (BTreeSet::new(), setup.clone()),
        }
    }

    pub(crate) fn footprints(&self) -> Vec<Footprint> {
        Footprint::of_packs(&self.latest, &mut FileStore::default())
    }
}
