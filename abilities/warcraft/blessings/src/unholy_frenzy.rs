use ability_api::prelude::*;

use crate::blessing::bless;

/// Makes a friend or a foe attack faster, and hurts it each second. That can kill.
pub(crate) struct UnholyFrenzy;

columns! {
    const ATTACK_SPEED: Field<f32> = Field::data('A');
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('B');
}

impl Ability for UnholyFrenzy {
    const CODE: Rawcode = rawcode!("Auhf");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Unhinged>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        bless(cx, target, Unhinged);
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Unhinged;

impl Status for Unhinged {
    const NAME: &str = "unholy-frenzy";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HELPFUL)
            .add_share(Stat::AttackSpeed, row.get(ATTACK_SPEED))
            .tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.damage(cx.holder(), Damage::spell(cx.get(DAMAGE_PER_SECOND)));
    }
}
