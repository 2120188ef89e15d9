use ability_api::prelude::*;
use warcraft_common::is_enabled;

use crate::blessing::bless;

/// For a while its user's attacks deal more, and heal it by a share of the life that they take, or by a fixed amount.
///
/// The row's mask says whose life can be stolen. An illusion's never can.
pub(crate) struct VampiricPotion;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const LIFE_STEAL: Field<f32> = Field::data('B');
    const STEALS_FIXED_AMOUNT: Field<bool> = Field::data('C').optional();
}

impl Ability for VampiricPotion {
    const CODE: Rawcode = rawcode!("AIpv");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Thirsting>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        bless(cx, cx.caster(), Thirsting);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Thirsting;

impl Status for Thirsting {
    const NAME: &str = "vampiric-potion";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HELPFUL).add(Stat::AttackDamage, row.get(DAMAGE));
    }

    fn dealt(&mut self, cx: &mut Context, hit: Hit) {
        if hit.is_attack && has_life_to_steal(cx, hit.target) {
            let factor = if cx.get(STEALS_FIXED_AMOUNT) { 1.0 } else { hit.damage.amount };
            cx.heal(cx.holder(), cx.get(LIFE_STEAL) * factor);
            cx.show(Slot::Special, cx.holder());
        }
    }
}

fn has_life_to_steal(cx: &Context, victim: Unit) -> bool {
    let resists =
        cx.is_in(victim, Conditions::MAGIC_IMMUNE) && is_enabled(cx, "MagicImmunesResistLeech");
    // The attack may have killed it.
    cx.matches(victim, cx.row().targets() | Targets::ALIVE | Targets::DEAD)
        && !cx.is(victim, Traits::ILLUSION)
        && !resists
}
