use ability_api::prelude::*;
use warcraft_common::{capped, reached};

/// Sets the ground alight wherever an attack lands. The fire burns friend and foe: at full strength for `HeroDur`, and
/// then more weakly until `Dur` has passed.
///
/// It is passive, so the row's cost, cooldown and range mean nothing.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct BurningOil;

columns! {
    const FULL_DAMAGE: Field<f32> = Field::data('A');
    const FULL_INTERVAL: Field<Millis> = Field::data('B');
    const HALF_DAMAGE: Field<f32> = Field::data('C');
    const HALF_INTERVAL: Field<Millis> = Field::data('D');
    const STRUCTURE_SHARE: Field<f32> = Field::data('E');
    const MOST_DAMAGE: Field<f32> = Field::data('F').optional();
}

impl Passive for BurningOil {
    const CODE: Rawcode = rawcode!("Abof");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<OilFire>(), Export::status::<Scorched>()];
    const CLASS: SpellClass = SpellClass::Magic;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for BurningOil {
    const NAME: &str = "burning-oil";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        if !cx.is(cx.holder(), Traits::ILLUSION) {
            cx.after(Millis::ZERO, OilFire { at: hit.at, burnt_for: Millis::ZERO });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct OilFire {
    at: Point,
    /// The sum of its intervals so far. Unlike the clock, that does not depend on the length of a tick.
    burnt_for: Millis,
}

impl Task for OilFire {
    const NAME: &str = "oil-fire";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, self.at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let is_full = self.burnt_for <= cx.get(Field::HERO_DURATION);
        let (damage, interval) =
            if is_full { (FULL_DAMAGE, FULL_INTERVAL) } else { (HALF_DAMAGE, HALF_INTERVAL) };
        let units = reached(cx, self.at, cx.get(Field::AREA));
        let damage = Damage::spell(capped(cx.get(damage), units.len(), cx.get(MOST_DAMAGE)));
        for unit in units {
            let share = if cx.is(unit, Traits::STRUCTURE) { cx.get(STRUCTURE_SHARE) } else { 1.0 };
            cx.apply_with(unit, Scorched, Terms::default().lasting(interval));
            cx.damage(unit, damage * share);
        }
        self.burnt_for += cx.get(interval).max(cx.step());
        if self.burnt_for <= cx.get(Field::DURATION) { Next::after(interval) } else { Next::Stop }
    }
}

/// Shows that a unit stands in the fire.
#[derive(Default, Serialize, Deserialize)]
struct Scorched;

impl Status for Scorched {
    const NAME: &str = "scorched";
}
