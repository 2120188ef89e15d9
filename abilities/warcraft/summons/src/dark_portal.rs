use ability_api::prelude::*;
use warcraft_common::{MOST_SUMMONED, listed_types};

use crate::random::pick;

/// Opens a portal at a point. A random number of demons step out, one each `Dur` seconds and each of any of the row's
/// types. They stay for good, and come whatever becomes of the caster.
pub(crate) struct DarkPortal;

columns! {
    const TYPES: Field<Option<Rawcode>> = Field::data('A');
    const FEWEST: Field<u32> = Field::data('B');
    const MOST: Field<u32> = Field::data('C');
}

impl Ability for DarkPortal {
    const CODE: Rawcode = rawcode!("ANdp");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Portal>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        let [fewest, most] = [FEWEST, MOST].map(|count| cx.get(count).min(MOST_SUMMONED));
        if let Some(waiting) = pick(cx, fewest..=most.max(fewest)).filter(|&count| count > 0) {
            cx.show(Slot::Effect, at);
            cx.sound(at);
            cx.after(Field::DURATION, Portal { at, waiting });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Portal {
    at: Point,
    waiting: u32,
}

impl Task for Portal {
    const NAME: &str = "dark-portal";

    fn run(&mut self, cx: &mut Context) -> Next {
        if let Some(demon) = pick(cx, listed_types(cx, TYPES)) {
            cx.summon(demon, self.at);
        }
        self.waiting = self.waiting.saturating_sub(1);
        if self.waiting == 0 {
            return Next::Stop;
        }
        cx.show(Slot::Effect, self.at);
        Next::after(Field::DURATION)
    }
}
