use ability_api::prelude::*;
use warcraft_common::hurt_summon;

use crate::{cargo_hold, passenger};

/// Leaves the passengers dizzy when their carrier dies, and hurts those that are summoned.
///
/// Its cells are those of Purge. A passenger starts at one `speed_steps`th of its speed and gains as much again at even
/// intervals, until its duration is over; and the same for its attack rate. Differences: how the game paces that is
/// not known.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CargoDeath {
    pub(crate) passengers: Vec<Unit>,
}

columns! {
    const SPEED_STEPS: Field<u32> = Field::data('A');
    const ATTACK_RATE_STEPS: Field<u32> = Field::data('B');
    const SUMMON_DAMAGE: Field<f32> = Field::data('C').optional();
}

impl Passive for CargoDeath {
    const CODE: Rawcode = rawcode!("Achd");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Dizzy>()];
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for CargoDeath {
    const NAME: &str = "cargo-death";

    fn apply(&mut self, cx: &mut Context) {
        self.passengers = cargo_hold::passengers(cx, cx.holder());
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why != End::Death {
            return;
        }
        // The hold may not have heard of the death yet.
        let carrier = cx.holder();
        let reach = cargo_hold::row_of(cx, carrier).map_or(0.0, |hold| hold.get(Field::AREA));
        passenger::spill(cx, carrier, &self.passengers, reach);
        for &unit in &self.passengers {
            if cx.accepts(unit) {
                if cx.duration_on(unit) > Millis::ZERO {
                    cx.apply(unit, Dizzy::default());
                }
                if cx.get(SUMMON_DAMAGE) > 0.0 {
                    hurt_summon(cx, unit, cx.get(SUMMON_DAMAGE));
                }
            }
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Dizzy {
    /// The share of its time that has passed.
    recovered: f32,
}

/// How often it looks whether a step is due.
const RECOVERY_PERIOD: Millis = Millis(250);

impl Status for Dizzy {
    const NAME: &str = "dizzy";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HARMFUL).tick_every(RECOVERY_PERIOD);
        for (stat, steps) in
            [(Stat::MoveSpeed, SPEED_STEPS), (Stat::AttackSpeed, ATTACK_RATE_STEPS)]
        {
            let steps = row.get(steps).max(1) as f32;
            modifiers.multiply(stat, (((self.recovered * steps).floor() + 1.0) / steps).min(1.0));
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.recovered = cx.elapsed().fraction_of(cx.elapsed() + cx.remaining());
    }
}
