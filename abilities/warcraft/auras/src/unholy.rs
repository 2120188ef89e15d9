use ability_api::prelude::*;

/// Makes friends nearby move and heal faster. It is shown as Devotion Aura is.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct UnholyAura;

columns! {
    const MOVE_SPEED: Field<f32> = Field::data('A');
    const REGENERATION: Field<f32> = Field::data('B');
    const IS_SHARE: Field<bool> = Field::data('C').optional();
}

impl Passive for UnholyAura {
    const CODE: Rawcode = rawcode!("AUau");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Driven>()];
}

impl Status for UnholyAura {
    const NAME: &str = "unholy-aura";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.radiate::<Driven>(row.get(MOVE_SPEED));
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Target, cx.holder());
    }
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
