use ability_api::prelude::*;
use warcraft_common::{dispel, present};

/// Makes the caster larger and immune to magic, with more armour, life and damage, and rids it of harmful spells. The
/// extra life comes full, and when it goes the caster keeps the share that it has.
///
/// The row's `Area` is the share by which it grows. Its reduction serves for the spells that immunity does not stop.
pub(crate) struct Avatar;

columns! {
    const ARMOR: Field<f32> = Field::data('A');
    const LIFE: Field<f32> = Field::data('B');
    const DAMAGE: Field<f32> = Field::data('C');
    const SPELL_REDUCTION: Field<f32> = Field::data('D').optional();
}

impl Ability for Avatar {
    const CODE: Rawcode = rawcode!("AHav");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::status::<Towering>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let caster = cx.caster();
        dispel(cx, caster, |status| status.is_harmful);
        let wounds = |cx: &Context| Some(cx.stat(caster, Stat::MaxLife)? - cx.life(caster)?);
        let wounds_before = wounds(cx);
        cx.apply(caster, Towering);
        // A new maximum keeps the share of life, which would deepen the wounds.
        if let Some(((before, after), life)) = wounds_before.zip(wounds(cx)).zip(cx.life(caster))
            && after > before
        {
            cx.set_life(caster, life + (after - before));
        }
        present(cx, [caster]);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Towering;

impl Status for Towering {
    const NAME: &str = "avatar";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HELPFUL)
            .impose(Conditions::MAGIC_IMMUNE)
            .add(Stat::Armor, row.get(ARMOR))
            .add(Stat::MaxLife, row.get(LIFE))
            .add(Stat::AttackDamage, row.get(DAMAGE))
            .add_share(Stat::Scale, row.get(Field::AREA));
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.require_animation("alternate");
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        if hit.damage.attack_type == AttackType::Spells {
            hit.damage.amount *= 1.0 - cx.get(SPELL_REDUCTION);
        }
    }
}
