use ability_api::prelude::*;

/// Turns a foe into the row's `UnitID` for a time. It is itself again however that ends, even by its death.
pub struct Swinehex;

columns! {
    const FORM: Field<Option<Rawcode>> = Field::UNIT;
}

impl Ability for Swinehex {
    const CODE: Rawcode = rawcode!("Xapo");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Hexed>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.show(Slot::Special, target);
        cx.sound(target);
        cx.apply(target, Hexed);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Hexed;

impl Status for Hexed {
    const NAME: &str = "hexed";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        // A new type brings its own weapon, but the unit keeps what it has learned and what it carries.
        modifiers.impose(Conditions::DISARMED | Conditions::SILENCED | Conditions::MUTED);
        if let Some(form) = row.get(FORM) {
            modifiers.take_form(form);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        cx.show(Slot::Special, cx.holder());
    }
}
