use ability_api::prelude::*;

/// A bolt that flies from each foe to the nearest that it has not yet struck.
pub struct SkippingSpark;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const TARGETS: Field<usize> = Field::data('B');
}

impl Ability for SkippingSpark {
    const CODE: Rawcode = rawcode!("Xabb");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::missile::<Spark>()];
    const CLASS: SpellClass = SpellClass::Magic;
    const BLOCKING: Blocking = Blocking::AtImpact;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Spark::default());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Spark {
    struck: Vec<Unit>,
}

impl Missile for Spark {
    const NAME: &str = "spark";

    fn land(&mut self, cx: &mut Context, at: Place) {
        // It goes out if its target has died on the way.
        let Place::Unit(target) = at else { return };
        // Before the damage, which may take the target out of the world.
        let mut nearby = cx.targets_in(target, cx.get(Field::AREA));

        self.struck.push(target);
        cx.show(Slot::Target, target);
        cx.sound(target);
        cx.damage(target, Damage::spell(cx.get(DAMAGE)));

        let is_fresh =
            |unit| !self.struck.contains(&unit) && cx.can_see(unit) && cx.can_affect(unit);
        if self.struck.len() < cx.get(TARGETS)
            && let Some(next) = nearby.find(|&unit| is_fresh(unit))
        {
            cx.redirect(next);
        }
    }
}
