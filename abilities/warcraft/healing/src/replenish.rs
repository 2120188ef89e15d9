use ability_api::prelude::*;
use warcraft_common::friends_nearby;

use crate::gift::{Gift, missing_life, missing_mana};

columns! {
    as LIMITS;
    /// `Cast` is no time here. Zero is no limit.
    const MOST_SERVED: Field<f32> = Field::CAST.seconds().optional();
    const MOST_CHARGED: Field<usize> = Field::data('E');
}

columns! {
    as LIFE_COLUMNS;
    const LIFE: Field<f32> = Field::data('A');
    /// A unit that lacks less is not served for its life.
    const LEAST_LIFE_MISSING: Field<f32> = Field::data('C').optional();
}

columns! {
    as MANA_COLUMNS;
    const MANA: Field<f32> = Field::data('B');
    const LEAST_MANA_MISSING: Field<f32> = Field::data('D').optional();
}

macro_rules! replenishers {
    ($($(#[$doc:meta])* $name:ident = $code:literal, [$($columns:ident),*], $gift:expr;)*) => {$(
        $(#[$doc])*
        pub(crate) struct $name;

        impl $name {
            const GIFT: fn(&Context) -> Gift = $gift;
        }

        impl Ability for $name {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = &[$(NamedColumn::all($columns),)* NamedColumn::all(LIMITS)];
            const CLASS: SpellClass = SpellClass::Universal;
            const USES: &[Export] = &[Export::status::<Replenished>()];
            const SWITCH: Switch = Switch::Autocast;
            const TIMING: Timing = Timing::CastPointOnly;
            type Target = ();

            fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
                if needy(cx, Self::GIFT(cx)).is_empty() {
                    return Err(Refusal::new("nobody nearby needs it"));
                }
                Ok(())
            }

            fn cast(cx: &mut Context, (): ()) {
                serve(cx, Self::GIFT(cx));
            }

            fn autocast(cx: &Context) -> Option<()> {
                Self::validate(cx, ()).ok()
            }
        }
    )*};
}

replenishers! {
    /// Restores life to the friends nearby who lack most. The cost is paid for each of the first few, and the rest are free.
    EssenceOfBlight = "Arpl", [LIFE_COLUMNS], |cx| Gift { life: cx.get(LIFE), mana: 0.0 };
    /// Essence of Blight for mana.
    SpiritTouch = "Arpm", [MANA_COLUMNS], |cx| Gift { life: 0.0, mana: cx.get(MANA) };
    /// Essence of Blight and Spirit Touch in one.
    Replenish = "Arpb", [LIFE_COLUMNS, MANA_COLUMNS], |cx| Gift { life: cx.get(LIFE), mana: cx.get(MANA) };
}

/// Those who are to be served, the neediest first.
fn needy(cx: &Context, gift: Gift) -> Vec<Unit> {
    let counted = |given: f32, missing: f32, least: Field<f32>| {
        if given > 0.0 && missing >= cx.get(least) { missing } else { 0.0 }
    };
    let need = |unit| {
        // Mana that the caster gave itself would pay for the next cast.
        let mana = if unit == cx.caster() { 0.0 } else { missing_mana(cx, unit) };
        counted(gift.life, missing_life(cx, unit), LEAST_LIFE_MISSING)
            + counted(gift.mana, mana, LEAST_MANA_MISSING)
    };
    let mut needs = Vec::from_iter(friends_nearby(cx).into_iter().map(|unit| (unit, need(unit))));
    needs.retain(|&(_, need)| need > 0.0);
    needs.sort_by(|one, other| other.1.total_cmp(&one.1));
    if cx.get(MOST_SERVED) >= 1.0 {
        needs.truncate(cx.get(MOST_SERVED) as usize);
    }
    needs.into_iter().map(|(unit, _)| unit).collect()
}

fn serve(cx: &mut Context, gift: Gift) {
    let caster = cx.caster();
    let cost = cx.get(Field::COST) * cx.stat(caster, Stat::ManaCost).unwrap_or(1.0);
    for (served, unit) in needy(cx, gift).into_iter().enumerate() {
        // The cast itself has paid for the first.
        if cost > 0.0 && (1..cx.get(MOST_CHARGED)).contains(&served) {
            if cx.mana(caster) < Some(cost) {
                break;
            }
            cx.drain_mana(caster, cost);
        }
        gift.give(cx, unit);
        cx.apply(unit, Replenished);
        cx.show(Slot::Target, unit);
    }
    cx.show(Slot::Caster, caster);
    cx.show(Slot::Special, caster);
    cx.sound(caster);
}

/// Shows the buff.
#[derive(Default, Serialize, Deserialize)]
struct Replenished;

impl Status for Replenished {
    const NAME: &str = "replenished";
}
