use ability_api::prelude::*;

aura! {
    /// Adds to the armour of friends nearby: points, or a share of their own.
    DevotionAura, "AHad", "devotion-aura", Devoted, |row| row.get(ARMOR)
}

columns! {
    const ARMOR: Field<f32> = Field::data('A');
    const IS_SHARE: Field<bool> = Field::data('B').optional();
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
