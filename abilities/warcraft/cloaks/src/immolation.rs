use ability_api::prelude::*;
use warcraft_common::{SWITCHES_OFF, foes_reached, is_enabled, is_unrivalled, switch_off_after};

use crate::is_dangerous;

columns! {
    /// Dealt each `Dur` seconds.
    const DAMAGE: Field<f32> = Field::data('A');
    const MANA_PER_SECOND: Field<f32> = Field::data('B').optional();
    /// What must be left over once the fire has been paid for.
    const SPARE_MANA: Field<f32> = Field::data('C').optional();
}

/// Burns the foes around each `Dur` seconds, and drains mana until it is switched off or none is left. Lighting it
/// takes some mana to spare on top of its cost. A stun does not put it out.
pub(crate) struct Immolation;

impl Ability for Immolation {
    const CODE: Rawcode = rawcode!("AEim");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Immolating>()];
    const CLASS: SpellClass = SpellClass::Magic;
    const SWITCH: Switch = Switch::Toggle;
    const TIMING: Timing = Timing::InStride;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        let needed = cx.mana_cost(cx.caster(), cx.alias()) + cx.get(SPARE_MANA);
        if cx.mana(cx.caster()) < Some(needed) {
            return Err(Refusal::new("not enough mana to keep it burning"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, (): ()) {
        cx.apply_with(cx.caster(), Immolating, Terms::default().while_on());
        cx.sound(cx.caster());
    }

    fn turn_off(cx: &mut Context) {
        if !is_enabled(cx, "CanDeactivateImmolation") {
            cx.switch(true);
            cx.apply_with(cx.caster(), Immolating, Terms::default().while_on());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Immolating;

impl Status for Immolating {
    const NAME: &str = "immolation";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(row.get(Field::DURATION)).tag(SWITCHES_OFF);
    }

    fn tick(&mut self, cx: &mut Context) {
        if !is_dangerous(cx) {
            return;
        }
        burn(cx);
        if upkeep(cx) > 0.0 && cx.mana(cx.holder()) <= Some(0.0) {
            cx.switch(false);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        switch_off_after::<Self>(cx);
    }
}

/// Declares a fire that needs no lighting. It burns whenever `$counts` says so.
macro_rules! permanent_fire {
    ($(#[$doc:meta])* $type:ident, $code:literal, $name:literal, $counts:expr) => {
        $(#[$doc])*
        #[derive(Default, Serialize, Deserialize)]
        pub(crate) struct $type;

        impl Passive for $type {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const USES: &[Export] = &[Export::status::<Wreathed>()];
            const CLASS: SpellClass = SpellClass::Magic;
        }

        impl Status for $type {
            const NAME: &str = $name;

            fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
                modifiers.tick_every(row.get(Field::DURATION));
            }

            fn apply(&mut self, cx: &mut Context) {
                cx.apply_with(cx.holder(), Wreathed, Terms::default().while_this_lasts());
            }

            fn tick(&mut self, cx: &mut Context) {
                let counts: fn(&Context) -> bool = $counts;
                if is_dangerous(cx) && can_pay(cx) && counts(cx) {
                    burn(cx);
                }
            }
        }
    };
}

permanent_fire! {
    /// Burns the foes around each `Dur` seconds, as the infernal does. If its row drains mana, it rests while that
    /// cannot be paid.
    PermanentImmolation, "ANpi", "permanent-immolation", |_| true
}

permanent_fire! {
    /// Permanent Immolation as the brewmaster's fire spirit has it, under a buff of its own.
    FireSpiritImmolation, "Apig", "fire-spirit-immolation", |_| true
}

permanent_fire! {
    /// Permanent Immolation from an item. Of several cloaks with one buff only the strongest burns, and none does while
    /// its wearer's Immolation is lit.
    CloakOfFlames, "AIcf", "cloak-of-flames",
    |cx| !cx.has::<Immolating>(cx.holder()) && is_unrivalled(cx, CloakOfFlames::CODE, DAMAGE)
}

/// Shows the buff of a permanent fire.
#[derive(Default, Serialize, Deserialize)]
struct Wreathed;

impl Status for Wreathed {
    const NAME: &str = "wreathed-in-flames";
}

/// The mana for one interval. A `Dur` of 0 means each tick of the simulation.
fn upkeep(cx: &Context) -> f32 {
    let interval = Some(cx.get(Field::DURATION)).filter(|&time| time > Millis::ZERO);
    cx.get(MANA_PER_SECOND) * interval.unwrap_or(cx.step()).seconds()
}

fn can_pay(cx: &Context) -> bool {
    cx.mana(cx.holder()) >= Some(upkeep(cx) + cx.get(SPARE_MANA))
}

fn burn(cx: &mut Context) {
    for unit in foes_reached(cx, cx.holder(), cx.get(Field::AREA)) {
        if unit != cx.holder() {
            cx.damage(unit, Damage::spell(cx.get(DAMAGE)));
            cx.show(Slot::Special, unit);
        }
    }
    let mana = upkeep(cx);
    if mana > 0.0 {
        cx.drain_mana(cx.holder(), mana);
    }
}
