use ability_api::prelude::*;
use warcraft_common::{foes_reached, gap};

columns! {
    const MEDIUM_RADIUS: Field<f32> = Field::data('A');
    const SMALL_RADIUS: Field<f32> = Field::data('B');
    const FULL_DAMAGE: Field<f32> = Field::data('C');
    const MEDIUM_DAMAGE: Field<f32> = Field::data('D');
    const SMALL_DAMAGE: Field<f32> = Field::data('E');
}

/// An attack on a flyer bursts, for flat damage in three rings to the flyers there, its target among them.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct FlakCannons;

impl Passive for FlakCannons {
    const CODE: Rawcode = rawcode!("Aflk");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for FlakCannons {
    const NAME: &str = "flak-cannons";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        if cx.accepts(hit.target) {
            cx.show(Slot::Special, hit.target);
            burst(cx, *hit, |_| true);
        }
    }
}

/// Wherever an attack lands, it deals flat damage in three rings to the unarmoured and to those in medium armour.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct FragmentationShards;

impl Passive for FragmentationShards {
    const CODE: Rawcode = rawcode!("Afsh");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for FragmentationShards {
    const NAME: &str = "fragmentation-shards";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        burst(cx, *hit, |defense| matches!(defense, DefenseType::None | DefenseType::Medium));
    }
}

/// The damage is of the attack's type and kind.
fn burst(cx: &mut Context, hit: Hit, is_exposed: fn(DefenseType) -> bool) {
    if cx.is(cx.holder(), Traits::ILLUSION) {
        return;
    }
    let rings =
        [(Field::AREA, FULL_DAMAGE), (MEDIUM_RADIUS, MEDIUM_DAMAGE), (SMALL_RADIUS, SMALL_DAMAGE)]
            .map(|(radius, amount)| (cx.get(radius), cx.get(amount)));
    let widest = rings.iter().map(|&(radius, _)| radius).fold(0.0, f32::max);
    for unit in foes_reached(cx, hit.at, widest) {
        let gap = gap(cx, unit, hit.at).unwrap_or(0.0);
        if let Some(&(_, amount)) = rings.iter().find(|&&(radius, _)| gap <= radius)
            && cx.defense_type(unit).is_some_and(is_exposed)
        {
            cx.show(Slot::Target, unit);
            cx.damage(unit, Damage::new(amount, hit.damage.attack_type, hit.damage.kind));
        }
    }
}
