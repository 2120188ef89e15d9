//! Hits, in the game's types.

use ability_api::{Damage, DamageKind, Hit, Unit};
use hotcast_model::ATTACK_TYPES;
use hotcast_sim::script::HitLabels;

use super::Machine;
use crate::state::{Blast, HitTypes};
use crate::value::Handle;

/// A hit that triggers are being offered.
#[derive(Clone, Copy)]
pub(crate) struct OfferedHit {
    pub(crate) amount: f32,
    pub(crate) types: HitTypes,
}

impl OfferedHit {
    pub(super) fn of(hit: &Hit, labels: HitLabels) -> Self {
        Self { amount: hit.damage.amount, types: HitTypes::of(hit.damage, labels) }
    }

    /// Changes in a hit what the triggers have changed.
    pub(super) fn lay_over(self, hit: &mut Hit, labels: &mut HitLabels) {
        if self.types != HitTypes::of(hit.damage, *labels) {
            (hit.damage, *labels) = self.types.dealing(hit.damage.amount);
        }
        hit.can_heal |= self.amount < 0.0;
        hit.damage.amount = self.amount;
    }
}

/// The numbers are those of the game's `DAMAGE_TYPE_` constants.
fn kind_of(damage_type: i32) -> DamageKind {
    match damage_type {
        4 => DamageKind::Physical,
        // Enhanced, poison, disease, acid, demolition and slow poison.
        5 | 11 | 12 | 16 | 22 | 23 => DamageKind::Enhanced,
        // Unknown and universal.
        0 | 26 => DamageKind::Universal,
        _ => DamageKind::Magic,
    }
}

impl HitTypes {
    fn of(damage: Damage, labels: HitLabels) -> Self {
        let attack = ATTACK_TYPES.iter().position(|&it| it == damage.attack_type).unwrap_or(0);
        let labelled = labels.damage_type.map(i32::from).filter(|&it| kind_of(it) == damage.kind);
        let usual = match damage.kind {
            DamageKind::Physical => 4,
            DamageKind::Enhanced => 5,
            DamageKind::Universal => 26,
            _ => 14,
        };
        Self {
            attack: Handle(attack as i32),
            damage: Handle(labelled.unwrap_or(usual)),
            weapon: Handle(labels.weapon_type.into()),
        }
    }

    fn dealing(self, amount: f32) -> (Damage, HitLabels) {
        let attack_type = ATTACK_TYPES.get(self.attack.0 as usize).unwrap_or(&ATTACK_TYPES[0]);
        let labels = HitLabels {
            damage_type: self.damage.0.try_into().ok(),
            weapon_type: self.weapon.0.try_into().unwrap_or(0),
        };
        (Damage::new(amount, *attack_type, kind_of(self.damage.0)), labels)
    }
}

impl Machine<'_, '_> {
    pub(crate) fn deal(
        &mut self,
        source: Unit,
        target: Unit,
        amount: f32,
        types: HitTypes,
    ) -> bool {
        let (damage, labels) = types.dealing(amount);
        self.act(|world| world.damage(source, target, damage, labels))
    }

    /// It hurts every unit in its circle, friends too.
    pub(crate) fn blast(&mut self, blast: &Blast) {
        for unit in self.world.within(blast.at, blast.radius) {
            if self.world.actor(unit).is_some_and(|actor| !actor.is_destructable()) {
                self.deal(blast.source, unit, blast.amount, blast.types);
            }
        }
    }
}
