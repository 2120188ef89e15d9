//! An item that does one thing while it is carried, and another when it is used.
//!
//! There is no trait for items: an item's row lists ordinary abilities and passives. The host spends the
//! charges, and a use that is refused spends none.
#![forbid(unsafe_code)]

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [Attract],
    passives: [Ironclad],
    data: ["data/items.toml"],
}

/// Pulls a foe to its user's side.
struct Attract;

columns! {
    const GAP: Field<f32> = Field::data('A');
}

impl Ability for Attract {
    const CODE: Rawcode = rawcode!("Xatt");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        let is_far = cx.distance(cx.caster(), target) > Some(cx.get(GAP));
        if is_far { Ok(()) } else { Err(Refusal::new("it is near enough already")) }
    }

    fn cast(cx: &mut Context, target: Unit) {
        let Some((user, from)) = cx.position(cx.caster()).zip(cx.position(target)) else { return };
        cx.show(Slot::Special, from);
        cx.teleport(target, user.towards(from, cx.get(GAP)));
    }
}

/// Adds to its holder's armour.
#[derive(Default, Serialize, Deserialize)]
struct Ironclad;

columns! {
    as IRONCLAD_COLUMNS;
    const ARMOR: Field<f32> = Field::data('A');
}

impl Passive for Ironclad {
    const CODE: Rawcode = rawcode!("Xiro");
    const COLUMNS: &[NamedColumn] = IRONCLAD_COLUMNS;
}

impl Status for Ironclad {
    const NAME: &str = "ironclad";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::Armor, row.get(ARMOR));
    }
}
