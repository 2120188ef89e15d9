use ability_api::prelude::*;

use crate::blessing::bless;

/// Makes the caster move and attack faster, and take more damage. It goes on with its order, and nothing dispels this.
pub(crate) struct Berserk;

columns! {
    const MOVE_SPEED: Field<f32> = Field::data('A');
    const ATTACK_SPEED: Field<f32> = Field::data('B');
    const EXTRA_DAMAGE_TAKEN: Field<f32> = Field::data('C');
}

impl Ability for Berserk {
    const CODE: Rawcode = rawcode!("Absk");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const TIMING: Timing = Timing::InStride;
    const USES: &[Export] = &[Export::status::<Berserking>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        bless(cx, cx.caster(), Berserking);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Berserking;

impl Status for Berserking {
    const NAME: &str = "berserk";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HELPFUL)
            .add_share(Stat::MoveSpeed, row.get(MOVE_SPEED))
            .add_share(Stat::AttackSpeed, row.get(ATTACK_SPEED));
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount *= 1.0 + cx.get(EXTRA_DAMAGE_TAKEN);
    }
}
