use ability_api::prelude::*;
use warcraft_common::foes_reached;

/// Strikes a unit and, at the same moment, the nearest other foes in a cone that points at it. The cone's half-width
/// grows from `Area` at the caster to the final radius at its end.
pub(crate) struct ForkedLightning;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const TARGETS: Field<usize> = Field::data('B');
    const DISTANCE: Field<f32> = Field::data('C');
    const FINAL_RADIUS: Field<f32> = Field::data('D');
}

impl Ability for ForkedLightning {
    const CODE: Rawcode = rawcode!("ANfl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        let Some((from, at)) = cx.position(cx.caster()).zip(cx.position(target)) else { return };
        let reach = cx.get(DISTANCE) + cx.get(Field::AREA).max(cx.get(FINAL_RADIUS));
        let mut others = foes_reached(cx, from, reach);
        others.retain(|&unit| {
            unit != target && is_in_cone(cx, unit, from, (at - from).angle()) && cx.can_see(unit)
        });
        others.truncate(cx.get(TARGETS).saturating_sub(1));

        cx.sound(target);
        for unit in [target].into_iter().chain(others) {
            cx.lightning_for(0, cx.caster(), unit, cx.get(Field::DURATION));
            cx.show(Slot::Special, unit);
            cx.damage(unit, Damage::spell(cx.get(DAMAGE)));
        }
    }
}

fn is_in_cone(cx: &Context, unit: Unit, tip: Point, heading: f32) -> bool {
    let Some((at, body)) = cx.position(unit).zip(cx.body_radius(unit)) else { return false };
    let Point { x: ahead, y: aside } = (at - tip).turned(-heading);
    let (first, last, length) = (cx.get(Field::AREA), cx.get(FINAL_RADIUS), cx.get(DISTANCE));
    let radius = first + (last - first) * (ahead / length).clamp(0.0, 1.0);
    (0.0..=length + body).contains(&ahead) && aside.abs() <= radius + body
}
