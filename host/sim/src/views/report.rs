use ability_api::Player;
use hotcast_frame::Pose;
use hotcast_model::{EffectReport, LightningReport, PlayerReport, Report, UnitReport};

use crate::Sim;
use crate::packs::to_point;
use crate::world::{Order, Players, UnitIx};

impl Sim {
    /// The world as `--json` prints it.
    pub fn report(&self) -> Report {
        let world = &self.world;
        let units = world.units.present().map(|ix| (world.name(ix), self.unit_report(ix)));
        let players = Players::all().filter(|&player| world.players[player].has_played);
        let effects = self.live_effects().map(|effect| EffectReport {
            art: effect.model.name.into(),
            on: effect.on.map(|ix| world.name(ix)),
            at: effect.at.into(),
        });
        let lightning = self.stage.bolts.iter().map(|bolt| {
            let [from, to] = bolt.anchors.map(|anchor| self.locate(anchor).1.into());
            LightningReport { id: bolt.style.to_string(), from, to }
        });
        Report {
            time: world.now,
            hash: self.digest().hash(),
            units: units.chain(world.departed.iter().cloned()).collect(),
            players: players.map(|player| (player.number(), self.player_report(player))).collect(),
            effects: effects.collect(),
            lightning: lightning.collect(),
            missiles: world.missiles.len() as u32,
        }
    }

    fn player_report(&self, player: Player) -> PlayerReport {
        let (units, state) = (&self.world.units, &self.world.players[player]);
        let owned =
            units.indices().filter(|&ix| units.is_alive(ix) && units.bodies[ix].owner == player);
        let food =
            owned.map(|ix| self.rules.row(&self.world, ix).food_used).fold(0, u32::saturating_add);
        PlayerReport { gold: state.gold, lumber: state.lumber, food }
    }

    pub(crate) fn unit_report(&self, ix: UnitIx) -> UnitReport {
        let units = &self.world.units;
        let (body, vitals, stats, sheet) =
            (&units.bodies[ix], &units.vitals[ix], &units.stats[ix], &units.sheets[ix]);
        let buffs = self.world.statuses(ix).filter_map(|status| status.buff);
        let mut statuses: Vec<String> = buffs.map(|buff| buff.to_string()).collect();
        statuses.sort();
        statuses.dedup();
        let animation = match self.pose(ix).0 {
            Pose::Stand => "stand",
            Pose::Walk => "walk",
            Pose::Attack => "attack",
            Pose::Spell => "spell",
            Pose::Channel => "spell channel",
            Pose::Death => "death",
            Pose::Decay => "decay",
        };
        let order = match units.minds[ix].order {
            _ if !units.is_alive(ix) => "dead".into(),
            Order::Idle => "idle".into(),
            Order::Hold => "hold".into(),
            Order::Move { .. } | Order::Follow(_) => "move".into(),
            Order::AttackMove { .. } | Order::Attack(_) => "attack".into(),
            Order::Cast(casting) => casting.alias.to_string(),
        };
        UnitReport {
            r#type: sheet.unit_type.to_string(),
            player: body.owner.number(),
            alive: units.is_alive(ix),
            at: body.at.into(),
            height: self.height(ix),
            facing: (to_point(body.facing).angle().to_degrees() + 360.0) % 360.0,
            life: vitals.life,
            max_life: vitals.max_life,
            mana: vitals.mana,
            max_mana: vitals.max_mana,
            speed: stats.speed,
            armor: stats.armor,
            level: self.level(ix),
            experience: sheet.experience,
            statuses,
            items: Vec::new(),
            animation: animation.into(),
            order,
        }
    }
}
