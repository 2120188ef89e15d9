use ability_api::prelude::*;
use warcraft_common::reached;

use crate::pulse::{Decoy, portion, scatter, structure_factor};

/// Channels waves of flasks onto an area. Each wave heals all whom the mask accepts, which before Reforged includes foes.
/// If it would heal more than the cap in all, they share that equally.
pub(crate) struct HealingSpray;

columns! {
    const HEALING: Field<f32> = Field::data('A');
    const INTERVAL: Field<Millis> = Field::data('B');
    /// How many are drawn for each wave.
    const FLASKS: Field<u32> = Field::data('C');
    const HEALING_CAP: Field<f32> = Field::data('D');
    const SHARE_TO_STRUCTURES: Field<f32> = Field::data('E');
    const WAVES: Field<u32> = Field::data('F');
}

impl Ability for HealingSpray {
    const CODE: Rawcode = rawcode!("ANhs");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] =
        &[Export::task::<Spray>(), Export::missile::<Flask>(), Export::missile::<Decoy>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.channel(Millis::ZERO, Spray { at, waves: 0 }, Millis::FOREVER);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Spray {
    at: Point,
    waves: u32,
}

impl Task for Spray {
    const NAME: &str = "healing-spray";

    fn run(&mut self, cx: &mut Context) -> Next {
        if self.waves < cx.get(WAVES) {
            cx.launch(self.at, Flask);
            for spot in scatter(cx, self.at, cx.get(FLASKS).saturating_sub(1), self.waves) {
                cx.launch(spot, Decoy);
            }
            self.waves += 1;
        }
        if self.waves < cx.get(WAVES) { Next::after(INTERVAL) } else { Next::Stop }
    }
}

/// The one flask of a wave that flies to the centre, and heals.
#[derive(Default, Serialize, Deserialize)]
struct Flask;

impl Missile for Flask {
    const NAME: &str = "healing-flask";

    fn land(&mut self, cx: &mut Context, at: Place) {
        let patients = reached(cx, at, cx.get(Field::AREA));
        let healing = portion(cx, &patients, HEALING, HEALING_CAP);
        for unit in patients {
            cx.heal(unit, healing * structure_factor(cx, unit, SHARE_TO_STRUCTURES));
            cx.show(Slot::Special, unit);
        }
        cx.show(Slot::Effect, at);
        cx.sound(at);
    }
}
