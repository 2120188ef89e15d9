use ability_api::prelude::*;

/// Jumps to a point, or as far towards it as it can. Missiles that were following the caster lose it.
pub(crate) struct Blink;

columns! {
    const LONGEST: Field<f32> = Field::data('A');
    const SHORTEST: Field<f32> = Field::data('B').optional();
}

impl Ability for Blink {
    const CODE: Rawcode = rawcode!("AEbl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Point;

    fn validate(cx: &Context, to: Point) -> Result<(), Refusal> {
        if cx.is_in(cx.caster(), Conditions::ROOTED) {
            Err(Refusal::new("it cannot move"))
        } else if cx.position(cx.caster()).is_some_and(|from| from.distance(to) < cx.get(SHORTEST))
        {
            Err(Refusal::new("the point is too near"))
        } else {
            Ok(())
        }
    }

    fn cast(cx: &mut Context, to: Point) {
        let Some(from) = cx.position(cx.caster()) else { return };
        let is_too_far = from.distance(to) > cx.get(LONGEST);
        cx.show(Slot::Special, from);
        cx.sound(from);
        cx.dodge(cx.caster());
        cx.teleport(cx.caster(), if is_too_far { from.towards(to, cx.get(LONGEST)) } else { to });
        cx.show(Slot::Area, cx.position(cx.caster()).unwrap_or(to));
    }
}
