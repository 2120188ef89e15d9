use ability_api::prelude::*;

use crate::{blast, place_of_death};

/// Explodes `Dur` after its unit dies, for full damage close by and less further out. Armour reduces that.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct DeathBlast;

impl Passive for DeathBlast {
    const CODE: Rawcode = rawcode!("Adda");
    const COLUMNS: &[NamedColumn] = blast::BLAST;
    const USES: &[Export] = &[Export::task::<Fuse>()];
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for DeathBlast {
    const NAME: &str = "death-blast";

    fn end(&mut self, cx: &mut Context, why: End) {
        if let Some(at) = place_of_death(cx, why) {
            cx.after(Field::DURATION, Fuse { at });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Fuse {
    at: Point,
}

impl Task for Fuse {
    const NAME: &str = "death-blast-fuse";

    fn run(&mut self, cx: &mut Context) -> Next {
        for (unit, amount) in blast::victims(cx, self.at) {
            blast::hurt(cx, unit, amount);
        }
        blast::present(cx, self.at);
        Next::Stop
    }
}
