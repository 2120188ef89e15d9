//! Gains that are for good. A unit that has no use for one still uses it up.
//!
//! The tomes of attributes share the column `DataD`, Hide Button, with the bonuses. A tome has no button to hide.

use ability_api::prelude::*;

use crate::attributes::{ATTRIBUTE_COLUMNS, attributes};

columns! {
    const AMOUNT: Field<f32> = Field::data('A');
}

macro_rules! tome {
    ($(#[$doc:meta])* $tome:ident, $code:literal, $columns:ident, $teach:ident) => {
        $(#[$doc])*
        pub(crate) struct $tome;

        impl Ability for $tome {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = $columns;
            const CLASS: SpellClass = SpellClass::Universal;
            type Target = ();

            fn cast(cx: &mut Context, (): ()) {
                let reader = cx.caster();
                $teach(cx, reader);
                warcraft_common::present(cx, [reader]);
            }
        }
    };
}

tome! {
    /// Raises a hero's agility for good, and any other attribute that its row gives.
    AgilityTome, "AIam", ATTRIBUTE_COLUMNS, raise_attributes
}

tome! {
    /// Raises a hero's intelligence for good, and any other attribute that its row gives.
    IntelligenceTome, "AIim", ATTRIBUTE_COLUMNS, raise_attributes
}

tome! {
    /// Raises a hero's strength for good, and any other attribute that its row gives.
    StrengthTome, "AIsm", ATTRIBUTE_COLUMNS, raise_attributes
}

tome! {
    /// Raises all of a hero's attributes for good. It gains as much life and mana as its most grows by.
    KnowledgeTome, "AIxm", ATTRIBUTE_COLUMNS, raise_attributes
}

tome! {
    /// Adds to a unit's life and to its most life, for good.
    LifeTome, "AImi", COLUMNS, raise_life
}

tome! {
    /// Adds to the damage of a unit's attacks, for good.
    DamageTome, "AIaa", COLUMNS, raise_damage
}

tome! {
    /// Gives a hero experience.
    ExperienceTome, "AIem", COLUMNS, give_experience
}

tome! {
    /// Takes a hero to the start of a higher level, or with a negative amount a lower one.
    LevelTome, "AIlm", COLUMNS, give_levels
}

fn raise_attributes(cx: &mut Context, hero: Unit) {
    if !cx.is(hero, Traits::HERO) {
        return;
    }
    keeping_losses(cx, hero, |cx| {
        for (stat, amount) in attributes(cx.row()) {
            if let Some(base) = cx.base_stat(hero, stat).filter(|_| amount != 0.0) {
                cx.set_base_stat(hero, stat, base + amount);
            }
        }
    });
}

fn raise_life(cx: &mut Context, unit: Unit) {
    keeping_losses(cx, unit, |cx| cx.add_permanently(unit, Stat::MaxLife, cx.get(AMOUNT)));
}

fn raise_damage(cx: &mut Context, unit: Unit) {
    cx.add_permanently(unit, Stat::AttackDamage, cx.get(AMOUNT));
}

fn give_experience(cx: &mut Context, hero: Unit) {
    if let Some(points) = cx.experience(hero).filter(|_| cx.is(hero, Traits::HERO)) {
        cx.set_experience(hero, points.saturating_add_signed(cx.get(AMOUNT) as i32));
    }
}

fn give_levels(cx: &mut Context, hero: Unit) {
    let levels = cx.get(AMOUNT) as i32;
    if let Some(level) = cx.unit_level(hero).filter(|_| levels != 0 && cx.is(hero, Traits::HERO)) {
        cx.set_hero_level(hero, level.saturating_add_signed(levels).max(1));
    }
}

/// Makes a change after which a unit lacks as much life and mana as before, where it would usually keep its shares.
/// A fall in its most keeps the share, so that it cannot kill.
fn keeping_losses(cx: &mut Context, unit: Unit, change: impl FnOnce(&mut Context)) {
    let lacking = |cx: &Context| {
        let life = cx.stat(unit, Stat::MaxLife)? - cx.life(unit)?;
        Some((life, cx.stat(unit, Stat::MaxMana)? - cx.mana(unit)?))
    };
    let before = lacking(cx);
    change(cx);
    let Some(((life_before, mana_before), (life_now, mana_now))) = before.zip(lacking(cx)) else {
        return;
    };
    if let Some(life) = cx.life(unit).filter(|_| life_now > life_before) {
        cx.set_life(unit, life + life_now - life_before);
    }
    if let Some(mana) = cx.mana(unit).filter(|_| mana_now > mana_before) {
        cx.set_mana(unit, mana + mana_now - mana_before);
    }
}
