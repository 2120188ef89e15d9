//! The statuses and passives on each unit. A few are a list to go through. Many get an index, so that the work for
//! each does not grow with their number.

mod index;
mod sum_tree;

use ability_api::{Player, Rawcode, Relation, Tag, Unit};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

use super::{Changes, Instance, InstanceId, KindId, Tie, UnitIx, World};
use index::StatusIndex;

/// The most statuses that are gone through one by one.
const FEW: usize = 32;

/// Some of a unit's statuses, to go through while the world changes.
pub(crate) type StatusIds = SmallVec<[InstanceId; 8]>;

/// A unit's statuses and passives, oldest first. It is saved as a list of them, and changed only through [`World`].
#[derive(Clone)]
pub(crate) enum Attached {
    Few(SmallVec<[InstanceId; 2]>),
    Many(Box<StatusIndex>),
}

impl Attached {
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = InstanceId> {
        let (few, many) = match self {
            Self::Few(ids) => (&ids[..], None),
            Self::Many(index) => (&[][..], Some(&index.all)),
        };
        few.iter().copied().chain(many.into_iter().flatten().map(|&(_, id)| id))
    }

    pub(crate) fn ids(&self) -> StatusIds {
        self.iter().collect()
    }

    #[inline]
    fn len(&self) -> usize {
        match self {
            Self::Few(ids) => ids.len(),
            Self::Many(index) => index.all.len(),
        }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl Default for Attached {
    fn default() -> Self {
        Self::Few(SmallVec::new())
    }
}

impl Serialize for Attached {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Few(ids) => ids.serialize(serializer),
            Self::Many(_) => self.ids().serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Attached {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SmallVec::deserialize(deserializer).map(Self::Few)
    }
}

/// What a status must have in common with a new one to be refreshed or replaced by it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StackKey {
    pub(crate) kind: KindId,
    pub(crate) buff: Option<Rawcode>,
    /// One that is tied to a caller belongs to that caller alone.
    pub(crate) caller: Option<InstanceId>,
    /// `None` matches any.
    pub(crate) caster: Option<Unit>,
}

impl StackKey {
    /// `None` for a passive or an aura's status, which nothing replaces.
    fn of(status: &Instance) -> Option<Self> {
        let Instance { kind, buff, tie, origin, .. } = *status;
        let key = Self { kind, buff, caller: tie.caller(), caster: Some(origin.caster) };
        (!matches!(tie, Tie::Passive | Tie::Aura)).then_some(key)
    }
}

impl World {
    /// The statuses and passives that are acting on a unit, oldest first.
    pub(crate) fn statuses(&self, ix: UnitIx) -> impl Iterator<Item = &Instance> {
        let attached = self.units.states[ix].attached.iter().map(|id| &self.instances[id]);
        attached.filter(|status| !self.is_dormant(status.kind))
    }

    /// Whether a status from this player, with these tags, is bad for a unit. A status that takes the unit over does
    /// not thereby become a friend's.
    pub(crate) fn is_harmful(&self, ix: UnitIx, from: Player, tags: &[Tag]) -> bool {
        let owner = self.units.states[ix].own_owner.unwrap_or(self.units.bodies[ix].owner);
        let is_hostile = self.players.relation(from, owner) == Relation::Enemy;
        tags.contains(&Tag::HARMFUL) || (is_hostile && !tags.contains(&Tag::HELPFUL))
    }

    /// Those of the chosen kinds, oldest first.
    #[inline]
    pub(crate) fn statuses_of_kinds(
        &self,
        ix: UnitIx,
        chosen: impl Fn(KindId) -> bool,
    ) -> StatusIds {
        match &self.units.states[ix].attached {
            Attached::Few(ids) => {
                let is_chosen = |kind| !self.is_dormant(kind) && chosen(kind);
                ids.iter().copied().filter(|&id| is_chosen(self.instances[id].kind)).collect()
            }
            Attached::Many(index) => {
                let kinds = index.kinds.iter().filter(|&(&kind, _)| chosen(kind));
                let mut ages = Vec::from_iter(kinds.flat_map(|(_, kind)| &kind.members));
                ages.sort();
                ages.into_iter().map(|&(_, id)| id).collect()
            }
        }
    }

    /// How many stacks a unit has of one kind of status, over all that are separate.
    pub(crate) fn stacks_of(&self, ix: UnitIx, kind: KindId) -> u32 {
        let stacks = match &self.units.states[ix].attached {
            Attached::Few(_) => {
                let of_kind = self.statuses(ix).filter(|status| status.kind == kind);
                of_kind.map(|status| u64::from(status.stacks.max(1))).sum()
            }
            Attached::Many(index) => index.kinds.get(&kind).map_or(0, |kind| kind.stacks),
        };
        stacks.try_into().unwrap_or(u32::MAX)
    }

    pub(crate) fn shows_buff(&self, ix: UnitIx, buff: Rawcode) -> bool {
        match &self.units.states[ix].attached {
            Attached::Few(_) => self.statuses(ix).any(|status| status.buff == Some(buff)),
            Attached::Many(index) => index.buffs.get(&buff).is_some_and(|&count| count > 0),
        }
    }

    /// The oldest status that has this key but for its kind, which may be any that `meets` the key's.
    pub(crate) fn find_rival(
        &self,
        ix: UnitIx,
        key: StackKey,
        meets: impl Fn(KindId) -> bool,
    ) -> Option<InstanceId> {
        match &self.units.states[ix].attached {
            Attached::Few(ids) => ids.iter().copied().find(|&id| {
                StackKey::of(&self.instances[id]).is_some_and(|other| {
                    let caster = key.caster.and(other.caster);
                    StackKey { kind: key.kind, caster, ..other } == key && meets(other.kind)
                })
            }),
            Attached::Many(index) => {
                let kinds = index.kinds.keys().filter(|&&kind| meets(kind));
                let oldest = kinds.filter_map(|&kind| index.oldest_with(StackKey { kind, ..key }));
                oldest.min().map(|(_, id)| id)
            }
        }
    }

    /// All that a unit's statuses do to it.
    pub(crate) fn status_changes(&self, ix: UnitIx) -> Changes {
        // The index rounds otherwise, so whether it is asked must depend on the count alone.
        if let Attached::Many(index) = &self.units.states[ix].attached
            && index.all.len() > FEW
        {
            return index.changes();
        }
        let mut changes = Changes::NONE;
        for status in self.statuses(ix) {
            changes.conditions |= status.conditions;
            status.modifiers.iter().for_each(|&modifier| changes.include(modifier));
        }
        changes
    }

    /// Lists a new status on its holder.
    pub(crate) fn attach(&mut self, ix: UnitIx, id: InstanceId) {
        match &mut self.units.states[ix].attached {
            Attached::Many(index) => index.insert(id, &self.instances[id], false),
            Attached::Few(ids) => {
                ids.push(id);
                self.reindex_statuses(ix);
            }
        }
    }

    pub(crate) fn detach(&mut self, ix: UnitIx, id: InstanceId) {
        match &mut self.units.states[ix].attached {
            Attached::Few(ids) => ids.retain(|other| *other != id),
            Attached::Many(index) => {
                index.remove(id, &self.instances[id]);
                if index.all.len() <= FEW / 2 {
                    self.reindex_statuses(ix);
                }
            }
        }
    }

    /// The only way to change a listed status's caster, tie, stacks, modifiers or conditions.
    #[inline]
    pub(crate) fn edit_status(&mut self, id: InstanceId, edit: impl FnOnce(&mut Instance)) {
        let is_dormant = self.is_dormant(self.instances[id].kind);
        let status = &mut self.instances[id];
        if let Some(ix) = self.units.find(status.holder)
            && let Attached::Many(index) = &mut self.units.states[ix].attached
            && index.remove(id, status)
        {
            edit(status);
            index.insert(id, status, is_dormant);
        } else {
            edit(status);
        }
    }

    /// Gives a unit a fresh index if it has many statuses, and none if it has few.
    pub(crate) fn reindex_statuses(&mut self, ix: UnitIx) {
        self.units.states[ix].attached = match &self.units.states[ix].attached {
            Attached::Few(ids) if ids.len() <= FEW => return,
            attached if attached.len() <= FEW => Attached::Few(attached.iter().collect()),
            attached => {
                let mut index = Box::<StatusIndex>::default();
                for id in attached.iter() {
                    let status = &self.instances[id];
                    index.insert(id, status, self.is_dormant(status.kind));
                }
                Attached::Many(index)
            }
        };
    }
}
