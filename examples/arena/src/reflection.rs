use ability_api::prelude::*;

/// Whoever hurts its holder takes a share of that damage too.
#[derive(Default, Serialize, Deserialize)]
pub struct Glare;

columns! {
    const SHARE: Field<f32> = Field::data('A');
}

impl Passive for Glare {
    const CODE: Rawcode = rawcode!("Xare");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for Glare {
    const NAME: &str = "glare";

    fn damaged(&mut self, cx: &mut Context, hit: Hit) {
        // Unlike `damage`, `reflect` does not answer an answer, so two holders cannot feed each other.
        let returned = Damage::spell(hit.damage.amount * cx.get(SHARE));
        if cx.is_enemy(hit.source) && cx.reflect(hit, returned) > 0.0 {
            cx.show(Slot::Target, hit.source);
        }
    }
}
