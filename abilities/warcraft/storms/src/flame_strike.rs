use ability_api::prelude::*;
use warcraft_common::{fell_trees, reached};

use crate::pulse::{InStorm, mark, portion, structure_factor};

/// Marks an area for `Cast` seconds, and then sets it alight. The fire burns friend and foe without its caster:
/// fiercely for `HeroDur`, and then low until `Dur` has passed. It fells trees if the mask has them.
///
/// It is paid for as the mark appears, and breaking off before the fire is lit wastes it.
pub(crate) struct FlameStrike;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const INTERVAL: Field<Millis> = Field::data('B');
    const EMBER_DAMAGE: Field<f32> = Field::data('C');
    const EMBER_INTERVAL: Field<Millis> = Field::data('D');
    const SHARE_TO_STRUCTURES: Field<f32> = Field::data('E');
    const DAMAGE_CAP: Field<f32> = Field::data('F').optional();
}

impl Ability for FlameStrike {
    const CODE: Rawcode = rawcode!("AHfs");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const TIMING: Timing = Timing::CastPointOnly;
    const USES: &[Export] =
        &[Export::task::<Warning>(), Export::task::<Fire>(), Export::status::<InStorm>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.channel(Field::CAST, Warning { at }, Millis::FOREVER);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Warning {
    at: Point,
}

impl Task for Warning {
    const NAME: &str = "flame-strike-warning";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Effect, self.at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        cx.after(Millis::ZERO, Fire { at: self.at, ..Fire::default() });
        Next::Stop
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Fire {
    at: Point,
    /// When this pulse is due, since the fire was lit. It is summed here so that the length of a tick makes no difference.
    age: Millis,
    pillar: Effect,
}

impl Task for Fire {
    const NAME: &str = "flame-strike";

    fn start(&mut self, cx: &mut Context) {
        self.pillar = cx.show_lasting(Slot::Special, self.at);
        cx.show_lasting(Slot::Area, self.at);
        cx.sound(self.at);
        if cx.row().targets().contains(Targets::TREE) {
            fell_trees(cx, self.at, cx.get(Field::AREA));
        }
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let (amount, interval) = if self.age < cx.get(Field::HERO_DURATION) {
            (DAMAGE, INTERVAL)
        } else {
            cx.end_effect(std::mem::take(&mut self.pillar));
            (EMBER_DAMAGE, EMBER_INTERVAL)
        };
        let victims = reached(cx, self.at, cx.get(Field::AREA));
        let damage = Damage::spell(portion(cx, &victims, amount, DAMAGE_CAP));
        for unit in victims {
            cx.damage(unit, damage * structure_factor(cx, unit, SHARE_TO_STRUCTURES));
            mark(cx, unit, interval);
        }
        self.age += match cx.get(interval) {
            Millis::ZERO => cx.step(),
            time => time,
        };
        if self.age < cx.get(Field::DURATION) { Next::after(interval) } else { Next::Stop }
    }
}
