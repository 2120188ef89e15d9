use ability_api::prelude::*;

/// Hides a friend until it attacks or casts.
pub(crate) struct Invisibility;

columns! {
    const FADE_TIME: Field<Millis> = Field::data('A');
}

impl Ability for Invisibility {
    const CODE: Rawcode = rawcode!("Aivs");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Veiled>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply(target, Veiled::default());
        cx.show(Slot::Target, target);
        cx.sound(target);
    }
}

/// Hides its user at once, until that attacks or casts.
pub(crate) struct InvisibilityPotion;

impl Ability for InvisibilityPotion {
    const CODE: Rawcode = rawcode!("AIvi");
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = Invisibility::USES;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        Invisibility::cast(cx, cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Veiled {
    faded: bool,
}

impl Status for Veiled {
    const NAME: &str = "invisibility";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::HOLDS_FIRE);
        if self.faded || row.get(FADE_TIME) == Millis::ZERO {
            modifiers.impose(Conditions::INVISIBLE);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        // Renewing it does not bring the unit back into view.
        self.faded = cx.stacks() > 1 && cx.is_in(cx.holder(), Conditions::INVISIBLE);
        cx.tick_after(FADE_TIME);
    }

    fn tick(&mut self, _: &mut Context) {
        self.faded = true;
    }

    fn act(&mut self, cx: &mut Context, activity: Activity) {
        if activity != Activity::Moving {
            cx.stop();
        }
    }
}
