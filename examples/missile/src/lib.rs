//! A missile, aimed at a unit or a point.
//!
//! The host flies it, by the row's `Missilespeed`, `Missilearc` and `MissileHoming`. The pack says what
//! happens where it lands.
#![forbid(unsafe_code)]

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [Firepot],
    data: ["data/abilities.toml"],
}

/// Lobs a pot that bursts over an area. A unit that it comes down on takes more.
struct Firepot;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const DIRECT_HIT: Field<f32> = Field::data('B');
}

impl Ability for Firepot {
    const CODE: Rawcode = rawcode!("Xpot");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const BLOCKING: Blocking = Blocking::AtImpact;
    const USES: &[Export] = &[Export::missile::<Pot>()];
    type Target = Place;

    fn cast(cx: &mut Context, at: Place) {
        cx.launch(at, Pot);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Pot;

impl Missile for Pot {
    const NAME: &str = "firepot";

    /// The pot does not home, so `at` is a point if its unit has stepped aside.
    fn land(&mut self, cx: &mut Context, at: Place) {
        cx.show(Slot::Area, at);
        cx.sound(at);
        for unit in cx.targets_in(at, cx.get(Field::AREA)) {
            let factor = if at == Place::Unit(unit) { cx.get(DIRECT_HIT) } else { 1.0 };
            cx.damage(unit, Damage::spell(cx.get(DAMAGE)) * factor);
        }
    }
}
