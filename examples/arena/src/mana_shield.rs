use ability_api::prelude::*;

/// While it is on, the caster pays for damage with mana. It goes off when the mana runs out.
pub struct BurnOil;

columns! {
    const DAMAGE_PER_MANA: Field<f32> = Field::data('A');
}

impl Ability for BurnOil {
    const CODE: Rawcode = rawcode!("Xams");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<ManaShield>()];
    const SWITCH: Switch = Switch::Toggle;
    const TIMING: Timing = Timing::InStride;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.sound(cx.caster());
        cx.apply_with(cx.caster(), ManaShield, Terms::default().while_on());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct ManaShield;

impl Status for ManaShield {
    const NAME: &str = "mana-shield";
    /// Shields that cost nothing take their part first.
    const PRIORITY: Priority = Priority::Late;

    fn absorb(&mut self, cx: &mut Context, hit: &mut Hit) {
        let (holder, rate) = (cx.holder(), cx.get(DAMAGE_PER_MANA).max(0.0));
        let affordable = cx.mana(holder).unwrap_or(0.0) * rate;
        let absorbed = hit.damage.amount.min(affordable);
        hit.damage.amount -= absorbed;
        cx.drain_mana(holder, absorbed / rate);
        if absorbed >= affordable {
            cx.switch(false);
        }
    }
}
