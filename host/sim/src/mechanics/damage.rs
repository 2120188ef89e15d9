//! Losing and regaining life and mana.

use ability_api::diablo::HitFlags;
use ability_api::host::Hook;
use ability_api::{AttackType, Conditions, Damage, DamageKind, Hit, Player, Rawcode, Unit};
use hotcast_model::EventKind;

use crate::Sim;
use crate::events::happening::Happening;
use crate::world::diablo::Tag;
use crate::world::{UnitIx, Viewpoint, World};

/// What damage or healing is credited to.
#[derive(Clone, Copy)]
pub(crate) enum Cause {
    Attack,
    Ability(Rawcode),
    /// A row of `Missiles.txt`.
    Missile(Tag),
    Script,
}

impl Cause {
    pub(crate) fn name(self, world: &World) -> String {
        match self {
            Self::Attack => "attack".into(),
            Self::Script => "script".into(),
            Self::Ability(alias) => alias.to_string(),
            Self::Missile(row) => world.volley.name(row).into(),
        }
    }
}

impl Sim {
    /// Deals a hit, which the target's hooks may alter, and returns the life that its target lost.
    pub(crate) fn damage(&mut self, hit: &mut Hit, player: Player, cause: Cause) -> f32 {
        let Some(ix) = self.hurtable(*hit) else { return 0.0 };
        *hit = self.offer_hit(ix, Hook::Defend, *hit);
        // The hooks may have done anything.
        let Some(ix) = self.hurtable(*hit) else { return 0.0 };

        self.wound(ix, hit, hit.damage.amount * self.exposure(ix, hit.damage), player, cause)
    }

    /// How much of some damage gets past a living unit's immunities, armour and type.
    pub(crate) fn reaching(&self, ix: UnitIx, damage: Damage) -> f32 {
        if self.is_immune(ix, damage) { 0.0 } else { damage.amount * self.exposure(ix, damage) }
    }

    /// Takes life from a living unit for a hit that has got through, and returns how much it lost.
    #[inline]
    pub(crate) fn wound(
        &mut self,
        ix: UnitIx,
        hit: &mut Hit,
        dealt: f32,
        player: Player,
        cause: Cause,
    ) -> f32 {
        let life = &mut self.world.units.vitals[ix].life;
        let amount = dealt.min(*life);
        if dealt.is_nan() || amount <= 0.0 {
            return 0.0;
        }
        *life -= amount;
        let is_fatal = *life <= 0.0;
        self.trace.tally.damage += f64::from(amount);
        self.float(ix, -dealt, matches!(cause, Cause::Attack));
        self.record(|world| EventKind::Damage {
            source: name_of(world, hit.source),
            target: world.name(ix),
            amount,
            by: cause.name(world),
        });
        let Hit { source, target, is_attack, .. } = *hit;
        self.happen(|_| Happening::Damaged { source, target, amount: dealt, is_attack });
        if is_fatal {
            self.kill(ix, Some(Viewpoint { unit: hit.source, player }));
        } else {
            hit.damage.amount = amount;
            if hit.impact.is_none_or(|impact| !impact.hit_flags.contains(HitFlags::NO_EVENTS)) {
                self.notify_damaged(ix, *hit);
            }
            self.call_for_help(ix, hit.source);
        }
        amount
    }

    fn hurtable(&self, hit: Hit) -> Option<UnitIx> {
        let ix = self.world.units.find_living(hit.target)?;
        (is_amount(hit.damage.amount) && !self.is_immune(ix, hit.damage)).then_some(ix)
    }

    fn is_immune(&self, ix: UnitIx, damage: Damage) -> bool {
        let conditions = self.world.units.stats[ix].conditions;
        let is_magic = damage.kind == DamageKind::Magic || damage.attack_type == AttackType::Magic;
        conditions.contains(Conditions::INVULNERABLE)
            || (is_magic && conditions.contains(Conditions::MAGIC_IMMUNE))
    }

    /// The share of this damage that reaches the unit.
    fn exposure(&self, ix: UnitIx, damage: Damage) -> f32 {
        let (rules, stats) = (&self.rules, &self.world.units.stats[ix]);
        let mut share = rules.type_factor(damage.attack_type, rules.row(&self.world, ix).defense);
        if damage.kind == DamageKind::Physical {
            share *= rules.armor_factor(stats.armor);
        }
        if stats.conditions.contains(Conditions::ETHEREAL) {
            share *= rules.ethereal_factor(damage.attack_type);
        }
        share
    }
}

pub(crate) fn is_amount(amount: f32) -> bool {
    amount.is_finite() && amount > 0.0
}

pub(crate) fn name_of(world: &World, unit: Unit) -> Option<String> {
    world.units.find(unit).map(|ix| world.name(ix))
}
