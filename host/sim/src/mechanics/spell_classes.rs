//! Which units an ability can affect, and for how long.

use ability_api::{Conditions, End, Player, SpellClass, Traits};

use crate::Sim;
use crate::world::{Origin, Refusal, UnitIx};

/// Creeps of this level take a row's `HeroDur`.
const HARDY_LEVEL: u32 = 6;

impl Sim {
    pub(crate) fn class_of(&self, origin: Origin) -> SpellClass {
        let handler = self.packs.ability(origin.code).or_else(|| self.packs.passive(origin.code));
        let is_ultimate =
            || self.rules.tables.abilities.get(origin.alias).is_some_and(|row| row.is_ultimate());
        match handler.map_or(SpellClass::None, |handler| self.packs.export(handler).class) {
            SpellClass::Magic
                if is_ultimate() && self.rules.number("MagicImmunesResistUltimates") == 0.0 =>
            {
                SpellClass::Universal
            }
            class => class,
        }
    }

    /// Whether an ability's class lets it affect a unit.
    #[inline]
    pub(crate) fn check_class(&self, origin: Origin, target: UnitIx) -> Result<(), Refusal> {
        let units = &self.world.units;
        let protections =
            units.stats[target].conditions & (Conditions::MAGIC_IMMUNE | Conditions::ETHEREAL);
        if protections.is_empty() || units.handle(target) == origin.caster {
            return Ok(());
        }
        match self.class_of(origin) {
            SpellClass::Magic if protections.contains(Conditions::MAGIC_IMMUNE) => {
                Err(Refusal::TargetImmune)
            }
            SpellClass::Physical if protections.contains(Conditions::ETHEREAL) => {
                Err(Refusal::TargetEthereal)
            }
            _ => Ok(()),
        }
    }

    /// Whether an ability's class lets its statuses be dispelled.
    pub(super) fn allows_dispel(&self, origin: Origin) -> bool {
        matches!(self.class_of(origin), SpellClass::None | SpellClass::Magic)
    }

    /// A unit has become immune to magic.
    pub(super) fn shed_hostile_magic(&mut self, ix: UnitIx) {
        self.end_statuses(ix, End::Dispelled, |sim, status| {
            status.dispellable
                && !status.conditions.contains(Conditions::MAGIC_IMMUNE)
                && sim.class_of(status.origin) == SpellClass::Magic
                && sim.world.is_harmful(ix, status.origin.player, &status.declared().tags)
        });
    }

    pub(crate) fn takes_hero_duration(&self, ix: UnitIx) -> bool {
        let (stats, owner) = (&self.world.units.stats[ix], self.world.units.bodies[ix].owner);
        stats.traits.contains(Traits::HERO)
            || stats.conditions.contains(Conditions::RESISTANT)
            || (owner == Player::NEUTRAL_HOSTILE && self.level(ix) >= HARDY_LEVEL)
    }
}
