use ability_api::prelude::*;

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
    const USES: &[Export] = &[Export::status::<Frenzied>()];
    const SWITCH: Switch = Switch::Autocast;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply(target, Frenzied);
        cx.sound(target);
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        cx.targets_in(cx.position(cx.caster())?, cx.get(Field::RANGE)).find(|&unit| {
            cx.is_friend(unit)
                && cx.activity(unit) == Some(Activity::Fighting)
                && !cx.has::<Frenzied>(unit)
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Frenzied;

impl Status for Frenzied {
    const NAME: &str = "bloodlust";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .add_share(Stat::AttackSpeed, row.get(ATTACK_SPEED))
            .add_share(Stat::MoveSpeed, row.get(MOVE_SPEED))
            .add_share(Stat::Scale, row.get(GROWTH));
    }
}
