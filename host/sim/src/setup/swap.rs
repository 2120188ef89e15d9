//! Handing a running world over to other code or data. A reload, a retune and a load all come here.
//!
//! It has two halves. [`Handover::plan`] does all that can fail and changes nothing. The second half
//! cannot fail, and changes nothing either if the code and data are the same as before.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use ability_api::host::{ExportKind, Fault, Hook, Module};
use ability_api::{Conditions, Rawcode};
use hotcast_model::{EventKind, Tables};

use super::field_changes::FieldChanges;
use crate::Sim;
use crate::error::SetupError;
use crate::packs::{CallSite, Calls, Pack, Registry, noun};
use crate::rules::Rules;
use crate::world::{InstanceId, Kind, KindId, Origin, Payload, Role, Tie, World};

/// One piece of a pack's live state.
#[derive(Clone, Copy)]
enum StateOwner {
    Instance(InstanceId),
    /// The application at this level that waits for a status to run out.
    Weaker(InstanceId, u32),
    /// A position in the list of missiles.
    Missile(usize),
}

/// What must change in the world for it to run on other packs and tables.
#[derive(Default)]
struct Handover {
    rewritten: Vec<(StateOwner, Vec<u8>)>,
    /// State whose ability no longer exists, or is switched off.
    orphans: Vec<StateOwner>,
    reshaped: BTreeMap<KindId, Reshaping>,
}

/// What a build did to the fields of one kind of state.
#[derive(Default)]
struct Reshaping {
    fields: FieldChanges,
    /// Whether that includes the work of its `migrate` hook, which a library of API 1.0 does not tell apart.
    includes_migration: bool,
}

impl Handover {
    /// `rebuilt` says which packs' code may differ from the code that stored the state.
    fn plan(
        world: &World,
        packs: &Registry,
        rules: &Rules,
        calls: &mut Calls,
        rebuilt: impl Fn(&str) -> bool,
    ) -> Result<Self, SetupError> {
        let kinds: Vec<_> = world
            .kinds
            .iter()
            .map(|kind| (packs.position(&kind.pack), rebuilt(&kind.pack)))
            .collect();
        let mut plan = Self::default();
        let unstarted = BTreeSet::from_iter(&world.unstarted);
        // Crowds often hold the same state, which need only be read once.
        let mut previous: Vec<Option<(&[u8], Option<Vec<_>>)>> = vec![None; kinds.len()];
        for (holding, kind, wanted, origin, state) in live_state(world) {
            let (Some(pack), is_rebuilt) = kinds[kind.0 as usize] else { continue };
            let names = &world.kinds[kind.0 as usize];
            let handler =
                packs.handler_of(kind).filter(|&handler| packs.export(handler).kind == wanted);
            let is_run = packs.owner_of(origin.code) == Some(pack)
                && !packs.switched_off.contains(&origin.code);
            let is_orphan = match rules.code_of(origin.alias) {
                None if is_run && wanted != ExportKind::Passive => {
                    return Err(SetupError::MissingRow(origin.alias));
                }
                code => !is_run || code != Some(origin.code),
            };
            // A passive that was renamed simply starts again.
            if is_orphan || (handler.is_none() && wanted == ExportKind::Passive) {
                plan.orphans.push(holding);
                continue;
            }
            let handler = handler.ok_or_else(|| SetupError::MissingState {
                pack: names.pack.clone(),
                name: names.name.clone(),
                what: noun(wanted),
                alias: origin.alias,
            })?;
            // A passive that has not been applied yet has no state yet.
            if !is_rebuilt || matches!(holding, StateOwner::Instance(id) if unstarted.contains(&id))
            {
                continue;
            }

            let previous = &mut previous[kind.0 as usize];
            if previous.as_ref().is_none_or(|(seen, _)| *seen != state) {
                let Origin { alias, code, .. } = origin;
                calls.announce(Some(CallSite {
                    pack,
                    export: handler.export,
                    hook: Hook::Unknown,
                    alias,
                    code,
                }));
                let adopted = plan.adopt(packs.pack(pack).module, handler.export, kind, state);
                calls.announce(None);
                let adopted = adopted.map_err(|cause| SetupError::UnreadableState {
                    pack: names.pack.clone(),
                    name: names.name.clone(),
                    cause: cause.to_string(),
                })?;
                *previous = Some((state, adopted));
            }
            if let Some((_, Some(adopted))) = previous {
                plan.rewritten.push((holding, adopted.clone()));
            }
        }
        Ok(plan)
    }

    /// Has a build take over one piece of state, and notes what becomes of its fields. `None` if it fits as it is.
    fn adopt(
        &mut self,
        module: Module,
        export: u32,
        kind: KindId,
        state: &[u8],
    ) -> Result<Option<Vec<u8>>, Fault> {
        let Some(adopted) = module.adopt(export, state)? else { return Ok(None) };
        let mut overall = FieldChanges::default();
        overall.compare(state, &adopted);
        if overall.describe().is_some() {
            let migrated = module.migrate(export, state)?;
            let reshaping = self.reshaped.entry(kind).or_default();
            reshaping.fields.compare(migrated.as_deref().unwrap_or(state), &adopted);
            reshaping.includes_migration = migrated.is_none();
        }
        Ok(Some(adopted))
    }
}

fn live_state(
    world: &World,
) -> impl Iterator<Item = (StateOwner, KindId, ExportKind, Origin, &[u8])> {
    let instances = world.instances.iter().map(|(id, instance)| {
        let export = match (instance.role, instance.tie) {
            (Role::Task, _) => ExportKind::Task,
            (Role::Status, Tie::Passive) => ExportKind::Passive,
            (Role::Status, _) => ExportKind::Status,
        };
        (StateOwner::Instance(id), instance.kind, export, instance.origin, &instance.state.0[..])
    });
    let weaker = world.instances.iter().flat_map(|(id, status)| {
        status.weaker.iter().map(move |weaker| {
            let owner = StateOwner::Weaker(id, weaker.origin.level);
            (owner, status.kind, ExportKind::Status, weaker.origin, &weaker.state.0[..])
        })
    });
    let missiles =
        world.missiles.iter().enumerate().filter_map(|(position, missile)| {
            match &missile.payload {
                Payload::Spell { kind, origin, state, .. } => Some((
                    StateOwner::Missile(position),
                    *kind,
                    ExportKind::Missile,
                    *origin,
                    &state.0[..],
                )),
                Payload::Attack { .. } => None,
            }
        });
    weaker.chain(instances).chain(missiles)
}

impl Sim {
    /// Carries on with other tables.
    pub fn retune(&mut self, tables: Tables) -> Result<(), SetupError> {
        let switched_off = Vec::from_iter(self.packs.switched_off.iter().copied());
        self.swap(self.packs.packs().cloned().collect(), &[], Some(tables), &switched_off)
    }

    /// Carries on with these packs, of which those named in `rebuilt` may have new code, and perhaps with new
    /// tables. Running statuses, tasks and missiles keep their state.
    ///
    /// What a pack has running ends, with its hooks, if the pack has gone or another has taken the ability
    /// over. The base codes in `switched_off` are not run from here on, and theirs ends without its hooks.
    pub fn swap(
        &mut self,
        packs: Vec<Pack>,
        rebuilt: &[String],
        tables: Option<Tables>,
        switched_off: &[Rawcode],
    ) -> Result<(), SetupError> {
        let is_rebuilt = |name: &str| rebuilt.iter().any(|pack| pack == name);
        let mut packs = Registry::new(packs, switched_off)?;
        let is_retuned = tables.is_some();
        let rules = tables.map_or_else(|| self.rules.clone(), |tables| Rc::new(Rules::new(tables)));
        let before = self.retire_for(&packs);
        packs.bind(&self.world.kinds);
        let fits = if is_retuned { rules.check_world(&self.world) } else { Ok(()) };
        let plan = fits.and_then(|()| {
            Handover::plan(&self.world, &packs, &rules, &mut self.calls, is_rebuilt)
        });
        let plan = plan.inspect_err(|_| {
            if let Some(before) = before {
                (self.world, self.stage) = before;
                self.reindex();
            }
        })?;

        let has_same_abilities = !is_retuned
            && packs.switched_off == self.packs.switched_off
            && packs
                .packs()
                .map(|pack| (&pack.exports, &pack.lost))
                .eq(self.packs.packs().map(|pack| (&pack.exports, &pack.lost)));
        self.packs = packs;
        self.wake_shots();
        let old_rules = std::mem::replace(&mut self.rules, rules);
        if self.mark_dormant() || is_retuned {
            self.reindex();
        }
        if is_retuned {
            self.retune_shots(&old_rules);
            self.follow_rows();
        }
        self.hand_over(plan);
        if !has_same_abilities {
            self.trace.unimplemented.speak_again();
            self.update_all_abilities();
        }
        Ok(())
    }

    /// Takes over a world from a snapshot, which any build may have written.
    pub(super) fn adopt_world(&mut self, world: World) -> Result<(), SetupError> {
        self.rules.check_world(&world)?;
        self.packs.bind(&world.kinds);
        let plan = Handover::plan(&world, &self.packs, &self.rules, &mut self.calls, |_| true);
        let plan = plan.inspect_err(|_| self.packs.bind(&self.world.kinds))?;
        self.world = world;
        self.mark_dormant();
        self.reindex();
        self.follow_rows();
        self.hand_over(plan);
        self.update_all_abilities();
        Ok(())
    }

    fn hand_over(&mut self, plan: Handover) {
        plan.reshaped.iter().for_each(|(&kind, reshaping)| self.warn_of_reshaping(kind, reshaping));
        for (holding, bytes) in plan.rewritten {
            match holding {
                StateOwner::Instance(id) => self.world.instances[id].state.0 = bytes,
                StateOwner::Weaker(id, level) => {
                    let mut waiting = self.world.instances[id].weaker.iter_mut();
                    if let Some(weaker) = waiting.find(|weaker| weaker.origin.level == level) {
                        weaker.state.0 = bytes;
                    }
                }
                StateOwner::Missile(position) => {
                    if let Payload::Spell { state, .. } = &mut self.world.missiles[position].payload
                    {
                        state.0 = bytes;
                    }
                }
            }
        }
        let mut is_dropped = vec![false; self.world.missiles.len()];
        for holding in plan.orphans {
            match holding {
                StateOwner::Instance(id) => self.drop_instance(id),
                StateOwner::Weaker(id, level) => {
                    self.world.instances[id].weaker.retain(|weaker| weaker.origin.level != level);
                }
                StateOwner::Missile(position) => is_dropped[position] = true,
            }
        }
        let mut is_dropped = is_dropped.into_iter();
        self.world.missiles.retain(|_| is_dropped.next() != Some(true));
        self.update_hitboxes();

        let unstarted = BTreeSet::from_iter(&self.world.unstarted);
        let started =
            self.world.instances.iter().map(|(id, _)| id).filter(|id| !unstarted.contains(id));
        for id in Vec::from_iter(started) {
            self.bring_up_to_date(id);
            self.settle();
        }
    }

    /// Asks an instance again what it declares, and runs any `apply` or `start` hook that an instance's code has gained.
    fn bring_up_to_date(&mut self, id: InstanceId) {
        let Some(instance) = self.world.instances.get(id) else { return };
        let (role, kind) = (instance.role, instance.kind);
        let may_have_gained_hook = instance.lacks_first_hook;
        if !self.world.is_dormant(kind) {
            if self.is_listening(id, Hook::Modify) {
                self.call_instance(id, Hook::Modify, |request| request);
            } else {
                self.set_aura(id, None);
                self.declare_period(id, None);
                self.set_modifiers(id, &[], Conditions::empty());
                self.set_declared(id, None);
            }
        }
        if may_have_gained_hook && self.is_listening(id, role.first_hook()) {
            self.run_first_hook(id);
        }
    }

    fn warn_of_reshaping(&mut self, kind: KindId, reshaping: &Reshaping) {
        let Some(changes) = reshaping.fields.describe() else { return };
        let unless = if reshaping.includes_migration {
            ", unless its `migrate` hook dealt with them"
        } else {
            ""
        };
        self.notice(|world| {
            let Kind { pack, name, .. } = &world.kinds[kind.0 as usize];
            EventKind::Warning {
                message: format!("the pack `{pack}` changed the fields of the running `{name}`: {changes}{unless}"),
            }
        });
    }

    fn update_all_abilities(&mut self) {
        for ix in self.world.units.indices() {
            if self.world.units.is_present(ix) {
                self.update_overlays(ix);
                self.update_abilities(ix);
                self.update_pause(ix);
                self.settle();
            }
        }
    }

    /// Freezes the state of packs that are missing, and thaws that of packs that are back, as if no time
    /// had passed for it. Says whether there were any.
    fn mark_dormant(&mut self) -> bool {
        let now = self.world.now;
        let mut changed = false;
        for (id, kind) in (0..).zip(&mut self.world.kinds) {
            let is_missing = self.packs.position(&kind.pack).is_none();
            changed |= is_missing != kind.dormant_since.is_some();
            if is_missing {
                kind.dormant_since.get_or_insert(now);
            } else if let Some(since) = kind.dormant_since.take() {
                let instances = self.world.instances.values_mut();
                for instance in instances.filter(|instance| instance.kind == KindId(id)) {
                    instance.postpone(now - since);
                }
            }
        }
        changed
    }
}
