use ability_api::prelude::*;

/// Each foe that its holder kills adds to its attack. A passive starts afresh when its holder is revived, so death
/// loses them all.
#[derive(Default, Serialize, Deserialize)]
pub struct Notches {
    kills: u32,
}

columns! {
    const DAMAGE_PER_KILL: Field<f32> = Field::data('A');
    const MOST_KILLS: Field<u32> = Field::data('B');
}

impl Passive for Notches {
    const CODE: Rawcode = rawcode!("Xaks");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for Notches {
    const NAME: &str = "notches";

    /// It runs again whenever `kills` changes.
    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let counted = self.kills.min(row.get(MOST_KILLS));
        modifiers.add(Stat::AttackDamage, counted as f32 * row.get(DAMAGE_PER_KILL));
    }

    fn killed(&mut self, cx: &mut Context, death: &events::Died) {
        if cx.is_enemy(death.unit) && !cx.is(death.unit, Traits::ILLUSION) {
            self.kills += 1;
            cx.show(Slot::Caster, cx.holder());
        }
    }
}
