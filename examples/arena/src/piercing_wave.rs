use ability_api::prelude::*;

/// Sends out a wave that widens as it goes. It hurts each foe in its way once, and each by less than the last.
pub struct Breaker;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const FALLOFF: Field<f32> = Field::data('B');
    /// The row's `Area` is the radius that it starts with.
    const FINAL_RADIUS: Field<f32> = Field::data('C');
}

impl Ability for Breaker {
    const CODE: Rawcode = rawcode!("Xapw");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::missile::<Wave>()];
    type Target = Point;

    fn cast(cx: &mut Context, aim: Point) {
        let Some(from) = cx.position(cx.caster()) else { return };
        cx.sound(from);
        cx.launch(from.towards(aim, cx.get(Field::RANGE)), Wave { strength: 1.0 });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Wave {
    strength: f32,
}

impl Missile for Wave {
    const NAME: &str = "wave";

    fn hitbox(&self, row: Row<'_>) -> Option<Hitbox> {
        Some(Hitbox::new(row.get(Field::AREA)).growing_to(row.get(FINAL_RADIUS)))
    }

    fn touch(&mut self, cx: &mut Context, unit: Unit) {
        cx.damage(unit, Damage::spell(cx.get(DAMAGE)) * self.strength);
        cx.show(Slot::Target, unit);
        self.strength *= (1.0 - cx.get(FALLOFF)).clamp(0.0, 1.0);
    }
}
