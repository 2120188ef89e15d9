use ability_api::prelude::*;
use warcraft_common::{fell_trees, reached};

use crate::pulse::{InStorm, mark, structure_factor};

/// For as long as it is channelled, everything in an area loses a share of its most life each second, friend or foe.
/// Immunity does not stop that, and trees fall at once.
pub(crate) struct DeathAndDecay;

columns! {
    const SHARE_PER_SECOND: Field<f32> = Field::data('A');
    const SHARE_TO_STRUCTURES: Field<f32> = Field::data('B');
}

impl Ability for DeathAndDecay {
    const CODE: Rawcode = rawcode!("AUdd");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Decay>(), Export::status::<InStorm>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.channel(Millis::SECOND, Decay { at }, Field::DURATION);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Decay {
    at: Point,
}

impl Task for Decay {
    const NAME: &str = "death-and-decay";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, self.at);
        cx.sound(self.at);
        fell_trees(cx, self.at, cx.get(Field::AREA));
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        for unit in reached(cx, self.at, cx.get(Field::AREA)) {
            let share = cx.get(SHARE_PER_SECOND) * structure_factor(cx, unit, SHARE_TO_STRUCTURES);
            let most_life = cx.stat(unit, Stat::MaxLife).unwrap_or(0.0);
            cx.damage(unit, Damage::universal(most_life * share));
            mark(cx, unit, Millis::SECOND);
        }
        Next::After(Millis::SECOND)
    }
}
