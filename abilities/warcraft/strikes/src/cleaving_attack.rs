use ability_api::prelude::*;
use warcraft_common::foes_reached;

/// A melee attack also deals a share of its damage to the other foes in a circle just ahead of the attacker.
///
/// The share is of the damage before armour, a critical strike included, and their armour value does not reduce it.
/// Illusions never cleave.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CleavingAttack;

columns! {
    const SHARE: Field<f32> = Field::data('A');
}

impl Passive for CleavingAttack {
    const CODE: Rawcode = rawcode!("ANca");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for CleavingAttack {
    const NAME: &str = "cleaving-attack";
    // Other statuses add to the attack first.
    const PRIORITY: Priority = Priority::Late;

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        let Some(from) = cx.position(cx.holder()) else { return };
        if hit.is_ranged || cx.is_friend(hit.target) || cx.is(cx.holder(), Traits::ILLUSION) {
            return;
        }
        let radius = cx.get(Field::AREA);
        let damage = Damage::new(hit.damage.amount, hit.damage.attack_type, DamageKind::Enhanced);
        let mut others = foes_reached(cx, from.towards(hit.at, radius), radius);
        others.retain(|&unit| unit != hit.target);
        for &unit in &others {
            cx.show(Slot::Special, unit);
            cx.damage(unit, damage * cx.get(SHARE));
        }
        if !others.is_empty() {
            cx.sound(hit.at);
        }
    }
}
