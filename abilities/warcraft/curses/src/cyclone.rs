use ability_api::prelude::*;

/// Tosses a unit into the air, where it can do nothing and nothing can be aimed at it. So only an area can dispel it,
/// and only if the row allows that.
pub(crate) struct Cyclone;

columns! {
    const CAN_BE_DISPELLED: Field<bool> = Field::data('A');
}

/// The top of the whirlwind. No row has a cell for it, or for the time that it takes to rise and to fall.
const HEIGHT: f32 = 300.0;
const TOSS_TIME: Millis = Millis(400);

impl Ability for Cyclone {
    const CODE: Rawcode = rawcode!("Acyc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Whirled>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply_with(target, Whirled, Terms::default().dispellable(cx.get(CAN_BE_DISPELLED)));
        cx.sound(target);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Whirled;

impl Status for Whirled {
    const NAME: &str = "cyclone";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HARMFUL)
            .impose(Conditions::STUNNED | Conditions::INVULNERABLE | Conditions::UNTARGETABLE);
    }

    fn apply(&mut self, cx: &mut Context) {
        // On the unit, the whirlwind would rise with it.
        if let Some(ground) = cx.position(cx.holder()) {
            cx.show_lasting(Slot::Effect, ground);
        }
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        let risen = cx.elapsed().fraction_of(TOSS_TIME);
        let height = cx.height(cx.holder()).unwrap_or(0.0).max(HEIGHT * risen);
        cx.glide(cx.holder(), height, Millis::FOREVER);
        if risen < 1.0 {
            cx.tick_after(cx.step());
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        if let Some(height) = cx.height(cx.holder()).filter(|_| !cx.has::<Self>(cx.holder())) {
            cx.glide(cx.holder(), height, TOSS_TIME);
        }
    }
}
