//! Auras. A status declares that it radiates another, and the host keeps that one on whoever is in range.
//! No pack is called for a unit whose aura has not changed.

use ability_api::{Conditions, End, Millis};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Sim;
use crate::mechanics::statuses::AuraFamily;
use crate::space::VisitedMask;
use crate::world::{InstanceId, Origin, Tie, UnitIx, Viewpoint};

/// How often who is in range is looked at.
const PERIOD: Millis = Millis(250);

struct Source {
    family: AuraFamily,
    strength: f32,
    serial: u64,
    origin: Origin,
    holder: UnitIx,
    linger: Option<Millis>,
}

/// A status that an aura has given.
struct AuraGrant {
    id: InstanceId,
    family: AuraFamily,
    origin: Origin,
    holder: Option<UnitIx>,
    /// Whether its holder has left, and it is running out.
    is_lingering: bool,
}

/// Kept only for its capacity.
#[derive(Default)]
pub(crate) struct AuraScratch {
    sources: Vec<Source>,
    felt: Vec<AuraGrant>,
    /// For each unit slot, the strongest source of the family in hand that reaches it.
    strongest: Vec<Option<u32>>,
    /// For each unit slot, whether what it feels of that family differs from what it should.
    is_stale: Vec<bool>,
}

impl Sim {
    pub(crate) fn run_auras(&mut self) {
        let is_due = self.world.now.0 % PERIOD.0 < self.world.step.0;
        if !(std::mem::take(&mut self.world.auras_changed) || is_due) {
            return;
        }
        let mut scratch = std::mem::take(&mut self.auras);
        self.gather(&mut scratch);
        let AuraScratch { sources, felt, strongest, is_stale } = &mut scratch;
        let families: SmallVec<[&[Source]; 8]> =
            sources.chunk_by(|one, other| one.family == other.family).collect();
        for status in felt.iter() {
            if families.binary_search_by_key(&status.family, |sources| sources[0].family).is_err() {
                self.end_instance(status.id, End::Removed);
            }
        }
        for sources in families {
            self.find_strongest(sources, strongest);
            let family = sources[0].family;
            let due =
                |ix: UnitIx| strongest[ix.0 as usize].map(|source| sources[source as usize].origin);
            is_stale.clear();
            is_stale.extend(strongest.iter().map(Option::is_some));
            for status in felt.iter().filter(|status| status.family == family) {
                if let Some(ix) = status.holder {
                    is_stale[ix.0 as usize] = status.is_lingering || due(ix) != Some(status.origin);
                }
            }
            for (ix, _) in (0..).map(UnitIx).zip(&*is_stale).filter(|(_, is_stale)| **is_stale) {
                self.update_aura(ix, sources, due(ix));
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
                felt.push(AuraGrant {
                    id,
                    family: (instance.kind, instance.buff),
                    origin: instance.origin,
                    holder: self.world.units.find(instance.holder),
                    is_lingering: instance.expires != Millis::FOREVER,
                });
            }
            if let Some((kind, strength)) = instance.aura
                && let Some(holder) = self.world.units.find_living(instance.holder)
                && self.gives_auras(holder)
            {
                sources.push(Source {
                    family: (
                        kind,
                        self.rules
                            .level(instance.origin)
                            .and_then(|row| row.buffs.first().copied()),
                    ),
                    strength,
                    serial: instance.serial,
                    origin: instance.origin,
                    holder,
                    linger: instance.declared().linger,
                });
            }
        }
        sources.sort_unstable_by(|a, b| {
            a.family
                .cmp(&b.family)
                .then(b.strength.total_cmp(&a.strength))
                .then(a.serial.cmp(&b.serial))
        });
    }

    fn gives_auras(&self, ix: UnitIx) -> bool {
        let stats = &self.world.units.stats[ix];
        let allows = |setting| self.rules.number(setting) != 0.0;
        self.world.units.is_somewhere(ix)
            && !stats.conditions.contains(Conditions::AURALESS)
            && (!stats.is_illusion() || allows("IllusionsBestowAuras"))
            && (!stats.conditions.contains(Conditions::INVISIBLE)
                || allows("InvisibleUnitsBestowAuras"))
    }

    fn find_strongest(&mut self, family: &[Source], strongest: &mut Vec<Option<u32>>) {
        let widest_body = self.space.bounds.body;
        let (world, grids) = (&self.world, self.space.grids(&self.world));
        strongest.clear();
        strongest.resize(world.units.indices().count(), None);
        // A mask says the same of a unit for all of one player's sources, but for the one that it holds.
        let mut masks = FxHashMap::default();
        for (position, source) in (0..).zip(family) {
            let Some(row) = self.rules.level(source.origin).filter(|row| row.area >= 0.0) else {
                continue;
            };
            let from = Viewpoint { player: source.origin.player, ..world.viewpoint(source.holder) };
            let mut offer = |ix: UnitIx| {
                let slot = &mut strongest[ix.0 as usize];
                let is_scenery = world.units.stats[ix].is_destructable;
                if slot.is_none() && !is_scenery && world.accepts(row.targets, from, ix) {
                    *slot = Some(position);
                }
            };
            offer(source.holder);
            let mask = masks
                .entry((from.player, row.targets.bits()))
                .or_insert_with(|| VisitedMask::new(grids));
            let centre = world.units.bodies[source.holder].at;
            mask.visit_new(grids, centre, row.area + widest_body, |ix, at| {
                let is_reached = at.distance_squared(centre) < row.area * row.area
                    || world.units.gap_to_point(ix, centre) <= row.area;
                if is_reached {
                    offer(ix);
                }
                is_reached && ix != source.holder
            });
        }
    }

    /// Makes a unit feel the family's aura from `source`, or not at all.
    fn update_aura(&mut self, ix: UnitIx, sources: &[Source], source: Option<Origin>) {
        let family = sources[0].family;
        let of_family = self.world.statuses_of_kinds(ix, |kind| kind == family.0);
        let felt = of_family.into_iter().find(|&id| {
            let status = &self.world.instances[id];
            status.tie == Tie::Aura && status.buff == family.1
        });
        match (felt, source.filter(|_| self.world.units.is_alive(ix))) {
            (Some(id), None) => match self.lingering(ix, id, sources) {
                Some(_) if self.world.instances[id].expires != Millis::FOREVER => {}
                Some(time) => self.expire_in(id, time),
                None => self.end_instance(id, End::Removed),
            },
            (felt, Some(source)) => {
                felt.into_iter().for_each(|id| self.expire_in(id, Millis::FOREVER));
                if felt.is_none_or(|id| self.world.instances[id].origin != source) {
                    self.feel_aura(ix, family, source, felt);
                }
            }
            (None, None) => {}
        }
    }

    /// How long an aura's status stays on a unit, if only distance now keeps its source from giving it.
    fn lingering(&self, ix: UnitIx, status: InstanceId, sources: &[Source]) -> Option<Millis> {
        let origin = self.world.instances[status].origin;
        let source = sources.iter().find(|source| source.origin == origin)?;
        let from = Viewpoint { player: origin.player, ..self.world.viewpoint(source.holder) };
        let suits = self.world.accepts(self.rules.level(origin)?.targets, from, ix);
        source.linger.filter(|_| suits)
    }
}
