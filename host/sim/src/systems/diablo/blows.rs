//! Dealing a rolled blow: defences, the loss of life, and what lingers.

use ability_api::diablo::{Blow, Cell, HitFlags, Impact, ResultFlags};
use ability_api::{AttackType, Cause, Damage, DamageKind, Hit, Traits, Unit};
use hotcast_model::diablo::{Holy, Missile, Stat};
use smallvec::SmallVec;

use crate::Sim;
use crate::world::diablo::{FRAME, ShotIx, points, scaled, to_world};
use crate::world::{Gait, Push, UnitIx, Viewpoint, to_point};

/// How far a unit is knocked back. It goes one cell in each frame.
const KNOCK_BACK: f32 = 3.0 * Cell::SIDE;
const MOST_BLOCK: i32 = 75;
/// The results that mean that a blow did not land.
const AVERTED: ResultFlags = ResultFlags::BLOCK
    .union(ResultFlags::DODGE)
    .union(ResultFlags::AVOID)
    .union(ResultFlags::EVADE)
    .union(ResultFlags::WEAPON_BLOCK);

/// The stats that bear on one element. `pierce` is the owner's, and the rest are the target's.
struct ElementStats {
    resistance: Stat,
    pierce: Stat,
    absorb_percent: Stat,
    absorb_points: Stat,
}

const FIRE: ElementStats = ElementStats {
    resistance: Stat::FireResist,
    pierce: Stat::FirePierce,
    absorb_percent: Stat::FireAbsorbPercent,
    absorb_points: Stat::FireAbsorb,
};
const MAGIC: ElementStats = ElementStats {
    resistance: Stat::MagicResist,
    pierce: Stat::MagicPierce,
    absorb_percent: Stat::MagicAbsorbPercent,
    absorb_points: Stat::MagicAbsorb,
};
const LIGHTNING: ElementStats = ElementStats {
    resistance: Stat::LightningResist,
    pierce: Stat::LightningPierce,
    absorb_percent: Stat::LightningAbsorbPercent,
    absorb_points: Stat::LightningAbsorb,
};
const COLD: ElementStats = ElementStats {
    resistance: Stat::ColdResist,
    pierce: Stat::ColdPierce,
    absorb_percent: Stat::ColdAbsorbPercent,
    absorb_points: Stat::ColdAbsorb,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BlowKind {
    Direct,
    /// Under the row's `ResultFlags` and `HitFlags`.
    Area,
}

impl Sim {
    pub(crate) fn deal_area(&mut self, ix: ShotIx, radius: i32, mut blow: Blow) {
        self.add_source_damage(ix, &mut blow);
        let shot = self.shot(ix);
        let result = self.rules.tables.diablo[shot.row].damage.result;
        blow.result |= result;
        if result.contains(ResultFlags::HIT) {
            let foes = self.foes_within(shot.player, shot.motion.cell(), radius);
            let foes = SmallVec::<[Unit; 32]>::from_iter(
                foes.into_iter().map(|foe| self.world.units.handle(foe)),
            );
            foes.into_iter().for_each(|foe| self.deal_blow(ix, foe, blow, BlowKind::Area));
        }
    }

    pub(crate) fn deal_blow(
        &mut self,
        ix: ShotIx,
        target: Unit,
        mut blow: Blow,
        delivery: BlowKind,
    ) {
        let (rules, shot) = (self.rules.clone(), self.shot(ix));
        let row = &rules.tables.diablo[shot.row];
        let (striker, cause) = (
            Viewpoint { unit: self.details(ix).owner, player: shot.player },
            self.details(ix).name.cause(),
        );
        let units = &self.world.units;
        let unit = units.find(target).filter(|&unit| self.can_be_struck(unit));
        let Some((owner, unit)) = units.find(striker.unit).zip(unit) else { return };
        blow.result |= ResultFlags::HIT;
        let flags = if delivery == BlowKind::Area { row.damage.hit } else { HitFlags::empty() };
        if self.details_mut(ix).dice.chance(blow.knockback_chance) {
            blow.result |= ResultFlags::KNOCKBACK;
        }
        let mut impact = Impact::default();
        (impact.flags, impact.result, impact.hit_flags, impact.hit_class) =
            (row.flags, blow.result, flags, blow.hit_class);
        let at = to_point(self.world.units.bodies[unit].at);
        let hit_of = |[physical, magical]: [Damage; 2]| {
            let mut damage = if physical.amount > magical.amount { physical } else { magical };
            damage.amount = physical.amount + magical.amount;
            let mut hit = Hit::new(striker.unit, target, damage, cause);
            (hit.at, hit.impact) = (at, Some(impact));
            hit
        };
        if blow.result.intersects(AVERTED) || self.averts(ix, unit, &blow) {
            return self.miss(hit_of(parts_of(&blow)));
        }
        if self.is_evaded(hit_of(parts_of(&blow))) {
            return;
        }
        if blow.spoils_drops {
            self.world.character_mut(unit).drops_nothing = true;
        }
        let absorbed = self.defend(owner, unit, row, flags, &mut blow);
        self.heal(target, target, points(absorbed), cause);

        let parts = parts_of(&blow);
        let [physical, magical] = parts.map(|part| self.reaching(unit, part));
        let lost = self.land_hit(hit_of(parts), striker.player, &parts).life_lost;
        if lost > 0.0 {
            let stolen = if physical > 0.0 { lost * physical / (physical + magical) } else { 0.0 };
            self.leech(striker.unit, stolen, points(blow.life_drain).min(lost), flags, cause);
        }
        let drained = self.change_mana(target, -points(blow.mana_drain));
        self.change_mana(striker.unit, -drained);

        let Some(unit) = self.world.units.find_living(target) else { return };
        if blow.result.contains(ResultFlags::DEATH) {
            return self.kill(unit, Some(striker), cause);
        }
        self.afflict(ix, unit, &blow);
        if blow.result.intersects(ResultFlags::GET_HIT | ResultFlags::KNOCKBACK) && lost > 0.0 {
            self.world.units.orders[unit].swing = None;
        }
        if blow.result.contains(ResultFlags::KNOCKBACK) {
            self.knock_back(ix, unit);
        }
    }

    /// Whether the target blocks it, or gets out of its way.
    fn averts(&mut self, ix: ShotIx, unit: UnitIx, blow: &Blow) -> bool {
        let stat = |stat| self.world.stat_total(unit, stat);
        let is_walking = self.world.units.bodies[unit].gait == Gait::Walking;
        let block = if blow.physical > 0 { stat(Stat::Block).min(MOST_BLOCK) } else { 0 };
        let dodge = stat(if is_walking { Stat::Evade } else { Stat::Avoid });
        let dice = &mut self.details_mut(ix).dice;
        dice.chance(block) || (!blow.result.contains(ResultFlags::NO_PASSIVE) && dice.chance(dodge))
    }

    /// Takes flat reductions, resistances and absorbing off a blow, and returns what was absorbed.
    fn defend(
        &self,
        owner: UnitIx,
        unit: UnitIx,
        row: &Missile,
        flags: HitFlags,
        blow: &mut Blow,
    ) -> i32 {
        let world = &self.world;
        if [unit, owner].iter().all(|&unit| world.units.states[unit].character.is_none()) {
            return 0;
        }
        let traits = world.units.stats[unit].traits;
        let is_bypassed = [
            (traits.contains(Traits::UNDEAD), Holy::UNDEAD, HitFlags::BYPASS_UNDEAD),
            (traits.contains(Traits::DEMON), Holy::DEMONS, HitFlags::BYPASS_DEMONS),
            (
                !traits.intersects(Traits::UNDEAD | Traits::DEMON),
                Holy::BEASTS,
                HitFlags::BYPASS_BEASTS,
            ),
        ]
        .into_iter()
        .any(|(is_one, holy, bypass)| {
            is_one && (row.holy.contains(holy) || flags.contains(bypass))
        });

        let defense =
            |stat| world.stat_total(unit, stat).min(if is_bypassed { 0 } else { i32::MAX });
        let flat = |stat| {
            let reduction = defense(stat).saturating_mul(Blow::POINT);
            if row.damage_rate > 0 { scaled(reduction, row.damage_rate, 1024) } else { reduction }
        };
        // Nothing pierces an immunity.
        let resist = |amount: i32, stat, pierce: Option<Stat>| {
            let resistance = match defense(stat) {
                100.. => 100,
                resistance => resistance
                    .saturating_sub(pierce.map_or(0, |stat| world.stat_total(owner, stat))),
            };
            scaled(amount.max(0), 100 - resistance.clamp(-100, 100), 100)
        };
        let reduce =
            |amount: i32, stat| if amount > 0 { amount.saturating_sub(flat(stat)) } else { 0 };

        blow.physical =
            resist(reduce(blow.physical, Stat::PhysicalReduction), Stat::PhysicalResist, None);
        let mut absorbed = 0_i32;
        let elements = [
            (&mut blow.fire, FIRE),
            (&mut blow.magic, MAGIC),
            (&mut blow.lightning, LIGHTNING),
            (&mut blow.cold, COLD),
        ];
        for (amount, ElementStats { resistance, pierce, absorb_percent, absorb_points }) in elements
        {
            let left = resist(reduce(*amount, Stat::MagicReduction), resistance, Some(pierce));
            let taken = scaled(left, defense(absorb_percent).clamp(0, 100), 100)
                .saturating_add(defense(absorb_points).max(0).saturating_mul(Blow::POINT))
                .min(left);
            (*amount, absorbed) = (left - taken, absorbed.saturating_add(taken));
        }
        blow.poison = resist(blow.poison, Stat::PoisonResist, Some(Stat::PoisonPierce));
        blow.poison_length = resist(blow.poison_length, Stat::PoisonLengthResist, None);
        blow.burn = resist(blow.burn, Stat::FireResist, Some(Stat::FirePierce));
        for length in [&mut blow.chill_length, &mut blow.freeze_length] {
            let is_proof = world.stat_total(unit, Stat::CannotBeFrozen) != 0;
            *length = if is_proof {
                0
            } else {
                resist(*length, Stat::ColdResist, Some(Stat::ColdPierce))
            };
        }
        absorbed
    }

    /// Gives the owner what was drained, and its percentages of the physical damage.
    fn leech(&mut self, owner: Unit, physical: f32, drained: f32, flags: HitFlags, cause: Cause) {
        let Some(ix) = self.world.units.find_living(owner) else { return };
        let [life, mana] = [
            (Stat::LifeSteal, HitFlags::NO_LIFE_STEAL),
            (Stat::ManaSteal, HitFlags::NO_MANA_STEAL),
        ]
        .map(
            |(stat, barred)| {
                if flags.contains(barred) { 0 } else { self.world.stat_total(ix, stat).max(0) }
            },
        )
        .map(|percent| physical * percent as f32 / 100.0);
        self.heal(owner, owner, life + drained, cause);
        self.change_mana(owner, mana);
    }

    /// Along a moving shot's way, or away from one that is still.
    fn knock_back(&mut self, ix: ShotIx, unit: UnitIx) {
        let (motion, from) = (self.shot(ix).motion, self.world.units.bodies[unit].at);
        let way =
            if motion.speed > 0 { motion.heading.as_vec2() } else { from - to_world(motion.at) };
        let to = from + way.normalize_or_zero() * KNOCK_BACK;
        self.push(unit, Push { to, speed: Cell::SIDE / FRAME.seconds(), ..Push::default() });
    }
}

/// A blow's physical part, which Warcraft's armour reduces, and the rest, which its immunity to magic stops.
#[inline]
fn parts_of(blow: &Blow) -> [Damage; 2] {
    let twice = if blow.result.contains(ResultFlags::DOUBLE_DAMAGE) { 2.0 } else { 1.0 };
    let elemental = [blow.fire, blow.magic, blow.lightning, blow.cold, blow.life_drain];
    [
        Damage::new(twice * points(blow.physical), AttackType::Chaos, DamageKind::Physical),
        Damage::spell(twice * elemental.map(points).iter().sum::<f32>()),
    ]
}
