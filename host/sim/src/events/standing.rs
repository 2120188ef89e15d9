//! How a fight stands: who is disabled, and whether it is decided. A trace tells when either changes.

use std::collections::BTreeSet;

use ability_api::{Conditions, Player};
use hotcast_model::EventKind;

use crate::Sim;
use crate::world::Players;

/// Being absent is being stunned too.
const DISABLING: Conditions = Conditions::STUNNED
    .union(Conditions::ROOTED)
    .union(Conditions::DISARMED)
    .union(Conditions::SILENCED)
    .union(Conditions::PAUSED)
    .union(Conditions::ABSENT);

/// What a trace has last been told.
pub(super) struct Standing {
    /// Units' names, each with a cause.
    disabled: BTreeSet<(String, String)>,
    is_decided: bool,
}

impl Sim {
    /// If the living units are all allied, their players. Scenery and neutral passive units do not count.
    pub fn winners(&self) -> Option<Vec<u8>> {
        let (units, players) = (&self.world.units, &self.world.players);
        let (mut living, mut allied_with_all) = (0, u32::MAX);
        for ix in units.indices().filter(|&ix| units.is_alive(ix)) {
            let (owner, stats) = (units.bodies[ix].owner, &units.stats[ix]);
            // A script's dummy casters can be neither seen to nor killed.
            let is_scenery =
                stats.is_destructable || stats.conditions.contains(Conditions::INTANGIBLE);
            if !is_scenery && owner != Player::NEUTRAL_PASSIVE {
                living |= Players::bit(owner);
                allied_with_all &= players[owner].allies | Players::bit(owner);
                if living & !allied_with_all != 0 {
                    return None;
                }
            }
        }
        let winners = Players::all().filter(|&player| living & Players::bit(player) != 0);
        Some(winners.map(Player::number).collect())
    }

    /// Before a tick. If the last one was not traced, those who are disabled are told afresh.
    #[inline]
    pub(crate) fn begin_standing(&mut self) {
        if !self.trace.wants_events() {
            self.trace.standing = None;
        } else if self.trace.standing.is_none() {
            let is_decided = self.winners().is_some();
            self.trace.standing = Some(Standing { disabled: BTreeSet::new(), is_decided });
            self.trace_standing();
        }
    }

    /// After a tick.
    pub(crate) fn trace_standing(&mut self) {
        let Some(before) = self.trace.standing.take() else { return };
        let (disabled, winners) = (self.disabled(), self.winners());
        for (unit, by) in before.disabled.difference(&disabled).cloned() {
            self.record(|_| EventKind::DisabledEnd { unit, by });
        }
        for (unit, by) in disabled.difference(&before.disabled).cloned() {
            self.record(|_| EventKind::Disabled { unit, by });
        }
        self.trace.standing = Some(Standing { disabled, is_decided: winners.is_some() });
        if let Some(winners) = winners.filter(|_| !before.is_decided) {
            self.record(|_| EventKind::Decided { winners });
        }
    }

    /// What a unit's own side does to it, as when it burrows, does not count.
    fn disabled(&self) -> BTreeSet<(String, String)> {
        let (world, units) = (&self.world, &self.world.units);
        let mut disabled = BTreeSet::new();
        for ix in units.indices() {
            if !(units.stats[ix].conditions.intersects(DISABLING) && units.is_alive(ix)) {
                continue;
            }
            let statuses = world.statuses(ix).filter(|status| {
                status.conditions.intersects(DISABLING)
                    && !world
                        .players
                        .relation(status.origin.player, units.bodies[ix].owner)
                        .is_friend()
            });
            let states = world.states(ix).iter().filter(|it| it.conditions.intersects(DISABLING));
            let causes = statuses.map(|status| status.origin.alias.to_string());
            disabled.extend(
                causes.chain(states.map(|it| it.name.clone())).map(|by| (world.name(ix), by)),
            );
        }
        disabled
    }
}
