use ability_api::prelude::*;

aura! {
    /// Restores the mana of friends nearby: points each second, or a share of what they regain by themselves.
    BrillianceAura, "AHab", "brilliance-aura", Inspired, |row| row.get(REGENERATION)
}

columns! {
    const REGENERATION: Field<f32> = Field::data('A');
    const IS_SHARE: Field<bool> = Field::data('B').optional();
}

#[derive(Default, Serialize, Deserialize)]
struct Inspired;

impl Status for Inspired {
    const NAME: &str = "inspired";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let add = if row.get(IS_SHARE) { Modifiers::add_share } else { Modifiers::add };
        add(modifiers, Stat::ManaRegen, row.get(REGENERATION));
    }
}
