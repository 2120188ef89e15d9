//! Auras. A status declares that it radiates another, and the host keeps that one on whoever is in range.
//! No pack is called for a unit whose aura has not changed.

use ability_api::{End, Millis};
use rustc_hash::FxHashMap;

use crate::Sim;
use crate::space::Sieve;
use crate::targeting::Viewpoint;
use crate::world::{Instance, InstanceId, KindId, Origin, Tie, UnitIx};

/// How often who is in range is looked at.
const PERIOD: Millis = Millis(250);

struct Source {
    family: KindId,
    strength: f32,
    serial: u64,
    origin: Origin,
    holder: UnitIx,
}

/// Kept only for its capacity.
#[derive(Default)]
pub(crate) struct AuraScratch {
    sources: Vec<Source>,
    felt: Vec<InstanceId>,
    /// For each unit slot, the strongest source of the family in hand that reaches it.
    strongest: Vec<Option<u32>>,
}

impl Sim {
    pub(crate) fn run_auras(&mut self) {
        let is_due = self.world.now.0 % PERIOD.0 < self.world.step.0;
        if !(std::mem::take(&mut self.world.auras_changed) || is_due) {
            return;
        }
        let mut scratch = std::mem::take(&mut self.auras);
        self.gather(&mut scratch);
        let AuraScratch { sources, felt, strongest } = &mut scratch;
        for &id in felt.iter() {
            let family = self.world.instances[id].kind;
            if sources.binary_search_by_key(&family.0, |source| source.family.0).is_err() {
                self.end_instance(id, End::Removed);
            }
        }
        for family in sources.chunk_by(|one, other| one.family == other.family) {
            self.find_strongest(family, strongest);
            for (ix, strongest) in (0..).map(UnitIx).zip(strongest.iter()) {
                self.update_aura(
                    ix,
                    family[0].family,
                    strongest.map(|source| family[source as usize].origin),
                );
            }
        }
        self.settle();
        self.auras = scratch;
    }

    /// Lists the sources by family, strongest and then oldest first, and the statuses that auras have given.
    fn gather(&self, AuraScratch { sources, felt, .. }: &mut AuraScratch) {
        sources.clear();
        felt.clear();
        for (id, instance) in self
            .world
            .instances
            .iter()
            .filter(|(_, instance)| !self.world.is_dormant(instance.kind))
        {
            if instance.tie == Tie::Aura {
                felt.push(id);
            }
            if let Some((family, strength)) = instance.aura
                && let Some(holder) = self.world.units.find_living(instance.holder)
                && self.world.units.is_somewhere(holder)
            {
                sources.push(Source {
                    family,
                    strength,
                    serial: instance.serial,
                    origin: instance.origin,
                    holder,
                });
            }
        }
        sources.sort_unstable_by(|a, b| {
            a.family
                .0
                .cmp(&b.family.0)
                .then(b.strength.total_cmp(&a.strength))
                .then(a.serial.cmp(&b.serial))
        });
    }

    fn find_strongest(&mut self, family: &[Source], strongest: &mut Vec<Option<u32>>) {
        self.space.refresh(&self.world);
        let world = &self.world;
        strongest.clear();
        strongest.resize(world.units.indices().count(), None);
        // A mask says the same of a unit for all of one player's sources, but for the one that it holds.
        let mut sieves = FxHashMap::default();
        for (position, source) in (0..).zip(family) {
            let Some(row) = self.rules.level(source.origin).filter(|row| row.area >= 0.0) else {
                continue;
            };
            let from = Viewpoint { player: source.origin.player, ..world.viewpoint(source.holder) };
            let mut offer = |ix: UnitIx| {
                let slot = &mut strongest[ix.0 as usize];
                if slot.is_none()
                    && !world.units.sheets[ix].is_destructable
                    && world.accepts(row.targets, from, ix)
                {
                    *slot = Some(position);
                }
            };
            offer(source.holder);
            let sieve = sieves
                .entry((from.player, row.targets.bits()))
                .or_insert_with(|| Sieve::new(&self.space));
            sieve.sift(&self.space, world.units.bodies[source.holder].at, row.area, |ix| {
                offer(ix);
                ix != source.holder
            });
        }
    }

    /// Makes a unit feel the family's aura from `source`, or not at all.
    fn update_aura(&mut self, ix: UnitIx, family: KindId, source: Option<Origin>) {
        let is_felt = |status: &Instance| status.tie == Tie::Aura && status.kind == family;
        let attached = &self.world.units.sheets[ix].attached;
        let felt = attached.iter().copied().find(|&id| is_felt(&self.world.instances[id]));
        match (felt, source.filter(|_| self.world.units.is_alive(ix))) {
            (Some(id), None) => self.end_instance(id, End::Removed),
            (Some(id), Some(source)) if self.world.instances[id].origin == source => {}
            (felt, Some(source)) => self.feel_aura(ix, family, source, felt),
            (None, None) => {}
        }
    }
}
