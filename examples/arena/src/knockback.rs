use ability_api::prelude::*;

/// Throws a foe straight back. One that meets a wall on the way is hurt and stunned.
pub struct Heave;

columns! {
    const DISTANCE: Field<f32> = Field::data('A');
    const SPEED: Field<f32> = Field::data('B');
    const WALL_DAMAGE: Field<f32> = Field::data('C');
}

impl Ability for Heave {
    const CODE: Rawcode = rawcode!("Xakb");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Throw>(), Export::status::<Winded>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.sound(target);
        cx.after(Millis::FOREVER, Throw { target });
    }
}

/// It owns the movement, and so learns how that ends. A task, unlike a status, cannot be dispelled or shortened.
#[derive(Default, Serialize, Deserialize)]
struct Throw {
    target: Unit,
}

impl Task for Throw {
    const NAME: &str = "throw";

    fn start(&mut self, cx: &mut Context) {
        let ends = cx.position(cx.caster()).zip(cx.position(self.target));
        let goal = ends.map(|(from, at)| at.towards(from, -cx.get(DISTANCE)));
        if !goal.is_some_and(|goal| cx.push(self.target, Motion::to(goal, cx.get(SPEED)))) {
            cx.stop();
        }
    }

    fn push_ended(&mut self, cx: &mut Context, unit: Unit, why: PushEnd) {
        if why == PushEnd::Blocked {
            cx.show(Slot::Special, unit);
            cx.damage(unit, Damage::spell(cx.get(WALL_DAMAGE)));
            cx.apply(unit, Winded);
        }
        cx.stop();
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Winded;

impl Status for Winded {
    const NAME: &str = "winded";
    const STACKING: Stacking = Stacking::Longest;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED);
    }
}
