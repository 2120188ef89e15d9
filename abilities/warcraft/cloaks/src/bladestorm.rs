use ability_api::prelude::*;
use warcraft_common::{foes_reached, is_enabled, switch_off_after};

use crate::is_dangerous;

/// Spins for `Dur`, even on a hero, free to move and immune to magic, and cuts the foes around once a second. The
/// blades reach those who are immune to magic, and pass through the ethereal.
///
/// It can be ended early only with the constant `CanDeactivateBladestorm`.
///
/// Differences: what the game does with `DataB`, which is 0 in its rows, is not known. Here it is a share that comes
/// off the spells which immunity does not stop.
pub(crate) struct Bladestorm;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
    const MAGIC_REDUCTION: Field<f32> = Field::data('B').optional();
}

impl Ability for Bladestorm {
    const CODE: Rawcode = rawcode!("AOww");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Spinning>()];
    const CLASS: SpellClass = SpellClass::Physical;
    const SWITCH: Switch = Switch::Toggle;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let spins = cx.apply_with(cx.caster(), Spinning, Terms::default().lasting(Field::DURATION));
        cx.switch(spins && is_enabled(cx, "CanDeactivateBladestorm"));
        cx.sound(cx.caster());
    }

    fn turn_off(cx: &mut Context) {
        cx.remove::<Spinning>(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Spinning;

impl Status for Spinning {
    const NAME: &str = "bladestorm";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
        modifiers.impose(Conditions::MAGIC_IMMUNE | Conditions::DISARMED | Conditions::SILENCED);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.animate("attack walk stand spin");
    }

    fn tick(&mut self, cx: &mut Context) {
        if !is_dangerous(cx) {
            return;
        }
        for unit in foes_reached(cx, cx.holder(), cx.get(Field::AREA)) {
            if unit != cx.holder() {
                cx.damage(unit, Damage::enhanced(cx.get(DAMAGE_PER_SECOND)));
            }
        }
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        if hit.damage.attack_type == AttackType::Spells {
            hit.damage.amount *= 1.0 - cx.get(MAGIC_REDUCTION);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        switch_off_after::<Self>(cx);
    }
}
