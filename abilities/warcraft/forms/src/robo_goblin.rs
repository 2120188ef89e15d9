use ability_api::prelude::*;

use crate::form::{self, Entry, Form, form, keep_while_changed};

/// Turns a hero into a machine with more strength and armour, and back.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct RoboGoblin;

columns! {
    ..form::COLUMNS;
    const STRENGTH: Field<f32> = Field::data('E');
    const ARMOR: Field<f32> = Field::data('F');
}

impl Form for RoboGoblin {
    const CODE: Rawcode = rawcode!("ANrg");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const STATUS: Option<Export> = Some(Export::status::<Robotic>());

    fn take(cx: &mut Context, _: Entry) {
        keep_while_changed(cx, Robotic);
    }
}

form!(RoboGoblin, "robo-goblin");

#[derive(Default, Serialize, Deserialize)]
struct Robotic;

impl Status for Robotic {
    const NAME: &str = "robotic";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::Strength, row.get(STRENGTH)).add(Stat::Armor, row.get(ARMOR));
    }
}
