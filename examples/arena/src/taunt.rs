use ability_api::prelude::*;

/// Makes the foes around attack the caster, whatever their players say.
pub struct Jeer;

impl Ability for Jeer {
    const CODE: Rawcode = rawcode!("Xata");
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::status::<Jeering>(), Export::status::<Taunted>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.show(Slot::Area, cx.caster());
        cx.sound(cx.caster());
        cx.apply_with(cx.caster(), Jeering, Terms::default().hidden());
    }
}

/// On the caster. The taunts are tied to it, so they end when the caster dies.
#[derive(Default, Serialize, Deserialize)]
struct Jeering;

impl Status for Jeering {
    const NAME: &str = "jeering";

    fn apply(&mut self, cx: &mut Context) {
        for foe in cx.targets_in(cx.holder(), cx.get(Field::AREA)) {
            cx.apply_with(foe, Taunted, Terms::default().while_this_lasts());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Taunted;

impl Status for Taunted {
    const NAME: &str = "taunted";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::UNCOMMANDABLE);
    }

    fn apply(&mut self, cx: &mut Context) {
        // One that has no weapon for the caster is left alone.
        if !cx.order(cx.holder(), Order::Attack(cx.caster().into())) {
            cx.stop();
        }
    }

    /// What has just ended, such as fear, may have given the holder another order.
    fn buff_lost(&mut self, cx: &mut Context, _: &events::BuffLost) {
        if cx.attack_target(cx.holder()) != Some(cx.caster()) {
            self.apply(cx);
        }
    }
}
