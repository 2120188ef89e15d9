use ability_api::prelude::*;
use warcraft_common::reached;

use crate::pulse::{portion, scatter, structure_factor};

/// Channels waves of ice onto an area, one every `Cast` seconds. Each lands 0.8 s later on all who are there, friend or
/// foe. If a wave would deal more than the cap in all, they share that equally.
pub(crate) struct Blizzard;

/// Blizzard in fire. In the stock row its victims also burn for `Dur`, which each wave renews.
pub(crate) struct RainOfFire;

columns! {
    const WAVES: Field<u32> = Field::data('A');
    const DAMAGE: Field<f32> = Field::data('B');
    /// How many are drawn for each wave.
    const SHARDS: Field<u32> = Field::data('C');
    const SHARE_TO_STRUCTURES: Field<f32> = Field::data('D');
    const BURN_PER_SECOND: Field<f32> = Field::data('E').optional();
    const DAMAGE_CAP: Field<f32> = Field::data('F').optional();
}
const FALL_TIME: Millis = Millis(800);

macro_rules! rains {
    ($($ability:ident: $code:literal,)*) => {$(
        impl Ability for $ability {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const CLASS: SpellClass = SpellClass::Magic;
            const TIMING: Timing = Timing::CastPointOnly;
            const USES: &[Export] =
                &[Export::task::<Rain>(), Export::task::<Wave>(), Export::status::<Burning>()];
            type Target = Point;

            fn cast(cx: &mut Context, at: Point) {
                cx.channel(Field::CAST, Rain { at, waves: 0 }, Millis::FOREVER);
            }
        }
    )*};
}

rains! {
    Blizzard: "AHbz",
    RainOfFire: "ANrf",
}

#[derive(Default, Serialize, Deserialize)]
struct Rain {
    at: Point,
    waves: u32,
}

impl Task for Rain {
    const NAME: &str = "blizzard";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Caster, cx.caster());
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        if self.waves < cx.get(WAVES) {
            for at in scatter(cx, self.at, cx.get(SHARDS), self.waves) {
                cx.show(Slot::Effect, at);
            }
            cx.sound(self.at);
            cx.after(FALL_TIME, Wave { at: self.at });
            self.waves += 1;
        }
        if self.waves < cx.get(WAVES) { Next::after(Field::CAST) } else { Next::Stop }
    }
}

/// A wave in the air, which lands even if the channel is broken.
#[derive(Default, Serialize, Deserialize)]
struct Wave {
    at: Point,
}

impl Task for Wave {
    const NAME: &str = "blizzard-wave";

    fn run(&mut self, cx: &mut Context) -> Next {
        let victims = reached(cx, self.at, cx.get(Field::AREA));
        let damage = Damage::spell(portion(cx, &victims, DAMAGE, DAMAGE_CAP));
        for unit in victims {
            cx.damage(unit, damage * structure_factor(cx, unit, SHARE_TO_STRUCTURES));
            if cx.get(BURN_PER_SECOND) > 0.0 && cx.duration_on(unit) > Millis::ZERO {
                cx.apply(unit, Burning);
            } else {
                cx.show(Slot::Target, unit);
            }
        }
        Next::Stop
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Burning;

impl Status for Burning {
    const NAME: &str = "rain-of-fire";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND).tag(Tag::HARMFUL);
    }

    fn tick(&mut self, cx: &mut Context) {
        let share = structure_factor(cx, cx.holder(), SHARE_TO_STRUCTURES);
        cx.damage(cx.holder(), Damage::spell(cx.get(BURN_PER_SECOND) * share));
    }
}
