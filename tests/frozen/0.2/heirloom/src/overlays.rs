//! What a status can declare of its holder.

use ability_api::prelude::*;

use crate::{AMOUNT, COLUMNS, TIME, TIMED, claim};

const BORROWED: Tag = Tag::new("borrowed");

spell! {
    /// Borrows a foe for a time, in another form and with a purse.
    Dress("Jdre", TIMED, &[Export::status::<Outfit>()]),
    |cx, target: Unit| {
        let terms = Terms::default().lasting(TIME * 2.0 + Millis(500));
        cx.apply_with(target, Outfit { master: cx.player() }, terms);
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Outfit {
    master: Player,
}

impl Status for Outfit {
    const NAME: &str = "outfit";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .control(self.master)
            .take_form(rawcode!("jbru"))
            .grant(<Purse as Ability>::CODE, 1);
        modifiers.look_like(rawcode!("jpag")).tint([255, 128, 128, 255]).tag(BORROWED);
        modifiers.limit_items(ItemLimits::NO_DROPPING).tick_every(row.get(TIME));
    }

    fn tick(&mut self, cx: &mut Context) {
        let is_listed = cx.statuses(cx.holder()).iter().any(|status| {
            Some(status.id) == cx.status_id()
                && status.tags == [BORROWED]
                && status.remaining + cx.elapsed() == Millis(2500)
        });
        claim(cx, "statuses", is_listed);
    }
}

/// Pays a lumber, and has two charges.
#[derive(Default, Serialize, Deserialize)]
pub struct Purse;

impl Ability for Purse {
    const CODE: Rawcode = rawcode!("Jpur");
    const TIMING: Timing = Timing::CastPointOnly;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.earn_lumber(1);
    }
}

impl Passive for Purse {
    const CODE: Rawcode = <Self as Ability>::CODE;
}

impl Status for Purse {
    const NAME: &str = "purse";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.charges(2);
    }
}

spell! {
    /// Turns into a purse for a time.
    Open("Jope", &[], &[Export::status::<Opened>()]),
    |cx, (): ()| cx.apply(cx.caster(), Opened)
}

#[derive(Default, Serialize, Deserialize)]
struct Opened;

impl Status for Opened {
    const NAME: &str = "opened";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.next_stage(<Purse as Ability>::CODE);
    }
}

spell! {
    /// Gives armour. The thickest plate counts, whatever its level.
    Plate("Jpla", COLUMNS, &[Export::status::<Plated>()]),
    |cx, target: Unit| cx.apply(target, Plated)
}

#[derive(Default, Serialize, Deserialize)]
struct Plated;

impl Status for Plated {
    const NAME: &str = "plated";
    const STACKING: Stacking = Stacking::Strongest;

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::Armor, row.get(AMOUNT)).stacking_strength(row.get(AMOUNT));
    }
}

spell! {
    /// Keeps the caster from looking far for foes.
    Blinker("Jbli", COLUMNS, &[Export::status::<Blinkered>()]),
    |cx, (): ()| {
        cx.apply(cx.caster(), Blinkered);
        claim(cx, "at_most", cx.stat(cx.caster(), Stat::AcquisitionRange) == Some(cx.get(AMOUNT)));
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Blinkered;

impl Status for Blinkered {
    const NAME: &str = "blinkered";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .add(Stat::AcquisitionRange, 100.0)
            .at_most(Stat::AcquisitionRange, row.get(AMOUNT));
    }
}

spell! {
    /// Keeps the caster from fighting hand to hand.
    Fetter("Jfet", &[], &[Export::status::<Fettered>()]),
    |cx, (): ()| cx.apply(cx.caster(), Fettered)
}

#[derive(Default, Serialize, Deserialize)]
struct Fettered;

impl Status for Fettered {
    const NAME: &str = "fettered";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.choose_weapons(WeaponRules::NO_MELEE);
    }
}
