use std::collections::BTreeMap;

use ability_api::{Conditions, Millis, Player};
use hotcast_model::{
    EffectReport, GroundItemReport, ItemReport, LightningReport, PlayerReport, Report, StateHash,
    UnitReport, UnitRow, condition_names,
};

use crate::Sim;
use crate::world::{Cooldown, Order, Players, UnitIx, to_point};

impl Sim {
    /// The world as `--json` prints it: all of it, or what one player can see.
    pub fn report(&self, viewer: Option<Player>) -> Report {
        let (world, overview) = (&self.world, self.overview(viewer));
        let players =
            Vec::from_iter(overview.players.iter().filter_map(|&(number, _)| Player::new(number)));
        let is_friend =
            |player| viewer.is_none_or(|viewer| world.players.relation(viewer, player).is_friend());
        let shown = world.units.present().filter(|&ix| self.is_shown(viewer, ix));
        let units = shown.map(|ix| (world.name(ix), self.unit_report(ix, &players)));
        let departed = world
            .departed
            .iter()
            .filter(|(_, unit)| Player::new(unit.player).is_some_and(is_friend));
        Report {
            hash: self.digest().hash(),
            units: units.chain(departed.cloned()).collect(),
            ..overview
        }
    }

    /// How many of a [`report`](Self::report)'s units are alive.
    pub fn living_units(&self) -> usize {
        let units = &self.world.units;
        let present = units.present().filter(|&ix| units.is_alive(ix) && self.is_shown(None, ix));
        present.count() + self.world.departed.iter().filter(|(_, unit)| unit.alive).count()
    }

    /// A [`report`](Self::report) with no units and a hash of zero. Those are most of its cost.
    pub fn overview(&self, viewer: Option<Player>) -> Report {
        let world = &self.world;
        let is_friend =
            |player| viewer.is_none_or(|viewer| world.players.relation(viewer, player).is_friend());
        let players: Vec<Player> = Players::all()
            .filter(|&player| world.players[player].has_played && is_friend(player))
            .collect();
        let items = self.ground_items(viewer).map(|(_, item, at)| GroundItemReport {
            name: item.name.to_string(),
            r#type: item.item_type.to_string(),
            charges: item.charges,
            at: at.into(),
        });
        let units_with_art = self.units_with_art();
        let effects = self.live_effects(viewer, &units_with_art).map(|effect| EffectReport {
            art: effect.model.name.into(),
            on: effect.on.map(|ix| world.name(ix)),
            at: effect.at.into(),
            height: effect.height,
            facing: degrees(effect.facing),
        });
        let lightning = self.live_bolts(viewer).map(|bolt| {
            let [from, to] = bolt.anchors.map(|anchor| self.locate(anchor).1.into());
            LightningReport { id: bolt.style.to_string(), from, to }
        });
        let missile_rows = self.shot_counts(viewer);
        Report {
            time: world.now,
            hash: StateHash(0),
            units: Vec::new(),
            players: players
                .iter()
                .map(|&player| (player.number(), self.player_report(player)))
                .collect(),
            items: items.collect(),
            effects: effects.collect(),
            lightning: lightning.collect(),
            missiles: self.live_missiles(viewer).count() as u32
                + missile_rows.values().sum::<u32>(),
            missile_rows,
            loops: self.loops(viewer, &units_with_art).map(|sound| sound.label.into()).collect(),
        }
    }

    /// Those of the named units that the world has or had. It costs no more in a larger world.
    pub fn unit_reports(&self, names: Vec<String>) -> Vec<(String, UnitReport)> {
        let world = &self.world;
        let players =
            Vec::from_iter(Players::all().filter(|&player| world.players[player].has_played));
        let present = |name: &str| {
            let ix =
                world.units.find(world.unit_named(name)?).filter(|&ix| world.name(ix) == name)?;
            Some(self.unit_report(ix, &players))
        };
        let departed = std::cell::LazyCell::new(|| {
            rustc_hash::FxHashMap::from_iter(
                world.departed.iter().map(|(name, unit)| (&name[..], unit)),
            )
        });
        let found = names.into_iter().filter_map(|name| {
            let unit = present(&name).or_else(|| departed.get(&name[..]).copied().cloned())?;
            Some((name, unit))
        });
        found.collect()
    }

    pub(crate) fn player_report(&self, player: Player) -> PlayerReport {
        let (units, state) = (&self.world.units, &self.world.players[player]);
        let owned = units.indices().filter(|&ix| {
            units.is_alive(ix) && units.bodies[ix].owner == player && !units.stats[ix].is_illusion()
        });
        let rows = owned.map(|ix| {
            (
                self.rules.row(&self.world, ix),
                units.stats[ix].conditions.contains(Conditions::UNFED),
            )
        });
        let add = |(used, made): (u32, u32), (row, is_unfed): (&UnitRow, bool)| {
            (
                used.saturating_add(if is_unfed { 0 } else { row.food_used }),
                made.saturating_add(row.food_made),
            )
        };
        let (food, food_cap) = rows.fold((0, 0), add);
        PlayerReport { gold: state.gold, lumber: state.lumber, food, food_cap }
    }

    /// `players` are those to list if they can see it.
    pub(crate) fn unit_report(&self, ix: UnitIx, players: &[Player]) -> UnitReport {
        let units = &self.world.units;
        let (body, vitals, stats, state) =
            (&units.bodies[ix], &units.vitals[ix], &units.stats[ix], &units.states[ix]);
        let buffs = self.world.statuses(ix).filter_map(|status| status.buff);
        let buffs = buffs.chain(state.timed_life.and_then(|life| life.buff));
        let mut statuses: Vec<String> = buffs.map(|buff| buff.to_string()).collect();
        let mut stacks = BTreeMap::new();
        for status in self.world.statuses(ix) {
            if let Some(buff) = status.buff {
                let count: &mut u32 = stacks.entry(buff.to_string()).or_default();
                *count = count.saturating_add(status.stacks.max(1));
            }
        }
        let cooldowns = (state.cooldowns.iter().map(|it| (it.key, Cooldown::Ability(it.key))))
            .chain(state.item_cooldowns.iter().map(|it| (it.key, Cooldown::Item(it.key))))
            .map(|(key, cooldown)| (key, state.ready_at(cooldown) - self.world.now))
            .filter(|&(_, left)| left > Millis::ZERO)
            .map(|(key, left)| (self.world.volley.ability_key(key), left.seconds()));
        statuses.extend(self.world.states(ix).iter().map(|state| state.name.clone()));
        statuses.sort();
        statuses.dedup();
        let order = match units.orders[ix].order {
            _ if !units.is_alive(ix) => "dead".into(),
            _ if stats.conditions.contains(Conditions::ABSENT) => "absent".into(),
            Order::PickUp(_) => "pickup".into(),
            Order::Drop(..) => "drop".into(),
            Order::Idle => "idle".into(),
            Order::Hold => "hold".into(),
            Order::Move { .. } | Order::Follow(_) => "move".into(),
            Order::Patrol { .. } => "patrol".into(),
            Order::AttackMove { .. } | Order::Attack(_) => "attack".into(),
            Order::Cast(casting) => self.world.volley.ability_key(casting.alias),
        };
        UnitReport {
            r#type: state.unit_type.to_string(),
            player: body.owner.number(),
            alive: units.is_alive(ix),
            at: body.at.into(),
            height: self.height(ix),
            facing: degrees(body.facing),
            life: vitals.life,
            max_life: vitals.max_life,
            mana: vitals.mana,
            max_mana: vitals.max_mana,
            speed: stats.speed,
            armor: stats.armor,
            level: self.level(ix),
            experience: state.experience,
            statuses,
            stacks,
            conditions: condition_names(stats.conditions),
            cooldowns: cooldowns.collect(),
            items: state
                .items
                .iter()
                .map(|&id| &self.world.items[id])
                .map(|item| ItemReport {
                    r#type: item.item_type.to_string(),
                    charges: item.charges,
                })
                .collect(),
            stock: state.stock.unwrap_or(0),
            animation: self.playing(ix),
            seen_by: players
                .iter()
                .filter(|&&player| self.can_see(player, ix, None))
                .map(|player| player.number())
                .collect(),
            order,
        }
    }
}

fn degrees(facing: glam::Vec2) -> f32 {
    (to_point(facing).angle().to_degrees() + 360.0) % 360.0
}
