use ability_api::prelude::*;
use warcraft_common::takes_effect;

/// Attacks leave acid on a structure, which eats at it each second whatever its armour. Each hit renews it.
///
/// Differences: the chimaera's siege weapon is switched on by research, which Hotcast lacks.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CorrosiveBreath;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
}

impl Passive for CorrosiveBreath {
    const CODE: Rawcode = rawcode!("Acor");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Corroding>()];
    const CLASS: SpellClass = SpellClass::Physical;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for CorrosiveBreath {
    const NAME: &str = "corrosive-breath";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        if takes_effect(cx, hit.target) {
            cx.apply(hit.target, Corroding);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Corroding;

impl Status for Corroding {
    const NAME: &str = "corroding";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
    }

    fn apply(&mut self, cx: &mut Context) {
        // The stock row has no buff to show the art.
        cx.show_lasting(Slot::Target, cx.holder());
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.damage(cx.holder(), Damage::enhanced(cx.get(DAMAGE_PER_SECOND)));
    }
}
