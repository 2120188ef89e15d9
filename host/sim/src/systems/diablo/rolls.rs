//! What a missile carries: the bounds of its damage, fixed when it is made, and their rolls.

use ability_api::diablo::{Blow, HitFlags, MissileFlags};
use hotcast_model::diablo::{Diablo, MissileId, Stat};

use crate::Sim;
use crate::mechanics::diablo::skills::SkillUse;
use crate::world::UnitIx;
use crate::world::diablo::{Bounds, Details, Dice, KINDS, Share, ShotDamage, ShotIx, WHOLE};

impl Sim {
    /// What a new real shot carries.
    pub(super) fn payload_for(
        &self,
        id: MissileId,
        details: &mut Details,
        tables: &Diablo,
        owner: Option<UnitIx>,
        parent: Option<ShotIx>,
    ) -> ShotDamage {
        let (maker, level) = (details.skill, details.level);
        let own = self.evaluate_for(tables, (owner, 0), &mut details.dice, |evaluator| {
            evaluator.damage(id, maker, level)
        });
        let (row, skill) = (&tables[id], tables[id].damage_skill(maker));
        let size = match skill {
            Some(skill) if row.damage.weapon_share != -1 => tables[skill].damage.weapon_share,
            _ => row.damage.weapon_share,
        };
        let share = if size > 0 {
            owner.map(|owner| self.weapon_share(owner, row.flags, size, &mut details.dice))
        } else {
            let parent = parent.filter(|_| row.parent_share > 0 && skill.is_none());
            parent.map(|parent| self.details(parent).payload.bequest(row.parent_share))
        };
        ShotDamage { own, share, ..ShotDamage::default() }
    }

    /// Rolls all that a shot carries, or only the element in its own row.
    pub(crate) fn roll_blow(&mut self, ix: ShotIx, only_own: bool) -> Blow {
        let columns = &self.rules.tables.diablo[self.shot(ix).row].damage;
        let (own, mut blow) = (columns.element, Blow::default());
        blow.hit_class = columns.hit_class;
        let Details { payload, dice, .. } = self.details_mut(ix);
        if only_own {
            payload.roll(own, dice, &mut blow)
        } else {
            payload.roll_all(dice, &mut blow)
        }
        blow
    }

    /// Rolls all that a skill deals, with its share of its caster's weapon, or only its element.
    pub(crate) fn roll_skill(&mut self, used: SkillUse, only_element: bool) -> Blow {
        let (mut dice, mut blow) = (Dice::seeded(self.world.random.bits()), Blow::default());
        let columns = &self.rules.tables.diablo[used.skill].damage;
        let own = self.evaluate_use(&self.rules, used, |evaluator| {
            evaluator.skill_damage(used.skill, used.level)
        });
        let armed = self
            .world
            .units
            .find(used.caster)
            .filter(|_| columns.weapon_share > 0 && !only_element);
        let share = armed.map(|caster| {
            self.weapon_share(caster, MissileFlags::empty(), columns.weapon_share, &mut dice)
        });
        let damage = ShotDamage { own, share, ..ShotDamage::default() };
        if !only_element {
            damage.roll_all(&mut dice, &mut blow);
        } else if own.element.is_some() {
            damage.roll(own.element, &mut dice, &mut blow);
        }
        (blow.hit_class, blow.result) = (columns.hit_class, columns.result);
        blow
    }

    /// Adds a roll of the owner's whole weapon to area damage, as far as the row's `HitFlags` ask for it. A shot that
    /// carries a share already gets no second one.
    pub(super) fn add_source_damage(&mut self, ix: ShotIx, blow: &mut Blow) {
        let (row, details) = (&self.rules.tables.diablo[self.shot(ix).row], self.details(ix));
        let flags = row.damage.hit;
        let is_wanted = flags.contains(HitFlags::SOURCE_DAMAGE)
            && !flags.contains(HitFlags::NO_DAMAGE)
            && details.payload.share.is_none();
        let Some(owner) = self.world.units.find(details.owner).filter(|_| is_wanted) else {
            return;
        };
        let (mut dice, mut rolled) = (details.dice, Blow::default());
        let share = Some(self.weapon_share(owner, row.flags, WHOLE, &mut dice));
        let weapon = ShotDamage { share, ..ShotDamage::default() };
        for kind in KINDS {
            if kind.is_none() && flags.contains(HitFlags::NO_PHYSICAL) {
                continue;
            }
            weapon.roll(kind, &mut dice, &mut rolled);
            for part in [Blow::amount_mut, Blow::length_mut] {
                if let Some((sum, more)) = part(blow, kind).zip(part(&mut rolled, kind)) {
                    *sum = sum.saturating_add(*more);
                }
            }
        }
        self.details_mut(ix).dice = dice;
    }

    /// This many 128ths of a unit's weapon: its `mindamage` and `maxdamage`, or else its first attack.
    fn weapon_share(
        &self,
        owner: UnitIx,
        flags: MissileFlags,
        size: i32,
        dice: &mut Dice,
    ) -> Box<Share> {
        let stat = |stat| self.world.stat_total(owner, stat);
        let points = |min, max, length: Option<Stat>| Bounds {
            min: stat(min).saturating_mul(Blow::POINT),
            max: stat(max).saturating_mul(Blow::POINT),
            length: length.map_or(0, stat),
        };
        let rate =
            |min, max, length| Bounds { min: stat(min), max: stat(max), length: stat(length) };
        let mut physical = points(Stat::WeaponMin, Stat::WeaponMax, None);
        let weapon = crate::mechanics::stats::weapon(
            self.rules.row(&self.world, owner),
            &self.world.units.states[owner],
            0,
        );
        if let Some(weapon) = weapon.filter(|_| physical.max == 0) {
            let (dice, bonus) = (weapon.damage, self.world.units.stats[owner].damage_bonus);
            [physical.min, physical.max] = [dice.sides.min(1), dice.sides].map(|throw| {
                ((dice.plus + bonus + f32::from(dice.dice) * throw as f32) * Blow::POINT as f32)
                    as i32
            });
        }
        let is_halved = flags.contains(MissileFlags::HALF_2H_SRC) && stat(Stat::TwoHanded) != 0;
        Box::new(Share {
            size: if is_halved { size / 2 } else { size },
            source: [
                physical,
                points(Stat::FireMin, Stat::FireMax, None),
                points(Stat::MagicMin, Stat::MagicMax, None),
                points(Stat::LightningMin, Stat::LightningMax, None),
                points(Stat::ColdMin, Stat::ColdMax, Some(Stat::ColdLength)),
                rate(Stat::PoisonMin, Stat::PoisonMax, Stat::PoisonLength),
                rate(Stat::BurnMin, Stat::BurnMax, Stat::BurnLength),
            ],
            damage_percent: stat(Stat::DamagePercent),
            is_critical: dice.chance(stat(Stat::CriticalStrike))
                || dice.chance(stat(Stat::DeadlyStrike)),
        })
    }
}
