use ability_api::prelude::*;
use warcraft_common::is_enabled;

/// Raises a shield that slows its bearer, blunts piercing attacks and may send missiles back.
pub(crate) struct Defend;

columns! {
    const PIERCING_TAKEN: Field<f32> = Field::data('A');
    const DAMAGE_DEALT: Field<f32> = Field::data('B');
    const MOVE_SLOWED: Field<f32> = Field::data('C').optional();
    const ATTACK_SLOWED: Field<f32> = Field::data('D').optional();
    const MAGIC_TAKEN: Field<f32> = Field::data('E');
    const DEFLECT_CHANCE: Field<f32> = Field::data('F').optional();
    const DEFLECTED_PIERCING_TAKEN: Field<f32> = Field::data('G').optional();
    const DEFLECTED_MAGIC_TAKEN: Field<f32> = Field::data('H').optional();
}

impl Ability for Defend {
    const CODE: Rawcode = rawcode!("Adef");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Defending>()];
    const CLASS: SpellClass = SpellClass::Physical;
    const SWITCH: Switch = Switch::Toggle;
    const TIMING: Timing = Timing::InStride;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        raise(cx);
    }

    fn turn_off(cx: &mut Context) {
        if !is_enabled(cx, "CanDeactivateDefend") {
            cx.switch(true);
            raise(cx);
        }
    }
}

/// Defend that also makes its bearer immune to magic. Its share of magic damage is that of the spells which get through.
pub(crate) struct MagicDefense;

impl Ability for MagicDefense {
    const CODE: Rawcode = rawcode!("Amdf");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Defending>(), Export::status::<Warded>()];
    const CLASS: SpellClass = SpellClass::Physical;
    const SWITCH: Switch = Switch::Toggle;
    const TIMING: Timing = Timing::InStride;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        raise(cx);
        cx.apply_with(cx.caster(), Warded, Terms::default().hidden().while_on());
    }
}

fn raise(cx: &mut Context) {
    cx.apply_with(cx.caster(), Defending, Terms::default().while_on());
    cx.show(Slot::Caster, cx.caster());
    cx.sound(cx.caster());
}

#[derive(Default, Serialize, Deserialize)]
struct Defending;

impl Status for Defending {
    const NAME: &str = "defend";
    // Each alias that is on has its own.
    const STACKING: Stacking = Stacking::Separate;

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        slow(row, modifiers);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.require_animation("defend");
    }

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount *= cx.get(DAMAGE_DEALT);
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        blunt(cx, hit);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Warded;

impl Status for Warded {
    const NAME: &str = "magic-defense";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::MAGIC_IMMUNE);
    }
}

/// Defend that is always up, as Elune's Grace and the Arcanite Shield are.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PassiveDefense;

impl Passive for PassiveDefense {
    const CODE: Rawcode = rawcode!("AIdd");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for PassiveDefense {
    const NAME: &str = "passive-defense";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        slow(row, modifiers);
    }

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount *= cx.get(DAMAGE_DEALT);
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        blunt(cx, hit);
        if hit.deflect {
            cx.show(Slot::Caster, cx.holder());
        }
    }
}

fn slow(row: Row<'_>, modifiers: &mut Modifiers) {
    for (stat, field) in [(Stat::MoveSpeed, MOVE_SLOWED), (Stat::AttackSpeed, ATTACK_SLOWED)] {
        let share = row.get(field);
        if share != 0.0 {
            modifiers.add_share(stat, -share);
        }
    }
}

fn blunt(cx: &mut Context, hit: &mut Hit) {
    let (taken, if_deflected) = match hit.damage.attack_type {
        AttackType::Pierce => (cx.get(PIERCING_TAKEN), cx.get(DEFLECTED_PIERCING_TAKEN)),
        AttackType::Magic | AttackType::Spells => {
            (cx.get(MAGIC_TAKEN), cx.get(DEFLECTED_MAGIC_TAKEN))
        }
        _ => return,
    };
    // What would do as much harm deflected is not deflected.
    let may_deflect =
        hit.is_weapon_missile && if_deflected < 1.0 && cx.setting("DefendDeflection") != Some(0.0);
    let deflects = may_deflect && cx.percent_chance(cx.get(DEFLECT_CHANCE));
    hit.deflect |= deflects;
    hit.damage.amount *= if deflects { if_deflected } else { taken };
}
