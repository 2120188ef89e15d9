use ability_api::prelude::*;
use warcraft_common::friends_nearby;

/// Gives each friend nearby a shield that blocks one hostile spell. It never runs out, and does not stack.
///
/// If the row gives a time to recharge, which the game's does not, a spent shield forms again after that.
pub(crate) struct ShieldRune;

columns! {
    const RECHARGE_TIME: Field<Millis> = Field::data('A').optional();
}

impl Ability for ShieldRune {
    const CODE: Rawcode = rawcode!("ANse");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Shielded>(), Export::status::<Reforming>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        for unit in friends_nearby(cx) {
            cx.apply_with(unit, Shielded, Terms::until_removed());
            cx.show(Slot::Target, unit);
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
        if cx.get(RECHARGE_TIME) > Millis::ZERO {
            cx.apply_with(cx.holder(), Reforming, Terms::default().hidden().lasting(RECHARGE_TIME));
        }
        cx.stop();
        true
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Reforming;

impl Status for Reforming {
    const NAME: &str = "shield-reforming";

    fn end(&mut self, cx: &mut Context, why: End) {
        if why == End::Expired {
            cx.apply_with(cx.holder(), Shielded, Terms::until_removed());
        }
    }
}

/// Blocks one hostile spell, and again each time its cooldown has passed.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ShieldAmulet;

const WATCH_PERIOD: Millis = Millis(250);

impl Passive for ShieldAmulet {
    const CODE: Rawcode = rawcode!("ANss");
    const USES: &[Export] = &[Export::status::<Charged>(), Export::status::<Recharging>()];
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for ShieldAmulet {
    const NAME: &str = "shield-amulet";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(WATCH_PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        if !cx.has::<Recharging>(cx.holder()) && !cx.has::<Charged>(cx.holder()) {
            let terms = Terms::default().dispellable(false).while_this_lasts();
            cx.apply_with(cx.holder(), Charged, terms);
        }
    }

    fn block(&mut self, cx: &mut Context) -> bool {
        if cx.has::<Recharging>(cx.holder()) {
            return false;
        }
        cx.remove::<Charged>(cx.holder());
        cx.show(Slot::Caster, cx.holder());
        let terms = Terms::default().hidden().dispellable(false);
        cx.apply_with(cx.holder(), Recharging, terms.lasting(Field::COOLDOWN));
        true
    }
}

/// Shows the buff while an amulet is ready.
#[derive(Default, Serialize, Deserialize)]
struct Charged;

impl Status for Charged {
    const NAME: &str = "amulet-charged";
}

/// The cooldown is the carrier's, so neither a second amulet nor picking one up again shortens it.
#[derive(Default, Serialize, Deserialize)]
struct Recharging;

impl Status for Recharging {
    const NAME: &str = "amulet-recharging";
}
