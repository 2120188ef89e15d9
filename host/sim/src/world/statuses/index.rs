//! Finds and sums the statuses of a unit that has many, without going through them all.

use std::collections::{BTreeMap, BTreeSet};

use ability_api::{Conditions, Rawcode};

use super::StackKey;
use super::sum_tree::SumTree;
use crate::world::modifiers::STAT_COUNT;
use crate::world::{Change, Changes, Instance, InstanceId, KindId};

/// Sorts statuses oldest first.
pub(super) type Age = (u64, InstanceId);

/// A dormant status is in `all` and nowhere else.
#[derive(Clone, Default)]
pub(crate) struct StatusIndex {
    pub(super) all: BTreeSet<Age>,
    pub(super) kinds: BTreeMap<KindId, OfKind>,
    /// How many statuses show each buff.
    pub(super) buffs: BTreeMap<Rawcode, u32>,
    /// Each status that can be refreshed or replaced, under its key with its caster and without.
    stacking: BTreeSet<(StackKey, Age)>,
    /// How many statuses impose each bit.
    conditions: [u32; u32::BITS as usize],
    stats: [SumTree; STAT_COUNT],
}

#[derive(Clone, Default)]
pub(super) struct OfKind {
    pub(super) members: BTreeSet<Age>,
    pub(super) stacks: u64,
}

impl StatusIndex {
    pub(super) fn insert(&mut self, id: InstanceId, status: &Instance, is_dormant: bool) {
        let age = (status.serial, id);
        if !self.all.insert(age) || is_dormant {
            return;
        }
        let kind = self.kinds.entry(status.kind).or_default();
        kind.members.insert(age);
        kind.stacks += u64::from(status.stacks.max(1));
        if let Some(buff) = status.buff {
            *self.buffs.entry(buff).or_default() += 1;
        }
        self.stacking.extend(stack_keys(status).map(|key| (key, age)));
        bits(status.conditions).for_each(|bit| self.conditions[bit] += 1);
        changes(status).for_each(|(stat, change)| self.stats[stat].insert(status.serial, change));
    }

    /// Takes out a status, which must be as it was when it was put in. Says whether it was there.
    pub(super) fn remove(&mut self, id: InstanceId, status: &Instance) -> bool {
        let age = (status.serial, id);
        if let Some(kind) = self.kinds.get_mut(&status.kind)
            && kind.members.remove(&age)
        {
            kind.stacks -= u64::from(status.stacks.max(1));
            if let Some(count) = status.buff.and_then(|buff| self.buffs.get_mut(&buff)) {
                *count -= 1;
            }
            stack_keys(status).for_each(|key| _ = self.stacking.remove(&(key, age)));
            bits(status.conditions).for_each(|bit| self.conditions[bit] -= 1);
            changes(status).for_each(|(stat, _)| self.stats[stat].remove(status.serial));
        }
        self.all.remove(&age)
    }

    pub(super) fn oldest_with(&self, key: StackKey) -> Option<Age> {
        let first = self.stacking.range((key, Age::default())..).next();
        first.filter(|(found, _)| *found == key).map(|&(_, age)| age)
    }

    pub(super) fn changes(&self) -> Changes {
        let imposed = (0..).zip(self.conditions).filter(|&(_, count)| count > 0);
        Changes {
            stats: self.stats.each_ref().map(SumTree::sum),
            conditions: Conditions::from_bits_retain(
                imposed.map(|(bit, _): (u32, _)| 1 << bit).sum(),
            ),
        }
    }
}

fn stack_keys(status: &Instance) -> impl Iterator<Item = StackKey> {
    StackKey::of(status).into_iter().flat_map(|key| [key, StackKey { caster: None, ..key }])
}

fn bits(conditions: Conditions) -> impl Iterator<Item = usize> {
    (0..u32::BITS as usize).filter(move |bit| conditions.bits() >> bit & 1 != 0)
}

/// What a status does to each stat that it changes, by the stat's code.
fn changes(status: &Instance) -> impl Iterator<Item = (usize, Change)> {
    let mut changes = Changes::NONE;
    status.modifiers.iter().for_each(|&modifier| changes.include(modifier));
    changes.stats.into_iter().enumerate().filter(|(_, change)| *change != Change::NONE)
}
