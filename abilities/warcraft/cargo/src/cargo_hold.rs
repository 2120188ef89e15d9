use ability_api::prelude::*;

use crate::cargo_death::CargoDeath;
use crate::passenger::{self, Inside};

/// Gives a unit room for passengers, each of which takes its type's `cargoSize`. Load and Unload do the rest.
///
/// Passengers must match its mask, and step in from within `Rng`. They are hidden, paused and invulnerable, and come out
/// `Dur` apart. If the carrier dies, leaves the world or loses the hold, all come out at once. If it dies in deep water,
/// those who cannot swim drown, unless there is land within `Area`.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CargoHold {
    pub(crate) passengers: Vec<Unit>,
}

columns! {
    pub(crate) const CAPACITY: Field<f32> = Field::data('A');
}

impl Passive for CargoHold {
    const CODE: Rawcode = rawcode!("Acar");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Inside>()];
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for CargoHold {
    const NAME: &str = "cargo-hold";

    fn end(&mut self, cx: &mut Context, _: End) {
        passenger::spill(cx, cx.holder(), &self.passengers, cx.get(Field::AREA));
    }
}

pub(crate) fn row_of(cx: &Context, carrier: Unit) -> Option<Row<'_>> {
    cx.row_of(carrier, CargoHold::CODE)
}

/// In the order in which they came aboard.
pub(crate) fn passengers(cx: &Context, carrier: Unit) -> Vec<Unit> {
    let mut listed = cx.state_of::<CargoHold>(carrier).unwrap_or_default().passengers;
    listed.retain(|&unit| passenger::is_inside(cx, unit, carrier));
    listed
}

/// Returns whether the carrier has a hold. [`CargoDeath`] keeps a copy, since it cannot read a hold that has ended.
pub(crate) fn edit_passengers(
    cx: &mut Context,
    carrier: Unit,
    edit: impl Fn(&mut Vec<Unit>),
) -> bool {
    cx.edit_state::<CargoDeath>(carrier, |death| edit(&mut death.passengers));
    cx.edit_state::<CargoHold>(carrier, |hold| edit(&mut hold.passengers))
}

pub(crate) fn check_loaded(cx: &Context) -> Result<(), Refusal> {
    if passengers(cx, cx.caster()).is_empty() {
        return Err(Refusal::new("it carries nobody"));
    }
    Ok(())
}
