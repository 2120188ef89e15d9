//! Dealing a rolled blow: defences, the loss of life, and what lingers.

use ability_api::diablo::{
    AuraFilter, Blow, Cell, HitFlags, Impact, MissileFlags, ResultFlags, SkillEvent,
};
use ability_api::{AttackType, Cause, Damage, DamageKind, Hit, Unit};
use glam::Vec2;
use hotcast_model::diablo::{AuraEvent, Holy, Stat};
use smallvec::SmallVec;

use crate::Sim;
use crate::mechanics::diablo::skills::SkillUse;
use crate::world::diablo::{DamageOverTime, Dice, FRAME, ShotIx, Tag, points, to_world};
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

/// What a blow comes from: a missile, or a skill that strikes without one.
#[derive(Clone, Copy)]
pub(super) struct Striker {
    owner: Viewpoint,
    cause: Cause,
    /// What its poison and burning are credited to.
    name: Tag,
    /// A missile's flags.
    missile: Option<MissileFlags>,
    pub(super) flags: HitFlags,
    pub(super) holy: Holy,
    pub(super) damage_rate: i32,
    at: Vec2,
    /// The way that it is going, unless it is still.
    heading: Option<Vec2>,
}

#[derive(Clone, Copy)]
struct BlowParties {
    owner: UnitIx,
    unit: UnitIx,
    is_averted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BlowKind {
    Direct,
    /// Under the row's `ResultFlags` and `HitFlags`.
    Area,
}

impl Sim {
    pub(crate) fn deal_area(
        &mut self,
        ix: ShotIx,
        radius: i32,
        mut blow: Blow,
        left_out: ResultFlags,
    ) {
        self.add_source_damage(ix, &mut blow);
        let shot = self.shot(ix);
        let result = self.rules.tables.diablo[shot.row].damage.result - left_out;
        blow.result |= result;
        if result.contains(ResultFlags::HIT) {
            let owner = Viewpoint { unit: self.details(ix).owner, player: shot.player };
            let foes = self.units_passing(owner, shot.motion.cell(), radius, AuraFilter::FOES);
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
        let (shot, details) = (self.shot(ix), self.details(ix));
        let row = &self.rules.tables.diablo[shot.row];
        let striker = Striker {
            owner: Viewpoint { unit: details.owner, player: shot.player },
            cause: details.name.cause(),
            name: details.name,
            missile: Some(row.flags),
            flags: if delivery == BlowKind::Area { row.damage.hit } else { HitFlags::empty() },
            holy: row.holy,
            damage_rate: row.damage_rate,
            at: to_world(shot.motion.at),
            heading: (shot.motion.speed > 0).then(|| shot.motion.heading.as_vec2()),
        };
        let mut dice = details.dice;
        if let Some(meeting) = self.meet(striker, target, &mut blow, &mut dice) {
            self.details_mut(ix).dice = dice;
            self.land_rolled(striker, meeting, blow);
        }
    }

    /// Deals a blow for a skill, from where its caster stands.
    pub(crate) fn deal_skill_blow(
        &mut self,
        used: SkillUse,
        cause: Cause,
        target: Unit,
        mut blow: Blow,
    ) {
        let Some(caster) = self.world.units.find(used.caster) else { return };
        let row = &self.rules.tables.diablo[used.skill];
        let striker = Striker {
            owner: Viewpoint { unit: used.caster, player: used.player },
            cause,
            name: self.world.volley.tag(&row.name),
            missile: None,
            flags: row.damage.hit,
            holy: Holy::empty(),
            damage_rate: 0,
            at: self.world.units.bodies[caster].at,
            heading: None,
        };
        // The game works out for itself who dies of a skill, though Sanctuary's row has that bit.
        blow.result -= ResultFlags::DEATH;
        let mut dice = Dice::seeded(self.world.random.bits());
        if let Some(meeting) = self.meet(striker, target, &mut blow, &mut dice) {
            self.land_rolled(striker, meeting, blow);
        }
    }

    /// Makes the rolls that a blow's target has a part in, unless it cannot be struck.
    fn meet(
        &self,
        striker: Striker,
        target: Unit,
        blow: &mut Blow,
        dice: &mut Dice,
    ) -> Option<BlowParties> {
        let units = &self.world.units;
        let unit = units.find(target).filter(|&unit| self.can_be_struck(unit))?;
        let owner = units.find(striker.owner.unit)?;
        blow.result |= ResultFlags::HIT;
        if dice.chance(blow.knockback_chance) {
            blow.result |= ResultFlags::KNOCKBACK;
        }
        let is_averted = blow.result.intersects(AVERTED) || self.averts(dice, unit, blow);
        Some(BlowParties { owner, unit, is_averted })
    }

    fn land_rolled(
        &mut self,
        by: Striker,
        BlowParties { owner, unit, is_averted }: BlowParties,
        mut blow: Blow,
    ) {
        let (Striker { owner: striker, cause, flags, .. }, target) =
            (by, self.world.units.handle(unit));
        let mut impact = Impact::default();
        (impact.flags, impact.result, impact.hit_flags, impact.hit_class) =
            (by.missile.unwrap_or_default(), blow.result, flags, blow.hit_class);
        let at = to_point(self.world.units.bodies[unit].at);
        let hit_of = |[physical, magical]: [Damage; 2]| {
            let mut damage = if physical.amount > magical.amount { physical } else { magical };
            damage.amount = physical.amount + magical.amount;
            let mut hit = Hit::new(striker.unit, target, damage, cause);
            (hit.at, hit.impact) = (at, Some(impact));
            hit
        };
        if is_averted {
            return self.miss(hit_of(parts_of(&blow)));
        }
        if self.is_evaded(hit_of(parts_of(&blow))) {
            return;
        }
        if blow.spoils_drops {
            self.world.character_mut(unit).drops_nothing = true;
        }
        let has_events =
            !self.world.states(unit).is_empty() && !flags.contains(HitFlags::NO_EVENTS);
        let encounter = SkillEvent::new(target, striker.unit, impact.flags);
        if has_events {
            self.raise_aura_event(AuraEvent::AbsorbDamage, encounter, &mut blow);
        }
        let absorbed = self.defend(owner, unit, by, &mut blow);
        self.heal(target, target, points(absorbed), cause);

        let parts = parts_of(&blow);
        let [physical, magical] = parts.map(|part| self.reaching(unit, part));
        let lost = self.land_hit(hit_of(parts), striker.player, &parts).life_lost;
        if lost > 0.0 {
            let stolen = if physical > 0.0 { lost * physical / (physical + magical) } else { 0.0 };
            self.leech(striker.unit, stolen, points(blow.life_drain).min(lost), flags, cause);
        }
        if has_events && by.missile.is_some() {
            self.raise_aura_event(AuraEvent::HitByMissile, encounter, &mut { blow });
            if lost > 0.0 {
                self.raise_aura_event(AuraEvent::DamagedByMissile, encounter, &mut { blow });
            }
        }
        let drained = self.change_mana(target, -points(blow.mana_drain));
        self.change_mana(striker.unit, -drained);

        let Some(unit) = self.world.units.find_living(target) else { return };
        if blow.result.contains(ResultFlags::DEATH) {
            return self.kill(unit, Some(striker), cause);
        }
        self.afflict(
            DamageOverTime {
                rate: 0,
                source: striker.unit,
                player: striker.player,
                missile: by.name,
            },
            unit,
            blow,
        );
        if blow.result.intersects(ResultFlags::GET_HIT | ResultFlags::KNOCKBACK) && lost > 0.0 {
            self.world.units.orders[unit].swing = None;
        }
        let outwards = self.world.units.bodies[unit].at - by.at;
        if blow.result.contains(ResultFlags::KNOCKBACK) {
            self.shove(unit, by.heading.unwrap_or(outwards).normalize_or_zero() * KNOCK_BACK);
        } else if blow.result.contains(ResultFlags::PULL) {
            self.shove(unit, -outwards.clamp_length_max(KNOCK_BACK));
        }
    }

    /// Whether the target blocks it, or gets out of its way.
    fn averts(&self, dice: &mut Dice, unit: UnitIx, blow: &Blow) -> bool {
        let stat = |stat| self.world.stat_total(unit, stat);
        let is_walking = self.world.units.bodies[unit].gait == Gait::Walking;
        let block = if blow.physical > 0 { stat(Stat::Block).min(MOST_BLOCK) } else { 0 };
        let dodge = stat(if is_walking { Stat::Evade } else { Stat::Avoid });
        dice.chance(block) || (!blow.result.contains(ResultFlags::NO_PASSIVE) && dice.chance(dodge))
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

    fn shove(&mut self, unit: UnitIx, step: Vec2) {
        let to = self.world.units.bodies[unit].at + step;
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
