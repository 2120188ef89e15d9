use ability_api::prelude::*;
use warcraft_common::{foes_reached, gap};

use crate::is_dangerous;

/// Wears down the enemy's buildings within `Area` once a second, and faster in two smaller rings.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct TornadoDamage;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
    const MEDIUM_RADIUS: Field<f32> = Field::data('B');
    const MEDIUM_DAMAGE_PER_SECOND: Field<f32> = Field::data('C');
    const SMALL_RADIUS: Field<f32> = Field::data('D').optional();
    const SMALL_DAMAGE_PER_SECOND: Field<f32> = Field::data('E').optional();
}

/// From the inside out. A ring with no radius is not there.
const RINGS: [(Field<f32>, Field<f32>); 2] =
    [(SMALL_RADIUS, SMALL_DAMAGE_PER_SECOND), (MEDIUM_RADIUS, MEDIUM_DAMAGE_PER_SECOND)];

/// Longer than from one gust to the next, so that the buff does not blink.
const BUFF_TIME: Millis = Millis(1250);

impl Passive for TornadoDamage {
    const CODE: Rawcode = rawcode!("Atdg");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Battered>()];
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for TornadoDamage {
    const NAME: &str = "tornado-damage";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(centre) = cx.position(cx.holder()).filter(|_| is_dangerous(cx)) else { return };
        for unit in foes_reached(cx, centre, cx.get(Field::AREA)) {
            let Some(gap) = gap(cx, unit, centre) else { continue };
            let is_inside = |radius| cx.get(radius) > 0.0 && gap <= cx.get(radius);
            let ring = RINGS.into_iter().find(|&(radius, _)| is_inside(radius));
            let damage = ring.map_or(DAMAGE_PER_SECOND, |(_, damage)| damage);
            cx.damage(unit, Damage::spell(cx.get(damage)));
            cx.apply_with(unit, Battered, Terms::default().lasting(BUFF_TIME));
        }
    }
}

/// Shows the buff.
#[derive(Default, Serialize, Deserialize)]
struct Battered;

impl Status for Battered {
    const NAME: &str = "tornado-battered";
}
