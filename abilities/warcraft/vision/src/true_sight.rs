use ability_api::prelude::*;

use crate::detection::{self, finds_invisible, finds_only_burrowed, is_burrowed};
use crate::tracking::Tracked;

/// How often a detector of the burrowed alone looks for them. No event tells that another unit has dug in.
const SEARCH_PERIOD: Millis = Millis(250);

macro_rules! detectors {
    ($($(#[$doc:meta])* $name:ident = $code:literal, $status:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Default, Serialize, Deserialize)]
        pub(crate) struct $name;

        impl Passive for $name {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = detection::COLUMNS;
            const CLASS: SpellClass = SpellClass::Universal;
            const USES: &[Export] = &[Export::status::<Tracked>()];
        }

        impl Status for $name {
            const NAME: &str = $status;

            fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
                if finds_invisible(row) {
                    modifiers.at_least(Stat::TrueSight, row.get(Field::RANGE));
                } else if finds_only_burrowed(row) {
                    modifiers.tick_every(SEARCH_PERIOD);
                }
            }

            fn apply(&mut self, cx: &mut Context) {
                cx.show_lasting(Slot::Caster, cx.holder());
            }

            fn tick(&mut self, cx: &mut Context) {
                track_burrowed(cx);
            }
        }
    )*};
}

detectors! {
    /// Shows the invisible units within the row's range to its side. A row can limit that to the burrowed.
    TrueSight = "Atru", "true-sight";
    /// True Sight under the code of the sentry ward's.
    Detector = "Adet", "detector";
    /// True Sight under the code of the Flying Machine's.
    FlyingMachineSight = "Agyv", "flying-machine-sight";
    /// True Sight under the code of the human towers'.
    MagicSentry = "Adts", "magic-sentry";
    /// True Sight under a code that is meant for the burrowed alone.
    BurrowDetection = "Abdt", "burrow-detection";
}

fn track_burrowed(cx: &mut Context) {
    let mask = Targets::ENEMY | Targets::NEUTRAL | Targets::VULNERABLE | Targets::INVULNERABLE;
    for unit in cx.units_touching(cx.holder(), cx.get(Field::RANGE), mask) {
        if is_burrowed(cx, unit) {
            cx.apply_with(unit, Tracked, Terms::default().hidden().lasting(SEARCH_PERIOD * 2.0));
        }
    }
}
