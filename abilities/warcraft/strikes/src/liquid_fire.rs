use ability_api::prelude::*;
use warcraft_common::may_leave_buff;

/// Attacks set a structure on fire. It burns each second, is slowed, and unless the row allows it cannot be repaired.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LiquidFire;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
    const SPEED_LOST: Field<f32> = Field::data('B').optional();
    const ATTACK_RATE_LOST: Field<f32> = Field::data('C').optional();
    const ALLOWS_REPAIRS: Field<bool> = Field::data('D').optional();
}

impl Passive for LiquidFire {
    const CODE: Rawcode = rawcode!("Aliq");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Ablaze>()];
    const CLASS: SpellClass = SpellClass::Physical;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for LiquidFire {
    const NAME: &str = "liquid-fire";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        if may_leave_buff(cx, *hit) {
            cx.apply(hit.target, Ablaze);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Ablaze;

impl Status for Ablaze {
    const NAME: &str = "ablaze";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add_share(Stat::MoveSpeed, -row.get(SPEED_LOST));
        modifiers.add_share(Stat::AttackSpeed, -row.get(ATTACK_RATE_LOST));
        modifiers.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.damage(cx.holder(), Damage::spell(cx.get(DAMAGE_PER_SECOND)));
    }

    /// Whatever heals a structure or a machine is a repair.
    fn healing(&mut self, cx: &mut Context, healing: &mut events::Healing) {
        if !cx.get(ALLOWS_REPAIRS) && cx.is(cx.holder(), Traits::STRUCTURE | Traits::MECHANICAL) {
            healing.amount = 0.0;
        }
    }
}
