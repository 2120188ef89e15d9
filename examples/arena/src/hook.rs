use ability_api::prelude::*;

/// Throws a hook along a line. It hurts the first foe in its way, and drags that one to the caster.
pub struct ChainHook;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const DRAG_SPEED: Field<f32> = Field::data('B');
}

impl Ability for ChainHook {
    const CODE: Rawcode = rawcode!("Xahk");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::missile::<Hook>(), Export::status::<Dragged>()];
    type Target = Point;

    fn cast(cx: &mut Context, aim: Point) {
        let Some(from) = cx.position(cx.caster()) else { return };
        cx.sound(from);
        cx.launch(from.towards(aim, cx.get(Field::RANGE)), Hook);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Hook;

impl Missile for Hook {
    const NAME: &str = "hook";

    fn hitbox(&self, row: Row<'_>) -> Option<Hitbox> {
        Some(Hitbox::new(row.get(Field::AREA)).stopped_by_walls())
    }

    fn touch(&mut self, cx: &mut Context, unit: Unit) {
        cx.damage(unit, Damage::universal(cx.get(DAMAGE)));
        if cx.is_alive(cx.caster()) {
            cx.apply(unit, Dragged);
        }
        cx.stop();
    }
}

/// It owns the movement, so a dispel or the end of the row's `Dur` lets the holder go.
#[derive(Default, Serialize, Deserialize)]
struct Dragged;

impl Status for Dragged {
    const NAME: &str = "dragged";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED);
    }

    fn apply(&mut self, cx: &mut Context) {
        if !cx.push(cx.holder(), Motion::to(cx.caster(), cx.get(DRAG_SPEED))) {
            cx.stop();
        }
    }

    fn push_ended(&mut self, cx: &mut Context, _: Unit, _: PushEnd) {
        cx.stop();
    }
}
