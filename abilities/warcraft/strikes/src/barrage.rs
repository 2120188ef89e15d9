use ability_api::prelude::*;
use warcraft_common::hostile_mask;

/// Sends each attack at the nearest other foes in an area round the attacker as well. Those attacks carry no orb effect,
/// critical strike or splash.
///
/// The limit counts the first target, and 0 is none. The weapon gives the damage, as in the game: the editor's two damage
/// columns are left over from Fan of Knives, and nothing reads them.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Barrage;

columns! {
    const MOST_TARGETS: Field<usize> = Field::data('C').optional();
}

impl Passive for Barrage {
    const CODE: Rawcode = rawcode!("Aroc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for Barrage {
    const NAME: &str = "barrage";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        let (attacker, mask) = (cx.holder(), hostile_mask(cx.row()));
        if !cx.matches(strike.target, mask) {
            return;
        }
        let mut left = cx.get(MOST_TARGETS).checked_sub(1).unwrap_or(usize::MAX);
        for unit in cx.units_touching(attacker, cx.get(Field::AREA), mask) {
            if left == 0 {
                break;
            }
            let is_open = cx.can_see(unit) && !cx.is_in(unit, Conditions::UNTARGETABLE);
            if unit != strike.target && is_open && cx.extra_attack(attacker, unit) {
                left -= 1;
            }
        }
    }
}
