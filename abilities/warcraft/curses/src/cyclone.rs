use ability_api::prelude::*;

/// Tosses a unit into the air, where it can do nothing and nothing can be aimed at it.
///
/// Differences: the unit keeps its height. Since it cannot be aimed at, only an area can dispel it.
pub(crate) struct Cyclone;

columns! {
    const CAN_BE_DISPELLED: Field<bool> = Field::data('A');
}

impl Ability for Cyclone {
    const CODE: Rawcode = rawcode!("Acyc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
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
        modifiers.impose(Conditions::STUNNED | Conditions::INVULNERABLE | Conditions::UNTARGETABLE);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Effect, cx.holder());
    }
}
