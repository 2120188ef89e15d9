//! How units and destructables look, and what they play.

use hotcast_frame::is_family;
use hotcast_sim::script::Animate;

use crate::machine::Machine;
use crate::value::{Handle, Text};

natives! { cx;
    SetUnitAnimation(unit: unit, names: string) = cx.animate(unit, Animate::Play(&family_first(&names)));
    SetUnitAnimationWithRarity(unit: unit, names: string, _rarity: raritycontrol) =
        cx.animate(unit, Animate::Play(&family_first(&names)));
    SetUnitAnimationByIndex(unit: unit, index: integer) = cx.animate(unit, Animate::Index(index.try_into().ok()?));
    QueueUnitAnimation(unit: unit, names: string) = cx.animate(unit, Animate::Queue(&family_first(&names)));
    AddUnitAnimationProperties(unit: unit, names: string, add: boolean) =
        cx.world.require_animation(cx.unit(unit)?, &names.shown(), add);
    SetUnitTimeScale(unit: unit, pace: real) = cx.world.set_animation_pace(cx.unit(unit)?, pace);
    SetUnitScale(unit: unit, scale: real, _y: real, _z: real) = cx.world.set_scale(cx.unit(unit)?, scale);
    SetUnitVertexColor(unit: unit, red: integer, green: integer, blue: integer, alpha: integer) =
        cx.world.set_tint(cx.unit(unit)?, [red, green, blue, alpha].map(|part| part.clamp(0, 255) as u8));
    SetUnitColor(unit: unit, colour: playercolor) = {
        let Handle(number) = colour;
        cx.world.set_color(cx.unit(unit)?, number.try_into().ok()?)
    };
    SetDestructableAnimation(it: destructable, names: string) = cx.animate(it, Animate::Play(&family_first(&names)));
    QueueDestructableAnimation(it: destructable, names: string) = cx.animate(it, Animate::Queue(&family_first(&names)));
    SetDestructableAnimationSpeed(it: destructable, pace: real) = cx.world.set_animation_pace(cx.unit(it)?, pace);
}

/// The game takes an animation's names in any order, and Hotcast's begin with the family.
fn family_first(names: &Text) -> String {
    let names = names.shown().to_lowercase();
    let mut words = Vec::from_iter(names.split([' ', ',']).filter(|word| !word.is_empty()));
    words.sort_by_key(|word| !is_family(word));
    words.join(" ")
}

impl Machine<'_, '_> {
    fn animate(&mut self, widget: Handle, animate: Animate<'_>) -> Option<()> {
        self.unit(widget).map(|unit| self.world.animate(unit, animate))
    }
}
