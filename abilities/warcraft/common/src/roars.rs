//! What Roar and its relatives share: whom they take, and what they change besides damage.

use ability_api::prelude::*;

columns! {
    as CHOICE;
    const PREFER_HOSTILES: Field<bool> = Field::data('E').optional();
    const PREFER_FRIENDLIES: Field<bool> = Field::data('F').optional();
    const MAX_UNITS: Field<usize> = Field::data('G').optional();
}

columns! {
    as EFFECTS;
    ..CHOICE;
    const ARMOR: Field<f32> = Field::data('B').optional();
    const LIFE_REGEN: Field<f32> = Field::data('C').optional();
    const MANA_REGEN: Field<f32> = Field::data('D').optional();
}

/// The columns that [`choose`] reads.
pub const CHOICE_COLUMNS: &[NamedColumn] = CHOICE;
/// Those, and the ones that [`add_effects`] reads.
pub const COLUMNS: &[NamedColumn] = EFFECTS;

/// Cuts a list down to the row's most units, if it has a limit. The side that the row prefers goes first.
pub fn choose(cx: &Context, mut units: Vec<Unit>) -> Vec<Unit> {
    let most = cx.get(MAX_UNITS);
    if most > 0 {
        let (hostiles, friendlies) = (cx.get(PREFER_HOSTILES), cx.get(PREFER_FRIENDLIES));
        let is_preferred =
            |unit| (hostiles && cx.is_enemy(unit)) || (friendlies && cx.is_friend(unit));
        units.sort_by_cached_key(|&unit| !is_preferred(unit));
        units.truncate(most);
    }
    units
}

/// Puts a status on the units round the caster that the row [chooses](choose).
pub fn roar<S: Status>(cx: &mut Context) {
    let hearers = choose(cx, crate::reached(cx, cx.caster(), cx.get(Field::AREA)));
    for &unit in &hearers {
        cx.apply(unit, S::default());
    }
    crate::present(cx, hearers);
}

/// Adds the row's armour and regeneration, or with a `sign` of -1 takes them away.
pub fn add_effects(row: Row<'_>, modifiers: &mut Modifiers, sign: f32) {
    modifiers
        .add(Stat::Armor, sign * row.get(ARMOR))
        .add(Stat::LifeRegen, sign * row.get(LIFE_REGEN))
        .add(Stat::ManaRegen, sign * row.get(MANA_REGEN));
}
