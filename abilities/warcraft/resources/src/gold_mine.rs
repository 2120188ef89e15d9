use ability_api::prelude::*;

/// Holds gold, for a haunted or entangled mine on top of it to draw on.
///
/// `DataB` and `DataC` are for workers who carry gold to a hall, which none does here.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct GoldMine;

columns! {
    const GOLD: Field<u32> = Field::data('A');
}

impl Passive for GoldMine {
    const CODE: Rawcode = rawcode!("Agld");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for GoldMine {
    const NAME: &str = "gold-mine";

    fn apply(&mut self, cx: &mut Context) {
        if cx.stock(cx.holder()).is_none() {
            cx.set_stock(cx.holder(), cx.get(GOLD));
        }
    }
}
