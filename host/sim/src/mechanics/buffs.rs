//! A unit's statuses and timed life as the game's buffs, which scripts count and remove by what they are like.

use ability_api::{End, Rawcode, SpellClass};

use crate::Sim;
use crate::world::{Instance, Tie, UnitIx};

/// What a buff is like.
#[derive(Clone, Copy, Debug, Default)]
pub struct BuffFacts {
    /// Its id, unless it is a status that shows none.
    pub id: Option<Rawcode>,
    /// Whether it is bad for its holder.
    pub is_harmful: bool,
    /// Whether a spell put it there.
    pub is_magical: bool,
    /// Whether a physical ability did.
    pub is_physical: bool,
    /// Whether it comes from an aura.
    pub is_aura: bool,
    /// Whether it is its holder's timed life.
    pub is_timed_life: bool,
    /// Whether a dispel ends it.
    pub is_dispellable: bool,
}

impl Sim {
    /// A unit's buffs, oldest first, and then its timed life.
    pub(crate) fn buffs(&self, ix: UnitIx) -> impl Iterator<Item = BuffFacts> {
        let statuses = self.world.statuses(ix).filter_map(move |status| self.buff_of(ix, status));
        statuses.chain(self.timed_life_buff(ix))
    }

    /// Ends the chosen ones. The end of a timed life kills.
    pub(crate) fn remove_buffs(&mut self, ix: UnitIx, chosen: impl Fn(BuffFacts) -> bool) {
        for (why, is_dispellable) in [(End::Dispelled, true), (End::Removed, false)] {
            self.end_statuses(ix, why, |sim, status| {
                status.dispellable == is_dispellable && sim.buff_of(ix, status).is_some_and(&chosen)
            });
        }
        if self.timed_life_buff(ix).is_some_and(chosen) {
            self.perish(ix);
        }
    }

    /// A passive is no buff, nor is a status that shows none and cannot be dispelled.
    fn buff_of(&self, ix: UnitIx, status: &Instance) -> Option<BuffFacts> {
        let is_buff = status.tie != Tie::Passive && (status.buff.is_some() || status.dispellable);
        is_buff.then(|| {
            let is_physical = self.class_of(status.origin) == SpellClass::Physical;
            let is_aura = status.tie == Tie::Aura;
            BuffFacts {
                id: status.buff,
                is_harmful: self.world.is_harmful(
                    ix,
                    status.origin.player,
                    &status.declared().tags,
                ),
                is_magical: !(is_physical || is_aura),
                is_physical,
                is_aura,
                is_timed_life: false,
                is_dispellable: status.dispellable,
            }
        })
    }

    fn timed_life_buff(&self, ix: UnitIx) -> Option<BuffFacts> {
        let life = self.world.units.states[ix].timed_life?;
        Some(BuffFacts {
            id: life.buff,
            is_harmful: true,
            is_timed_life: true,
            ..BuffFacts::default()
        })
    }
}
