//! What a missile carries: the bounds of its damage, fixed when it is made, and their rolls.

use ability_api::diablo::{Blow, Element, HitFlags, MissileFlags};
use hotcast_model::diablo::{Damage, Diablo, Missile, MissileId, Span, Stat};
use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::{Details, ShotIx, scaled};
use crate::Sim;
use crate::world::UnitIx;

/// The kinds of damage that one missile can pass to another, in the order in which they are rolled.
const KINDS: [Option<Element>; 7] = [
    None,
    Some(Element::Fire),
    Some(Element::Magic),
    Some(Element::Lightning),
    Some(Element::Cold),
    Some(Element::Poison),
    Some(Element::Burn),
];
/// A whole share.
const WHOLE: i32 = 128;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Payload {
    pub(super) own: Damage,
    share: Option<Box<Share>>,
}

/// What comes from the owner's weapon, or from the parent missile.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Share {
    /// In 128ths.
    size: i32,
    /// For each of `KINDS`, before the share is taken.
    source: [Bounds; KINDS.len()],
    damage_percent: i32,
    is_critical: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Bounds {
    min: i32,
    max: i32,
    length: i32,
}

impl Bounds {
    fn of(span: Span, length: i32) -> Self {
        Self { min: span.min.0, max: span.max.0, length }
    }

    /// The most never comes up.
    fn roll(self, dice: &mut Dice) -> i32 {
        let (min, max) = (self.min.min(self.max), self.min.max(self.max));
        if min > 0 { min + dice.below(max - min) } else { 0 }
    }
}

impl Payload {
    fn bounds(&self, kind: Option<Element>) -> Bounds {
        let element = self
            .own
            .element
            .map(|element| if element == Element::Freeze { Element::Cold } else { element });
        let own = match kind {
            None => Bounds::of(self.own.physical, 0),
            _ if kind == element => Bounds::of(self.own.elemental, self.own.length),
            _ => Bounds::default(),
        };
        let position = KINDS.iter().position(|&other| other == kind);
        let Some((share, position)) = self.share.as_ref().zip(position) else { return own };
        let source = share.source[position];
        // An element's own part is scaled too.
        let mix = |own: i32, source: i32| match kind {
            None => own.saturating_add(scaled(source, share.size, WHOLE)),
            Some(_) => scaled(own.saturating_add(source), share.size, WHOLE),
        };
        let length = match kind {
            Some(Element::Poison) => own.length.saturating_add(source.length),
            _ => mix(own.length, source.length),
        };
        Bounds { min: mix(own.min, source.min), max: mix(own.max, source.max), length }
    }

    /// This many 128ths of all that it carries, for a child.
    fn bequest(&self, size: i32) -> Box<Share> {
        Box::new(Share { size, source: KINDS.map(|kind| self.bounds(kind)), ..Share::default() })
    }

    /// Rolls one kind of damage into a blow.
    fn roll(&self, element: Option<Element>, dice: &mut Dice, blow: &mut Blow) {
        let bounds = self.bounds(if element == Some(Element::Freeze) {
            Some(Element::Cold)
        } else {
            element
        });
        if let Some(amount) = blow.amount_mut(element) {
            *amount = bounds.roll(dice);
        }
        if let Some(length) = blow.length_mut(element) {
            *length = bounds.length;
        }
        if let Some(share) = self.share.as_ref().filter(|_| element.is_none()) {
            let percent = share.damage_percent.max(-90).saturating_add(100);
            blow.physical = scaled(blow.physical, percent, 100)
                .saturating_mul(1 + i32::from(share.is_critical));
        }
    }
}

impl Sim {
    /// What a new real shot carries.
    pub(super) fn payload_for(
        &self,
        id: MissileId,
        details: &mut Details,
        tables: &Diablo,
        owner: Option<UnitIx>,
        parent: Option<ShotIx>,
    ) -> Payload {
        let (maker, level) = (details.skill, details.level);
        let own = self.reckon(tables, (owner, 0), &mut details.dice, |evaluator| {
            evaluator.damage(id, maker, level)
        });
        let (row, skill) = (&tables[id], tables[id].damage_skill(maker));
        let size = match skill {
            Some(skill) if row.damage.weapon_share != -1 => tables[skill].damage.weapon_share,
            _ => row.damage.weapon_share,
        };
        let share = if size > 0 {
            owner.map(|owner| self.weapon_share(owner, row, size, &mut details.dice))
        } else {
            let parent = parent.filter(|_| row.parent_share > 0 && skill.is_none());
            parent.map(|parent| self.details(parent).payload.bequest(row.parent_share))
        };
        Payload { own, share }
    }

    /// Rolls all that a shot carries, or only the element in its own row.
    pub(crate) fn roll_blow(&mut self, ix: ShotIx, only_own: bool) -> Blow {
        let columns = &self.rules.tables.diablo[self.shot(ix).row].damage;
        let (own, mut blow) = (columns.element, Blow::default());
        blow.hit_class = columns.hit_class;
        let Details { payload, dice, .. } = self.details_mut(ix);
        if only_own {
            payload.roll(own, dice, &mut blow);
            return blow;
        }
        let carried = payload.own.element;
        for kind in KINDS {
            let freezes = kind == Some(Element::Cold) && carried == Some(Element::Freeze);
            payload.roll(if freezes { carried } else { kind }, dice, &mut blow);
        }
        if matches!(
            carried,
            Some(Element::LifeDrain | Element::ManaDrain | Element::StaminaDrain | Element::Stun)
        ) {
            payload.roll(carried, dice, &mut blow);
        }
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
        let share = Some(self.weapon_share(owner, row, WHOLE, &mut dice));
        let weapon = Payload { share, ..Payload::default() };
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
    fn weapon_share(&self, owner: UnitIx, row: &Missile, size: i32, dice: &mut Dice) -> Box<Share> {
        let stat = |stat| self.world.stat_total(owner, stat);
        let points = |min, max, length: Option<Stat>| Bounds {
            min: stat(min).saturating_mul(Blow::POINT),
            max: stat(max).saturating_mul(Blow::POINT),
            length: length.map_or(0, stat),
        };
        let rate =
            |min, max, length| Bounds { min: stat(min), max: stat(max), length: stat(length) };
        let mut physical = points(Stat::WeaponMin, Stat::WeaponMax, None);
        let weapon = crate::stats::weapon(
            self.rules.row(&self.world, owner),
            &self.world.units.sheets[owner],
            0,
        );
        if let Some(weapon) = weapon.filter(|_| physical.max == 0) {
            let (dice, bonus) = (weapon.damage, self.world.units.stats[owner].damage_bonus);
            [physical.min, physical.max] = [dice.sides.min(1), dice.sides].map(|throw| {
                ((dice.plus + bonus + f32::from(dice.dice) * throw as f32) * Blow::POINT as f32)
                    as i32
            });
        }
        let is_halved = row.flags.contains(MissileFlags::HALF_2H_SRC) && stat(Stat::TwoHanded) != 0;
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
