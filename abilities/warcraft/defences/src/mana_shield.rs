use ability_api::prelude::*;
use warcraft_common::{SWITCHES_OFF, is_enabled, switch_off_after};

/// While it is up, mana pays for a share of each hit in place of life. When the mana runs out, the rest of that hit goes
/// through and the shield drops.
///
/// Differences: sources disagree on whether it takes its share before armour. Here it is after.
pub(crate) struct ManaShield;

columns! {
    /// The editor's label has this the wrong way round.
    const DAMAGE_PER_MANA: Field<f32> = Field::data('A');
    const SHARE_ABSORBED: Field<f32> = Field::data('B');
}

impl Ability for ManaShield {
    const CODE: Rawcode = rawcode!("ANms");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Absorbing>()];
    const CLASS: SpellClass = SpellClass::Magic;
    const SWITCH: Switch = Switch::Toggle;
    const TIMING: Timing = Timing::InStride;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.apply_with(cx.caster(), Absorbing, Terms::default().while_on());
        cx.sound(cx.caster());
    }

    fn turn_off(cx: &mut Context) {
        if !is_enabled(cx, "CanDeactivateManaShield") {
            cx.switch(true);
            cx.apply_with(cx.caster(), Absorbing, Terms::default().while_on());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Absorbing;

impl Status for Absorbing {
    const NAME: &str = "mana-shield";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(SWITCHES_OFF);
    }

    fn absorb(&mut self, cx: &mut Context, hit: &mut Hit) {
        let rate = cx.get(DAMAGE_PER_MANA);
        if rate <= 0.0 {
            return;
        }
        let mana = cx.mana(cx.holder()).unwrap_or(0.0);
        let offered = hit.damage.amount * cx.get(SHARE_ABSORBED).clamp(0.0, 1.0);
        hit.damage.amount -= offered.min(mana * rate);
        cx.drain_mana(cx.holder(), (offered / rate).min(mana));
        if offered >= mana * rate {
            cx.switch(false);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        switch_off_after::<Self>(cx);
    }
}
