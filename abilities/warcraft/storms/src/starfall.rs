use ability_api::prelude::*;

use crate::monsoon::{COLUMNS, INTERVAL, strike};

/// For as long as it is channelled, stars fall on every foe round the caster. Immunity does not stop them.
pub(crate) struct Starfall;

impl Ability for Starfall {
    const CODE: Rawcode = rawcode!("AEsf");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::task::<Stars>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.channel(INTERVAL, Stars, Field::DURATION);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Stars;

impl Task for Stars {
    const NAME: &str = "starfall";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Effect, cx.caster());
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        cx.sound(cx.caster());
        strike(cx, cx.caster().into(), Damage::universal)
    }
}
