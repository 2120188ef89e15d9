use ability_api::prelude::*;

/// Adds to the armour of friends nearby.
///
/// The owner shows the ability's art, and each friend the buff's. So it is on Reign of Chaos's tables too:
/// they name no buff, but have the art of the usual one.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct DevotionAura;

columns! {
    const ARMOR: Field<f32> = Field::data('A');
    const IS_SHARE: Field<bool> = Field::data('B').optional();
}

impl Passive for DevotionAura {
    const CODE: Rawcode = rawcode!("AHad");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Devoted>()];
}

impl Status for DevotionAura {
    const NAME: &str = "devotion-aura";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.radiate::<Devoted>(row.get(ARMOR));
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Target, cx.holder());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Devoted;

impl Status for Devoted {
    const NAME: &str = "devoted";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let add = if row.get(IS_SHARE) { Modifiers::add_share } else { Modifiers::add };
        add(modifiers, Stat::Armor, row.get(ARMOR));
    }
}
