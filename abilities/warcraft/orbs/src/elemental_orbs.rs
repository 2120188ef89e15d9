use ability_api::prelude::*;
use warcraft_common::{Frosted, Stunned, foes_reached, frost, stun};

use crate::orb::{BONUS, COLUMNS, orb};

/// An orb whose effect deals its bonus as spell damage to the other foes in an area round the target.
///
/// Like every orb, it adds its bonus to all attacks and can switch on the bearer's second weapon.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OrbOfFire;

orb! {
    OrbOfFire: "AIfb", "orb-of-fire", Physical, COLUMNS, &[], splash
}

fn splash(cx: &mut Context, target: Unit) {
    let radius = cx.get(Field::AREA);
    for unit in foes_reached(cx, target, radius) {
        if unit != target && radius > 0.0 {
            cx.damage(unit, Damage::spell(cx.get(BONUS)));
        }
    }
}

/// An orb whose effect frosts its target.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OrbOfFrost;

orb! {
    OrbOfFrost: "AIob", "orb-of-frost", Magic, COLUMNS, &[Export::status::<Frosted>()], chill
}

fn chill(cx: &mut Context, target: Unit) {
    frost(cx, target, Terms::default());
}

/// An orb whose effect freezes its target solid for the row's duration. The stock row has none, and gives only the bonus.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OrbOfFreezing;

orb! {
    OrbOfFreezing: "AIzb", "orb-of-freezing", Magic, COLUMNS, &[Export::status::<Stunned>()], stun
}

/// An orb with only a bonus and a second weapon. Its item's purge is another ability, `AIlp`.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OrbOfLightning;

orb! {
    OrbOfLightning: "AIlb", "orb-of-lightning"
}

/// An orb with only a bonus and a second weapon. Its item's poison is another ability, `Apo2`.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OrbOfVenom;

orb! {
    OrbOfVenom: "AIpb", "orb-of-venom"
}
