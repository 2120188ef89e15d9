use ability_api::prelude::*;

/// Shortens the stuns that foes put on its holder, whichever pack they come from.
#[derive(Default, Serialize, Deserialize)]
pub struct ThickSkull;

columns! {
    const REDUCTION: Field<f32> = Field::data('A');
}

impl Passive for ThickSkull {
    const CODE: Rawcode = rawcode!("Xasr");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for ThickSkull {
    const NAME: &str = "thick-skull";

    fn status_incoming(&mut self, cx: &mut Context, status: &mut events::StatusIncoming) {
        if status.is_harmful && status.conditions.contains(Conditions::STUNNED) {
            status.length = status.length * (1.0 - cx.get(REDUCTION));
        }
    }
}
