//! What the window's inspector shows of a unit.

use ability_api::host::{Operation, RawModifier};
use ability_api::{Millis, Stat, Unit};
use hotcast_frame::Id;
use hotcast_model::{
    Dice, InstanceKind, InstanceLine, StatLine, StatSource, UnitDetails, WeaponLine,
};

use super::state::StateFormatter;
use crate::Sim;
use crate::mechanics::heroes::{Bonuses, hero_bonuses};
use crate::mechanics::stats::weapons_in_use;
use crate::world::{Changes, Instance, Role, Tie, UnitIx};

/// The most statuses and tasks that are listed.
const MOST_INSTANCES: usize = 200;
const ATTRIBUTES: [Stat; 3] = [Stat::Strength, Stat::Agility, Stat::Intelligence];

impl Sim {
    /// A figure's statuses, tasks and stats.
    pub fn anatomy(&self, figure: Id) -> Option<UnitDetails> {
        let unit = Unit::from_bits(figure.0);
        let ix = self.world.units.find(unit)?;
        let all = self.world.instances.iter().map(|(_, instance)| instance);
        let tasks = all.filter(|task| task.role == Role::Task && task.holder == unit);
        let instances = self.world.statuses(ix).chain(tasks).take(MOST_INSTANCES);
        let row = self.rules.row(&self.world, ix);
        let stats = (1..=Stat::ItemSlots.code()).map(Stat::from_code);
        Some(UnitDetails {
            instances: instances.map(|instance| self.instance_line(instance)).collect(),
            stats: stats.filter_map(|stat| self.stat_line(ix, stat)).collect(),
            attributes: row
                .hero
                .as_ref()
                .map(|_| ATTRIBUTES.map(|stat| self.stat(ix, stat).unwrap_or(0.0))),
            weapons: self.weapon_lines(ix),
            defense: row.defense,
        })
    }

    fn weapon_lines(&self, ix: UnitIx) -> Vec<WeaponLine> {
        let (stats, state) = (&self.world.units.stats[ix], &self.world.units.states[ix]);
        let weapons = weapons_in_use(self.rules.row(&self.world, ix), state);
        let lines = weapons.into_iter().zip(stats.weapons).filter_map(|(weapon, reach)| {
            let weapon = weapon?;
            let Dice { plus, dice, sides } = weapon.damage;
            Some(WeaponLine {
                damage: [sides.min(1), sides]
                    .map(|face| plus + f32::from(dice) * face as f32 + stats.damage_bonus),
                attack_type: weapon.attack_type,
                period: weapon.cooldown.seconds() / stats.attack_speed,
                range: reach.map_or(weapon.range, |reach| reach.range),
            })
        });
        lines.collect()
    }

    fn instance_line(&self, instance: &Instance) -> InstanceLine {
        let (world, origin) = (&self.world, instance.origin);
        let name_of = |unit| world.units.find(unit).map(|ix| world.name(ix));
        let kind = &world.kinds[instance.kind.0 as usize];
        let now = instance.clock(world.now);
        InstanceLine {
            serial: instance.serial,
            kind: match (instance.role, instance.tie) {
                (Role::Task, Tie::Channel) => InstanceKind::Channel,
                (Role::Task, _) => InstanceKind::Task,
                (Role::Status, Tie::Passive) => InstanceKind::Passive,
                (Role::Status, Tie::Aura) => InstanceKind::Aura,
                (Role::Status, _) => InstanceKind::Status,
            },
            pack: kind.pack.clone(),
            name: kind.name.clone(),
            alias: origin.alias,
            level: origin.level,
            caster: name_of(origin.caster),
            remaining: (instance.expires != Millis::FOREVER).then(|| instance.expires - now),
            runs_in: instance.tick_at.map(|time| time - now),
            fields: StateFormatter(name_of).fields(&instance.state.0),
        }
    }

    /// `None` for a stat that nothing gives the unit.
    fn stat_line(&self, ix: UnitIx, stat: Stat) -> Option<StatLine> {
        let source = |name: String, modifier: RawModifier| {
            let operation = Operation::from_code(modifier.operation);
            (modifier.stat == stat.code()).then_some(StatSource {
                name,
                operation,
                value: modifier.value,
            })
        };
        let of_statuses = self.world.statuses(ix).flat_map(|status| {
            let name = &self.world.kinds[status.kind.0 as usize].name;
            let name = format!("{name} ({})", status.origin.alias);
            status.modifiers.iter().filter_map(move |&modifier| source(name.clone(), modifier))
        });
        let character = self.world.units.states[ix].character.iter();
        let of_states = character
            .flat_map(|character| character.modifiers())
            .filter(|modifier| {
                modifier.value != f32::from(modifier.operation == Operation::Multiply.code())
            })
            .filter_map(|modifier| source("Diablo II states".into(), modifier));
        let bases = self.bases(ix, stat).into_iter().filter(|&(_, value)| value != 0.0);
        let bases =
            bases.map(|(name, value)| StatSource { name, operation: Operation::Add, value });
        let sources: Vec<_> = bases.chain(of_statuses).chain(of_states).collect();
        Some(StatLine { stat, value: self.stat(ix, stat)?, sources })
            .filter(|line| !line.sources.is_empty())
    }

    /// What a stat is before any modifier.
    fn bases(&self, ix: UnitIx, stat: Stat) -> Vec<(String, f32)> {
        let (state, row) = (&self.world.units.states[ix], self.rules.row(&self.world, ix));
        let given = &state.overrides;
        let hero = hero_bonuses(&self.rules, row, state, &self.world.status_changes(ix));
        let bare = hero_bonuses(&self.rules, row, state, &Changes::NONE);
        let (is_given, of_attributes): (bool, fn(&Bonuses) -> f32) = match stat {
            Stat::MaxLife => (given.max_life.is_some(), |hero| hero.life),
            Stat::MaxMana => (given.max_mana.is_some(), |hero| hero.mana),
            Stat::LifeRegen => (false, |hero| hero.life_regen),
            Stat::ManaRegen => (false, |hero| hero.mana_regen),
            Stat::Armor => (given.armor.is_some(), |hero| hero.armor),
            Stat::MoveSpeed => (given.speed.is_some(), |hero| hero.speed),
            Stat::AttackSpeed => (given.attack.is_some(), |hero| hero.attack_speed),
            Stat::AttackDamage => (given.attack.is_some(), |hero| hero.damage),
            Stat::AttackRange => (given.attack.is_some(), |_| 0.0),
            _ => (false, |_| 0.0),
        };
        let base = self.base_stat(ix, stat).unwrap_or(0.0);
        if is_given {
            return vec![("the map".into(), base)];
        }
        vec![
            (format!("the row {}", state.unit_type), base - of_attributes(&bare)),
            ("attributes".into(), of_attributes(&hero)),
        ]
    }
}
