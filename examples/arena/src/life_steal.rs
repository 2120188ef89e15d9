use ability_api::prelude::*;

/// Heals its holder by a share of the life that its attacks really take: after armour and shields, and no more
/// than the victim had.
#[derive(Default, Serialize, Deserialize)]
pub struct RedEdge;

columns! {
    const SHARE: Field<f32> = Field::data('A');
}

impl Passive for RedEdge {
    const CODE: Rawcode = rawcode!("Xals");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for RedEdge {
    const NAME: &str = "red-edge";

    fn dealt(&mut self, cx: &mut Context, hit: Hit) {
        let bloodless = Traits::STRUCTURE | Traits::MECHANICAL | Traits::DESTRUCTABLE;
        if hit.is_attack && !cx.is(hit.target, bloodless) {
            cx.heal(cx.holder(), hit.damage.amount * cx.get(SHARE));
            cx.show(Slot::Caster, cx.holder());
        }
    }
}
