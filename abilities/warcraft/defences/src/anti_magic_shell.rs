use ability_api::prelude::*;
use warcraft_common::hurt_summon;

/// Makes a unit immune to magic. A row with a shield's life instead soaks up that much of spells' magic damage, lets the
/// excess through and breaks; such a unit can still be aimed at.
///
/// A row can also hurt a foe's summon, take mana from the target, and take a share off each spell before it is soaked up.
pub(crate) struct AntiMagicShell;

columns! {
    const SUMMON_DAMAGE: Field<f32> = Field::data('A').optional();
    const MAGIC_REDUCTION: Field<f32> = Field::data('B').optional();
    const SHIELD_LIFE: Field<f32> = Field::data('C').optional();
    const MANA_LOSS: Field<f32> = Field::data('D').optional();
}

impl Ability for AntiMagicShell {
    const CODE: Rawcode = rawcode!("Aams");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Shell>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        let (damage, mana) = (cx.get(SUMMON_DAMAGE), cx.get(MANA_LOSS));
        if damage > 0.0 && cx.is_enemy(target) {
            hurt_summon(cx, target, damage);
        }
        if mana > 0.0 {
            cx.drain_mana(target, mana);
        }
        // The row's first buff is the immunity's, and its second the shield's.
        let buff = u32::from(cx.get(SHIELD_LIFE) > 0.0);
        cx.apply_with(target, Shell::default(), Terms::default().buff(buff));
        cx.sound(target);
    }
}

/// Puts an Anti-magic Shell on its user.
pub(crate) struct AntiMagicPotion;

impl Ability for AntiMagicPotion {
    const CODE: Rawcode = rawcode!("Aami");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = AntiMagicShell::USES;
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        AntiMagicShell::cast(cx, cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Shell {
    soaked: f32,
}

impl Status for Shell {
    const NAME: &str = "anti-magic-shell";
    // What it soaks up costs a Mana Shield nothing.
    const PRIORITY: Priority = Priority::Early;

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if row.get(SHIELD_LIFE) <= 0.0 {
            modifiers.impose(Conditions::MAGIC_IMMUNE);
        }
    }

    fn absorb(&mut self, cx: &mut Context, hit: &mut Hit) {
        if (hit.damage.attack_type, hit.damage.kind) != (AttackType::Spells, DamageKind::Magic) {
            return;
        }
        let amount = hit.damage.amount * (1.0 - cx.get(MAGIC_REDUCTION)).max(0.0);
        let room = (cx.get(SHIELD_LIFE) - self.soaked).max(0.0);
        hit.damage.amount = (amount - room).max(0.0);
        self.soaked += amount.min(room);
        if amount >= room {
            cx.stop();
        }
    }
}
