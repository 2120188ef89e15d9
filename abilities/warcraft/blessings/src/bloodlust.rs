use ability_api::prelude::*;

use crate::blessing::{bless, choose_friend, fights_without};

/// Makes a friend attack and move faster. On autocast it picks the nearest one that is fighting.
pub(crate) struct Bloodlust;

columns! {
    const ATTACK_SPEED: Field<f32> = Field::data('A');
    const MOVE_SPEED: Field<f32> = Field::data('B');
    const GROWTH: Field<f32> = Field::data('C').optional();
}

impl Ability for Bloodlust {
    const CODE: Rawcode = rawcode!("Ablo");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Frenzied>()];
    const SWITCH: Switch = Switch::Autocast;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        bless(cx, target, Frenzied);
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        choose_friend::<Frenzied>(cx, cx.get(Field::RANGE))
    }
}

/// Bloodlust for the caster alone. On autocast it waits for a fight.
pub(crate) struct Frenzy;

impl Ability for Frenzy {
    const CODE: Rawcode = rawcode!("Afzy");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = Bloodlust::USES;
    const SWITCH: Switch = Switch::Autocast;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        bless(cx, cx.caster(), Frenzied);
    }

    fn autocast(cx: &Context) -> Option<()> {
        fights_without::<Frenzied>(cx, cx.caster()).then_some(())
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Frenzied;

impl Status for Frenzied {
    const NAME: &str = "bloodlust";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HELPFUL)
            .add_share(Stat::AttackSpeed, row.get(ATTACK_SPEED))
            .add_share(Stat::MoveSpeed, row.get(MOVE_SPEED))
            .add_share(Stat::Scale, row.get(GROWTH));
    }
}
