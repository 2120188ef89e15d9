use ability_api::prelude::*;

use super::friends_nearby;

/// Gives each friend nearby a shield that blocks one hostile spell. It never runs out, and does not stack.
pub(crate) struct ShieldRune;

impl Ability for ShieldRune {
    const CODE: Rawcode = rawcode!("ANse");
    const USES: &[Export] = &[Export::status::<Shielded>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        for unit in friends_nearby(cx) {
            cx.apply_with(
                unit,
                Shielded,
                Terms::default().lasting(Millis::FOREVER).dispellable(false),
            );
        }
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Shielded;

impl Status for Shielded {
    const NAME: &str = "shielded";

    fn block(&mut self, cx: &mut Context) -> bool {
        cx.show(Slot::Caster, cx.holder());
        cx.stop();
        true
    }
}

/// Blocks one hostile spell, and again each time its cooldown has passed.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ShieldAmulet {
    spent: bool,
}

impl Passive for ShieldAmulet {
    const CODE: Rawcode = rawcode!("ANss");
    const USES: &[Export] = &[Export::status::<Charged>()];
}

impl Status for ShieldAmulet {
    const NAME: &str = "shield-amulet";

    fn apply(&mut self, cx: &mut Context) {
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.spent = false;
        cx.apply_with(cx.holder(), Charged, Terms::default().while_this_lasts());
    }

    fn block(&mut self, cx: &mut Context) -> bool {
        if std::mem::replace(&mut self.spent, true) {
            return false;
        }
        cx.remove::<Charged>(cx.holder());
        cx.show(Slot::Caster, cx.holder());
        cx.tick_after(cx.get(Field::COOLDOWN));
        true
    }
}

/// Shows the buff while an amulet is ready.
#[derive(Default, Serialize, Deserialize)]
struct Charged;

impl Status for Charged {
    const NAME: &str = "amulet-charged";
    const STACKING: Stacking = Stacking::Separate;
}
