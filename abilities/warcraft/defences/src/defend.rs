use ability_api::prelude::*;

/// Raises a shield that slows its bearer, blunts piercing attacks and may send missiles back.
pub(crate) struct Defend;

columns! {
    const PIERCING_TAKEN: Field<f32> = Field::data('A');
    const DAMAGE_DEALT: Field<f32> = Field::data('B');
    const MOVE_SLOWED: Field<f32> = Field::data('C');
    const ATTACK_SLOWED: Field<f32> = Field::data('D').optional();
    const MAGIC_TAKEN: Field<f32> = Field::data('E');
    const DEFLECT_CHANCE: Field<f32> = Field::data('F').optional();
    const DEFLECTED_PIERCING_TAKEN: Field<f32> = Field::data('G').optional();
    const DEFLECTED_MAGIC_TAKEN: Field<f32> = Field::data('H');
}

impl Ability for Defend {
    const CODE: Rawcode = rawcode!("Adef");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Defending>()];
    const SWITCH: Switch = Switch::Toggle;
    const TIMING: Timing = Timing::InStride;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.apply_with(cx.caster(), Defending, Terms::default().while_on());
        cx.show(Slot::Caster, cx.caster());
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Defending;

impl Status for Defending {
    const NAME: &str = "defend";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .add_share(Stat::MoveSpeed, -row.get(MOVE_SLOWED))
            .add_share(Stat::AttackSpeed, -row.get(ATTACK_SLOWED));
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.require_animation("defend");
    }

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount *= cx.get(DAMAGE_DEALT);
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        let (taken, if_deflected) = match hit.damage.attack_type {
            AttackType::Pierce => (cx.get(PIERCING_TAKEN), cx.get(DEFLECTED_PIERCING_TAKEN)),
            AttackType::Magic | AttackType::Spells => {
                (cx.get(MAGIC_TAKEN), cx.get(DEFLECTED_MAGIC_TAKEN))
            }
            _ => return,
        };
        // What would do as much harm deflected is not deflected.
        let may_deflect = hit.is_weapon_missile
            && if_deflected < 1.0
            && cx.setting("DefendDeflection") != Some(0.0);
        hit.deflect = may_deflect && cx.percent_chance(cx.get(DEFLECT_CHANCE));
        hit.damage.amount *= if hit.deflect { if_deflected } else { taken };
    }
}
