use ability_api::prelude::*;
use warcraft_common::for_friends_nearby;

/// Adds to the armour of friends nearby for a while, and may restore their life and mana.
pub(crate) struct Protection;

columns! {
    const ARMOR: Field<f32> = Field::data('A');
    const HEALING: Field<f32> = Field::data('B').optional();
    const MANA: Field<f32> = Field::data('C').optional();
}

impl Ability for Protection {
    const CODE: Rawcode = rawcode!("AIda");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Protected>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        for_friends_nearby(cx, |cx, unit| {
            cx.apply(unit, Protected);
            cx.heal(unit, cx.get(HEALING));
            cx.restore_mana(unit, cx.get(MANA));
        });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Protected;

impl Status for Protected {
    const NAME: &str = "protected";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HELPFUL).add(Stat::Armor, row.get(ARMOR));
    }
}
