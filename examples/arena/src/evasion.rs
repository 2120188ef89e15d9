use ability_api::prelude::*;

/// Gives a chance to evade attacks. One that is evaded has none of its effects.
#[derive(Default, Serialize, Deserialize)]
pub struct Footwork;

columns! {
    const CHANCE: Field<f32> = Field::data('A');
}

impl Passive for Footwork {
    const CODE: Rawcode = rawcode!("Xaev");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for Footwork {
    const NAME: &str = "footwork";

    fn evade(&mut self, cx: &mut Context, hit: Hit) -> bool {
        hit.is_attack && cx.random() < cx.get(CHANCE)
    }
}
