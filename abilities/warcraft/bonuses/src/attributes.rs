//! Bonuses to a hero's attributes, with all that follows from those. Other units gain nothing.

use ability_api::prelude::*;

columns! {
    as ATTRIBUTE_COLUMNS;
    const AGILITY: Field<f32> = Field::data('A').optional();
    const INTELLIGENCE: Field<f32> = Field::data('B').optional();
    const STRENGTH: Field<f32> = Field::data('C').optional();
}

columns! {
    ..ATTRIBUTE_COLUMNS;
    const HIDES_BUTTON: Field<bool> = Field::data('D').optional();
}

/// What a row gives of each attribute.
pub(crate) fn attributes(row: Row<'_>) -> [(Stat, f32); 3] {
    [(Stat::Agility, AGILITY), (Stat::Intelligence, INTELLIGENCE), (Stat::Strength, STRENGTH)]
        .map(|(stat, column)| (stat, row.get(column)))
}

macro_rules! attribute_bonus {
    ($(#[$doc:meta])* $bonus:ident, $code:literal, $name:literal) => {
        $(#[$doc])*
        #[derive(Default, Serialize, Deserialize)]
        pub(crate) struct $bonus;

        impl Passive for $bonus {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
        }

        impl Status for $bonus {
            const NAME: &str = $name;

            fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
                for (stat, amount) in attributes(row) {
                    modifiers.add(stat, amount);
                }
                if row.get(HIDES_BUTTON) {
                    modifiers.impose(Conditions::COMMAND_HIDDEN);
                }
            }

            fn apply(&mut self, cx: &mut Context) {
                warcraft_common::present(cx, []);
            }
        }
    };
}

attribute_bonus! {
    /// Adds to the agility, intelligence and strength of a hero who carries its item.
    ItemAttributes, "AIab", "item-attributes"
}

attribute_bonus! {
    /// A skill that adds to a hero's agility, intelligence and strength.
    AttributeBonus, "Aamk", "attribute-bonus"
}
