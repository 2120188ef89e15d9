//! Dying, leaving the world and coming back.

use ability_api::{Cause, End, Millis, Player, Switch, Traits};
use glam::Vec2;

use crate::Sim;
use crate::events::GameEvent;
use crate::timers::Timer;
use crate::world::{Gait, OrderState, Phase, UnitIx, Viewpoint};

impl Sim {
    /// The killer may have left the world since it struck; its player still gets the credit.
    pub(crate) fn kill(&mut self, ix: UnitIx, killer: Option<Viewpoint>, by: Cause) {
        self.fall(ix);
        // A body can be raised only once it has fallen and its flesh has gone.
        let rotting = Millis::from_seconds(self.rules.number("DecayTime"));
        self.world.units.states[ix].raisable_at =
            self.world.now + self.rules.row(&self.world, ix).death_time + rotting;
        self.trace.tally.deaths += 1;
        self.emit(GameEvent::Died {
            unit: self.world.units.handle(ix),
            killer: killer.map(|killer| killer.unit).unwrap_or_default(),
            by,
        });
        let item_limits = self.world.units.states[ix].item_limits;
        self.strip(ix, End::Death);
        self.end_states(ix, |_| true);
        let character = self.world.units.states[ix].character.as_mut();
        let has_loot = !character
            .is_some_and(|character| std::mem::take(&mut character.drops_nothing))
            && !self.world.units.stats[ix].is_illusion();
        if has_loot {
            self.drop_items_on_death(ix, item_limits);
        }
        self.update_stats(ix);
        if let Some(killer) = killer {
            self.award_experience(ix, killer);
            if has_loot {
                self.award_bounty(ix, killer.player);
            }
        }
        self.start_decaying(ix);
    }

    /// Kills a unit as a pack or the script asks, with no hit, unless one of its statuses refuses that.
    pub(crate) fn kill_outright(&mut self, ix: UnitIx, killer: Option<Viewpoint>, by: Cause) {
        let unit = self.world.units.handle(ix);
        let mut event = GameEvent::Killing {
            unit,
            killer: killer.map(|it| it.unit).unwrap_or_default(),
            is_refused: false,
        };
        self.offer(&mut event);
        if self.world.units.is_alive(ix)
            && !matches!(event, GameEvent::Killing { is_refused: true, .. })
        {
            self.kill(ix, killer, by);
        }
    }

    /// A death that is nobody's doing.
    pub(crate) fn perish(&mut self, ix: UnitIx) {
        self.kill(ix, None, Cause::Other);
    }

    /// Turns a living unit into a corpse, with no death.
    pub(crate) fn make_corpse(&mut self, ix: UnitIx) {
        self.fall(ix);
        self.strip(ix, End::Removed);
        self.end_states(ix, |_| true);
        self.update_stats(ix);
        self.start_decaying(ix);
    }

    fn fall(&mut self, ix: UnitIx) {
        let units = &mut self.world.units;
        (units.bodies[ix].phase, units.bodies[ix].gait) = (Phase::Dead, Gait::Standing);
        units.vitals[ix].life = 0.0;
        (units.states[ix].died_at, units.states[ix].glide) = (self.world.now, None);
    }

    fn start_decaying(&mut self, ix: UnitIx) {
        self.world.units.states[ix].gone_at =
            self.time_as_corpse(ix).map(|time| self.deadline(time));
        self.arm_unit(ix, Timer::Corpse);
    }

    /// What a unit counts as now. A fresh corpse is not yet one that can be raised.
    pub(crate) fn present_traits(&self, ix: UnitIx) -> Traits {
        let units = &self.world.units;
        let is_fresh = !units.is_alive(ix) && self.world.now < units.states[ix].raisable_at;
        units.stats[ix].traits - if is_fresh { Traits::RAISABLE } else { Traits::empty() }
    }

    /// Keeps a corpse for good, or has it begin to decay again.
    pub(crate) fn suspend_decay(&mut self, ix: UnitIx, is_suspended: bool) {
        let units = &mut self.world.units;
        match (units.bodies[ix].phase, is_suspended, units.states[ix].gone_at) {
            (Phase::Dead, true, _) => units.states[ix].gone_at = None,
            (Phase::Dead, false, None) => self.start_decaying(ix),
            _ => {}
        }
    }

    /// Only creeps give bounty, unless a script says otherwise.
    fn award_bounty(&mut self, ix: UnitIx, side: Player) {
        let (row, world) = (self.rules.row(&self.world, ix), &mut self.world);
        let owner = world.units.bodies[ix].owner;
        let pays = world.players[owner].gives_bounty.unwrap_or(owner == Player::NEUTRAL_HOSTILE);
        if pays && side != owner {
            let [gold, lumber] =
                [row.gold_bounty, row.lumber_bounty].map(|dice| world.random.roll(dice) as i32);
            world.players[side].earn(gold, lumber);
        }
    }

    /// Hides a unit at once. Its slot is freed by a timer, since the calls in progress may still hold it.
    pub(crate) fn vanish(&mut self, ix: UnitIx, killer: Viewpoint, by: Cause) {
        if self.world.units.is_alive(ix) {
            self.kill(ix, Some(killer), by);
        }
        self.withdraw(ix);
    }

    /// The same with no death, if it is alive.
    pub(crate) fn withdraw(&mut self, ix: UnitIx) {
        let was_alive = self.world.units.is_alive(ix);
        self.world.units.bodies[ix].phase = Phase::Dissipated;
        if was_alive {
            self.world.units.vitals[ix].life = 0.0;
            self.strip(ix, End::Removed);
            self.end_states(ix, |_| true);
        }
        self.world.units.states[ix].gone_at = Some(self.deadline(Millis::ZERO));
        self.derive_stats(ix);
        self.space.displaced(&self.world, ix);
        self.arm_unit(ix, Timer::Corpse);
    }

    /// Brings a corpse or a waiting hero back at full life, near `at` or where it lies. Says whether it was one.
    pub(crate) fn revive(&mut self, ix: UnitIx, at: Option<Vec2>) -> bool {
        let (phase, gone_at) =
            (self.world.units.bodies[ix].phase, self.world.units.states[ix].gone_at);
        if !(phase == Phase::Dead || (phase == Phase::Dissipated && gone_at.is_none())) {
            return false;
        }
        self.teleport(ix, at.unwrap_or(self.world.units.bodies[ix].at));
        let units = &mut self.world.units;
        (units.bodies[ix].phase, units.states[ix].gone_at) = (Phase::Alive, None);
        self.derive_stats(ix);
        self.space.displaced(&self.world, ix);
        self.world.units.vitals[ix].life = self.world.units.vitals[ix].max_life;
        self.emit(GameEvent::Spawned { unit: self.world.units.handle(ix) });
        self.update_abilities(ix);
        self.emit(GameEvent::Revived { unit: self.world.units.handle(ix) });
        true
    }

    /// Ends a unit's orders, timed life, forced movement, statuses and toggles.
    pub(super) fn strip(&mut self, ix: UnitIx, why: End) {
        let orders = std::mem::take::<OrderState>(&mut self.world.units.orders[ix]);
        self.order_ended(ix, orders.order, why);
        self.clear_timed_life(ix);
        self.stop_push(ix);
        for id in self.world.units.states[ix].attached.ids() {
            self.end_instance(id, why);
        }
        for position in 0..self.world.units.states[ix].abilities.len() {
            let alias = self.world.units.states[ix].abilities[position].alias;
            if self.switch_of(alias) == Switch::Toggle {
                self.set_switch(ix, alias, false);
            }
            self.end_switched_statuses(ix, alias);
        }
    }

    /// A destructable's remains stay for good.
    fn time_as_corpse(&self, ix: UnitIx) -> Option<Millis> {
        let (row, traits) = (self.rules.row(&self.world, ix), self.world.units.stats[ix].traits);
        let time = |name| Millis::from_seconds(self.rules.number(name));
        let afterwards = if traits.intersects(Traits::DESTRUCTABLE) {
            return None;
        } else if traits.contains(Traits::ILLUSION) {
            return Some(Millis::ZERO);
        } else if traits.contains(Traits::HERO) {
            time("DissipateTime")
        } else if !row.decays {
            Millis::ZERO
        } else if traits.contains(Traits::STRUCTURE) {
            time("StructureDecayTime")
        } else if row.can_be_raised {
            time("DecayTime") + time("BoneDecayTime")
        } else {
            time("BoneDecayTime")
        };
        Some(row.death_time + afterwards)
    }
}
