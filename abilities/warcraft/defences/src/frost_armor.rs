use ability_api::prelude::*;
use warcraft_common::{Frosted, frost};

use crate::is_melee_attack;

/// Gives a friend armour, and frosts for `Dur` whoever strikes it in melee. On autocast it picks a friend in range who is
/// being attacked and lacks it.
pub(crate) struct FrostArmor;

columns! {
    const ARMOR_TIME: Field<Millis> = Field::data('A');
    const ARMOR: Field<f32> = Field::data('B');
}

/// How far beyond the spell's range autocast looks for attackers: about as far as any stock weapon shoots.
const LONGEST_SHOT: f32 = 1200.0;

impl Ability for FrostArmor {
    const CODE: Rawcode = rawcode!("AUfu");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Armored>(), Export::status::<Frosted>()];
    const CLASS: SpellClass = SpellClass::Magic;
    const SWITCH: Switch = Switch::Autocast;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply_with(target, Armored, Terms::default().lasting(ARMOR_TIME));
        cx.sound(target);
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        let range = cx.get(Field::RANGE);
        let attackers = cx.units_in(cx.caster(), range + LONGEST_SHOT, Targets::ENEMY);
        let attacked = Vec::from_iter(attackers.filter_map(|unit| cx.attack_target(unit)));
        cx.targets_touching(cx.caster(), range).find(|&unit| {
            attacked.contains(&unit)
                && cx.is_friend(unit)
                && cx.can_affect(unit)
                && !cx.has::<Armored>(unit)
        })
    }
}

/// Frost Armor with no autocast, as Reign of Chaos has it.
pub(crate) struct ManualFrostArmor;

impl Ability for ManualFrostArmor {
    const CODE: Rawcode = rawcode!("AUfa");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = FrostArmor::USES;
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        FrostArmor::cast(cx, target);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Armored;

impl Status for Armored {
    const NAME: &str = "frost-armor";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::Armor, row.get(ARMOR));
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        if is_melee_attack(hit) && frost(cx, hit.source, Terms::default()) {
            cx.show(Slot::Special, hit.source);
        }
    }
}
