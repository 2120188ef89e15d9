use ability_api::prelude::*;

aura! {
    /// Makes friends nearby move and heal faster.
    UnholyAura, "AUau", "unholy-aura", Driven, |row| row.get(MOVE_SPEED)
}

columns! {
    const MOVE_SPEED: Field<f32> = Field::data('A');
    const REGENERATION: Field<f32> = Field::data('B');
    const IS_SHARE: Field<bool> = Field::data('C').optional();
}

#[derive(Default, Serialize, Deserialize)]
struct Driven;

impl Status for Driven {
    const NAME: &str = "driven";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let regeneration = if row.get(IS_SHARE) { Stat::LifeRegenShare } else { Stat::LifeRegen };
        modifiers
            .add_share(Stat::MoveSpeed, row.get(MOVE_SPEED))
            .add(regeneration, row.get(REGENERATION));
    }
}
