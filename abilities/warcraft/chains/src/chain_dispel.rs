use ability_api::prelude::*;
use warcraft_common::{dispel, hurt_summon, reached};

/// Throws a bolt that bounces from unit to unit, friend or foe, and dispels each. Foes also lose mana, and their summons
/// take damage. It goes to the nearest unit that has something to dispel, or else to the nearest.
pub(crate) struct ChainDispel;

columns! {
    const MANA_LOST: Field<f32> = Field::data('A').optional();
    const DAMAGE_TO_SUMMONS: Field<f32> = Field::data('B').optional();
    const TARGETS: Field<usize> = Field::data('C');
}
const MOST_TARGETS: usize = 32;

impl Ability for ChainDispel {
    const CODE: Rawcode = rawcode!("AIdc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::missile::<Bolt>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Bolt::default());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Bolt {
    visited: Vec<Unit>,
}

impl Missile for Bolt {
    const NAME: &str = "chain-dispel";

    fn land(&mut self, cx: &mut Context, at: Place) {
        let Place::Unit(unit) = at else { return };
        let Some(spot) = cx.position(unit) else { return };
        if cx.can_affect(unit) {
            neutralize(cx, unit);
        }
        self.visited.push(unit);
        if self.visited.len() >= cx.get(TARGETS).min(MOST_TARGETS) {
            return;
        }
        let mut nearby = reached(cx, spot, cx.get(Field::AREA));
        nearby.retain(|&unit| !self.visited.contains(&unit) && cx.can_see(unit));
        let is_enchanted = |unit| cx.statuses(unit).iter().any(|status| status.is_dispellable);
        if let Some(&next) = nearby.iter().find(|&&unit| is_enchanted(unit)).or(nearby.first()) {
            cx.redirect(next);
        }
    }
}

fn neutralize(cx: &mut Context, unit: Unit) {
    cx.show(Slot::Target, unit);
    cx.sound(unit);
    dispel(cx, unit, |_| true);
    if !cx.is_friend(unit) {
        cx.drain_mana(unit, cx.get(MANA_LOST));
        hurt_summon(cx, unit, cx.get(DAMAGE_TO_SUMMONS));
    }
}
