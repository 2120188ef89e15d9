use ability_api::prelude::*;

use crate::form::{self, Entry, Form, form, keep_while_changed};

/// Turns a hero into a demon with more life, until `HeroDur` has passed or it dies. The demon's attack is its type's.
///
/// As with every form, the type changes with the order, and the morph then lasts the longer of `Cast` and `Dur`. Level,
/// attributes, skills, items, buffs and the shares of life and mana are kept. The `flags` add up: 1, orders wait for the
/// morph; 2, a flyer lands during it, in `landing_time`; 4, a flyer rises during it, in `ascent_time`; 8, there is no way
/// back, and no bonus; 16, the owner pays the difference in price.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Metamorphosis;

columns! {
    ..form::COLUMNS;
    const LIFE_BONUS: Field<f32> = Field::data('E');
}

impl Form for Metamorphosis {
    const CODE: Rawcode = rawcode!("AEme");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const STATUS: Option<Export> = Some(Export::status::<Demonic>());
    const IS_REVERSIBLE: bool = false;

    fn take(cx: &mut Context, entry: Entry) {
        let life = cx.life(cx.caster());
        keep_while_changed(cx, Demonic);
        if let Some(life) = life.filter(|_| entry == Entry::Cast) {
            cx.set_life(cx.caster(), (life + cx.get(LIFE_BONUS)).max(1.0));
        }
    }
}

form!(Metamorphosis, "metamorphosis");

#[derive(Default, Serialize, Deserialize)]
struct Demonic;

impl Status for Demonic {
    const NAME: &str = "demonic";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::MaxLife, row.get(LIFE_BONUS));
    }
}
