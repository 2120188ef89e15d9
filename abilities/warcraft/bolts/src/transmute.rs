use ability_api::prelude::*;
use warcraft_common::{check_creep_level, check_not_resistant};

use crate::storm_bolt::victim;

/// Throws a flask that kills a unit, leaves no corpse, and pays a share of its price. An illusion is worth nothing.
///
/// It is refused on heroes, resistant units and strong creeps.
pub(crate) struct Transmute;

columns! {
    const GOLD_SHARE: Field<f32> = Field::data('A');
    const LUMBER_SHARE: Field<f32> = Field::data('B').optional();
    const HIGHEST_CREEP_LEVEL: Field<u32> = Field::data('C');
    const PAYS_BOUNTY: Field<bool> = Field::data('D');
}

impl Ability for Transmute {
    const CODE: Rawcode = rawcode!("ANtm");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const BLOCKING: Blocking = Blocking::AtImpact;
    const USES: &[Export] = &[Export::missile::<Flask>()];
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        check_not_resistant(cx, target)?;
        check_creep_level(cx, target, cx.get(HIGHEST_CREEP_LEVEL))
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Flask);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Flask;

impl Missile for Flask {
    const NAME: &str = "transmute";

    fn land(&mut self, cx: &mut Context, at: Place) {
        let Some((target, spot)) = victim(cx, at).zip(cx.position(at)) else { return };
        let gold = price(cx, target, TypeNumber::GoldCost) * cx.get(GOLD_SHARE);
        let lumber = price(cx, target, TypeNumber::LumberCost) * cx.get(LUMBER_SHARE);
        cx.show(Slot::Special, spot);
        cx.sound(spot);

        if cx.get(PAYS_BOUNTY) {
            cx.vanish(target)
        } else {
            vanish_unpaid(cx, target)
        }
        cx.earn_gold(gold.round() as i32);
        cx.earn_lumber(lumber.round() as i32);
    }
}

fn price(cx: &Context, unit: Unit, resource: TypeNumber) -> f32 {
    let unit_type = cx.unit_type(unit).filter(|_| !cx.is(unit, Traits::ILLUSION));
    unit_type.and_then(|unit_type| cx.type_number(unit_type, resource)).unwrap_or(0.0)
}

/// Kills a unit, and takes back the bounty that every kill pays.
fn vanish_unpaid(cx: &mut Context, unit: Unit) {
    let player = cx.player();
    let (gold, lumber) = (cx.gold(player), cx.lumber(player));
    cx.vanish(unit);
    cx.set_gold(player, gold);
    cx.set_lumber(player, lumber);
}
